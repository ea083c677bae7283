//! How full each part of a word search is, so that its words are spread over all of it.

use crate::engine::Board;

/// To a side.
const ZONES: usize = 4;

pub struct Crowding {
    zone_of_cell: Vec<usize>,
    /// For each zone, the letters that are laid in it and its cells.
    zones: [(i64, i64); ZONES * ZONES],
}

impl Crowding {
    pub fn new(board: &Board) -> Self {
        let zone_of = |cell| {
            let (row, column) = board.place(cell);
            row * ZONES / board.height() * ZONES + column * ZONES / board.width
        };
        let zone_of_cell = Vec::from_iter((0..board.tiles.len()).map(zone_of));
        let mut zones = [(0, 0); ZONES * ZONES];
        zone_of_cell.iter().for_each(|&zone| zones[zone].1 += 1);
        Self { zone_of_cell, zones }
    }

    pub fn add(&mut self, cell: usize, letters: i64) {
        self.zones[self.zone_of_cell[cell]].0 += letters;
    }

    /// The share of `whole` that is in use round the cell.
    pub fn share(&self, cell: usize, whole: i64) -> i64 {
        let (letters, cells) = self.zones[self.zone_of_cell[cell]];
        whole * letters / cells
    }
}
