//! Chooses a search for a board.

use std::cell::{Cell, LazyCell};

use super::best_paths::BestPaths;
use super::bits::bits;
use super::budget::Budget;
use super::general;
use super::kernel::{Batcher, Kernel};
use super::trace::Tracer;
use super::walk::with_closed;
use crate::base::Cancellable;
use crate::engine::boards::scoring::Scorer;
use crate::engine::words::dictionary::Part;
use crate::engine::words::trie::Ending;
use crate::engine::{Board, Dictionary, Rules, Tally, WordId, Worth};

/// Working memory, kept for each thread because a board takes less time than allocating it would.
#[derive(Default)]
pub struct Solver {
    batcher: Batcher,
    scorer: Scorer,
    /// The distinct words of the last board, some perhaps too short to count.
    found: Vec<Ending>,
    worth: Worth,
    /// For each node of a trie, the points of its best path so far. They are all 0 between boards.
    best: Vec<u64>,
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
        let (mut complete, values) = (true, rules.scoring.values.as_ref());
        // `None` once the kernel has not shown the tiles of every path.
        let mut for_letters = Some(0).filter(|_| !rules.movement.reuse);
        for part in dictionary.parts() {
            let before = self.found.len();
            let left =
                self.batcher.search(kernel, part.trie, board, rules, budget, &mut self.found)?;
            if let Some(values) = values {
                self.worth.load(board, values);
                let own = left.is_nothing().then(|| self.add_up_best(part, rules)).flatten();
                for_letters = for_letters.zip(own).map(|(sum, own)| sum + own);
            }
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
        if let (Some(values), None) = (values, for_letters) {
            let best = BestPaths::new(
                dictionary,
                &tracer,
                values,
                rules.scoring.min_length,
                budget.control(),
            )?;
            for_letters = Some(best.found.iter().map(|own| own.1).sum());
            tally.complete &= best.complete;
        }
        tally.score += for_letters.unwrap_or(0);
        Ok(tally)
    }

    /// What the letters of the words that the kernel has just found add to the score. Where no tile is
    /// used twice, a path's points follow from its set of tiles. `None` if some are past the cap.
    fn add_up_best(&mut self, part: Part, rules: &Rules) -> Option<u64> {
        let (paths, mut sum, mut most) = (self.batcher.tiles_of_paths(), 0, 0);
        self.best.resize(self.best.len().max(part.trie.nodes().len()), 0);
        for &(node, tiles) in paths {
            let best = &mut self.best[node as usize];
            *best = self.worth.of_cells(bits(tiles)).max(*best);
        }
        for &(node, _) in paths {
            let points = std::mem::take(&mut self.best[node as usize]);
            if points > 0
                && part
                    .word(part.trie.ending(node))
                    .is_some_and(|word| word.length() >= rules.scoring.min_length)
            {
                (sum, most) = (sum + points, most.max(points));
            }
        }
        (most < Worth::MOST).then_some(sum)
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
