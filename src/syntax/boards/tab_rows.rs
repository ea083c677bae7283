//! Rows from a spreadsheet, in which an empty cell is a hole.

use std::collections::HashSet;
use std::ops::Range;

use crate::base::Span;
use crate::syntax::lines::{Line, is_separator, trim, unquote};

/// Each cell of a row, without its padding.
pub fn cells<'a>(text: &'a str, row: &Line) -> impl Iterator<Item = &'a str> + use<'a> {
    let end = row.comment.map_or(row.whole.end(), Span::start);
    text[row.whole.start()..end].split('\t').map(|cell| unquote(trim(cell)))
}

/// The columns that the board has, if tabs part its tiles and some cell among them is empty.
pub fn columns_with_holes(text: &str, rows: impl Iterator<Item = Line>) -> Option<Range<usize>> {
    let (mut first, mut last, mut shortest, mut most_tiles) = (usize::MAX, 0, usize::MAX, 0);
    let (mut shapes, mut gaps) = (HashSet::new(), HashSet::new());
    for row in rows {
        if cells(text, &row).any(|cell| cell.contains(is_separator) || cell.contains('/')) {
            return None;
        }
        let filled: Vec<usize> = cells(text, &row)
            .enumerate()
            .filter(|(_, cell)| !cell.is_empty())
            .map(|(at, _)| at)
            .collect();
        let (&start, &end) = filled.first().zip(filled.last())?;
        gaps.extend(filled.windows(2).map(|pair| pair[1] - pair[0]));
        shapes.insert((start, end));
        (first, last) = (first.min(start), last.max(end));
        (shortest, most_tiles) =
            (shortest.min(cells(text, &row).count()), most_tiles.max(filled.len()));
    }
    // Tabs that only indent the rows, or space all their tiles evenly, make no holes.
    let has_inner_hole = gaps.len() > 1;
    let has_outer_hole = shapes.len() > 1 && shortest > last;
    (most_tiles > 1 && (has_inner_hole || has_outer_hole)).then_some(first..last + 1)
}
