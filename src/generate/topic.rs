//! The words of one board, and which words can be among them.

use std::collections::{HashMap, HashSet};

use super::{HiddenWord, Request};
use crate::analysis::{Analysis, spelling};
use crate::base::Phrase;
use crate::engine::{Symbol, WordList};
use crate::games::making::needs::word_refusal;
use crate::syntax::{phrases, why_no_word};

/// Tells which entries of a list can be hidden.
pub struct Judge<'a> {
    pub analysis: &'a Analysis,
    /// `None` if the settings have an error.
    pub request: Option<Request<'a>>,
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
    pub fn joined(&self, other: &Self) -> Self {
        let clues = other.clues.clone().into_iter().chain(self.clues.clone()).collect();
        Self {
            name: self.name.clone(),
            words: distinct([&self.words[..], &other.words].concat()),
            clues,
        }
    }

    /// As few parts as have at most so many words each, and all as long as can be.
    pub fn dealt(&self, most: usize) -> Vec<Self> {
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
    pub fn word<'a>(&self, spelling: &'a str) -> Result<HiddenWord<'a>, Phrase> {
        let word = hidden(spelling, self.analysis)?;
        let refusal = self.request.as_ref().and_then(|request| word_refusal(request, &word.key));
        refusal.map_or(Ok(word), Err)
    }
}

pub fn hidden<'a>(spelling: &'a str, analysis: &Analysis) -> Result<HiddenWord<'a>, Phrase> {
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
