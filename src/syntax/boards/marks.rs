//! Bonus marks on tiles, as in `E:DL`.

use crate::base::{Span, limits};
use crate::engine::letters;

/// What follows a tile's colon, as far as it has been typed.
fn begins_mark(text: &str) -> bool {
    let mut rest = text.chars().map(|c| c.to_ascii_uppercase());
    rest.next().is_none_or(|first| "DT23".contains(first))
        && rest.next().is_none_or(|second| "LW".contains(second))
        && rest.next().is_none()
}

/// Whether a line with these fields and some colon is a row, and neither a setting nor a title.
pub fn is_row<'a>(fields: impl Iterator<Item = &'a str>) -> bool {
    let (mut count, mut has_whole_mark, mut has_start, mut are_single) = (0, false, false, true);
    for field in fields.filter(|field| !field.is_empty()) {
        let (tile, mark) = field.split_once(':').unwrap_or((field, ""));
        let length = letters(tile).take(limits::TILE_LETTERS + 1).count();
        if !(1..=limits::TILE_LETTERS).contains(&length) || !begins_mark(mark) {
            return false;
        }
        count += 1;
        has_whole_mark |= mark.len() == 2;
        has_start |= mark.len() == 1;
        are_single &= length == 1 || tile.eq_ignore_ascii_case("qu");
    }
    // `Day one:` is a title, and `q: qu` a setting.
    has_whole_mark || (are_single && (count > 2 || has_start))
}

/// A tile's letters together with its mark, if it has one.
pub fn with_mark(text: &str, tile: Span) -> Span {
    let mark = text[tile.end()..]
        .strip_prefix(':')
        .map(|rest| rest.bytes().take_while(u8::is_ascii_alphanumeric).count());
    Span::new(tile.start(), tile.end() + mark.map_or(0, |length| length + 1))
}
