//! What is wrong with a document, and how to say it.

pub mod explain;
pub mod findings;
pub mod messages;
pub mod typing;
