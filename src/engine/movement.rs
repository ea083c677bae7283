//! How a path may go from tile to tile.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Movement {
    /// Eight neighbours, or else four.
    pub diagonals: bool,
    /// Opposite edges are joined.
    pub wrap: bool,
    /// A path may return to a tile, though not straight away.
    pub reuse: bool,
}

/// Rows down and columns to the right. The four straight ones come first.
const DIRECTIONS: [(isize, isize); 8] =
    [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)];

impl Movement {
    /// What to add to the number of a cell to reach each of its neighbours.
    pub(super) fn steps_from(self, cell: usize, height: usize, width: usize) -> Vec<isize> {
        let (height, width) = (height as isize, width as isize);
        let (row, column) = (cell as isize / width, cell as isize % width);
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
