//! This computer's files, clock and chance, as the server uses them.

use std::path::Path;
use std::sync::Arc;
use std::time::{Duration, Instant};

use tower_lsp::lsp_types::Url;

use super::temporary_files::TemporaryFiles;
use crate::files::Folder;
use crate::lsp::{Files, Host, Kept};

pub struct Computer {
    started: Instant,
    /// By a flag on the command line.
    allows_network_paths: bool,
    reports: TemporaryFiles,
    pages: TemporaryFiles,
}

impl Computer {
    pub fn new(allows_network_paths: bool) -> Self {
        let (reports, pages) = (TemporaryFiles::default(), TemporaryFiles::for_browsers());
        Self { started: Instant::now(), allows_network_paths, reports, pages }
    }

    pub fn delete_files(&self) {
        self.reports.delete();
        self.pages.delete();
    }
}

impl Host for Computer {
    fn files(&self, uri: &Url, workspace: &[Url], allows_network: bool) -> Arc<dyn Files> {
        // An unsaved buffer's URI has no parent. That of a `git:` document is its file's own folder.
        let own = uri.to_file_path().ok().and_then(|path| Some(path.parent()?.to_owned()));
        let working: Vec<_> = workspace.iter().flat_map(Url::to_file_path).collect();
        Arc::new(Folder {
            path: own.or_else(|| working.first().cloned()),
            working,
            is_guess: !matches!(uri.scheme(), "file" | "untitled"),
            allows_network: self.allows_network_paths || allows_network,
        })
    }

    fn time(&self) -> Duration {
        self.started.elapsed()
    }

    fn seed(&self) -> u32 {
        rand::random()
    }

    fn log(&self, message: &str) {
        tracing::warn!(message);
    }

    fn keep(&self, name: &dyn Fn(usize) -> String, content: &[u8]) -> Option<Kept> {
        let folder = if name(0).ends_with(".txt") { &self.reports } else { &self.pages };
        Some(folder.write(name, content).map_err(|error| error.to_string()).and_then(|path| {
            let uri = Url::from_file_path(&path).or(Err("its folder has no address"))?;
            Ok((uri, path.display().to_string()))
        }))
    }
}

impl Files for Folder {
    fn names_in(&self, written: &str) -> Vec<String> {
        self.names_in(written)
    }

    fn link_to(&self, list: &Path) -> Option<Url> {
        Url::from_file_path(list).ok()
    }
}
