//! A board of up to 64 tiles as the kernels see it: cells of one symbol each.
//!
//! A tile of several symbols, such as `Qu`, is a chain. Its first symbol keeps the tile's cell, the
//! others take spare cells past the board, and only the last leads to the tile's neighbours or may
//! end a word.

use super::exits::{Cells, Exits, NO_SYMBOL};
use crate::engine::{Board, Face, Grid, Movement, Symbol};

pub const MOST_TILES: usize = u64::BITS as usize;
const MOST_CELLS: usize = 255;

pub struct Graph {
    pub tiles: usize,
    pub cells: usize,
    /// For each cell, the shift that takes its symbol's bit to the top of a mask. The last is no cell's.
    pub own_shifts: [u8; MOST_CELLS + 1],
    /// For each cell, the cells that can come next, in ascending order and then padded.
    pub next: [[u8; 8]; MOST_CELLS + 1],
    exits: Box<[Exits; MOST_CELLS + 1]>,
    shifts: [[u8; 8]; MOST_CELLS + 1],
    grid: Grid,
    /// The tiles that begin a chain, and so do not lead to their neighbours.
    chained: Vec<usize>,
}

impl Default for Graph {
    fn default() -> Self {
        Self {
            tiles: 0,
            cells: 0,
            own_shifts: [NO_SYMBOL; _],
            next: [[0; 8]; _],
            exits: Box::new([Exits::default(); _]),
            shifts: [[0; 8]; _],
            grid: Grid::default(),
            chained: Vec::new(),
        }
    }
}

impl Graph {
    /// False when the board has a wildcard, or too many symbols.
    pub fn load(&mut self, board: &Board, movement: Movement) -> bool {
        // Most boards differ from the last one only in their symbols.
        if !self.grid.fits(board, movement) {
            self.grid = Grid::new(board, movement);
            self.chained = (0..board.tiles.len()).collect();
        }
        while let Some(tile) = self.chained.pop() {
            self.connect(tile, tile);
        }
        (self.tiles, self.cells) = (board.tiles.len(), board.tiles.len());
        for (cell, face) in board.faces().enumerate() {
            match face {
                Face::Letters(&[symbol]) => self.own_shifts[cell] = 31 - symbol,
                Face::Letters(key) if self.cells + key.len() - 1 <= MOST_CELLS => {
                    self.chain(cell, key)
                }
                Face::Hole => self.own_shifts[cell] = NO_SYMBOL,
                _ => return false,
            }
        }
        true
    }

    /// For a kernel that reads `shifts`.
    pub fn gather_shifts(&mut self) {
        for cell in 0..self.cells {
            self.shifts[cell] = self.next[cell].map(|next| self.own_shifts[usize::from(next)]);
        }
    }

    /// Leads a cell to the neighbours of a tile.
    fn connect(&mut self, cell: usize, tile: usize) {
        let near = self.grid.neighbors(tile).fold(0, |set, next| set | 1 << next);
        self.link(cell, crate::engine::search::bits::bits(near));
        self.exits[cell].near = near;
        self.exits[cell].can_end = true;
    }

    fn link(&mut self, cell: usize, next: impl Iterator<Item = usize>) {
        let is_marked = cell < self.grid.cells() && !self.grid.movement().reuse;
        self.exits[cell] = Exits { own: if is_marked { 1 << cell } else { 0 }, ..Exits::default() };
        self.next[cell] = [MOST_CELLS as u8; 8];
        for (lane, next) in next.enumerate() {
            self.next[cell][lane] = next as u8;
            self.exits[cell].steps[lane] = (next as u32).wrapping_sub(cell as u32);
        }
    }

    fn chain(&mut self, tile: usize, key: &[Symbol]) {
        self.own_shifts[tile] = 31 - key[0];
        self.chained.push(tile);
        let mut last = tile;
        for &symbol in &key[1..] {
            self.link(last, std::iter::once(self.cells));
            last = self.cells;
            self.own_shifts[last] = 31 - symbol;
            self.cells += 1;
        }
        self.connect(last, tile);
    }
}

impl Cells for Graph {
    #[inline(always)]
    fn exits(&self, cell: u32) -> &Exits {
        &self.exits[usize::from(cell as u8)]
    }

    #[inline(always)]
    fn shifts(&self, cell: u32) -> [u8; 8] {
        self.shifts[usize::from(cell as u8)]
    }

    fn own_shift(&self, tile: usize) -> u8 {
        self.own_shifts[tile]
    }

    fn has_chains(&self) -> bool {
        self.cells > self.tiles
    }

    fn is_doubtful(&self, _: u32, _: u32, _: u64) -> bool {
        false
    }

    const SURE_DEPTH: usize = usize::MAX;
}
