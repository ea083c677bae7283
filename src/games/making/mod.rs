//! What the generators of all games share: the request, the tiles, chance and time.

pub mod aims;
pub mod chance;
pub mod clean;
pub mod dice;
pub mod layout;
pub mod needs;
pub mod request;
pub mod tile_bag;
pub mod time_limit;

use self::time_limit::TimeLimit;
use crate::engine::{Board, Tally};

/// A game's generator, set up for one request.
pub trait Maker {
    /// Whether a few attempts show that the whole series can be made with little work.
    fn can_hide(&self, limit: TimeLimit) -> bool;
    /// The board with this number in the seed's series. When time runs out it is the best so
    /// far, or `None` if no board had the hidden words.
    fn generate(&self, board_number: u64, limit: TimeLimit) -> Option<Generated>;
}

#[derive(Clone, Debug)]
pub struct Generated {
    pub board: Board,
    pub tally: Tally,
    /// False for the nearest miss of a search that was given up.
    pub meets_request: bool,
}
