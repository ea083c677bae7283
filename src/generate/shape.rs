//! Boards whose holes give them an outline.

use std::f32::consts::PI;

use crate::engine::{Board, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Circle,
    Heart,
    Star,
    Diamond,
}

impl Shape {
    pub const NAMES: [&str; 4] = ["circle", "heart", "star", "diamond"];

    pub fn named(name: &str) -> Option<Self> {
        let at = Self::NAMES.iter().position(|own| own.eq_ignore_ascii_case(name))?;
        Some([Self::Circle, Self::Heart, Self::Star, Self::Diamond][at])
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The one whose holes a board has, with the rows that it had before any were dropped.
    pub fn of(board: &Board) -> Option<(Self, usize)> {
        let tiles = board.emptied().tiles;
        let heights = board.height()..=board.height() + board.width / 2;
        let shapes = Self::NAMES.into_iter().filter_map(Self::named);
        let mut all = shapes.flat_map(|shape| heights.clone().map(move |rows| (shape, rows)));
        let is_same =
            |&(shape, rows): &(Self, usize)| shape.board(rows, board.width).tiles == tiles;
        (board.width > 4 && tiles.contains(&Tile::HOLE)).then(|| all.find(is_same))?
    }

    /// The smallest that can be recognised and has at least so many tiles. An odd side has a middle
    /// column for the shape's point.
    pub fn holding(self, tiles: usize) -> Board {
        let least = if self == Self::Star { 15 } else { 11 };
        let mut boards = (least..).step_by(2).map(|side| self.board(side, side));
        boards.find(|board| board.tile_count() >= tiles).expect("the sides have no end")
    }

    /// Rows that it leaves empty are dropped.
    pub fn board(self, rows: usize, columns: usize) -> Board {
        let across = |at: usize, count: usize| (2 * at + 1) as f32 / count as f32 - 1.0;
        let mut board = Board::blank(rows, columns);
        for (cell, tile) in board.tiles.iter_mut().enumerate() {
            if !self.has(across(cell % columns, columns).abs(), -across(cell / columns, rows)) {
                *tile = Tile::HOLE;
            }
        }
        let kept = board.tiles.chunks(columns).filter(|row| row.contains(&Tile::WILDCARD));
        board.tiles = kept.flatten().copied().collect();
        if board.tiles.is_empty() { Board::blank(rows, columns) } else { board }
    }

    /// Whether a point of the right half is inside. `y` runs up, from -1 to 1.
    fn has(self, x: f32, y: f32) -> bool {
        match self {
            Self::Circle => x * x + y * y <= 1.0,
            Self::Diamond => x + y.abs() <= 1.0,
            Self::Heart => {
                let is_in_lobe = (x - 0.5).powi(2) + (y - 0.5).powi(2) <= 0.26;
                is_in_lobe || (y <= 0.5 && x <= (y + 1.0) * 0.9)
            }
            Self::Star => {
                // Five lines bound it, and a point inside is beyond at most one of them.
                let is_beyond = |side: &u8| {
                    let (sin, cos) = (f32::from(*side) * 0.4 * PI).sin_cos();
                    x * sin + (y + 0.1) * cos > 0.39
                };
                (0..5).filter(is_beyond).count() <= 1
            }
        }
    }
}
