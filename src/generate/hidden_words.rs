//! The words that an order asks to hide, sorted into the topics that get boards.

use std::collections::{HashMap, HashSet};
use std::slice;

use super::list_to_hide::Shown;
use super::order::Order;
use super::{Failure, HiddenWord, Request};
use crate::analysis::{Analysis, spelling};
use crate::base::{Span, limits, quoted, some_of, spelled_out};
use crate::engine::{Rules, Symbol, WordList, symbols};
use crate::games::making::needs::word_refusal;
use crate::games::{self, Roles};
use crate::syntax::list_file::group_key;
use crate::syntax::{Find, phrases, split_words, why_no_word};

/// What the user should know of how an order was understood, whether or not it can be met.
#[derive(Default)]
pub struct Report {
    pub notes: Vec<String>,
    /// One for each of its lists.
    pub lists: Vec<Shown>,
    /// How many themes, groups or parts of a long list it has.
    pub topics: usize,
}

/// Tells which entries of a list can be hidden.
pub struct Judge<'a> {
    analysis: &'a Analysis,
    /// `None` if the settings have an error.
    request: Option<Request<'a>>,
}

/// The words of one board, with the clues for their keys.
#[derive(Clone, Default)]
pub struct Topic<'a> {
    /// Empty if it has none.
    pub name: String,
    pub words: Vec<HiddenWord<'a>>,
    pub clues: HashMap<Vec<Symbol>, &'a str>,
}

impl Topic<'_> {
    fn joined(&self, other: &Self) -> Self {
        let clues = other.clues.clone().into_iter().chain(self.clues.clone()).collect();
        Self {
            name: self.name.clone(),
            words: distinct([&self.words[..], &other.words].concat()),
            clues,
        }
    }

    /// As few parts as have at most so many words each, and all as long as can be.
    fn dealt(&self, most: usize) -> Vec<Self> {
        let (all, count) = (self.words.len(), self.words.len().div_ceil(most).max(1));
        let part = |nth: usize| {
            let words =
                self.words[(all * nth).div_ceil(count)..(all * (nth + 1)).div_ceil(count)].to_vec();
            let clues = words
                .iter()
                .filter_map(|word| Some((word.key.clone(), *self.clues.get(&word.key)?)))
                .collect();
            let is_named = count > 1 && !self.name.is_empty();
            let name = if is_named {
                format!("{}, part {}", self.name, nth + 1)
            } else {
                self.name.clone()
            };
            Self { name, words, clues }
        };
        (0..count).map(part).collect()
    }
}

impl Judge<'_> {
    pub fn has_phrases(&self) -> bool {
        self.analysis.config.file.rules.kind.game().has_phrases
    }

    /// The entry itself or, under rules without phrases, its words. There is at least one.
    pub fn parts<'a>(&self, entry: &'a str) -> Vec<&'a str> {
        let words = entry.split(' ').map(|word| word.trim_matches(phrases::is_punctuation));
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()));
        let is_whole = self.has_phrases() || self.analysis.config.folding.is_word(entry);
        if is_whole || words.is_empty() { vec![entry] } else { words }
    }

    /// For each word, a common one that it may be a slip for.
    pub fn suggestions(&self, words: &[HiddenWord]) -> Vec<Option<String>> {
        spelling::suggestions(
            self.analysis,
            &Vec::from_iter(words.iter().map(|word| word.spelling)),
        )
    }

    /// The error says why it cannot be hidden.
    pub fn word<'a>(&self, spelling: &'a str) -> Result<HiddenWord<'a>, String> {
        let word = hidden(spelling, self.analysis)?;
        let refusal = self.request.as_ref().and_then(|request| word_refusal(request, &word.key));
        refusal.map_or(Ok(word), |reason| Err(format!("it {reason}")))
    }
}

/// There is at least one topic, and each has the words that are for all boards.
pub fn topics<'a>(
    order: &'a Order,
    analysis: &Analysis,
    report: &mut Report,
) -> Result<(Vec<Topic<'a>>, Roles), Failure> {
    let contained =
        Topic { words: read(&order.contains, analysis, &mut report.notes)?, ..Topic::default() };
    let (listed, groups) = of_lists(order, analysis, report)?;
    let (with_roles, roles) = with_roles(order, analysis, &mut report.notes)?;
    let themes = read(&order.themes, analysis, &mut report.notes)?;
    if themes.is_empty() != order.themes.is_empty() {
        return Err("--themes names no word".to_owned().into());
    } else if !themes.is_empty() && !groups.is_empty() {
        return Err("--themes cannot go with a list that has groups".to_owned().into());
    }
    let of_theme = |theme: HiddenWord<'a>| Topic {
        name: theme.spelling.to_owned(),
        words: vec![theme],
        ..Topic::default()
    };
    let mut topics: Vec<Topic> = themes.into_iter().map(of_theme).chain(groups).collect();
    let mut common = contained.joined(&listed);
    topics.extend(topics.is_empty().then(|| std::mem::take(&mut common)));
    if let Some(most) = order.words_per_puzzle {
        topics = topics.iter().flat_map(|topic| topic.dealt(most)).collect();
    }
    report.topics = topics.len();
    let common = common.joined(&with_roles);
    if topics.len().saturating_mul(common.words.len()) > limits::DOCUMENT_CLAIMS {
        return Err(format!("a file claims at most {} words", limits::DOCUMENT_CLAIMS).into());
    }
    let topics = Vec::from_iter(topics.iter().map(|topic| topic.joined(&common)));
    let settings = &analysis.config.file;
    let needs_words = [
        (settings.rules.kind.game().has_own_words, "these rules need words to hide"),
        (settings.page.find == Some(Find::Claimed), "find = claimed needs words to hide"),
    ];
    if let Some((_, reason)) =
        needs_words.iter().find(|(needs, _)| *needs && topics[0].words.is_empty())
    {
        let advice = "; give them with --contains or --contains-file";
        return Err(Failure { reason: (*reason).to_owned(), advice: advice.to_owned() });
    }
    let is_sized = order.size.is_some() || order.template.is_some();
    topics.iter().filter(|_| !is_sized).try_for_each(check_length)?;
    Ok((topics, roles))
}

