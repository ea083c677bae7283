//! Finds the unwanted words on a board, and redraws tiles until they are gone.
//!
//! Annealing would do the same, but on a large board its random changes seldom hit the right tile.

use rand::prelude::*;

use super::chance::Random;
use super::request::Request;
use super::tile_bag::{FilledBoard, TileBag};
use super::time_limit::TimeLimit;
use crate::base::{Cancellable, Control};
use crate::engine::{Board, Sightings, Tile};

const REDRAWS_A_CELL: usize = 2;
const ROUNDS: usize = 40;

/// The unwanted words that count against a board. Those on the template's own tiles do not.
pub fn faults(request: &Request, board: &Board, control: &Control) -> Cancellable<Sightings> {
    let mut unwanted = request.unwanted.clone();
    unwanted.wanted.extend(request.keys());
    let is_new = |cell: usize| request.template.tiles[cell] == Tile::WILDCARD;
    unwanted.paths_on(board, request.rules, is_new, control)
}

/// Changes only tiles that `keeps_words` can do without. True if the board ends up clean.
pub fn clean(
    request: &Request,
    bag: &TileBag,
    filled: &mut FilledBoard,
    keeps_words: &dyn Fn(&Board) -> bool,
    random: &mut Random,
    limit: TimeLimit,
) -> bool {
    for _ in 0..ROUNDS {
        let Ok(faults) = faults(request, &filled.board, limit.control) else { return false };
        if faults.found.is_empty() {
            return faults.complete;
        }
        let before = filled.board.tiles.clone();
        for mut path in faults.found.into_iter().map(|fault| fault.path) {
            // An earlier change may have mended this one too.
            if path.iter().any(|&cell| filled.board.tiles[cell as usize] != before[cell as usize]) {
                continue;
            }
            path.shuffle(random);
            let mut redraw = |cell: usize| {
                let old = filled.board.tiles[cell];
                filled.board.tiles[cell] = bag.redraw(filled, cell, random).unwrap_or(old);
                let is_better = filled.board.tiles[cell] != old && keeps_words(&filled.board);
                if !is_better {
                    filled.board.tiles[cell] = old;
                }
                is_better
            };
            let is_mended =
                path.repeat(REDRAWS_A_CELL).into_iter().any(|cell| redraw(cell as usize));
            if !is_mended || limit.has_run_out() {
                return false;
            }
        }
    }
    false
}
