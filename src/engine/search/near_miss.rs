//! The ways in which changing one or two tiles puts a word on a board.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use super::backtrack::{Visitor, backtrack};
use super::budget::Budget;
use super::trace::{Trace, Tracer};
use crate::base::{Cancellable, Control};
use crate::engine::{Board, Face, Symbol, symbols};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Change<'a> {
    pub cell: usize,
    pub letters: &'a [Symbol],
}

struct MissFinder<'a> {
    board: &'a Board,
    key: &'a [Symbol],
    q_is_qu: bool,
    most_changes: usize,
    steps_left: u32,
    changes: Vec<Change<'a>>,
    found: BTreeSet<Vec<Change<'a>>>,
}

/// Far more than a small board needs. A repetitive one yields what was found by then.
const MOST_STEPS: u32 = 200_000;
/// The two ways to try a cell.
const KEEP_TILE: usize = 0;
const CHANGE_TILE: usize = 1;

/// Each set of changes is in order of cell. Holes stay holes.
pub fn near_misses<'a>(
    tracer: &'a Tracer,
    key: &'a [Symbol],
    q_is_qu: bool,
    control: &Control,
) -> Cancellable<BTreeSet<Vec<Change<'a>>>> {
    let board = tracer.board();
    let mut found = BTreeSet::new();
    // Single changes first, so that the many pairs cannot use up their steps.
    for most_changes in [1, 2] {
        let mut search = MissFinder {
            board,
            key,
            q_is_qu,
            most_changes,
            steps_left: MOST_STEPS,
            changes: Vec::new(),
            found,
        };
        _ = backtrack(
            tracer.grid(),
            0..board.tiles.len(),
            &mut Vec::new(),
            0,
            key.len(),
            &mut search,
        );
        found = search.found;
    }
    let singles: Vec<Change> =
        found.iter().filter(|changes| changes.len() == 1).map(|changes| changes[0]).collect();
    found.retain(|changes| {
        changes.len() == 1 || !changes.iter().any(|change| singles.contains(change))
    });

    // A single change can also be made by a swap, if the word does not need the other tile.
    let mut budget = Budget::new(Budget::WORD, control);
    for single in singles {
        let Face::Letters(old) = board.face(single.cell) else { continue };
        for cell in
            (0..board.tiles.len()).filter(|&cell| board.face(cell) == Face::Letters(single.letters))
        {
            if budget.spend(64 * board.tiles.len() as u64).is_err() {
                return control.check().map(|()| found);
            }
            let mut swapped = board.clone();
            swapped.tiles.swap(cell, single.cell);
            if let Trace::Found(_) =
                Tracer::new(swapped, tracer.grid().movement()).trace(key, &mut budget)?
            {
                let other = Change { cell, letters: old };
                found.insert(vec![single.min(other), single.max(other)]);
            }
        }
    }
    Ok(found)
}

impl Visitor for MissFinder<'_> {
    const WAYS: usize = 2;

    fn take(&mut self, cell: usize, way: usize, path: &[u32], done: usize) -> Option<usize> {
        let face = match self.changes.iter().find(|change| change.cell == cell) {
            Some(change) => Face::Letters(change.letters),
            None => self.board.face(cell),
        };
        if way == KEEP_TILE {
            self.steps_left = self.steps_left.saturating_sub(1);
            return face.take(&self.key[done..]);
        }
        let letters = symbols::first_tile(&self.key[done..], self.q_is_qu)?;
        let can_change = matches!(face, Face::Letters(old) if old != letters)
            && self.changes.len() < self.most_changes
            && !path.contains(&(cell as u32));
        // A cell that is new to the path is always entered, so `leave` will take this off again.
        self.changes.extend(can_change.then_some(Change { cell, letters }));
        can_change.then_some(letters.len())
    }

    fn arrive(&mut self, _: usize, _: &[u32], done: usize) -> ControlFlow<()> {
        if done == self.key.len() && !self.changes.is_empty() {
            let mut changes = self.changes.clone();
            changes.sort_unstable();
            self.found.insert(changes);
        }
        if self.steps_left == 0 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }

    fn leave(&mut self, way: usize) {
        if way == CHANGE_TILE {
            self.changes.pop();
        }
    }
}
