//! Straight lines of tiles, as a word search has them.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use crate::base::{Cancellable, Control};
use crate::engine::{
    AfterWord, Board, Dictionary, Direction, Directions, Movement, Path, Symbol, Tile, Tracer,
    WordId, each_path, symbols,
};

/// Of one word, in one look at a board. A short word may lie inside many longer ones.
pub const MOST_PLACES: usize = 200;

pub type Places = BTreeMap<WordId, Vec<Line>>;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Line {
    pub direction: Direction,
    pub cells: Path,
}

impl Line {
    pub fn lies_in(&self, other: &Self) -> bool {
        self.cells.iter().all(|cell| other.cells.contains(cell))
    }

    /// As PLAY does in PLAYED.
    pub fn lies_inside(&self, other: &Self) -> bool {
        self.cells.len() < other.cells.len() && self.lies_in(other)
    }
}

/// The cells from `start` on, up to an edge or a hole. With wrap and reuse there may be no end.
pub fn cells_from(
    board: &Board,
    movement: Movement,
    start: usize,
    direction: Direction,
) -> impl Iterator<Item = usize> {
    let (height, width) = (board.height(), board.width);
    let (down, right) = direction.offset();
    // The generator follows millions of lines, so it pays not to divide at each step.
    let along = move |at: usize, step: isize, size: usize| match at.wrapping_add_signed(step) {
        next if next < size => Some(next),
        _ => movement.wrap.then_some(if step < 0 { size - 1 } else { 0 }),
    };
    let first = board.place(start);
    let next = move |&(row, column): &(usize, usize)| {
        let next = along(row, down, height).zip(along(column, right, width));
        next.filter(|&next| next != (row, column) && (movement.reuse || next != first))
    };
    let cells =
        std::iter::successors(Some(first), next).map(move |(row, column)| row * width + column);
    cells.take_while(|&cell| board.tiles[cell] != Tile::HOLE)
}

/// Every line of this many different cells.
pub fn of_length(board: &Board, movement: Movement, length: usize) -> impl Iterator<Item = Line> {
    let movement = Movement { reuse: false, ..movement };
    let directions = movement.directions();
    let starts = (0..board.tiles.len())
        .flat_map(move |start| directions.iter().map(move |direction| (start, direction)));
    starts.filter_map(move |(start, direction)| {
        let cells = cells_from(board, movement, start, direction).take(length);
        let cells: Path = cells.map(|cell| cell as u32).collect();
        (cells.len() == length).then_some(Line { direction, cells })
    })
}

/// The first `most` places of each word that has any, and whether the search came to its end. Readings
/// of the same cells, such as a palindrome's, are one place. A `?` waits to be filled, and spells nothing.
pub fn places(
    words: &Dictionary,
    board: &Board,
    movement: Movement,
    most: usize,
    control: &Control,
) -> Cancellable<(Places, bool)> {
    let tracer = Tracer::new(board.without_wildcards(), movement);
    let mut all = Places::new();
    let is_complete = each_path(words, &tracer, 1, control, |word, path| {
        let runs = |&direction: &Direction| {
            let ahead = cells_from(board, movement, path[0] as usize, direction);
            ahead.take(path.len()).eq(path.iter().map(|&cell| cell as usize))
        };
        let line = movement.directions().iter().chain(Directions::ALL.iter()).find(runs);
        let line = line.map(|direction| Line { direction, cells: path.to_vec() });
        let own: &mut Vec<Line> = all.entry(word).or_default();
        let is_new = |line: &Line| !own.iter().any(|old| old.lies_in(line) && line.lies_in(old));
        own.extend(line.filter(is_new));
        if own.len() < most { AfterWord::FindOtherPaths } else { AfterWord::CloseWord }
    })?;
    Ok((all, is_complete))
}

/// The line, in any direction at all, that has most of a key's letters in their places, and how many
/// letters it lacks. `None` if no line has any.
pub fn nearest(board: &Board, movement: Movement, key: &[Symbol]) -> Option<(Line, usize)> {
    let (any, allowed) = (movement.for_unwanted_words(), movement.directions());
    let mut best = None;
    for direction in any.directions().iter() {
        for start in 0..board.tiles.len() {
            let (mut rest, mut wrong, mut length) = (key, 0, 0);
            for cell in cells_from(board, any, start, direction) {
                let taken = board.face(cell).take(rest);
                rest = &rest[taken.unwrap_or_else(|| symbols::letter_width(rest))..];
                (wrong, length) = (wrong + usize::from(taken.is_none()), length + 1);
                if rest.is_empty() {
                    break;
                }
            }
            let lacking = wrong + symbols::letters(rest).count();
            let rank = (Reverse(lacking), allowed.has(direction), rest.is_empty());
            if wrong < length && best.is_none_or(|(best, _)| rank > best) {
                best = Some((rank, (start, direction, length)));
            }
        }
    }
    let ((Reverse(lacking), ..), (start, direction, length)) = best?;
    let cells = cells_from(board, any, start, direction).take(length);
    Some((Line { direction, cells: cells.map(|cell| cell as u32).collect() }, lacking))
}
