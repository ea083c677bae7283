//! The language server apart from its host. [`server`] keeps the documents and decides what is done
//! when. The other files work out single answers, in the protocol's types and positions.

mod abilities;
mod answers;
mod capabilities;
mod command_format;
mod document;
mod host;
mod message;
mod new_puzzle;
mod own_requests;
pub mod positions;
mod search;
mod server;
mod to_lsp;

pub use self::host::{Files, Host, Kept};
pub use self::message::{Error, Message};
#[cfg(target_family = "wasm")]
pub use self::server::Search;
pub use self::server::{Job, Output, Server};
