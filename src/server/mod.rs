//! The language server: the only code that knows tower-lsp, tokio, ropey or UTF-16.
//!
//! One thread runs the protocol, and never searches. [`transport`] hands each message to
//! [`handlers`]; an edit makes a new [`revision`] of its document, whose analysis runs on a blocking
//! thread; and a request waits for the analysis of the revision that it was made against.

mod abilities;
mod capabilities;
mod command_format;
mod commands;
mod delivery;
pub mod frames;
mod handlers;
mod opening;
pub mod positions;
mod progress;
mod requests;
mod revision;
mod session;
mod temporary_files;
mod to_lsp;
mod transport;

/// Serves until `exit` or the end of input. Returns whether the client had asked to shut down.
pub fn serve(allows_network_paths: bool) -> std::io::Result<bool> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .max_blocking_threads(64)
        .build()?;
    let was_shut_down = runtime.block_on(transport::run(allows_network_paths));
    // Waiting for searches that are still under way would outlast the editor.
    runtime.shutdown_background();
    Ok(was_shut_down)
}
