//! A read-only trie. Its words are numbered in ascending order.
//!
//! A node's children lie side by side, so counting its mask's bits up to a symbol finds that symbol's child.

use std::borrow::Cow;

use super::symbols::Symbol;
use super::word_id::WordId;
use crate::engine::symbols;
pub use crate::engine::words::trie_layout::{ENDS_WORD, Ending, Node, NodeId, ROOT};

/// It borrows when it is part of the program.
#[derive(Debug, PartialEq)]
pub struct Trie {
    pub nodes: Cow<'static, [Node]>,
    pub endings: Cow<'static, [Ending]>,
}

impl Ending {
    pub fn word(self) -> WordId {
        WordId(self.number())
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

    /// How many words come before a key that is not one of them. `None` if all do.
    pub fn count_before(&self, key: &[Symbol]) -> Option<u32> {
        // The next word is the first in the last branch that turns off to a greater symbol.
        let (mut id, mut branch) = (ROOT, None);
        for symbol in key.iter().copied().chain([0]) {
            let node = self.node(id);
            let greater = symbols::in_mask(node.mask & !(u32::MAX >> (31 - symbol))).next();
            branch = greater.map(|next| node.child(next)).or(branch);
            if symbol == 0 || node.mask >> symbol & 1 == 0 {
                break;
            }
            id = node.child(symbol);
        }
        let mut id = branch?;
        while self.node(id).mask & ENDS_WORD == 0 {
            id = self.node(id).child(self.node(id).mask.trailing_zeros() as Symbol);
        }
        Some(self.ending(id).number())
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
