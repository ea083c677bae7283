//! The protocol apart from the process: each request's answer, worked out at once on the caller's
//! thread. A host keeps the documents, schedules their analyses and supplies the files.

pub mod abilities;
pub mod answers;
pub mod capabilities;
pub mod command_format;
pub mod commands;
pub mod document;
pub mod new_puzzle;
pub mod own_requests;
pub mod positions;
pub mod to_lsp;
