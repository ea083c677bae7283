//! The letters that would raise a board's score most in place of one tile.

use std::cmp::Reverse;

use super::ScoredBoard;
use crate::control::Cancellable;
use crate::engine::symbols::{self, Symbol};
use crate::engine::{self, Budget, Face, Tile};

#[derive(Debug)]
pub struct BetterLetter<'a> {
    pub letters: &'a [Symbol],
    /// The board's score with it.
    pub score: u64,
}

const MOST_LETTERS: usize = 3;
/// Each letter of the alphabet takes a search, and an editor asks whenever the cursor moves.
const MOST_TILES_TO_SOLVE: usize = 20_000;
const MOST_WILDCARDS: usize = 2;

/// Best first. `None` for a hole, and when the scores would take too much work to find.
pub fn better_letters(
    scored: ScoredBoard<'_>,
    cell: usize,
) -> Cancellable<Option<Vec<BetterLetter<'_>>>> {
    let rules = scored.written.rules();
    let alphabet = scored.dictionary.alphabet();
    let mut board = scored.written.read().board;
    let wildcards = board.tiles.iter().filter(|&&tile| tile == Tile::WILDCARD).count();
    if !scored.tally.complete
        || board.face(cell) == Face::Hole
        || wildcards > MOST_WILDCARDS
        || board.tiles.len() * alphabet.len() > MOST_TILES_TO_SOLVE
    {
        return Ok(None);
    }
    let mut better = Vec::new();
    for letter in alphabet.iter().filter(|letter| letter.len() <= u8::MAX.into()) {
        let is_qu = rules.q_is_qu && letter[..] == [symbols::Q];
        let letters: &[Symbol] = if is_qu { &[symbols::Q, symbols::U] } else { letter };
        board.tiles[cell] = board.tile_of(letters);
        let budget = &mut Budget::new(Budget::WORD / 16, &scored.written.analysis.control);
        let tally = engine::solve(scored.dictionary, &board, rules, budget)?;
        if !tally.complete {
            return Ok(None);
        }
        if tally.score > scored.tally.score {
            better.push(BetterLetter { letters, score: tally.score });
        }
    }
    better.sort_by_key(|letter| Reverse(letter.score));
    better.truncate(MOST_LETTERS);
    Ok(Some(better))
}
