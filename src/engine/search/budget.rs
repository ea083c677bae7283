//! A limit on a search, counted in work and not in time, so that results never depend on the machine.

use crate::base::{Cancelled, Control};

/// One unit is roughly a nanosecond or two.
#[derive(Debug)]
pub struct Budget<'a> {
    left: u64,
    work: u64,
    control: &'a Control,
}

/// Why a search ended before it had its answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stop {
    /// What it found so far is true, though perhaps not all.
    Spent,
    /// Nobody wants the answer any more.
    Cancelled,
}

impl From<Cancelled> for Stop {
    fn from(_: Cancelled) -> Self {
        Self::Cancelled
    }
}

impl<'a> Budget<'a> {
    /// For all the words of one board that the walk leaves unsettled.
    pub const BOARD: u64 = 1_500_000_000;
    /// For one word that a person asked about.
    pub const WORD: u64 = 30_000_000;

    pub fn new(units: u64, control: &'a Control) -> Self {
        Self { left: units, work: 0, control }
    }

    pub fn for_board(control: &'a Control) -> Self {
        Self::new(Self::BOARD, control)
    }

    pub fn control(&self) -> &'a Control {
        self.control
    }

    pub fn left(&self) -> u64 {
        self.left
    }

    /// All that was spent or noted, for a caller that has to decide how many searches to run.
    pub fn work(&self) -> u64 {
        self.work
    }

    #[inline]
    pub fn spend(&mut self, units: u64) -> Result<(), Stop> {
        self.control.check()?;
        self.work += units.min(self.left);
        self.left = self.left.saturating_sub(units);
        if self.left == 0 { Err(Stop::Spent) } else { Ok(()) }
    }

    /// Counts work that has a limit of its own, and so takes nothing from the budget.
    pub fn note(&mut self, units: u64) {
        self.work += units;
    }

    /// Runs `work` on at most `units` of this budget.
    pub fn portion<T>(&mut self, units: u64, work: impl FnOnce(&mut Self) -> T) -> T {
        let held_back = self.left.saturating_sub(units);
        self.left -= held_back;
        let result = work(self);
        self.left += held_back;
        result
    }
}
