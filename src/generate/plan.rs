//! From an order to a whole document. The boards are made under the very text that is written, so
//! they are sure to score the same.

use std::time::Duration;

use super::hidden_words::{self, distinct};
use super::order::Order;
use super::ordered_series::{Failure, search};
use super::{HiddenWord, Request, Series, TimeLimit};
use crate::analysis::{Analysis, Scope, describe, findings};
use crate::base::{Cancellable, Control, Diagnostic, Severity, quoted};
use crate::engine::{Board, Offence, symbols};
use crate::render::{Drawing, grid};
use crate::syntax::{Find, table};

/// An order that has been checked, with its words read and its dictionary loaded.
pub struct Plan<'a> {
    order: &'a Order,
    analysis: Analysis,
    template: Board,
    hidden: Vec<HiddenWord<'a>>,
    spangram: Option<HiddenWord<'a>>,
    themes: Vec<HiddenWord<'a>>,
    /// About the lists.
    pub warnings: Vec<Diagnostic>,
}

#[derive(Default)]
pub struct NewDocument {
    /// With the boards so far, if there are any.
    pub text: Option<String>,
    pub first_board: Option<Drawing>,
    pub notes: Vec<String>,
    pub failure: Option<Failure>,
}

/// Analyses a text, with the help of an earlier analysis.
pub type Analyze<'a> = &'a dyn Fn(&str, Option<&Analysis>) -> Cancellable<Analysis>;

impl<'a> Plan<'a> {
    pub fn new(order: &'a Order, analyze: Analyze, note: &dyn Fn(&str)) -> Result<Self, Failure> {
        let plain = analyze(&order.head(None), None)?;
        let (settings, game) = (&plain.config.file, plain.config.file.rules.kind.game());
        let spangram = hidden_words::read(order.spangram.as_slice(), &plain, note)?;
        let hidden = distinct(
            [
                hidden_words::read(&order.contains, &plain, note)?,
                hidden_words::of_lists(&order.lists, &plain, note)?,
                spangram.clone(),
            ]
            .concat(),
        );
        let themes = hidden_words::read(&order.themes, &plain, note)?;
        let wanted = distinct([&hidden[..], &themes].concat());
        let give_words = "; give them with --contains or --contains-file";
        let refusals = [
            (
                order.spangram.is_some() && !game.takes(&table::SPANGRAM),
                "--spangram needs --rules strands",
                "",
            ),
            (
                spangram.len() != order.spangram.iter().len(),
                "the spangram has to be one word or phrase",
                "",
            ),
            (themes.is_empty() != order.themes.is_empty(), "--themes names no word", ""),
            (wanted.is_empty() && game.has_own_words, "these rules need words to hide", give_words),
            (
                wanted.is_empty() && settings.page.find == Some(Find::Claimed),
                "find = claimed needs words to hide",
                give_words,
            ),
        ];
        if let Some((_, reason, advice)) = refusals.into_iter().find(|refusal| refusal.0) {
            return Err(Failure { reason: reason.to_owned(), advice: advice.to_owned() });
        }
        let shortest = wanted.iter().map(|word| symbols::letters(&word.key).count()).min();
        let is_too_short = |&length: &usize| length < settings.rules.scoring.min_length;
        let mut head = order.head(shortest.filter(is_too_short).filter(|_| order.fits_min_length));
        for word in wanted.iter().filter(|_| !game.has_own_words) {
            if plain.vocabulary.dictionary().is_some_and(|words| words.find(&word.key).is_none()) {
                head.extend([word.spelling, "\n"]);
            }
        }
        let analysis = analyze(&head, Some(&plain))?;
        let warnings = describe(&analysis, &findings(&analysis, Scope::Misreadings)?)?;
        if let Some(error) = warnings.iter().find(|found| found.severity == Severity::Error) {
            return Err(error.message.clone().into());
        }
        let template = order.read_template(&analysis.config)?;
        let plan = Self {
            order,
            analysis,
            template,
            hidden,
            spangram: spangram.into_iter().next(),
            themes,
            warnings,
        };
        check_template(
            &plan.request().ok_or("the dictionary failed to load".to_owned())?,
            &wanted,
        )?;
        Ok(plan)
    }

