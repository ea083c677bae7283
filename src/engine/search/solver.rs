//! Chooses a search for a board.

use std::cell::{Cell, LazyCell};

use super::best_paths::BestPaths;
use super::budget::Budget;
use super::general;
use super::kernel::{Batcher, Kernel};
use super::path_sum::PathSum;
use super::trace::Tracer;
use super::walk::with_closed;
use crate::base::Cancellable;
use crate::engine::boards::scoring::Scorer;
use crate::engine::words::trie::Ending;
use crate::engine::{Board, Dictionary, Rules, Tally, WordId};

/// Working memory, kept for each thread because a board takes less time than allocating it would.
#[derive(Default)]
pub struct Solver {
    batcher: Batcher,
    scorer: Scorer,
    /// The distinct words of the last board, some perhaps too short to count.
    found: Vec<Ending>,
    path_sum: PathSum,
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
        let (mut complete, mut for_paths) = (true, Some(0));
        for part in dictionary.parts() {
            let before = self.found.len();
            let left =
                self.batcher.search(kernel, part.trie, board, rules, budget, &mut self.found)?;
            let paths = left.is_nothing().then(|| self.batcher.tiles_of_paths());
            for_paths =
                for_paths.and_then(|sum| Some(sum + self.path_sum.of(part, board, rules, paths)?));
            part.translate(&mut self.found, before);
            if !left.is_nothing() {
                let is_mixed = self.found.len() > before;
                let found = |word, _: &[u32]| self.found.push(word);
                complete &= with_closed(|closed| {
                    general::search(
                        part,
                        &tracer,
                        rules.scoring.min_length,
                        |cell| left.has(cell),
                        closed,
                        budget,
                        found,
                    )
                })?;
                if is_mixed {
                    self.found.sort_unstable();
                    self.found.dedup();
                }
            }
        }
        let mut tally = self.scorer.tally(&rules.scoring, &self.found, complete);
        tally.score += match for_paths {
            Some(sum) => sum,
            None => {
                let best = BestPaths::new(dictionary, &tracer, &rules.scoring, budget.control())?;
                tally.complete &= best.complete;
                best.found.iter().map(|own| own.1).sum()
            }
        };
        Ok(tally)
    }

    pub fn words(&self, rules: &Rules) -> Vec<WordId> {
        let long_enough =
            self.found.iter().filter(|word| word.length() >= rules.scoring.min_length);
        let mut words: Vec<WordId> = long_enough.map(|word| word.word()).collect();
        words.sort_unstable();
        words
    }
}

fn with_solver<T>(work: impl FnOnce(&mut Solver) -> T) -> T {
    thread_local!(static IDLE: Cell<Option<Box<Solver>>> = const { Cell::new(None) });
    // Taken out while in use, so that a panic cannot leave a half-used one for the next board.
    let mut solver = IDLE.take().unwrap_or_default();
    let result = work(&mut solver);
    IDLE.set(Some(solver));
    result
}
