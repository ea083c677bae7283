//! Notices a grid with a list of its words under it, which would otherwise be a second board.

use crate::base::Span;
use crate::engine::Folding;
use crate::syntax::lines::{is_separator, lines};
use crate::syntax::{phrases, tiles};

const MOST_BYTES: usize = 20_000;

/// Whether the rows under a grid are words: they stand in its lines, or are no rectangle.
pub fn are_words(text: &str, grid: Span, under: Span) -> bool {
    if grid.len().max(under.len()) > MOST_BYTES {
        return false;
    }
    let (rows, words) = (tiles_of(text, grid), words_of(text, under));
    let count = |rows: &[Vec<String>]| rows.iter().map(Vec::len).sum::<usize>();
    // A board that is turned or mirrored has the same lines too.
    let is_other_size = count(&rows) != count(&tiles_of(text, under));
    let lengths: std::collections::HashSet<usize> =
        words.iter().map(|word| word.chars().count()).collect();
    let folding = Folding::default();
    rows.len() > 1
        && words.iter().all(|word| word.chars().count() > 2 && folding.is_word(word))
        && (lengths.len() > 2 || (is_other_size && are_in_lines(text, grid, under)))
}

/// Whether two or more different words are there, and most of them can be read in a straight line.
pub fn are_in_lines(text: &str, grid: Span, under: Span) -> bool {
    let (rows, mut words) = (tiles_of(text, grid), words_of(text, under));
    words.sort_unstable();
    words.dedup();
    let (height, width) =
        (rows.len() as isize, rows.iter().map(Vec::len).max().unwrap_or(0) as isize);
    let tile =
        |row: isize, column: isize| rows.get(row as usize).and_then(|row| row.get(column as usize));
    let mut all_lines = String::new();
    for (down, right) in (-1..=1).flat_map(|down| (-1..=1).map(move |right| (down, right))) {
        for (row, column) in (0..height).flat_map(|row| (0..width).map(move |column| (row, column)))
        {
            if tile(row - down, column - right).is_none() && (down, right) != (0, 0) {
                all_lines.extend(
                    (0..)
                        .map_while(|step| tile(row + step * down, column + step * right))
                        .map(String::as_str),
                );
                all_lines.push('\n');
            }
        }
    }
    words.len() > 1
        && 2 * words.iter().filter(|word| all_lines.contains(&word[..])).count() > words.len()
}

fn rows_in(text: &str, span: Span) -> impl Iterator<Item = &str> {
    lines(text, span)
        .filter(|line| !line.is_blank(text) && !line.is_setting(text))
        .map(|line| line.content.of(text))
}

fn tiles_of(text: &str, span: Span) -> Vec<Vec<String>> {
    rows_in(text, span).map(|row| tiles::split_row(row).map(str::to_uppercase).collect()).collect()
}

/// None at all if some line is spaced out as a row is.
fn words_of(text: &str, span: Span) -> Vec<String> {
    let is_spaced =
        |row: &str| row.split(is_separator).filter(|part| part.chars().count() == 1).count() > 1;
    let entries = rows_in(text, span).flat_map(phrases::between_commas);
    let folding = Folding::default();
    let words = entries.map(|entry| phrases::joined(entry, &folding).to_uppercase());
    if rows_in(text, span).any(|row| is_spaced(row) || row.contains('.')) {
        Vec::new()
    } else {
        words.collect()
    }
}
