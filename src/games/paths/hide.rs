//! Arranges tiles so that chosen words can all be traced.
//!
//! The board starts with every letter that the words need and never loses one. Annealing then moves
//! tiles about to cut the number of *breaks*: the places where a word has to jump to go on.

use std::ops::ControlFlow::{Break, Continue};

use rand::prelude::*;

use super::anneal::{Step, anneal};
use super::lay;
use crate::engine::{Board, Grid, Reach, Reacher, Symbol, Tile, symbols};
use crate::games::making::chance::{Random, pick};
use crate::games::making::{FilledBoard, Request, TileBag, TimeLimit, clean, needs};

pub struct Hider<'a> {
    request: &'a Request<'a>,
    limit: TimeLimit<'a>,
    words: Vec<&'a [Symbol]>,
    bag: &'a TileBag,
    grid: Grid,
    q_is_qu: bool,
    /// How many of each tile the free cells have to keep.
    needs: Vec<(Tile, usize)>,
    is_free: Vec<bool>,
}

/// How one attempt at annealing ended.
pub struct Annealed {
    /// There are none once the board has all the words.
    pub breaks: f64,
    /// The letters that it looked for, times the cells on which it looked.
    pub work: u64,
}

/// Ends the search for a word on a repetitive board. The word then counts as broken.
const MOST_STEPS_A_WORD: u64 = 4_000;
const STEPS_A_LETTER: usize = 400;
/// The first and last temperatures, in breaks.
const HOT: f64 = 0.5;
const COLD: f64 = 0.25;

impl<'a> Hider<'a> {
    pub fn new(request: &'a Request, bag: &'a TileBag, limit: TimeLimit<'a>) -> Self {
        Self {
            request,
            limit,
            words: request.keys().collect(),
            bag,
            grid: Grid::new(&request.template, request.rules.movement),
            q_is_qu: request.rules.q_is_qu,
            needs: needs::tiles_needed(request)
                .into_iter()
                .filter_map(|(letters, count)| Some((bag.find(letters)?, count)))
                .collect(),
            is_free: request.template.tiles.iter().map(|&tile| tile == Tile::WILDCARD).collect(),
        }
    }

    pub fn all_fit(&self, board: &Board) -> bool {
        let mut reacher = Reacher::default();
        self.words.iter().all(|word| self.reach(board, word, &mut reacher).symbols == word.len())
    }

    /// Redraws spare tiles that spell unwanted words. False if some such word stays.
    pub fn clean(&self, filled: &mut FilledBoard, random: &mut Random) -> bool {
        let keeps_words = &|board: &Board| self.all_fit(board);
        clean::clean(self.request, self.bag, filled, keeps_words, random, self.limit)
    }

    /// Whether the tiles that are laid so far spell no unwanted word.
    fn is_clean_so_far(&self, board: &Board) -> bool {
        clean::faults(self.request, board, self.limit.control)
            .is_ok_and(|faults| faults.found.is_empty())
    }

    pub fn letters(&self) -> usize {
        self.words.iter().map(|word| word.len()).sum()
    }

    /// The quick way, tried a few times. True if `filled` then has all the words.
    pub fn lay(&self, filled: &mut FilledBoard, tries: usize, random: &mut Random) -> bool {
        let mut words = self.bag.words.clone();
        if self.bag.has_dice() || words.contains(&Vec::new()) {
            return false;
        }
        words.sort_by_key(|word| std::cmp::Reverse(word.len()));
        for _ in (0..tries).take_while(|_| !self.limit.has_run_out()) {
            let mut board = filled.board.clone();
            self.bag.free_cells.iter().for_each(|&cell| board.tiles[cell] = Tile::WILDCARD);
            if !lay::lay(
                &words,
                &mut board,
                &self.grid,
                &|board| !self.limit.has_run_out() && self.is_clean_so_far(board),
                random,
            ) {
                continue;
            }
            for (laid, rolled) in board.tiles.into_iter().zip(&mut filled.board.tiles) {
                *rolled = if laid == Tile::WILDCARD { *rolled } else { laid };
            }
            return self.all_fit(&filled.board);
        }
        false
    }

