//! Rules out most words that are on none of a few boards, in far less time than sorting them takes.
//!
//! Each pair of symbols has a mask of the boards on which the second can follow the first. A word can
//! only be on a board that all of its pairs have.

use std::ops::Range;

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
    pub fn entries(&self, list: &WordList) -> Vec<usize> {
        // A fixed number of symbols is tested first, and with no branch, which would be mispredicted.
        let (mut kept, mut count) = (vec![0; list.len()], 0);
        for entry in 0..list.len() {
            kept[count] = entry;
            count += usize::from(self.passes_head(&list.keys, list.key_range(entry)));
        }
        kept.truncate(count);
        kept.retain(|&entry| list.key(entry).len() <= 8 || self.passes(list.key(entry)));
        kept
    }

    /// Tests the first eight symbols.
    #[inline(always)]
    fn passes_head(&self, keys: &[Symbol], key: Range<usize>) -> bool {
        const EVERY_OTHER: u64 = 0x001F_001F_001F_001F;
        let Some(&head) = keys[key.start..].first_chunk() else { return self.passes(&keys[key]) };
        let head = u64::from_le_bytes(head) & u64::MAX >> (8 * 8_usize.saturating_sub(key.len()));
        // Each 16 bits become the index of a pair.
        let indices = |symbols: u64| (symbols & EVERY_OTHER) << 5 | symbols >> 8 & EVERY_OTHER;
        let boards = |indices: u64| {
            (0..4)
                .fold(u64::MAX, |all, at| all & self.pairs[(indices >> (16 * at)) as usize % 1024])
        };
        boards(indices(head)) & boards(indices(head >> 8)) != 0
    }

    fn passes(&self, key: &[Symbol]) -> bool {
        key.windows(2).fold(u64::MAX, |boards, pair| boards & self.pairs[index(pair)]) != 0
    }

    /// For the next board. It lets this very word through, too.
    pub fn add_pairs(&mut self, symbols: &[Symbol]) {
        symbols.windows(2).for_each(|pair| self.pairs[index(pair)] |= 1 << (self.boards % 64));
    }
}

fn index(pair: &[Symbol]) -> usize {
    usize::from(pair[0] & 31) << 5 | usize::from(pair[1] & 31)
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::base::property::cases(300))]

        #[test]
        fn a_list_is_sieved_as_its_words_are_one_by_one(
            boards in vec(vec(15..18_u8, 0..14), 0..3),
            keys in vec(vec(15..18_u8, 1..12), 0..40),
        ) {
            let (mut sieve, mut list) = (Sieve::default(), WordList::default());
            for symbols in &boards {
                sieve.add_pairs(symbols);
                sieve.boards += 1;
            }
            keys.iter().for_each(|key| list.push_key(key, ""));
            let fits = |key: &[u8], board: &[u8]| key.windows(2).all(|pair| board.windows(2).any(|own| own == pair));
            let passes = |&at: &usize| keys[at].len() == 1 || boards.iter().any(|board| fits(&keys[at], board));
            prop_assert_eq!(sieve.entries(&list), Vec::from_iter((0..keys.len()).filter(passes)));
        }
    }
}
