//! Settles a stubborn word: one that a repetitive board starts in more ways than can be tried.
//!
//! Each tile of the word is a *slot*, with the set of cells that it could still be on. A cell stays
//! in a set only while it touches a cell of the slots before and after, and all slots must be able
//! to have different cells. The search fixes first the slot with the fewest cells for its record of
//! failures, so it starts at the word's rarest letter and then learns where the hard part is.
//! It may instead fix a cell that few slots can use, which a short word above rows of wildcards needs.

use super::bits::bits;
use super::budget::{Budget, Stop};
use crate::engine::{Board, Face, Grid, Path, Symbol, symbols};

/// A board's geometry as operations on sets of cells, which hold 64 cells to a block.
#[derive(Debug)]
pub struct Placer {
    blocks: usize,
    /// Each distance to a neighbour, with the cells that have a neighbour at that distance.
    moves: Vec<(isize, Vec<u64>)>,
    reuse: bool,
}

struct Assignment<'a> {
    placer: &'a Placer,
    /// The slots' sets, end to end.
    sets: Vec<u64>,
    /// The former values of changed blocks, for backtracking.
    trail: Vec<(usize, u64)>,
    scratch: Vec<u64>,
    /// Varies the order in which cells are tried, so that a retry does not get stuck the same way.
    shuffle: u64,
    /// For each slot, how often it has been left without a cell.
    failures: Vec<u32>,
}

impl Placer {
    pub fn new(board: &Board, grid: &Grid) -> Self {
        let blocks = board.tiles.len().div_ceil(64);
        let mut moves: Vec<(isize, Vec<u64>)> = Vec::new();
        for cell in 0..board.tiles.len() {
            for &step in grid.steps(cell) {
                let index =
                    moves.iter().position(|(known, _)| *known == step).unwrap_or_else(|| {
                        moves.push((step, vec![0; blocks]));
                        moves.len() - 1
                    });
                moves[index].1[cell / 64] |= 1 << (cell % 64);
            }
        }
        Self { blocks, moves, reuse: grid.movement().reuse }
    }

    pub fn place(
        &self,
        board: &Board,
        key: &[Symbol],
        budget: &mut Budget,
    ) -> Result<Option<Path>, Stop> {
        // For each letter of the word, each length of tile that fits there, with its cells.
        let mut fits: Vec<Vec<(usize, Vec<u64>)>> = vec![Vec::new(); key.len()];
        let mut at = 0;
        for letter in symbols::letters(key) {
            budget.spend(2 * board.tiles.len() as u64)?;
            for (cell, taken) in board.faces().map(|face| Face::take(face, &key[at..])).enumerate()
            {
                let Some(taken) = taken else { continue };
                let index = fits[at].iter().position(|fit| fit.0 == taken).unwrap_or_else(|| {
                    fits[at].push((taken, vec![0; self.blocks]));
                    fits[at].len() - 1
                });
                fits[at][index].1[cell / 64] |= 1 << (cell % 64);
            }
            at += letter.len();
        }
        self.place_each_split(&fits, &mut Vec::new(), budget)
    }

    /// Tries each way to cut the rest of the word into tiles. Nearly always there is just one.
    fn place_each_split(
        &self,
        fits: &[Vec<(usize, Vec<u64>)>],
        sets: &mut Vec<u64>,
        budget: &mut Budget,
    ) -> Result<Option<Path>, Stop> {
        budget.spend(8 + self.blocks as u64)?;
        let Some(choices) = fits.first() else { return self.place_slots(sets, budget) };
        for (taken, cells) in choices {
            sets.extend_from_slice(cells);
            // Where there is a choice, drop a hopeless one before it multiplies.
            if choices.len() == 1
                || Assignment::new(self, sets, 0).narrow(0..sets.len() / self.blocks, budget)?
            {
                let path = self.place_each_split(&fits[*taken..], sets, budget)?;
                if path.is_some() {
                    return Ok(path);
                }
            }
            sets.truncate(sets.len() - self.blocks);
        }
        Ok(None)
    }

    /// A bad early choice can cost far more than starting again, so restart with growing effort,
    /// keeping the record of failures.
    fn place_slots(&self, sets: &[u64], budget: &mut Budget) -> Result<Option<Path>, Stop> {
        let slots = sets.len() / self.blocks;
        let mut effort = (slots * slots * self.blocks * 64) as u64;
        let mut search = Assignment::new(self, sets, budget.left());
        loop {
            match budget.portion(effort, |budget| search.run(0..slots, budget)) {
                Ok(found) => return Ok(found.then(|| search.path())),
                Err(_) => budget.spend(1)?,
            }
            search.undo_to(0);
            effort += effort / 2;
        }
    }

    /// Writes the cells that touch a cell of `set` to `touching`.
    fn spread(&self, set: &[u64], touching: &mut [u64]) {
        touching.fill(0);
        for (index, &block) in set.iter().enumerate().filter(|(_, block)| **block != 0) {
            for (step, movable) in &self.moves {
                let moved = u128::from(block & movable[index]) << step.rem_euclid(64);
                let low = index.wrapping_add_signed(step.div_euclid(64));
                for (target, bits) in
                    [(low, moved as u64), (low.wrapping_add(1), (moved >> 64) as u64)]
                {
                    if let Some(target) = touching.get_mut(target) {
                        *target |= bits;
                    }
                }
            }
        }
    }
}

