//! The file system: reading and rewriting text, and the word lists that documents include.

mod english;
mod folder;
mod library;
mod list_text;
mod rewrite;
mod stamp;
mod text;

pub use folder::Folder;
pub use library::{IncludeLoader, Library};
pub use list_text::{ListText, affixes_of, stems_of};
pub use rewrite::{check_is_regular, rewrite};
pub use stamp::Stamp;
pub use text::{ReadError, TextFile};
