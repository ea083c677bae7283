//! Chooses a search for a board.

use std::cell::{Cell, LazyCell};

use super::budget::Budget;
use super::general;
use super::kernel::{Batcher, Kernel};
use super::trace::Tracer;
use super::walk::Closed;
use crate::base::{Cancellable, Control};
use crate::engine::boards::scoring::Scorer;
use crate::engine::words::trie::Ending;
use crate::engine::{Board, Dictionary, Path, Rules, Tally, WordId};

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
pub struct Solver {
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
        let tracer = LazyCell::new(|| Tracer::new(board.clone(), rules.movement));
        let mut complete = true;
        for part in dictionary.parts() {
            let before = self.found.len();
            let left =
                self.batcher.search(kernel, part.trie, board, rules, budget, &mut self.found)?;
            part.translate(&mut self.found, before);
            if !left.is_nothing() {
                let is_mixed = self.found.len() > before;
                let found = |word, _: &[u32]| self.found.push(word);
                complete &= general::search(
                    part,
                    &tracer,
                    rules.scoring.min_length,
                    |cell| left.has(cell),
                    &mut self.closed,
                    budget,
                    found,
                )?;
                if is_mixed {
                    self.found.sort_unstable();
                    self.found.dedup();
                }
            }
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

pub fn with_closed<T>(work: impl FnOnce(&mut Closed) -> T) -> T {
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
