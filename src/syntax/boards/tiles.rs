//! Cuts a row of a board into tiles.

use crate::base::limits;
use crate::engine::{clusters, letters};
use crate::syntax::lines::{self, is_comma, is_separator, is_space, trim, unquote};

/// The rows of a board written on one line. A slash at either end separates nothing.
pub fn slashed_rows(line: &str) -> impl Iterator<Item = &str> {
    unquote(line.trim_end_matches(is_separator))
        .trim_matches(|c| c == '/' || is_space(c))
        .split('/')
        .map(trim)
}

/// The same without decoding characters, for a board of only ASCII letters with slashes between.
#[inline]
pub fn plain_slashed_rows(board: &str) -> Option<impl Iterator<Item = &str>> {
    let is_plain = board.bytes().all(|byte| byte.is_ascii_alphabetic() || byte == b'/');
    let has_whole_ends = !board.is_empty() && !board.starts_with('/') && !board.ends_with('/');
    let rows = board.as_bytes().split(|&byte| byte == b'/').scan(0, |start, row| {
        let text = &board[*start..*start + row.len()];
        *start += row.len() + 1;
        Some(text)
    });
    (is_plain && has_whole_ends).then_some(rows)
}

/// The rows and columns stated by a line such as `4 4`, `4x4` or just `4`.
#[inline]
pub fn size_line(line: &str) -> Option<(usize, usize)> {
    let line = line.trim_start_matches(is_separator);
    if !unquote(line).starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    if let Some(side) = lines::number(line) {
        return Some((side, side));
    }
    let (rows, columns) = line.split_once(|c| is_separator(c) || matches!(c, 'x' | 'X' | '×'))?;
    let columns = columns.trim_start_matches(|c| is_space(c) || matches!(c, 'x' | 'X' | '×'));
    lines::number(rows).zip(lines::number(columns))
}

/// Whether a line's slashes give choices for tiles, as in `S T O/A P`, so that it is no board of its
/// own but a row as wide as the plain row `other`.
pub fn has_either_or_tile(line: &str, other: &str) -> bool {
    let mut widths = slashed_rows(line).map(|row| split_row(row).count());
    let first = widths.next();
    let is_ragged = widths.any(|width| Some(width) != first);
    let width = if is_packed(line) {
        split_row(line).count().checked_sub(2 * line.matches('/').count()).filter(|_| is_ragged)
    } else {
        Some(split_row(line).count())
            .filter(|_| split_row(line).all(|tile| tile.trim_matches('/') == tile))
    };
    width.is_some_and(|width| width > 2 && width == split_row(other).count())
}

/// Whether each letter of the row is a tile, since nothing separates them.
pub fn is_packed(row: &str) -> bool {
    let inner = row.trim_matches(is_separator);
    // `Th,` is how a board of one column writes a tile of two letters.
    let is_lone_field =
        inner.len() < row.len() && letters(unquote(inner)).nth(limits::TILE_LETTERS).is_none();
    !inner.contains(|c| is_separator(c) || c == ':') && !is_lone_field
}

/// The empty fields before the first tile, as a spreadsheet's empty columns leave them.
pub fn leading_commas(row: &str) -> usize {
    row.chars().take_while(|&c| is_separator(c)).filter(|&c| is_comma(c)).count()
}

/// The text of each tile in a trimmed row. An empty field between two commas is an empty tile.
pub fn split_row(row: &str) -> impl Iterator<Item = &str> {
    let inner = row.trim_matches(is_separator);
    let (packed, spaced) =
        if is_packed(row) { (Some(unquote(inner)), None) } else { (None, Some(inner)) };
    packed.into_iter().flat_map(split_packed).chain(spaced.into_iter().flat_map(split_fields))
}

fn split_packed(row: &str) -> impl Iterator<Item = &str> {
    let has_qu_tiles =
        row.contains('Q') && row.split("Qu").all(|others| !others.contains(char::is_lowercase));
    let mut rest = row;
    std::iter::from_fn(move || {
        let mut next = clusters(rest);
        let first = next.next()?;
        let is_qu = has_qu_tiles && first == "Q" && next.next() == Some("u");
        let (tile, after) = rest.split_at(first.len() + usize::from(is_qu));
        rest = after;
        Some(tile)
    })
}

fn split_fields(row: &str) -> impl Iterator<Item = &str> {
    row.split(is_comma).map(trim).flat_map(|between| {
        between
            .split(is_space)
            .filter(move |field| !field.is_empty() || between.is_empty())
            .map(unquote)
    })
}
