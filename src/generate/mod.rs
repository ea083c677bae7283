//! Makes boards: rolls them, hides words in them, and searches for those that meet an aim.
//!
//! The way in is a [`Plan`] for a whole document, or a [`Request`] and [`make_boards`] for a board of one.
//!
//! A search is a numbered series of *attempts*. Each has random numbers of its own and a fixed
//! number of steps, and the results are taken in order, so that a seed gives the same board on any
//! number of cores.

pub mod again;
mod from_document;
mod hidden_words;
mod list_to_hide;
mod order;
mod ordered_series;
mod plan;
mod series;
mod shape;
mod topic;
pub mod writer;

pub use self::hidden_words::{Report, topics};
pub use self::list_to_hide::ListToHide;
pub use self::order::{Order, read_day, read_size};
pub use self::ordered_series::{Failure, search};
pub use self::plan::{Analyze, BEFORE_THE_SEED, NewDocument, Plan};
pub use self::series::{Shortfall, can_hide, make_boards};
pub use self::shape::Shape;
pub use self::topic::{Topic, distinct, hidden};
pub use crate::games::making::{
    Aims, Bounds, DiceSet, Goal, HiddenWord, MOST_TILES, Request, TimeLimit, USUAL_TIME,
};
