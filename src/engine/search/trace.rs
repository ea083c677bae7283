//! Looks for one word on one board.

use std::sync::OnceLock;

use super::backtrack::{Reach, Reacher, some_paths};
use super::budget::{Budget, Stop};
use super::placement::Placer;
use crate::base::{Cancellable, Cancelled};
use crate::engine::{Board, Face, Grid, Movement, Path, Symbol, symbols};

#[derive(Debug)]
pub struct Tracer {
    board: Board,
    grid: Grid,
    /// For each symbol, the cells whose tile begins with it. Slot 0 has the wildcards.
    cells_by_symbol: [Vec<u32>; 32],
    /// How often each symbol is on the board.
    symbol_counts: [usize; 32],
    placer: OnceLock<Placer>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Trace {
    Found(Path),
    Absent,
    /// The budget ran out first.
    Unknown,
}

const STEP_COST: u64 = 16;

impl Tracer {
    pub fn new(board: Board, movement: Movement) -> Self {
        let mut cells_by_symbol: [Vec<u32>; 32] = Default::default();
        let mut symbol_counts = [0; 32];
        for (cell, face) in board.faces().enumerate() {
            match face {
                Face::Hole => {}
                Face::Wildcard => cells_by_symbol[0].push(cell as u32),
                Face::Letters(key) => {
                    cells_by_symbol[usize::from(key[0])].push(cell as u32);
                    key.iter().for_each(|&symbol| symbol_counts[usize::from(symbol)] += 1);
                }
            }
        }
        let grid = Grid::new(&board, movement);
        Self { board, grid, cells_by_symbol, symbol_counts, placer: OnceLock::new() }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn trace(&self, key: &[Symbol], budget: &mut Budget) -> Cancellable<Trace> {
        if !self.has_symbols_for(key) {
            return Ok(Trace::Absent);
        }
        let reach = self.reach_quickly(key, budget)?;
        if reach.symbols == key.len() {
            return Ok(Trace::Found(reach.path));
        }
        if reach.is_furthest {
            return Ok(Trace::Absent);
        }
        if self.is_straight() {
            return Ok(Trace::Unknown);
        }
        let placer = self.placer.get_or_init(|| Placer::new(&self.board, &self.grid));
        match placer.place(&self.board, key, budget) {
            Ok(Some(path)) => Ok(Trace::Found(path)),
            Ok(None) => Ok(Trace::Absent),
            Err(Stop::Spent) => Ok(Trace::Unknown),
            Err(Stop::Cancelled) => Err(Cancelled),
        }
    }

    /// How far along the word a path can get.
    pub fn reach(&self, key: &[Symbol], budget: &mut Budget) -> Cancellable<Reach> {
        let mut reach = self.reach_quickly(key, budget)?;
        if reach.is_furthest {
            return Ok(reach);
        }
        // Longest first: a tile of several letters can spell a start whose own start is absent.
        reach.is_furthest = true;
        let mut end = key.len();
        for letter in symbols::letters(key).collect::<Vec<_>>().into_iter().rev() {
            if end <= reach.symbols {
                break;
            }
            match budget.portion(budget.left() / 4, |budget| self.trace(&key[..end], budget))? {
                Trace::Found(path) => (reach.symbols, reach.path) = (end, path),
                Trace::Absent => {}
                Trace::Unknown => reach.is_furthest = false,
            }
            end -= letter.len();
        }
        Ok(reach)
    }

    /// The cells on which a word that begins with `symbol` may start.
    pub fn starts(&self, symbol: Symbol) -> impl Iterator<Item = usize> {
        let letters = &self.cells_by_symbol[usize::from(symbol)];
        let wildcards = &self.cells_by_symbol[0];
        letters.iter().chain(wildcards).map(|&cell| cell as usize)
    }

    fn is_straight(&self) -> bool {
        self.grid.movement().lines.is_some()
    }

    fn has_symbols_for(&self, key: &[Symbol]) -> bool {
        let wildcards = self.cells_by_symbol[0].len();
        let reuse = self.grid.movement().reuse;
        // A wildcard is worth one symbol only from A to Z, and any number when it can be reused.
        if wildcards > 0 && (reuse || key.iter().any(|&symbol| symbol > symbols::Z)) {
            return true;
        }
        let mut left = self.symbol_counts;
        let lacking = key.iter().filter(|&&symbol| {
            let left = &mut left[usize::from(symbol)];
            let is_lacking = *left == 0;
            *left = left.saturating_sub(usize::from(!reuse));
            is_lacking
        });
        lacking.count() <= wildcards
    }

    /// Plain backtracking, which settles nearly every word, with a budget for only that many steps.
    fn reach_quickly(&self, key: &[Symbol], budget: &mut Budget) -> Cancellable<Reach> {
        // Straight lines are too few to multiply, so for those nothing cleverer is needed.
        let quick = (1_000 + 16 * self.board.tiles.len() as u64) * STEP_COST;
        let units = if self.is_straight() { budget.left() } else { budget.left().min(quick) };
        let most_steps = units.saturating_sub(1) / STEP_COST;
        let mut reacher = Reacher::default();
        let steps = reacher.search(&self.board, &self.grid, key, self.starts(key[0]), most_steps);
        match budget.spend(if reacher.reach.is_furthest { steps * STEP_COST } else { units }) {
            Ok(()) | Err(Stop::Spent) => Ok(reacher.reach),
            Err(Stop::Cancelled) => Err(Cancelled),
        }
    }
}

/// Every path that spells a non-empty key and `may_start` where it does. `None` if there are too many
/// to list.
pub fn all_paths(
    tracer: &Tracer,
    key: &[Symbol],
    may_start: impl Fn(usize) -> bool,
) -> Option<Vec<Path>> {
    let mut starts: Vec<usize> = tracer.starts(key[0]).filter(|&cell| may_start(cell)).collect();
    starts.sort_unstable();
    let most_steps = 1_000 + 4 * tracer.board().tiles.len();
    let (paths, is_all) =
        some_paths(tracer.board(), tracer.grid(), key, 200, most_steps, starts.into_iter());
    is_all.then_some(paths)
}
