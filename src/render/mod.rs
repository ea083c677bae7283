//! Boards and results as text and as pictures, for the editor and the command line alike.

mod block;
pub mod grid;
pub mod picture;
pub mod terminal;
mod text;

use serde::Serialize;

pub use self::block::Block;
pub use self::text::{LEADING, Type};
use crate::engine::{Board, Face, Folding, Path, Rules};

/// A board's tiles as they are shown, row by row. A hole is `.`.
#[derive(Clone, Debug)]
pub struct Labels {
    pub width: usize,
    pub tiles: Vec<String>,
    /// Empty unless they are to be drawn.
    pub values: Vec<u32>,
}

/// A board as `page/script/board.js` draws it, where it is played or edited.
#[derive(Debug, Default, Serialize)]
pub struct Drawing {
    pub columns: usize,
    /// Row by row. A hole is `None`.
    pub tiles: Vec<Option<String>>,
    /// Each cell's mark and value, if letters have values.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub corners: Vec<(&'static str, u32)>,
}

impl Drawing {
    pub fn of(board: &Board, folding: &Folding, rules: &Rules) -> Self {
        let label = |face| (face != Face::Hole).then(|| grid::label(face, folding));
        let corners = grid::values(board, rules)
            .into_iter()
            .enumerate()
            .map(|(cell, value)| (board.mark(cell).name(), value));
        Self {
            columns: board.width,
            tiles: board.faces().map(label).collect(),
            corners: corners.collect(),
        }
    }
}

/// What to draw over the tiles.
#[derive(Clone, Debug)]
pub enum Marks {
    None,
    Path(Path),
    /// For each cell, how many words use it.
    Heat(Vec<usize>),
    /// A key's paths, and which of them is the spangram's.
    Answers {
        paths: Vec<Path>,
        spangram: Option<usize>,
    },
}

impl Marks {
    /// The figure beside a tile: its steps in the path, from 1, or its number of words.
    fn note(&self, cell: usize) -> String {
        match self {
            Self::None | Self::Answers { .. } => String::new(),
            Self::Path(path) => {
                let steps = (1..)
                    .zip(path)
                    .filter(|(_, at)| **at as usize == cell)
                    .map(|(step, _): (u32, _)| step.to_string());
                steps.collect::<Vec<_>>().join(",")
            }
            Self::Heat(counts) => counts[cell].to_string(),
        }
    }

    /// For each cell of a heat map, its share of the busiest tile's words, from 0 to 1.
    fn warmth(&self) -> Option<Vec<f64>> {
        let Self::Heat(counts) = self else { return None };
        let most = counts.iter().copied().max().unwrap_or(0).max(1);
        Some(counts.iter().map(|&count| count as f64 / most as f64).collect())
    }
}
