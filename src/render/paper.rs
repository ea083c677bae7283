//! The room on the paper that a file asks for. Lengths are in points.

use crate::base::{Phrase, phrase};
use crate::syntax::Print;

#[derive(Clone, Copy)]
pub struct Paper(pub Print);

impl Paper {
    /// Print-on-demand services ask for half an inch.
    pub const MARGIN: f32 = 40.0;
    /// Between two puzzles, and for the line at the foot of a page.
    pub const GAP: f32 = 24.0;
    /// The smallest that those services allow, and the side of a tile with such a letter.
    pub const LEAST_TYPE: f32 = 7.0;
    pub const LEAST_TILE: f32 = 10.5;
    pub const LARGE_TYPE: f32 = 16.0;
    /// The side of a tile whose letter is in large type.
    pub const LARGE_TILE: f32 = 24.0;

    pub fn size(self) -> (f32, f32) {
        let (width, height) = self.0.paper.unwrap_or((595, 792));
        (width.into(), height.into())
    }

    /// The margin at the spine, which swallows more of a thick book. It is a quarter of an inch
    /// more than the least that Amazon KDP allows.
    pub fn gutter(self, pages: usize) -> f32 {
        match pages {
            _ if !self.0.is_book => Self::MARGIN,
            ..=150 => 45.0,
            151..=300 => 54.0,
            301..=500 => 63.0,
            501..=700 => 72.0,
            _ => 81.0,
        }
    }

    /// About as many as a book of so many boards has.
    pub fn pages_for(self, boards: usize) -> usize {
        boards.div_ceil(self.0.per_page.unwrap_or(1)) + boards.div_ceil(4) + 5
    }

    /// The columns and the rows in which so many puzzles share a page.
    pub fn grid(per_page: usize) -> (usize, usize) {
        let columns = if per_page > 2 { 2 } else { 1 };
        (columns, per_page.div_ceil(columns))
    }

    /// The width and the height that each of them gets.
    pub fn slot(self, per_page: usize, pages: usize) -> (f32, f32) {
        let ((width, height), (columns, rows)) = (self.size(), Self::grid(per_page));
        let share = |room: f32, count: usize| (room + Self::GAP) / count as f32 - Self::GAP;
        (
            share(width - Self::MARGIN - self.gutter(pages), columns),
            share(height - 2.0 * Self::MARGIN - Self::GAP, rows),
        )
    }

    /// Why a board of these rows and columns cannot be printed, in a file of so many boards.
    pub fn refusal(self, (rows, columns): (usize, usize), boards: usize) -> Option<Phrase> {
        let (width, height) = self.slot(self.0.per_page.unwrap_or(1), self.pages_for(boards));
        let [most_rows, most_columns] =
            [height, width].map(|room| (room / Self::LARGE_TILE) as usize);
        (self.0.is_large && (rows > most_rows || columns > most_columns)).then(|| {
            phrase!(
                "large print has room for {}x{} tiles, and the board has {}x{}; choose a smaller board, larger paper or fewer puzzles to a page", most_rows, most_columns, rows, columns
            )
        })
    }
}
