//! How a trie lies in memory. The build script uses this file too, so it imports nothing of the crate.
//!
//! A node is eight bytes: a mask of its children's symbols, and where those children start. They
//! sit side by side, so a population count of the mask finds any of them. Nodes are in order of
//! depth, which keeps the short prefixes that every search visits together in the cache.

use bytemuck::{Pod, Zeroable};

pub type NodeId = u32;
pub const ROOT: NodeId = 0;
/// The mask bit of a node at which a word ends. No symbol is 0, so the bit is free.
pub const ENDS_WORD: u32 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Pod, Zeroable)]
#[repr(C, align(8))]
pub struct Node {
    pub mask: u32,
    /// A child is this far along, plus the number of mask bits up to and including its own.
    pub base: u32,
}

/// A word's length and number, packed so that the greatest is the one to show as the longest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Pod, Zeroable)]
#[repr(transparent)]
pub struct Ending(u32);

/// Takes keys in ascending order, and has to be told beforehand how many nodes each depth has.
pub struct TrieBuilder {
    pub nodes: Vec<Node>,
    /// One for each node.
    pub endings: Vec<Ending>,
    /// The most recent node at each depth.
    latest: Vec<NodeId>,
}

impl Node {
    #[inline(always)]
    pub fn child(self, symbol: u8) -> NodeId {
        self.base.wrapping_add((self.mask << (31 - symbol)).count_ones())
    }
}

impl Ending {
    pub const LAST_NUMBER: u32 = (1 << 24) - 1;

    pub fn new(number: u32, length: usize) -> Self {
        Self((length as u32) << 24 | (Self::LAST_NUMBER - number))
    }

    pub fn number(self) -> u32 {
        Self::LAST_NUMBER - (self.0 & Self::LAST_NUMBER)
    }

    pub fn length(self) -> usize {
        (self.0 >> 24) as usize
    }
}

/// How many distinct prefixes there are of each length from 1. Each key is given as the number of
/// symbols that it shares with the key before it, and its own number of symbols.
pub fn widths(keys: &[(u16, u16)]) -> Vec<u32> {
    // A key adds one node at each depth between the two. Noting both ends and summing up is enough.
    let mut changes = vec![0_i32; keys.iter().map(|key| usize::from(key.1) + 1).max().unwrap_or(0)];
    for &(shared, len) in keys {
        changes[usize::from(shared)] += 1;
        changes[usize::from(len)] -= 1;
    }
    let running_total = |width: &mut i32, change: &i32| {
        *width += change;
        Some(*width as u32)
    };
    changes.iter().scan(0, running_total).collect()
}

impl TrieBuilder {
    pub fn new(widths: &[u32]) -> Self {
        let mut latest = vec![ROOT];
        let mut count = 1;
        for &width in widths {
            latest.push(count - 1);
            count += width;
        }
        // A leaf's `base` is never used, but is read from the depth below it.
        latest.push(count - 1);
        Self {
            nodes: vec![Node::default(); count as usize],
            endings: vec![Ending::default(); count as usize],
            latest,
        }
    }

    /// Adds a key whose first `shared` symbols are those of the key before it, and then `rest`.
    #[inline]
    pub fn push(&mut self, shared: usize, rest: impl Iterator<Item = u8>, ending: Ending) {
        let nodes = &mut self.nodes[..];
        let mut depth = shared;
        let mut id = self.latest[depth] as usize;
        for symbol in rest {
            nodes[id].mask |= 1 << symbol;
            depth += 1;
            self.latest[depth] += 1;
            id = self.latest[depth] as usize;
            nodes[id].base = self.latest[depth + 1];
        }
        // The word's own bit is counted along with the children's, so `base` makes up for it.
        nodes[id] = Node { mask: ENDS_WORD, base: nodes[id].base.wrapping_sub(1) };
        self.endings[id] = ending;
    }
}
