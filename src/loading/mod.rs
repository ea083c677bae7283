//! From bytes to text and word lists. A host fetches the bytes.

mod library;
mod list_text;
mod text;
#[cfg(not(target_family = "wasm"))]
pub mod workbook;

pub use library::{IncludeLoader, Library, Store};
pub use list_text::{ListText, affixes_of, is_workbook, stems_of};
pub use text::{ReadError, TextFile};
