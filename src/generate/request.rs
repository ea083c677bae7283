//! What boards are wanted.

use super::{Aims, DiceSet, Goal};
use crate::analysis::{Analysis, BuiltInWords};
use crate::engine::symbols::Symbol;
use crate::engine::{Board, Dictionary, Exclusions, Rules};

/// Every step of a search solves the whole board.
pub const MOST_TILES: usize = 10_000;

#[derive(Clone)]
pub struct Request<'a> {
    pub dictionary: &'a Dictionary,
    /// Words that must not be traceable.
    pub excluded: Option<Exclusions<'a>>,
    /// Tells whether the dictionary suits dice that were made for English.
    pub built_in: &'a dyn BuiltInWords,
    pub rules: &'a Rules,
    /// Its wildcards are the cells to fill. Its other tiles and its holes stay.
    pub template: Board,
    /// A board that fits the template, to begin from and to beat.
    pub start: Option<Board>,
    /// `None` lets the generator choose between the usual dice and the dictionary's letters.
    pub dice: Option<&'static DiceSet>,
    /// Words that must be traceable.
    pub hidden: Vec<HiddenWord<'a>>,
    /// The key of the hidden word that has to touch two opposite sides.
    pub spangram: Option<Vec<Symbol>>,
    pub aims: Aims,
    pub maximize: Option<Goal>,
    pub count: u32,
    pub seed: u64,
}

#[derive(Clone, Debug)]
pub struct HiddenWord<'a> {
    pub spelling: &'a str,
    pub key: Vec<Symbol>,
}

impl<'a> Request<'a> {
    /// One rolled board for a document, of its game's usual size. `None` if the document's settings
    /// or dictionary have an error.
    pub fn new(analysis: &'a Analysis, seed: u64) -> Option<Self> {
        let game = &analysis.config.file;
        Some(Self {
            dictionary: analysis.vocabulary.dictionary().filter(|_| !analysis.config.is_broken)?,
            excluded: analysis.vocabulary.excluded(),
            built_in: analysis.vocabulary.built_in,
            rules: &game.rules,
            template: Board::blank(game.preset.size().0, game.preset.size().1),
            start: None,
            dice: None,
            hidden: Vec::new(),
            spangram: None,
            aims: Aims::default(),
            maximize: None,
            count: 1,
            seed,
        })
    }
}
