//! Sorts a list's entries by key, which is most of the work of building a trie.

use super::entries::Entries;
use super::symbols::Symbol;
use super::table::{DictionaryTooLarge, Table};
use super::trie::{Ending, Trie};
use super::trie_layout::{TrieBuilder, widths};
use crate::base::limits;
use crate::engine::symbols;

/// An entry with the start of its key packed beside it, so that most words are compared, and
/// entered in the trie, without a visit to the list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(C, packed(4))]
pub struct Item {
    /// [`PACKED`] symbols from the top bit down, padded with zeros; then the two flags.
    head: u64,
    pub entry: u32,
}

const PACKED: usize = 12;
/// The key goes on.
const IS_CUT: u64 = 2;
/// The key is packed whole, and each symbol is a letter.
const IS_ALL_HERE: u64 = 1;
const BUCKET_BITS: u32 = 15;

impl Item {
    fn new((entry, key): (usize, &[Symbol])) -> Self {
        let packed = &key[..key.len().min(PACKED)];
        let head = packed.iter().fold(0, |head, &symbol| head << 5 | u64::from(symbol));
        let is_plain = packed.iter().fold(0, |most, &symbol| symbol.max(most)) <= symbols::Z;
        let flags = if key.len() > PACKED { IS_CUT } else { u64::from(is_plain) * IS_ALL_HERE };
        let head = head << (64 - 5 * packed.len()) | flags;
        Self { head, entry: entry as u32 }
    }

    #[inline]
    pub fn key_len(self, list: &Entries) -> usize {
        if self.is_cut() {
            list.key(self.entry as usize).len()
        } else {
            (68 - (self.head & !IS_ALL_HERE).trailing_zeros() as usize) / 5
        }
    }

    /// Some of the key's symbols.
    #[inline]
    pub fn symbols(
        self,
        list: &Entries,
        range: std::ops::Range<usize>,
    ) -> impl Iterator<Item = Symbol> {
        range.map(move |at| match at {
            ..PACKED => (self.head >> (59 - 5 * at)) as Symbol & 31,
            _ => list.key(self.entry as usize)[at],
        })
    }

    /// How many leading symbols the two keys share.
    #[inline]
    pub fn shared_with(self, other: Self, list: &Entries) -> usize {
        if self.head == other.head && self.is_cut() {
            let pairs = list.key(self.entry as usize).iter().zip(list.key(other.entry as usize));
            pairs.take_while(|(a, b)| a == b).count()
        } else {
            ((self.head ^ other.head).leading_zeros() as usize / 5).min(self.key_len(list))
        }
    }

    /// The key's length in letters.
    #[inline]
    pub fn length(self, list: &Entries) -> usize {
        if self.head & IS_ALL_HERE != 0 {
            return self.key_len(list);
        }
        let (list, index) = list.get(self.entry as usize);
        list.length(index)
    }

    fn is_cut(self) -> bool {
        self.head & IS_CUT != 0
    }

    fn bucket(self) -> usize {
        (self.head >> (64 - BUCKET_BITS)) as usize
    }
}

/// The entries by key, and equal keys by entry.
fn sort(list: &Entries) -> Vec<Item> {
    let mut items = Vec::with_capacity(list.len());
    for (words, start) in list.lists.iter().zip(&list.starts) {
        items.extend((0..words.len()).map(|entry| Item::new((start + entry, words.key(entry)))));
    }
    if items.len() < 1 << BUCKET_BITS {
        sort_run(&mut items, list);
        return items;
    }
    // One counting pass on the first three symbols leaves runs that sort within the cache.
    let mut next = vec![0_u32; 1 << BUCKET_BITS];
    items.iter().for_each(|item| next[item.bucket()] += 1);
    let mut total = 0;
    for slot in &mut next {
        total += std::mem::replace(slot, total);
    }
    let mut sorted = vec![Item::default(); items.len()];
    for item in items {
        sorted[next[item.bucket()] as usize] = item;
        next[item.bucket()] += 1;
    }
    let mut start = 0;
    for end in next {
        sort_run(&mut sorted[start..end as usize], list);
        start = end as usize;
    }
    sorted
}

fn sort_run(items: &mut [Item], list: &Entries) {
    items.sort_unstable_by_key(|item| item.head);
    for tied in items.chunk_by_mut(|a, b| a.head == b.head).filter(|tied| tied.len() > 1) {
        tied.sort_unstable_by_key(|&item| rank(item, list));
    }
}

fn rank(item: Item, list: &Entries) -> (&[Symbol], u32) {
    (list.key(item.entry as usize), item.entry)
}

pub fn table_of(entries: &Entries) -> Result<Table, DictionaryTooLarge> {
    let items = sort(entries);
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
    // This takes over the items' memory, so the peak is lower by that of the order.
    let mut order: Vec<u32> = items.into_iter().map(|item| item.entry).collect();
    order.shrink_to_fit();
    let mut table = Table::of_distinct(trie, lengths.into(), order.into());
    if table.lengths.len() < depths.len() {
        let firsts = (0..).zip(&depths).filter(|(_, (shared, len))| shared < len);
        table.starts = firsts.map(|(index, _)| index).chain([depths.len() as u32]).collect();
    }
    Ok(table)
}
