//! The text and its settings: all that can be known without a word list.

pub mod config;
pub mod parsed_text;
