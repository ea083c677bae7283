//! Solves the boards, judges the claims, and keeps what the next analysis can use.

pub mod judging;
pub mod occurrences;
pub mod outcomes;
pub mod own_words;
pub mod puzzle;
pub mod standings;
mod twins;
