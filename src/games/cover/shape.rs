//! The two rules of Strands that concern a path's shape: crossing, and spanning the board.

use crate::engine::{Board, Tile};

/// The first and last row, and the first and last column, that have a tile.
#[derive(Clone, Copy, Debug)]
pub struct Sides {
    width: usize,
    ends: [(usize, usize); 2],
}

/// For a diagonal step, the two cells between which a step would cross it.
pub fn across(width: usize, from: u32, to: u32) -> Option<[u32; 2]> {
    let width = width as u32;
    let corners = [from - from % width + to % width, to - to % width + from % width];
    (!corners.contains(&from)).then_some(corners)
}

/// The cell from which `path` steps across `other`, if it does.
pub fn crossing(width: usize, path: &[u32], other: &[u32]) -> Option<u32> {
    let has_step = |[a, b]: [u32; 2]| other.windows(2).any(|step| step == [a, b] || step == [b, a]);
    let mut steps = path.windows(2);
    steps.find(|step| across(width, step[0], step[1]).is_some_and(has_step)).map(|step| step[0])
}

impl Sides {
    pub fn of(board: &Board) -> Self {
        let cells =
            (0..board.tiles.len() as u32).filter(|&cell| board.tiles[cell as usize] != Tile::HOLE);
        Self { width: board.width, ends: extent(board.width, cells) }
    }

    pub fn has_on_border(self, cell: u32) -> bool {
        let at = [cell as usize / self.width, cell as usize % self.width];
        at.into_iter().zip(self.ends).any(|(at, (low, high))| at == low || at == high)
    }

    pub fn are_spanned_by(self, path: &[u32]) -> bool {
        self.steps_to_span(path) == 0
    }

    /// The fewest steps that a non-empty path has to go on for, until it touches two opposite sides.
    pub fn steps_to_span(self, path: &[u32]) -> usize {
        let last = path[path.len() - 1] as usize;
        let (at, reached) =
            ([last / self.width, last % self.width], extent(self.width, path.iter().copied()));
        let along = |axis: usize| {
            let (low, high) = self.ends[axis];
            let (back, on) = (at[axis] - low, high - at[axis]);
            match (reached[axis].0 == low, reached[axis].1 == high) {
                (true, true) => 0,
                (true, false) => on,
                (false, true) => back,
                (false, false) => back.min(on) + high - low,
            }
        };
        along(0).min(along(1))
    }

    /// The fewest tiles that reach from one side to the opposite one.
    pub fn shortest_span(self) -> usize {
        self.ends.map(|(low, high)| (high + 1).saturating_sub(low)).into_iter().min().unwrap_or(0)
    }
}

fn extent(width: usize, cells: impl Iterator<Item = u32>) -> [(usize, usize); 2] {
    let widen = |(low, high): (usize, usize), at: usize| (low.min(at), high.max(at));
    cells.map(|cell| cell as usize).fold([(usize::MAX, 0); 2], |[rows, columns], cell| {
        [widen(rows, cell / width), widen(columns, cell % width)]
    })
}
