//! The paper that a file asks for, and the room on it. Lengths are in points.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Print {
    pub is_book: bool,
    /// Its width and its height. `None` suits both A4 and Letter.
    pub paper: Option<(u16, u16)>,
    pub per_page: Option<usize>,
    pub is_large: bool,
}

pub const PAPERS: [&str; 5] = ["a4", "letter", "a5", "6x9", "8.5x11"];
pub const PAPER_SIZES: [(u16, u16); 5] =
    [(595, 842), (612, 792), (420, 595), (432, 648), (612, 792)];
pub const MOST_PER_PAGE: usize = 6;

impl Print {
    /// Print-on-demand services ask for half an inch.
    pub const MARGIN: f32 = 40.0;
    /// Between two puzzles, and for the line at the foot of a page.
    pub const GAP: f32 = 24.0;
    pub const LARGE_TYPE: f32 = 16.0;
    /// The side of a tile whose letter is in large type.
    pub const LARGE_TILE: f32 = 24.0;

    pub fn size(self) -> (f32, f32) {
        let (width, height) = self.paper.unwrap_or((595, 792));
        (width.into(), height.into())
    }

    /// The margin at the spine, which swallows more of a thick book.
    pub fn gutter(self, boards: usize) -> f32 {
        match boards {
            _ if !self.is_book => Self::MARGIN,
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
        let (width, height) = self.slot(self.per_page.unwrap_or(1), boards);
        let [most_rows, most_columns] =
            [height, width].map(|room| (room / Self::LARGE_TILE) as usize);
        (self.is_large && (rows > most_rows || columns > most_columns)).then(|| {
            format!(
                "large print has room for {most_rows}x{most_columns} tiles, and the board has {rows}x{columns}; choose a smaller board, larger paper or fewer puzzles to a page"
            )
        })
    }
}
