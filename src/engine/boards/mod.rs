//! Boards, and the rules by which words are formed on them and scored.

pub mod board;
pub mod direction;
pub mod grid;
pub mod mark;
pub mod movement;
pub mod rules;
pub mod scoring;
pub mod values;
