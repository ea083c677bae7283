//! Makes boards: rolls them, hides words in them, and searches for those that meet an aim.
//!
//! A search is a numbered series of *attempts*. Each has random numbers of its own and a fixed
//! number of steps, and the results are taken in order, so that a seed gives the same board on any
//! number of cores.

mod aims;
mod anneal;
mod chance;
mod dice;
mod hide;
mod lay;
mod needs;
mod search;
mod size;
#[cfg(test)]
mod tests;
mod tile_bag;

use std::time::Instant;

pub use self::aims::{Aims, Bounds, Goal};
pub use self::dice::{DiceSet, SETS};
pub use self::search::Generator;
pub use self::size::smallest_side;
use crate::control::Control;
use crate::engine::symbols::Symbol;
use crate::engine::{Board, Dictionary, Rules, Tally};

/// Every step of a search solves the whole board.
pub const MOST_TILES: usize = 10_000;

#[derive(Clone)]
pub struct Request<'a> {
    pub dictionary: &'a Dictionary,
    /// Words that must not be traceable.
    pub excluded: Option<&'a Dictionary>,
    pub rules: &'a Rules,
    /// Its wildcards are the cells to fill. Its other tiles and its holes stay.
    pub template: Board,
    /// A board that fits the template, to begin from and to beat.
    pub start: Option<Board>,
    /// `None` lets the generator choose between the usual dice and the dictionary's letters.
    pub dice: Option<&'static DiceSet>,
    /// Words that must be traceable, each with its spelling.
    pub hidden: Vec<(&'a str, Vec<Symbol>)>,
    pub aims: Aims,
    pub maximize: Option<Goal>,
    pub seed: u64,
}

/// When to give up: at the deadline, or when the control is cancelled.
#[derive(Clone, Copy)]
pub struct Patience<'a> {
    pub deadline: Instant,
    /// When to stop making a board that already meets the request any better.
    pub polish_until: Instant,
    pub control: &'a Control,
}

#[derive(Clone, Debug)]
pub struct Generated {
    pub board: Board,
    pub tally: Tally,
    /// False for the nearest miss of a search that was given up.
    pub meets_request: bool,
}

/// Why no board at all can meet a request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Impossible(pub String);

impl<'a> Patience<'a> {
    pub fn until(deadline: Instant, control: &'a Control) -> Self {
        Self { deadline, polish_until: deadline, control }
    }

    fn has_run_out(self) -> bool {
        self.control.is_cancelled() || Instant::now() >= self.deadline
    }
}
