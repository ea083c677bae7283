//! The form of New Puzzle as a view of a document: its fields are read from the text, and a change
//! of them is an edit of the text.

mod fields;
mod read;
mod revise;
mod sections;
mod sheets;
mod tiles;

pub use self::fields::Fields;
pub use self::read::read;
pub use self::revise::revise;
