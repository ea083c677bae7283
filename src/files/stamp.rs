//! Enough about a file to tell that reading it again might give something else.

use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::path::Path;
use std::time::SystemTime;

/// `None` while there is no file to be seen.
pub fn version(path: &Path) -> Option<u64> {
    let file = fs::metadata(path).ok()?;
    let modified: Option<SystemTime> = file.modified().ok();
    let state = (fs::canonicalize(path).ok(), file.len(), modified, history(path, &file));
    Some(BuildHasherDefault::<DefaultHasher>::new().hash_one(state))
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
