//! Boards that are laid out round their words, and not searched for a score.

use std::time::Duration;

use super::search::Generated;
use super::stock::Stock;
use super::{Aims, Request, TimeLimit, chance, needs, strands, word_search};
use crate::control::Control;
use crate::engine::{Board, Kind, Tally};

pub struct Layout<'a> {
    request: &'a Request<'a>,
    stock: Stock,
}

/// The first of a few attempts to succeed. It needs no clock, so it is the same on every machine.
pub fn lay_out_quickly(request: &Request, control: &Control) -> Option<Board> {
    const ATTEMPTS: usize = 12;
    let limit = TimeLimit { clock: &|| Duration::ZERO, end: Duration::MAX, control };
    let layout = Layout::new(request).ok()?;
    (0..ATTEMPTS).find_map(|attempt| layout.attempt(0, attempt, limit))
}

impl<'a> Layout<'a> {
    /// The error says why no board at all can meet the request.
    pub fn new(request: &'a Request<'a>) -> Result<Self, String> {
        if request.aims != Aims::default() || request.maximize.is_some() || request.dice.is_some() {
            return Err(
                "these rules lay out the words that they are given, with no dice and no aims"
                    .to_owned(),
            );
        } else if request.hidden.is_empty() {
            return Err("these rules need some words to hide".to_owned());
        }
        needs::check(request)?;
        Ok(Self { request, stock: Stock::new(request) })
    }

    /// Twice in two tries, so that each board of a series is all but sure to be laid too.
    pub fn can_hide(&self, limit: TimeLimit) -> bool {
        (0..2).all(|attempt| self.attempt(0, attempt, limit).is_some())
    }

    /// `None` when time runs out.
    pub fn generate(&self, board_number: u64, limit: TimeLimit) -> Option<Generated> {
        let mut attempts = (0..).take_while(|&attempt| attempt == 0 || !limit.has_run_out());
        let board = attempts.find_map(|attempt| self.attempt(board_number, attempt, limit))?;
        Some(Generated { board, tally: Tally::default(), meets_request: true })
    }

    fn attempt(&self, board_number: u64, attempt: usize, limit: TimeLimit) -> Option<Board> {
        let random = &mut chance::for_attempt(self.request.seed, board_number, attempt);
        match self.request.rules.kind {
            Kind::Strands => strands::attempt(self.request, &self.stock, random, limit),
            Kind::WordSearch | Kind::Boggle => {
                word_search::attempt(self.request, &self.stock, attempt, random, limit)
            }
        }
    }
}
