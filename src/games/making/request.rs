//! What boards are wanted.

use std::time::Duration;

use super::aims::{Aims, Goal};
use super::dice::DiceSet;
use crate::base::{Phrase, phrase};
use crate::engine::{Board, BuiltInWords, Dictionary, Folding, Rules, Symbol, Unwanted, symbols};
use crate::games::{Message, Roles};
use crate::syntax::{Difficulty, Print};

/// Every step of a search solves the whole board.
pub const MOST_TILES: usize = 10_000;
pub const USUAL_TIME: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Request<'a> {
    pub dictionary: &'a Dictionary,
    /// Words that no new tile may spell.
    pub unwanted: Unwanted<'a>,
    /// Tells whether the dictionary suits dice that were made for English.
    pub built_in: &'a dyn BuiltInWords,
    pub rules: &'a Rules,
    pub folding: &'a Folding,
    pub language: Option<&'a str>,
    pub print: Print,
    /// Its wildcards are the cells to fill. Its other tiles and its holes stay.
    pub template: Board,
    /// A board that fits the template, to begin from and to beat.
    pub start: Option<Board>,
    /// `None` lets the generator choose between the usual dice and the dictionary's letters.
    pub dice: Option<&'a DiceSet>,
    /// Words that must be traceable.
    pub hidden: Vec<HiddenWord<'a>>,
    pub roles: Roles,
    pub message: Option<Message>,
    pub difficulty: Difficulty,
    pub aims: Aims,
    pub maximize: Option<Goal>,
    pub count: u32,
    /// The time that the whole series may spend on getting more words round the hidden ones. It is
    /// turned into an amount of work, since asking the clock would give other boards on each run.
    pub polish: Duration,
    pub seed: u64,
}

#[derive(Clone, Debug)]
pub struct HiddenWord<'a> {
    pub spelling: &'a str,
    pub key: Vec<Symbol>,
}

impl<'a> Request<'a> {
    pub fn keys(&self) -> impl Iterator<Item = &[Symbol]> {
        self.hidden.iter().map(|word| &word.key[..])
    }

    pub fn letters_to_lay(&self) -> usize {
        let keys = self.keys().chain(self.message.iter().map(|message| &message.key[..]));
        keys.map(|key| symbols::letters(key).count()).sum()
    }

    pub fn can_have_tile(&self, letters: &[Symbol]) -> bool {
        letters.len() <= u8::MAX.into() && self.rules.scoring.can_score(letters)
    }

    /// What to change when time runs out.
    pub fn remedy(&self) -> Phrase {
        let game = self.rules.kind.game();
        if self.hidden.is_empty() { phrase!("ask for less") } else { (game.remedy)() }
    }

    /// A board with no word to find cannot be played, unless the aims ask for just that.
    pub fn needs_some_word(&self) -> bool {
        self.hidden.is_empty() && self.aims.word_count.most > 0 && self.aims.longest.most > 0
    }
}
