//! Boards and word lists as plain text in aligned columns.

use unicode_width::UnicodeWidthStr;

pub use super::drawing::label;
use super::{Drawing, Marks};
use crate::engine::{Board, Folding, Mark, Path, Rules, letters};

/// The most rows and columns of a board that a hover shows.
const WINDOW: usize = 16;

pub fn labels(board: &Board, folding: &Folding) -> Vec<String> {
    (0..board.tiles.len()).map(|cell| marked_label(board, cell, folding)).collect()
}

/// As it is written, with its mark: `E:DL`.
pub fn marked_label(board: &Board, cell: usize, folding: &Folding) -> String {
    match board.mark(cell) {
        Mark::None => label(board.face(cell), folding),
        mark => format!("{}:{}", label(board.face(cell), folding), mark.name()),
    }
}

/// The part of a board round a path, with the path in that part's cells, and the cell at
/// which the part begins. A small board is shown whole. `None` when the path is too spread out.
pub fn around(
    board: &Board,
    folding: &Folding,
    rules: &Rules,
    path: &[u32],
) -> Option<(Drawing, Path, usize)> {
    let places: Vec<(usize, usize)> = path.iter().map(|&cell| board.place(cell as usize)).collect();
    let extent = |size: usize, along: fn(&(usize, usize)) -> usize| {
        let low = places.iter().map(along).min().unwrap_or(0);
        let high = places.iter().map(along).max().unwrap_or(0);
        let range =
            if size <= WINDOW { 0..size } else { low.saturating_sub(1)..size.min(high + 2) };
        (range.len() <= 3 * WINDOW).then_some(range)
    };
    let rows = extent(board.height(), |place| place.0)?;
    let columns = extent(board.width, |place| place.1)?;
    let cells =
        rows.clone().flat_map(|row| columns.clone().map(move |column| row * board.width + column));
    let drawing = Drawing::of_cells(board, cells.map(Some), columns.len(), folding, rules);
    let inside = |&(row, column): &(usize, usize)| {
        ((row - rows.start) * columns.len() + column - columns.start) as u32
    };
    Some((drawing, places.iter().map(inside).collect(), rows.start * board.width + columns.start))
}

/// Each tile with its mark after it: `P1 E2 R  S`.
pub fn draw(drawing: &Drawing, marks: &Marks) -> String {
    let has_marks = drawing.corners.iter().any(|(mark, _)| !mark.is_empty());
    let gap = if matches!(marks, Marks::Heat(_)) || has_marks { " " } else { "" };
    let cell = |cell| match drawing.tiles[cell] {
        None => drawing.written(cell),
        Some(_) => format!("{}{gap}{}", drawing.written(cell), marks.note(cell)),
    };
    let cells: Vec<String> = (0..drawing.tiles.len()).map(cell).collect();
    align(&cells, drawing.columns, "  ").iter().flat_map(|row| [row, "\n"]).collect()
}

/// Rows that read back as this board.
pub fn as_source(board: &Board, folding: &Folding) -> String {
    let tiles = labels(board, folding);
    // One row could be misread, and one column needs commas to keep `Th` whole.
    let size_line =
        if board.height() == 1 { format!("1 {}\n", board.width) } else { String::new() };
    let line_end =
        |row: &str| if board.width == 1 && letters(row).count() > 1 { ",\n" } else { "\n" };
    size_line
        + &align(&tiles, board.width, " ")
            .iter()
            .flat_map(|row| [row, line_end(row)])
            .collect::<String>()
}

/// Rows of `width` cells, each column as wide on screen as its widest cell.
pub fn align<S: AsRef<str>>(cells: &[S], width: usize, gap: &str) -> Vec<String> {
    let mut widths = vec![0; width];
    for (index, cell) in cells.iter().enumerate() {
        widths[index % width] = widths[index % width].max(cell.as_ref().width());
    }
    let row_text = |row: &[S]| {
        let mut text = String::new();
        for (cell, width) in row.iter().zip(&widths) {
            text.extend([cell.as_ref(), &" ".repeat(width - cell.as_ref().width()), gap]);
        }
        text.trim_end_matches(' ').to_owned()
    };
    cells.chunks(width).map(row_text).collect()
}

/// As many items to a line as fit in `room` columns of the screen.
pub fn columns<S: AsRef<str>>(items: &[S], room: usize) -> String {
    let widest = items.iter().map(|item| item.as_ref().width()).max().unwrap_or(0);
    align(items, (room / (widest + 2)).max(1), "  ").iter().flat_map(|row| [row, "\n"]).collect()
}

/// Words with spaces between them, in lines of at most `room` columns where they fit.
pub fn wrap<'a>(words: impl Iterator<Item = &'a str>, room: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in words {
        match lines.last_mut().filter(|line| line.width() + 1 + word.width() <= room) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}
