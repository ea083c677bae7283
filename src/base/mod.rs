//! Small things that every other folder uses.

pub mod control;
pub mod diagnostic;
pub mod difference;
pub mod limits;
pub mod lock;
pub mod parallel;
#[cfg(test)]
pub mod property;
pub mod span;
pub mod wording;
