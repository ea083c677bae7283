//! Writes a board's words into `words =` lines.

use std::collections::HashSet;

use crate::analysis::Analysis;
use crate::diagnostic::Fix;
use crate::ide::add_lines::after_last_line;
use crate::render::grid;
use crate::syntax::Form;
use crate::wording::plural;

/// The edit is made each time the cursor moves, so it has to stay small.
const MOST_WORDS: usize = 20_000;

pub fn fix(analysis: &Analysis, board: usize) -> Option<Fix> {
    let section = analysis.syntax().section_of(board);
    let can_have_claims = matches!(analysis.syntax().form, Form::Sections | Form::BareBoards)
        && section.boards.len() == 1;
    analysis.tally(board).filter(|tally| can_have_claims && tally.count as usize <= MOST_WORDS)?;
    let setters = analysis.round(board).into_iter().flat_map(|round| {
        round.claims.iter().filter(|claim| round.players[claim.player].name.is_none())
    });
    let claimed: HashSet<_> = setters.filter_map(|claim| claim.verdict.word()).collect();
    let words = analysis.ranked_words(board).into_iter().filter(|word| !claimed.contains(word));
    let entries: Vec<String> = words.map(|word| format!("{},", analysis.spelling(word))).collect();
    let wrapped = grid::wrap(entries.iter().map(String::as_str), 72);
    let lines: Vec<String> =
        wrapped.iter().map(|line| format!("words = {}", line.trim_end_matches(','))).collect();
    let title = format!(
        "Write the {} into words =",
        plural(entries.len(), if claimed.is_empty() { "found word" } else { "other word" })
    );
    (!lines.is_empty())
        .then(|| Fix::new(title, vec![after_last_line(analysis.text(), section.span, &lines)]))
}
