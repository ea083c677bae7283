//! The kernel in safe Rust, for any processor.

use super::graph::{CELL_BITS, CELL_MASK, Graph};
use super::{BATCH, Batch, Expanded, Level};
use crate::engine::trie::{Node, NodeId};

pub struct Tables {
    /// For each byte of a node's mask and each value of it, the cells that hold those symbols.
    cells_with: [[u32; 256]; 4],
    queue: Box<[Branching; QUEUE]>,
}

/// A state with successors still to write.
#[derive(Clone, Copy, Default)]
struct Branching {
    node: Node,
    used: u32,
    cells: u32,
}

/// Room for one entry a successor. A power of two, so that a mask can stand in for a bounds check.
const QUEUE: usize = 8 * BATCH;

impl Default for Tables {
    fn default() -> Self {
        Self { cells_with: [[0; 256]; 4], queue: Box::new([Branching::default(); QUEUE]) }
    }
}

impl Tables {
    pub fn load(&mut self, graph: &Graph) {
        let mut by_symbol = [0; 32];
        for (cell, &symbol) in graph.symbols[..graph.cells].iter().enumerate() {
            by_symbol[usize::from(symbol & 31)] |= 1 << cell;
        }
        for (table, cells) in self.cells_with.iter_mut().zip(by_symbol.chunks(8)) {
            let (low, high) = (unions(&cells[..4]), unions(&cells[4..]));
            for (row, high) in table.chunks_exact_mut(16).zip(high) {
                row.iter_mut().zip(low).for_each(|(entry, low)| *entry = high | low);
            }
        }
    }

    #[inline(never)]
    pub fn expand(
        &mut self,
        graph: &Graph,
        nodes: &[Node],
        batch: Batch,
        next: &mut Level,
        hits: &mut [NodeId; BATCH],
    ) -> Expanded {
        // On its own this loop is vectorised, which matters where counting bits is no instruction.
        let ids = &mut next.bases[..batch.places.len()];
        for (id, (base, rank)) in ids.iter_mut().zip(batch.bases.iter().zip(batch.ranks)) {
            *id = base.wrapping_add(rank.count_ones());
        }

        let queue = &mut *self.queue;
        let (mut queued, mut words) = (0, 0);
        for (&id, &place) in ids.iter().zip(batch.places) {
            let node = nodes[id as usize];
            let cell = (place & CELL_MASK) as usize;
            hits[words % BATCH] = id;
            words += (node.mask & graph.can_end[cell]) as usize;
            let lookups = self.cells_with.iter().zip(node.mask.to_le_bytes());
            let matching = lookups.fold(0, |cells, (table, byte)| cells | table[usize::from(byte)]);
            let cells = matching & graph.next[cell] & !(place >> CELL_BITS);
            queue[queued % QUEUE] = Branching { node, used: place & !CELL_MASK, cells };
            queued += usize::from(cells != 0);
        }

        // Each entry yields its lowest cell, and joins the queue again if it has more.
        let mut successors = 0;
        while successors < queued.min(QUEUE) {
            let Branching { node, used, cells } = queue[successors];
            let cell = (cells.trailing_zeros() & CELL_MASK) as usize;
            next.bases[successors] = node.base;
            next.ranks[successors] = node.mask << (!graph.symbols[cell] & 31);
            next.places[successors] = used | graph.entering[cell];
            successors += 1;
            let cells = cells & cells.wrapping_sub(1);
            queue[queued % QUEUE] = Branching { node, used, cells };
            queued += usize::from(cells != 0);
        }
        Expanded { successors, words }
    }
}

/// The union of each subset of four sets, indexed by the subset's bits.
#[inline(always)]
fn unions(sets: &[u32]) -> [u32; 16] {
    std::array::from_fn(|subset| {
        (0..4).filter(|bit| subset >> bit & 1 == 1).fold(0, |all, bit| all | sets[bit])
    })
}
