//! An included word list.

mod cells;
mod columns;
mod entries;
mod entry;
mod export;
mod headings;
mod names;
mod pieces;
mod reader;
mod remark;
mod rows;
mod table;
#[cfg(test)]
mod tests;
#[cfg(test)]
mod whole_tests;

use std::sync::{Arc, OnceLock};

pub use self::cells::group_key;
pub use self::entries::read as read_entries;
pub use self::entry::{Column, Entry, Reading, Role};
pub use self::remark::{Choice, Remark};
use super::hunspell::Hunspell;
use crate::base::{Cancellable, Control, parallel};
use crate::engine::{BadWord, Folding, Symbol, WordList, symbols};
use crate::syntax::{Skip, phrases};

#[derive(Debug, Default)]
pub struct ListFile {
    pub words: Arc<WordList>,
    pub remarks: Vec<Remark>,
    /// The first entry that is past the limit on letters, with its place.
    pub first_too_long: Option<String>,
    /// The dictionary whose forms these are.
    pub hunspell: Option<Arc<Hunspell>>,
    phrases: WordList,
    /// For a game without phrases and for one with them: how many entries it cannot use, and the first.
    skipped: [Option<(usize, String)>; 2],
    notes: Vec<Note>,
    languages: OnceLock<Vec<&'static str>>,
    /// The words under each combination of `names`, `abbreviations` and phrases.
    choices: [OnceLock<Arc<WordList>>; 8],
}

/// What a list says about one of its entries. Either part may be empty.
#[derive(Debug)]
pub struct Note {
    key: Box<[Symbol]>,
    pub clue: Box<str>,
    pub group: Box<str>,
}

impl ListFile {
    /// The error says why the text is no list.
    pub fn parse(text: &str, folding: &Folding) -> Result<Self, String> {
        let (mut list, mut words) =
            (Self::default(), WordList::with_capacity(text.len() / 6, text.len()));
        let mut remarks = read_entries(text, &[], folding, &mut |entry| {
            list.add(&mut words, &entry, true, folding)
        })?
        .remarks;
        remarks.retain(|remark| !remark.is_routine());
        Ok(Self { words: Arc::new(words), remarks, ..list })
    }

    pub fn of(words: WordList) -> Self {
        Self { words: Arc::new(words), ..Self::default() }
    }

