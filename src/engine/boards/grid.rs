//! Which cells touch which, on one board under one way of moving.

use super::board::Board;
use super::movement::Movement;

/// Cells on the same edges have their neighbours at the same distances, so a byte a cell is enough.
#[derive(Clone, Debug, Default)]
pub struct Grid {
    shape: Shape,
    /// For each cell, a bit for each edge of the board that it lies on.
    edges: Vec<u8>,
    steps: [Vec<isize>; 16],
}

/// All that a grid is made from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
struct Shape {
    cells: usize,
    width: usize,
    movement: Movement,
}

impl Grid {
    pub fn new(board: &Board, movement: Movement) -> Self {
        let shape = Shape::of(board, movement);
        let (height, width) = (board.height(), board.width);
        let mut grid =
            Self { shape, edges: Vec::with_capacity(shape.cells), steps: Default::default() };
        for row in 0..height {
            for column in 0..width {
                let on_edges = [row == 0, row + 1 == height, column == 0, column + 1 == width];
                let edges = on_edges.iter().fold(0, |bits, &on_edge| bits << 1 | u8::from(on_edge));
                grid.edges.push(edges);
                if grid.steps[usize::from(edges)].is_empty() {
                    grid.steps[usize::from(edges)] =
                        movement.steps_from(row * width + column, height, width);
                }
            }
        }
        grid
    }

    /// Whether this is also the grid of `board`.
    pub fn fits(&self, board: &Board, movement: Movement) -> bool {
        self.shape == Shape::of(board, movement)
    }

    #[inline]
    pub fn movement(&self) -> Movement {
        self.shape.movement
    }

    pub fn cells(&self) -> usize {
        self.shape.cells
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

    /// The neighbours of a path's last cell that its shape allows, whether or not they are used.
    #[inline]
    pub fn onward(&self, path: &[u32]) -> impl Iterator<Item = usize> + use<'_> {
        let forced = self.forced_step(path);
        let neighbors = self.neighbors(path[path.len() - 1] as usize);
        neighbors.filter(move |&next| forced.is_none_or(|forced| forced == Some(next)))
    }

    /// For a path that can no longer turn, the cell ahead of it, if there is one.
    #[inline]
    pub fn forced_step(&self, path: &[u32]) -> Option<Option<usize>> {
        let Shape { cells, width, movement } = self.shape;
        let [before, last] = movement.lines.and(path.last_chunk())?.map(|cell| cell as usize);
        let down = (last / width) as isize - (before / width) as isize;
        let right = (last % width) as isize - (before % width) as isize;
        Some(movement.step(last, (down, right), cells / width, width))
    }
}

impl Shape {
    fn of(board: &Board, movement: Movement) -> Self {
        Self { cells: board.tiles.len(), width: board.width, movement }
    }
}
