//! Looks for one word on one board.

use std::sync::OnceLock;

use super::Path;
use super::board::{Board, Face};
use super::budget::{Budget, Exhausted};
use super::grid::Grid;
use super::placement::Placer;
use super::rules::Rules;
use super::symbols::{self, Symbol};

#[derive(Debug)]
pub struct Tracer {
    board: Board,
    grid: Grid,
    reuse: bool,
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

/// The longest start of a word that a board has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    pub symbols: usize,
    pub path: Path,
    /// No longer start is on the board. False when the budget ran out before that was known.
    pub is_furthest: bool,
}

const STEP_COST: u64 = 16;

impl Tracer {
    pub fn new(board: Board, rules: &Rules) -> Self {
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
        let grid = Grid::new(&board, rules);
        Self {
            board,
            grid,
            reuse: rules.reuse,
            cells_by_symbol,
            symbol_counts,
            placer: OnceLock::new(),
        }
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn grid(&self) -> &Grid {
        &self.grid
    }

    pub fn trace(&self, key: &[Symbol], budget: &mut Budget) -> Trace {
        if !self.has_symbols_for(key) {
            return Trace::Absent;
        }
        let reach = self.reach_quickly(key, budget);
        if reach.symbols == key.len() {
            return Trace::Found(reach.path);
        }
        if reach.is_furthest {
            return Trace::Absent;
        }
        let placer = self.placer.get_or_init(|| Placer::new(&self.board, &self.grid, self.reuse));
        match placer.place(&self.board, key, budget) {
            Ok(Some(path)) => Trace::Found(path),
            Ok(None) => Trace::Absent,
            Err(Exhausted) => Trace::Unknown,
        }
    }

    /// How far along the word a path can get.
    pub fn reach(&self, key: &[Symbol], budget: &mut Budget) -> Reach {
        let mut reach = self.reach_quickly(key, budget);
        if reach.is_furthest {
            return reach;
        }
        // Longest first: a tile of several letters can spell a start whose own start is absent.
        reach.is_furthest = true;
        let mut end = key.len();
        for letter in symbols::letters(key).collect::<Vec<_>>().into_iter().rev() {
            if end <= reach.symbols {
                break;
            }
            match budget.portion(budget.left() / 4, |budget| self.trace(&key[..end], budget)) {
                Trace::Found(path) => (reach.symbols, reach.path) = (end, path),
                Trace::Absent => {}
                Trace::Unknown => reach.is_furthest = false,
            }
            end -= letter.len();
        }
        reach
    }

    pub(super) fn layout(&self) -> (&Board, &Grid, bool) {
        (&self.board, &self.grid, self.reuse)
    }

    /// The cells on which a word that begins with `symbol` may start.
    pub(super) fn starts(&self, symbol: Symbol) -> impl Iterator<Item = usize> {
        let (letters, wildcards) =
            (&self.cells_by_symbol[usize::from(symbol)], &self.cells_by_symbol[0]);
        letters.iter().chain(wildcards).map(|&cell| cell as usize)
    }

    fn has_symbols_for(&self, key: &[Symbol]) -> bool {
        let wildcards = self.cells_by_symbol[0].len();
        // A wildcard is worth one symbol only from A to Z, and any number when it can be reused.
        if wildcards > 0 && (self.reuse || key.iter().any(|&symbol| symbol > symbols::Z)) {
            return true;
        }
        let mut left = self.symbol_counts;
        let lacking = key.iter().filter(|&&symbol| {
            let left = &mut left[usize::from(symbol)];
            let is_lacking = *left == 0;
            *left = left.saturating_sub(usize::from(!self.reuse));
            is_lacking
        });
        lacking.count() <= wildcards
    }

    /// Plain backtracking, which settles nearly every word, with a budget for only that many steps.
    fn reach_quickly(&self, key: &[Symbol], budget: &mut Budget) -> Reach {
        let mut best = Reach::default();
        let steps = 1_000 + 16 * self.board.tiles.len() as u64;
        let outcome = budget.portion(steps * STEP_COST, |budget| {
            let mut path = Vec::new();
            self.starts(key[0])
                .try_for_each(|cell| self.extend(key, 0, cell, &mut path, &mut best, budget))
        });
        best.is_furthest = outcome.is_ok();
        best
    }

    fn extend(
        &self,
        key: &[Symbol],
        done: usize,
        cell: usize,
        path: &mut Path,
        best: &mut Reach,
        budget: &mut Budget,
    ) -> Result<(), Exhausted> {
        if best.symbols == key.len() {
            return Ok(());
        }
        let Some(taken) = self.board.face(cell).take(&key[done..]) else { return Ok(()) };
        if !self.reuse && path.contains(&(cell as u32)) {
            return Ok(());
        }
        budget.spend(STEP_COST)?;
        path.push(cell as u32);
        if done + taken > best.symbols {
            best.symbols = done + taken;
            best.path.clone_from(path);
        }
        for next in self.grid.neighbors(cell) {
            self.extend(key, done + taken, next, path, best, budget)?;
        }
        path.pop();
        Ok(())
    }
}
