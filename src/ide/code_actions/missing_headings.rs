//! Adds the `[board]` headings that a file needs once it has grown past a single bare board.

use crate::analysis::Analysis;
use crate::base::{Code, Diagnostic, Edit, Fix};
use crate::syntax::lines::{Line, line_end};
use crate::syntax::{BoardReader, Form, Place, Section, SectionKind, Syntax};

pub fn fix(analysis: &Analysis, diagnostic: &Diagnostic) -> Option<Fix> {
    let (text, syntax) = (analysis.text(), analysis.syntax());
    let section = syntax.section_at(diagnostic.span.start())?;
    let is_on_claims = section.claim_lines().any(|line| line.name_span == diagnostic.span);
    let is_lack_of_headings = match diagnostic.code {
        Code::StrayText => section.kind == SectionKind::Preamble,
        Code::AmbiguousBoard => {
            syntax.problems.iter().any(|problem| problem.span == diagnostic.span)
        }
        Code::InvalidSetting => is_on_claims,
        _ => false,
    };
    if !is_lack_of_headings || syntax.place_of(section).is_none() {
        return None;
    }
    let mut starts = match section.kind {
        SectionKind::Preamble => {
            // What stands above the first heading is read as it was before that heading came.
            let bare = Syntax::parse(section.span.of(text));
            let starts = round_starts(text, &bare, bare.sections.first()?);
            let first = first_real_board(analysis, &bare)?;
            if diagnostic.span.end() < first && !is_on_claims {
                return None;
            }
            starts.into_iter().filter(|&start| start >= first).collect()
        }
        _ => Some(round_starts(text, syntax, section)).filter(|starts| starts.len() > 1)?,
    };
    if section.heading.is_some() {
        starts.remove(0);
    }
    let title =
        format!("Add the missing [board] heading{}", if starts.len() > 1 { "s" } else { "" });
    let mut edits = Vec::new();
    if section.heading.is_none() {
        edits = lift_file_settings(text, section, starts[0]);
    }
    edits.extend(
        starts.iter().map(|&start| Edit::insert(start, ["[board]", line_end(text)].concat())),
    );
    Some(Fix::new(title, edits))
}

/// Where each board of a section begins, counting rows after a `words` line as a new board.
fn round_starts(text: &str, syntax: &Syntax, section: &Section) -> Vec<usize> {
    let boards = syntax.boards[section.boards.indices()].iter().map(|board| board.span.start());
    let after_claims = syntax
        .problems
        .iter()
        .filter(|problem| {
            problem.code == Code::AmbiguousBoard && section.span.contains(problem.span)
        })
        .map(|problem| Line::around(text, problem.span.start()).whole.start());
    let mut starts: Vec<usize> = boards.chain(after_claims).collect();
    starts.sort_unstable();
    starts.dedup();
    starts
}

/// The start of the first lines that are a board of several rows, and not a title.
fn first_real_board(analysis: &Analysis, bare: &Syntax) -> Option<usize> {
    let reader = BoardReader::plain(analysis.text(), &analysis.config.folding);
    let board = bare.boards.iter().filter(|_| bare.form == Form::BareBoards).find(|board| {
        let read = reader.read(board);
        read.problems.is_empty() && read.rows.len() > 1
    })?;
    Some(board.span.start())
}

/// Among bare boards every setting holds for the whole file, so those under the first heading to
/// come are moved above it.
fn lift_file_settings(text: &str, section: &Section, first_heading: usize) -> Vec<Edit> {
    let mut edits = Vec::new();
    for setting in &section.settings {
        if setting.span.start() > first_heading && setting.definition.is_allowed(Place::Preamble) {
            let line = Line::around(text, setting.span.start());
            edits.push(Edit::insert(first_heading, [line.whole.of(text), line_end(text)].concat()));
            edits.push(Edit::delete(line.with_line_end()));
        }
    }
    edits
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::ide::code_actions::testing::check;

    #[test]
    fn adding_the_missing_headings() {
        check(
            &[
                "My puzzles\n\nC$0A\nTS\nmin-length = 4\nwords = cats\n\n[board]\nSE\nAT",
                "CA\nTS\nwo$0rds Ann = cat\n\nSE\nAT\nwords Ann = sea",
                "[board One]\nCA\nTS\nwords Ann = cat\nS$0E\nAT\nwords Ann = sea",
                "My$0 puzzles\n[board]\nCA\nTS",
            ],
            expect![[r#"
                Add the missing [board] heading
                    My puzzles⏎⏎min-length = 4⏎[board]⏎CA⏎TS⏎words = cats⏎⏎[board]⏎SE⏎AT
                Make it a comment
                    My puzzles⏎⏎# CA⏎TS⏎min-length = 4⏎words = cats⏎⏎[board]⏎SE⏎AT
                ---
                Add the missing [board] headings
                    [board]⏎CA⏎TS⏎words Ann = cat⏎⏎[board]⏎SE⏎AT⏎words Ann = sea
                ---
                Add the missing [board] heading
                    [board One]⏎CA⏎TS⏎words Ann = cat⏎[board]⏎SE⏎AT⏎words Ann = sea
                ---
                Make it a comment
                    # My puzzles⏎[board]⏎CA⏎TS
            "#]],
        );
    }
}
