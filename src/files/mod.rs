//! The file system: reading and writing files, and finding the word lists that documents include.

mod folder;
mod reach;
mod read;
mod save;
mod stamp;

pub use folder::Folder;
pub use read::{open_text, read_bytes, read_regular, read_text};
pub use save::{Destination, check_is_regular, is_same_file};
