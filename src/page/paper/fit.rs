//! Fits a sheet's content into its room, in the largest type that leaves the board a good size.

use super::content::Content;
use super::part::Part;
use crate::render::{Block, Paper, picture};

/// In points.
#[derive(Clone, Copy)]
pub struct Room {
    pub width: f32,
    pub height: f32,
    /// The sizes of type to try, the largest first.
    pub types: &'static [f32],
    /// The side of a tile that can still be read.
    pub least_tile: f32,
}

const MOST_COLUMNS: usize = 6;
/// Of the width, where the list stands beside the board. A long list gets more.
const BOARD_SHARES: [f32; 4] = [0.58, 0.54, 0.5, 0.46];

/// `None` if it cannot all be read in this one room.
pub fn together(content: &Content, room: Room) -> Option<Block> {
    room.types.iter().find_map(|&size| {
        let is_last = room.types.last() == Some(&size);
        let good_tile = (2.0 * size).min(0.8 * tile(content, room.width, room.height));
        let least_tile = if is_last { room.least_tile } else { good_tile.max(room.least_tile) };
        let [head, foot] = [&content.head, &content.foot]
            .map(|parts| Block::stack(lines(parts, size, room.width)));
        let height = room.height - head.height - foot.height - size;
        let beside = BOARD_SHARES
            .iter()
            .find_map(|share| list_beside(content, size, share * room.width, room.width, height));
        let (tile, body) = [list_below(content, size, room.width, height), beside]
            .into_iter()
            .flatten()
            .reduce(|below, beside| if beside.0 > below.0 { beside } else { below })?;
        (tile >= least_tile)
            .then(|| Block::stack([head, Block::empty(room.width, size), body, foot]))
    })
}

/// What does not fit goes on in further rooms.
pub fn spread(content: &Content, room: Room) -> Vec<Block> {
    let (size, width) = (room.types[room.types.len() - 1], room.width);
    // A board that is too large to be read anyway does not gain much by standing alone.
    let alone = tile(content, width, room.height);
    let least_tile =
        if size < Paper::LARGE_TYPE { room.least_tile.min(0.8 * alone) } else { room.least_tile };
    if let Some(block) = together(content, Room { least_tile, ..room }) {
        return vec![block];
    }
    let mut all = lines(&content.head, size, width);
    all.push(Block::empty(0.0, size));
    let under_head =
        tile(content, width, room.height - all.iter().map(|line| line.height).sum::<f32>());
    all.push(board(content, if under_head >= least_tile { under_head } else { alone }, width));
    all.push(Block::empty(0.0, size));
    let (count, column) = columns(&content.items, size, width);
    if count > 1 && content.items.iter().all(|item| item.lines(size, column).len() == 1) {
        all.extend(content.items.chunks(count).map(|row| in_columns(row, size, (count, column))));
    } else {
        all.extend(lines(&content.items, size, width));
    }
    all.extend(lines(&content.foot, size, width));
    let mut rooms = vec![Block::default()];
    for line in all {
        match rooms.last_mut().filter(|last| last.height + line.height <= room.height + 0.01) {
            Some(last) => last.put(0.0, last.height, &line),
            None => rooms.extend((!line.svg.is_empty()).then_some(line)),
        }
    }
    rooms
}

/// The side of a tile, with the board and the list.
fn list_below(content: &Content, size: f32, width: f32, height: f32) -> Option<(f32, Block)> {
    let list = in_columns(&content.items, size, columns(&content.items, size, width));
    let gap = if content.board.is_some() { size } else { 0.0 };
    let left = height - list.height - gap;
    let tile = tile(content, width, left);
    (left >= 0.0)
        .then(|| (tile, Block::stack([board(content, tile, width), Block::empty(0.0, gap), list])))
}

fn list_beside(
    content: &Content,
    size: f32,
    board_width: f32,
    width: f32,
    height: f32,
) -> Option<(f32, Block)> {
    let tile = tile(content, board_width, height - size / 2.0);
    let mut body =
        content.board.as_ref().filter(|_| !content.items.is_empty())?.scaled(tile / picture::TILE);
    let start = body.width + 1.5 * size;
    let list = in_columns(&content.items, size, columns(&content.items, size, width - start));
    body.put(start, 0.0, &list);
    body.height += size / 2.0;
    let is_wide_enough = content.items.iter().all(|item| 0.7 * item.width(size) <= width - start);
    (list.height + size / 2.0 <= height && is_wide_enough).then_some((tile, body))
}

/// The largest that fits.
fn tile(content: &Content, width: f32, height: f32) -> f32 {
    let fitting = |board: &Block| picture::TILE * (width / board.width).min(height / board.height);
    content.board.as_ref().map_or(f32::MAX, fitting).min(content.largest_tile)
}

fn board(content: &Content, tile: f32, width: f32) -> Block {
    let mut centred = Block::default();
    if let Some(board) = content.board.as_ref().map(|board| board.scaled(tile / picture::TILE)) {
        centred.put((width - board.width) / 2.0, 0.0, &board);
    }
    centred
}

fn lines(parts: &[Part], size: f32, width: f32) -> Vec<Block> {
    parts.iter().flat_map(|part| part.lines(size, width)).collect()
}

/// How many, and the width of each.
fn columns(items: &[Part], size: f32, width: f32) -> (usize, f32) {
    let widest = items.iter().map(|item| item.width(size)).fold(0.0, f32::max);
    let most = (((width + size) / (widest + size)) as usize).clamp(1, MOST_COLUMNS);
    let count = items.len().div_ceil(items.len().div_ceil(most).max(1)).max(1);
    (count, (width + size) / count as f32 - size)
}

fn in_columns(items: &[Part], size: f32, (count, width): (usize, f32)) -> Block {
    let mut list = Block::default();
    for (number, column) in items.chunks(items.len().div_ceil(count).max(1)).enumerate() {
        let items =
            column.iter().map(|item| Block::stack(item.lines(size, width)).of_class("item"));
        list.put(number as f32 * (width + size), 0.0, &Block::stack(items));
    }
    list
}
