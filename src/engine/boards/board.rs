//! A rectangle of tiles.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};

use super::mark::Mark;
use crate::engine::{Folding, Symbol, symbols};

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Board {
    pub width: usize,
    /// Row by row.
    pub tiles: Vec<Tile>,
    /// The symbols of every tile that is more than one letter from A to Z, each after its count.
    long_tiles: Vec<Symbol>,
    /// By cell, as far as the last that has one. They stay when the tiles change.
    marks: Vec<Mark>,
}

/// What is on a cell. Only the board that made a tile, or a clone of it, can read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Tile(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Face<'a> {
    Hole,
    /// Any one letter.
    Wildcard,
    Letters(&'a [Symbol]),
}

impl Tile {
    pub const HOLE: Self = Self(0);
    pub const QU: Self = Self(27);
    pub const WILDCARD: Self = Self(28);
    const FIRST_LONG: u32 = 29;

    /// Different for each of a board's tiles.
    pub fn number(self) -> u64 {
        self.0.into()
    }

    /// The tile of an ASCII letter in either case.
    pub fn ascii(letter: u8) -> Self {
        Self(symbols::ascii(letter).into())
    }

    /// The tile's symbol, if it is one letter from A to Z.
    #[inline]
    pub fn plain_symbol(self) -> Option<Symbol> {
        (1..=u32::from(symbols::Z)).contains(&self.0).then_some(self.0 as Symbol)
    }
}

impl Board {
    /// A board of wildcards.
    pub fn blank(rows: usize, columns: usize) -> Self {
        Self { width: columns, tiles: vec![Tile::WILDCARD; rows * columns], ..Self::default() }
    }

    pub fn height(&self) -> usize {
        self.tiles.len().checked_div(self.width).unwrap_or(0)
    }

    /// Empties the board and keeps its memory.
    pub fn clear(&mut self) {
        self.width = 0;
        self.tiles.clear();
        self.long_tiles.clear();
        self.marks.clear();
    }

    pub fn mark(&self, cell: usize) -> Mark {
        self.marks.get(cell).copied().unwrap_or_default()
    }

    pub fn set_mark(&mut self, cell: usize, mark: Mark) {
        self.marks.resize(self.marks.len().max(cell + 1), Mark::None);
        self.marks[cell] = mark;
    }

    /// Makes a tile for this board from 1 to 255 symbols.
    pub fn tile_of(&mut self, key: &[Symbol]) -> Tile {
        match key {
            &[symbol] => Tile(symbol.into()),
            [symbols::Q, symbols::U] => Tile::QU,
            _ => {
                let tile = Tile(Tile::FIRST_LONG + self.long_tiles.len() as u32);
                self.long_tiles.push(key.len() as u8);
                self.long_tiles.extend_from_slice(key);
                tile
            }
        }
    }

    #[inline]
    pub fn face(&self, cell: usize) -> Face<'_> {
        self.face_of(self.tiles[cell])
    }

    #[inline]
    pub fn face_of(&self, tile: Tile) -> Face<'_> {
        if let Some(symbol) = tile.plain_symbol() {
            return Face::Letters(std::slice::from_ref(&symbols::A_TO_Z[usize::from(symbol) - 1]));
        }
        match tile {
            Tile::HOLE => Face::Hole,
            Tile::WILDCARD => Face::Wildcard,
            Tile::QU => Face::Letters(&[symbols::Q, symbols::U]),
            Tile(long) => {
                let stored = &self.long_tiles[(long - Tile::FIRST_LONG) as usize..];
                Face::Letters(&stored[1..=stored[0].into()])
            }
        }
    }

    pub fn faces(&self) -> impl Iterator<Item = Face<'_>> {
        self.tiles.iter().map(|&tile| self.face_of(tile))
    }

    /// The same board with a hole in place of each wildcard.
    pub fn without_wildcards(&self) -> Self {
        let mut board = self.clone();
        board
            .tiles
            .iter_mut()
            .filter(|tile| **tile == Tile::WILDCARD)
            .for_each(|tile| *tile = Tile::HOLE);
        board
    }

    /// The same board in another folding. `None` if it has only the letters A to Z.
    pub fn refolded(&self, folding: &Folding) -> Option<Self> {
        let mut board = (!self.long_tiles.is_empty()).then(|| self.clone())?;
        let mut known = HashMap::new();
        for cell in (0..self.tiles.len()).filter(|&cell| self.tiles[cell].0 >= Tile::FIRST_LONG) {
            let Face::Letters(key) = self.face(cell) else { continue };
            board.tiles[cell] = *known.entry(key).or_insert_with(|| {
                let key = symbols::refold(key, folding);
                let fits = (1..=u8::MAX.into()).contains(&key.len());
                if fits { board.tile_of(&key) } else { Tile::HOLE }
            });
        }
        Some(board)
    }

    /// The same holes and marks, with a wildcard in place of each tile.
    pub fn emptied(&self) -> Self {
        let empty = |&tile: &Tile| if tile == Tile::HOLE { tile } else { Tile::WILDCARD };
        Self { tiles: self.tiles.iter().map(empty).collect(), ..self.clone() }
    }

    /// Without the holes.
    pub fn tile_count(&self) -> usize {
        self.tiles.iter().filter(|&&tile| tile != Tile::HOLE).count()
    }

    /// How many letters the tiles spell together, with one for each wildcard.
    pub fn letter_count(&self) -> usize {
        let count = |face| match face {
            Face::Hole => 0,
            Face::Wildcard => 1,
            Face::Letters(key) => symbols::letters(key).count(),
        };
        self.faces().map(count).sum()
    }

    /// The row and column of a cell, from 0.
    pub fn place(&self, cell: usize) -> (usize, usize) {
        (cell / self.width, cell % self.width)
    }
}

impl Face<'_> {
    /// The tile as it is read: its letters in upper case, `.` or `?`.
    pub fn text(self) -> String {
        match self {
            Self::Hole => ".".to_owned(),
            Self::Wildcard => "?".to_owned(),
            Self::Letters(key) => symbols::decode(key),
        }
    }

    /// The mask of the symbols with which the tile can begin.
    #[inline]
    pub fn first_symbols(self) -> u32 {
        match self {
            Self::Hole => 0,
            Self::Wildcard => !1,
            Self::Letters(key) => 1 << key[0],
        }
    }

    /// How many symbols the tile takes from the start of a non-empty `key`, if it fits there.
    #[inline]
    pub fn take(self, key: &[Symbol]) -> Option<usize> {
        match self {
            Self::Hole => None,
            Self::Wildcard => {
                let width = symbols::letter_width(key);
                (!symbols::is_mark(&key[..symbols::character_width(key[0])])).then_some(width)
            }
            Self::Letters(&[only]) => (key[0] == only).then_some(1),
            Self::Letters(letters) => key.starts_with(letters).then_some(letters.len()),
        }
    }
}
