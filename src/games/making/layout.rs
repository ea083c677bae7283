//! Boards that are laid out round their words, and not searched for a score.

use super::aims::Aims;
use super::chance::{self, Random};
use super::request::Request;
use super::tile_bag::TileBag;
use super::time_limit::TimeLimit;
use super::{Generated, Maker, needs};
use crate::base::{Control, Phrase, phrase};
use crate::engine::{Board, Tally};

pub struct Layout<'a> {
    request: &'a Request<'a>,
    bag: TileBag,
    attempt: Attempt,
}

/// It is told its number, and gives a board unless it fails.
type Attempt = fn(&Request, &TileBag, usize, &mut Random, TimeLimit) -> Option<Board>;

impl<'a> Layout<'a> {
    pub const FEW_ATTEMPTS: usize = 30;

    /// The error says why no board at all can meet the request.
    pub fn new(
        request: &'a Request<'a>,
        room_refusal: fn(&Request) -> Option<Phrase>,
        attempt: Attempt,
    ) -> Result<Self, Phrase> {
        if request.aims != Aims::default() || request.maximize.is_some() || request.dice.is_some() {
            return Err(
                "these rules lay out the words that they are given, with no dice and no aims"
                    .into(),
            );
        } else if request.hidden.is_empty() {
            return Err(phrase!("these rules need words to hide"));
        }
        needs::check(request, room_refusal)?;
        Ok(Self { request, bag: TileBag::for_filler(request), attempt })
    }

    /// Whether so many attempts all fail while there is still time.
    pub fn fails(&self, attempts: usize, limit: TimeLimit) -> bool {
        self.first_of(attempts, 0, limit).is_none() && !limit.has_run_out()
    }

    /// The first of so many attempts to succeed. One is made even if there is no time.
    fn first_of(&self, attempts: usize, board_number: u64, limit: TimeLimit) -> Option<Board> {
        let mut numbers = (0..attempts).take_while(|&number| number == 0 || !limit.has_run_out());
        numbers.find_map(|number| self.attempt(board_number, number, limit))
    }

    fn attempt(&self, board_number: u64, number: usize, limit: TimeLimit) -> Option<Board> {
        let random = &mut chance::for_attempt(self.request.seed, board_number, number);
        (self.attempt)(self.request, &self.bag, number, random, limit)
    }
}

impl Maker for Layout<'_> {
    /// It has to succeed twice, so that each board of a series is all but sure to be laid too.
    fn can_hide(&self, limit: TimeLimit) -> bool {
        // A size that a message fills exactly is harder to lay, and worth a few failures.
        let spare = if self.request.message.is_some() { 3 } else { 0 };
        let mut failures =
            (0..2 + spare).filter(|&number| self.attempt(0, number, limit).is_none());
        failures.nth(spare).is_none()
    }

    fn quickly(&self, control: &Control) -> Option<Board> {
        self.first_of(Self::FEW_ATTEMPTS, 0, TimeLimit::endless(control))
    }

    fn generate(&self, board_number: u64, limit: TimeLimit) -> Option<Generated> {
        let board = self.first_of(usize::MAX, board_number, limit)?;
        Some(Generated { board, tally: Tally::default(), meets_request: true })
    }
}
