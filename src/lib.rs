//! A language server, solver and generator for Boggle and other word-grid puzzles.
//!
//! The product is the `boggle-lsp` binary, and [`run`] is all of this library's interface.
//! `docs/architecture.md` maps the code.

mod analysis;
mod base;
#[expect(clippy::disallowed_methods, reason = "it owns the clock")]
mod cli;
mod engine;
mod files;
#[cfg(fuzzing)]
pub mod fuzz;
mod games;
mod generate;
mod ide;
mod judge;
mod page;
mod render;
#[expect(clippy::disallowed_methods, reason = "it owns the clock")]
mod server;
mod syntax;

use std::process::ExitCode;

/// Runs the `boggle-lsp` command with this process's arguments and standard streams.
pub fn run() -> ExitCode {
    cli::run()
}
