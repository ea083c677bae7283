//! A limit on a search, counted in work and not in time, so that results never depend on the machine.

use crate::control::Control;

/// One unit is roughly a nanosecond or two.
#[derive(Debug)]
pub struct Budget<'a> {
    left: u64,
    control: &'a Control,
}

/// The budget ran out, or the work was cancelled.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Exhausted;

impl<'a> Budget<'a> {
    /// For all the words of one board that the walk leaves unsettled.
    pub const BOARD: u64 = 1_500_000_000;
    /// For one word that a person asked about.
    pub const WORD: u64 = 30_000_000;

    pub fn new(units: u64, control: &'a Control) -> Self {
        Self { left: units, control }
    }

    pub fn control(&self) -> &'a Control {
        self.control
    }

    pub fn left(&self) -> u64 {
        if self.control.is_cancelled() { 0 } else { self.left }
    }

    #[inline]
    pub fn spend(&mut self, units: u64) -> Result<(), Exhausted> {
        self.left = self.left().saturating_sub(units);
        if self.left == 0 { Err(Exhausted) } else { Ok(()) }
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
