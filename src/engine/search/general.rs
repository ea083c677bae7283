//! The search for any board: walk the trie, then trace one by one the words that the walk gave up on.

use super::budget::Budget;
use super::trace::{Trace, Tracer};
use super::walk::{AfterWord, Closed, Walk};
use super::wildcards;
use crate::base::Cancellable;
use crate::engine::Dictionary;
use crate::engine::words::dictionary::Part;
use crate::engine::words::trie::Ending;

/// The steps that each start cell adds to the walk's allowance: several times what English needs.
const STEPS_PER_START: i64 = 3_000;
/// From this many tiles on, the walk is long enough to report its progress.
const SLOW_BOARD_TILES: usize = 10_000;
/// A step of the walk, in the units of a budget.
const STEP_COST: u64 = 32;
const FIRST_ROUND_PER_WORD: u64 = 200_000;

/// Reports each word of `min_length` letters or more once, with a path. Returns whether that was all.
/// It may leave out the words that begin only on cells which are not `starts`.
pub fn search(
    part: Part,
    tracer: &Tracer,
    min_length: usize,
    starts: impl Fn(usize) -> bool,
    closed: &mut Closed,
    budget: &mut Budget,
    mut found: impl FnMut(Ending, &[u32]),
) -> Cancellable<bool> {
    let wanted = |word: Ending| part.word(word).filter(|word| word.length() >= min_length);
    let mut report = |word, path: &[u32]| _ = wanted(word).map(|word| found(word, path));
    let unsettled = if wildcards::suits(tracer) {
        wildcards::search(part.trie, tracer, budget, &mut report)?
    } else {
        walk(part, tracer, starts, closed, budget, &mut report)?
    };
    trace_each(
        part.dictionary,
        unsettled.into_iter().filter_map(wanted).collect(),
        tracer,
        budget,
        found,
    )
}

/// Returns the words that it gave up on.
fn walk(
    part: Part,
    tracer: &Tracer,
    starts: impl Fn(usize) -> bool,
    closed: &mut Closed,
    budget: &mut Budget,
    mut found: impl FnMut(Ending, &[u32]),
) -> Cancellable<Vec<Ending>> {
    let mut walk = Walk::new(part.trie, tracer.board(), tracer.grid(), closed, |word, path| {
        found(word, path);
        AfterWord::CloseWord
    });
    // Past this, tracing the remaining words one by one is likely to be cheaper than walking on.
    let most_steps = 20_000 + part.dictionary.len() as i64;
    let mut unsettled = Vec::new();
    // One first symbol at a time, so that the part of the trie in use stays in the cache.
    for symbol in 1..32 {
        let mut steps = most_steps;
        for cell in tracer.starts(symbol).filter(|&cell| starts(cell)) {
            budget.control().check()?;
            let allowed = most_steps.min(steps + STEPS_PER_START);
            let left = walk.start(symbol, cell, allowed);
            steps = left.unwrap_or(0);
            budget.note((allowed - steps) as u64 * STEP_COST);
            if left.is_none() {
                unsettled.extend(walk.open_words(symbol));
                break;
            }
        }
        if unsettled.is_empty() && tracer.board().tiles.len() >= SLOW_BOARD_TILES {
            budget.control().report_within_part(symbol.into(), 32);
        }
    }
    Ok(unsettled)
}

fn trace_each(
    dictionary: &Dictionary,
    mut unsettled: Vec<Ending>,
    tracer: &Tracer,
    budget: &mut Budget,
    mut found: impl FnMut(Ending, &[u32]),
) -> Cancellable<bool> {
    // Rounds of growing effort, so that one hopeless word cannot starve the others.
    let whole_budget = budget.left();
    let mut effort = FIRST_ROUND_PER_WORD;
    while !unsettled.is_empty() && budget.left() > 0 {
        for word in std::mem::take(&mut unsettled) {
            let key = dictionary.key(word.word());
            match budget.portion(effort, |budget| tracer.trace(key, budget))? {
                Trace::Found(path) => found(word, &path),
                Trace::Absent => {}
                Trace::Unknown => unsettled.push(word),
            }
            budget.control().report_within_part(whole_budget - budget.left(), whole_budget);
        }
        effort = effort.saturating_mul(8);
    }
    Ok(unsettled.is_empty())
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::base::Control;
    use crate::engine::find_paths;
    use crate::engine::search::testing::*;

    const TILES: &[&str] =
        &["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "QU", "É", "AB", "."];

    /// Few letters to a word, so that many would be there if a path could cross itself.
    fn any_word() -> impl Strategy<Value = String> {
        (0..10_usize)
            .prop_flat_map(|first| vec(select(&TILES[first..first + 4]), 3..24))
            .prop_map(|parts| parts.concat())
    }

    proptest! {
        #![proptest_config(crate::base::property::cases(10))]

        #[test]
        fn a_large_board_gives_the_words_that_can_be_traced_one_by_one(
            rows in vec(vec(select(TILES), 65), 64),
            words in vec(any_word(), 600),
            movement in any_movement(),
        ) {
            let dictionary = dictionary(&words);
            let control = Control::default();
            let tracer = Tracer::new(board(&rows), movement);
            let is_there = |word: &_| tracer.trace(dictionary.key(*word), &mut Budget::for_board(&control)) != Ok(Trace::Absent);
            let expected: Vec<_> = dictionary.words().filter(is_there).collect();
            prop_assume!(!expected.is_empty() && expected.len() < dictionary.len());
            let paths = find_paths(&dictionary, &tracer, 3, &control).unwrap().found;
            prop_assert_eq!(paths.iter().map(|(word, _)| *word).collect::<Vec<_>>(), expected);
            for (word, path) in paths {
                let spelled: String = path.iter().map(|&cell| tracer.board().face(cell as usize).text()).collect();
                prop_assert_eq!(spelled, dictionary.spelling(word));
            }
        }
    }
}
