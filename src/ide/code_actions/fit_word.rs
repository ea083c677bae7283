//! Makes a word fit: the smallest changes of tiles that form it, ranked by what they cost.

use std::cmp::Reverse;

use crate::analysis::{Analysis, OpenBoard, ScoredBoard, WordAt, WrittenBoard};
use crate::base::{Cancellable, Fix};
use crate::engine::{self, Board, Budget, Change, Symbol, Unwanted, WordId, symbols};
use crate::ide::tile_change::{Outcome, changed, is_swap, is_written};

/// One or two tiles changed on one board.
struct Candidate<'a> {
    scored: ScoredBoard<'a>,
    open: &'a OpenBoard<'a>,
    unwanted: &'a Unwanted<'a>,
    changes: Vec<Change<'a>>,
    size: Size,
    /// How many words use those tiles now, which bounds how many can be lost.
    at_risk: usize,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Size {
    OneTile,
    Swap,
    TwoTiles,
}

const MOST_FIXES: usize = 4;
/// A trial solves the changed board, so their number falls as boards grow.
const TILES_TO_TRY: usize = 40_000;
/// Only boards that are slow to solve at all, such as those full of wildcards, come near this.
const MOST_WORK: u64 = Budget::BOARD / 2;

pub fn fixes(analysis: &Analysis, word: WordAt) -> Cancellable<Vec<Fix>> {
    let length = symbols::letters(word.key()).count();
    let is_suitable = |board: &WrittenBoard| {
        board.rules().scoring.min_length <= length
            && board.syntax().rows.len() <= TILES_TO_TRY
            && !board.was_played()
    };
    let suitable = super::boards_for(analysis, word).into_iter().filter(is_suitable);
    let mut boards: Vec<(ScoredBoard, OpenBoard, Unwanted)> = Vec::new();
    for scored in suitable.filter_map(WrittenBoard::scored) {
        let mut unwanted = scored.avoided()?;
        unwanted.wanted.push(word.key());
        boards.push((scored, scored.open(), unwanted));
    }
    let mut candidates = Vec::new();
    for (scored, open, unwanted) in &boards {
        candidates.extend(candidates_on(*scored, open, unwanted, word.key())?);
    }
    candidates.sort_by_key(|candidate| (candidate.size, candidate.at_risk));

    let mut tried = try_in_turn(candidates, word.key())?;
    tried.sort_by_key(|(size, outcome)| {
        (
            outcome.lost_for_good,
            outcome.lost.len(),
            *size,
            Reverse((outcome.gained.len(), outcome.score)),
        )
    });
    // After the best, the best of each other size, so that there is a real choice.
    let mut sizes_seen = [false; 3];
    let (leaders, others): (Vec<_>, Vec<_>) = tried
        .into_iter()
        .partition(|(size, _)| !std::mem::replace(&mut sizes_seen[*size as usize], true));
    Ok(leaders
        .into_iter()
        .chain(others)
        .take(MOST_FIXES)
        .map(|(_, outcome)| outcome.into_fix())
        .collect())
}

fn candidates_on<'a>(
    scored: ScoredBoard<'a>,
    open: &'a OpenBoard<'a>,
    unwanted: &'a Unwanted<'a>,
    key: &'a [Symbol],
) -> Cancellable<Vec<Candidate<'a>>> {
    let board = scored.written;
    let all =
        engine::near_misses(&open.tracer, key, board.rules().q_is_qu, &board.analysis.control)?;
    let tile_use = if all.is_empty() { None } else { scored.tile_use()? };
    let claimed = board.round().map(|round| round.good_words()).unwrap_or_default();
    let matters =
        |word: &&WordId| is_written(scored, **word) || claimed.binary_search(word).is_ok();
    let using = tile_use.iter().flat_map(|tiles| &tiles.using);
    let risks: Vec<usize> = using.map(|words| words.iter().filter(matters).count()).collect();
    let candidate = |changes: Vec<Change<'a>>| Candidate {
        scored,
        open,
        unwanted,
        size: Size::of(open.board(), &changes),
        at_risk: changes.iter().filter_map(|change| risks.get(change.cell)).sum(),
        changes,
    };
    Ok(all.into_iter().map(candidate).collect())
}

