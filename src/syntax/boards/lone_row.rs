//! A board that is typed on one line without slashes, and is meant to have several rows.

use super::board_text::BoardText;
use crate::base::{Code, Diagnostic, Edit, Fix, Severity, Span};
use crate::engine::Tile;
use crate::syntax::lines::line_end;
use crate::syntax::{BoardSyntax, Layout, tiles};

/// A lone row of this many tiles is read as a square.
pub const SQUARE_COUNTS: [usize; 3] = [16, 25, 36];
/// Shorter groups may be tiles.
const SHORTEST_GROUP: usize = 4;
const SHORTEST_DOUBTFUL_ROW: usize = 9;

/// The groups of letters in a line, if each is a row: four of four, or what the size line says.
pub fn groups(line: &str, size: Option<(usize, usize)>) -> Option<Vec<&str>> {
    let first = tiles::split_row(line).next().filter(|_| !tiles::is_packed(line))?;
    let width = tiles::split_row(first).count();
    let (rows, columns) = size.or((width >= SHORTEST_GROUP).then_some((width, width)))?;
    let groups: Vec<&str> = tiles::split_row(line).take(rows.saturating_add(1)).collect();
    let is_row = |group: &&str| tiles::split_row(group).count() == columns;
    (rows > 1 && groups.len() == rows && groups.iter().all(is_row)).then_some(groups)
}

/// Shapes a board that was read from one line, and notes what a user should know of that.
pub fn shape(text: &str, syntax: &BoardSyntax, size: Option<(usize, usize)>, read: &mut BoardText) {
    let written = read.tiles.len();
    join_qu(text, syntax, size, read);
    let count = read.tiles.len();
    let square = (SQUARE_COUNTS.contains(&count) && syntax.layout == Layout::Lines)
        .then(|| (count.isqrt(), count.isqrt()));
    if let Some((rows, columns)) = size.or(square)
        && read.rows.len() == 1
        && rows > 1
        && rows.checked_mul(columns) == Some(count)
    {
        read.cut_into_rows(columns);
    }
    read.is_reshaped = read.rows.len() > 1;
    if size.is_some() {
        return;
    }
    let note = if read.is_reshaped {
        Some(reshaped(text, syntax, read))
    } else {
        doubt(text, syntax, read)
    };
    read.note = note.map(|note| {
        let keep = groups(syntax.rows.of(text), None)
            .is_none()
            .then(|| keep_as_it_is(text, syntax, 1, written));
        Diagnostic { fixes: note.fixes.into_iter().chain(keep).collect(), ..note }
            .curable_in(syntax.growing_end(text))
    });
}

/// Makes one tile of each `qu` in a packed row, if that leaves just enough tiles for the board's shape.
fn join_qu(text: &str, syntax: &BoardSyntax, size: Option<(usize, usize)>, read: &mut BoardText) {
    let is_qu = |pair: &[Span]| pair[0].through(pair[1]).of(text).eq_ignore_ascii_case("qu");
    let starts: Vec<usize> = (0..)
        .zip(read.tiles.windows(2))
        .filter(|(_, pair)| is_qu(pair))
        .map(|(at, _)| at)
        .collect();
    let fits = |count: usize| match size {
        Some((rows, columns)) => rows.checked_mul(columns) == Some(count),
        None => SQUARE_COUNTS.contains(&count) && syntax.layout == Layout::Lines,
    };
    if read.rows.len() == 1 && !fits(read.tiles.len()) && fits(read.tiles.len() - starts.len()) {
        for at in starts.into_iter().rev() {
            let second = read.tiles.remove(at + 1);
            read.tiles[at] = read.tiles[at].through(second);
            read.board.tiles.splice(at..at + 2, [Tile::QU]);
        }
        read.row_ends = vec![read.tiles.len()];
    }
}

/// Rewrites a board's only line as `rows` lines of equal length.
pub fn split_into_rows(text: &str, syntax: &BoardSyntax, tiles: &[Span], rows: usize) -> Fix {
    let is_packed = tiles::is_packed(syntax.rows.of(text));
    // Only capitals can show in a packed row that `Qu` is one tile.
    let needs_spaces = is_packed
        && tiles
            .iter()
            .any(|tile| tile.of(text) != "Qu" && tile.of(text).eq_ignore_ascii_case("qu"));
    let line = |row: &[Span]| match needs_spaces {
        true => row.iter().map(|tile| tile.of(text)).collect::<Vec<_>>().join(" "),
        false => row[0].through(row[row.len() - 1]).of(text).to_owned(),
    };
    let lines: Vec<String> = tiles.chunks(tiles.len() / rows).map(line).collect();
    Fix::new(
        format!("Split it into {rows} rows"),
        vec![Edit::replace(syntax.rows, lines.join(line_end(text)))],
    )
}