impl<'a> Assignment<'a> {
    fn new(placer: &'a Placer, sets: &[u64], shuffle: u64) -> Self {
        Self {
            placer,
            sets: sets.to_vec(),
            trail: Vec::new(),
            scratch: vec![0; placer.blocks],
            shuffle,
            failures: vec![0; sets.len() / placer.blocks],
        }
    }

    /// Whether every slot can be given a cell, now that the `changed` ones have fewer.
    fn run(&mut self, changed: std::ops::Range<usize>, budget: &mut Budget) -> Result<bool, Stop> {
        if !self.narrow(changed, budget)? {
            return Ok(false);
        }
        let urgency =
            |&slot: &usize| (u64::from(self.size(slot)) << 32) / u64::from(1 + self.failures[slot]);
        let Some(slot) = (0..self.slots()).filter(|&slot| self.size(slot) > 1).min_by_key(urgency)
        else {
            return Ok(true);
        };
        if let Some((slot, cell)) = self.scarce_cell(self.size(slot), budget)? {
            if self.try_cell(slot, cell, budget)? {
                return Ok(true);
            }
            self.keep(slot * self.placer.blocks + cell / 64, !(1 << (cell % 64)));
            return self.run(slot..slot + 1, budget);
        }
        let mut choices: Vec<usize> = cells(self.set(slot)).collect();
        self.shuffle = self.shuffle.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(1);
        let first = (self.shuffle >> 32) as usize % choices.len();
        choices.rotate_left(first);
        for cell in choices {
            if self.try_cell(slot, cell, budget)? {
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Fixes a slot, and undoes that if it leads nowhere.
    fn try_cell(&mut self, slot: usize, cell: usize, budget: &mut Budget) -> Result<bool, Stop> {
        let mark = self.trail.len();
        self.scratch.fill(0);
        self.scratch[cell / 64] = 1 << (cell % 64);
        self.keep_only_scratch(slot);
        let is_placed = self.run(slot..slot + 1, budget)?;
        if !is_placed {
            self.undo_to(mark);
        }
        Ok(is_placed)
    }

    /// A word that needs most of a small board has to use cells that suit few of its slots, such
    /// as the letters among wildcards. This gives one that suits fewer than `most`, with such a slot.
    fn scarce_cell(&self, most: u32, budget: &mut Budget) -> Result<Option<(usize, usize)>, Stop> {
        if self.placer.reuse || self.placer.blocks > 1 {
            return Ok(None);
        }
        let usable = self.sets.iter().fold(0, |all, set| all | set).count_ones() as usize;
        if usable > self.slots() + self.slots() / 4 {
            return Ok(None);
        }
        budget.spend((usable * self.slots()) as u64 / 2)?;
        let mut takers = [(0, 0); 64];
        for slot in (0..self.slots()).filter(|&slot| self.size(slot) > 1) {
            bits(self.sets[slot]).for_each(|cell| takers[cell] = (takers[cell].0 + 1, slot));
        }
        let scarce = (0..64).filter(|&cell| (1..most).contains(&takers[cell].0));
        Ok(scarce.min_by_key(|&cell| takers[cell].0).map(|cell| (takers[cell].1, cell)))
    }

    /// Removes the cells that no placement can use. False when that shows there is none.
    fn narrow(
        &mut self,
        changed: std::ops::Range<usize>,
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        let (slots, blocks) = (self.slots(), self.placer.blocks);
        let mut is_dirty: Vec<bool> = (0..slots).map(|slot| changed.contains(&slot)).collect();
        while is_dirty.contains(&true) {
            for slot in (0..slots).chain((0..slots).rev()) {
                if !std::mem::take(&mut is_dirty[slot]) {
                    continue;
                }
                budget.spend(((self.placer.moves.len() + 8) * blocks) as u64)?;
                let set = &self.sets[slot * blocks..][..blocks];
                self.placer.spread(set, &mut self.scratch);
                for beside in [slot.wrapping_sub(1), slot + 1].into_iter().filter(|&at| at < slots)
                {
                    is_dirty[beside] |= self.keep_only_scratch(beside);
                }
                match self.size(slot) {
                    0 => {
                        self.failures[slot] += 1;
                        return Ok(false);
                    }
                    1 if !self.placer.reuse => self.reserve(slot, &mut is_dirty),
                    _ => {}
                }
            }
        }
        Ok(self.placer.reuse || self.all_can_differ(budget)?)
    }

    /// Takes the only cell of `slot` out of every other slot.
    fn reserve(&mut self, slot: usize, is_dirty: &mut [bool]) {
        let Some(cell) = cells(self.set(slot)).next() else { return };
        for other in (0..self.slots()).filter(|&other| other != slot) {
            is_dirty[other] |=
                self.keep(other * self.placer.blocks + cell / 64, !(1 << (cell % 64)));
        }
    }

    /// A bipartite matching of slots to cells. It notices a region with too few cells of a letter.
    fn all_can_differ(&mut self, budget: &mut Budget) -> Result<bool, Stop> {
        let mut held: Vec<usize> = Vec::with_capacity(self.slots());
        let mut taken = vec![0; self.placer.blocks];
        let mut asked = vec![false; self.slots()];
        for slot in 0..self.slots() {
            held.push(usize::MAX);
            asked.fill(false);
            if !self.find_cell(slot, &mut held, &mut taken, &mut asked, budget)? {
                self.failures[slot] += 1;
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Gives `slot` a free cell, or the cell of another slot that can be given a different one.
    fn find_cell(
        &self,
        slot: usize,
        held: &mut [usize],
        taken: &mut [u64],
        asked: &mut [bool],
        budget: &mut Budget,
    ) -> Result<bool, Stop> {
        budget.spend(8 + taken.len() as u64)?;
        asked[slot] = true;
        let set = self.set(slot);
        if let Some(index) = (0..set.len()).find(|&index| set[index] & !taken[index] != 0) {
            let bit = (set[index] & !taken[index]).trailing_zeros();
            taken[index] |= 1 << bit;
            held[slot] = index * 64 + bit as usize;
            return Ok(true);
        }
        budget.spend(held.len() as u64)?;
        for other in 0..held.len() {
            let cell = held[other];
            if !asked[other]
                && set[cell / 64] >> (cell % 64) & 1 == 1
                && self.find_cell(other, held, taken, asked, budget)?
            {
                held[slot] = cell;
                return Ok(true);
            }
        }
        Ok(false)
    }

    fn undo_to(&mut self, mark: usize) {
        for (index, block) in self.trail.drain(mark..).rev() {
            self.sets[index] = block;
        }
    }

    fn keep_only_scratch(&mut self, slot: usize) -> bool {
        let blocks = self.placer.blocks;
        (0..blocks)
            .fold(false, |changed, at| self.keep(slot * blocks + at, self.scratch[at]) | changed)
    }

    fn keep(&mut self, index: usize, bits: u64) -> bool {
        let before = self.sets[index];
        let changes = before & !bits != 0;
        if changes {
            self.trail.push((index, before));
            self.sets[index] = before & bits;
        }
        changes
    }

    fn path(&self) -> Path {
        (0..self.slots()).flat_map(|slot| cells(self.set(slot))).map(|cell| cell as u32).collect()
    }

    fn slots(&self) -> usize {
        self.sets.len() / self.placer.blocks
    }

    fn set(&self, slot: usize) -> &[u64] {
        &self.sets[slot * self.placer.blocks..][..self.placer.blocks]
    }

    fn size(&self, slot: usize) -> u32 {
        self.set(slot).iter().map(|block| block.count_ones()).sum()
    }
}

fn cells(set: &[u64]) -> impl Iterator<Item = usize> {
    set.iter().enumerate().flat_map(|(index, &block)| bits(block).map(move |bit| index * 64 + bit))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::collection::vec;
    use proptest::prelude::*;

    use crate::engine::search::solver::Solver;
    use crate::engine::search::testing::*;
    use crate::engine::{Kernel, Preset};

    #[test]
    fn repetitive_boards_are_settled_exactly() {
        let a = |count: usize| "A".repeat(count);
        let mut rows = vec![vec!["A"; 12]; 12];
        (rows[0][0], rows[0][1], rows[11][11]) = ("B", "C", "B");
        // Corner to corner is 22 steps, and on four neighbours any longer way has an even number too.
        let present = [
            a(40),
            a(39) + "B",
            format!("B{}B", a(37)),
            format!("{}BC{}", a(19), a(19)),
            format!("{}B{}", a(20), a(19)),
        ];
        let absent = [
            a(142),
            a(39) + "D",
            format!("B{}B", a(38)),
            format!("B{}B", a(19)),
            format!("{}BB", a(30)),
            format!("{}BAB", a(30)),
        ];
        let dictionary = dictionary(&[&present[..], &absent[..]].concat());
        let (tally, found) = solve_with(
            Kernel::Portable,
            &dictionary,
            &board(&rows),
            &Preset::LeetCode.rules(),
            &mut Solver::default(),
        );
        assert!(tally.complete);
        assert_eq!(BTreeSet::from_iter(found), BTreeSet::from(present));
    }

    fn mostly_a() -> impl Strategy<Value = &'static str> {
        prop_oneof![4 => Just("A"), 1 => Just("B")]
    }

    proptest! {
        #![proptest_config(crate::base::property::cases(4))]

        #[test]
        fn long_random_words_on_lopsided_boards_of_two_letters_are_settled(
            rows in vec(vec(mostly_a(), 12), 12),
            words in vec(vec(mostly_a(), 21..=40).prop_map(|letters| letters.concat()), 300),
        ) {
            let rules = Preset::LeetCode.rules();
            let (tally, _) = solve_with(Kernel::General, &dictionary(&words), &board(&rows), &rules, &mut Solver::default());
            prop_assert!(tally.complete);
        }
    }
}
