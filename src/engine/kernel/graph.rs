//! A small board as the kernels see it: up to 32 cells of one symbol each.
//!
//! A tile of several symbols, such as `Qu`, is a chain. Its first symbol keeps the tile's cell, the
//! others take spare cells past the board, and only the last leads to the tile's neighbours or may
//! end a word.

use crate::engine::board::{Board, Face};
use crate::engine::grid::Grid;
use crate::engine::rules::Rules;
use crate::engine::symbols::Symbol;

pub const CELLS: usize = 32;
/// A place keeps its cell in this many low bits, and the used tiles in the rest.
pub const CELL_BITS: u32 = 5;
pub const CELL_MASK: u32 = (1 << CELL_BITS) - 1;

#[derive(Default)]
pub struct Graph {
    pub tiles: usize,
    pub cells: usize,
    pub min_length: usize,
    /// 0 for a hole.
    pub symbols: [Symbol; CELLS],
    /// For each cell, the cells that can come next: eight at most.
    pub next: [u32; CELLS],
    /// For each cell, 1 if a word can end there.
    pub can_end: [u32; CELLS],
    /// For each cell, the bits that entering it sets in a place.
    pub entering: [u32; CELLS],
    grid: Grid,
    neighbors: [u32; CELLS],
}

impl Graph {
    /// False when the board is too large or has a wildcard, or when its paths may not turn.
    pub fn load(&mut self, board: &Board, rules: &Rules) -> bool {
        (self.tiles, self.min_length) = (board.tiles.len(), rules.scoring.min_length);
        if self.tiles > (u32::BITS - CELL_BITS) as usize || rules.movement.lines.is_some() {
            return false;
        }
        if !self.grid.fits(board, rules.movement) {
            self.grid = Grid::new(board, rules.movement);
            for cell in 0..self.tiles {
                self.neighbors[cell] =
                    self.grid.neighbors(cell).fold(0, |set, next| set | 1 << next);
            }
        }
        (self.cells, self.next, self.can_end) = (self.tiles, self.neighbors, [1; CELLS]);
        let mut holes = 0;
        for (cell, face) in board.faces().enumerate() {
            self.entering[cell] =
                u32::from(!rules.movement.reuse) << CELL_BITS << cell | cell as u32;
            match face {
                Face::Letters(&[symbol]) => self.symbols[cell] = symbol,
                Face::Letters(key) if self.cells + key.len() - 1 <= CELLS => self.chain(cell, key),
                Face::Hole => (self.symbols[cell], holes) = (0, holes | 1 << cell),
                _ => return false,
            }
        }
        self.next.iter_mut().for_each(|next| *next &= !holes);
        true
    }

    fn chain(&mut self, tile: usize, key: &[Symbol]) {
        self.symbols[tile] = key[0];
        let mut last = tile;
        for &symbol in &key[1..] {
            let spare = self.cells;
            self.cells += 1;
            (self.next[last], self.can_end[last]) = (1 << spare, 0);
            (self.symbols[spare], self.entering[spare]) = (symbol, spare as u32);
            last = spare;
        }
        self.next[last] = self.neighbors[tile];
    }
}
