//! What the kernels share: the levels of states, and the loop that works through them.

use super::graph::{CELL_MASK, Graph};
use crate::engine::trie::{ENDS_WORD, Ending, Node, NodeId, ROOT, Trie};

/// States are sifted this many at a time, into a bit each. Storing the survivors as they come would
/// make each store's address wait for the data before it, and each later load wait for that store.
pub const LANES: usize = u64::BITS as usize;
/// States taken from a level at a time: few enough for their successors to stay in the cache.
const BATCH: usize = 4 * LANES;
/// A batch's successors, and room for a whole vector to be stored after the last.
const CAPACITY: usize = 8 * BATCH + 16;
/// Nothing is pruned here, so a repetitive board is handed to the general search past these.
const MOST_STATES: usize = 300_000;
const MOST_LEVELS: usize = 64;

#[derive(Default)]
pub struct Stack {
    levels: Vec<Level>,
    /// For each trie node, the `stamp` of the last board on which its word was spelled.
    seen: Vec<u8>,
    stamp: u8,
    /// How many states the last board took.
    pub states_taken: usize,
}

/// The states at one depth.
pub struct Level {
    /// The parent node's `base`.
    pub bases: [u32; CAPACITY],
    /// The parent's mask, shifted so that its population count added to the base gives the node.
    pub ranks: [u32; CAPACITY],
    /// The cell in the low five bits, and above them a bit for each tile used.
    pub places: [u32; CAPACITY],
}

/// A state whose node has been loaded.
#[derive(Clone, Copy, Default)]
pub struct State {
    pub node: Node,
    pub place: u32,
    /// Where it can go next, in the kernel's own terms. 0 for nowhere.
    pub choices: u32,
}

impl Stack {
    /// `choices` says where a state can go. `branch` takes the states that can go somewhere, as a
    /// set of lanes, and writes their successors to a level from an index on; it returns the next
    /// index. The result is false past the limits.
    #[inline(always)]
    pub fn run(
        &mut self,
        graph: &Graph,
        trie: &Trie,
        found: &mut Vec<Ending>,
        choices: impl Fn(&Node, u32) -> u32,
        branch: impl Fn(&mut [State; LANES], u64, &mut Level, usize) -> usize,
    ) -> bool {
        // For each depth, how many states are still to be taken.
        let mut waiting = [0; MOST_LEVELS];
        waiting[0] = self.begin(graph, trie);
        let mut depth = 0;
        self.states_taken = 0;
        let (mut ids, mut states) = ([0; LANES], [State::default(); LANES]);
        let nodes = trie.nodes();
        loop {
            while waiting[depth] == 0 {
                let Some(above) = depth.checked_sub(1) else { return true };
                depth = above;
            }
            let batch = waiting[depth].saturating_sub(BATCH)..waiting[depth];
            waiting[depth] = batch.start;
            self.states_taken += batch.len();
            if self.states_taken > MOST_STATES || depth + 1 == MOST_LEVELS {
                return false;
            }
            self.ensure_depth(depth + 1);
            let [level, next, ..] = &mut self.levels[depth..] else { return false };
            depth += 1;
            for first in batch.clone().step_by(LANES) {
                let lanes_used = first..batch.end.min(first + LANES);
                let bases = &level.bases[lanes_used.clone()];
                let ranks = &level.ranks[lanes_used.clone()];
                // On its own this loop is vectorised, which matters where counting bits is no instruction.
                for (id, (base, rank)) in ids.iter_mut().zip(bases.iter().zip(ranks)) {
                    *id = base.wrapping_add(rank.count_ones());
                }
                let (mut ending, mut branching) = (0, 0);
                for ((&place, &id), state) in
                    level.places[lanes_used].iter().zip(&ids).zip(&mut states).rev()
                {
                    let node = &nodes[id as usize];
                    *state = State { node: *node, place, choices: choices(node, place) };
                    ending = ending << 1 | u64::from(node.mask & ENDS_WORD);
                    branching = branching << 1 | u64::from(state.choices != 0);
                }
                // A word has no more letters than symbols, so those this shallow are too short.
                if depth >= graph.min_length {
                    if graph.cells > graph.tiles {
                        let is_inside_tile = |&lane: &usize| {
                            graph.can_end[(states[lane].place & CELL_MASK) as usize] == 0
                        };
                        ending = lanes(ending)
                            .filter(is_inside_tile)
                            .fold(ending, |ending, lane| ending ^ 1 << lane);
                    }
                    note_words(&ids, ending, &mut self.seen, self.stamp, trie, found);
                }
                waiting[depth] = branch(&mut states, branching, next, waiting[depth]);
            }
        }
    }

    /// Writes a state for each tile that begins a word, and returns their number.
    fn begin(&mut self, graph: &Graph, trie: &Trie) -> usize {
        self.stamp = self.stamp.wrapping_add(1);
        if self.stamp == 0 || self.seen.len() < trie.nodes().len() {
            self.seen.clear();
            self.seen.resize(trie.nodes().len(), 0);
            self.stamp = 1;
        }
        self.ensure_depth(0);
        let root = trie.node(ROOT);
        let level = &mut self.levels[0];
        let mut count = 0;
        for cell in 0..graph.tiles {
            let rank = root.mask << (31 - graph.symbols[cell]);
            (level.bases[count], level.ranks[count], level.places[count]) =
                (root.base, rank, graph.entering[cell]);
            // A hole's symbol is 0, and no word is empty.
            count += (rank >> 31) as usize;
        }
        count
    }

    fn ensure_depth(&mut self, depth: usize) {
        if depth == self.levels.len() {
            self.add_level();
        }
    }

    #[cold]
    #[inline(never)]
    fn add_level(&mut self) {
        self.levels.push(Level {
            bases: [0; CAPACITY],
            ranks: [0; CAPACITY],
            places: [0; CAPACITY],
        });
    }
}

/// Adds the words at the `ending` lanes that this board has not spelled before.
#[inline(never)]
fn note_words(
    ids: &[NodeId; LANES],
    ending: u64,
    seen: &mut [u8],
    stamp: u8,
    trie: &Trie,
    found: &mut Vec<Ending>,
) {
    let mut is_new = |lane: usize| std::mem::replace(&mut seen[ids[lane] as usize], stamp) != stamp;
    let new = lanes(ending).fold(0, |new, lane| new | u64::from(is_new(lane)) << lane);
    found.extend(lanes(new).map(|lane| trie.ending(ids[lane])));
}

/// The numbers of the bits that are set.
#[inline(always)]
pub fn lanes(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = std::num::NonZero::new(set)?.trailing_zeros() as usize;
        set &= set - 1;
        Some(lane)
    })
}
