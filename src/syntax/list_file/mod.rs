//! An included word list.

mod entries;

use std::sync::{Arc, OnceLock};

use self::entries::Entry;
use super::Skip;
use crate::base::quoted;
use crate::engine::{BadWord, Folding, Symbol, WordList};

#[derive(Debug, Default)]
pub struct ListFile {
    pub words: Arc<WordList>,
    /// How many entries are not one word.
    pub skipped: usize,
    /// The first of those, and the first that is past the limit on letters, each with its place.
    pub first_skipped: Option<String>,
    pub first_too_long: Option<String>,
    /// The entries that have a meaning, each with it.
    meanings: Vec<(usize, Box<str>)>,
    /// The words without names, without abbreviations, and without both.
    filtered: [OnceLock<Arc<WordList>>; 3],
}

impl ListFile {
    /// Fails only on JSON that holds no words.
    pub fn parse(text: &str, folding: &Folding) -> Result<Self, serde_json::Error> {
        let (mut list, mut words) =
            (Self::default(), WordList::with_capacity(text.len() / 6, text.len()));
        entries::read(text, folding, &mut |entry| list.add(&mut words, entry, folding))?;
        Ok(Self { words: Arc::new(words), ..list })
    }

    pub fn of(words: WordList) -> Self {
        Self { words: Arc::new(words), ..Self::default() }
    }

    pub fn meaning(&self, key: &[Symbol]) -> Option<&str> {
        self.meanings
            .iter()
            .find(|(entry, _)| self.words.key(*entry) == key)
            .map(|(_, meaning)| &**meaning)
    }

    /// The words that `skip` leaves. Asking again gives the very same list.
    pub fn words_without(&self, skip: Skip) -> Arc<WordList> {
        let choice = usize::from(skip.names) + 2 * usize::from(skip.abbreviations);
        let Some(slot) = choice.checked_sub(1) else { return Arc::clone(&self.words) };
        let words = &self.words;
        let filter = || {
            // In a list of capitals, such as a tournament's, case says nothing about a word.
            let lower = (0..words.len()).filter(|&at| words.spelling(at).contains(is_small));
            if lower.count() <= words.len() / 100 {
                return Arc::clone(words);
            }
            let mut kept = WordList::default();
            for entry in (0..words.len()).filter(|&at| !is_skipped(words.spelling(at), skip)) {
                kept.extend_from(words, entry..entry + 1);
            }
            Arc::new(kept)
        };
        Arc::clone(self.filtered[slot].get_or_init(filter))
    }

    pub fn describe(error: &serde_json::Error) -> String {
        let (line, column) = (error.line(), error.column());
        format!(
            "it begins as JSON, but is neither an array of strings nor an object with words as its keys, at line {line}, column {column}"
        )
    }

    pub fn from_words<'a>(
        words: impl Iterator<Item = &'a str>,
        bytes: usize,
        folding: &Folding,
    ) -> Self {
        let (mut list, mut all) = (Self::default(), WordList::with_capacity(bytes / 6, bytes));
        words
            .for_each(|word| list.add(&mut all, Entry { word, meaning: "", place: None }, folding));
        Self { words: Arc::new(all), ..list }
    }

    #[inline]
    fn add(&mut self, words: &mut WordList, entry: Entry, folding: &Folding) {
        let Err(reason) = words.push(entry.word, folding) else {
            if !entry.meaning.is_empty() {
                self.meanings.push((words.len() - 1, entry.meaning.into()));
            }
            return;
        };
        let described = || {
            let place = entry.place.map(|(unit, number)| format!(" ({unit} {number})"));
            quoted(entry.word) + &place.unwrap_or_default()
        };
        self.skipped += 1;
        self.first_skipped.get_or_insert_with(described);
        if reason == BadWord::TooLong {
            self.first_too_long.get_or_insert_with(described);
        }
    }
}

/// A German list in capitals may still have `ß`.
fn is_small(c: char) -> bool {
    c.is_lowercase() && c != 'ß'
}

fn is_skipped(word: &str, skip: Skip) -> bool {
    let is_abbreviation = word.chars().skip(1).any(char::is_uppercase);
    let is_name = word.starts_with(char::is_uppercase) && word.contains(is_small);
    (skip.abbreviations && is_abbreviation) || (skip.names && is_name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_flags_and_quotes_are_dropped() {
        let text = "7\r\na 12\r\nb\t0.5\r\n\"c\",\"1,200\"\r\nd;1.2E+05\r\ne/MS po:noun\r\n# note\r\nice cream\r\nto infinity\r\n";
        let list = ListFile::parse(text, &Folding::default()).unwrap();
        let words: String = (0..list.words.len()).map(|entry| list.words.spelling(entry)).collect();
        assert_eq!((&words[..], list.skipped), ("abcde", 2));
    }

    /// The words, each with its meaning, and then the number of skipped entries.
    fn read(text: &str) -> String {
        let list = ListFile::parse(text, &Folding::default()).unwrap();
        let word = |entry| {
            let meaning = list.meaning(list.words.key(entry)).map(|meaning| format!("({meaning})"));
            format!("{}{} ", list.words.spelling(entry), meaning.unwrap_or_default())
        };
        (0..list.words.len()).map(word).collect::<String>() + &list.skipped.to_string()
    }

    #[test]
    fn lists_as_people_have_them() {
        for (text, expected) in [
            ("900 STONE\n  12\tnote\n3 ice cream\n2 by 4", "STONE note 2"),
            (
                "stone\ta rock, or a gem\nice cream\ta dessert\n5\tnote\tand/or",
                "stone(a rock, or a gem) note(and/or) 1",
            ),
            (
                "CSW word list\n\nSTONE a bit of rock [n -S]\nNOTE noté\nICE CREAM",
                "STONE(a bit of rock [n -S]) NOTE(noté) 1",
            ),
            ("stone\nnote noté\nTV set\ntone", "stone note tone 1"),
            (
                "count,word,kind\n9,stone,noun\n\"1,200\",note,verb\n,,\n3,ice cream,noun",
                "stone note 1",
            ),
            (
                "Our words\n\"Meaning\";\"Word\"\r\n\"rock;\nor gem\";stone",
                "stone(rock;\nor gem) 0",
            ),
            ("\tword\n0\tstone\n1\tnote", "stone note 0"),
            ("word,12\nstone,3,noun", "word stone 0"),
            ("stone,word,tone\nnote; ice cream, 'one',", "stone word tone note one 1"),
            (r#"{"stone": 1, "ice cream": [2]}"#, "stone 1"),
            (r#"{"stone": "a rock"}"#, "stone(a rock) 0"),
            (r#"{"title": "Ours", "words": ["stone"]}"#, "stone 0"),
            ("2\napace\tpo:adv\nnote st:note", "apace note 0"),
        ] {
            assert_eq!(read(text), expected, "{text}");
        }
    }
}
