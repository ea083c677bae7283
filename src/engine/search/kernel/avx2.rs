//! The kernel for x86-64 with AVX2. A vector has a lane for each of a cell's eight neighbours, so
//! one state's successors are tested at once, and packed together and stored at once.

#![allow(unsafe_code)]

use std::arch::x86_64::*;

use std::ops::Range;

use super::exits::Cells;
use super::stack::{CAPACITY, GROUP, Group, Job, Level, Stack};
use crate::engine::search::bits::bits;
use crate::engine::words::trie::{Ending, Node};

/// Proof that this processor has the features that the kernel is compiled for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Detected(());

/// For each set of lanes, the permutation that moves them to the front.
static PACK: [[u32; 8]; 256] = {
    let mut table = [[0; 8]; 256];
    let mut set = 0;
    while set < 256 {
        let (mut lane, mut kept) = (0, 0);
        while lane < 8 {
            table[set][kept] = lane as u32;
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

/// What the first pass over a group leaves for the second, a byte for each state.
#[repr(C, align(64))]
struct Sifted {
    /// The lanes that lead on.
    choices: [u8; GROUP],
    /// The low byte of the node's mask.
    masks: [u8; GROUP],
}

/// The shuffle that gives each lane one of eight bytes.
const WIDEN: [u32; 8] = {
    const Z: u32 = 0x8080_8000;
    [Z, Z + 1, Z + 2, Z + 3, Z + 4, Z + 5, Z + 6, Z + 7]
};

pub fn search<C: Cells>(
    _: Detected,
    stack: &mut Stack,
    job: &Job<C>,
    starts: Range<usize>,
    found: &mut Vec<Ending>,
) -> bool {
    // SAFETY: a `Detected` exists only once the processor has reported these features.
    unsafe { search_with_features(stack, job, starts, found) }
}

#[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
fn search_with_features<C: Cells>(
    stack: &mut Stack,
    job: &Job<C>,
    starts: Range<usize>,
    found: &mut Vec<Ending>,
) -> bool {
    let (nodes, mut sifted) = (job.trie.nodes(), Sifted { choices: [0; _], masks: [0; _] });
    // If the compiler sees that the shifts are bytes, it tests their range with five needless steps.
    let widen = std::hint::black_box(bytemuck::cast(WIDEN));
    stack.run(job, starts, found, |group, next, end| {
        expand(job.cells, nodes, widen, &mut sifted, group, next, end)
    })
}

#[inline]
#[target_feature(enable = "avx2,popcnt,bmi1,bmi2")]
fn expand(
    cells: &impl Cells,
    nodes: &[Node],
    widen: __m256i,
    sifted: &mut Sifted,
    group: &Group,
    next: &mut Level,
    end: &mut usize,
) -> u64 {
    let count = group.count.min(GROUP);
    for at in 0..count {
        let (node, cell) = (&nodes[group.ids[at] as usize], group.cells[at]);
        let matching =
            _mm256_movemask_ps(_mm256_castsi256_ps(ranks(node, cells.shifts(cell), widen)));
        sifted.choices[at] =
            matching as u8 & !_pext_u64(group.used[at], cells.exits(cell).near) as u8;
        sifted.masks[at] = node.mask as u8;
    }
    let real = _bzhi_u64(u64::MAX, count as u32);
    let branching =
        !top_bits(sifted.choices, |bytes| _mm256_cmpeq_epi8(bytes, _mm256_setzero_si256()));
    let mut to = *end;
    for at in bits(branching & real) {
        let (node, cell, choices) =
            (&nodes[group.ids[at] as usize], group.cells[at], sifted.choices[at]);
        let (exits, pack) = (cells.exits(cell), bytemuck::cast(PACK[usize::from(choices)]));
        let stepped = _mm256_add_epi32(_mm256_set1_epi32(cell as i32), bytemuck::cast(exits.steps));
        assert!(to <= CAPACITY - 8);
        store(&mut next.bases[to..], _mm256_set1_epi32(node.base as i32));
        store(
            &mut next.ranks[to..],
            _mm256_permutevar8x32_epi32(ranks(node, cells.shifts(cell), widen), pack),
        );
        store(&mut next.cells[to..], _mm256_permutevar8x32_epi32(stepped, pack));
        next.used[to..to + 8].fill(group.used[at] | exits.own);
        to += choices.count_ones() as usize;
    }
    *end = to;
    top_bits(sifted.masks, |bytes| _mm256_slli_epi16::<7>(bytes)) & real
}

/// For each lane, the rank of the child that it leads to. The sign says if there is one.
#[inline]
#[target_feature(enable = "avx2")]
fn ranks(node: &Node, shifts: [u8; 8], widen: __m256i) -> __m256i {
    let shifts = _mm256_shuffle_epi8(_mm256_set1_epi64x(i64::from_le_bytes(shifts)), widen);
    _mm256_sllv_epi32(_mm256_set1_epi32(node.mask as i32), shifts)
}

/// The top bit of each byte, after a change.
#[inline]
#[target_feature(enable = "avx2")]
fn top_bits(bytes: [u8; GROUP], change: impl Fn(__m256i) -> __m256i) -> u64 {
    let [low, high]: [__m256i; 2] = bytemuck::cast(bytes);
    u64::from(_mm256_movemask_epi8(change(low)) as u32)
        | u64::from(_mm256_movemask_epi8(change(high)) as u32) << 32
}

#[inline]
fn store(column: &mut [u32], vector: __m256i) {
    column[..8].copy_from_slice(&bytemuck::cast::<_, [u32; 8]>(vector));
}
