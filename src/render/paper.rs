//! The room on the paper that a file asks for. Lengths are in points.

use crate::syntax::Print;

#[derive(Clone, Copy)]
pub struct Paper(pub Print);

impl Paper {
    /// Print-on-demand services ask for half an inch.
    pub const MARGIN: f32 = 40.0;
    /// Between two puzzles, and for the line at the foot of a page.
    pub const GAP: f32 = 24.0;
    pub const LARGE_TYPE: f32 = 16.0;
    /// The side of a tile whose letter is in large type.
    pub const LARGE_TILE: f32 = 24.0;

    pub fn size(self) -> (f32, f32) {
        let (width, height) = self.0.paper.unwrap_or((595, 792));
        (width.into(), height.into())
    }

    /// The margin at the spine, which swallows more of a thick book.
    pub fn gutter(self, boards: usize) -> f32 {
        match boards {
            _ if !self.0.is_book => Self::MARGIN,
            ..=70 => 54.0,
            71..=200 => 72.0,
            _ => 90.0,
        }
    }

    /// The columns and the rows in which so many puzzles share a page.
    pub fn grid(per_page: usize) -> (usize, usize) {
        let columns = if per_page > 2 { 2 } else { 1 };
        (columns, per_page.div_ceil(columns))
    }

    /// The width and the height that each of them gets.
    pub fn slot(self, per_page: usize, boards: usize) -> (f32, f32) {
        let ((width, height), (columns, rows)) = (self.size(), Self::grid(per_page));
        let share = |room: f32, count: usize| (room + Self::GAP) / count as f32 - Self::GAP;
        (
            share(width - Self::MARGIN - self.gutter(boards), columns),
            share(height - 2.0 * Self::MARGIN - Self::GAP, rows),
        )
    }

    /// Why a board of these rows and columns cannot be printed, in a file of so many boards.
    pub fn refusal(self, (rows, columns): (usize, usize), boards: usize) -> Option<String> {
        let (width, height) = self.slot(self.0.per_page.unwrap_or(1), boards);
        let [most_rows, most_columns] =
            [height, width].map(|room| (room / Self::LARGE_TILE) as usize);
        (self.0.is_large && (rows > most_rows || columns > most_columns)).then(|| {
            format!(
                "large print has room for {most_rows}x{most_columns} tiles, and the board has {rows}x{columns}; choose a smaller board, larger paper or fewer puzzles to a page"
            )
        })
    }
}
