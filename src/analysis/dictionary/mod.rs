//! Gathers a document's words into its dictionaries.

pub mod board_words;
pub mod cache;
pub mod collect;
pub mod language;
pub mod list_notes;
pub mod lists;
pub mod ranking;
pub mod run_reader;
mod sieving;
pub mod vocabulary;
