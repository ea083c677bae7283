//! The ways in which changing one or two tiles puts a word on a board.

use std::collections::BTreeSet;

use super::board::Face;
use super::budget::Budget;
use super::rules::Rules;
use super::symbols::{self, Symbol};
use super::trace::{Trace, Tracer};
use crate::control::Control;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Change<'a> {
    pub cell: usize,
    pub letters: &'a [Symbol],
}

struct Search<'a> {
    tracer: &'a Tracer,
    rules: &'a Rules,
    most_changes: usize,
    steps_left: u32,
    path: Vec<usize>,
    changes: Vec<Change<'a>>,
    found: BTreeSet<Vec<Change<'a>>>,
}

/// Far more than a small board needs. A repetitive one yields what was found by then.
const MOST_STEPS: u32 = 200_000;

/// Each set of changes is in order of cell. Holes stay holes.
pub fn near_misses<'a>(
    tracer: &'a Tracer,
    key: &'a [Symbol],
    rules: &'a Rules,
) -> BTreeSet<Vec<Change<'a>>> {
    let (path, changes, found) = Default::default();
    let mut search = Search { tracer, rules, most_changes: 0, steps_left: 0, path, changes, found };
    // Single changes first, so that the many pairs cannot use up their steps.
    for most_changes in [1, 2] {
        (search.most_changes, search.steps_left) = (most_changes, MOST_STEPS);
        (0..tracer.board().tiles.len()).for_each(|cell| search.enter(key, cell));
    }
    let singles: Vec<Change> = search
        .found
        .iter()
        .filter(|changes| changes.len() == 1)
        .map(|changes| changes[0])
        .collect();
    search.found.retain(|changes| {
        changes.len() == 1 || !changes.iter().any(|change| singles.contains(change))
    });
    // A single change can also be made by a swap, if the word does not need the other tile.
    let (board, control) = (tracer.board(), Control::default());
    let mut budget = Budget::new(Budget::WORD, &control);
    for single in singles {
        let Face::Letters(old) = board.face(single.cell) else { continue };
        for cell in
            (0..board.tiles.len()).filter(|&cell| board.face(cell) == Face::Letters(single.letters))
        {
            if budget.spend(64 * board.tiles.len() as u64).is_err() {
                return search.found;
            }
            let mut swapped = board.clone();
            swapped.tiles.swap(cell, single.cell);
            if matches!(Tracer::new(swapped, rules).trace(key, &mut budget), Trace::Found(_)) {
                let other = Change { cell, letters: old };
                search.found.insert(vec![single.min(other), single.max(other)]);
            }
        }
    }
    search.found
}

impl<'a> Search<'a> {
    fn enter(&mut self, rest: &'a [Symbol], cell: usize) {
        let is_revisit = self.path.contains(&cell);
        let changed = self
            .changes
            .iter()
            .find(|change| change.cell == cell)
            .map(|change| Face::Letters(change.letters));
        let face = changed.unwrap_or(self.tracer.board().face(cell));
        if self.steps_left == 0 || face == Face::Hole || (is_revisit && !self.rules.reuse) {
            return;
        }
        self.steps_left -= 1;
        self.path.push(cell);
        if let Some(taken) = face.take(rest) {
            self.go_on(&rest[taken..], cell);
        }
        let letters = symbols::first_tile(rest, self.rules.q_is_qu)
            .filter(|&letters| face != Face::Letters(letters) && face != Face::Wildcard);
        if let Some(letters) =
            letters.filter(|_| !is_revisit && self.changes.len() < self.most_changes)
        {
            self.changes.push(Change { cell, letters });
            self.go_on(&rest[letters.len()..], cell);
            self.changes.pop();
        }
        self.path.pop();
    }

    fn go_on(&mut self, rest: &'a [Symbol], cell: usize) {
        if !rest.is_empty() {
            self.tracer.grid().neighbors(cell).for_each(|next| self.enter(rest, next));
        } else if !self.changes.is_empty() {
            let mut changes = self.changes.clone();
            changes.sort_unstable();
            self.found.insert(changes);
        }
    }
}
