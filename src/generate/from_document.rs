//! The requests that a document stands for.

use super::{Aims, HiddenWord, Request, USUAL_TIME};
use crate::analysis::{Analysis, FoundWord, ScoredBoard};
use crate::base::{Cancellable, Phrase, phrase, quoted};
use crate::engine::Board;
use crate::games::Roles;
use crate::render::Drawing;
use crate::render::picture::Pictured;

impl<'a> Request<'a> {
    /// One rolled board for a document, of its game's usual size. `None` if the document's settings
    /// or dictionary have an error.
    pub fn new(analysis: &'a Analysis, seed: u64) -> Option<Self> {
        let game = &analysis.config.file;
        let words = analysis
            .vocabulary
            .boards
            .of_kind(game.rules.kind)
            .filter(|_| !analysis.config.is_broken)?;
        Some(Self {
            dictionary: &words.required,
            unwanted: words.avoided(),
            built_in: analysis.vocabulary.built_in,
            rules: &game.rules,
            folding: &analysis.config.folding,
            language: analysis.vocabulary.language.as_deref(),
            print: analysis.config.print,
            template: Board::blank(game.preset.size().0, game.preset.size().1),
            start: None,
            dice: None,
            hidden: Vec::new(),
            roles: Roles::default(),
            message: game.message(&analysis.config.folding),
            difficulty: game.page.difficulty.unwrap_or_default(),
            aims: Aims::default(),
            maximize: None,
            count: 1,
            polish: USUAL_TIME,
            seed,
        })
    }

    /// A board in place of one that the document has, with its rules, its words and its tiles.
    pub fn for_board(board: ScoredBoard<'a>, seed: u64) -> Option<Self> {
        Some(Self {
            dictionary: &board.dictionaries.required,
            unwanted: board.dictionaries.avoided(),
            rules: board.written.rules(),
            template: board.written.read().board,
            message: board.written.message(),
            difficulty: board.written.settings().page.difficulty.unwrap_or_default(),
            ..Self::new(board.written.analysis, seed)?
        })
    }

    /// One of its boards, as the document would print it.
    pub fn picture(&self, board: &Board) -> Pictured {
        let drawing = Drawing::of(board, self.folding, self.rules);
        Pictured::new(drawing.into_printed(self.print, self.folding), self.rules.kind.game().look)
    }

    /// Drops the hidden words for which the game has no room, and returns them with a note.
    pub fn leave_out_spare_words(&mut self) -> Option<(Vec<HiddenWord<'a>>, Phrase)> {
        let is_kept = (self.rules.kind.game().choose_words?)(self)?;
        let mut is_kept = is_kept.into_iter();
        let spare: Vec<HiddenWord> =
            self.hidden.extract_if(.., |_| is_kept.next() == Some(false)).collect();
        let names: Vec<String> = spare.iter().take(12).map(|word| quoted(word.spelling)).collect();
        let note = phrase!(
            "there were more words than fit, so these are left out: {}",
            Phrase::some_of(names, spare.len())
        );
        Some((spare, note))
    }

    /// For a change to the board that keeps these words, and forgives what the board does.
    pub fn keeping(self, board: ScoredBoard<'a>, words: &[FoundWord<'a>]) -> Cancellable<Self> {
        let hidden =
            |word: &FoundWord<'a>| HiddenWord { spelling: word.spelling, key: word.key.to_vec() };
        Ok(Self { hidden: words.iter().map(hidden).collect(), unwanted: board.avoided()?, ..self })
    }
}
