//! Enough about a file to tell that reading it again might give something else.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stamp {
    pub path: PathBuf,
    /// `None` while there is no file to be seen.
    state: Option<FileState>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
struct FileState {
    /// With every link followed.
    real_path: PathBuf,
    size: u64,
    modified: Option<SystemTime>,
    history: History,
}

impl Stamp {
    pub fn of(path: &Path) -> Self {
        let state = fs::metadata(path).ok().map(|file| FileState {
            real_path: fs::canonicalize(path).unwrap_or_else(|_| path.to_owned()),
            size: file.len(),
            modified: file.modified().ok(),
            history: history(path, &file),
        });
        Self { path: path.to_owned(), state }
    }

    pub(super) fn version(&self) -> Option<u64> {
        Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(self.state.as_ref()?))
    }

    /// Blocks on the disk.
    pub fn is_current(&self) -> bool {
        *self == Self::of(&self.path)
    }
}

/// The inode and the time of its last change. No program can set that time back, and it moves
/// with the file's permissions too.
#[cfg(unix)]
type History = (u64, i64, i64);

#[cfg(unix)]
fn history(_: &Path, file: &fs::Metadata) -> History {
    use std::os::unix::fs::MetadataExt;
    (file.ino(), file.ctime(), file.ctime_nsec())
}

/// When the file was made, and whether it can be opened.
#[cfg(not(unix))]
type History = (Option<SystemTime>, bool);

#[cfg(not(unix))]
fn history(path: &Path, file: &fs::Metadata) -> History {
    (file.created().ok(), file.is_file() && fs::File::open(path).is_ok())
}
