//! Which cells touch which.

use super::board::Board;
use super::rules::Rules;

/// Cells on the same edges have their neighbours at the same distances, so a byte a cell is enough.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    shape: Shape,
    /// For each cell, a bit for each edge of the board that it lies on.
    edges: Vec<u8>,
    steps: [Vec<isize>; 16],
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Shape {
    cells: usize,
    width: usize,
    diagonals: bool,
    wrap: bool,
}

impl Grid {
    pub fn new(board: &Board, rules: &Rules) -> Self {
        let shape = Shape::of(board, rules);
        let (height, width) = (board.height(), board.width);
        let mut grid = Self { shape, edges: Vec::with_capacity(shape.cells), ..Self::default() };
        for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column)))
        {
            let on_edges = [row == 0, row + 1 == height, column == 0, column + 1 == width];
            let edges = on_edges.iter().fold(0, |bits, &on_edge| bits << 1 | u8::from(on_edge));
            grid.edges.push(edges);
            if grid.steps[usize::from(edges)].is_empty() {
                grid.steps[usize::from(edges)] = shape.steps_from(row as isize, column as isize);
            }
        }
        grid
    }

    /// Whether this is also the grid of `board`.
    pub fn fits(&self, board: &Board, rules: &Rules) -> bool {
        self.shape == Shape::of(board, rules)
    }

    /// What to add to a cell's number to reach each neighbour: at most eight, and never 0.
    #[inline]
    pub fn steps(&self, cell: usize) -> &[isize] {
        &self.steps[usize::from(self.edges[cell] & 15)]
    }

    #[inline]
    pub fn neighbors(&self, cell: usize) -> impl Iterator<Item = usize> {
        self.steps(cell).iter().map(move |&step| cell.wrapping_add_signed(step))
    }
}

impl Shape {
    fn of(board: &Board, rules: &Rules) -> Self {
        let Rules { diagonals, wrap, .. } = *rules;
        Self { cells: board.tiles.len(), width: board.width, diagonals, wrap }
    }

    fn steps_from(self, row: isize, column: isize) -> Vec<isize> {
        const DIRECTIONS: [(isize, isize); 8] =
            [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];
        let (height, width) = ((self.cells / self.width) as isize, self.width as isize);
        let mut steps = Vec::with_capacity(8);
        for (down, right) in &DIRECTIONS[..if self.diagonals { 8 } else { 4 }] {
            let target = (row + down, column + right);
            let wrapped = (target.0.rem_euclid(height), target.1.rem_euclid(width));
            let step = (wrapped.0 - row) * width + wrapped.1 - column;
            // On a narrow board, wrapping can lead to the same cell twice, or back to this one.
            if (self.wrap || wrapped == target) && step != 0 && !steps.contains(&step) {
                steps.push(step);
            }
        }
        steps
    }
}
