//! A list of words to hide: what becomes of each entry, and the table that shows it.

use std::collections::HashMap;

use serde::Serialize;

use super::topic::{Judge, Topic};
use crate::base::{Phrase, is_unprintable, limits, phrase, plural, printable, quoted, series};
use crate::engine::{Folding, Symbol};
use crate::syntax::list_file::{self, Choice, Reading, Role, group_key};

const MOST_SHOWN_ROWS: usize = 200;
/// Of entries that are left out, and of words that lack a clue.
const MOST_NAMED: usize = 12;

/// A file or some pasted text, as the reader of lists has understood it.
pub struct ListToHide {
    name: String,
    entries: Vec<Entry>,
    reading: Reading,
    /// The first rows, with their cells but not yet their words.
    rows: Vec<ShownRow>,
}

struct Entry {
    word: String,
    clue: String,
    group: String,
    /// How a message names it.
    description: Phrase,
    /// Its row and column in the table.
    place: (usize, usize),
}

/// How a list was read. The form gets these fields.
#[derive(Default, Serialize)]
pub struct Shown {
    /// The rest in one sentence.
    #[serde(skip)]
    pub summary: String,
    columns: Vec<ShownColumn>,
    rows: Vec<ShownRow>,
    words: usize,
    clues: usize,
}

#[derive(Serialize)]
struct ShownColumn {
    heading: String,
    /// `None` if the user has to choose.
    role: Option<&'static str>,
}

#[derive(Clone, Serialize)]
struct ShownRow {
    group: String,
    cells: Vec<String>,
    words: Vec<ShownWord>,
}

#[derive(Clone, Serialize)]
#[serde(rename_all = "camelCase")]
struct ShownWord {
    column: usize,
    word: String,
    clue: String,
    left_out: bool,
    lacks_clue: bool,
    suggestion: Option<String>,
}

impl ListToHide {
    /// `roles` are the columns', and may be empty.
    pub fn read(name: &str, text: &str, roles: &[Role]) -> Result<Self, Phrase> {
        let (mut entries, mut rows, mut last) = (Vec::new(), Vec::new(), (None, 0));
        let reading = list_file::read_entries(text, roles, &Folding::default(), &mut |entry| {
            let [word, clue, group] = [entry.word, entry.clue, entry.group].map(on_one_line);
            if entry.row.is_empty() || last.0 != entry.place {
                last = (entry.place, last.1 + 1);
                let cells = || entry.row.iter().map(|cell| on_one_line(cell)).collect();
                let is_shown = rows.len() < MOST_SHOWN_ROWS;
                rows.extend(is_shown.then(|| ShownRow {
                    group: group.clone(),
                    cells: cells(),
                    words: Vec::new(),
                }));
            }
            let place = (last.1 - 1, entry.column);
            if entries.len() <= limits::DOCUMENT_CLAIMS {
                entries.push(Entry { word, clue, group, description: entry.describe(), place });
            }
        })?;
        if entries.len() > limits::DOCUMENT_CLAIMS {
            return Err(phrase!(
                "it has more than {} entries, which is the limit",
                limits::DOCUMENT_CLAIMS
            ));
        }
        Ok(Self { name: printable(name).into_owned(), entries, reading, rows })
    }

    pub fn width(&self) -> usize {
        self.reading.columns.len()
    }

