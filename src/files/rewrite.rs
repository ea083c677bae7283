//! Changes what a file holds and nothing else about it.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::Path;

/// Opening a pipe or a device could block for ever, and neither can be rewritten.
pub fn check_is_regular(path: &Path) -> io::Result<()> {
    let kind = fs::metadata(path)?.file_type();
    if kind.is_file() {
        return Ok(());
    }
    Err(io::Error::other(if kind.is_dir() { "it is a folder" } else { "it is not a regular file" }))
}

/// Writes into the file itself, since a new file in its place would have another owner and none of
/// its links or attributes. A whole copy goes to the disk first, so no failure can lose the text.
pub fn rewrite(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let path = fs::canonicalize(path)?;
    // The system lets its administrator write to such a file, but the mark was put there on purpose.
    if fs::metadata(&path)?.permissions().readonly() {
        return Err(io::Error::other("it is read-only"));
    }
    let mut file = OpenOptions::new().write(true).open(&path)?;
    let mut copy =
        tempfile::NamedTempFile::with_suffix_in(".boggle", path.parent().unwrap_or(&path))?;
    copy.write_all(bytes)?;
    copy.as_file().sync_all()?;
    let written = file
        .write_all(bytes)
        .and_then(|()| file.set_len(bytes.len() as u64))
        .and_then(|()| file.sync_all());
    let Err(error) = written else { return Ok(()) };
    let (_, kept) = copy.keep()?;
    Err(io::Error::other(format!("{error}; its whole text is in {}", kept.display())))
}
