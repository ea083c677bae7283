//! The tiles that a word search has besides its words: a message, and false starts.

use rand::prelude::*;

use crate::engine::{Board, Movement, Tile};
use crate::games::lines::search;
use crate::games::making::chance::Random;
use crate::games::making::{Request, TileBag};

/// The tiles of a false start.
const DECOY: usize = 3;

/// `None` if the cells are too few, or one has another letter already.
pub fn write_message(board: &mut Board, message: &[Tile], cells: &[usize]) -> Option<()> {
    for (&cell, &tile) in cells.get(..message.len())?.iter().zip(message) {
        (board.tiles[cell] == Tile::WILDCARD || board.tiles[cell] == tile).then_some(())?;
        board.tiles[cell] = tile;
    }
    Some(())
}

/// Begins each long word once more, where there is room for that.
pub fn add_decoys(board: &mut Board, request: &Request, bag: &TileBag, random: &mut Random) {
    let movement = Movement { reuse: false, ..request.rules.movement };
    let mut lines: Vec<_> = search::of_length(board, movement, DECOY).collect();
    lines.shuffle(random);
    let mut lines = lines.into_iter();
    for word in bag.words.iter().filter(|word| word.len() > DECOY + 1) {
        let is_free = |cell: &u32| board.tiles[*cell as usize] == Tile::WILDCARD;
        let Some(line) = lines.find(|line| line.cells.iter().all(is_free)) else { return };
        line.cells.iter().zip(word).for_each(|(&cell, &tile)| board.tiles[cell as usize] = tile);
    }
}
