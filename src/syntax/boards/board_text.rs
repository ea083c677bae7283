//! A board as it was read: its tiles, where each is written, and its errors.

use crate::base::{Diagnostic, Span, limits};
use crate::engine::Board;

/// It can be reused for the next board, which saves allocating.
#[derive(Debug, Default)]
pub struct BoardText {
    /// Only a true rectangle when there are no problems.
    pub board: Board,
    pub tiles: Vec<Span>,
    pub rows: Vec<Span>,
    pub size_line: Option<Span>,
    pub problems: Vec<Diagnostic>,
    /// A remark on how it was read, which leaves it its score.
    pub note: Option<Diagnostic>,
    /// Its rows all stand on one line, with nothing but their length to part them.
    pub is_reshaped: bool,
    /// What the board lacks, if it is only unfinished: `row 2 has 2 of 4 tiles`.
    pub lack: Option<String>,
    /// Some hole is an empty cell between tabs.
    pub has_empty_cells: bool,
    pub has_comments: bool,
    /// Some tile gives a choice of letters, or has a bonus mark.
    pub has_marked_tile: bool,
    /// The number of tiles up to the end of each row.
    pub row_ends: Vec<usize>,
}

/// After this many errors in one board, more would tell the user nothing.
pub const MOST_PROBLEMS: usize = 20;

impl BoardText {
    /// Whether a person would take the rows so far for a whole board: its size line is met, or it
    /// is as tall as it is wide.
    pub fn looks_finished(&self) -> bool {
        self.problems.is_empty()
            && (self.size_line.is_some() || self.rows.len() >= self.board.width.max(2))
    }

    pub fn end_row(&mut self, span: Span) {
        if self.rows.len() <= limits::BOARD_TILES {
            self.rows.push(span);
            self.row_ends.push(self.tiles.len());
        }
    }

    /// For a board of one row whose length is a multiple of `width`.
    pub fn cut_into_rows(&mut self, width: usize) {
        self.rows = self.tiles.chunks(width).map(|row| row[0].through(row[width - 1])).collect();
        self.row_ends = (1..=self.rows.len()).map(|rows| rows * width).collect();
    }

    pub fn complain(&mut self, problem: impl FnOnce() -> Diagnostic) {
        if self.problems.len() < MOST_PROBLEMS {
            self.problems.push(problem());
        }
    }

    pub fn is_too_large(&self) -> bool {
        self.tiles.len().max(self.rows.len()) > limits::BOARD_TILES
    }

    /// The number of tiles in each row.
    pub fn widths(&self) -> impl Iterator<Item = usize> {
        self.row_ends.iter().scan(0, |start, &end| Some(end - std::mem::replace(start, end)))
    }

    pub fn clear(&mut self) {
        self.board.clear();
        self.tiles.clear();
        self.rows.clear();
        self.row_ends.clear();
        self.problems.clear();
        self.size_line = None;
        self.lack = None;
        self.note = None;
        self.is_reshaped = false;
        self.has_empty_cells = false;
        self.has_comments = false;
        self.has_marked_tile = false;
    }
}
