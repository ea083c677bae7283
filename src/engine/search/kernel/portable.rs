//! The kernel in safe Rust, for any processor. It keeps sets of cells, so it takes at most 64.

use super::exits::Cells;
use super::graph::{Graph, MOST_TILES};
use super::stack::{GROUP, Group, Job, Level, Stack};
use crate::engine::search::bits::bits;
use crate::engine::words::trie::{ENDS_WORD, Ending, Node};

pub struct Tables {
    /// For each byte of a node's mask and each value of it, the cells that hold those symbols.
    cells_with: Box<[[u64; 256]; 4]>,
    /// For each cell, the cells that can come next.
    next: [u64; MOST_TILES],
}

impl Default for Tables {
    fn default() -> Self {
        Self { cells_with: Box::new([[0; 256]; 4]), next: [0; _] }
    }
}

impl Tables {
    /// False if it may have missed some words.
    pub fn search(&mut self, stack: &mut Stack, job: &Job<Graph>, found: &mut Vec<Ending>) -> bool {
        if job.cells.cells > MOST_TILES {
            return false;
        }
        self.load(job.cells);
        let (nodes, mut choices) = (job.trie.nodes(), [0; GROUP]);
        stack.run(job, 0..job.cells.tiles, found, |group, next, end| {
            self.expand(job.cells, nodes, &mut choices, group, next, end)
        })
    }

    fn load(&mut self, graph: &Graph) {
        let mut by_symbol = [0; 32];
        for cell in 0..graph.cells {
            let exits = graph.exits(cell as u32);
            self.next[cell] = if exits.can_end { exits.near } else { 1 << graph.next[cell][0] };
            if let Some(symbol) = 31_u8.checked_sub(graph.own_shifts[cell]) {
                by_symbol[usize::from(symbol)] |= 1 << cell;
            }
        }
        let (by_nibble, _) = by_symbol.as_chunks::<4>();
        for (table, nibbles) in self.cells_with.iter_mut().zip(by_nibble.chunks_exact(2)) {
            let low = unions(nibbles[0]);
            for (row, high) in table.as_chunks_mut().0.iter_mut().zip(unions(nibbles[1])) {
                *row = low.map(|low| low | high);
            }
        }
    }

    #[inline(always)]
    fn expand(
        &self,
        graph: &Graph,
        nodes: &[Node],
        choices: &mut [u64; GROUP],
        group: &Group,
        next: &mut Level,
        end: &mut usize,
    ) -> u64 {
        let (mut ending, mut branching) = (0, 0);
        for at in (0..group.count.min(GROUP)).rev() {
            let mask = nodes[group.ids[at] as usize].mask;
            let lookups = self.cells_with.iter().zip(mask.to_le_bytes());
            let matching = lookups.fold(0, |cells, (table, byte)| cells | table[usize::from(byte)]);
            choices[at] =
                matching & self.next[group.cells[at] as usize % MOST_TILES] & !group.used[at];
            ending = ending << 1 | u64::from(mask & ENDS_WORD);
            branching = branching << 1 | u64::from(choices[at] != 0);
        }
        // Each sweep takes the lowest cell from every state that still has one.
        let mut to = *end;
        while branching != 0 {
            for at in bits(std::mem::take(&mut branching)) {
                let (node, cell) = (nodes[group.ids[at] as usize], choices[at].trailing_zeros());
                next.bases[to] = node.base;
                next.ranks[to] = node.mask.wrapping_shl(graph.own_shifts[cell as usize].into());
                next.cells[to] = cell;
                next.used[to] = group.used[at] | graph.exits(group.cells[at]).own;
                to += 1;
                choices[at] &= choices[at].wrapping_sub(1);
                branching |= u64::from(choices[at] != 0) << at;
            }
        }
        *end = to;
        ending
    }
}

/// The union of each subset of four sets, indexed by the subset's bits.
#[inline(always)]
fn unions([a, b, c, d]: [u64; 4]) -> [u64; 16] {
    let (low, high) = ([0, a, b, a | b], [0, c, d, c | d]);
    std::array::from_fn(|subset| low[subset % 4] | high[subset / 4])
}
