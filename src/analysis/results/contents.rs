//! What a document says, before any of its boards has been searched.

use crate::analysis::{BoardSettings, Config, Dictionaries, ParsedText, Vocabulary};
use crate::base::Control;
use crate::engine::Dictionary;
use crate::syntax::{BoardId, BoardReader, BoardText};

#[derive(Clone, Copy)]
pub struct Contents<'a> {
    pub parsed: &'a ParsedText,
    pub config: &'a Config,
    pub vocabulary: &'a Vocabulary,
    pub control: &'a Control,
}

/// A longer dictionary, or one for more boards, is not copied whole into a board's own words.
pub const MOST_COPIED: usize = 500;

impl<'a> Contents<'a> {
    pub fn settings(self, board: BoardId) -> &'a BoardSettings {
        self.config.of_section(self.parsed.syntax.board(board).section)
    }

    pub fn reader(self, board: BoardId) -> BoardReader<'a> {
        BoardReader::new(&self.parsed.text, &self.config.folding, &self.settings(board).rules)
    }

    pub fn read(self, board: BoardId) -> BoardText {
        self.reader(board).read(self.parsed.syntax.board(board))
    }

    /// `None` when an error in the settings or the dictionary leaves the board without a score.
    pub fn words_for(self, board: BoardId) -> Option<&'a Dictionaries> {
        let is_broken = self.config.is_broken || self.parsed.syntax.section_of(board).is_broken;
        self.vocabulary
            .boards
            .of_board(board, self.settings(board).rules.kind)
            .filter(|_| !is_broken)
    }

    pub fn dictionary_for(self, board: BoardId) -> Option<&'a Dictionary> {
        Some(&self.words_for(board)?.required)
    }

    pub fn bonus_for(self, board: BoardId) -> Option<&'a Dictionary> {
        self.words_for(board)?.bonus.as_ref()
    }
}
