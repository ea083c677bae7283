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

use std::sync::OnceLock;

use self::graph::{CELL_MASK, Graph};
use super::board::Board;
use super::rules::Rules;
use super::trie::{Ending, Node, NodeId, ROOT, Trie};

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

/// States taken at a time: enough to hide the wait for memory, few enough to stay in the cache.
const BATCH: usize = 256;
/// States are sifted this many at a time, into a bit each. Storing the survivors as they come would
/// make each store's address wait for the data before it, and each later load wait for that store.
const LANES: usize = u64::BITS as usize;
/// A batch's successors, and room for a whole vector to be stored after the last.
const CAPACITY: usize = 8 * BATCH + 16;
/// Nothing is pruned here, so a repetitive board is handed to the general search past these.
const MOST_STATES: usize = 300_000;
const MOST_LEVELS: usize = 64;

/// The states at one depth.
struct Level {
    /// The parent node's `base`.
    bases: [u32; CAPACITY],
    /// The parent's mask, shifted so that its population count added to the base gives the node.
    ranks: [u32; CAPACITY],
    /// The cell in the low five bits, and above them a bit for each tile used.
    places: [u32; CAPACITY],
}

/// Part of a level.
#[derive(Clone, Copy)]
struct Batch<'a> {
    bases: &'a [u32],
    ranks: &'a [u32],
    places: &'a [u32],
}

/// The trie nodes of the batch in hand.
struct Fetched {
    ids: [NodeId; BATCH],
    nodes: [Node; BATCH],
}

/// What a kernel wrote for one batch.
struct Expanded {
    successors: usize,
    words: usize,
}

#[derive(Default)]
struct Stack {
    levels: Vec<Level>,
    /// The nodes at which words were spelled, with repeats.
    hits: Vec<NodeId>,
    /// For each trie node, the `stamp` of the last board on which its word was spelled.
    seen: Vec<u8>,
    stamp: u8,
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
    /// Adds each word on the board to `found` once. False, with nothing added, when the board
    /// needs the general search.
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
        let (graph, nodes) = (&self.graph, trie.nodes());
        let hits = match kernel {
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(detected) => {
                self.avx2.load(graph);
                self.stack.run(graph, nodes, |batch, next, hits| {
                    self.avx2.expand(detected, graph, nodes, batch, next, hits)
                })
            }
            _ => {
                self.portable.load(graph);
                self.stack.run(graph, nodes, |batch, next, hits| {
                    self.portable.expand(graph, nodes, batch, next, hits)
                })
            }
        };
        hits.map(|hits| self.stack.collect_distinct(trie, hits, found)).is_some()
    }
}

impl Stack {
    /// Returns the number of hits, or `None` past the limits.
    fn run(
        &mut self,
        graph: &Graph,
        nodes: &[Node],
        mut expand: impl FnMut(Batch, &mut Level, &mut [NodeId; BATCH]) -> Expanded,
    ) -> Option<usize> {
        // For each depth, the states that are still to be expanded.
        let mut waiting = [0; MOST_LEVELS];
        self.ensure_depth(0);
        waiting[0] = self.levels[0].start(graph, nodes[ROOT as usize]);
        let (mut depth, mut hits, mut states) = (0, 0, 0);
        loop {
            while waiting[depth] == 0 {
                let Some(above) = depth.checked_sub(1) else { return Some(hits) };
                depth = above;
            }
            let taken = waiting[depth].saturating_sub(BATCH)..waiting[depth];
            waiting[depth] = taken.start;
            states += taken.len();
            if states > MOST_STATES || depth + 1 == MOST_LEVELS {
                return None;
            }
            self.ensure_depth(depth + 1);
            if self.hits.len() < hits + BATCH {
                self.hits.resize(hits + BATCH, 0);
            }
            let (level, next) = self.levels[depth..].split_first_mut()?;
            let batch = Batch {
                bases: &level.bases[taken.clone()],
                ranks: &level.ranks[taken.clone()],
                places: &level.places[taken],
            };
            let expanded = expand(batch, &mut next[0], self.hits[hits..].first_chunk_mut()?);
            // A word has no more letters than symbols, so those this shallow are too short.
            hits += if depth + 1 < graph.min_length { 0 } else { expanded.words };
            depth += 1;
            waiting[depth] = expanded.successors;
        }
    }

    fn ensure_depth(&mut self, depth: usize) {
        if depth == self.levels.len() {
            self.levels.push(Level {
                bases: [0; CAPACITY],
                ranks: [0; CAPACITY],
                places: [0; CAPACITY],
            });
        }
    }

    fn collect_distinct(&mut self, trie: &Trie, hits: usize, found: &mut Vec<Ending>) {
        self.stamp = self.stamp.wrapping_add(1);
        if self.stamp == 0 || self.seen.len() < trie.nodes().len() {
            self.seen.clear();
            self.seen.resize(trie.nodes().len(), 0);
            self.stamp = 1;
        }
        let (seen, stamp) = (&mut self.seen[..], self.stamp);
        for hits in self.hits[..hits].chunks(LANES) {
            let is_new = |new: u64, &node: &NodeId| {
                new << 1 | u64::from(std::mem::replace(&mut seen[node as usize], stamp) != stamp)
            };
            found.extend(
                lanes(hits.iter().rev().fold(0, is_new)).map(|lane| trie.ending(hits[lane])),
            );
        }
    }
}

impl Default for Fetched {
    fn default() -> Self {
        Self { ids: [0; BATCH], nodes: [Node::default(); BATCH] }
    }
}

impl Fetched {
    /// Loads the states' nodes, notes those that end a word, and returns how many do.
    #[inline(always)]
    fn fetch(
        &mut self,
        batch: Batch,
        graph: &Graph,
        nodes: &[Node],
        hits: &mut [NodeId; BATCH],
    ) -> usize {
        // On its own this loop is vectorised, which matters where counting bits is no instruction.
        for (id, (base, rank)) in self.ids.iter_mut().zip(batch.bases.iter().zip(batch.ranks)) {
            *id = base.wrapping_add(rank.count_ones());
        }
        let (ids, fetched) = (&self.ids, &mut self.nodes);
        let mut words = 0;
        for ((places, ids), fetched) in batch
            .places
            .chunks(LANES)
            .zip(ids.as_chunks::<LANES>().0)
            .zip(fetched.chunks_mut(LANES))
        {
            let mut ends_word = 0;
            for ((place, &id), node) in places.iter().zip(ids).zip(fetched).rev() {
                *node = nodes[id as usize];
                ends_word = ends_word << 1
                    | u64::from(node.mask & graph.can_end[(place & CELL_MASK) as usize]);
            }
            for lane in lanes(ends_word) {
                hits[words % BATCH] = ids[lane];
                words += 1;
            }
        }
        words
    }
}

/// The numbers of the bits that are set.
#[inline(always)]
fn lanes(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = std::num::NonZero::new(set)?.trailing_zeros() as usize;
        set &= set - 1;
        Some(lane)
    })
}

impl Level {
    /// Writes a state for each tile that begins a word, and returns their number.
    fn start(&mut self, graph: &Graph, root: Node) -> usize {
        let mut count = 0;
        for cell in 0..graph.tiles {
            let rank = root.mask << (31 - graph.symbols[cell]);
            (self.bases[count], self.ranks[count]) = (root.base, rank);
            self.places[count] = graph.entering[cell];
            // A hole's symbol is 0, and no word is empty.
            count += (rank >> 31) as usize;
        }
        count
    }
}
