//! When a search has to give up. The clock is the caller's.

use std::time::Duration;

use crate::base::Control;

#[derive(Clone, Copy)]
pub struct TimeLimit<'a> {
    /// Tells the time since some moment, from which `end` is measured too.
    pub clock: &'a (dyn Fn() -> Duration + Sync),
    pub end: Duration,

    /// Cancelling it ends the search as running out of time does.
    pub control: &'a Control,
}

impl<'a> TimeLimit<'a> {
    /// For work that has a limit of its own.
    pub fn endless(control: &'a Control) -> Self {
        Self { clock: &|| Duration::ZERO, end: Duration::MAX, control }
    }

    /// A limit of `time` from now, on the same clock.
    pub fn renewed(self, time: Duration) -> Self {
        Self { end: (self.clock)() + time, ..self }
    }

    pub fn has_run_out(self) -> bool {
        self.control.is_cancelled() || (self.clock)() >= self.end
    }
}