/// Words take about three tiles in five, and a page has a limit on tiles.
fn check_length(topic: &Topic) -> Result<(), Failure> {
    const MOST_LETTERS: usize = limits::PAGE_TILES * 3 / 5 - 30;
    let letters: usize = topic.words.iter().map(|word| symbols::letters(&word.key).count()).sum();
    if letters <= MOST_LETTERS {
        return Ok(());
    }
    let count = topic.words.len();
    Err(Failure {
        reason: format!(
            "{count} words with {letters} letters are too many for one puzzle, which holds {MOST_LETTERS} letters; choose how many words a puzzle gets"
        ),
        advice: " with --words-per-puzzle, or give a --size".to_owned(),
    })
}

/// The words of the lists that have no groups, and the groups in order.
fn of_lists<'a>(
    order: &'a Order,
    analysis: &Analysis,
    report: &mut Report,
) -> Result<(Topic<'a>, Vec<Topic<'a>>), Failure> {
    let mut rules: Rules = analysis.config.file.rules.clone();
    // A single letter could be read all over the board.
    rules.scoring.min_length = if order.fits_min_length { 2 } else { rules.scoring.min_length };
    let template = order.read_template(&analysis.config, order.dice.as_ref()).ok();
    let request = Request::new(analysis, 0).zip(template).map(|(request, template)| Request {
        rules: &rules,
        template,
        dice: order.dice.as_ref().or(analysis.dice()),
        ..request
    });
    let judge = Judge { analysis, request };
    let (mut common, mut groups, mut numbers) =
        (Topic::default(), Vec::<Topic>::new(), HashMap::new());
    for list in &order.lists {
        let mut notes = Vec::new();
        let (topics, shown) = list.topics(&judge, &mut notes);
        report.lists.push(shown);
        if let Some((reason, advice)) = list.refusal(judge.has_phrases()) {
            return Err(Failure { reason, advice });
        }
        report.notes.extend(notes);
        if let [only] = &topics[..]
            && only.name.is_empty()
        {
            common = common.joined(only);
            continue;
        }
        for topic in topics {
            match *numbers.entry(group_key(&topic.name)).or_insert(groups.len()) {
                number if number < groups.len() => groups[number] = groups[number].joined(&topic),
                _ => groups.push(topic),
            }
        }
    }
    Ok((common, groups))
}

fn with_roles<'a>(
    order: &'a Order,
    analysis: &Analysis,
    notes: &mut Vec<String>,
) -> Result<(Topic<'a>, Roles), String> {
    let (mut topic, mut roles) = (Topic::default(), Roles::default());
    for (setting, word) in &order.roles {
        let (name, words) = (setting.name(), read(slice::from_ref(word), analysis, notes)?);
        let Some(role) = analysis.config.file.rules.kind.game().role(setting) else {
            let own =
                games::ALL.iter().find(|game| game.takes(setting)).map_or("", |game| game.name);
            return Err(format!("--{name} needs --rules {own}"));
        };
        let [word] = &words[..] else {
            return Err(format!("the {name} has to be one word or phrase"));
        };
        roles.give(role, &word.key);
        topic.words.extend(words);
    }
    Ok((topic, roles))
}

fn read<'a>(
    lists: &'a [String],
    analysis: &Analysis,
    notes: &mut Vec<String>,
) -> Result<Vec<HiddenWord<'a>>, String> {
    let kind = analysis.config.file.rules.kind;
    let mut words = Vec::new();
    for list in lists {
        let fields: Vec<&str> = phrases::between_commas(list).collect();
        let parts: Vec<&str> =
            split_words(list, Span::whole(list)).map(|span| span.of(list)).collect();
        // Spaces alone are a plain way to part words, and commas alone are too. A mixture is in doubt.
        if !kind.game().has_phrases && (2..parts.len()).contains(&fields.len()) {
            let (count, shown) =
                (spelled_out(parts.len()), some_of(&parts[..parts.len().min(6)], parts.len()));
            notes.push(format!(
                "these rules have no phrases, so this is read as {count} words: {shown}"
            ));
        } else if kind.game().has_phrases && fields.len() == 1 && parts.len() > 2 {
            notes.push(format!(
                "{} is read as one phrase; put commas between separate words",
                quoted(fields[0])
            ));
        }
        for spelling in if kind.game().has_phrases { fields } else { parts } {
            let cannot = |reason| format!("cannot hide {}: {reason}", quoted(spelling));
            words.push(hidden(spelling, analysis).map_err(cannot)?);
        }
    }
    Ok(distinct(words))
}

fn hidden<'a>(spelling: &'a str, analysis: &Analysis) -> Result<HiddenWord<'a>, String> {
    let config = &analysis.config;
    match WordList::key_of(&config.as_word(spelling, config.file.rules.kind), &config.folding) {
        Ok((key, _)) => Ok(HiddenWord { spelling, key }),
        Err(reason) => Err(why_no_word(spelling, reason)),
    }
}

pub fn distinct(mut words: Vec<HiddenWord>) -> Vec<HiddenWord> {
    let mut seen = HashSet::new();
    words.retain(|word| seen.insert(word.key.clone()));
    words
}
