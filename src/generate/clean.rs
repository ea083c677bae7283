//! Finds the excluded words on a board, and redraws tiles until they are gone.
//!
//! Annealing would do the same, but on a large board its random changes seldom hit the right tile.

use rand::prelude::*;

use super::Request;
use super::chance::Random;
use super::tile_bag::TileBag;
use crate::control::{Cancellable, Control};
use crate::engine::{self, Board, Budget, Paths, Tracer};

const REDRAWS_A_CELL: usize = 2;

/// The excluded words that count against a board.
pub fn faults(request: &Request, board: &Board, control: &Control) -> Cancellable<Paths> {
    let none = Paths { found: Vec::new(), complete: true };
    let Some(excluded) = request.excluded else { return Ok(none) };
    // Paths take longer to find than words, and most boards have neither.
    let rules = request.rules.for_unwanted_words();
    let tally = engine::solve(excluded.dictionary, board, &rules, &mut Budget::for_board(control))?;
    if tally.count == 0 && tally.complete {
        return Ok(none);
    }
    let tracer = Tracer::new(board.clone(), rules.movement);
    let traced = engine::find_paths(excluded.dictionary, &tracer, 1, control)?;
    let hidden: Vec<_> = request.hidden.iter().map(|word| &word.key[..]).collect();
    Ok(Paths { found: excluded.unforgiven(&traced, &tracer, &hidden), complete: traced.complete })
}

/// Changes only tiles that `keeps_words` can do without. True if the board ends up clean.
pub fn clean(
    request: &Request,
    bag: &TileBag,
    board: &mut Board,
    keeps_words: &dyn Fn(&Board) -> bool,
    random: &mut Random,
    control: &Control,
) -> bool {
    const ROUNDS: usize = 20;
    for _ in 0..ROUNDS {
        let Ok(faults) = faults(request, board, control) else { return false };
        if faults.found.is_empty() {
            return faults.complete;
        }
        for (_, mut path) in faults.found {
            path.retain(|&cell| bag.free_cells.binary_search(&(cell as usize)).is_ok());
            path.shuffle(random);
            let mut redraw = |cell: usize| {
                let old = board.tiles[cell];
                board.tiles[cell] = bag.draw(random).unwrap_or(old);
                let is_better = board.tiles[cell] != old && keeps_words(board);
                if !is_better {
                    board.tiles[cell] = old;
                }
                is_better
            };
            if !path.repeat(REDRAWS_A_CELL).into_iter().any(|cell| redraw(cell as usize)) {
                return false;
            }
        }
    }
    false
}
