//! What can be wrong with a tile: its text, its bonus mark or its value.

use super::board_text::BoardText;
use crate::base::{Code, Diagnostic, Edit, Span, limits, quoted};
use crate::engine::{self, Mark, Scoring, Values};

/// Whether it was meant as one tile of a kind that there is not, so that its row's width is no second fault.
pub fn is_other_kind(tile: &str) -> bool {
    is_either_or(tile) || is_bonus_mark(tile)
}

fn is_either_or(tile: &str) -> bool {
    tile.contains(['/', '|'])
}

fn is_bonus_mark(tile: &str) -> bool {
    tile.contains(|c: char| c.is_ascii_digit())
}

pub fn diagnostic(written: &str, span: Span) -> Diagnostic {
    let shown = quoted(written);
    let (message, is_hole) = match written {
        "" => ("this field is empty; write a hole as .".to_owned(), true),
        "#" | "-" => (format!("{shown} is not a tile; write a hole as ."), true),
        _ if is_either_or(written) => (
            format!(
                "{shown} gives a choice of letters, but a tile has only one reading; choose one, or write ? for any letter"
            ),
            false,
        ),
        _ if is_bonus_mark(written) => {
            (format!("{shown} is not a tile; a bonus mark is written as in E:DL or E:3W"), false)
        }
        _ if engine::is_word(written) => (
            format!(
                "{shown} is too long for a tile, which has at most {} letters",
                limits::TILE_LETTERS
            ),
            false,
        ),
        _ => (
            format!("{shown} is not a tile; a tile is letters, . for a hole, or ? for any letter"),
            false,
        ),
    };
    let problem = Diagnostic::new(Code::InvalidTile, span, message);
    if is_hole { problem.with_fix("Make it a hole", Edit::replace(span, ".")) } else { problem }
}

/// Gives the next tile its mark, if it may have it. Without `scoring` the rules are not known.
pub fn read_mark(
    whole: Span,
    tile: &str,
    mark: &str,
    scoring: Option<&Scoring>,
    read: &mut BoardText,
) {
    let problem = |message: &str| Diagnostic::new(Code::InvalidTile, whole, message);
    let needless =
        |message| problem(message).with_fix("Remove the mark", Edit::replace(whole, tile));
    let needs_values = "a bonus mark needs letters with values; write rules = ruzzle, word-blitz or spellcast above the board, or give values =";
    match Mark::named(mark) {
        None => read.complain(|| {
            problem("a bonus mark is DL, TL, DW or TW").curable_in(Span::at(whole.end()))
        }),
        Some(_) if matches!(tile, "." | "_") => {
            read.complain(|| needless("a hole cannot have a bonus mark"))
        }
        Some(_) if scoring.is_some_and(|scoring| !scoring.goes_by_path()) => {
            read.complain(|| needless(needs_values))
        }
        Some(mark) => read.board.set_mark(read.tiles.len(), mark),
    }
}

/// A letter without a value is an error, and never a silent zero.
pub fn check_values(scoring: &Scoring, read: &mut BoardText) {
    let Some(values) = &scoring.values else { return };
    if let Some(&first) = read.tiles.first().filter(|_| values.is_empty()) {
        return read.complain(|| Diagnostic::new(Code::InvalidTile, first, Values::UNKNOWN));
    }
    let lacking = (0..read.tiles.len()).filter(|&cell| values.of(read.board.face(cell)).is_none());
    for cell in lacking.take(20).collect::<Vec<_>>() {
        let tile = read.board.face(cell).text();
        let message =
            format!("{tile} has no value; a values = line has to give one for each letter");
        let problem = Diagnostic::new(Code::InvalidTile, read.tiles[cell], message);
        read.complain(|| problem);
    }
}
