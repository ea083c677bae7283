//! Loads included lists, one copy for all documents, and notices when they change.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};
use std::time::SystemTime;
use std::{fs, io};

use super::text::{ReadError, TextFile};
use crate::analysis::{Included, ListError, Lists, Shelf};
use crate::diagnostic::Code;
use crate::engine::Folding;
use crate::lock;
use crate::syntax::ListFile;
use crate::wording::printable;

/// Holds nothing alive: a list is freed with the last analysis that uses it.
#[derive(Debug, Default)]
pub struct Library {
    lists: Mutex<HashMap<ListKey, Weak<ListFile>>>,
    shelf: Shelf,
}

/// No stamp stands for the built-in list.
type ListKey = (Option<Stamp>, Folding);

/// A path, and enough about the file there to tell when it has been saved, created or deleted.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Stamp {
    path: PathBuf,
    state: Option<(u64, Option<SystemTime>)>,
}

/// Where a document's relative paths start. An unsaved buffer outside any workspace has none.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Folder(pub Option<PathBuf>);

/// The library as one document sees it.
pub struct IncludeLoader<'a> {
    library: &'a Library,
    folder: &'a Folder,
    /// Every file that was asked for, as it was just before reading.
    stamps: Mutex<Vec<Stamp>>,
}

impl Library {
    pub fn english(&self, folding: &Folding) -> Arc<ListFile> {
        let Ok(list) = self
            .shared::<std::convert::Infallible>(None, folding, || Ok(ListFile::english(folding)));
        list
    }

    fn shared<E>(
        &self,
        stamp: Option<Stamp>,
        folding: &Folding,
        load: impl FnOnce() -> Result<ListFile, E>,
    ) -> Result<Arc<ListFile>, E> {
        // Held while loading, so that documents opened together read a list once.
        let mut lists = lock(&self.lists);
        let key = (stamp, folding.clone());
        if let Some(list) = lists.get(&key).and_then(Weak::upgrade) {
            return Ok(list);
        }
        let list = Arc::new(load()?);
        lists.retain(|_, list| list.strong_count() > 0);
        lists.insert(key, Arc::downgrade(&list));
        Ok(list)
    }
}

impl Stamp {
    fn of(path: PathBuf) -> Self {
        let state = fs::metadata(&path).ok().map(|file| (file.len(), file.modified().ok()));
        Self { path, state }
    }

    pub fn is_current(&self) -> bool {
        *self == Self::of(self.path.clone())
    }
}

impl Folder {
    pub fn of_file(path: &Path) -> Self {
        Self(std::path::absolute(path).ok().and_then(|path| Some(path.parent()?.to_owned())))
    }

    pub fn resolve(&self, written: &str) -> Option<PathBuf> {
        let from_home =
            written.strip_prefix("~/").and_then(|rest| Some(std::env::home_dir()?.join(rest)));
        let path = from_home.unwrap_or_else(|| written.into());
        if path.is_absolute() { Some(path) } else { Some(self.0.as_ref()?.join(path)) }
    }

    /// The names in a folder that a path as far as `written` could go on with, `/` after subfolders.
    pub fn names_in(&self, written: &str) -> Vec<String> {
        const MOST: usize = 2_000;
        let entries = self.resolve(written).and_then(|folder| fs::read_dir(folder).ok());
        let name = |entry: fs::DirEntry| {
            Some(
                entry.file_name().into_string().ok()?
                    + if entry.path().is_dir() { "/" } else { "" },
            )
        };
        let mut names: Vec<String> =
            entries.into_iter().flatten().flatten().take(MOST).filter_map(name).collect();
        names.sort();
        names
    }
}

impl<'a> IncludeLoader<'a> {
    pub fn new(library: &'a Library, folder: &'a Folder) -> Self {
        Self { library, folder, stamps: Mutex::default() }
    }

    pub fn into_stamps(self) -> Vec<Stamp> {
        std::mem::take(&mut lock(&self.stamps))
    }
}

impl Lists for IncludeLoader<'_> {
    fn english(&self, folding: &Folding) -> Arc<ListFile> {
        self.library.english(folding)
    }

    fn file(&self, written: &str, folding: &Folding) -> Result<Included, ListError> {
        let unreadable = |cause: String| ListError { code: Code::UnreadableInclude, cause };
        let path = self.folder.resolve(written).ok_or_else(|| {
            unreadable("the path is relative, and this document is not saved and has no workspace folder; save it, or give an absolute path".into())
        })?;
        let stamp = Stamp::of(fs::canonicalize(&path).unwrap_or_else(|_| path.clone()));
        lock(&self.stamps).push(Stamp { path: path.clone(), ..stamp.clone() });
        let list = self.library.shared(Some(stamp), folding, || {
            let file = read_regular_file(&path).map_err(|error| match error {
                ReadError::TooLarge => {
                    ListError { code: Code::LimitExceeded, cause: error.to_string() }
                }
                ReadError::Io(_) if Path::new(written) != path => {
                    unreadable(format!("{error} ({})", printable(&path.to_string_lossy())))
                }
                _ => unreadable(error.to_string()),
            })?;
            ListFile::parse(&file.text, folding)
                .map_err(|error| unreadable(ListFile::describe(&error)))
        })?;
        Ok(Included { name: written.to_owned(), path: Some(path), list })
    }

    fn shelf(&self) -> &Shelf {
        &self.library.shelf
    }
}

/// Opening a pipe or a device could block for ever.
fn read_regular_file(path: &Path) -> Result<TextFile, ReadError> {
    let kind = fs::metadata(path)?.file_type();
    if kind.is_file() {
        return TextFile::open(path);
    }
    Err(io::Error::other(if kind.is_dir() { "it is a folder" } else { "it is not a regular file" })
        .into())
}
