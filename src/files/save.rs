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
    /// `line_feed` is that character in the encoding of `bytes`.
    pub fn write(mut self, bytes: &[u8], line_feed: &[u8]) -> io::Result<()> {
        if let State::Stream = self.state {
            return OpenOptions::new().write(true).open(&self.path)?.write_all(bytes);
        }
        let mut copy = self.new_copy()?;
        copy.as_file_mut().write_all(bytes)?;
        copy.as_file().sync_all()?;
        let (error, copy) = match &mut self.state {
            State::Present(file) => match overwrite(file, bytes, line_feed) {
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

/// What [`overwrite`] needs of a file.
trait Resizable: Write + Seek {
    fn resize(&mut self, length: usize) -> io::Result<()>;
}

impl Resizable for File {
    fn resize(&mut self, length: usize) -> io::Result<()> {
        self.set_len(length as u64)?;
        self.sync_all()
    }
}

/// The shorter text is padded with blank lines, so that a process that is killed between two steps
/// leaves one text or the other. The file grows first, so that a full disk leaves the old one.
fn overwrite(file: &mut impl Resizable, bytes: &[u8], line_feed: &[u8]) -> io::Result<()> {
    let old_length = file.seek(SeekFrom::End(0))? as usize;
    let blank = |length: usize| Vec::from_iter(line_feed.iter().copied().cycle().take(length));
    file.write_all(&blank(bytes.len().saturating_sub(old_length)))
        .inspect_err(|_| drop(file.resize(old_length)))?;
    file.rewind()?;
    file.write_all(&[bytes, &blank(old_length.saturating_sub(bytes.len()))].concat())?;
    file.resize(bytes.len())
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use super::*;

    /// A file, and what it held after each call that changed it.
    struct Watched(Cursor<Vec<u8>>, Vec<Vec<u8>>);

    impl Write for Watched {
        fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
            self.0.write(bytes).inspect(|_| self.1.push(self.0.get_ref().clone()))
        }

        fn flush(&mut self) -> io::Result<()> {
            Ok(())
        }
    }

    impl Seek for Watched {
        fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
            self.0.seek(to)
        }
    }

    impl Resizable for Watched {
        fn resize(&mut self, length: usize) -> io::Result<()> {
            self.0.get_mut().truncate(length);
            Ok(())
        }
    }

    #[test]
    fn a_kill_at_any_step_leaves_one_text_or_the_other() {
        let texts = ["C   A\nT   S\nwords = cats", "C A\nT S\nwords = cats"];
        for [old, new] in [texts, [texts[1], texts[0]]] {
            let mut file = Watched(Cursor::new(old.into()), Vec::new());
            overwrite(&mut file, new.as_bytes(), b"\n").unwrap();
            assert_eq!(file.0.get_ref(), new.as_bytes());
            assert!(!file.1.is_empty());
            for state in file.1.iter().map(|state| str::from_utf8(state).unwrap()) {
                assert!(texts.contains(&state.trim_end()), "{state:?}");
            }
        }
    }
}
