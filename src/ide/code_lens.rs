//! A link above each board to its full report.

use super::Task;
use crate::analysis::Analysis;
use crate::span::Span;

#[derive(Debug)]
pub struct Lens {
    pub span: Span,
    pub title: &'static str,
    pub task: Task,
}

/// Every other board still has the code action.
const MOST_LENSES: usize = 1_000;

/// One for each of the first boards. A board without a score has one too, since a lens that came and
/// went with each key would move the text up and down.
pub fn code_lenses(analysis: &Analysis) -> Vec<Lens> {
    let lens = |board: usize| {
        let section = analysis.syntax().section_of(board);
        let own_heading = section.heading.filter(|_| section.boards.len() == 1);
        let span = own_heading
            .unwrap_or_else(|| analysis.syntax().boards[board].first_line(analysis.text()));
        Lens { span, title: "All the words", task: Task::ShowReport { board } }
    };
    (0..analysis.board_count().min(MOST_LENSES)).map(lens).collect()
}
