//! Makes boards: rolls them, hides words in them, and searches for those that meet an aim.
//!
//! The way in is a [`Request`] made from an analysis, and [`make_boards`].
//!
//! A search is a numbered series of *attempts*. Each has random numbers of its own and a fixed
//! number of steps, and the results are taken in order, so that a seed gives the same board on any
//! number of cores.

mod from_document;
mod series;

pub use self::series::{Series, Shortfall, can_hide, make_boards, smallest_side};
pub use crate::games::making::aims::{Aims, Bounds, Goal};
pub use crate::games::making::dice::{DiceSet, SETS};
pub use crate::games::making::request::{HiddenWord, MOST_TILES, Request, USUAL_TIME};
pub use crate::games::making::time_limit::TimeLimit;
