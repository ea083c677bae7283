//! Several word lists, with their entries numbered straight through.

use std::sync::Arc;

use super::symbols::Symbol;
use super::word_list::WordList;

#[derive(Clone, Debug)]
pub struct Entries {
    pub lists: Vec<Arc<WordList>>,
    /// The number of each list's first entry, and then the number of all entries.
    pub starts: Vec<usize>,
}

impl Entries {
    pub fn new(lists: Vec<Arc<WordList>>) -> Self {
        let mut starts = vec![0];
        lists.iter().for_each(|list| starts.push(starts[starts.len() - 1] + list.len()));
        Self { lists, starts }
    }

    pub fn len(&self) -> usize {
        self.starts[self.lists.len()]
    }

    /// Which list an entry is in, and where in it.
    #[inline]
    pub fn locate(&self, entry: usize) -> (usize, usize) {
        let list = self.starts.partition_point(|&start| start <= entry) - 1;
        (list, entry - self.starts[list])
    }

    #[inline]
    pub fn get(&self, entry: usize) -> (&WordList, usize) {
        let (list, index) = self.locate(entry);
        (&self.lists[list], index)
    }

    #[inline]
    pub fn key(&self, entry: usize) -> &[Symbol] {
        let (list, index) = self.get(entry);
        list.key(index)
    }
}
