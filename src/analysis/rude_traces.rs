//! The built-in rude words in a document's letters, whether or not the document skips them.

use super::{Analysis, OpenBoard};
use crate::control::Cancellable;
use crate::engine::symbols::Symbol;
use crate::engine::{self, Dictionary, Exclusions, Tracer, WordList};

pub struct RudeWords(Dictionary);

impl RudeWords {
    pub fn new(analysis: &Analysis) -> Self {
        let mut words = WordList::default();
        for word in analysis.vocabulary.built_in.rude_words() {
            words.push(word, &analysis.config.folding).ok();
        }
        Self(Dictionary::of_list(words).expect("the list is short"))
    }

    pub fn has(&self, key: &[Symbol]) -> bool {
        self.0.find(key).is_some()
    }

    pub fn as_exclusions(&self) -> Exclusions<'_> {
        Exclusions { dictionary: &self.0, first_rude_entry: 0 }
    }

    /// Whether the board spells one anywhere but inside a word of `wanted`.
    pub fn are_on(&self, board: &OpenBoard, wanted: &[&[Symbol]]) -> Cancellable<bool> {
        let tracer = &Tracer::for_unwanted_words(board.board(), board.written.rules());
        let traced = engine::find_paths(&self.0, tracer, 1, &board.written.analysis.control)?;
        Ok(!self.as_exclusions().unforgiven(&traced, tracer, wanted).is_empty())
    }
}
