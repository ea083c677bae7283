//! Fixes that change a word on all its boards.

use crate::analysis::{Analysis, Round, WordAt, WrittenBoard, spelling};
use crate::base::{Cancellable, Fix, quoted};
use crate::engine::{Symbol, WordList, symbols};
use crate::ide::rename::rename;

/// For a word that may be a slip.
pub fn take_suggestion(analysis: &Analysis, word: WordAt) -> Cancellable<Option<Fix>> {
    let doubt = spelling::doubts(analysis).iter().find(|(span, _)| *span == word.span());
    let Some((span, other)) = doubt else { return Ok(None) };
    fix(analysis, span.of(analysis.text()), word.key(), other)
}

/// For a claim whose spelling was corrected by hand, while the tiles still have the old one.
pub fn finish_correction(analysis: &Analysis, word: WordAt) -> Cancellable<Option<Fix>> {
    let WordAt::Claimed(round, claim) = word else { return Ok(None) };
    let (board, folding) = (analysis.board(round.board), &analysis.config.folding);
    let Some(open) = board.open().filter(|_| !board.was_played()) else { return Ok(None) };
    let new = symbols::decode(&claim.key);
    let mut olds = elsewhere(board);
    // A wrong letter has a gentler fix, and among many paths a word's slips are there by chance.
    if board.game().has_own_words && claim.length > 5 {
        let alphabet = Vec::from_iter(('A'..='Z').map(String::from));
        let slips = spelling::slips(&new, &alphabet).filter(|(kind, _)| *kind < 3);
        let mut slips =
            Vec::from_iter(slips.filter_map(|(_, slip)| WordList::key_of(&slip, folding).ok()));
        slips.sort_by_key(|(_, length)| std::cmp::Reverse(*length));
        olds.extend(slips.into_iter().map(|(key, _)| key));
    }
    let most_edits = if claim.length > 5 { 2 } else { 1 };
    for old in olds {
        let is_near = strsim::osa_distance(&new, &symbols::decode(&old)) <= most_edits;
        if is_near
            && round.claims.iter().all(|claim| claim.key != old)
            && open.path(&old)?.is_some()
        {
            return fix(
                analysis,
                &folding.lower(&symbols::decode(&old)),
                &old,
                claim.span.of(analysis.text()),
            );
        }
    }
    Ok(None)
}

/// The words that have a clue on this board, or that its copies claim.
fn elsewhere(board: WrittenBoard) -> Vec<Vec<Symbol>> {
    let keys = |round: &Round| Vec::from_iter(round.of_setter().map(|claim| claim.key.clone()));
    let own = board.round().map(keys).unwrap_or_default();
    let is_copy = |other: &Vec<_>| {
        other.len() == own.len() && other.iter().filter(|key| !own.contains(key)).count() == 1
    };
    let copy = board.analysis.rounds.iter().map(keys).find(is_copy);
    board.clue_lines().map(|(_, key)| key).chain(copy.into_iter().flatten()).collect()
}

fn fix(analysis: &Analysis, old: &str, key: &[Symbol], new: &str) -> Cancellable<Option<Fix>> {
    let on = if analysis.rounds.len() > 1 { " on every board" } else { "" };
    let title =
        format!("Change {} to {}{on}, and lay the words out again", quoted(old), quoted(new));
    Ok(rename(analysis, key, new)?.ok().map(|edits| Fix::new(title, edits)))
}
