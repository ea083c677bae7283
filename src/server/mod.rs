//! The language server: tower-lsp, tokio and the standard streams round the `lsp` layer.
//!
//! One thread runs the protocol, and never searches. [`transport`] hands each message to
//! [`handlers`]; an edit makes a new [`revision`] of its document, whose analysis runs on a blocking
//! thread; and a request waits for the analysis of the revision that it was made against.

mod commands;
mod delivery;
pub mod frames;
mod handlers;
mod opening;
mod progress;
mod revision;
mod session;
mod temporary_files;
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
