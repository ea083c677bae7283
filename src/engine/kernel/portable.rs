//! The kernel in safe Rust, for any processor.

use super::graph::{CELL_BITS, CELL_MASK, CELLS, Graph};
use super::{BATCH, Batch, Expanded, Fetched, LANES, Level, lanes};
use crate::engine::trie::{Node, NodeId};

pub struct Tables {
    /// For each byte of a node's mask and each value of it, the cells that hold those symbols.
    cells_with: [[u32; 256]; 4],
    next: [u32; CELLS],
    /// For each cell, the factor that shifts a mask into a rank, and its bits in a place.
    /// The spare entry lets the compiler see that a count of trailing zeros is in bounds.
    steps: [(u32, u32); CELLS + 1],
    fetched: Fetched,
}

impl Default for Tables {
    fn default() -> Self {
        Self {
            cells_with: [[0; 256]; 4],
            next: [0; CELLS],
            steps: [(0, 0); CELLS + 1],
            fetched: Fetched::default(),
        }
    }
}

impl Tables {
    pub fn load(&mut self, graph: &Graph) {
        self.next = graph.next;
        let mut by_symbol = [0; 32];
        for (cell, &symbol) in graph.symbols[..graph.cells].iter().enumerate() {
            by_symbol[usize::from(symbol & 31)] |= 1 << cell;
            self.steps[cell] = (1 << (!symbol & 31), graph.entering[cell]);
        }
        let (by_nibble, _) = by_symbol.as_chunks::<4>();
        for (table, nibbles) in self.cells_with.iter_mut().zip(by_nibble.chunks_exact(2)) {
            let low = unions(nibbles[0]);
            for (row, high) in table.as_chunks_mut().0.iter_mut().zip(unions(nibbles[1])) {
                *row = low.map(|low| low | high);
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
        let words = self.fetched.fetch(batch, graph, nodes, hits);

        let mut successors = 0;
        let mut choices = [0; LANES];
        for (places, nodes) in
            batch.places.chunks(LANES).zip(self.fetched.nodes.as_chunks::<LANES>().0)
        {
            let mut branching = 0;
            for ((place, node), cells) in places.iter().zip(nodes).zip(&mut choices).rev() {
                let lookups = self.cells_with.iter().zip(node.mask.to_le_bytes());
                let matching =
                    lookups.fold(0, |cells, (table, byte)| cells | table[usize::from(byte)]);
                *cells = matching & self.next[(place & CELL_MASK) as usize] & !(place >> CELL_BITS);
                branching = branching << 1 | u64::from(*cells != 0);
            }
            // Each sweep takes the lowest cell from every state that still has one.
            while branching != 0 {
                for lane in lanes(std::mem::take(&mut branching)) {
                    let (to_rank, entering) = self.steps[choices[lane].trailing_zeros() as usize];
                    next.bases[successors] = nodes[lane].base;
                    next.ranks[successors] = nodes[lane].mask.wrapping_mul(to_rank);
                    next.places[successors] = places[lane] & !CELL_MASK | entering;
                    successors += 1;
                    choices[lane] &= choices[lane].wrapping_sub(1);
                    branching |= u64::from(choices[lane] != 0) << lane;
                }
            }
        }
        Expanded { successors, words }
    }
}

/// The union of each subset of four sets, indexed by the subset's bits.
#[inline(always)]
fn unions([a, b, c, d]: [u32; 4]) -> [u32; 16] {
    let (low, high) = ([0, a, b, a | b], [0, c, d, c | d]);
    std::array::from_fn(|subset| low[subset % 4] | high[subset / 4])
}