/// Stops when the work runs out, or before changes of two tiles if a smaller one loses nothing.
fn try_in_turn<'a>(
    candidates: Vec<Candidate<'a>>,
    key: &[Symbol],
) -> Cancellable<Vec<(Size, Outcome<'a>)>> {
    let mut tried = Vec::new();
    let mut tiles = 0;
    let mut work = 0;
    let mut has_small_and_harmless = false;
    for Candidate { scored, open, unwanted, changes, size, .. } in candidates {
        tiles += open.tiles.len();
        if tiles > TILES_TO_TRY
            || work > MOST_WORK
            || (has_small_and_harmless && size == Size::TwoTiles)
        {
            break;
        } else if !unwanted.allows_change(
            open.board(),
            &changed(open.board(), &changes),
            scored.written.rules(),
            &scored.written.analysis.control,
        )? {
            continue;
        }
        let mut budget = Budget::for_board(&scored.written.analysis.control);
        if let Some(outcome) = Outcome::of(scored, open, changes, key, &mut budget)? {
            has_small_and_harmless |= size < Size::TwoTiles && outcome.lost.is_empty();
            tried.push((size, outcome));
        }
        work += budget.work();
    }
    Ok(tried)
}

impl Size {
    fn of(board: &Board, changes: &[Change]) -> Self {
        match changes {
            [_] => Self::OneTile,
            _ if is_swap(board, changes) => Self::Swap,
            _ => Self::TwoTiles,
        }
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::ide::code_actions::testing::check;

    #[test]
    fn making_a_word_fit() {
        check(
            &[
                "[dictionary]\ncat, d$0ot, zzzzzzzz\n[board]\nCAT\nXOX",
                "cax/tqs\nwords = cat, $0seat",
                "CAXT\nwords = $0cat",
                "[[\"c\",\"a\"],[\"x\",\"t\"]] [\"ca\", \"c$0ot\"]",
            ],
            expect![[r#"
                Change X (row 2, column 1) to D: loses nothing
                    [dictionary]⏎cat, dot, zzzzzzzz⏎[board]⏎CAT⏎DOX
                Change X (row 2, column 3) to D: loses nothing
                    [dictionary]⏎cat, dot, zzzzzzzz⏎[board]⏎CAT⏎XOD
                Change C (row 1, column 1) to D: loses cat
                    [dictionary]⏎cat, dot, zzzzzzzz⏎[board]⏎DAT⏎XOX
                Change A (row 1, column 2) to D: loses cat
                    [dictionary]⏎cat, dot, zzzzzzzz⏎[board]⏎CDT⏎XOX
                Replace with "cot"
                    [dictionary]⏎cat, cot, zzzzzzzz⏎[board]⏎CAT⏎XOX
                Remove "dot"
                    [dictionary]⏎cat, zzzzzzzz⏎[board]⏎CAT⏎XOX
                Remove all 2 unformable words
                    [dictionary]⏎cat⏎[board]⏎CAT⏎XOX
                ---
                Change Qu (row 2, column 2) to E: loses no listed word; 3 → 9 pts
                    cax/tes⏎words = cat, seat
                Change X (row 1, column 3) to E: loses no listed word; 3 → 6 pts
                    cae/tqs⏎words = cat, seat
                Replace with "sat"
                    cax/tqs⏎words = cat, sat
                Remove "seat"
                    cax/tqs⏎words = cat
                ---
                Change X (row 1, column 3) to T: loses nothing
                    CATT⏎words = cat
                Swap X (row 1, column 3) and T (row 1, column 4): loses nothing
                    CATX⏎words = cat
                Remove "cat"
                    CAXT⏎words =
                ---
                Change X (row 2, column 1) to O: loses nothing
                    [["c","a"],["o","t"]] ["ca", "cot"]
                Change A (row 1, column 2) to O: loses ca
                    [["c","o"],["x","t"]] ["ca", "cot"]
                Replace with "cat"
                    [["c","a"],["x","t"]] ["ca", "cat"]
                Remove "cot"
                    [["c","a"],["x","t"]] ["ca"]
            "#]],
        );
    }
}
