//! A language server, solver and generator for Boggle and other word-grid puzzles.
//!
//! The product is the `boggle-lsp` binary, and [`run`] is all of this library's interface.
//! `docs/architecture.md` maps the code.

mod analysis;
#[expect(clippy::disallowed_methods, reason = "it owns the clock")]
mod cli;
mod control;
mod diagnostic;
mod difference;
mod engine;
mod files;
mod format;
#[cfg(fuzzing)]
pub mod fuzz;
mod generate;
mod ide;
mod judge;
mod limits;
mod lock;
mod page;
mod parallel;
#[cfg(test)]
mod property;
mod render;
#[expect(clippy::disallowed_methods, reason = "it owns the clock")]
mod server;
mod span;
mod syntax;
mod wording;

use std::process::ExitCode;

/// Runs the `boggle-lsp` command with this process's arguments and standard streams.
pub fn run() -> ExitCode {
    cli::run()
}
