//! Chooses theme words that have as many letters as the board has tiles, or else a board for the words.

use crate::engine::{Board, Tile};
use crate::games::making::{Request, split_into_tiles};

/// The spangram stays, and an earlier word before a later one.
pub fn choose_words(request: &Request) -> Option<Vec<bool>> {
    let is_spangram = |key| super::layout::is_spangram(request, key);
    let length = |key| split_into_tiles(key, request.rules.q_is_qu).count();
    let tiles = request.template.tile_count();
    let mut room =
        tiles.checked_sub(request.keys().filter(|key| is_spangram(key)).map(length).sum())?;
    let lengths: Vec<usize> =
        request.keys().map(|key| if is_spangram(key) { 0 } else { length(key) }).collect();
    if lengths.iter().sum::<usize>() <= room {
        return None;
    }
    // For each number of tiles, the last word from which on the words can still make it.
    let mut latest = vec![None; room + 1];
    latest[0] = Some(lengths.len());
    for (word, &own) in lengths.iter().enumerate().rev() {
        for sum in (own..=room).rev() {
            latest[sum] = latest[sum].or(latest[sum - own].map(|_| word));
        }
    }
    latest[room]?;
    let keep = |(word, &own): (usize, &usize)| {
        let is_kept =
            own == 0 || room.checked_sub(own).is_some_and(|rest| latest[rest] > Some(word));
        room -= if is_kept { own } else { 0 };
        is_kept
    };
    Some(lengths.iter().enumerate().map(keep).collect())
}

/// Upright ones with few holes come first. The holes are in the corners.
pub fn exact_boards(request: &Request) -> Vec<Board> {
    let length = |key| split_into_tiles(key, request.rules.q_is_qu).count();
    let tiles: usize = request.keys().map(length).sum();
    let reach = request.keys().find(|key| super::layout::is_spangram(request, key)).map(length);
    let widest = tiles.isqrt().min(reach.unwrap_or(usize::MAX));
    let board = |columns: usize| {
        let rows = tiles.div_ceil(columns);
        let mut board = Board::blank(rows, columns);
        let inwards = |at: usize, count: usize| at.min(count - 1 - at);
        let mut cells = Vec::from_iter((0..rows * columns).rev());
        cells.sort_by_key(|cell| (inwards(cell / columns, rows), inwards(cell % columns, columns)));
        cells[..rows * columns - tiles].iter().for_each(|&cell| board.tiles[cell] = Tile::HOLE);
        board
    };
    let mut boards = Vec::from_iter((widest.saturating_sub(1).max(1)..=widest).map(board));
    boards.sort_by_key(|board| 2 * (board.tiles.len() - tiles) + board.height() - board.width);
    boards
}
