//! A Strands board's theme words, and how they share out its tiles.

use super::puzzle::Puzzle;
use crate::control::Cancellable;
use crate::engine::symbols::Symbol;
use crate::engine::{Cover, Path, Tile, Tracer, find_cover};
use crate::limits;
use crate::span::Span;
use crate::syntax::BoardId;

#[derive(Debug)]
pub struct Strands {
    /// With the spangram. The cover has them in this order.
    pub words: Vec<ThemeWord>,
    /// `None` while the board has wildcards, and for more words than the limit.
    pub cover: Option<Cover>,
    pub tiles: usize,
}

#[derive(Debug)]
pub struct ThemeWord {
    pub span: Span,
    pub key: Vec<Symbol>,
    pub length: usize,
    pub is_spangram: bool,
}

impl Strands {
    pub(super) fn new(puzzle: Puzzle, id: BoardId, words: Vec<ThemeWord>) -> Cancellable<Self> {
        let board = puzzle.read(id).board;
        let tiles = board.tiles.iter().filter(|&&tile| tile != Tile::HOLE).count();
        if board.tiles.contains(&Tile::WILDCARD) || words.len() > limits::THEME_WORDS {
            return Ok(Self { words, cover: None, tiles });
        }
        let tracer = Tracer::new(board, puzzle.game(id).rules.movement);
        let keys: Vec<&[Symbol]> = words.iter().map(|word| &word.key[..]).collect();
        let spangram = words.iter().position(|word| word.is_spangram);
        let cover = find_cover(&tracer, &keys, spangram, puzzle.control)?;
        Ok(Self { words, cover: Some(cover), tiles })
    }

    pub fn letters(&self) -> usize {
        self.words.iter().map(|word| word.length).sum()
    }

    /// The words that the cover has room for, each with its path.
    pub fn placed(&self) -> impl Iterator<Item = (&ThemeWord, &Path)> {
        let paths = self.cover.iter().flat_map(|cover| &cover.paths);
        self.words.iter().zip(paths).filter(|(_, path)| !path.is_empty())
    }

    pub fn path(&self, key: &[Symbol]) -> Option<&Path> {
        self.placed().find(|(word, _)| word.key == key).map(|(_, path)| path)
    }
}
