//! Fits a sheet's content into its room, in the largest type that leaves the board a good size.

use super::content::Content;
use super::part::Part;
use crate::render::{Block, Fonts, Type, picture};

/// In points.
#[derive(Clone, Copy)]
pub struct Room<'a> {
    pub width: f32,
    pub height: f32,
    pub fonts: &'a Fonts<'a>,
    /// The sizes of type to try, the largest first.
    pub types: &'a [f32],
    /// The side of a tile that can still be read.
    pub least_tile: f32,
}

pub struct Fitted {
    pub block: Block,
    /// Of its type, and of a tile.
    pub size: f32,
    pub tile: f32,
}

const MOST_COLUMNS: usize = 8;
/// Of the width, where the list stands beside the board. A long list gets more.
const BOARD_SHARES: [f32; 4] = [0.58, 0.54, 0.5, 0.46];

/// `None` if it cannot all be read in this one room.
pub fn together(content: &Content, room: Room) -> Option<Fitted> {
    room.types.iter().find_map(|&size| {
        let (plain, is_last) = (Type::new(room.fonts, size), room.types.last() == Some(&size));
        let good_tile = (2.0 * size).min(0.8 * tile(content, room.width, room.height));
        let least_tile = if is_last { room.least_tile } else { good_tile.max(room.least_tile) };
        let [head, foot] = [&content.head, &content.foot]
            .map(|parts| Block::stack(lines(parts, plain, room.width)));
        let height = room.height - head.height - foot.height - size;
        let below = list_below(content, plain, room.width, height);
        let could_gain = |share: &&f32| {
            below.as_ref().is_none_or(|below| below.0 < tile(content, **share * room.width, height))
        };
        let mut shares = BOARD_SHARES.iter().filter(could_gain);
        let beside = shares
            .find_map(|share| list_beside(content, plain, share * room.width, room.width, height));
        let (tile, body) = [below, beside]
            .into_iter()
            .flatten()
            .reduce(|below, beside| if beside.0 > below.0 { beside } else { below })?;
        let block = || Block::stack([head, Block::empty(room.width, size), body, foot]);
        (tile >= least_tile.min(content.largest_tile)).then(|| Fitted {
            block: block(),
            size,
            tile,
        })
    })
}

/// The same, where a board that is too large to be read anyway may be a little smaller still.
pub fn with_any_board(content: &Content, room: Room) -> Option<Fitted> {
    let least_tile = room.least_tile.min(0.75 * tile(content, room.width, room.height));
    together(content, Room { least_tile, ..room })
}

/// It is laid out in as large a room as it needs, and then scaled down.
pub fn shrunk(content: &Content, room: Room) -> Block {
    let mut factors = std::iter::successors(Some(1.1), |factor| Some(factor * 1.1));
    let fitted = factors.find_map(|factor: f32| {
        let larger = Room { width: room.width * factor, height: room.height * factor, ..room };
        Some(with_any_board(content, larger)?.block.scaled(1.0 / factor))
    });
    fitted.expect("the rooms have no end")
}

/// For a key or a book's first pages. What does not fit goes on in further rooms.
pub fn spread(content: &Content, room: Room) -> Vec<Block> {
    if let Some(fitted) = with_any_board(content, room) {
        return vec![fitted.block];
    }
    let (size, width) = (room.types[room.types.len() - 1], room.width);
    let plain = Type::new(room.fonts, size);
    let mut all = lines(&content.head, plain, width);
    all.push(Block::empty(0.0, size));
    let under_head = room.height - all.iter().map(|line| line.height).sum::<f32>();
    all.push(board(content, tile(content, width, under_head), width));
    all.push(Block::empty(0.0, size));
    let (count, column) = columns(&content.items, plain, width);
    if count > 1 && content.items.iter().all(|item| item.lines(plain, column).len() == 1) {
        all.extend(content.items.chunks(count).map(|row| in_columns(row, plain, (count, column))));
    } else {
        all.extend(lines(&content.items, plain, width));
    }
    all.extend(lines(&content.foot, plain, width));
    let mut rooms = vec![Block::default()];
    for line in all {
        match rooms.last_mut().filter(|last| last.height + line.height <= room.height + 0.01) {
            Some(last) => last.put(0.0, last.height, &line),
            None => rooms.extend((!line.figures.is_empty()).then_some(line)),
        }
    }
    rooms
}

