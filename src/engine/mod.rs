//! Letters, tries, boards and searches. Nothing here knows of text positions, files or editors.
//!
//! [`solve`] is the way in. Most boards go to a batched kernel. Any other takes the general
//! search: one pass over the trie, and then a [`Tracer`] for each word
//! that the pass could not settle.

mod boards;
pub mod search;
mod words;

pub use self::boards::board::{Board, Face, Tile};
pub use self::search::backtrack::{Reach, Reacher, some_paths};
pub use self::search::budget::{Budget, Stop};
pub use self::search::walk::AfterWord;
pub use self::words::built_in::{BuiltInWords, GradedWords, RudeWord};
pub use self::words::letter_sets;
pub use self::words::symbols::{self, Symbol};
pub use self::words::{prebuilt, spellings};

pub use self::boards::direction::{Direction, Directions};
pub use self::boards::grid::Grid;
pub use self::boards::mark::Mark;
pub use self::boards::movement::Movement;
pub use self::boards::rules::{GameKind, Preset, Rules};
pub use self::boards::scoring::{Growth, Points, Scoring, Tally};
pub use self::boards::values::{Values, Worth};
pub use self::search::best_paths::BestPaths;
pub use self::search::kernel::Kernel;
pub use self::search::near_miss::{Change, near_misses};
pub use self::search::paths::{Paths, find_paths};
pub use self::search::scores::Scores;
pub use self::search::solver::{solve, solve_with_words};
pub use self::search::trace::{Trace, Tracer, all_paths};
pub use self::search::unwanted::{Offence, Sighting, Sightings, Unwanted};
pub use self::search::usage::{TileUse, dead_tiles, each_path};
pub use self::search::wildcards::MANY_WILDCARDS;
pub use self::words::dictionary::Dictionary;
pub use self::words::letters::{Alphabet, Folding, clusters, is_invisible, is_word, letters};
pub use self::words::sieve::Sieve;
pub use self::words::table::DictionaryTooLarge;
pub use self::words::word_id::WordId;
pub use self::words::word_list::{BadWord, WordList};

/// Cells in the order that a word visits them. Cells are numbered row by row from 0.
pub type Path = Vec<u32>;
