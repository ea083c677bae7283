//! One of a dictionary's two tables, and how the lists that it was made from stand in that dictionary.

use std::collections::HashMap;
use std::sync::Arc;

use super::entries::Entries;
use super::symbols::Symbol;
use super::table::Table;
use super::trie::Trie;

#[derive(Debug)]
pub struct Layer {
    pub table: Arc<Table>,
    pub made_from: Entries,
    /// For each of those lists, the number that its first entry has in the dictionary, if it is there.
    places: Vec<Option<usize>>,
    /// A bit for each key that is not this layer's to report. Empty if there is none.
    hidden: Vec<u64>,
}

/// For each of the `old` lists, its index among the `new` ones. Those that are found keep their order.
pub fn match_lists(old: &Entries, new: &Entries) -> Vec<Option<usize>> {
    let mut indices: HashMap<_, Vec<usize>> = HashMap::new();
    new.lists
        .iter()
        .enumerate()
        .for_each(|(index, list)| indices.entry(Arc::as_ptr(list)).or_default().push(index));
    let mut next = 0;
    let find = |list| {
        let own = indices.get(&Arc::as_ptr(list))?;
        let index = *own.get(own.partition_point(|&index| index < next))?;
        next = index + 1;
        Some(index)
    };
    old.lists.iter().map(find).collect()
}

impl Layer {
    pub fn new(table: Arc<Table>, made_from: Entries, places: Vec<Option<usize>>) -> Self {
        Self { table, made_from, places, hidden: Vec::new() }
    }

    pub fn trie(&self) -> &Trie {
        &self.table.trie
    }

    pub fn key(&self, number: u32) -> &[Symbol] {
        self.made_from.key(self.table.entries(number)[0] as usize)
    }

    pub fn find(&self, key: &[Symbol]) -> Option<u32> {
        self.trie().find(key).map(|ending| ending.number())
    }

    /// A key's entries that the dictionary still has, by their numbers there.
    pub fn entries(&self, number: u32) -> impl Iterator<Item = usize> {
        self.table.entries(number).iter().filter_map(|&entry| {
            let (list, index) = self.made_from.locate(entry as usize);
            Some(self.places[list]? + index)
        })
    }

    /// The keys that have an entry in a list that is gone, with their numbers.
    pub fn bereft(&self) -> Vec<(&[Symbol], u32)> {
        let lists = self.made_from.lists.iter().zip(&self.made_from.starts).zip(&self.places);
        let gone = lists.filter(|(_, place)| place.is_none()).flat_map(|((list, start), _)| {
            (0..list.len()).map(move |index| (list.key(index), self.table.number_of(start + index)))
        });
        gone.collect()
    }

    pub fn hide(&mut self, number: u32) {
        self.hidden.resize((self.table.len() as usize).div_ceil(64), 0);
        self.hidden[number as usize / 64] |= 1 << (number % 64);
    }

    #[inline]
    pub fn shows(&self, number: u32) -> bool {
        self.hidden.get(number as usize / 64).is_none_or(|bits| bits >> (number % 64) & 1 == 0)
    }

    pub fn hides_some(&self) -> bool {
        !self.hidden.is_empty()
    }

    pub fn shown_count(&self) -> usize {
        self.table.len() as usize
            - self.hidden.iter().map(|bits| bits.count_ones() as usize).sum::<usize>()
    }
}
