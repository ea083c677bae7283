//! The kernel for x86-64 with AVX2. A vector has a lane for each of a cell's eight neighbours, so
//! one state's successors are tested, packed together and stored in a single pass.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use super::graph::{CELL_MASK, CELLS, Graph};
use super::{BATCH, Batch, CAPACITY, Expanded, Level};
use crate::engine::symbols;
use crate::engine::trie::{Node, NodeId};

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
    to_symbol: Lanes,
    /// Shifts a place so that the neighbour's used bit is the sign bit.
    to_used: Lanes,
    /// Turns a place on this cell into one on the neighbour, by exclusive or.
    step: Lanes,
    can_end: u32,
}

#[derive(Clone, Copy, Default)]
#[repr(C, align(32))]
struct Lanes([u32; 8]);

/// A shift by this much or more gives 0.
const CLEAR: u32 = 32;

/// For each set of lanes, the permutation that moves them to the front.
static PACK: [Lanes; 256] = {
    let mut table = [Lanes([0; 8]); 256];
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
        (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("popcnt")).then_some(Self(()))
    }
}

impl Tables {
    pub fn load(&mut self, graph: &Graph) {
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
            (self.rows[cell].to_symbol, self.rows[cell].can_end) =
                (Lanes(shifts), graph.can_end[cell]);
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

    pub fn expand(
        &self,
        _: Detected,
        nodes: &[Node],
        batch: Batch,
        next: &mut Level,
        hits: &mut [NodeId; BATCH],
    ) -> Expanded {
        // SAFETY: a `Detected` exists only once the processor has reported both features.
        unsafe { self.expand_with_features(nodes, batch, next, hits) }
    }

    #[target_feature(enable = "avx2,popcnt")]
    fn expand_with_features(
        &self,
        nodes: &[Node],
        batch: Batch,
        next: &mut Level,
        hits: &mut [NodeId; BATCH],
    ) -> Expanded {
        const { assert!(CAPACITY >= 8 * BATCH) };
        assert!(batch.places.len() <= BATCH);
        let (mut successors, mut words) = (0, 0);
        for ((base, rank), place) in batch.bases.iter().zip(batch.ranks).zip(batch.places) {
            let id = base.wrapping_add(rank.count_ones());
            let node = &nodes[id as usize];
            let row = &self.rows[(place & CELL_MASK) as usize];
            hits[words % BATCH] = id;
            words += (node.mask & row.can_end) as usize;

            let place = _mm256_set1_epi32(*place as i32);
            let ranks =
                _mm256_sllv_epi32(_mm256_set1_epi32(node.mask as i32), row.to_symbol.load());
            let used = _mm256_sllv_epi32(place, row.to_used.load());
            let kept =
                _mm256_movemask_ps(_mm256_castsi256_ps(_mm256_andnot_si256(used, ranks))) as u8;
            let pack = PACK[usize::from(kept)].load();
            let places = _mm256_xor_si256(place, row.step.load());
            let columns = [
                (&mut next.bases, _mm256_set1_epi32(node.base as i32)),
                (&mut next.ranks, _mm256_permutevar8x32_epi32(ranks, pack)),
                (&mut next.places, _mm256_permutevar8x32_epi32(places, pack)),
            ];
            for (column, lanes) in columns {
                // SAFETY: each of the fewer than BATCH states before this one added at most 8 to
                // `successors`, so the 8 lanes end within 8 * BATCH, which a column holds.
                unsafe { _mm256_storeu_si256(column.as_mut_ptr().add(successors).cast(), lanes) };
            }
            successors += kept.count_ones() as usize;
        }
        Expanded { successors, words }
    }
}

impl Lanes {
    #[inline]
    #[target_feature(enable = "avx2")]
    fn load(&self) -> __m256i {
        // SAFETY: `Lanes` is 32 initialised bytes, aligned to 32.
        unsafe { _mm256_load_si256(self.0.as_ptr().cast()) }
    }
}
