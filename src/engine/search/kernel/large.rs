//! Runs the AVX2 kernel on a large board, a few starting tiles at a time and on all cores.

use super::Leftover;
use super::avx2::{self, Detected};
use super::field::Field;
use super::stack::{GROUP, Job, MOST_STATES, Stack};
use crate::base::{Cancellable, Control, parallel};
use crate::engine::words::trie::Ending;

/// Fixed, so that the cores change nothing about which starts are left to the general search.
const TILES_A_BAND: usize = 1_024 * GROUP;
/// Past this many states a tile, the general search gains more by closing branches than it loses.
const MOST_STATES_A_TILE: usize = 400;
/// After this many groups that the kernel could not finish, the rest of the band is not tried.
const MOST_FAILURES_IN_A_ROW: usize = 8;

/// Returns the states that it took too.
pub fn search(
    detected: Detected,
    job: &Job<Field>,
    tiles: usize,
    stack: &mut Stack,
    control: &Control,
    found: &mut Vec<Ending>,
) -> Cancellable<(Leftover, usize)> {
    let bands = tiles.div_ceil(TILES_A_BAND);
    let band = |stack: &mut Stack, band: usize| {
        let (start, end) = (band * TILES_A_BAND, tiles.min((band + 1) * TILES_A_BAND));
        let (mut words, mut left, before) = (Vec::new(), Vec::new(), stack.states_taken);
        let mut failures_in_a_row = 0;
        for first in (start..end).step_by(GROUP) {
            control.check()?;
            let (group, taken) = (first..end.min(first + GROUP), stack.states_taken);
            let is_costly =
                bands > 1 && taken - before > MOST_STATES_A_TILE * (first - start + 64 * GROUP);
            if is_costly || failures_in_a_row == MOST_FAILURES_IN_A_ROW {
                left.extend(group);
            } else if avx2::search(detected, stack, job, group.clone(), &mut words) {
                failures_in_a_row = 0;
            } else {
                failures_in_a_row += 1;
                // Unless it ran out of states, one path was doubtful, and the other tiles can be done.
                left.extend(group.filter(|&tile| {
                    stack.states_taken - taken > MOST_STATES
                        || !avx2::search(detected, stack, job, tile..tile + 1, &mut words)
                }));
            }
        }
        control.report_within_part(band as u64, bands as u64);
        Ok((words, left, stack.states_taken - before))
    };
    let begun = |stack: &mut Option<Stack>, number| {
        let fresh = || {
            let mut stack = Stack::default();
            stack.begin(job.trie);
            stack
        };
        band(stack.get_or_insert_with(fresh), number)
    };
    let results =
        if bands == 1 { vec![band(stack, 0)?] } else { parallel::try_map(bands, true, begun)? };
    let (mut is_left, mut states, mut is_found) = (vec![false; tiles], 0, Vec::new());
    for (words, left, taken) in results {
        for word in words {
            let number = word.number() as usize;
            is_found.resize(is_found.len().max(number + 1), false);
            found.extend((!std::mem::replace(&mut is_found[number], true)).then_some(word));
        }
        left.into_iter().for_each(|tile| is_left[tile] = true);
        states += taken;
    }
    Ok((if is_left.contains(&true) { Leftover::Tiles(is_left) } else { Leftover::Nothing }, states))
}
