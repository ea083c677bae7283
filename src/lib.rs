//! A language server, solver and generator for Boggle and other word-grid puzzles.
//!
//! The product is the `boggle-lsp` binary, and `run` is all of this library's interface.
//! `docs/architecture.md` maps the code.

#![cfg_attr(
    target_family = "wasm",
    expect(dead_code, unused_imports, reason = "some of the core is only for the other hosts")
)]

mod analysis;
mod base;
mod built_in;
#[cfg(not(target_family = "wasm"))]
#[expect(clippy::disallowed_methods, reason = "it owns the clock")]
mod cli;
mod engine;
#[cfg(not(target_family = "wasm"))]
mod files;
#[cfg(fuzzing)]
pub mod fuzz;
mod games;
mod generate;
mod ide;
mod judge;
mod loading;
mod lsp;
mod page;
mod render;
#[cfg(not(target_family = "wasm"))]
#[expect(clippy::disallowed_methods, reason = "it owns the clock")]
mod server;
mod syntax;
#[cfg(target_family = "wasm")]
mod web;

/// Runs the `boggle-lsp` command with this process's arguments and standard streams.
#[cfg(not(target_family = "wasm"))]
pub fn run() -> std::process::ExitCode {
    cli::run()
}
