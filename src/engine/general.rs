//! The search for any board: walk the trie, then trace one by one the words that the walk gave up on.

use super::budget::Budget;
use super::dictionary::Dictionary;
use super::trace::{Trace, Tracer};
use super::trie::Ending;
use super::walk::{AfterWord, Closed, Walk};

/// The steps that each start cell adds to the walk's allowance: several times what English needs.
const STEPS_PER_START: i64 = 3_000;
/// From this many tiles on, the walk is long enough to report its progress.
const SLOW_BOARD_TILES: usize = 10_000;
const FIRST_ROUND_PER_WORD: u64 = 200_000;

/// Reports each word of `min_length` letters or more once, with a path. Returns whether that was all.
pub fn search(
    dictionary: &Dictionary,
    tracer: &Tracer,
    min_length: usize,
    closed: &mut Closed,
    mut budget: Budget,
    mut found: impl FnMut(Ending, &[u32]),
) -> bool {
    let mut walk = Walk::new(dictionary.trie(), tracer.layout(), closed, |word, path| {
        if word.length() >= min_length {
            found(word, path);
        }
        AfterWord::CloseWord
    });
    // Past this, tracing the remaining words one by one is likely to be cheaper than walking on.
    let most_steps = 20_000 + dictionary.len() as i64;
    let mut unsettled = Vec::new();
    // One first symbol at a time, so that the part of the trie in use stays in the cache.
    for symbol in 1..32 {
        let finished = tracer.starts(symbol).try_fold(most_steps, |steps, cell| {
            budget.spend(0).ok()?;
            walk.start(symbol, cell, most_steps.min(steps + STEPS_PER_START))
        });
        if finished.is_none() {
            unsettled.extend(walk.open_words(symbol));
        }
        if unsettled.is_empty() && tracer.board().tiles.len() >= SLOW_BOARD_TILES {
            budget.control().report_within_part(symbol.into(), 32);
        }
    }
    unsettled.retain(|word| word.length() >= min_length);

    // Rounds of growing effort, so that one hopeless word cannot starve the others.
    let whole_budget = budget.left();
    let mut effort = FIRST_ROUND_PER_WORD;
    while !unsettled.is_empty() && budget.left() > 0 {
        unsettled.retain(|&word| {
            let key = dictionary.key(word.word());
            let trace = budget.portion(effort, |budget| tracer.trace(key, budget));
            if let Trace::Found(path) = &trace {
                found(word, path);
            }
            budget.control().report_within_part(whole_budget - budget.left(), whole_budget);
            trace == Trace::Unknown
        });
        effort = effort.saturating_mul(8);
    }
    unsettled.is_empty()
}
