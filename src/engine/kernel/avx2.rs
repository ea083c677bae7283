//! The kernel for x86-64 with AVX2. A vector has a lane for each of a cell's eight neighbours, so
//! one state's successors are tested at once, and packed together and stored at once.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::graph::{CELL_MASK, CELLS, Graph};
use super::stack::{LANES, Level, Stack, State, lanes};
use crate::engine::symbols;
use crate::engine::trie::{Ending, Node, Trie};

/// Proof that this processor has the features that the kernel is compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detected(());

#[derive(Default)]
pub struct Tables {
    rows: [Row; CELLS],
    /// The graph's shape when the rows were made. Most boards change only the symbols.
    cells: usize,
    next: [u32; CELLS],
    entering: [u32; CELLS],
    neighbors: [[u8; 8]; CELLS],
}

#[derive(Clone, Copy, Default)]
#[repr(C, align(128))]
struct Row {
    /// Shifts a node's mask so that the neighbour's symbol is the sign bit.
    to_symbol: Vector,
    /// Shifts a place so that the neighbour's used bit is the sign bit.
    to_used: Vector,
    /// Turns a place on this cell into one on the neighbour, by exclusive or.
    step: Vector,
}

#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
struct Vector([u32; 8]);

/// A shift by this much or more gives 0.
const CLEAR: u32 = 32;

/// For each set of lanes, the permutation that moves them to the front.
static PACK: [Vector; 256] = {
    let mut table = [Vector([0; 8]); 256];
    let mut set = 0;
    while set < 256 {
        let (mut lane, mut kept) = (0, 0);
        while lane < 8 {
            table[set].0[kept] = lane as u32;
            kept += set >> lane & 1;
            lane += 1;
        }
        set += 1;
    }
    table
};

impl Detected {
    pub fn now() -> Option<Self> {
        (is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("popcnt")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2"))
        .then_some(Self(()))
    }
}

impl Tables {
    pub fn search(
        &mut self,
        _: Detected,
        graph: &Graph,
        stack: &mut Stack,
        trie: &Trie,
        found: &mut Vec<Ending>,
    ) -> bool {
        // SAFETY: a `Detected` exists only once the processor has reported these features.
        unsafe { self.search_with_features(graph, stack, trie, found) }
    }

    #[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
    fn search_with_features(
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
        if (&self.next, &self.entering) != (&graph.next, &graph.entering)
            || self.cells != graph.cells
        {
            self.connect(graph);
        }
        let mut to_symbol = [CLEAR; 2 * CELLS];
        for (shift, &symbol) in to_symbol.iter_mut().zip(&graph.symbols) {
            *shift = 31 - u32::from(symbol);
        }
        for cell in 0..graph.cells {
            let shifts =
                self.neighbors[cell].map(|next| to_symbol[usize::from(next) % (2 * CELLS)]);
            self.rows[cell].to_symbol = Vector(shifts);
        }
    }

    fn connect(&mut self, graph: &Graph) {
        (self.cells, self.next, self.entering) = (graph.cells, graph.next, graph.entering);
        for (cell, row) in self.rows[..graph.cells].iter_mut().enumerate() {
            // A lane without a neighbour points past the cells, where no symbol matches.
            self.neighbors[cell] = [CELLS as u8; 8];
            for (lane, next) in symbols::in_mask(graph.next[cell]).enumerate() {
                let entering = graph.entering[usize::from(next)];
                self.neighbors[cell][lane] = next;
                row.to_used.0[lane] = (entering & !CELL_MASK).leading_zeros();
                row.step.0[lane] = entering ^ cell as u32;
            }
        }
    }

    /// A bit for each neighbour that is unused and holds a symbol that the node has a child for.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn choices(&self, node: &Node, place: u32) -> u32 {
        let row = &self.rows[(place & CELL_MASK) as usize];
        let used = _mm256_sllv_epi32(_mm256_set1_epi32(place as i32), row.to_used.load());
        _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_andnot_si256(used, row.ranks(node)))) as u32
    }

    #[inline]
    #[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
    fn branch(
        &self,
        states: &[State; LANES],
        branching: u64,
        next: &mut Level,
        mut end: usize,
    ) -> usize {
        for lane in lanes(branching) {
            let State { ref node, place, choices } = states[lane];
            let row = &self.rows[(place & CELL_MASK) as usize];
            let pack = PACK[choices as usize % 256].load();
            let stepped = _mm256_xor_si256(_mm256_set1_epi32(place as i32), row.step.load());
            store(&mut next.bases[end..], _mm256_set1_epi32(node.base as i32));
            store(&mut next.ranks[end..], _mm256_permutevar8x32_epi32(row.ranks(node), pack));
            store(&mut next.places[end..], _mm256_permutevar8x32_epi32(stepped, pack));
            end += choices.count_ones() as usize;
        }
        end
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn store(column: &mut [u32], vector: __m256i) {
    // SAFETY: the slice is checked to hold the eight lanes, and this store needs no alignment.
    unsafe { _mm256_storeu_si256(column[..8].as_mut_ptr().cast(), vector) }
}

impl Row {
    /// For each neighbour, the rank of the child that it leads to. The sign says if there is one.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn ranks(&self, node: &Node) -> __m256i {
        _mm256_sllv_epi32(_mm256_set1_epi32(node.mask as i32), self.to_symbol.load())
    }
}

impl Vector {
    #[inline]
    #[target_feature(enable = "avx2")]
    fn load(&self) -> __m256i {
        // SAFETY: `Vector` is 32 initialised bytes, aligned to 32.
        unsafe { _mm256_load_si256(self.0.as_ptr().cast()) }
    }
}
