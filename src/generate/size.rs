//! Chooses a board that is large enough for the hidden words.

use super::{Generator, MOST_TILES, Patience, Request, needs};
use crate::engine::Board;

/// The side of the smallest square, from `least` up, in which the words were really hidden.
/// `None` if time ran out, or if something other than room stands in the way.
pub fn smallest_side(request: &Request, least: usize, patience: Patience) -> Option<usize> {
    let mut side = least;
    while side * side <= MOST_TILES && !patience.has_run_out() {
        let square = Request { template: Board::blank(side, side), ..request.clone() };
        if needs::room_refusal(&square).is_none()
            && Generator::new(&square).ok()?.can_hide(patience)
        {
            return Some(side);
        }
        side += 1 + side / 8;
    }
    None
}
