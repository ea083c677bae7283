//! What the server needs of the place where it runs, besides carrying messages and running jobs.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use lsp_types::Url;

use crate::loading::Store;

pub trait Host: Send + Sync {
    /// Does not block. Only jobs use what it returns.
    fn files(&self, document: &Url, workspace: &[Url], allows_network: bool) -> Arc<dyn Files>;
    /// Since any fixed moment.
    fn time(&self) -> Duration;
    fn seed(&self) -> u32;
    fn log(&self, message: &str);
    /// Writes a file that lasts as long as the server, named with its number, and returns its
    /// address and its path. `None` if this host has nowhere to write.
    fn keep(&self, name: &dyn Fn(usize) -> String, content: &[u8]) -> Option<Kept>;
}

pub type Kept = Result<(Url, String), String>;

/// The files round a document.
pub trait Files: Store + Send + Sync {
    /// The names that a path as far as `written` could go on with, with `/` after those of folders.
    fn names_in(&self, written: &str) -> Vec<String>;
    fn link_to(&self, list: &Path) -> Option<Url>;
}
