//! A language server, solver and generator for Boggle and other word-grid puzzles.
//!
//! The product is the `boggle-lsp` binary, and [`run`] is all of this library's interface.
//! `docs/architecture.md` maps the code.

mod analysis;
mod cli;
mod control;
mod diagnostic;
mod engine;
mod files;
#[cfg(fuzzing)]
pub mod fuzz;
mod generate;
mod ide;
mod limits;
mod parallel;
mod render;
mod server;
mod span;
mod syntax;
mod wording;

use std::process::ExitCode;
use std::sync::{Mutex, MutexGuard, PoisonError};

/// Runs the `boggle-lsp` command with this process's arguments and standard streams.
pub fn run() -> ExitCode {
    cli::run()
}

/// Locks even after a panic elsewhere: no lock here guards data that a panic leaves half changed.
fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// How many bytes two strings share at their start, and how many at their end. These may overlap.
fn common_ends(a: &[u8], b: &[u8]) -> (usize, usize) {
    // Whole blocks first, since comparing slices is far quicker than comparing bytes.
    const BLOCK: usize = 256;
    fn equal<T: PartialEq>(a: impl Iterator<Item = T>, b: impl Iterator<Item = T>) -> usize {
        a.zip(b).take_while(|(a, b)| a == b).count()
    }
    let start = BLOCK * equal(a.chunks_exact(BLOCK), b.chunks_exact(BLOCK));
    let end = BLOCK * equal(a.rchunks_exact(BLOCK), b.rchunks_exact(BLOCK));
    let before_end = |bytes: &'_ [u8]| bytes.len() - end;
    (
        start + equal(a[start..].iter(), b[start..].iter()),
        end + equal(a[..before_end(a)].iter().rev(), b[..before_end(b)].iter().rev()),
    )
}
