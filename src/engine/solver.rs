//! Chooses a search for a board, and adds up what it finds.

use std::cell::Cell;

use super::Path;
use super::board::Board;
use super::budget::Budget;
use super::dictionary::Dictionary;
use super::general;
use super::kernel::{Batcher, Kernel};
use super::rules::Rules;
use super::trace::Tracer;
use super::trie::Ending;
use super::walk::Closed;
use super::word_id::WordId;
use crate::control::Control;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u64,
    pub count: u32,
    pub longest: Option<WordId>,
    /// False when the search was cut short, which makes the figures lower bounds.
    pub complete: bool,
}

/// Working memory, kept for each thread because a board takes less time than allocating it would.
#[derive(Default)]
pub(super) struct Solver {
    batcher: Batcher,
    closed: Closed,
    /// The distinct words of the last board, some perhaps too short to count.
    found: Vec<Ending>,
    /// For each length, what a word adds to the score and to the count under the rules `scored_by`.
    worth: Vec<(u64, u32)>,
    scored_by: Option<Rules>,
}

pub fn solve(dictionary: &Dictionary, board: &Board, rules: &Rules, control: &Control) -> Tally {
    solve_within(dictionary, board, rules, Budget::BOARD, control)
}

/// The same with a smaller budget, for a caller that tries many boards.
pub fn solve_within(
    dictionary: &Dictionary,
    board: &Board,
    rules: &Rules,
    budget: u64,
    control: &Control,
) -> Tally {
    with_solver(|solver| {
        solver.solve(dictionary, board, rules, Kernel::selected(), budget, control)
    })
}

/// Also gives the words, in ascending order.
pub fn solve_with_words(
    dictionary: &Dictionary,
    board: &Board,
    rules: &Rules,
    control: &Control,
) -> (Tally, Vec<WordId>) {
    with_solver(|solver| {
        let tally =
            solver.solve(dictionary, board, rules, Kernel::selected(), Budget::BOARD, control);
        (tally, solver.words(rules))
    })
}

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
    rules: &Rules,
    control: &Control,
) -> Paths {
    let mut paths = Vec::new();
    let complete = with_closed(|closed| {
        let budget = Budget::new(Budget::BOARD, control);
        general::search(dictionary, tracer, rules.min_length, closed, budget, |word, path| {
            paths.push((word.word(), path.to_vec()));
        })
    });
    paths.sort_unstable();
    Paths { found: paths, complete }
}

impl Solver {
    pub fn solve(
        &mut self,
        dictionary: &Dictionary,
        board: &Board,
        rules: &Rules,
        kernel: Kernel,
        budget: u64,
        control: &Control,
    ) -> Tally {
        self.found.clear();
        let complete =
            self.batcher.search(kernel, dictionary.trie(), board, rules, &mut self.found) || {
                let tracer = Tracer::new(board.clone(), rules);
                let budget = Budget::new(budget, control);
                let found = |word, _: &[u32]| self.found.push(word);
                general::search(
                    dictionary,
                    &tracer,
                    rules.min_length,
                    &mut self.closed,
                    budget,
                    found,
                )
            };
        if self.scored_by.as_ref() != Some(rules) {
            let worth = |length| {
                if length < rules.min_length.max(1) { (0, 0) } else { (rules.points.of(length), 1) }
            };
            (self.worth, self.scored_by) =
                ((0..=u8::MAX.into()).map(worth).collect(), Some(rules.clone()));
        }
        let worth = &self.worth[..=u8::MAX.into()];
        let (mut score, mut count, mut best) = (0, 0, Ending::default());
        for &word in &self.found {
            let (points, counted) = worth[word.length()];
            (score, count, best) = (score + points, count + counted, best.max(word));
        }
        Tally { score, count, longest: (count > 0).then(|| best.word()), complete }
    }

    pub fn words(&self, rules: &Rules) -> Vec<WordId> {
        let long_enough = self.found.iter().filter(|word| word.length() >= rules.min_length);
        let mut words: Vec<WordId> = long_enough.map(|word| word.word()).collect();
        words.sort_unstable();
        words
    }
}

pub(super) fn with_closed<T>(work: impl FnOnce(&mut Closed) -> T) -> T {
    with_solver(|solver| work(&mut solver.closed))
}

fn with_solver<T>(work: impl FnOnce(&mut Solver) -> T) -> T {
    thread_local!(static IDLE: Cell<Option<Box<Solver>>> = const { Cell::new(None) });
    // Taken out while in use, so that a panic cannot leave a half-used one for the next board.
    let mut solver = IDLE.take().unwrap_or_default();
    let result = work(&mut solver);
    IDLE.set(Some(solver));
    result
}
