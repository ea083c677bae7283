//! Boards and results as text and as pictures, for the editor and the command line alike.

mod block;
mod drawing;
pub mod figure;
pub mod fonts;
pub mod grid;
mod paper;
#[cfg(not(target_family = "wasm"))]
pub mod pdf;
pub mod picture;
pub mod svg;
pub mod terminal;
mod text;

pub use self::block::Block;
pub use self::drawing::Drawing;
pub use self::fonts::Fonts;
pub use self::paper::Paper;
pub use self::text::{LEADING, Type};
use crate::engine::Path;

/// What to draw over the tiles.
#[derive(Clone, Debug)]
pub enum Marks {
    None,
    Path(Path),
    /// For each cell, how many words use it.
    Heat(Vec<usize>),
    /// A key's paths, and which of them is drawn in black.
    Answers {
        paths: Vec<Path>,
        black: Option<usize>,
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
