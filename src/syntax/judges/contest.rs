//! Baekjoon 9202 input: a count, the words, a count, and boards of four rows.

use crate::base::{Code, Diagnostic, Edit, Span, plural};
use crate::syntax::lines::{self, Line, lines, lines_with};
use crate::syntax::sections::split_word_runs;
use crate::syntax::{Layout, Section, SectionKind, Syntax, TooMany, tiles};

const NO_SETTINGS: &str =
    "contest input has no settings; `boggle-lsp convert --to boggle` gives a form that has";

pub fn parse(syntax: &mut Syntax, text: &str, word_count: Span) -> Result<(), TooMany> {
    let rest = Span::new(Line::around(text, word_count.start()).next, text.len());
    let board_count = find_board_count(text, rest);
    let words_end = board_count.map_or_else(|| first_gap(text, rest), |line| line.whole.start());

    let mut words =
        Section::new(SectionKind::Dictionary, Span::new(0, words_end), Some(word_count));
    let body = Span::new(rest.start(), words_end);
    words.word_runs =
        split_word_runs(text, body, |line| syntax.add_stray_text(text, line, NO_SETTINGS))?;
    syntax.add_section(words);

    let body = Span::new(board_count.map_or(words_end, |line| line.next), text.len());
    read_boards(syntax, text, body)?;
    let heading = board_count.map(|line| line.content);
    syntax.add_section(Section::new(
        SectionKind::Boards,
        Span::new(words_end, text.len()),
        heading,
    ));
    let boards = syntax.boards.len();
    syntax.problems.extend(match heading {
        Some(count) => check_count(text, count, body, boards, "board"),
        None => Some(missing_board_count(
            text,
            word_count,
            syntax.boards.first().map(|board| board.span),
            boards,
        )),
    });
    Ok(())
}

/// Whether the number is the side of a square board, as `3` is above nothing but three rows of three.
pub fn is_square_board(text: &str, number: Span) -> bool {
    let Some(side) = lines::number(number.of(text)).filter(|&side| side > 1) else { return false };
    let rest = Span::new(Line::around(text, number.start()).next, text.len());
    let mut rows = lines(text, rest).filter(|line| !line.is_blank(text) && !line.is_setting(text));
    let is_row = |line: &Line| tiles::split_row(line.content.of(text)).count() == side;
    rows.by_ref().take(side).take_while(is_row).count() == side && rows.next().is_none()
}

/// The warning for a count that is not the number of `noun`s in the `body` under it.
pub fn check_count(
    text: &str,
    count: Span,
    body: Span,
    actual: usize,
    noun: &str,
) -> Option<Diagnostic> {
    let stated = lines::number(count.of(text)).filter(|&stated| stated != actual)?;
    let message = format!("the count is {stated}, but the input has {}", plural(actual, noun));
    let cure = if stated > actual {
        Some(Span::new(count.end(), body.end()))
    } else {
        actual.to_string().starts_with(count.of(text)).then_some(count)
    };
    let problem = Diagnostic::new(Code::CountMismatch, count, message).curable_in(cure);
    Some(problem.with_fix(
        format!("Change the count to {actual}"),
        Edit::replace(count, actual.to_string()),
    ))
}

fn missing_board_count(
    text: &str,
    word_count: Span,
    first_board: Option<Span>,
    boards: usize,
) -> Diagnostic {
    let Some(first) = first_board else {
        return Diagnostic::new(
            Code::CountMismatch,
            word_count,
            "no number of boards follows the words, so every line is read as a word",
        )
        .curable_in(Span::new(text.trim_end().len(), text.len()));
    };
    let line = format!("{boards}{}", lines::line_end(text));
    Diagnostic::new(
        Code::CountMismatch,
        Line::around(text, first.start()).content,
        "the number of boards is missing above this row",
    )
    .with_fix(format!("Add the count {boards}"), Edit::insert(first.start(), line))
}

/// The first number after a blank line, as the format has it; or else the first number of all.
fn find_board_count(text: &str, rest: Span) -> Option<Line> {
    let mut numbers = lines_with(text, rest, find_digit)
        .filter(|line| lines::number(line.content.of(text)).is_some());
    let follows_gap = |line: &Line| {
        let before = &text[..line.whole.start()];
        let end = before.strip_suffix("\r\n").map_or(before.len() - 1, str::len);
        Line::around(text, end).is_blank(text)
    };
    let first = numbers.next()?;
    Some(first).filter(follows_gap).or_else(|| numbers.find(follows_gap)).or(Some(first))
}

fn find_digit(bytes: &[u8]) -> Option<usize> {
    // Testing a block as a whole lets the compiler vectorise the scan of a long word list.
    const BLOCK: usize = 64;
    let has_digit =
        |block: &[u8]| block.iter().fold(false, |found, byte| found | byte.is_ascii_digit());
    let start = bytes.chunks(BLOCK).position(has_digit)? * BLOCK;
    Some(start + bytes[start..].iter().position(u8::is_ascii_digit)?)
}

/// The first empty line after a word.
fn first_gap(text: &str, rest: Span) -> usize {
    let mut from_first_word = lines(text, rest).skip_while(|line| line.is_blank(text));
    let gap = from_first_word.find(|line| line.is_blank(text) && line.comment.is_none());
    gap.map_or(text.len(), |line| line.whole.start())
}

fn read_boards(syntax: &mut Syntax, text: &str, body: Span) -> Result<(), TooMany> {
    let mut rows: Vec<Line> = Vec::new();
    let close = |rows: &mut Vec<Line>, syntax: &mut Syntax| {
        let Some((&first, &last)) = rows.first().zip(rows.last()) else { return Ok(()) };
        rows.clear();
        syntax.add_board(
            first.whole.through(last.whole),
            first.content.through(last.content),
            Layout::Contest,
        )
    };
    for line in lines(text, body) {
        if line.is_setting(text) {
            syntax.add_stray_text(text, line.content, NO_SETTINGS)?;
        } else if !line.is_blank(text) {
            let is_whole_board = line.content.of(text).contains('/');
            if is_whole_board {
                close(&mut rows, syntax)?;
            }
            rows.push(line);
            if is_whole_board || rows.len() == 4 {
                close(&mut rows, syntax)?;
            }
        } else if line.comment.is_none() {
            close(&mut rows, syntax)?;
        }
    }
    close(&mut rows, syntax)
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::analysis::testing::snapshot::check_results;

    #[test]
    fn contest_input() {
        check_results(
            &[
                "3\nCAT\nDOG\n\n2\nCATX\nXXXX\nXXXX\n\nDOGX\nXXXX\nXXXX\nXXXX\nCATX\nXXXX\nXXXX\nXXXX",
                "1\nCAT\n\nCATX\nXXXX\nXXXX\nXXXX",
            ],
            expect![[r#"
            error
            1: DOG
            1: CAT
            warning[count-mismatch] `3`: the count is 3, but the input has 2 words
            warning[count-mismatch] `2`: the count is 2, but the input has 3 boards
            error[ragged-board] `CATX\nXXXX\nXXXX`: a contest board has 4 rows of 4, but this board has 3 rows of 4
            ---
            1: CAT
            warning[count-mismatch] `CATX`: the number of boards is missing above this row
        "#]],
        );
    }
}
