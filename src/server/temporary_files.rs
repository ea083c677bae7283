//! The files that hold reports and pages while the server runs.

use std::path::PathBuf;
use std::sync::Mutex;

use tempfile::TempDir;

use crate::base::lock;
use crate::files::Destination;

#[derive(Default)]
pub struct TemporaryFiles {
    /// Where the folder is made, if not among the system's temporary files.
    parent: Option<PathBuf>,
    written: Mutex<Written>,
}

#[derive(Default)]
struct Written {
    folder: Option<TempDir>,
    count: usize,
}

impl TemporaryFiles {
    /// Ubuntu's browsers are snaps, which can read only the home folder, and no hidden name in it.
    pub fn for_browsers() -> Self {
        let parent = std::env::home_dir().filter(|_| cfg!(target_os = "linux"));
        Self { parent, ..Self::default() }
    }

    pub fn delete(&self) {
        lock(&self.written).folder = None;
    }

    /// Each is a new file, named with its number, since an editor may not reload one that it has open.
    pub fn write(
        &self,
        name: impl Fn(usize) -> String,
        content: &[u8],
    ) -> std::io::Result<PathBuf> {
        let Written { folder, count } = &mut *lock(&self.written);
        let folder = match folder {
            Some(folder) if folder.path().is_dir() => folder,
            _ => {
                let mut builder = tempfile::Builder::new();
                #[cfg(unix)]
                builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
                let parent = self.parent.clone().unwrap_or_else(std::env::temp_dir);
                folder.insert(builder.prefix("boggle-lsp-").tempdir_in(parent)?)
            }
        };
        *count += 1;
        let path = folder.path().join(name(*count));
        Destination::new(&path)?.write(content, b"\n")?;
        Ok(path)
    }
}