/// Adds a size line, which settles every doubt about a board.
pub fn keep_as_it_is(text: &str, syntax: &BoardSyntax, rows: usize, columns: usize) -> Fix {
    let size = format!("{rows} {columns}");
    let edit = Edit::insert(syntax.rows.start(), [&size, line_end(text)].concat());
    Fix::new(format!("Keep it as it is, with the size line {size}"), vec![edit])
}

fn reshaped(text: &str, syntax: &BoardSyntax, read: &BoardText) -> Diagnostic {
    let (count, side) = (read.tiles.len(), read.rows.len());
    let message = format!("these {count} tiles are read as {side} rows of {side}");
    Diagnostic {
        fixes: vec![split_into_rows(text, syntax, &read.tiles, side)],
        ..Diagnostic::new(Code::ReshapedBoard, syntax.rows, message)
    }
}

fn doubt(text: &str, syntax: &BoardSyntax, read: &BoardText) -> Option<Diagnostic> {
    let count = Some(read.tiles.len()).filter(|&count| count >= SHORTEST_DOUBTFUL_ROW)?;
    let rows = (2..=count.isqrt()).rev().find(|rows| count % rows == 0)?;
    let mut heights = vec![rows, count / rows];
    heights.dedup();
    let message = format!(
        "these {count} tiles are scored as one row, but may be meant as {rows} rows of {}; put each row on its own line, or add the size line 1 {count}",
        count / rows
    );
    Some(Diagnostic {
        severity: Severity::Warning,
        fixes: heights
            .into_iter()
            .map(|rows| split_into_rows(text, syntax, &read.tiles, rows))
            .collect(),
        ..Diagnostic::new(Code::AmbiguousBoard, syntax.rows, message)
    })
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::analysis::testing::analyze;
    use crate::analysis::testing::snapshot::check_results;

    #[test]
    fn a_line_takes_the_shape_that_it_is_meant_to_have() {
        let shape = |text: &str| {
            let board = analyze(text).boards().last().unwrap().open().unwrap().board().clone();
            (board.height(), board.width)
        };
        for (text, expected) in [
            ("stoprenaoxalmidu", (4, 4)),
            ("S T O P R E N A O X A L M I D Qu", (4, 4)),
            ("s,t,o,p,r,e,n,a,o,x,a,l,m,i,d,u", (4, 4)),
            ("STOP, RENA, OX.L, MIDQu", (4, 4)),
            ("stop rena oxal midu\n\nstop rena oxal midu", (4, 4)),
            ("stoprenaoxalmidu\n\nstoprenaoxalmidu", (4, 4)),
            ("abcde fghij klmno pqrst uvwxy", (5, 5)),
            (&"a".repeat(36), (6, 6)),
            ("1 16\nstoprenaoxalmidu", (1, 16)),
            ("2x8\nstoprenaoxalmidu", (2, 8)),
            ("3 4\nstoprenaoxal", (3, 4)),
            ("3 4\nstop rena oxal", (3, 4)),
            ("stoprenaoxal", (1, 12)),
            ("3\ncat\nsea\ndog\nwords = cat", (3, 3)),
            ("[board]\n2\nc a\nt s", (2, 2)),
        ] {
            assert_eq!(shape(text), expected, "{text}");
        }
    }

    #[test]
    fn the_reading_of_a_line_is_told() {
        check_results(
            &["CAXXTSXXXXXXXXXX", "CATXXXXXXXXX", "CATXXXXXXXX", "2 2\nCATS"],
            expect![[r#"
                5: cats scat act cat sat
                information[reshaped-board] `CAXXTSXXXXXXXXXX`: these 16 tiles are read as 4 rows of 4
                ---
                1: cat
                warning[ambiguous-board] `CATXXXXXXXXX`: these 12 tiles are scored as one row, but may be meant as 3 rows of 4; put each row on its own line, or add the size line 1 12
                ---
                1: cat
                ---
                5: cats scat act cat sat
            "#]],
        );
    }

    #[test]
    fn fixes_lay_the_board_out() {
        crate::analysis::testing::snapshot::check(
            &["stop rena oxal midu", "S T O P R E N A O X A L"],
            |analysis, _| {
                let note = analysis.boards().next().unwrap().read().note.unwrap();
                let apply = |fix: &crate::base::Fix| {
                    format!("{:?}\n", crate::base::Edit::apply_all(&fix.edits, analysis.text()))
                };
                note.fixes.iter().map(apply).collect()
            },
            expect![[r#"
                "stop\nrena\noxal\nmidu"
                ---
                "S T O P\nR E N A\nO X A L"
                "S T O\nP R E\nN A O\nX A L"
                "1 12\nS T O P R E N A O X A L"
            "#]],
        );
    }
}
