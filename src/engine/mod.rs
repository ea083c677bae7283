//! Letters, tries, boards and searches. Nothing here knows of text positions, files or editors.
//!
//! [`solve`] is the way in. Most boards go to a batched [`kernel`]. Any other takes the [`general`]
//! search: one pass over the trie, by [`walk`] or [`wildcards`], and then a [`Tracer`] for each word
//! that the pass could not settle.

mod backtrack;
mod bits;
mod board;
mod budget;
mod cover;
mod dictionary;
mod direction;
mod entries;

mod general;
mod grid;
mod kernel;
mod layer;
pub mod letter_sets;
mod letters;
pub mod lines;
mod movement;
#[cfg(test)]
mod naive_tests;
mod near_miss;
mod placement;
pub mod prebuilt;
mod rules;
mod scoring;
mod solver;
pub mod strand;
pub mod symbols;
mod table;
#[cfg(test)]
mod testing;
mod trace;
mod trie;
mod trie_layout;
mod unwanted;
mod usage;
mod walk;
mod wildcards;
mod word_id;
mod word_list;
mod word_order;

pub use backtrack::{Reach, Reacher, all_paths, some_paths};
pub use board::{Board, Face, Tile};
pub use budget::Budget;
pub use cover::{Cover, find_cover};
pub use dictionary::Dictionary;
pub use direction::{Direction, Directions};
pub use grid::Grid;
pub use kernel::Kernel;
pub use letters::{Alphabet, Folding, is_invisible, is_word, letters};
pub use movement::Movement;
pub use near_miss::{Change, near_misses};
pub use rules::{Kind, Preset, Rules};
pub use scoring::{Points, Tally};
pub use solver::{Paths, find_paths, solve, solve_with_words};
pub use table::DictionaryTooLarge;
pub use trace::{Trace, Tracer};
pub use unwanted::{Offence, Sighting, Sightings, Unwanted};
pub use usage::{TileUse, dead_tiles};
pub use wildcards::MANY_WILDCARDS;
pub use word_id::WordId;
pub use word_list::{BadWord, WordList};

/// Cells in the order that a word visits them. Cells are numbered row by row from 0.
pub type Path = Vec<u32>;
