//! The link between long work and whoever waits for it: cancellation one way, progress the other.

use std::sync::Mutex;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering::Relaxed};

use serde_json::Value;

#[derive(Debug, Default)]
pub struct Control {
    cancelled: AtomicBool,
    parts: AtomicU64,
    parts_done: AtomicU64,
    /// The percentage of the part that is under way.
    within_part: AtomicU64,
    status: Mutex<String>,
    /// A board that has just been made, for a client to draw.
    new_board: Mutex<Option<Value>>,
}

/// The error of work that was cancelled. It has no result at all, unlike work that ran out of budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

pub type Cancellable<T> = Result<T, Cancelled>;

impl std::fmt::Display for Cancelled {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("the work was cancelled")
    }
}

impl std::error::Error for Cancelled {}

impl Control {
    pub fn cancel(&self) {
        self.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.cancelled.load(Relaxed)
    }

    #[inline]
    pub fn check(&self) -> Cancellable<()> {
        if self.is_cancelled() { Err(Cancelled) } else { Ok(()) }
    }

    pub fn begin(&self, parts: usize) {
        self.parts.store(parts as u64, Relaxed);
        self.parts_done.store(0, Relaxed);
        self.within_part.store(0, Relaxed);
    }

    pub fn finish_parts(&self, parts: usize) {
        self.parts_done.fetch_add(parts as u64, Relaxed);
        self.within_part.store(0, Relaxed);
    }

    pub fn report_within_part(&self, done: u64, total: u64) {
        self.within_part.store(done.min(total) * 100 / total.max(1), Relaxed);
    }

    pub fn percent(&self) -> u32 {
        let done = self.parts_done.load(Relaxed) * 100 + self.within_part.load(Relaxed);
        (done / self.parts.load(Relaxed).max(1)).min(100) as u32
    }

    pub fn set_status(&self, status: String) {
        *crate::base::lock(&self.status) = status;
    }

    /// Nothing is drawn until the last board has been taken, so boards that nobody watches cost nothing.
    pub fn offer_board(&self, draw: impl FnOnce() -> Value) {
        crate::base::lock(&self.new_board).get_or_insert_with(draw);
    }

    pub fn take_board(&self) -> Option<Value> {
        crate::base::lock(&self.new_board).take()
    }

    pub fn status(&self) -> String {
        crate::base::lock(&self.status).clone()
    }
}
