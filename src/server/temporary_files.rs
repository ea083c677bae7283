//! The files that hold reports and pages while the server runs.

use std::path::PathBuf;
use std::sync::Mutex;

use tempfile::TempDir;

use crate::lock::lock;

#[derive(Default)]
pub struct TemporaryFiles(Mutex<Written>);

#[derive(Default)]
struct Written {
    /// It is private to the user.
    folder: Option<TempDir>,
    count: usize,
}

impl TemporaryFiles {
    pub fn delete(&self) {
        lock(&self.0).folder = None;
    }

    /// Each is a new file, named with its number, since an editor may not reload one that it has open.
    pub fn write(&self, name: impl Fn(usize) -> String, text: &str) -> std::io::Result<PathBuf> {
        let Written { folder, count } = &mut *lock(&self.0);
        let folder = match folder {
            Some(folder) => folder,
            None => folder.insert(TempDir::with_prefix("boggle-lsp-")?),
        };
        *count += 1;
        let path = folder.path().join(name(*count));
        std::fs::write(&path, text)?;
        Ok(path)
    }
}
