//! Where a document's paths lead, and which of them may be followed.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use crate::loading::{ReadError, Store};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Folder {
    /// Where relative paths start. An unsaved buffer outside any workspace has nowhere.
    pub path: Option<PathBuf>,
    /// The document is not on this computer's disk, so `path` is only a guess.
    pub is_guess: bool,
    /// The user has allowed paths that name another computer.
    pub allows_network: bool,
    /// The workspace's folders. Lists there are the user's to publish, as are those beside the document.
    pub working: Vec<PathBuf>,
}

const NO_FOLDER: &str = "the path is relative, and this document is not saved and has no workspace folder; save it, or give an absolute path";
const NOT_A_FILE: &str =
    "this document is not a file on this computer, so the lists beside it are out of reach";
const NETWORK_PATH: &str = "it is a network path, and opening it would contact another computer; to allow that, turn on allowNetworkPaths in the editor, or pass --allow-network-paths";

impl Folder {
    pub fn of_file(path: &Path) -> Self {
        let parent =
            std::path::absolute(path).ok().and_then(|path| Some(path.parent()?.to_owned()));
        Self { path: parent, ..Self::default() }
    }

    /// The names in a folder that a path as far as `written` could go on with, `/` after subfolders.
    pub fn names_in(&self, written: &str) -> Vec<String> {
        const MOST: usize = 2_000;
        let entries = self.resolve(written).ok().and_then(|folder| fs::read_dir(folder).ok());
        let name = |entry: fs::DirEntry| {
            let ending = if entry.path().is_dir() { "/" } else { "" };
            Some(entry.file_name().into_string().ok()? + ending)
        };
        let mut names: Vec<String> =
            entries.into_iter().flatten().flatten().take(MOST).filter_map(name).collect();
        names.sort();
        names
    }
}

impl Store for Folder {
    fn resolve(&self, written: &str) -> Result<PathBuf, &'static str> {
        let in_home =
            written.strip_prefix('~').and_then(|rest| rest.strip_prefix(std::path::is_separator));
        if !self.allows_network && is_network_path(in_home.unwrap_or(written), cfg!(windows)) {
            return Err(NETWORK_PATH);
        }
        let from_home = in_home.and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let path = from_home.unwrap_or_else(|| written.into());
        if path.is_absolute() {
            Ok(path)
        } else {
            Ok(self
                .path
                .as_ref()
                .ok_or(if self.is_guess { NOT_A_FILE } else { NO_FOLDER })?
                .join(path))
        }
    }

    fn version(&self, path: &Path) -> Option<u64> {
        super::stamp::version(path)
    }

    fn is_folder(&self, path: &Path) -> bool {
        path.is_dir()
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, ReadError> {
        // The tests of recovery need a panic, and a correct server has none to offer.
        #[cfg(debug_assertions)]
        if let Ok(trigger) = std::env::var("BOGGLE_LSP_TEST_PANIC") {
            assert!(!path.ends_with(trigger), "panicking on request");
        }
        super::read_regular(path).map_err(|error| match error {
            ReadError::Io(error) if error.kind() == ErrorKind::NotFound && self.is_guess => {
                ReadError::OutOfReach(NOT_A_FILE.to_owned())
            }
            _ => error,
        })
    }

    fn outside(&self, list: &Path) -> Option<PathBuf> {
        super::reach::outside(list, self.path.iter().chain(&self.working))
    }
}

/// Whether Windows would take the path to a share or a device. With backslashes it is refused on
/// every system, so that a shared puzzle behaves alike; `//x` is an ordinary path elsewhere.
fn is_network_path(written: &str, is_windows: bool) -> bool {
    let path = if is_windows { written.replace('/', "\\") } else { written.to_owned() };
    let Some(rest) = path.strip_prefix(r"\\").or_else(|| path.strip_prefix(r"\??\")) else {
        return false;
    };
    // `\\?\C:\` is the long form of a local drive.
    !matches!(rest.as_bytes(), [b'?', b'\\', drive, b':', b'\\', ..] if drive.is_ascii_alphabetic())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_of_a_share_is_a_network_path_on_windows() {
        let shares = [
            r"\\host\share\x",
            "//host/share/x",
            r"\/host/x",
            r"/\host\x",
            r"\\?\UNC\host\x",
            r"\\.\UNC\host\x",
            r"\??\UNC\host\x",
        ];
        assert!(shares.iter().all(|path| is_network_path(path, true)));
        let local = [r"C:\lists\x", r"\\?\C:\x", r"\lists\x", "/lists/x", r"..\x", "x"];
        assert!(!local.iter().any(|path| is_network_path(path, true)));
        assert!(!is_network_path("//usr/share/dict/words", false));
    }

    #[test]
    fn a_network_path_resolves_only_when_allowed() {
        let folder = Folder::of_file(Path::new("puzzle.boggle"));
        for path in [r"\\host\share\x", r"~/\\host\share\x"] {
            assert_eq!(folder.resolve(path), Err(NETWORK_PATH));
            assert!(Folder { allows_network: true, ..folder.clone() }.resolve(path).is_ok());
        }
    }
}
