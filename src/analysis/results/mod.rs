//! Solves the boards, judges the claims, and keeps what the next analysis can use.

pub mod contents;
pub mod judging;
pub mod occurrences;
pub mod outcomes;
pub mod own_words;
pub mod standings;
mod twins;