    pub fn from_words<'a>(
        words: impl Iterator<Item = &'a str>,
        bytes: usize,
        folding: &Folding,
    ) -> Self {
        let (mut list, mut all) = (Self::default(), WordList::with_capacity(bytes / 6, bytes));
        words.for_each(|word| {
            list.add(&mut all, &Entry { word, ..Entry::default() }, false, folding)
        });
        Self { words: Arc::new(all), ..list }
    }

    /// The same for a word on each line. There may be millions, so pieces are folded on all cores.
    pub fn from_lines(text: &str, folding: &Folding, control: &Control) -> Cancellable<Self> {
        const PIECE_BYTES: usize = if cfg!(test) { 8 } else { 1 << 17 };
        let cut = |at: usize| {
            let before = &text.as_bytes()[..text.len().min(at * PIECE_BYTES)];
            memchr::memrchr(b'\n', before).map_or(0, |end| end + 1)
        };
        let pieces = (0..text.len().div_ceil(PIECE_BYTES)).map(|at| &text[cut(at)..cut(at + 1)]);
        let (mut list, mut all) =
            (Self::default(), WordList::with_capacity(text.len() / 6, text.len()));
        // A few at a time, so that the words are not all in memory twice.
        for pieces in Vec::from_iter(pieces).chunks(32) {
            let parts = parallel::try_map(pieces.len(), pieces.len() > 4, |(), at| {
                // This is quicker than `lines`.
                let (piece, mut start) = (pieces[at], 0);
                let words = memchr::memchr_iter(b'\n', piece.as_bytes())
                    .map(|end| &piece[std::mem::replace(&mut start, end + 1)..end]);
                control.check().map(|()| Self::from_words(words, piece.len(), folding))
            })?;
            for part in parts {
                all.extend_from(&part.words, 0..part.words.len());
                list.first_too_long = list.first_too_long.or(part.first_too_long);
                for (skipped, more) in list.skipped.iter_mut().zip(part.skipped) {
                    more.into_iter()
                        .for_each(|(count, first)| skipped.get_or_insert((0, first)).0 += count);
                }
            }
        }
        Ok(Self { words: Arc::new(all), ..list })
    }

    pub fn with_hunspell(self, hunspell: Arc<Hunspell>) -> Self {
        Self { hunspell: Some(hunspell), ..self }
    }

    pub fn note(&self, key: &[Symbol]) -> Option<&Note> {
        self.notes.iter().find(|note| *note.key == *key)
    }

    /// Those of which it has all the telltale words, as any dictionary of that language does.
    pub fn languages(&self) -> &[&'static str] {
        const TELLTALES: [(&str, [&str; 3]); 7] = [
            ("en", ["woman", "horse", "between"]),
            ("es", ["mujer", "perro", "caballo"]),
            ("fr", ["femme", "oiseau", "cheval"]),
            ("de", ["zwischen", "pferd", "vogel"]),
            ("it", ["ragazzo", "uccello", "cavallo"]),
            ("nl", ["meisje", "paard", "tussen"]),
            ("pt", ["mulher", "homem", "cavalo"]),
        ];
        let has = |word: &&str| {
            let (key, words) = (Vec::from_iter(word.bytes().map(symbols::ascii)), &self.words);
            memchr::memmem::find_iter(&words.keys, &key).any(|at| {
                let entry = words.ends.partition_point(|end| end.key as usize <= at);
                words.key(entry) == key
            })
        };
        let shown = TELLTALES.iter().filter(|(_, words)| words.iter().all(has));
        self.languages.get_or_init(|| shown.map(|(code, _)| *code).collect())
    }

    /// How many entries a game can use, before `skip` has dropped any.
    pub fn usable(&self, has_phrases: bool) -> usize {
        self.words.len() + if has_phrases { self.phrases.len() } else { 0 }
    }

    /// How many entries it cannot use, and the first with its place.
    pub fn skipped(&self, has_phrases: bool) -> Option<&(usize, String)> {
        self.skipped[usize::from(has_phrases)].as_ref()
    }

    /// In a list of capitals, such as a tournament's, case says nothing about a word.
    pub fn has_cases(&self) -> bool {
        let mut lower =
            (0..self.words.len()).filter(|&at| self.words.spelling(at).contains(is_small));
        lower.nth(self.words.len() / 100).is_some()
    }

    /// The words that `skip` leaves. Asking again gives the very same list.
    pub fn words_for(&self, skip: Skip, has_phrases: bool) -> Arc<WordList> {
        let has_phrases = has_phrases && self.phrases.len() > 0;
        let choose = || {
            let skip = if (skip.names || skip.abbreviations) && self.has_cases() {
                skip
            } else {
                Skip::default()
            };
            if !has_phrases && !skip.names && !skip.abbreviations {
                return Arc::clone(&self.words);
            }
            let mut kept = WordList::default();
            for words in [&*self.words].into_iter().chain(has_phrases.then_some(&self.phrases)) {
                for entry in (0..words.len()).filter(|&at| !skip.drops(words.spelling(at))) {
                    kept.extend_from(words, entry..entry + 1);
                }
            }
            Arc::new(kept)
        };
        let slot = usize::from(skip.names)
            + 2 * usize::from(skip.abbreviations)
            + 4 * usize::from(has_phrases);
        Arc::clone(self.choices[slot].get_or_init(choose))
    }

    #[inline]
    fn add(&mut self, words: &mut WordList, entry: &Entry, has_phrases: bool, folding: &Folding) {
        let list = match words.push(entry.word, folding) {
            Ok(()) => &*words,
            Err(reason) => {
                let is_phrase = has_phrases
                    && self
                        .phrases
                        .push_as(&phrases::joined(entry.word, folding), entry.word, folding)
                        .is_ok();
                for skipped in &mut self.skipped[..if is_phrase { 1 } else { 2 }] {
                    skipped.get_or_insert_with(|| (0, entry.describe().to_string())).0 += 1;
                }
                if reason == BadWord::TooLong {
                    self.first_too_long.get_or_insert_with(|| entry.describe().to_string());
                }
                if !is_phrase {
                    return;
                }
                &self.phrases
            }
        };
        if !entry.clue.is_empty() || !entry.group.is_empty() {
            self.notes.push(Note {
                key: list.key(list.len() - 1).into(),
                clue: entry.clue.into(),
                group: entry.group.into(),
            });
        }
    }
}

/// A German list in capitals may still have `ß`.
fn is_small(c: char) -> bool {
    c.is_lowercase() && c != 'ß'
}

impl Skip {
    /// Whether a word's capitals make it a name or an abbreviation that is to be left out.
    pub fn drops(self, word: &str) -> bool {
        let is_abbreviation = word.chars().skip(1).any(char::is_uppercase);
        let is_name = word.starts_with(char::is_uppercase) && word.contains(is_small);
        (self.abbreviations && is_abbreviation) || (self.names && is_name)
    }
}
