//! Boards that are easy to misread, and their quick fixes. A size line rules all of them out.

use std::collections::HashMap;

use super::board_text::BoardText;
use super::lone_row::{SQUARE_COUNTS, keep_as_it_is, split_into_rows};
use crate::base::{Code, Diagnostic, Edit, Fix, Span, plural, quoted};
use crate::engine::{is_word, letters};
use crate::syntax::lines::{Line, is_separator, lines, trim};
use crate::syntax::{BoardId, BoardSyntax, Layout, Syntax, tiles};

/// Marks those of the `one_row_boards` that share their width with another.
pub fn mark_double_spaced(text: &str, boards: &mut [BoardSyntax], one_row_boards: &[usize]) {
    let widths: Vec<usize> =
        one_row_boards.iter().map(|&board| row_width(text, &boards[board])).collect();
    let mut boards_by_width: HashMap<usize, usize> = HashMap::new();
    widths.iter().for_each(|&width| *boards_by_width.entry(width).or_default() += 1);
    for (&board, width) in one_row_boards.iter().zip(widths) {
        // Lines of 16 tiles are squares, unless there are just enough of them for one large board.
        let alike = boards_by_width[&width];
        if alike > 1 && (!SQUARE_COUNTS.contains(&width) || alike == width) {
            boards[board].layout = Layout::DoubleSpaced;
        }
    }
}

/// Takes out the blank lines between double-spaced rows. Wider gaps stay, as they separate boards.
pub fn join_double_spaced(text: &str, syntax: &Syntax, board: BoardId) -> Option<Fix> {
    let width = row_width(text, syntax.board(board));
    let is_row = |board: &BoardSyntax| {
        board.layout == Layout::DoubleSpaced && row_width(text, board) == width
    };
    let boards = &syntax.boards[syntax.section_of(board).boards.indices()];
    let blank_lines = |pair: &[BoardSyntax]| -> Vec<Line> {
        let between = Span::new(
            Line::around(text, pair[0].rows.end()).next,
            Line::around(text, pair[1].rows.start()).whole.start(),
        );
        lines(text, between).filter(|line| line.is_blank(text) && line.comment.is_none()).collect()
    };
    let gaps: Vec<Vec<Line>> =
        boards.windows(2).filter(|pair| pair.iter().all(is_row)).map(blank_lines).collect();
    let narrowest = gaps.iter().map(Vec::len).min()?;
    let closed_gaps = gaps.iter().filter(|gap| gap.len() == narrowest).flatten();
    let slashed = boards.iter().filter(|board| is_row(board) && board.rows.of(text).contains('/'));
    let edits = (closed_gaps.map(|line| Edit::delete(line.with_line_end())))
        .chain(slashed.map(|board| Edit::replace(board.rows, only_row(text, board))));
    is_row(syntax.board(board)).then(|| Fix::new("Join the rows into one board", edits.collect()))
}

/// The doubt about a board that has no size line, if there is one.
pub fn check(
    text: &str,
    syntax: &BoardSyntax,
    read: &BoardText,
    takes_one_row: bool,
) -> Option<Diagnostic> {
    let mut problem = match syntax.layout {
        Layout::Contest | Layout::Json => None,
        Layout::Words => {
            let message = "these lines look like the words of the grid above them, but are read as another board; list words after words =";
            Some(Diagnostic::new(Code::AmbiguousBoard, syntax.first_line(text), message))
        }
        _ if read.rows.len() == 1 => lone_row(text, syntax, read, takes_one_row)
            .or_else(|| hole_like_comment(text, syntax, read)),
        _ => hole_like_comment(text, syntax, read).or_else(|| gaps_as_holes(text, read)),
    }?;
    let has_shape = read.tiles.len() == read.rows.len() * read.board.width;
    let keep = has_shape.then(|| keep_as_it_is(text, syntax, read.rows.len(), read.board.width));
    problem.fixes.extend(keep);
    Some(problem)
}

/// Rows of single letters that line up at both ends, with wide gaps in different places.
fn gaps_as_holes(text: &str, read: &BoardText) -> Option<Diagnostic> {
    let has_gap = |row: &&Span| row.of(text).as_bytes().windows(3).any(|three| three == b"   ");
    let with_gap = *read.rows.iter().find(has_gap)?;
    let places =
        |row: &Span| -> Vec<bool> { letters(row.of(text)).map(|letter| letter != " ").collect() };
    let first = places(&read.rows[0]);
    let is_spaced = |places: &[bool]| {
        places.len() == first.len() && !places.iter().skip(1).step_by(2).any(|&is_tile| is_tile)
    };
    let all = || read.rows.iter().map(places);
    (all().all(|row| is_spaced(&row)) && all().any(|row| row != first)).then(|| {
        let message =
            "the gap in this row looks like a hole, but spaces only part tiles; write a hole as .";
        Diagnostic::new(Code::AmbiguousBoard, with_gap, message)
    })
}

