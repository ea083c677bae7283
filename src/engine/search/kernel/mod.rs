//! The batched search, for boards without wildcards.
//!
//! Recursion loses its time to mispredicted branches and to waiting for one trie node after
//! another. Here a *state* (a trie node, the cell reached, the tiles used) is an entry in flat
//! arrays, and a kernel turns a batch of states into all their successors in short loops whose
//! bodies have no branch that depends on the data. Each batch's successors are finished before the
//! next batch starts, so the search is still depth first and its memory is bounded.
//!
//! Take the words CAT, CATS and SAT on this board, whose cells are numbered 0 to 3:
//!
//! ```text
//! C A    length 1:  C on 0          S on 3
//! T S    length 2:  CA on 1         SA on 1
//!        length 3:  CAT on 2        SAT on 2
//!        length 4:  CATS on 3
//! ```
//!
//! At length 3, the AVX2 kernel runs three loops over the states.
//!
//! 1. Sift. The mask of CAT's children is copied into a lane for each neighbour of cell 2, and shifted
//!    so that the bit for that neighbour's letter comes to the top. Used cells are cleared. For the
//!    neighbours C, A and S that gives 0, 0 and 1, and SAT gets no bit.
//! 2. Expand. One permutation packs the lanes that are left, and they are stored as states of length 4.
//!    The shifted mask goes with them, because its bit count is the child's place.
//! 3. Note the words. Each node that ends one is marked with the board's number, so that a second path
//!    adds nothing. Where letters have values, the path's set of tiles is noted too.
//!
//! It never skips a branch, so a board with too many states is left to the general search. Walking the
//! trie once for thousands of boards would be slower, above all for the single board of an edit.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg_attr(not(target_arch = "x86_64"), expect(dead_code, reason = "some is for AVX2 alone"))]
mod exits;
#[cfg(target_arch = "x86_64")]
mod field;
#[cfg_attr(not(target_arch = "x86_64"), expect(dead_code, reason = "some is for AVX2 alone"))]
mod graph;
#[cfg(target_arch = "x86_64")]
mod large;
mod portable;
mod stack;

use std::sync::OnceLock;

use self::graph::{Graph, MOST_TILES};
use self::stack::{Job, Stack};
use super::budget::Budget;
use crate::base::Cancellable;
use crate::engine::words::trie::{Ending, NodeId, Trie};
use crate::engine::{Board, Rules};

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
    stack: Stack,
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

/// A state, in the units of a budget.
const STATE_COST: u64 = 8;

static SELECTED: OnceLock<Kernel> = OnceLock::new();

/// The tiles whose words the general search has yet to look for.
pub enum Leftover {
    Nothing,
    All,
    /// For each tile, whether it is left.
    #[cfg(target_arch = "x86_64")]
    Tiles(Vec<bool>),
}

impl Leftover {
    pub fn is_nothing(&self) -> bool {
        matches!(self, Self::Nothing)
    }

    #[cfg_attr(not(target_arch = "x86_64"), expect(unused_variables))]
    pub fn has(&self, tile: usize) -> bool {
        match self {
            Self::Nothing => false,
            Self::All => true,
            #[cfg(target_arch = "x86_64")]
            Self::Tiles(is_left) => is_left[tile],
        }
    }
}

impl Batcher {
    /// Of the last search, if its letters had values: each path that ends a word, as its node and its set of tiles.
    pub fn tiles_of_paths(&self) -> &[(NodeId, u64)] {
        self.stack.paths.as_deref().unwrap_or_default()
    }

