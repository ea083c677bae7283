//! Sorts a list's entries by key, which is most of the work of building a trie.

use super::symbols::Symbol;
use super::word_list::WordList;

/// An entry with the start of its key packed beside it, so that most words are compared, and
/// entered in the trie, without a visit to the list.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[repr(C, packed(4))]
pub struct Item {
    /// [`PACKED`] symbols from the top bit down, padded with zeros; then 1 if the key goes on.
    head: u64,
    pub entry: u32,
}

const PACKED: usize = 12;
const BUCKET_BITS: u32 = 15;

impl Item {
    pub fn new(list: &WordList, entry: usize) -> Self {
        let key = list.key(entry);
        let packed = &key[..key.len().min(PACKED)];
        let head = packed.iter().fold(0, |head, &symbol| head << 5 | u64::from(symbol));
        let head = head << (64 - 5 * packed.len()) | u64::from(key.len() > PACKED);
        Self { head, entry: entry as u32 }
    }

    #[inline]
    pub fn key_len(self, list: &WordList) -> usize {
        if self.is_cut() {
            list.key(self.entry as usize).len()
        } else {
            (68 - self.head.trailing_zeros() as usize) / 5
        }
    }

    /// Some of the key's symbols.
    #[inline]
    pub fn symbols(
        self,
        list: &WordList,
        range: std::ops::Range<usize>,
    ) -> impl Iterator<Item = Symbol> {
        range.map(move |at| match at {
            ..PACKED => (self.head >> (59 - 5 * at)) as Symbol & 31,
            _ => list.key(self.entry as usize)[at],
        })
    }

    /// How many leading symbols the two keys share.
    #[inline]
    pub fn shared_with(self, other: Self, list: &WordList) -> usize {
        if self.head == other.head && self.is_cut() {
            let pairs = list.key(self.entry as usize).iter().zip(list.key(other.entry as usize));
            pairs.take_while(|(a, b)| a == b).count()
        } else {
            ((self.head ^ other.head).leading_zeros() as usize / 5).min(self.key_len(list))
        }
    }

    pub fn has_key_of(self, other: Self, list: &WordList) -> bool {
        self.head == other.head && rank(self, list).0 == rank(other, list).0
    }

    fn is_cut(self) -> bool {
        self.head & 1 == 1
    }

    fn bucket(self) -> usize {
        (self.head >> (64 - BUCKET_BITS)) as usize
    }
}

/// All entries by key, and equal keys by entry.
pub fn sort(list: &WordList) -> Vec<Item> {
    let mut items: Vec<Item> = (0..list.len()).map(|entry| Item::new(list, entry)).collect();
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

/// The order of `list`, given that of an earlier list that differs only between its first `head`
/// and its last `tail` entries.
pub fn resort(list: &WordList, earlier: &[Item], head: usize, tail: usize) -> Vec<Item> {
    let mut added: Vec<Item> = (head..list.len() - tail).map(|at| Item::new(list, at)).collect();
    sort_run(&mut added, list);
    let (head, old_tail) = (head as u32, (earlier.len() - tail) as u32);
    let shift = (list.len() as u32).wrapping_sub(earlier.len() as u32);
    let mut items = Vec::with_capacity(list.len());
    let kept = earlier.iter().filter(|item| !(head..old_tail).contains(&{ item.entry }));
    items.extend(kept.map(|&Item { head: packed, entry }| Item {
        head: packed,
        entry: entry.wrapping_add(if entry >= old_tail { shift } else { 0 }),
    }));
    // Merge from the back, so that each kept item moves once.
    let mut unmoved = items.len();
    items.resize(list.len(), Item::default());
    for (before, &item) in added.iter().enumerate().rev() {
        let at = items[..unmoved].partition_point(|&kept| rank(kept, list) < rank(item, list));
        items.copy_within(at..unmoved, at + before + 1);
        items[at + before] = item;
        unmoved = at;
    }
    items
}

fn sort_run(items: &mut [Item], list: &WordList) {
    items.sort_unstable_by_key(|item| item.head);
    for tied in items.chunk_by_mut(|a, b| a.head == b.head).filter(|tied| tied.len() > 1) {
        tied.sort_unstable_by_key(|&item| rank(item, list));
    }
}

fn rank(item: Item, list: &WordList) -> (&[Symbol], u32) {
    (list.key(item.entry as usize), item.entry)
}
