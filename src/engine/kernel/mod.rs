//! The batched search for small boards.
//!
//! Recursion loses its time to mispredicted branches and to waiting for one trie node after
//! another. Here a *state* (a trie node, the cell reached, the tiles used) is an entry in flat
//! arrays, and a kernel turns a batch of states into all their successors in short loops whose
//! bodies have no branch that depends on the data. Each batch's successors are finished before the
//! next batch starts, so the search is still depth first and its memory is bounded.

#[cfg(target_arch = "x86_64")]
mod avx2;
mod graph;
mod portable;
mod stack;

use std::sync::OnceLock;

use self::graph::Graph;
use self::stack::Stack;
use super::board::Board;
use super::rules::Rules;
use super::trie::{Ending, Trie};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kernel {
    /// No batching: every board takes the general search.
    General,
    Portable,
    #[cfg(target_arch = "x86_64")]
    Avx2(avx2::Detected),
}

#[derive(Default)]
pub struct Batcher {
    graph: Graph,
    portable: portable::Tables,
    #[cfg(target_arch = "x86_64")]
    avx2: avx2::Tables,
    stack: Stack,
}

impl Kernel {
    pub const VARIABLE: &str = "BOGGLE_LSP_KERNEL";

    /// The kernels that this processor can run, slowest first.
    pub fn available() -> Vec<Self> {
        let all = [
            Some(Self::General),
            Some(Self::Portable),
            #[cfg(target_arch = "x86_64")]
            avx2::Detected::now().map(Self::Avx2),
        ];
        all.into_iter().flatten().collect()
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::General => "general",
            Self::Portable => "portable",
            #[cfg(target_arch = "x86_64")]
            Self::Avx2(_) => "avx2",
        }
    }

    /// Makes the kernel of this name the process's own. False if it cannot run here.
    pub fn select(name: &str) -> bool {
        let kernel = Self::available().into_iter().find(|kernel| kernel.name() == name);
        kernel.is_some_and(|kernel| *SELECTED.get_or_init(|| kernel) == kernel)
    }

    pub(super) fn selected() -> Self {
        *SELECTED.get_or_init(|| Self::available().pop().unwrap_or(Self::Portable))
    }
}

static SELECTED: OnceLock<Kernel> = OnceLock::new();

impl Batcher {
    /// Fills an empty `found` with the words on the board, each once. False, with `found` still
    /// empty, when the board needs the general search.
    pub fn search(
        &mut self,
        kernel: Kernel,
        trie: &Trie,
        board: &Board,
        rules: &Rules,
        found: &mut Vec<Ending>,
    ) -> bool {
        if kernel == Kernel::General || !self.graph.load(board, rules) {
            return false;
        }
        let is_finished = match kernel {
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(detected) => {
                self.avx2.search(detected, &self.graph, &mut self.stack, trie, found)
            }
            _ => self.portable.search(&self.graph, &mut self.stack, trie, found),
        };
        if !is_finished {
            found.clear();
        }
        is_finished
    }
}
