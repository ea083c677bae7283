//! What the generators of all games share: the request, the tiles, chance and time.

mod aims;
mod alphabets;
pub mod chance;
pub mod clean;
mod dice;
mod layout;
pub mod needs;
mod request;
mod tile_bag;
mod time_limit;

pub use self::aims::{Aims, Bounds, Goal};
pub use self::dice::DiceSet;
pub use self::layout::Layout;
pub use self::request::{HiddenWord, MOST_TILES, Request, USUAL_TIME};
pub use self::tile_bag::{FilledBoard, TileBag, split_into_tiles};
pub use self::time_limit::TimeLimit;

use crate::base::Control;
use crate::engine::{Board, Tally};

/// A game's generator, set up for one request.
pub trait Maker {
    /// Whether a few attempts show that the whole series can be made with little work.
    fn can_hide(&self, limit: TimeLimit) -> bool;
    /// The first of a few attempts to succeed. It needs no clock, so it is the same on every machine.
    fn quickly(&self, control: &Control) -> Option<Board>;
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
