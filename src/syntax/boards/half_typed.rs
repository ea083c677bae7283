//! Tells a setting that is being typed from a row, so that the board beside it keeps its score.
//!
//! Until its `=` arrives, `words Ann` is just another line of letters.

use crate::base::{Code, Diagnostic, Span};
use crate::engine::Folding;
use crate::syntax::lines::Line;
use crate::syntax::{BoardReader, BoardText, Syntax, begins_setting};

/// The outline without the line at `cursor`, if that is a half-typed setting which `plain` has
/// taken for a row. The line keeps the code of the error that it has as a row.
pub fn reparse(text: &str, plain: &Syntax, cursor: usize) -> Option<Syntax> {
    let line = Line::around(text, cursor);
    let (span, typed) = (line.content, line.content.of(text));
    let board = plain.boards_in(span).next()?;
    let (own, section) = (plain.board(board), plain.section_of(board));
    let is_first = own.rows.start() == span.start();
    let is_last = own.rows.end() == span.end();
    let could_be_other = begins_setting(typed, plain.place_of(section)?) || begins_size_line(typed);
    if !could_be_other || line.comment.is_some() || !(is_first || is_last) {
        return None;
    }
    let folding = Folding::default();
    let reader = BoardReader::plain(text, &folding);
    let problems = reader.read(own).problems;
    let mut syntax = Syntax::parse_without(text, Some(span));
    let has_bad_tile = problems
        .iter()
        .any(|problem| problem.code == Code::InvalidTile && problem.span.meets(span));
    let is_setting = if has_bad_tile {
        true
    } else if is_first && is_last {
        section.boards.len() > 1
    } else {
        let rest = syntax.board(syntax.boards_in(own.rows).next()?);
        is_no_row_of(&reader.read(rest), typed, text)
    };
    if let Some(problem) = problems.iter().find(|problem| problem.span.meets(span)) {
        let message = if begins_size_line(typed) {
            "this line is unfinished: a size line has both rows and columns, as in 4x4"
        } else {
            "this line is unfinished: a setting needs an = and a value"
        };
        syntax.problems.push(Diagnostic::new(problem.code, span, message).curable_in(span));
    }
    is_setting.then_some(syntax)
}

/// `4` or `4x`.
fn begins_size_line(typed: &str) -> bool {
    let digits = typed.trim_end_matches(['x', 'X', '×', ' ']);
    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
}

fn is_no_row_of(board: &BoardText, typed: &str, text: &str) -> bool {
    let has_capitals = |row: &Span| row.of(text).contains(char::is_uppercase);
    let is_out_of_style = board.rows.len() > 1 && board.rows.iter().all(has_capitals);
    board.looks_finished()
        || (board.problems.is_empty() && (is_out_of_style || typed.len() > board.board.width))
}