    /// Stops at the first theme that gets no board.
    pub fn make(&self, clock: &(dyn Fn() -> Duration + Sync), control: &Control) -> NewDocument {
        let (order, request) = (self.order, self.request().expect("the plan has been checked"));
        let with_theme = |(number, theme): (u64, &HiddenWord<'a>)| Request {
            hidden: distinct([std::slice::from_ref(theme), &request.hidden].concat()),
            seed: order.seed.wrapping_add(number),
            ..request.clone()
        };
        let mut requests: Vec<Request> = (0..).zip(&self.themes).map(with_theme).collect();
        requests.extend(self.themes.is_empty().then_some(request));
        let (mut made, mut boards) = (NewDocument::default(), String::new());
        for mut request in requests {
            let limit = TimeLimit { clock, end: Duration::ZERO, control };
            let (series, failure) = search(order, &mut request, limit, &mut made.notes);
            if boards.is_empty() && !series.boards.is_empty() {
                made.notes.extend((request.rules.kind.game().notes)(&request));
                made.first_board = Some(Drawing::of(&series.boards[0].board, request.folding));
            }
            self.write_boards(&request, &series, &mut boards);
            if let Some(mut failure) = failure {
                if !self.themes.is_empty() {
                    failure.reason.insert_str(
                        0,
                        &format!("the theme {}: ", quoted(request.hidden[0].spelling)),
                    );
                }
                made.failure = Some(failure);
                break;
            }
        }
        let (seed, head) = (order.seed, self.analysis.text());
        made.text = (!boards.is_empty())
            .then(|| format!("# Made by boggle-lsp generate, seed {seed}\n{head}{boards}"));
        made
    }

    fn request(&self) -> Option<Request<'_>> {
        let (order, config) = (self.order, &self.analysis.config);
        // A player who has to find every word is not helped by hundreds of them.
        let asks_for_all = config.file.page.find == Some(Find::All);
        let mut request = Request {
            template: self.template.clone(),
            dice: order.dice,
            hidden: self.hidden.clone(),
            spangram: self.spangram.as_ref().map(|word| word.key.clone()),
            aims: order.aims,
            maximize: order.maximize,
            count: order.count,
            polish: if asks_for_all { Duration::ZERO } else { order.time_for(&self.template) },
            ..Request::new(&self.analysis, order.seed)?
        };
        if order.maximize.is_some() && !config.skip.rude {
            request.unwanted.lists.retain(|(offence, _)| *offence == Offence::Excluded);
        }
        Some(request)
    }

    fn write_boards(&self, request: &Request, series: &Series, text: &mut String) {
        let (spangram, others): (Vec<&HiddenWord>, _) =
            request.hidden.iter().partition(|word| Some(&word.key) == request.spangram.as_ref());
        let claims: Vec<String> = others.into_iter().map(hidden_words::written).collect();
        for generated in &series.boards {
            text.extend([
                "\n[board]\n",
                &grid::as_source(&generated.board, &self.analysis.config.folding),
            ]);
            if !claims.is_empty() {
                text.extend(["words = ", &claims.join(", "), "\n"]);
            }
            text.extend(
                spangram.iter().map(|word| format!("spangram = {}\n", hidden_words::written(word))),
            );
        }
    }
}

/// No filling could make such a word search fit to publish.
fn check_template(request: &Request, wanted: &[HiddenWord]) -> Result<(), Failure> {
    let mut unwanted = request.unwanted.clone();
    unwanted.lists.retain(|(offence, _)| match offence {
        Offence::Excluded => true,
        Offence::Rude => request.rules.movement.lines.is_some(),
        Offence::Unseemly => false,
    });
    unwanted.wanted.extend(wanted.iter().map(|word| &word.key[..]));
    let spelled =
        unwanted.paths_on(&request.template, request.rules, |_| true, &Control::default())?;
    let Some(first) = spelled.found.first() else { return Ok(()) };
    let word = unwanted.list(first.offence).map_or("", |list| list.spelling(first.word));
    Err(format!("--template spells {}, which is rude or excluded", quoted(word)).into())
}
