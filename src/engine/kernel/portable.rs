//! The kernel in safe Rust, for any processor.

use super::graph::{CELL_BITS, CELL_MASK, CELLS, Graph};
use super::stack::{LANES, Level, Stack, State, lanes};
use crate::engine::trie::{Ending, Node, Trie};

pub struct Tables {
    /// For each byte of a node's mask and each value of it, the cells that hold those symbols.
    cells_with: [[u32; 256]; 4],
    next: [u32; CELLS],
    /// For each cell, the factor that shifts a mask into a rank, and its bits in a place.
    /// The spare entry lets the compiler see that a count of trailing zeros is in bounds.
    steps: [(u32, u32); CELLS + 1],
}

impl Default for Tables {
    fn default() -> Self {
        Self { cells_with: [[0; 256]; 4], next: [0; CELLS], steps: [(0, 0); CELLS + 1] }
    }
}

impl Tables {
    pub fn search(
        &mut self,
        graph: &Graph,
        stack: &mut Stack,
        trie: &Trie,
        found: &mut Vec<Ending>,
    ) -> bool {
        self.load(graph);
        stack.run(
            graph,
            trie,
            found,
            |node, place| self.choices(node, place),
            |states, branching, next, end| self.branch(states, branching, next, end),
        )
    }

    fn load(&mut self, graph: &Graph) {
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

    /// The cells that are next to this one, unused, and hold a symbol that the node has a child for.
    #[inline(always)]
    fn choices(&self, node: &Node, place: u32) -> u32 {
        let lookups = self.cells_with.iter().zip(node.mask.to_le_bytes());
        let matching = lookups.fold(0, |cells, (table, byte)| cells | table[usize::from(byte)]);
        matching & self.next[(place & CELL_MASK) as usize] & !(place >> CELL_BITS)
    }

    /// Each sweep takes the lowest cell from every state that still has one.
    #[inline(never)]
    fn branch(
        &self,
        states: &mut [State; LANES],
        mut branching: u64,
        next: &mut Level,
        mut end: usize,
    ) -> usize {
        while branching != 0 {
            for lane in lanes(std::mem::take(&mut branching)) {
                let State { node, place, choices } = states[lane];
                let (to_rank, entering) = self.steps[choices.trailing_zeros() as usize];
                next.bases[end] = node.base;
                next.ranks[end] = node.mask.wrapping_mul(to_rank);
                next.places[end] = place & !CELL_MASK | entering;
                end += 1;
                states[lane].choices = choices & choices.wrapping_sub(1);
                branching |= u64::from(states[lane].choices != 0) << lane;
            }
        }
        end
    }
}

/// The union of each subset of four sets, indexed by the subset's bits.
#[inline(always)]
fn unions([a, b, c, d]: [u32; 4]) -> [u32; 16] {
    let (low, high) = ([0, a, b, a | b], [0, c, d, c | d]);
    std::array::from_fn(|subset| low[subset % 4] | high[subset / 4])
}