/// The side of a tile, with the board and the list.
fn list_below(content: &Content, plain: Type, width: f32, height: f32) -> Option<(f32, Block)> {
    let even = columns(&content.items, plain, width);
    let list = uneven_columns(&content.items, plain, even.0 + 1, width)
        .unwrap_or_else(|| in_columns(&content.items, plain, even));
    let gap = if content.board.is_some() { plain.size } else { 0.0 };
    let left = height - list.height - gap;
    let tile = tile(content, width, left);
    (left >= 0.0)
        .then(|| (tile, Block::stack([board(content, tile, width), Block::empty(0.0, gap), list])))
}

fn list_beside(
    content: &Content,
    plain: Type,
    board_width: f32,
    width: f32,
    height: f32,
) -> Option<(f32, Block)> {
    let tile = tile(content, board_width, height - plain.size / 2.0);
    let mut body =
        content.board.as_ref().filter(|_| !content.items.is_empty())?.scaled(tile / picture::TILE);
    let start = body.width + 1.5 * plain.size;
    let list = in_columns(&content.items, plain, columns(&content.items, plain, width - start));
    body.put(start, 0.0, &list);
    body.height += plain.size / 2.0;
    let is_wide_enough = content.items.iter().all(|item| 0.7 * item.width(plain) <= width - start);
    (list.height + plain.size / 2.0 <= height && is_wide_enough).then_some((tile, body))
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

fn lines(parts: &[Part], plain: Type, width: f32) -> Vec<Block> {
    parts.iter().flat_map(|part| part.lines(plain, width)).collect()
}

/// How many, and the width of each.
fn columns(items: &[Part], plain: Type, width: f32) -> (usize, f32) {
    let widest = items.iter().map(|item| item.width(plain)).fold(0.0, f32::max);
    let most = (((width + plain.size) / (widest + plain.size)) as usize).clamp(1, MOST_COLUMNS);
    let count = items.len().div_ceil(items.len().div_ceil(most).max(1)).max(1);
    (count, (width + plain.size) / count as f32 - plain.size)
}

/// Each is as wide as its own items, so one long word does not cost a column. `None` if they do not fit.
fn uneven_columns(items: &[Part], plain: Type, count: usize, width: f32) -> Option<Block> {
    let rows = items.len().div_ceil(count);
    if count > MOST_COLUMNS || rows == 0 || rows == items.len().div_ceil(count - 1) {
        return None;
    }
    let widest = |column: &[Part]| column.iter().map(|item| item.width(plain)).fold(0.0, f32::max);
    let widths = Vec::from_iter(items.chunks(rows).map(widest));
    let gap = (width - widths.iter().sum::<f32>()) / widths.len() as f32;
    (gap >= plain.size / 2.0).then(|| {
        let (mut list, mut left) = (Block::default(), 0.0);
        for (column, own) in items.chunks(rows).zip(widths) {
            list.put(left, 0.0, &in_columns(column, plain, (1, own + gap)));
            left += own + gap;
        }
        list
    })
}

fn in_columns(items: &[Part], plain: Type, (count, width): (usize, f32)) -> Block {
    let mut list = Block::default();
    for (number, column) in items.chunks(items.len().div_ceil(count).max(1)).enumerate() {
        let items =
            column.iter().map(|item| Block::stack(item.lines(plain, width)).of_class("item"));
        list.put(number as f32 * (width + plain.size), 0.0, &Block::stack(items));
    }
    list
}
