//! Keeps the best boards so far, and joins parts of two into a start for the next search.
//!
//! Good boards are made of good patches, which one tile's change at a time cannot move or swap.

use rand::prelude::*;

use super::rating::Rated;
use crate::engine::Board;
use crate::games::making::chance::{Random, pick};
use crate::games::making::{FilledBoard, TileBag};

pub struct Pool<'a> {
    bag: &'a TileBag,
    /// The best comes first, and no two are nearly the same.
    members: Vec<Rated>,
    /// For each way to flip or turn the board, the cell that lands on each cell.
    mirrors: Vec<Vec<usize>>,
}

const MOST_MEMBERS: usize = 10;

impl<'a> Pool<'a> {
    pub fn new(bag: &'a TileBag) -> Self {
        let (height, width) = (bag.blank.height(), bag.blank.width);
        let mirror = |way: usize| {
            let source = |cell: usize| {
                let row = if way & 1 == 0 { cell / width } else { height - 1 - cell / width };
                let column = if way & 2 == 0 { cell % width } else { width - 1 - cell % width };
                if way & 4 == 0 { row * width + column } else { column * width + row }
            };
            (0..height * width).map(source).collect()
        };
        let mirrors = (0..if height == width { 8 } else { 4 }).map(mirror).collect();
        Self { bag, members: Vec::new(), mirrors }
    }

    pub fn best(&self) -> Option<&Rated> {
        self.members.first()
    }

    /// Returns whether it is the best so far.
    pub fn add(&mut self, new: Rated) -> bool {
        let least = self.bag.free_cells.len().div_ceil(6).max(1);
        let is_like = |old: &Rated| self.distance(&old.filled.board, &new.filled.board) < least;
        let place = self.members.partition_point(|old| !new.rating.beats(old.rating));
        if self.members[..place].iter().any(is_like) {
            return false;
        }
        let worse = self.members[place..].iter().filter(|old| !is_like(old)).cloned().collect();
        self.members.truncate(place);
        self.members.extend([vec![new], worse].concat());
        self.members.truncate(MOST_MEMBERS);
        place == 0
    }

    /// One member with a side or a corner of another, which may be turned and moved by a cell.
    /// `None` if that is so like either that a search would only lead back to it.
    pub fn cross(&self, random: &mut Random) -> Option<FilledBoard> {
        let (first, second) = (self.members.choose(random)?, self.members.choose(random)?);
        let (height, width) = (self.bag.blank.height(), self.bag.blank.width);
        let shifts = [(0, 1), (1, 0), (0, width - 1), (height - 1, 0)];
        let (down, across) = if random.random() { pick(&shifts, random) } else { (0, 0) };
        let (mirror, mut cells) = (self.mirrors.choose(random)?, self.bag.free_cells.clone());
        let slope = [(); 2].map(|()| random.random_range(-100..=100));
        cells.sort_by_key(|&cell| {
            (cell / width) as i64 * slope[0] + (cell % width) as i64 * slope[1]
        });
        let mut child = first.filled.clone();
        for &cell in &cells[..random.random_range(cells.len() * 3 / 10..=cells.len() / 2)] {
            let shifted = (cell / width + down) % height * width + (cell + across) % width;
            self.bag.transplant(&mut child, cell, &second.filled, mirror[shifted]);
        }
        let is_new =
            |parent: &Rated| 4 * self.distance(&parent.filled.board, &child.board) > cells.len();
        (is_new(first) && is_new(second)).then_some(child)
    }

    /// The tiles that differ, when the boards are turned to look most alike.
    fn distance(&self, one: &Board, other: &Board) -> usize {
        let unlike = |mirror: &Vec<usize>| {
            one.tiles.iter().zip(mirror).filter(|&(&tile, &cell)| tile != other.tiles[cell]).count()
        };
        self.mirrors.iter().map(unlike).min().unwrap_or(0)
    }
}
