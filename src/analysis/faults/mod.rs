//! What is wrong with a document, and how to say it.

pub mod capitals;
mod dates;
pub mod explain;
pub mod findings;
pub mod messages;
pub mod spelling;
pub mod typing;
