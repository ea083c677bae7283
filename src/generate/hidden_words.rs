//! The words that an order asks to hide, sorted into the topics that get boards.

use std::collections::HashMap;
use std::slice;

use super::list_to_hide::Shown;
use super::order::Order;
use super::topic::{Judge, Topic, distinct, hidden};
use super::{Failure, HiddenWord, Request};
use crate::analysis::{Analysis, capitals};
use crate::base::{Phrase, Span, limits, phrase, quoted, some_of, spelled_out};
use crate::engine::{Rules, symbols};
use crate::games::{self, Roles};
use crate::syntax::list_file::group_key;
use crate::syntax::{Find, phrases, split_words};

/// What the user should know of how an order was understood, whether or not it can be met.
#[derive(Default)]
pub struct Report {
    pub notes: Vec<Phrase>,
    /// One for each of its lists.
    pub lists: Vec<Shown>,
    /// How many themes, groups or parts of a long list it has.
    pub topics: usize,
    /// The code of a language whose rules for capitals the words need.
    pub wanted_language: Option<&'static str>,
}

/// There is at least one topic, and each has the words that are for all boards.
pub fn topics<'a>(
    order: &'a Order,
    analysis: &Analysis,
    report: &mut Report,
) -> Result<(Vec<Topic<'a>>, Roles), Failure> {
    if analysis.vocabulary.awaits_its_words() {
        return Err(phrase!("these words have to be fetched once while you are online").into());
    }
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
        return Err(phrase!("a file claims at most {} words", limits::DOCUMENT_CLAIMS).into());
    }
    let topics = Vec::from_iter(topics.iter().map(|topic| topic.joined(&common)));
    let spellings = topics.iter().flat_map(|topic| &topic.words).map(|word| word.spelling);
    if let Some(doubt) = capitals::doubt(spellings, &analysis.config.folding) {
        report.wanted_language = Some(doubt.language);
        report.notes.push(doubt.reason);
    }
    let settings = &analysis.config.file;
    let needs_words = [
        (settings.rules.kind.game().has_own_words, "these rules need words to hide"),
        (settings.page.find == Some(Find::Claimed), "find = claimed needs words to hide"),
    ];
    if let Some((_, reason)) =
        needs_words.iter().find(|(needs, _)| *needs && topics[0].words.is_empty())
    {
        let advice = "; give them with --contains or --contains-file";
        return Err(Failure { reason: phrase!(reason), advice: advice.to_owned() });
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
        reason: phrase!(
            "{} words with {} letters are too many for one puzzle, which holds {} letters; choose how many words a puzzle gets",
            count,
            letters,
            MOST_LETTERS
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
    notes: &mut Vec<Phrase>,
) -> Result<(Topic<'a>, Roles), Phrase> {
    let (mut topic, mut roles) = (Topic::default(), Roles::default());
    for (setting, word) in &order.roles {
        let (name, words) = (setting.name(), read(slice::from_ref(word), analysis, notes)?);
        let Some(role) = analysis.config.file.rules.kind.game().role(setting) else {
            let own =
                games::ALL.iter().find(|game| game.takes(setting)).map_or("", |game| game.name);
            return Err(format!("--{name} needs --rules {own}").into());
        };
        let [word] = &words[..] else {
            return Err(phrase!("the {} has to be one word or phrase", name));
        };
        roles.give(role, &word.key);
        topic.words.extend(words);
    }
    Ok((topic, roles))
}

fn read<'a>(
    lists: &'a [String],
    analysis: &Analysis,
    notes: &mut Vec<Phrase>,
) -> Result<Vec<HiddenWord<'a>>, Phrase> {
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
            notes.push(
                format!("these rules have no phrases, so this is read as {count} words: {shown}")
                    .into(),
            );
        } else if kind.game().has_phrases && fields.len() == 1 && parts.len() > 2 {
            notes.push(phrase!(
                "{} is read as one phrase; put commas between separate words",
                quoted(fields[0])
            ));
        }
        for spelling in if kind.game().has_phrases { fields } else { parts } {
            let cannot = |reason| phrase!("cannot hide {}: {}", quoted(spelling), reason);
            words.push(hidden(spelling, analysis).map_err(cannot)?);
        }
    }
    Ok(distinct(words))
}
