//! How a path may go from tile to tile.

use super::direction::{Direction, Directions};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Movement {
    /// Eight neighbours, or else four.
    pub diagonals: bool,
    /// Opposite edges are joined.
    pub wrap: bool,
    /// A path may return to a tile, though not straight away.
    pub reuse: bool,
    /// A path never turns, and runs in one of these directions.
    pub lines: Option<Directions>,
}

impl Movement {
    /// The directions that a step may take.
    pub fn directions(self) -> Directions {
        let shape = if self.diagonals { Directions::ALL } else { Directions::WITHOUT_DIAGONALS };
        self.lines.unwrap_or(shape).iter().filter(|&direction| shape.has(direction)).collect()
    }

    /// The same for words that must not be on a board. A reader sees a line whichever way it runs.
    pub fn for_unwanted_words(self) -> Self {
        match self.lines {
            Some(_) => Self { diagonals: true, lines: Some(Directions::ALL), ..self },
            None => self,
        }
    }

    /// The cell that lies some rows down and some columns to the right, if that is another one.
    #[inline]
    pub fn step(
        self,
        cell: usize,
        (down, right): (isize, isize),
        height: usize,
        width: usize,
    ) -> Option<usize> {
        let target = ((cell / width) as isize + down, (cell % width) as isize + right);
        let wrapped = (target.0.rem_euclid(height as isize), target.1.rem_euclid(width as isize));
        let next = wrapped.0 as usize * width + wrapped.1 as usize;
        ((self.wrap || wrapped == target) && next != cell).then_some(next)
    }

    /// What to add to the number of a cell to reach each of its neighbours.
    pub fn steps_from(self, cell: usize, height: usize, width: usize) -> Vec<isize> {
        let offsets = self.directions().iter().map(Direction::offset);
        let mut steps = Vec::with_capacity(8);
        for next in offsets.filter_map(|offset| self.step(cell, offset, height, width)) {
            // On a narrow board, wrapping can lead to the same cell twice.
            let step = next as isize - cell as isize;
            if !steps.contains(&step) {
                steps.push(step);
            }
        }
        steps
    }

    /// Whether a path may go on to a cell that is next to its end.
    #[inline]
    pub fn may_enter(self, cell: usize, path: &[u32]) -> bool {
        self.reuse || !path.contains(&(cell as u32))
    }

    /// How many copies of `tile` a board needs for a word that is spelled with `tiles`.
    pub fn copies_needed<T: PartialEq>(self, tile: &T, tiles: &[T]) -> usize {
        let count = tiles.iter().filter(|&other| other == tile).count();
        let is_doubled = tiles.windows(2).any(|pair| pair[0] == *tile && pair[1] == *tile);
        if self.reuse { count.min(1 + usize::from(is_doubled)) } else { count }
    }
}
