//! From an order to a whole document. The boards are made under the very text that is written, so
//! they are sure to score the same.

use std::time::Duration;

use super::hidden_words::{self, Report};
use super::order::Order;
use super::ordered_series::{Failure, search, search_at};
use super::topic::{Topic, distinct};
use super::writer::Writer;
use super::{HiddenWord, Request, TimeLimit};
use crate::analysis::{Analysis, Config, Scope, describe, findings};
use crate::base::{
    Cancellable, Control, Diagnostic, Phrase, Severity, is_right_to_left, phrase, quoted,
};
use crate::engine::{Board, Offence, symbols};
use crate::games::Roles;
use crate::render::Paper;
use crate::render::picture::Pictured;
use crate::syntax::{Difficulty, Find, table};

/// An order that has been checked, with its words read and its dictionary loaded.
pub struct Plan<'a> {
    order: &'a Order,
    /// There is at least one. The document has the head of the first.
    levels: Vec<Level>,
    template: Board,
    /// Each gets its boards. There is at least one.
    topics: Vec<Topic<'a>>,
    roles: Roles,
    /// About the lists.
    pub warnings: Vec<Diagnostic>,
}

struct Level {
    analysis: Analysis,
    /// The settings that each of its boards needs.
    lines: String,
}

#[derive(Default)]
pub struct NewDocument {
    /// With the boards so far, if there are any.
    pub text: Option<String>,
    pub first_board: Option<Pictured>,
    pub notes: Vec<Phrase>,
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
        for word in wanted.iter().filter(|_| !game.has_own_words) {
            if plain.vocabulary.dictionary().is_some_and(|words| words.find(&word.key).is_none()) {
                head.extend([word.spelling, "\n"]);
            }
        }
        // Such words read from the right even if nobody has named their language.
        let needs_directions = game.takes(&table::DIRECTIONS)
            && wanted.iter().all(|word| is_right_to_left(word.spelling))
            && !plain.config.folding.is_right_to_left()
            && order.settings.iter().all(|(own, _)| *own != &table::DIRECTIONS);
        let (mut levels, first) = (Vec::new(), settings.page.difficulty);
        for level in [first].into_iter().chain(order.levels.iter().skip(1).copied().map(Some)) {
            let line = |level: Option<Difficulty>| {
                String::from_iter(level.map(|level| table::DIFFICULTY.line(None, level.name())))
            };
            let directions =
                level.filter(|_| needs_directions).map(|level| level.directions(true).to_string());
            let directions =
                String::from_iter(directions.map(|all| table::DIRECTIONS.line(None, &all)));
            let own = directions.clone() + &head.replacen(&line(first), &line(level), 1);
            let lines =
                if order.levels.len() > 1 { line(level) + &directions } else { String::new() };
            levels.push(Level { analysis: analyze(&own, Some(&plain))?, lines });
        }
        let analysis = &levels[0].analysis;
        let warnings = describe(analysis, &findings(analysis, Scope::Misreadings)?)?;
        if let Some(error) = warnings.iter().find(|found| found.severity == Severity::Error) {
            return Err(error.message.clone().into());
        }
        let template =
            order.read_template(&analysis.config, order.dice.as_ref().or(analysis.dice()))?;
        let plan = Self { order, levels, template, topics, roles, warnings };
        check_template(
            &plan.request(&plan.levels[0]).ok_or("the dictionary failed to load".to_owned())?,
            &wanted,
        )?;
        Ok(plan)
    }

    /// Stops at the first theme or group that gets no board.
    pub fn make(&self, clock: &(dyn Fn() -> Duration + Sync), control: &Control) -> NewDocument {
        let (limit, requests) =
            (TimeLimit { clock, end: Duration::ZERO, control }, self.requests());
        let least_side = |(.., request): &(_, _, _, Request)| {
            Some(request.rules.kind.game().least_side.filter(|_| !request.hidden.is_empty())?(
                request,
            ))
        };
        // A book has one size of grid throughout, so a list that needs more room starts it again.
        let is_uniform = self.config().print.is_book
            && self.order.size.is_none()
            && self.order.template.is_none();
        let mut side = requests
            .iter()
            .filter_map(least_side)
            .max()
            .filter(|_| is_uniform && requests.len() > 1);
        loop {
            match self.make_at(&requests, side, limit) {
                Some(made) => return made,
                None => side = side.map(|side| side + 1),
            }
        }
    }

    /// One for each series of boards, with the number of its first copy.
    fn requests(&self) -> Vec<(&Topic<'a>, &Level, u32, Request<'_>)> {
        let (order, mut requests) = (self.order, Vec::new());
        let firsts = self
            .levels
            .iter()
            .map(|level| (level, self.request(level).expect("the plan has been checked")));
        let firsts = Vec::from_iter(firsts);
        for (topic, (level, first)) in
            self.topics.iter().flat_map(|topic| firsts.iter().map(move |first| (topic, first)))
        {
            // Boards with different aims cannot be one series.
            let (parts, count) =
                if order.aims.len() > 1 { (first.count, 1) } else { (1, first.count) };
            for part in 0..parts {
                let number = requests.len();
                let request = Request {
                    hidden: topic.words.clone(),
                    aims: order
                        .aims
                        .get(number % order.aims.len().max(1))
                        .copied()
                        .unwrap_or_default(),
                    count,
                    polish: first.polish / parts / self.topics.len() as u32,
                    seed: order.seed.wrapping_add(number as u64),
                    ..first.clone()
                };
                requests.push((topic, *level, part + 1, request));
            }
        }
        requests
    }

    /// With a `side`, all the boards have it. Then it is `None` if one needs more.
    fn make_at(
        &self,
        requests: &[(&Topic, &Level, u32, Request)],
        side: Option<usize>,
        limit: TimeLimit,
    ) -> Option<NewDocument> {
        let (order, config, mut made) = (self.order, self.config(), NewDocument::default());
        let mut writer = Writer::new(order, &config.folding, &self.roles);
        let requests = &requests[..if order.is_sample { 1 } else { requests.len() }];
        limit.control.begin(requests.iter().map(|(.., request)| request.count as usize).sum());
        for (topic, level, first_copy, request) in requests {
            let mut request = request.clone();
            let name = (!topic.name.is_empty()).then(|| quoted(&topic.name));
            made.notes.extend(request.leave_out_spare_words().map(|(_, note)| match &name {
                Some(name) => phrase!("{}: {}", &name[..], note),
                None => note,
            }));
            let (series, failure) = match side {
                Some(side) => search_at(order, &mut request, side, limit, &mut made.notes)?,
                None => search(order, &mut request, limit, &mut made.notes),
            };
            for (copy, generated) in (*first_copy..).zip(&series.boards) {
                made.first_board.get_or_insert_with(|| request.picture(&generated.board));
                writer.add(&generated.board, topic, &request.hidden, copy, &level.lines);
            }
            made.failure = failure.or_else(|| self.too_large_to_print(&request.template));
            if let Some(failure) = &mut made.failure {
                let about =
                    if order.themes.is_empty() { "the list {}: {}" } else { "the theme {}: {}" };
                if let Some(name) = name {
                    failure.reason = phrase!(about, name, failure.reason.clone());
                }
                break;
            }
        }
        let (seed, head, boards) = (order.seed, self.levels[0].analysis.text(), writer.text);
        made.text =
            (!boards.is_empty()).then(|| format!("{BEFORE_THE_SEED}{seed}\n{head}{boards}"));
        Some(made)
    }

    fn config(&self) -> &Config {
        &self.levels[0].analysis.config
    }

    fn request<'s>(&'s self, Level { analysis, .. }: &'s Level) -> Option<Request<'s>> {
        let (order, config) = (self.order, &analysis.config);
        // A player who has to find every word is not helped by hundreds of them.
        let asks_for_all = config.file.page.find == Some(Find::All);
        let mut request = Request {
            template: self.template.clone(),
            dice: order.dice.as_ref().or(analysis.dice()),
            roles: self.roles.clone(),
            maximize: order.maximize,
            count: if order.is_sample { 1 } else { order.count },
            polish: if asks_for_all { Duration::ZERO } else { order.time_for(&self.template) },
            ..Request::new(analysis, order.seed)?
        };
        if order.maximize.is_some() && !config.skip.rude {
            request.unwanted.lists.retain(|(offence, _)| *offence == Offence::Excluded);
        }
        Some(request)
    }

    fn too_large_to_print(&self, board: &Board) -> Option<Failure> {
        let boards = self.topics.len() * self.levels.len() * self.order.count as usize;
        Paper(self.config().print).refusal((board.height(), board.width), boards).map(Failure::from)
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
