//! From an order to a whole document. The boards are made under the very text that is written, so
//! they are sure to score the same.

use std::time::Duration;

use super::hidden_words::{self, Report, Topic, distinct};
use super::order::Order;
use super::ordered_series::{Failure, search};
use super::writer::Writer;
use super::{HiddenWord, Request, TimeLimit};
use crate::analysis::{Analysis, Scope, describe, findings};
use crate::base::{Cancellable, Control, Diagnostic, Severity, is_right_to_left, quoted};
use crate::engine::{Board, Offence, symbols};
use crate::games::Roles;
use crate::render::picture::Pictured;
use crate::render::{Drawing, Paper};
use crate::syntax::{Find, table};

/// An order that has been checked, with its words read and its dictionary loaded.
pub struct Plan<'a> {
    order: &'a Order,
    analysis: Analysis,
    template: Board,
    /// Each gets its boards. There is at least one.
    topics: Vec<Topic<'a>>,
    roles: Roles,
    /// About the lists.
    pub warnings: Vec<Diagnostic>,
}

#[derive(Default)]
pub struct NewDocument {
    /// With the boards so far, if there are any.
    pub text: Option<String>,
    pub first_board: Option<Pictured>,
    pub notes: Vec<String>,
    pub failure: Option<Failure>,
}

/// The first line of a new document.
pub const BEFORE_THE_SEED: &str = "# Made by boggle-lsp generate, seed ";

/// Analyses a text, with the help of an earlier analysis.
pub type Analyze<'a> = &'a dyn Fn(&str, Option<&Analysis>) -> Cancellable<Analysis>;

impl<'a> Plan<'a> {
    pub fn new(order: &'a Order, analyze: Analyze, report: &mut Report) -> Result<Self, Failure> {
        let plain = analyze(&order.head(None), None)?;
        let (settings, game) = (&plain.config.file, plain.config.file.rules.kind.game());
        let (topics, roles) = hidden_words::topics(order, &plain, report)?;
        let wanted = distinct(topics.iter().flat_map(|topic| topic.words.clone()).collect());
        let shortest = wanted.iter().map(|word| symbols::letters(&word.key).count()).min();
        let is_too_short = |&length: &usize| length < settings.rules.scoring.min_length;
        let mut head = order.head(shortest.filter(is_too_short).filter(|_| order.fits_min_length));
        // Such words read from the right even if nobody has named their language.
        if let Some(difficulty) =
            settings.page.difficulty.filter(|_| game.takes(&table::DIRECTIONS))
            && wanted.iter().all(|word| is_right_to_left(word.spelling))
            && !plain.config.folding.is_right_to_left()
            && order.settings.iter().all(|(own, _)| *own != &table::DIRECTIONS)
        {
            head.insert_str(
                0,
                &table::DIRECTIONS.line(None, &difficulty.directions(true).to_string()),
            );
        }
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
        let template =
            order.read_template(&analysis.config, order.dice.as_ref().or(analysis.dice()))?;
        let plan = Self { order, analysis, template, topics, roles, warnings };
        check_template(
            &plan.request().ok_or("the dictionary failed to load".to_owned())?,
            &wanted,
        )?;
        Ok(plan)
    }

    /// Stops at the first theme or group that gets no board.
    pub fn make(&self, clock: &(dyn Fn() -> Duration + Sync), control: &Control) -> NewDocument {
        let (order, first) = (self.order, self.request().expect("the plan has been checked"));
        let mut made = NewDocument::default();
        let mut writer = Writer::new(order, first.folding, &self.roles);
        // Boards with different aims cannot be one series.
        let (parts, count) = if order.aims.len() > 1 { (first.count, 1) } else { (1, first.count) };
        let topics = self.topics.iter().take(if order.is_sample { 1 } else { usize::MAX });
        for (number, (topic, part)) in
            topics.flat_map(|topic| (0..parts).map(move |part| (topic, part))).enumerate()
        {
            let mut request = Request {
                hidden: topic.words.clone(),
                aims: order.aims.get(number % order.aims.len().max(1)).copied().unwrap_or_default(),
                count,
                polish: first.polish / parts / self.topics.len() as u32,
                seed: order.seed.wrapping_add(number as u64),
                ..first.clone()
            };
            let about = if topic.name.is_empty() {
                String::new()
            } else {
                format!("{}: ", quoted(&topic.name))
            };
            made.notes
                .extend(request.leave_out_spare_words().map(|(_, note)| format!("{about}{note}")));
            let limit = TimeLimit { clock, end: Duration::ZERO, control };
            let (series, failure) = search(order, &mut request, limit, &mut made.notes);
            for (copy, generated) in (part + 1..).zip(&series.boards) {
                made.first_board.get_or_insert_with(|| {
                    let drawing = Drawing::of(&generated.board, first.folding, first.rules);
                    Pictured::new(drawing, first.rules.kind.game().look)
                });
                writer.add(&generated.board, topic, &request.hidden, copy);
            }
            made.failure = failure.or_else(|| self.too_large_to_print(&request.template));
            if let Some(failure) = &mut made.failure {
                let noun = if about.is_empty() {
                    ""
                } else if order.themes.is_empty() {
                    "the list "
                } else {
                    "the theme "
                };
                failure.reason.insert_str(0, &format!("{noun}{about}"));
                break;
            }
        }
        let (seed, head, boards) = (order.seed, self.analysis.text(), writer.text);
        made.text =
            (!boards.is_empty()).then(|| format!("{BEFORE_THE_SEED}{seed}\n{head}{boards}"));
        made
    }

    fn request(&self) -> Option<Request<'_>> {
        let (order, config) = (self.order, &self.analysis.config);
        // A player who has to find every word is not helped by hundreds of them.
        let asks_for_all = config.file.page.find == Some(Find::All);
        let mut request = Request {
            template: self.template.clone(),
            dice: order.dice.as_ref().or(self.analysis.dice()),
            roles: self.roles.clone(),
            maximize: order.maximize,
            count: if order.is_sample { 1 } else { order.count },
            polish: if asks_for_all { Duration::ZERO } else { order.time_for(&self.template) },
            ..Request::new(&self.analysis, order.seed)?
        };
        if order.maximize.is_some() && !config.skip.rude {
            request.unwanted.lists.retain(|(offence, _)| *offence == Offence::Excluded);
        }
        Some(request)
    }

    fn too_large_to_print(&self, board: &Board) -> Option<Failure> {
        let boards = self.topics.len() * self.order.count as usize;
        Paper(self.analysis.config.print)
            .refusal((board.height(), board.width), boards)
            .map(Failure::from)
    }
}

/// No filling could make such a word search fit to publish.
fn check_template(request: &Request, wanted: &[HiddenWord]) -> Result<(), Failure> {
    let mut unwanted = request.unwanted.clone();
    unwanted.lists.retain(|(offence, _)| {
        *offence == Offence::Excluded || request.rules.kind.game().forbids.contains(offence)
    });
    unwanted.wanted.extend(wanted.iter().map(|word| &word.key[..]));
    let spelled =
        unwanted.paths_on(&request.template, request.rules, |_| true, &Control::default())?;
    let Some(first) = spelled.found.first() else { return Ok(()) };
    let word = unwanted.list(first.offence).map_or("", |list| list.spelling(first.word));
    Err(format!("--template spells {}, which is rude or excluded", quoted(word)).into())
}
