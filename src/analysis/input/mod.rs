//! The text, its settings and its claims: all that can be known without a word list.

pub mod claims;
pub mod config;
pub mod dice;
pub mod font;
pub mod parsed_text;
