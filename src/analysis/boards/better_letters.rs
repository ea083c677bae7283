//! What a board would score with other letters in place of one tile.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::analysis::ScoredBoard;
use crate::base::Cancellable;
use crate::engine::{self, Budget, Face, Symbol, Tile, symbols};

#[derive(Debug)]
pub struct LetterScore<'a> {
    pub letters: &'a [Symbol],
    /// The board's score with it.
    pub score: u64,
}

const MOST_LETTERS: usize = 3;
/// Each letter of the alphabet takes a search, and an editor asks whenever the cursor moves.
const MOST_TILES_TO_SOLVE: usize = 20_000;
const MOST_WILDCARDS: usize = 2;

/// The few that would raise the score most, best first.
pub fn better_letters(
    scored: ScoredBoard<'_>,
    cell: usize,
) -> Cancellable<Option<Vec<LetterScore<'_>>>> {
    let Some(mut better) = letter_scores(scored, cell)? else { return Ok(None) };
    better.retain(|letter| letter.score > scored.tally.score);
    better.sort_by_key(|letter| Reverse(letter.score));
    better.truncate(MOST_LETTERS);
    Ok(Some(better))
}

/// Every other letter that spells nothing unwanted there, in order. `None` for a hole, and when the
/// scores would take too much work to find.
pub fn letter_scores(
    scored: ScoredBoard<'_>,
    cell: usize,
) -> Cancellable<Option<Vec<LetterScore<'_>>>> {
    let rules = scored.written.rules();
    let mut alphabet: BTreeSet<&[Symbol]> =
        scored.dictionary.alphabet().iter().map(|letter| &letter[..]).collect();
    // A short list lacks some letters, which a setter may want all the same.
    if alphabet.first().is_some_and(|letter| letter.len() == 1) {
        alphabet.extend(symbols::A_TO_Z.chunks(1));
    }
    let mut board = scored.written.read().board;
    let wildcards = board.tiles.iter().filter(|&&tile| tile == Tile::WILDCARD).count();
    if !scored.tally.complete
        || !scored.can_score_others()
        || board.face(cell) == Face::Hole
        || wildcards > MOST_WILDCARDS
        || board.tiles.len() * alphabet.len() > MOST_TILES_TO_SOLVE
    {
        return Ok(None);
    }
    let (present, unwanted) = (board.clone(), scored.avoided()?);
    let mut scores = Vec::new();
    for letter in alphabet.into_iter().filter(|letter| letter.len() <= u8::MAX.into()) {
        let is_qu = rules.q_is_qu && letter[..] == [symbols::Q];
        let letters: &[Symbol] = if is_qu { &[symbols::Q, symbols::U] } else { letter };
        if present.face(cell) == Face::Letters(letters) || !rules.scoring.can_score(letters) {
            continue;
        }
        board.tiles[cell] = board.tile_of(letters);
        if !unwanted.allows_change(
            &present,
            &board,
            scored.written.rules(),
            &scored.written.analysis.control,
        )? {
            continue;
        }
        let budget = &mut Budget::new(Budget::WORD / 16, &scored.written.analysis.control);
        let tally = engine::solve(scored.dictionary, &board, rules, budget)?;
        if !tally.complete {
            return Ok(None);
        }
        scores.push(LetterScore { letters, score: tally.score });
    }
    Ok(Some(scores))
}