    /// Adds words of the board to `found`, each once.
    pub fn search(
        &mut self,
        kernel: Kernel,
        trie: &Trie,
        board: &Board,
        rules: &Rules,
        budget: &mut Budget,
        found: &mut Vec<Ending>,
    ) -> Cancellable<Leftover> {
        let (tiles, movement, min_length) =
            (board.tiles.len(), rules.movement, rules.scoring.min_length);
        if movement.lines.is_some() {
            return Ok(Leftover::All);
        }
        self.stack.begin(trie);
        let mut paths = self.stack.paths.take().unwrap_or_default();
        paths.clear();
        self.stack.paths = rules.scoring.goes_by_path().then_some(paths);
        #[cfg(target_arch = "x86_64")]
        if let Kernel::Avx2(detected) = kernel
            && tiles > MOST_TILES
            && !rules.scoring.goes_by_path()
            && let Some(field) = field::Field::new(board, movement)
        {
            let job = Job { cells: &field, trie, min_length };
            let (left, states) =
                large::search(detected, &job, tiles, &mut self.stack, budget.control(), found)?;
            budget.note(states as u64 * STATE_COST);
            return Ok(left);
        }
        if tiles > MOST_TILES || !self.graph.load(board, movement) {
            return Ok(Leftover::All);
        }
        let before = found.len();
        let is_finished = match kernel {
            #[cfg(target_arch = "x86_64")]
            Kernel::Avx2(detected) => {
                self.graph.gather_shifts();
                avx2::search(
                    detected,
                    &mut self.stack,
                    &Job { cells: &self.graph, trie, min_length },
                    0..tiles,
                    found,
                )
            }
            Kernel::General => false,
            Kernel::Portable => self.portable.search(
                &mut self.stack,
                &Job { cells: &self.graph, trie, min_length },
                found,
            ),
        };
        budget.note(self.stack.states_taken as u64 * STATE_COST);
        // Kernels give up at different points, which must not show in a result that is cut short.
        found.truncate(if is_finished { found.len() } else { before });
        Ok(if is_finished { Leftover::Nothing } else { Leftover::All })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Preset;
    use crate::engine::search::solver::Solver;
    use crate::engine::search::testing::*;

    #[test]
    fn every_kernel_solves_the_table_of_cases() {
        let with = |change: fn(&mut Rules)| {
            let mut rules = Preset::Contest.rules();
            change(&mut rules);
            rules
        };
        let cases = [
            ("A B/C D", with(|_| {}), "AD ABA ABDC", "ABDC AD"),
            ("A B/C D", with(|rules| rules.movement.diagonals = false), "AD ABDC", "ABDC"),
            ("A B C", with(|rules| rules.movement.wrap = true), "CA CAB AA", "CA CAB"),
            ("A B", with(|rules| rules.movement.reuse = true), "ABAB AAB", "ABAB"),
            (
                "A",
                with(|rules| (rules.movement.reuse, rules.movement.wrap) = (true, true)),
                "A AA",
                "A",
            ),
            ("A B C", with(|rules| rules.scoring.min_length = 3), "AB ABC", "ABC"),
            ("I R A QU", with(|_| {}), "IRAQ IRAQU QUA UA QA", "IRAQU QUA"),
            ("TH T/H E", with(|_| {}), "THE THTHE THTH HTH THT", "HTH THE THT THTH THTHE"),
            ("A . B/C ? D", with(|_| {}), "AB AXB AXYB CÉD", "AB AXB CÉD"),
            ("한 글/É Ж", with(|_| {}), "한글 글É ЖÉ EЖ", "ЖÉ 글É 한글"),
        ];
        for (tiles, rules, words, expected) in cases {
            let rows: Vec<Vec<&str>> =
                tiles.split('/').map(|row| row.split(' ').collect()).collect();
            let dictionary = dictionary(&words.split(' ').collect::<Vec<_>>());
            for kernel in Kernel::available() {
                let (_, found) =
                    solve_with(kernel, &dictionary, &board(&rows), &rules, &mut Solver::default());
                assert_eq!(found.join(" "), expected, "{tiles} with {kernel:?}");
            }
        }
    }

    #[test]
    fn a_small_repetitive_board_falls_back_from_the_batched_kernels() {
        let dictionary = dictionary(&["A".repeat(25), "A".repeat(26)]);
        for kernel in Kernel::available() {
            let (tally, found) = solve_with(
                kernel,
                &dictionary,
                &board(&vec![vec!["A"; 5]; 5]),
                &Preset::Contest.rules(),
                &mut Solver::default(),
            );
            assert_eq!((tally.complete, found), (true, vec!["A".repeat(25)]));
        }
    }
}
