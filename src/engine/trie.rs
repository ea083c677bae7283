//! A read-only trie in one array.
//!
//! A node is eight bytes: a mask of its children's symbols, and where those children start. They
//! sit side by side, so a population count of the mask finds any of them. Nodes are in order of
//! depth, which keeps the short prefixes that every search visits together in the cache.

use super::symbols::{self, Symbol};
use super::word_id::WordId;

pub type NodeId = u32;

pub const ROOT: NodeId = 0;
/// The mask bit of a node at which a word ends. No symbol is 0, so the bit is free.
pub const ENDS_WORD: u32 = 1;

#[derive(Debug)]
pub struct Trie {
    nodes: Vec<Node>,
    endings: Vec<Ending>,
}

#[derive(Clone, Copy, Debug, Default)]
#[repr(C, align(8))]
pub struct Node {
    pub mask: u32,
    /// A child is this far along, plus the number of mask bits up to and including its own.
    pub base: u32,
}

/// A word's length and number, packed so that the greatest is the one to show as the longest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ending(u32);

/// Takes keys in ascending order, and has to be told beforehand how many nodes each depth has.
pub struct TrieBuilder {
    trie: Trie,
    /// The most recent node at each depth.
    latest: Vec<NodeId>,
}

impl Node {
    #[inline(always)]
    pub fn child(self, symbol: Symbol) -> NodeId {
        self.base.wrapping_add((self.mask << (31 - symbol)).count_ones())
    }
}

impl Ending {
    const WORD_BITS: u32 = (1 << 24) - 1;

    pub fn new(word: WordId, length: usize) -> Self {
        Self((length as u32) << 24 | (Self::WORD_BITS - word.0))
    }

    pub fn word(self) -> WordId {
        WordId(Self::WORD_BITS - (self.0 & Self::WORD_BITS))
    }

    pub fn length(self) -> usize {
        (self.0 >> 24) as usize
    }
}

impl Trie {
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    #[inline(always)]
    pub fn node(&self, id: NodeId) -> Node {
        self.nodes[id as usize]
    }

    /// The word that ends at a node whose mask has [`ENDS_WORD`].
    #[inline(always)]
    pub fn ending(&self, id: NodeId) -> Ending {
        self.endings[id as usize]
    }

    pub fn find(&self, key: &[Symbol]) -> Option<Ending> {
        let end = key.iter().try_fold(ROOT, |id, &symbol| {
            let node = self.node(id);
            (node.mask >> symbol & 1 == 1).then(|| node.child(symbol))
        })?;
        (self.node(end).mask & ENDS_WORD != 0).then(|| self.ending(end))
    }

    /// The whole letters that can follow a node and start with one of `first_symbols`. A letter
    /// that words continue with a mark is listed both with and without it.
    pub fn letters_after(&self, from: NodeId, first_symbols: u32) -> Vec<Vec<Symbol>> {
        let mut letters = Vec::new();
        // Each holds a node, the symbols that led to it, and where their last character starts.
        let mut unfinished: Vec<(NodeId, Vec<Symbol>, usize)> = vec![(from, Vec::new(), 0)];
        while let Some((id, so_far, start)) = unfinished.pop() {
            let node = self.node(id);
            let allowed = if so_far.is_empty() { first_symbols } else { !ENDS_WORD };
            for symbol in symbols::in_mask(node.mask & allowed) {
                let longer = [&so_far[..], &[symbol]].concat();
                let character = &longer[start..];
                if character.len() < symbols::character_width(character[0]) {
                    unfinished.push((node.child(symbol), longer, start));
                } else if symbols::is_mark(character) == (start > 0) {
                    unfinished.push((node.child(symbol), longer.clone(), longer.len()));
                    letters.push(longer);
                }
            }
        }
        letters
    }
}

impl TrieBuilder {
    /// `widths[d]` is the number of distinct prefixes of `d + 1` symbols.
    pub fn new(widths: &[u32]) -> Self {
        let mut latest = vec![ROOT];
        let mut count = 1;
        for &width in widths {
            latest.push(count - 1);
            count += width;
        }
        // A leaf's `base` is never used, but is read from the depth below it.
        latest.push(count - 1);
        let nodes = vec![Node::default(); count as usize];
        Self { trie: Trie { nodes, endings: vec![Ending::default(); count as usize] }, latest }
    }

    /// Adds a key whose first `shared` symbols are those of the key before it, and then `rest`.
    #[inline]
    pub fn push(&mut self, shared: usize, rest: impl Iterator<Item = Symbol>, ending: Ending) {
        let nodes = &mut self.trie.nodes[..];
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
        self.trie.endings[id] = ending;
    }

    pub fn finish(self) -> Trie {
        self.trie
    }
}
