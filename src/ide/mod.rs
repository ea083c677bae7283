//! Editor features, one a file. Each is a plain function from an analysis, or from the source
//! alone, to plain data with byte offsets. None knows of LSP.

mod add_lines;
pub mod board_mark;
pub mod code_actions;
pub mod code_lens;
pub mod completion;
#[cfg(any(test, fuzzing))]
pub mod exercise;
mod file_edits;
pub mod form;
pub mod format;
pub mod generation;
pub mod hover;
pub mod inlay_hints;
pub mod links;
pub mod navigation;
pub mod one_board;
pub mod outline;
pub mod preview;
pub mod prose;
mod relaying;
mod removal;
pub mod rename;
pub mod report;
mod retile;
pub mod semantic_tokens;
pub mod table;
mod task;
mod tile_change;
mod word_table;

pub use self::task::Task;
