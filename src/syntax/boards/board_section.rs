//! Groups the lines of a board section into boards.

use super::{ambiguity, tiles};
use crate::base::{Code, Diagnostic, Edit, Severity, Span};
use crate::syntax::lines::{Line, lines};
use crate::syntax::settings::{Place, is_title, table};
use crate::syntax::{Form, Layout, Section, Syntax, TooMany};

/// The board whose lines are being collected.
#[derive(Default)]
struct Open {
    /// Everything since the last blank line or board, comments included.
    span: Option<Span>,
    size_line: Option<Span>,
    rows: Option<Span>,
    row_count: usize,
    /// A `words` line stands under the last row.
    has_claims_below: bool,
}

pub fn parse(
    syntax: &mut Syntax,
    text: &str,
    mut section: Section,
    body: Span,
) -> Result<(), TooMany> {
    let place = if syntax.form == Form::BareBoards { Place::BareBoards } else { Place::Boards };
    let first_board = syntax.boards.len();
    let mut open = Open::default();
    let mut one_row_boards = Vec::new();
    let mut close = |open: &mut Open, syntax: &mut Syntax, layout: Layout| {
        let Open { span, size_line, rows, row_count, .. } = std::mem::take(open);
        if row_count == 1 && size_line.is_none() {
            one_row_boards.push(syntax.boards.len());
        }
        match span.zip(rows.or(size_line)) {
            Some((span, rows)) => syntax.add_board(span, rows, layout),
            None => Ok(()),
        }
    };
    for line in lines(text, body) {
        let content = line.content.of(text);
        if line.is_blank(text) || syntax.half_typed == Some(line.content) {
            if line.comment.is_some() {
                open.take_in(line);
            } else if open.rows.is_some() || open.size_line.is_none() {
                close(&mut open, syntax, Layout::Lines)?;
            }
        } else if line.is_setting(text) {
            let is_above_bare_boards =
                place == Place::BareBoards && syntax.boards.is_empty() && open.rows.is_none();
            let is_title = is_above_bare_boards && is_title(text, line.content, &section);
            if is_title && is_as_wide_as_next(text, line) {
                let message = "this line is as wide as the rows under it, but a tile cannot have a colon; mend the row, or begin the line with # if it is a title";
                let problem = Diagnostic::new(Code::InvalidTile, line.content, message);
                syntax.problems.push(
                    problem.with_fix("Make it a comment", Edit::insert(line.content.start(), "# ")),
                );
                section.is_broken = true;
            } else if is_title {
                syntax.add_stray_text(text, line.content, "it is neither a setting nor a row")?;
            } else {
                syntax.add_setting(text, line.content, place, &mut section)?;
                let is_claim = section.settings.last().is_some_and(|setting| {
                    setting.definition == &table::WORDS && setting.span == line.content
                });
                open.has_claims_below |= is_claim && open.row_count > 1;
            }
        } else if tiles::size_line(content).is_some() {
            if open.rows.is_some() || open.size_line.is_some() {
                close(&mut open, syntax, Layout::Lines)?;
            }
            open.take_in(line);
            open.size_line = Some(line.content);
        } else {
            let is_whole_board =
                content.contains('/') && !is_row_with_choices(text, line, &open, body);
            if is_whole_board && open.rows.is_some() {
                close(&mut open, syntax, Layout::Lines)?;
            }
            if std::mem::take(&mut open.has_claims_below) {
                syntax.problems.push(rows_after_claims(line.content));
            }
            open.take_in(line);
            open.rows = Some(open.rows.unwrap_or(line.content).through(line.content));
            open.row_count += 1;
            if is_whole_board {
                open.row_count = match tiles::plain_slashed_rows(content) {
                    Some(rows) => rows.take(2).count(),
                    None => tiles::slashed_rows(content).take(2).count(),
                };
                close(&mut open, syntax, Layout::OneLine)?;
            }
        }
    }
    close(&mut open, syntax, Layout::Lines)?;
    ambiguity::mark_double_spaced(text, &mut syntax.boards, &one_row_boards);
    if let [grid, under] = &mut syntax.boards[first_board..]
        && under.layout == Layout::Lines
        && super::word_lines::are_words(text, grid.rows, under.rows)
    {
        under.layout = Layout::Words;
    }

    let claim = section.claim_lines().next().map(|claim| claim.name_span);
    let boards = syntax.boards.len() - first_board;
    if let Some(place) = section.heading.or(claim).filter(|_| boards == 0) {
        syntax.add_board(Span::at(place.end()), place, Layout::Lines)?;
    }
    if let Some(claim) = claim.filter(|_| boards > 1) {
        let message = format!(
            "words needs a section with exactly one board, and this one has {boards}; give each its own [board] heading"
        );
        syntax.problems.push(Diagnostic::new(Code::InvalidSetting, claim, message));
        section.is_broken = true;
    }
    syntax.add_section(section);
    Ok(())
}

/// Whether a line with a slash is one row among plain ones.
fn is_row_with_choices(text: &str, line: Line, open: &Open, body: Span) -> bool {
    const LINES_AHEAD: usize = 6;
    let content = line.content.of(text);
    // A file may hold millions of plain boards of one line each.
    if let Some(mut rows) = tiles::plain_slashed_rows(content) {
        let first = rows.next().map(str::len);
        if rows.all(|row| Some(row.len()) == first) {
            return false;
        }
    }
    let ahead = lines(text, Span::new(line.next, body.end())).take(LINES_AHEAD);
    let ahead = ahead.take_while(|line| !line.is_blank(text) && !line.is_setting(text));
    let above = open.rows.and_then(|rows| lines(text, rows).next());
    let mut near = above.into_iter().chain(ahead).map(|line| line.content.of(text));
    near.find(|row| !row.contains('/'))
        .is_some_and(|plain| tiles::has_either_or_tile(content, plain))
}

/// Whether a line with a colon would be a row of the board that begins right under it.
fn is_as_wide_as_next(text: &str, line: Line) -> bool {
    let Some(next) =
        lines(text, Span::new(line.next, text.len())).next().filter(|next| !next.is_setting(text))
    else {
        return false;
    };
    let (own, next) = (line.content.of(text), next.content.of(text));
    let width = tiles::split_row(next).count();
    if tiles::is_packed(next) {
        let letters = own.split(':').map(|part| tiles::split_row(part).count()).sum::<usize>();
        let has_same_case = own.contains(char::is_lowercase) == next.contains(char::is_lowercase);
        return own.split(':').all(tiles::is_packed)
            && has_same_case
            && (width..=width + 2).contains(&letters);
    }
    let is_tile = |tile: &str| tile.split(':').all(|part| part.chars().count() <= 3);
    tiles::split_row(own).count() == width && tiles::split_row(own).all(is_tile)
}

fn rows_after_claims(row: Span) -> Diagnostic {
    let message = "this row is read as part of the board above, though a words line stands between; give a new round its own [board] heading";
    Diagnostic {
        severity: Severity::Warning,
        ..Diagnostic::new(Code::AmbiguousBoard, row, message)
    }
}

impl Open {
    fn take_in(&mut self, line: Line) {
        self.span = Some(self.span.unwrap_or(line.whole).through(line.whole));
    }
}
