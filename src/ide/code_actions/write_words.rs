//! Writes a board's words into `words =` lines.

use std::collections::HashSet;

use crate::analysis::ScoredBoard;
use crate::base::{Cancellable, Fix, plural};
use crate::ide::add_lines::after_last_line;
use crate::render::grid;
use crate::syntax::phrases;

/// The edit is made each time the cursor moves, so it has to stay small.
const MOST_WORDS: usize = 20_000;

pub fn fix(board: ScoredBoard) -> Cancellable<Option<Fix>> {
    let analysis = board.written.analysis;
    let section = board.written.section();
    let can_have_claims =
        analysis.syntax().place_of(section).is_some() && section.boards.len() == 1;
    if !can_have_claims
        || board.written.arrangement().is_some()
        || board.tally.count as usize > MOST_WORDS
    {
        return Ok(None);
    }
    let setters = board.written.round().into_iter().flat_map(|round| {
        round.claims.iter().filter(|claim| round.player_of(claim).name.is_none())
    });
    let claimed: HashSet<_> = setters.filter_map(|claim| claim.required_word()).collect();
    let words =
        board.words()?.into_iter().filter(|word| !word.is_masked && !claimed.contains(&word.id));
    let entries: Vec<String> =
        words.map(|word| format!("{},", phrases::as_entry(word.spelling))).collect();
    let wrapped = grid::wrap(entries.iter().map(String::as_str), 72);
    let lines: Vec<String> =
        wrapped.iter().map(|line| format!("words = {}", line.trim_end_matches(','))).collect();
    let title = format!(
        "Write the {} into words =",
        plural(entries.len(), if claimed.is_empty() { "found word" } else { "other word" })
    );
    Ok((!lines.is_empty())
        .then(|| Fix::new(title, vec![after_last_line(analysis.text(), section.span, &lines)])))
}
