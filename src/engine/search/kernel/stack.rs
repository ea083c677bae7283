//! What the kernels share: the levels of states, and the loop that works through them.

use std::ops::Range;

use super::exits::Cells;
use crate::engine::search::bits::bits;
use crate::engine::words::trie::{Ending, NodeId, ROOT, Trie};

/// States are sifted this many at a time, into a bit each. Storing the survivors as they come would
/// make each store's address wait for the data before it, and each later load wait for that store.
pub const GROUP: usize = u64::BITS as usize;
/// States taken from a level at a time: few enough for their successors to stay in the cache.
const BATCH: usize = 4 * GROUP;
/// A batch's successors, and room for a whole group to be read or a vector stored after the last.
pub const CAPACITY: usize = 8 * BATCH + GROUP + 16;
/// Nothing is pruned here, so a repetitive board is handed to the general search past these.
pub const MOST_STATES: usize = 600_000;
const MOST_LEVELS: usize = 64;

#[derive(Default)]
pub struct Stack {
    levels: Vec<Box<Level>>,
    /// For each trie node, the `stamp` of the last board on which its word was spelled.
    seen: Vec<u8>,
    stamp: u8,
    /// How many states the board has taken.
    pub states_taken: usize,
    /// If they are wanted, the node and the set of tiles of each path that ends a word.
    pub paths: Option<Vec<(NodeId, u64)>>,
}

/// The states at one depth.
pub struct Level {
    /// The parent node's `base`.
    pub bases: [u32; CAPACITY],
    /// The parent's mask, shifted so that its population count added to the base gives the node.
    pub ranks: [u32; CAPACITY],
    pub cells: [u32; CAPACITY],
    /// The tiles that the path used before this cell.
    pub used: [u64; CAPACITY],
}

/// Some states, whose nodes are known. Only the first `count` are real.
pub struct Group<'a> {
    pub count: usize,
    pub ids: &'a [NodeId; GROUP],
    pub cells: &'a [u32; GROUP],
    pub used: &'a [u64; GROUP],
}

/// One board's search.
pub struct Job<'a, C> {
    pub cells: &'a C,
    pub trie: &'a Trie,
    pub min_length: usize,
}

impl Stack {
    /// Forgets which words have been found.
    pub fn begin(&mut self, trie: &Trie) {
        self.stamp = self.stamp.wrapping_add(1);
        if self.stamp == 0 || self.seen.len() < trie.nodes().len() {
            self.seen = vec![0; trie.nodes().len().max(self.seen.len())];
            self.stamp = 1;
        }
        self.states_taken = 0;
    }

    /// Adds the new words that begin on up to 64 tiles. False if it may have missed some.
    ///
    /// `expand` writes a group's successors to a level from an index on, and moves that index. It
    /// returns a bit for each state whose node ends a word.
    #[inline(always)]
    pub fn run<C: Cells>(
        &mut self,
        job: &Job<C>,
        starts: Range<usize>,
        found: &mut Vec<Ending>,
        mut expand: impl FnMut(&Group, &mut Level, &mut usize) -> u64,
    ) -> bool {
        // For each depth, how many states are still to be taken.
        let mut waiting = [0; MOST_LEVELS];
        waiting[0] = self.write_starts(job, starts);
        let (mut depth, most_states) = (0, self.states_taken + MOST_STATES);
        let mut ids = [0; GROUP];
        loop {
            while waiting[depth] == 0 {
                let Some(above) = depth.checked_sub(1) else { return true };
                depth = above;
            }
            let batch = waiting[depth].saturating_sub(BATCH)..waiting[depth];
            waiting[depth] = batch.start;
            self.states_taken += batch.len();
            if self.states_taken > most_states || depth + 1 == MOST_LEVELS {
                return false;
            }
            self.ensure_depth(depth + 1);
            let [level, next, ..] = &mut self.levels[depth..] else { return false };
            depth += 1;
            for first in batch.clone().step_by(GROUP) {
                let count = GROUP.min(batch.end - first);
                let whole = count.next_multiple_of(8);
                // On its own this loop is vectorised, which matters where counting bits is no instruction.
                for ((id, base), rank) in
                    ids[..whole].iter_mut().zip(&level.bases[first..]).zip(&level.ranks[first..])
                {
                    *id = base.wrapping_add(rank.count_ones());
                }
                let (Some(cells), Some(used)) =
                    (level.cells[first..].first_chunk(), level.used[first..].first_chunk())
                else {
                    return false;
                };
                let is_doubtful = |at: usize| {
                    job.cells.is_doubtful(job.trie.node(ids[at]).mask, cells[at], used[at])
                };
                if depth > C::SURE_DEPTH && (0..count).any(is_doubtful) {
                    return false;
                }
                let mut ending =
                    expand(&Group { count, ids: &ids, cells, used }, next, &mut waiting[depth]);
                // A word has no more letters than symbols, so those this shallow are too short.
                if depth >= job.min_length {
                    if job.cells.has_chains() {
                        ending = bits(ending).fold(0, |ending, at| {
                            ending | u64::from(job.cells.exits(cells[at]).can_end) << at
                        });
                    }
                    if let Some(paths) = &mut self.paths {
                        paths.extend(
                            bits(ending)
                                .map(|at| (ids[at], used[at] | job.cells.exits(cells[at]).own)),
                        );
                    }
                    note_words(&ids, ending, &mut self.seen, self.stamp, job.trie, found);
                }
            }
        }
    }

    /// Writes a state for each tile that begins a word, and returns their number.
    fn write_starts<C: Cells>(&mut self, job: &Job<C>, starts: Range<usize>) -> usize {
        self.ensure_depth(0);
        let (root, level) = (job.trie.node(ROOT), &mut self.levels[0]);
        let mut count = 0;
        for tile in starts {
            let rank = root.mask.unbounded_shl(job.cells.own_shift(tile).into());
            (level.bases[count], level.ranks[count], level.cells[count]) =
                (root.base, rank, tile as u32);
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
        self.levels.push(Box::new(Level {
            bases: [0; _],
            ranks: [0; _],
            cells: [0; _],
            used: [0; _],
        }));
    }
}

/// Adds the words of the `ending` states that this board has not spelled before.
#[inline(always)]
fn note_words(
    ids: &[NodeId; GROUP],
    ending: u64,
    seen: &mut [u8],
    stamp: u8,
    trie: &Trie,
    found: &mut Vec<Ending>,
) {
    let mut is_new = |at: usize| std::mem::replace(&mut seen[ids[at] as usize], stamp) != stamp;
    let mut new = bits(ending).fold(0, |new, at| new | u64::from(is_new(at)) << at);
    let endings = &trie.endings[..];
    // With its length known beforehand, the list is checked for room only once.
    found.extend((0..new.count_ones()).map(|_| {
        let at = new.trailing_zeros() as usize % GROUP;
        new &= new - 1;
        endings[ids[at] as usize]
    }));
}
