//! The distinct keys of some entries, numbered in ascending order, and their trie. It never changes.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::trie::Trie;
use crate::base::limits;

#[derive(Debug, PartialEq)]
pub struct Table {
    pub trie: Trie,
    /// For each key, its letters.
    pub lengths: Cow<'static, [u8]>,
    /// The entries by key, and those with one key in their own order.
    order: Cow<'static, [u32]>,
    /// Where each key's entries start in `order`, and then its length. Empty if no key has several.
    pub starts: Vec<u32>,
    numbers_by_entry: OnceLock<Vec<u32>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DictionaryTooLarge;

impl std::fmt::Display for DictionaryTooLarge {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let (words, nodes) = (limits::DICTIONARY_WORDS, limits::TRIE_NODES);
        let size = limits::DICTIONARY_BYTES >> 20;
        write!(
            f,
            "the dictionary is past a limit: {words} words, {size} MiB, or {nodes} distinct word beginnings"
        )
    }
}

impl Table {
    pub fn of_distinct(
        trie: Trie,
        lengths: Cow<'static, [u8]>,
        order: Cow<'static, [u32]>,
    ) -> Self {
        Self { trie, lengths, order, starts: Vec::new(), numbers_by_entry: OnceLock::new() }
    }

    pub fn len(&self) -> u32 {
        self.lengths.len() as u32
    }

    /// At least one, in order.
    #[inline]
    pub fn entries(&self, number: u32) -> &[u32] {
        let at = number as usize;
        match self.starts.get(at..at + 2) {
            Some(ends) => &self.order[ends[0] as usize..ends[1] as usize],
            None => &self.order[at..=at],
        }
    }

    /// The keys with several entries.
    pub fn repeated(&self) -> impl Iterator<Item = u32> {
        (0..)
            .zip(self.starts.windows(2))
            .filter(|(_, ends)| ends[1] - ends[0] > 1)
            .map(|(number, _)| number)
    }

    /// The number of an entry's key.
    #[inline]
    pub fn number_of(&self, entry: usize) -> u32 {
        let invert = || {
            let mut numbers = vec![0; self.order.len()];
            for number in 0..self.len() {
                self.entries(number).iter().for_each(|&entry| numbers[entry as usize] = number);
            }
            numbers
        };
        self.numbers_by_entry.get_or_init(invert)[entry]
    }
}
