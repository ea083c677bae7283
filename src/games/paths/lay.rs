//! Lays words on a board one after another, each along the path that needs the fewest new tiles.
//!
//! That is far quicker than annealing for a long list, but needs more room.

use rand::prelude::*;

use crate::engine::{Board, Grid, Tile};
use crate::games::making::chance::Random;

const MOST_STARTS: usize = 100;
const FEW_STARTS: usize = 5;
const TRIES_A_WORD: usize = 10;
const STEPS_A_START: usize = 300;

/// The search for one word's path.
struct PathFinder<'a> {
    board: &'a Board,
    grid: &'a Grid,
    word: &'a [Tile],
    path: Vec<usize>,
    steps_left: usize,
    /// The best path so far, and how many wildcards it takes.
    best: Option<(Vec<usize>, usize)>,
}

/// Turns wildcards of the board into the words' tiles. False if some word finds no room.
pub fn lay(
    words: &[Vec<Tile>],
    board: &mut Board,
    grid: &Grid,
    is_clean: &dyn Fn(&Board) -> bool,
    random: &mut Random,
) -> bool {
    let mut lay_word = |word: &Vec<Tile>| {
        for attempt in 0..TRIES_A_WORD {
            // The best path would come out the same again, so later tries take what they meet first.
            let most_starts = if attempt == 0 { MOST_STARTS } else { FEW_STARTS };
            let Some(path) = best_path(word, board, grid, most_starts, random) else {
                if attempt == 0 {
                    return false;
                }
                continue;
            };
            let mut laid = board.clone();
            path.into_iter().zip(word).for_each(|(cell, &tile)| laid.tiles[cell] = tile);
            if is_clean(&laid) {
                *board = laid;
                return true;
            }
        }
        false
    };
    words.iter().all(&mut lay_word)
}

fn best_path(
    word: &[Tile],
    board: &Board,
    grid: &Grid,
    most_starts: usize,
    random: &mut Random,
) -> Option<Vec<usize>> {
    let can_start = |&cell: &usize| [word[0], Tile::WILDCARD].contains(&board.tiles[cell]);
    let mut starts: Vec<usize> = (0..board.tiles.len()).filter(can_start).collect();
    starts.shuffle(random);
    if most_starts > FEW_STARTS {
        starts.sort_by_key(|&cell| board.tiles[cell] == Tile::WILDCARD);
    }
    let mut search = PathFinder { board, grid, word, path: Vec::new(), steps_left: 0, best: None };
    for &cell in starts.iter().take(most_starts) {
        search.steps_left = STEPS_A_START;
        search.enter(cell, 0, random);
    }
    search.best.map(|(path, _)| path)
}

impl PathFinder<'_> {
    fn enter(&mut self, cell: usize, wildcards_before: usize, random: &mut Random) {
        let wildcards = wildcards_before + usize::from(self.board.tiles[cell] == Tile::WILDCARD);
        if self.steps_left == 0 || self.best.as_ref().is_some_and(|best| best.1 <= wildcards) {
            return;
        }
        self.steps_left -= 1;
        self.path.push(cell);
        match self.word.get(self.path.len()) {
            None => self.best = Some((self.path.clone(), wildcards)),
            Some(&tile) => {
                let steps = self.grid.steps(cell);
                let turn = random.random_range(0..8);
                for wanted in [tile, Tile::WILDCARD] {
                    for index in 0..steps.len() {
                        let next = cell.wrapping_add_signed(steps[(index + turn) % steps.len()]);
                        if self.board.tiles[next] == wanted && !self.path.contains(&next) {
                            self.enter(next, wildcards, random);
                        }
                    }
                }
            }
        }
        self.path.pop();
    }
}
