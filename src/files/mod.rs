//! The file system: reading text, and the word lists that documents include.

mod library;
mod text;

pub use library::{Folder, IncludeLoader, Library, Stamp};
pub use text::{ReadError, TextFile};
