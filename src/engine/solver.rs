//! Chooses a search for a board.

use std::cell::Cell;

use super::board::Board;
use super::budget::Budget;
use super::dictionary::Dictionary;
use super::kernel::{Batcher, Kernel};
use super::rules::Rules;
use super::scoring::{Scorer, Tally};
use super::trace::Tracer;
use super::trie::Ending;
use super::walk::Closed;
use super::word_id::WordId;
use super::{Path, general};
use crate::control::{Cancellable, Control};

/// One path for each word that was found on a board.
#[derive(Debug, Default)]
pub struct Paths {
    /// In ascending order of word.
    pub found: Vec<(WordId, Path)>,
    /// False when the search was cut short, so that the board may have more.
    pub complete: bool,
}

/// Working memory, kept for each thread because a board takes less time than allocating it would.
#[derive(Default)]
pub(super) struct Solver {
    batcher: Batcher,
    closed: Closed,
    scorer: Scorer,
    /// The distinct words of the last board, some perhaps too short to count.
    found: Vec<Ending>,
}

pub fn solve(
    dictionary: &Dictionary,
    board: &Board,
    rules: &Rules,
    budget: &mut Budget,
) -> Cancellable<Tally> {
    with_solver(|solver| solver.solve(dictionary, board, rules, Kernel::selected(), budget))
}

/// Also gives the words, in ascending order.
pub fn solve_with_words(
    dictionary: &Dictionary,
    board: &Board,
    rules: &Rules,
    budget: &mut Budget,
) -> Cancellable<(Tally, Vec<WordId>)> {
    with_solver(|solver| {
        let tally = solver.solve(dictionary, board, rules, Kernel::selected(), budget)?;
        Ok((tally, solver.words(rules)))
    })
}

pub fn find_paths(
    dictionary: &Dictionary,
    tracer: &Tracer,
    min_length: usize,
    control: &Control,
) -> Cancellable<Paths> {
    let mut found = Vec::new();
    let complete = with_closed(|closed| {
        general::search(
            dictionary,
            tracer,
            min_length,
            closed,
            &mut Budget::for_board(control),
            |word, path| {
                found.push((word.word(), path.to_vec()));
            },
        )
    })?;
    found.sort_unstable();
    Ok(Paths { found, complete })
}

impl Solver {
    pub fn solve(
        &mut self,
        dictionary: &Dictionary,
        board: &Board,
        rules: &Rules,
        kernel: Kernel,
        budget: &mut Budget,
    ) -> Cancellable<Tally> {
        budget.control().check()?;
        self.found.clear();
        let mut complete =
            self.batcher.search(kernel, dictionary.trie(), board, rules, budget, &mut self.found);
        if !complete {
            let tracer = Tracer::new(board.clone(), rules.movement);
            let found = |word, _: &[u32]| self.found.push(word);
            complete = general::search(
                dictionary,
                &tracer,
                rules.scoring.min_length,
                &mut self.closed,
                budget,
                found,
            )?;
        }
        Ok(self.scorer.tally(&rules.scoring, &self.found, complete))
    }

    pub fn words(&self, rules: &Rules) -> Vec<WordId> {
        let long_enough =
            self.found.iter().filter(|word| word.length() >= rules.scoring.min_length);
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
