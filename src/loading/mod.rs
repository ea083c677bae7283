//! From bytes to text and word lists. A host fetches the bytes.

mod library;
mod list_text;
mod text;

pub use library::{IncludeLoader, Library, Store};
pub use list_text::{ListText, affixes_of, stems_of};
pub use text::{ReadError, TextFile};
