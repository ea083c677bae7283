//! Makes boards: rolls them, hides words in them, and searches for those that meet an aim.
//!
//! The way in is a [`Request`] made from an analysis, and [`make_boards`].
//!
//! A search is a numbered series of *attempts*. Each has random numbers of its own and a fixed
//! number of steps, and the results are taken in order, so that a seed gives the same board on any
//! number of cores.

mod aims;
mod anneal;
mod chance;
mod clean;
mod dice;
mod forecast;
mod hide;
mod lay;
mod layout;
mod needs;
mod request;
mod search;
mod series;
mod stock;
mod strands;
mod tile_bag;
mod time_limit;
mod word_search;

pub use self::aims::{Aims, Bounds, Goal};
pub use self::dice::{DiceSet, SETS};
pub use self::layout::lay_out_quickly;
pub use self::request::{HiddenWord, MOST_TILES, Request, USUAL_TIME};
pub use self::series::{Series, Shortfall, can_hide, make_boards, smallest_side};
pub use self::tile_bag::split_into_tiles;
pub use self::time_limit::TimeLimit;
pub use self::word_search::{airy_side, nested_words};