    /// One attempt at annealing.
    pub fn hide(
        &self,
        filled: &mut FilledBoard,
        random: &mut Random,
        stop: &dyn Fn() -> bool,
    ) -> Annealed {
        if !self.bag.has_dice() {
            let needed =
                self.needs.iter().flat_map(|&(tile, count)| std::iter::repeat_n(tile, count));
            let mut cells = self.bag.free_cells.clone();
            cells.shuffle(random);
            cells.into_iter().zip(needed).for_each(|(cell, tile)| filled.board.tiles[cell] = tile);
        }
        let steps = STEPS_A_LETTER * self.letters();
        let mut reacher = Reacher::default();

        let mut cost = self.cost(&filled.board, f64::INFINITY, &mut reacher);
        let (mut work, work_a_step) = (0, self.letters() * filled.board.tiles.len());
        let steps_between_stops = (1_000_000 / work_a_step.max(1)).clamp(1, 256);
        anneal(
            filled,
            steps,
            |done| HOT + (COLD - HOT) * done,
            random,
            |mut step: Step| {
                if cost == 0.0
                    || self.bag.free_cells.is_empty()
                    || (step.number.is_multiple_of(steps_between_stops) && stop())
                {
                    return Break(());
                }
                work += work_a_step as u64;
                if self.bag.has_dice() {
                    self.bag.mutate(step.trial, step.random);
                } else {
                    self.rearrange(&mut step.trial.board, step.random, &mut reacher);
                }
                let limit = step.highest_cost(cost);
                let trial_cost = self.cost(&step.trial.board, limit, &mut reacher);
                if trial_cost <= limit {
                    cost = trial_cost;
                }
                Continue(trial_cost <= limit)
            },
        );
        Annealed { breaks: cost, work }
    }

    /// Puts a needed tile on some cell: often the one that lets a broken word go on.
    fn rearrange(&self, board: &mut Board, random: &mut Random, reacher: &mut Reacher) {
        let free = &self.bag.free_cells;
        let wanted =
            random.random_ratio(1, 4).then(|| self.next_wanted(board, random, reacher)).flatten();
        let Some((cell, tile)) =
            wanted.or_else(|| Some((pick(free, random), self.needs.choose(random)?.0)))
        else {
            return;
        };
        let holders = |tile: Tile| {
            free.iter().copied().filter(|&cell| board.tiles[cell] == tile).collect::<Vec<_>>()
        };
        let old = board.tiles[cell];
        let is_spare =
            self.needs.iter().all(|&(needed, count)| needed != old || holders(old).len() > count);
        match holders(tile).choose(random) {
            Some(&other) if !is_spare || random.random_bool(0.5) => board.tiles.swap(cell, other),
            _ if is_spare => board.tiles[cell] = tile,
            _ => {}
        }
    }

    fn next_wanted(
        &self,
        board: &Board,
        random: &mut Random,
        reacher: &mut Reacher,
    ) -> Option<(usize, Tile)> {
        let word = pick(&self.words, random);
        let reach = self.reach(board, word, reacher);
        let rest = Some(&word[reach.symbols..]).filter(|rest| !rest.is_empty())?;
        let cell = self
            .grid
            .neighbors(*reach.path.last()? as usize)
            .filter(|&cell| self.is_free[cell])
            .choose(random)?;
        Some((cell, self.bag.find(symbols::first_tile(rest, self.q_is_qu)?)?))
    }

    /// The breaks in all the words, or some figure above `limit` if there are more than that.
    fn cost(&self, board: &Board, limit: f64, reacher: &mut Reacher) -> f64 {
        let mut cost = 0.0;
        for &word in &self.words {
            let mut rest = word;
            while !rest.is_empty() {
                let traced = self.reach(board, rest, reacher).symbols;
                if traced == rest.len() {
                    break;
                }
                // On a roomy board, a break that moves towards the end of its word is progress.
                cost += 1.0
                    + if rest.len() == word.len() {
                        0.1 * (rest.len() - traced) as f64
                    } else {
                        0.0
                    };
                rest = &rest[if traced > 0 { traced } else { symbols::letter_width(rest) }..];
                if cost > limit {
                    return cost;
                }
            }
        }
        cost
    }

    fn reach<'r>(&self, board: &Board, word: &[Symbol], reacher: &'r mut Reacher) -> &'r Reach {
        reacher.search(board, &self.grid, word, 0..board.tiles.len(), MOST_STEPS_A_WORD);
        &reacher.reach
    }
}
