//! The words that an order asks to hide.

use std::collections::{HashMap, HashSet};

use crate::analysis::Analysis;
use crate::base::{Span, is_unprintable, limits, printable, quoted, some_of, spelled_out};
use crate::engine::{Folding, Symbol, WordList};
use crate::generate::HiddenWord;
use crate::syntax::{Remark, phrases, read_entries, split_words, why_no_word};

/// A file or some pasted text, as the reader of lists has understood it.
pub struct ListToHide {
    name: String,
    rows: Vec<Row>,
    remarks: Vec<Remark>,
}

struct Row {
    word: String,
    clue: String,
    group: String,
    /// How a message names it.
    description: String,
}

/// The words of one board, with the clues for their keys.
#[derive(Clone, Default)]
pub struct Topic<'a> {
    /// Empty if it has none.
    pub name: &'a str,
    pub words: Vec<HiddenWord<'a>>,
    pub clues: HashMap<Vec<Symbol>, &'a str>,
}

impl ListToHide {
    pub fn read(name: &str, text: &str) -> Result<Self, String> {
        let on_one_line = |cell: &str| {
            let parts = cell.split(|c: char| c.is_whitespace() || is_unprintable(c));
            parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
        };
        let mut rows = Vec::new();
        let remarks = read_entries(text, &Folding::default(), &mut |entry| {
            let [word, clue, group] = [entry.word, entry.clue, entry.group].map(on_one_line);
            rows.push(Row { word, clue, group, description: entry.describe() })
        })?;
        Ok(Self { name: printable(name).into_owned(), rows, remarks })
    }
}

impl Topic<'_> {
    pub fn joined(&self, other: &Self) -> Self {
        let clues = other.clues.clone().into_iter().chain(self.clues.clone()).collect();
        Self { name: self.name, words: distinct([&self.words[..], &other.words].concat()), clues }
    }
}

/// The words of the lists that have no groups, and the groups in order. A list that could be read in
/// two ways is refused, since a wrong word would be on every sheet.
pub fn of_lists<'a>(
    lists: &'a [ListToHide],
    analysis: &Analysis,
    note: &dyn Fn(&str),
) -> Result<(Topic<'a>, Vec<Topic<'a>>), String> {
    let has_phrases = analysis.config.file.rules.kind.game().has_phrases;
    let (mut common, mut groups, mut places) = (Topic::default(), Vec::new(), HashMap::new());
    for ListToHide { name, rows, remarks } in lists {
        for remark in remarks.iter().filter(|remark| remark.applies(has_phrases)) {
            if remark.is_doubt() {
                return Err(remark.message(name));
            }
            note(&remark.message(name));
        }
        let is_phrase = |row: &Row| !has_phrases && row.word.contains(' ');
        if let Some(phrase) = rows.iter().find(|row| is_phrase(row)) {
            note(&format!(
                "these rules have no phrases, so each word of {} is hidden by itself",
                quoted(&phrase.word)
            ));
        }
        let has_groups = rows.iter().any(|row| !row.group.is_empty());
        for row in rows {
            let describe = || format!("{} of {name}", row.description);
            if row.clue.chars().count() > limits::CLUE_CHARACTERS {
                let most = limits::CLUE_CHARACTERS;
                return Err(format!(
                    "the clue for {} has more than {most} characters, which is the limit",
                    describe()
                ));
            }
            let topic = if has_groups {
                let place = *places.entry(row.group.to_lowercase()).or_insert(groups.len());
                groups.extend(
                    (place == groups.len()).then(|| Topic { name: &row.group, ..Topic::default() }),
                );
                &mut groups[place]
            } else {
                &mut common
            };
            let parts =
                if is_phrase(row) { row.word.split(' ').collect() } else { vec![&row.word[..]] };
            for part in parts {
                let word = hidden(part, analysis, describe)?;
                if !row.clue.is_empty() {
                    topic.clues.entry(word.key.clone()).or_insert(&row.clue);
                }
                topic.words.push(word);
            }
        }
    }
    Ok((common, groups))
}

pub fn read<'a>(
    lists: &'a [String],
    analysis: &Analysis,
    note: &dyn Fn(&str),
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
            note(&format!(
                "these rules have no phrases, so this is read as {count} words: {shown}"
            ));
        } else if kind.game().has_phrases && fields.len() == 1 && parts.len() > 2 {
            note(&format!(
                "{} is read as one phrase; put commas between separate words",
                quoted(fields[0])
            ));
        }
        for spelling in if kind.game().has_phrases { fields } else { parts } {
            words.push(hidden(spelling, analysis, || quoted(spelling))?);
        }
    }
    Ok(distinct(words))
}

fn hidden<'a>(
    spelling: &'a str,
    analysis: &Analysis,
    describe: impl Fn() -> String,
) -> Result<HiddenWord<'a>, String> {
    let config = &analysis.config;
    match WordList::key_of(&config.as_word(spelling, config.file.rules.kind), &config.folding) {
        Ok((key, _)) => Ok(HiddenWord { spelling, key }),
        Err(reason) => {
            Err(format!("cannot hide {}: {}", describe(), why_no_word(spelling, reason)))
        }
    }
}

pub fn distinct(mut words: Vec<HiddenWord>) -> Vec<HiddenWord> {
    let mut seen = HashSet::new();
    words.retain(|word| seen.insert(word.key.clone()));
    words
}
