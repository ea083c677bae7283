//! Guesses what a small change does to a board's score, so that most bad ones need no search.
//!
//! The guess is a sum of weights: for each tile by its number of neighbours and of copies nearby, and
//! for each pair of tiles that are one or two steps apart. The weights are learned from the changes
//! that were searched, so they suit any dictionary and rules.

use std::sync::Arc;

use crate::engine::{Grid, Tile};

#[derive(Clone)]
pub struct Forecast {
    surroundings: Arc<[Surroundings]>,
    /// Found by a hash of what they weigh.
    weights: Box<[f32; WEIGHTS]>,
    lessons: usize,
    /// The weights that the last change touched, each with its factor.
    terms: Vec<(usize, f32)>,
    guess: f32,
    tiles: Vec<Tile>,
}

struct Surroundings {
    one_step: Vec<usize>,
    two_steps: Vec<usize>,
}

const WEIGHTS: usize = 1 << 14;
/// With fewer, a guess is not worth acting on.
const LEAST_LESSONS: usize = 2_000;
/// The share of each error that is corrected.
const LEARNING_RATE: f32 = 0.05;

impl Forecast {
    pub fn new(grid: &Grid) -> Self {
        let surroundings = |cell: usize| {
            let one_step: Vec<usize> = grid.neighbors(cell).collect();
            let mut two_steps: Vec<usize> =
                one_step.iter().flat_map(|&next| grid.neighbors(next)).collect();
            two_steps.retain(|&far| far != cell && !one_step.contains(&far));
            two_steps.sort_unstable();
            two_steps.dedup();
            Surroundings { one_step, two_steps }
        };
        Self {
            surroundings: (0..grid.cells()).map(surroundings).collect(),
            weights: Box::new([0.0; WEIGHTS]),
            lessons: 0,
            terms: Vec::new(),
            guess: 0.0,
            tiles: Vec::new(),
        }
    }

    /// The gain in the logarithm of the score, once enough has been learned.
    pub fn guess(&mut self, before: &[Tile], after: &[Tile]) -> Option<f64> {
        self.terms.clear();
        before.clone_into(&mut self.tiles);
        for cell in (0..before.len()).filter(|&cell| before[cell] != after[cell]) {
            self.add_terms(cell, -1.0);
            self.tiles[cell] = after[cell];
            self.add_terms(cell, 1.0);
        }
        self.guess = self.terms.iter().map(|&(at, factor)| self.weights[at] * factor).sum();
        (self.lessons >= LEAST_LESSONS).then_some(self.guess.into())
    }

    /// Takes the true gain of the change that was last guessed.
    pub fn learn(&mut self, gain: f64) {
        let error = (gain as f32).clamp(-1.0, 1.0) - self.guess;
        let size: f32 = self.terms.iter().map(|(_, factor)| factor * factor).sum();
        for &(at, factor) in &self.terms {
            self.weights[at] += LEARNING_RATE * error * factor / size;
        }
        self.lessons += 1;
    }

    fn add_terms(&mut self, cell: usize, sign: f32) {
        let (around, own) = (&self.surroundings[cell], self.tiles[cell].number());
        let mut add = |kind: u64, first: u64, second: u64, factor: f32| {
            let hash = (kind << 48 | first << 24 | second).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            self.terms.push(((hash >> (64 - WEIGHTS.ilog2())) as usize, sign * factor));
        };
        let mut copies = 0;
        for (kind, cells, factor) in [(0, &around.one_step, 1.0), (1, &around.two_steps, 0.5)] {
            for other in cells.iter().map(|&other| self.tiles[other].number()) {
                add(kind, own.min(other), own.max(other), factor);
                copies += u64::from(other == own);
            }
        }
        add(2, own, around.one_step.len() as u64, 1.5);
        add(3, own, copies, 2.0);
    }
}

#[cfg(test)]
mod tests {
    use rand::prelude::*;

    use super::*;
    use crate::engine::{Board, Preset};
    use crate::games::making::chance;

    #[test]
    fn it_learns_which_tiles_do_well_side_by_side() {
        let mut board = Board::default();
        (board.width, board.tiles) = (4, vec![Tile::ascii(b'A'); 16]);
        let grid = Grid::new(&board, Preset::Boggle.rules().movement);
        let worth = |tiles: &[Tile]| {
            let unlike = |cell: usize| {
                grid.neighbors(cell).filter(|&next| tiles[next] != tiles[cell]).count()
            };
            (0..16).map(unlike).sum::<usize>() as f64 / 50.0
        };
        let (mut forecast, random) = (Forecast::new(&grid), &mut chance::for_attempt(1, 0, 0));
        for lesson in 0..LEAST_LESSONS + 100 {
            let before = board.tiles.clone();
            board.tiles[random.random_range(0..16)] = Tile::ascii(random.random_range(b'A'..=b'C'));
            let (guess, gain) =
                (forecast.guess(&before, &board.tiles), worth(&board.tiles) - worth(&before));
            assert_eq!(
                guess.is_some_and(|guess| (guess - gain).abs() < 0.02),
                lesson >= LEAST_LESSONS
            );
            forecast.learn(gain);
        }
    }
}
