//! A quick look for the unwanted words of two or three letters that a new tile would complete.
//!
//! Crowded words spell those between them all the time, and by then none has anywhere else to go.
//! This only steers the layout, which is searched in full afterwards.

use crate::engine::{Board, Direction, Tile, Unwanted};

/// For each two symbols, a bit for each third one that makes an unwanted word. Zero stands for no letter.
pub struct ShortWords([[u32; 32]; 32]);

const AXES: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (1, -1)];

impl ShortWords {
    pub fn new(unwanted: &Unwanted) -> Self {
        let mut thirds = [[0; 32]; 32];
        for (_, list) in &unwanted.lists {
            for word in list.words() {
                let both_ways = match *list.key(word) {
                    [a, b] => [(a, b, 0), (b, a, 0)],
                    [a, b, c] => [(a, b, c), (c, b, a)],
                    _ => continue,
                };
                for (a, b, c) in both_ways {
                    thirds[usize::from(a)][usize::from(b)] |= 1 << c;
                }
            }
        }
        Self(thirds)
    }

    /// Whether the tile would complete one across the direction of its own word.
    pub fn is_completed_by(&self, tile: Tile, board: &Board, cell: usize, own: Direction) -> bool {
        let ((row, column), (down, right)) = (board.place(cell), own.offset());
        let height = board.height();
        let symbol = |tile: Tile| tile.plain_symbol().map_or(0, usize::from);
        let mut axes =
            AXES.into_iter().filter(|&axis| axis != (down, right) && axis != (-down, -right));
        axes.any(|(down, right)| {
            let [a, b, d, e] = [-2, -1, 1, 2].map(|steps| {
                let row = row.wrapping_add_signed(steps * down);
                let column = column.wrapping_add_signed(steps * right);
                let is_on_board = row < height && column < board.width;
                if is_on_board { symbol(board.tiles[row * board.width + column]) } else { 0 }
            });
            let c = symbol(tile);
            let runs = [(a, b, c), (b, c, d), (c, d, e), (b, c, 0), (c, d, 0)];
            runs.into_iter().any(|(first, second, third)| self.0[first][second] >> third & 1 == 1)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::search::testing::{board, dictionary};
    use crate::engine::{Folding, Offence};

    #[test]
    fn a_tile_completes_a_word_in_any_line_but_its_own() {
        let (list, bare) = (dictionary(&["ox", "cat", "tact"]), &Folding::default());
        let lists = vec![(Offence::Rude, &list)];
        let words = ShortWords::new(&Unwanted { lists, wanted: Vec::new(), bare });
        let board = board(&[vec!["t", "a", "?"], vec!["?", "x", "?"], vec!["?", "?", "c"]]);
        let completes = |letter, cell, own| {
            words.is_completed_by(Tile::ascii(letter), &board, cell, Direction::named(own).unwrap())
        };
        assert!(completes(b'C', 2, "S"), "backwards");
        assert!(!completes(b'C', 2, "W"), "along its own word");
        assert!(completes(b'O', 6, "E"), "on a diagonal");
        assert!(completes(b'A', 4, "E"), "in the middle");
        assert!(!completes(b'C', 3, "E"), "not in a line");
    }
}