fn lone_row(
    text: &str,
    syntax: &BoardSyntax,
    read: &BoardText,
    takes_one_row: bool,
) -> Option<Diagnostic> {
    let (row, count) = (read.rows[0], read.tiles.len());
    let group = |tile: &Span| letters(tile.of(text)).count();
    let problem = |message: String| {
        Diagnostic::new(Code::AmbiguousBoard, row, message).curable_in(syntax.growing_end(text))
    };
    let with_split = |message: String, rows: usize| Diagnostic {
        fixes: vec![split_into_rows(text, syntax, &read.tiles, rows)],
        ..problem(message)
    };
    let advice = "put each row on its own line, or / between rows";
    if tiles::is_packed(row.of(text)) && count == 9 && !takes_one_row {
        let side = count.isqrt();
        return Some(with_split(
            format!("these {count} letters may be one row, or {side} rows of {side}; {advice}"),
            side,
        ));
    }
    let size = read.tiles.first().map_or(0, group);
    if count > 1
        && size >= 3
        && read.tiles.iter().all(|tile| group(tile) == size && is_row_text(tile.of(text)))
    {
        return Some(with_split(
            format!("these {count} groups may be the tiles of one row, or {count} rows; {advice}"),
            count,
        ));
    }
    (syntax.layout == Layout::DoubleSpaced).then(|| {
        problem(format!(
            "this section has several boards of one row of {}, which may be one double-spaced board; a blank line ends a board",
            plural(count, "tile")
        ))
    })
}

fn hole_like_comment(text: &str, syntax: &BoardSyntax, read: &BoardText) -> Option<Diagnostic> {
    if syntax.layout == Layout::OneLine || !read.has_comments {
        return None;
    }
    let with_comment = |line: &Line| trim(line.whole.of(text));
    let width_with_holes = |line: &Line| {
        let is_one_cell = |tile: &str| letters(tile).count() == 1 && is_row_text(tile);
        let row = with_comment(line);
        tiles::split_row(row).try_fold(0, |width, tile| is_one_cell(tile).then_some(width + 1))
    };
    let all: Vec<Line> = lines(text, syntax.span).filter(|line| !line.is_setting(text)).collect();
    let plain_row = all.iter().find(|line| line.comment.is_none() && !line.is_blank(text));
    // When every row has a comment, they are in doubt only if they agree on another width.
    let width = match plain_row {
        Some(row) => tiles::split_row(row.content.of(text)).count(),
        None => {
            let mut widths = all.iter().filter(|line| !line.is_blank(text)).map(width_with_holes);
            let first = widths.next().flatten().filter(|_| read.rows.len() > 1);
            first
                .filter(|&first| widths.all(|width| width == Some(first)))
                .unwrap_or(read.board.width)
        }
    };
    let doubtful: Vec<&Line> = all
        .iter()
        .filter(|line| line.comment.is_some() && width_with_holes(line) == Some(width))
        .collect();
    let row = with_comment(doubtful.first()?);
    let message = format!(
        "{} may be a row with holes, but # begins a comment; write a hole as .",
        quoted(row)
    );
    let edits = doubtful
        .iter()
        .map(|line| Edit::replace(line.whole, line.whole.of(text).replace('#', ".")));
    Some(Diagnostic {
        fixes: vec![Fix::new("Write the holes as .", edits.collect())],
        cure: doubtful[0].comment,
        ..Diagnostic::new(Code::AmbiguousBoard, Span::locate(row, text), message)
    })
}

fn is_row_text(text: &str) -> bool {
    letters(text).all(|letter| is_word(letter) || matches!(letter, "#" | "." | "_" | "*" | "?"))
}

fn only_row<'a>(text: &'a str, board: &BoardSyntax) -> &'a str {
    board.rows.of(text).trim_matches(|c| c == '/' || is_separator(c))
}

fn row_width(text: &str, board: &BoardSyntax) -> usize {
    tiles::split_row(only_row(text, board)).count()
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::analysis::testing::snapshot::check_results;

    #[test]
    fn bad_and_ambiguous_boards() {
        check_results(
            &[
                "CAT\nSE\nDOG",
                "3 3\nCA\nTS",
                "C4\nT#",
                "C,,A\nT,S,E",
                "[board]",
                "ACMAAPCAT",
                "ACM APC TOG",
                "CAT\n\nSEA",
                "#AT#\nCSEA",
                "C A # S\nT E # A",
                "1 9\nCATXXXXXX",
                "1 2\nCAT SEA",
            ],
            expect![[r##"
                error
                error[ragged-board] `SE`: row 2 has 2 tiles, but other rows have 3
                ---
                error
                error[ragged-board] `3 3`: the size line says 3 rows of 3, but this board has 2 rows of 2
                ---
                error
                error[invalid-tile] `4`: "4" is not a tile; a bonus mark is written as in E:DL or E:3W
                error[invalid-tile] `#`: "#" is not a tile; write a hole as .
                ---
                error
                error[invalid-tile] ``: this field is empty; write a hole as .
                ---
                error
                error[empty-board] `[board]`: the board has no rows
                ---
                error
                error[ambiguous-board] `ACMAAPCAT`: these 9 letters may be one row, or 3 rows of 3; put each row on its own line, or / between rows
                ---
                error
                error[ambiguous-board] `ACM APC TOG`: these 3 groups may be the tiles of one row, or 3 rows; put each row on its own line, or / between rows
                ---
                error
                error
                error[ambiguous-board] `CAT`: this section has several boards of one row of 3 tiles, which may be one double-spaced board; a blank line ends a board
                error[ambiguous-board] `SEA`: this section has several boards of one row of 3 tiles, which may be one double-spaced board; a blank line ends a board
                ---
                error
                error[ambiguous-board] `#AT#`: "#AT#" may be a row with holes, but # begins a comment; write a hole as .
                ---
                error
                error[ambiguous-board] `C A # S`: "C A # S" may be a row with holes, but # begins a comment; write a hole as .
                ---
                1: cat
                ---
                2: cat sea
            "##]],
        );
    }
}
