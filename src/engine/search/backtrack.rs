//! Plain backtracking over the paths that spell one word. A visitor says what fits on each cell.

use std::ops::ControlFlow;

use crate::engine::{Board, Grid, Path, Symbol};

pub trait Visitor {
    /// In how many ways a cell can be tried. Most visitors only read the tile that is there.
    const WAYS: usize = 1;

    /// How many symbols the cell spells in this way, after `path` has spelled the first `done`.
    fn take(&mut self, cell: usize, way: usize, path: &[u32], done: usize) -> Option<usize>;

    /// The path has grown by that cell, and now spells `done` symbols. `Break` ends the search.
    fn arrive(&mut self, way: usize, path: &[u32], done: usize) -> ControlFlow<()>;

    /// The path's last cell is being taken off again.
    fn leave(&mut self, _way: usize) {}
}

/// Tries each of `cells` as the next of `path`, which spells `done` of a word's `length` symbols.
pub fn backtrack<V: Visitor>(
    grid: &Grid,
    cells: impl Iterator<Item = usize>,
    path: &mut Path,
    done: usize,
    length: usize,
    visitor: &mut V,
) -> ControlFlow<()> {
    for cell in cells {
        for way in 0..V::WAYS {
            let Some(taken) = visitor.take(cell, way, path, done) else { continue };
            if !grid.movement().may_enter(cell, path) {
                break;
            }
            path.push(cell as u32);
            visitor.arrive(way, path, done + taken)?;
            if done + taken < length {
                backtrack(grid, grid.onward(path), path, done + taken, length, visitor)?;
            }
            visitor.leave(way);
            path.pop();
        }
    }
    ControlFlow::Continue(())
}

/// The longest start of a word that a board has.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Reach {
    pub symbols: usize,
    pub path: Path,
    /// No longer start is on the board. False when the search was cut short before that was known.
    pub is_furthest: bool,
}

/// Finds a word's reach. It keeps its memory from one word to the next.
#[derive(Debug, Default)]
pub struct Reacher {
    pub reach: Reach,
    path: Path,
}

struct Furthest<'a> {
    board: &'a Board,
    key: &'a [Symbol],
    steps_left: u64,
    best: &'a mut Reach,
}

impl Reacher {
    /// Sets `self.reach` for a non-empty key, and returns how many of `most_steps` that took.
    pub fn search(
        &mut self,
        board: &Board,
        grid: &Grid,
        key: &[Symbol],
        starts: impl Iterator<Item = usize>,
        most_steps: u64,
    ) -> u64 {
        self.path.clear();
        self.reach.path.clear();
        self.reach.symbols = 0;
        let mut visitor = Furthest { board, key, steps_left: most_steps, best: &mut self.reach };
        let flow = backtrack(grid, starts, &mut self.path, 0, key.len(), &mut visitor);
        let steps = most_steps - visitor.steps_left;
        self.reach.is_furthest = flow.is_continue() || self.reach.symbols == key.len();
        steps
    }
}

impl Visitor for Furthest<'_> {
    #[inline]
    fn take(&mut self, cell: usize, _: usize, _: &[u32], done: usize) -> Option<usize> {
        take(self.board, cell, &self.key[done..])
    }

    #[inline]
    fn arrive(&mut self, _: usize, path: &[u32], done: usize) -> ControlFlow<()> {
        if self.steps_left == 0 {
            return ControlFlow::Break(());
        }
        self.steps_left -= 1;
        if done > self.best.symbols {
            self.best.symbols = done;
            self.best.path.clear();
            self.best.path.extend_from_slice(path);
        }
        if done == self.key.len() { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// The paths that spell a non-empty key, as far as the limits allow, and whether those are all.
pub fn some_paths(
    board: &Board,
    grid: &Grid,
    key: &[Symbol],
    most_paths: usize,
    most_steps: usize,
    starts: impl Iterator<Item = usize>,
) -> (Vec<Path>, bool) {
    let mut every = Every { board, key, most_paths, steps_left: most_steps, paths: Vec::new() };
    let flow = backtrack(grid, starts, &mut Path::new(), 0, key.len(), &mut every);
    (every.paths, flow.is_continue())
}

struct Every<'a> {
    board: &'a Board,
    key: &'a [Symbol],
    most_paths: usize,
    steps_left: usize,
    paths: Vec<Path>,
}

impl Visitor for Every<'_> {
    fn take(&mut self, cell: usize, _: usize, _: &[u32], done: usize) -> Option<usize> {
        take(self.board, cell, &self.key[done..])
    }

    fn arrive(&mut self, _: usize, path: &[u32], done: usize) -> ControlFlow<()> {
        if done == self.key.len() {
            self.paths.push(path.to_vec());
        }
        self.steps_left -= 1;
        let is_spent = self.steps_left == 0 || self.paths.len() > self.most_paths;
        if is_spent { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    }
}

/// How many symbols from the start of `rest` the cell's tile spells.
#[inline]
fn take(board: &Board, cell: usize, rest: &[Symbol]) -> Option<usize> {
    match board.tiles[cell].plain_symbol() {
        Some(symbol) => (symbol == rest[0]).then_some(1),
        None => board.face(cell).take(rest),
    }
}
