//! The searches: for all the words of a board, for one word, and for what its tiles are used for.

pub mod backtrack;
pub mod best_paths;
pub mod bits;
pub mod budget;
pub mod general;
pub mod kernel;
#[cfg(test)]
pub mod naive_tests;
pub mod near_miss;
mod path_sum;
pub mod paths;
pub mod placement;
pub mod scores;
pub mod solver;
#[cfg(test)]
pub mod testing;
pub mod trace;
pub mod unwanted;
pub mod usage;
pub mod walk;
pub mod wildcards;
