//! Rules out most words that are on none of a few boards, in far less time than sorting them takes.
//!
//! Each pair of symbols has a mask of the boards on which the second can follow the first. A word can
//! only be on a board that all of its pairs have.

use super::symbols::Symbol;
use super::word_list::WordList;
use crate::engine::{Board, Face, Grid, Movement};

#[derive(Debug, PartialEq)]
pub struct Sieve {
    /// No symbol is 0, so that stands for what comes after a word's end.
    pairs: [u64; 32 * 32],
    /// Past 64, they share their bits.
    boards: u32,
}

impl Default for Sieve {
    fn default() -> Self {
        Self {
            pairs: std::array::from_fn(|pair| if pair % 32 == 0 { u64::MAX } else { 0 }),
            boards: 0,
        }
    }
}

impl Sieve {
    /// `None` if it has a wildcard, which lets too many words through to be worth sieving.
    pub fn add_board(&mut self, board: &Board, movement: Movement) -> Option<()> {
        let grid = Grid::new(board, movement);
        for (cell, face) in board.faces().enumerate() {
            let tile = match face {
                Face::Letters(tile) => tile,
                Face::Hole => continue,
                Face::Wildcard => return None,
            };
            self.add_pairs(tile);
            for next in grid.neighbors(cell) {
                if let Face::Letters(next) = board.face(next) {
                    self.add_pairs(&[tile[tile.len() - 1], next[0]]);
                }
            }
        }
        self.boards += 1;
        Some(())
    }

    /// The entries that may be on a board.
    pub fn entries<'a>(&'a self, list: &'a WordList) -> impl Iterator<Item = usize> + 'a {
        // A fixed number of symbols is tested first, since a loop of varying length is mispredicted.
        let head = |entry: usize| {
            let range = list.key_range(entry);
            let Some(&head) = list.keys[range.start..].first_chunk() else { return true };
            let head =
                u64::from_le_bytes(head) & u64::MAX >> (8 * 8_usize.saturating_sub(range.len()));
            self.passes(&head.to_le_bytes())
        };
        (0..list.len()).filter(move |&entry| head(entry) && self.passes(list.key(entry)))
    }

    #[inline(always)]
    fn passes(&self, key: &[Symbol]) -> bool {
        key.windows(2).fold(u64::MAX, |boards, pair| boards & self.pairs[index(pair)]) != 0
    }

    /// For the next board. It lets this very word through, too.
    pub fn add_pairs(&mut self, symbols: &[Symbol]) {
        symbols.windows(2).for_each(|pair| self.pairs[index(pair)] |= 1 << (self.boards % 64));
    }
}

#[inline(always)]
fn index(pair: &[Symbol]) -> usize {
    usize::from(pair[0] & 31) << 5 | usize::from(pair[1] & 31)
}
