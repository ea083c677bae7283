//! An included word list: a JSON array, or one entry to a line.

use std::sync::{Arc, OnceLock};

use super::Skip;
use super::lines::{self, is_separator, is_space, lines, trim, unquote};
use crate::engine::{BadWord, Folding, WordList};
use crate::span::Span;
use crate::wording::quoted;

#[derive(Debug, Default)]
pub struct ListFile {
    pub words: Arc<WordList>,
    /// How many entries are not one word.
    pub skipped: usize,
    /// The first of those, and the first that is past the limit on letters, each with its place.
    pub first_skipped: Option<String>,
    pub first_too_long: Option<String>,
    /// The words without names, without abbreviations, and without both.
    filtered: [OnceLock<Arc<WordList>>; 3],
}

impl ListFile {
    /// Fails only on JSON that is not an array of strings.
    pub fn parse(text: &str, folding: &Folding) -> Result<Self, serde_json::Error> {
        let start = text.trim_start_matches(is_space);
        if start.starts_with(['[', '{']) {
            let entries: Vec<String> = serde_json::from_str(text)?;
            let numbered = entries.iter().map(|entry| trim(entry)).zip(1..);
            return Ok(Self::from_entries(numbered, "entry", text.len(), folding));
        }
        let mut entries = (lines(text, Span::whole(text)).zip(1..))
            .filter(|(line, _)| !line.is_blank(text))
            .map(|(line, number)| (entry_of(line.content.of(text)), number))
            .peekable();
        entries.next_if(|(first, _)| lines::number(first).is_some());
        Ok(Self::from_entries(entries, "line", text.len(), folding))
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
        format!("it begins as JSON, but is not an array of strings at line {line}, column {column}")
    }

    pub fn from_words<'a>(
        words: impl Iterator<Item = &'a str>,
        bytes: usize,
        folding: &Folding,
    ) -> Self {
        Self::from_entries(words.zip(1..), "entry", bytes, folding)
    }

    fn from_entries<'a>(
        entries: impl Iterator<Item = (&'a str, usize)>,
        unit: &str,
        bytes: usize,
        folding: &Folding,
    ) -> Self {
        let mut list = Self::default();
        let mut words = WordList::with_capacity(bytes / 6, bytes);
        for (entry, number) in entries {
            let Err(reason) = words.push(entry, folding) else { continue };
            let described = || format!("{} ({unit} {number})", quoted(entry));
            list.skipped += 1;
            list.first_skipped.get_or_insert_with(described);
            if reason == BadWord::TooLong {
                list.first_too_long.get_or_insert_with(described);
            }
        }
        Self { words: Arc::new(words), ..list }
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

/// A line without its Hunspell flags, its count and its quotes.
#[inline]
fn entry_of(line: &str) -> &str {
    if line.bytes().all(|byte| byte.is_ascii_alphabetic()) {
        return line;
    }
    let line = line.trim_matches(is_separator);
    let line = line.split_once('/').map_or(line, |(word, _)| word);
    let is_count = |fields: &str| {
        let mut fields = fields
            .split(is_separator)
            .map(|field| field.trim_matches('"'))
            .filter(|field| !field.is_empty());
        fields.all(|field| {
            field.starts_with(|c: char| c.is_ascii_digit()) && field.parse::<f64>().is_ok()
        })
    };
    match line.split_once(is_separator) {
        Some((word, count)) if is_count(count) => unquote(word),
        _ => unquote(line),
    }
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
}
