//! The distinct keys of some entries, numbered in ascending order, and their trie. It never changes.

use std::borrow::Cow;
use std::sync::OnceLock;

use super::entries::Entries;
use super::trie::{Ending, Trie};
use super::trie_layout::{TrieBuilder, widths};
use super::word_order;
use crate::limits;

#[derive(Debug, PartialEq)]
pub struct Table {
    pub trie: Trie,
    /// For each key, its letters.
    pub lengths: Cow<'static, [u8]>,
    /// The entries by key, and those with one key in their own order.
    order: Cow<'static, [u32]>,
    /// Where each key's entries start in `order`, and then its length. Empty if no key has several.
    starts: Vec<u32>,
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
    pub fn new(entries: &Entries) -> Result<Self, DictionaryTooLarge> {
        let items = word_order::sort(entries);
        let depths_of = |index: usize| {
            let shared = index
                .checked_sub(1)
                .map_or(0, |before| items[index].shared_with(items[before], entries));
            (shared as u16, items[index].key_len(entries) as u16)
        };
        let depths: Vec<(u16, u16)> = (0..items.len()).map(depths_of).collect();
        let widths = widths(&depths);
        if widths.iter().map(|&width| width as usize).sum::<usize>() > limits::TRIE_NODES {
            return Err(DictionaryTooLarge);
        }
        let mut builder = TrieBuilder::new(&widths);
        let mut lengths = Vec::with_capacity(items.len());
        for (item, &(shared, len)) in
            items.iter().zip(&depths).filter(|(_, (shared, len))| shared < len)
        {
            let length = item.length(entries);
            let rest = item.symbols(entries, shared.into()..len.into());
            builder.push(shared.into(), rest, Ending::new(lengths.len() as u32, length));
            lengths.push(length as u8);
        }
        let trie = Trie { nodes: builder.nodes.into(), endings: builder.endings.into() };
        let mut table =
            Self::of_distinct(trie, lengths.into(), items.iter().map(|item| item.entry).collect());
        if table.lengths.len() < items.len() {
            let firsts = (0..).zip(&depths).filter(|(_, (shared, len))| shared < len);
            table.starts = firsts.map(|(index, _)| index).chain([items.len() as u32]).collect();
        }
        Ok(table)
    }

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

    /// For each entry, the number of its key.
    pub fn numbers(&self) -> &[u32] {
        let invert = || {
            let mut numbers = vec![0; self.order.len()];
            for number in 0..self.len() {
                self.entries(number).iter().for_each(|&entry| numbers[entry as usize] = number);
            }
            numbers
        };
        self.numbers_by_entry.get_or_init(invert)
    }
}
