//! The one way in which files are written. No failure, at any point, loses what a file held.

use std::fs::{self, File, OpenOptions};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

/// A file that has been found fit to write, before the work that makes its text.
#[derive(Debug)]
pub struct Destination {
    path: PathBuf,
    state: State,
}

#[derive(Debug)]
enum State {
    Absent,
    Present(File),
    /// A pipe or a device, which holds nothing to lose.
    Stream,
}

/// Opening a pipe or a device could block for ever, and neither can be rewritten.
pub fn check_is_regular(path: &Path) -> io::Result<()> {
    let kind = fs::metadata(path)?.file_type();
    if kind.is_file() {
        return Ok(());
    }
    Err(io::Error::other(if kind.is_dir() { "it is a folder" } else { "it is not a regular file" }))
}

/// Whether two paths lead to one file, by any kind of link.
pub fn is_same_file(a: &Path, b: &Path) -> bool {
    // Only regular files are compared, since that opens them.
    [a, b].iter().all(|path| path.is_file()) && same_file::is_same_file(a, b).unwrap_or(false)
}

impl Destination {
    pub fn new(path: &Path) -> io::Result<Self> {
        let state = match fs::metadata(path) {
            Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
            Err(_) if path.is_symlink() => return Err(io::Error::other("it is a link to nothing")),
            Err(_) if path.to_string_lossy().ends_with(std::path::is_separator) => {
                return Err(io::Error::other("it names a folder"));
            }
            Err(_) => State::Absent,
            Ok(file) if file.is_dir() => return Err(io::Error::other("it is a folder")),
            Ok(file) if !file.is_file() => {
                return Ok(Self { path: path.to_owned(), state: State::Stream });
            }
            // The system lets its administrator write to such a file, but the mark was put there on purpose.
            Ok(file) if file.permissions().readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            Ok(_) => State::Present(OpenOptions::new().write(true).open(path)?),
        };
        let is_absent = matches!(state, State::Absent);
        let path = if is_absent { std::path::absolute(path)? } else { fs::canonicalize(path)? };
        let destination = Self { path, state };
        destination.new_copy()?;
        Ok(destination)
    }

    /// Whether writing would replace anything.
    pub fn has_content(&self) -> bool {
        matches!(&self.state, State::Present(file) if !file.metadata().is_ok_and(|file| file.len() == 0))
    }

    /// A whole copy goes to the disk first. An old file is then written into, since a new one in its
    /// place would have another owner and none of its links or attributes.
    pub fn write(mut self, bytes: &[u8]) -> io::Result<()> {
        if let State::Stream = self.state {
            return OpenOptions::new().write(true).open(&self.path)?.write_all(bytes);
        }
        let mut copy = self.new_copy()?;
        copy.as_file_mut().write_all(bytes)?;
        copy.as_file().sync_all()?;
        let (error, copy) = match &mut self.state {
            State::Present(file) => match overwrite(file, bytes) {
                Ok(()) => return Ok(()),
                Err(error) => (error, copy),
            },
            _ => match copy.persist_noclobber(&self.path) {
                Ok(_) => return Ok(()),
                Err(failure) => (failure.error, failure.file),
            },
        };
        let (_, kept) = copy.keep()?;
        Err(io::Error::other(format!("{error}; the whole new text is in {}", kept.display())))
    }

    fn new_copy(&self) -> io::Result<NamedTempFile> {
        let folder = self.path.parent().unwrap_or(&self.path);
        if !folder.is_dir() {
            return Err(io::Error::other("there is no such folder"));
        }
        let mut builder = tempfile::Builder::new();
        // A copy that becomes the file gets the permissions of any new file. Another stays private.
        #[cfg(unix)]
        if let State::Absent = self.state {
            builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o666));
        }
        builder.prefix("boggle-lsp-").tempfile_in(folder).map_err(|error| error.kind().into())
    }
}

/// The file grows first, so that a full disk is met while the old text is still whole.
fn overwrite(file: &mut File, bytes: &[u8]) -> io::Result<()> {
    let old_length = file.seek(SeekFrom::End(0))?;
    let (start, rest) = bytes.split_at(old_length.min(bytes.len() as u64) as usize);
    file.write_all(rest).inspect_err(|_| drop(file.set_len(old_length)))?;
    file.rewind()?;
    file.write_all(start)?;
    file.set_len(bytes.len() as u64)?;
    file.sync_all()
}
