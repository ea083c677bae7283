//! One path for each word of a board.

use super::budget::Budget;
use super::general;
use super::trace::Tracer;
use super::walk::with_closed;
use crate::base::{Cancellable, Control};
use crate::engine::words::trie::Ending;
use crate::engine::{Dictionary, Path, WordId};

/// One path for each word that was found on a board.
#[derive(Debug, Default)]
pub struct Paths {
    /// In ascending order of word.
    pub found: Vec<(WordId, Path)>,
    /// False when the search was cut short, so that the board may have more.
    pub complete: bool,
}

pub fn find_paths(
    dictionary: &Dictionary,
    tracer: &Tracer,
    min_length: usize,
    control: &Control,
) -> Cancellable<Paths> {
    let mut found = Vec::new();
    let (mut complete, budget) = (true, &mut Budget::for_board(control));
    for part in dictionary.parts() {
        let keep = |word: Ending, path: &[u32]| found.push((word.word(), path.to_vec()));
        complete &= with_closed(|closed| {
            general::search(part, tracer, min_length, |_| true, closed, budget, keep)
        })?;
    }
    found.sort_unstable();
    Ok(Paths { found, complete })
}
