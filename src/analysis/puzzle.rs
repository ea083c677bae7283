//! What a document says, before any of its boards has been searched.

use std::sync::LazyLock;

use super::{Config, Game, ParsedText, Vocabulary};
use crate::control::Control;
use crate::engine::{Dictionary, Kind};
use crate::syntax::{BoardId, BoardReader, BoardText};

static NO_WORDS: LazyLock<Dictionary> =
    LazyLock::new(|| Dictionary::new(Vec::new(), &[], None).expect("it is past no limit"));

#[derive(Clone, Copy)]
pub struct Puzzle<'a> {
    pub parsed: &'a ParsedText,
    pub config: &'a Config,
    pub vocabulary: &'a Vocabulary,
    pub control: &'a Control,
}

impl<'a> Puzzle<'a> {
    pub fn game(self, board: BoardId) -> &'a Game {
        self.config.of_section(self.parsed.syntax.board(board).section)
    }

    pub fn reader(self, board: BoardId) -> BoardReader<'a> {
        BoardReader::new(&self.parsed.text, &self.config.folding, &self.game(board).rules)
    }

    pub fn read(self, board: BoardId) -> BoardText {
        self.reader(board).read(self.parsed.syntax.board(board))
    }

    /// `None` when an error in the settings or the dictionary leaves the board without a score.
    pub fn dictionary_for(self, board: BoardId) -> Option<&'a Dictionary> {
        let is_broken = self.config.is_broken || self.parsed.syntax.section_of(board).is_broken;
        let dictionary = self.vocabulary.dictionary().filter(|_| !is_broken)?;
        Some(if self.uses_vocabulary(board) { dictionary } else { &NO_WORDS })
    }

    pub fn bonus_for(self, board: BoardId) -> Option<&'a Dictionary> {
        self.vocabulary.bonus().filter(|_| self.uses_vocabulary(board))
    }

    /// In a word search, the built-in list counts only where it is asked for.
    fn uses_vocabulary(self, board: BoardId) -> bool {
        !(self.vocabulary.is_implied && self.game(board).rules.kind == Kind::WordSearch)
    }
}