    /// Its groups in order, or else one topic with no name. What is not hidden gets a note.
    pub fn topics(&self, judge: &Judge, notes: &mut Vec<Phrase>) -> (Vec<Topic<'_>>, Shown) {
        let (name, mut rows) = (&self.name[..], self.rows.clone());
        let remarks =
            self.reading.remarks.iter().filter(|remark| remark.applies(judge.has_phrases()));
        // The summary names the header and the columns.
        let is_summed_up =
            |choice| matches!(choice, Choice::Header | Choice::Unused { is_plain: true, .. });
        notes.extend(
            remarks
                .filter(|remark| !remark.is_doubt() && !is_summed_up(remark.choice))
                .map(|remark| remark.message(name)),
        );
        if let Some(phrase) = self.entries.iter().find(|entry| judge.parts(&entry.word).len() > 1) {
            notes.push(phrase!(
                "these rules have no phrases, so each word of {} is hidden by itself",
                quoted(&phrase.word)
            ));
        }
        let (mut topics, mut numbers) = (Vec::<Topic>::new(), HashMap::new());
        let mut firsts: HashMap<(usize, Vec<Symbol>), &Entry> = HashMap::new();
        let (mut left_out, mut hidden) = (Vec::new(), Vec::new());
        for entry in &self.entries {
            let number = *numbers.entry(group_key(&entry.group)).or_insert(topics.len());
            topics.extend(
                (number == topics.len())
                    .then(|| Topic { name: entry.group.clone(), ..Topic::default() }),
            );
            for part in judge.parts(&entry.word) {
                let word = judge.word(part).and_then(|word| {
                    match firsts.get(&(number, word.key.clone())) {
                        Some(first) => {
                            Err(phrase!("it has the same letters as {}", first.description.clone()))
                        }
                        None => Ok(word),
                    }
                });
                match word {
                    Ok(word) => {
                        firsts.insert((number, word.key.clone()), entry);
                        topics[number].clues.extend(
                            (!entry.clue.is_empty()).then(|| (word.key.clone(), &entry.clue[..])),
                        );
                        topics[number].words.push(word);
                        hidden.push((entry, part, Some(number)));
                    }
                    Err(reason) => {
                        let own = match part == entry.word {
                            true => entry.description.clone(),
                            false => phrase!("{} in {}", quoted(part), entry.description.clone()),
                        };
                        left_out.push(phrase!("{} of {} is left out, since {}", own, name, reason));
                        hidden.push((entry, part, None));
                    }
                }
            }
        }
        let mut bare = Vec::new();
        let mut suggestions =
            Vec::from_iter(topics.iter().map(|topic| judge.suggestions(&topic.words).into_iter()));
        let mut doubts = Vec::new();
        for (entry, word, number) in hidden {
            let lacks_clue =
                entry.clue.is_empty() && number.is_some_and(|at| !topics[at].clues.is_empty());
            bare.extend(lacks_clue.then(|| entry.description.clone()));
            let suggestion = number.and_then(|at| suggestions[at].next()?);
            doubts.extend(suggestion.iter().map(|other| {
                phrase!(
                    "{} of {} may be a slip for {}",
                    entry.description.clone(),
                    name,
                    quoted(other)
                )
            }));
            let ((row, column), left_out) = (entry.place, number.is_none());
            if let Some(row) = rows.get_mut(row) {
                row.words.push(ShownWord {
                    column,
                    word: word.to_owned(),
                    clue: entry.clue.clone(),
                    left_out,
                    lacks_clue,
                    suggestion,
                });
            }
        }
        notes.extend(doubts.into_iter().take(MOST_NAMED));
        let more = left_out.len().saturating_sub(MOST_NAMED);
        notes.extend(left_out.into_iter().take(MOST_NAMED));
        notes.extend(
            (more > 0).then(|| phrase!("{2} more of the entries of {1} is left out|{2} more of the entries of {1} are left out", name, more)),
        );
        if !bare.is_empty() {
            let named = Phrase::some_of(bare.iter().take(MOST_NAMED).cloned(), bare.len());
            notes.push(phrase!("{} of {} has no clue, so the sheet shows the word itself|{} of {} have no clue, so the sheet shows the words themselves", named, name, bare.len()));
        }
        topics.retain(|topic| !topic.words.is_empty());
        let shown = self.shown(&topics, rows, judge.has_phrases());
        (topics, shown)
    }

    /// A list that could be read in two ways is refused, since a wrong word would be on every sheet.
    /// The second part says how the list itself can settle that.
    pub fn refusal(&self, has_phrases: bool) -> Option<(Phrase, String)> {
        let (name, most) = (&self.name[..], limits::CLUE_CHARACTERS);
        let mut remarks = self.reading.remarks.iter();
        if let Some(doubt) = remarks.find(|remark| remark.is_doubt() && remark.applies(has_phrases))
        {
            return Some((
                doubt.message(name),
                doubt.advice() + ", or give the roles with --columns",
            ));
        }
        let long = self.entries.iter().find(|entry| entry.clue.chars().count() > most)?;
        Some((
            phrase!(
                "the clue for {} of {} has more than {} characters, which is the limit",
                long.description.clone(),
                name,
                most
            ),
            String::new(),
        ))
    }

    fn shown(&self, topics: &[Topic], rows: Vec<ShownRow>, has_phrases: bool) -> Shown {
        let Reading { columns, remarks } = &self.reading;
        let words = topics.iter().map(|topic| topic.words.len()).sum();
        let clues = topics.iter().map(|topic| topic.clues.len()).sum();
        let mut summary = format!("read {}", plural(words, "word"));
        summary.extend((clues > 0).then(|| format!(" with {}", plural(clues, "clue"))));
        summary.extend((topics.len() > 1).then(|| format!(" in {} lists", topics.len())));
        summary += &format!(" from {}", self.name);
        summary.extend(remarks.iter().find(|remark| remark.choice == Choice::Header).map(
            |header| {
                let headings = columns
                    .iter()
                    .filter(|column| !column.heading.is_empty())
                    .map(|column| quoted(&column.heading));
                format!(
                    ", under {} on line {}",
                    series(&Vec::from_iter(headings), "and"),
                    header.line()
                )
            },
        ));
        if columns.len() > 1 {
            let roles = Vec::from_iter(columns.iter().map(|column| column.role.name()));
            summary += &format!(", as with --columns {}", roles.join(","));
        }
        let has_doubt =
            remarks.iter().any(|remark| remark.is_doubt() && remark.applies(has_phrases));
        let column = |column: &list_file::Column| ShownColumn {
            heading: on_one_line(&column.heading),
            role: (!(has_doubt && column.is_in_doubt)).then(|| column.role.name()),
        };
        Shown { summary, columns: columns.iter().map(column).collect(), rows, words, clues }
    }
}

fn on_one_line(cell: &str) -> String {
    let parts = cell.split(|c: char| c.is_whitespace() || is_unprintable(c));
    Vec::from_iter(parts.filter(|part| !part.is_empty())).join(" ")
}
