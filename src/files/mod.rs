//! The file system: reading and writing text, and the word lists that documents include.

mod folder;
mod library;
mod list_text;
mod reach;
mod save;
mod stamp;
mod text;

pub use folder::Folder;
pub use library::{IncludeLoader, Library};
pub use list_text::{ListText, affixes_of, stems_of};
pub use save::{Destination, check_is_regular, is_same_file};
pub use stamp::Stamp;
pub use text::{ReadError, TextFile};
