//! Loads included lists, with one copy of each for all documents.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, Weak};

use super::{ListText, ReadError, TextFile, affixes_of, stems_of};
use crate::analysis::{BuiltInList, DictionaryCache, Included, Language, ListError, Lists};
use crate::base::{Code, Control, lock, printable};
use crate::built_in::{BuiltIn, languages};
use crate::engine::{BuiltInWords, Folding, GradedWords};
use crate::syntax::ListFile;

/// Holds nothing alive: a list is freed with the last analysis that uses it.
#[derive(Debug, Default)]
pub struct Library {
    lists: Mutex<HashMap<(ListId, Folding), Slot>>,
    cache: DictionaryCache,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum ListId {
    BuiltIn(BuiltInList),
    /// The version of each file that the list is read from.
    File(Vec<Option<u64>>),
}

/// Locked while its list loads, so that documents opened together read it once, and a slow disk
/// holds up only those that want this list.
type Slot = Arc<Mutex<Weak<ListFile>>>;

/// Where a host keeps the lists of one document.
pub trait Store {
    /// The path, or why it cannot be followed.
    fn resolve(&self, written: &str) -> Result<PathBuf, &'static str>;
    /// A number that is only the same for the same bytes under the same name. `None` if there is no file.
    fn version(&self, path: &Path) -> Option<u64>;
    fn is_folder(&self, _: &Path) -> bool {
        false
    }
    fn read(&self, path: &Path) -> Result<Vec<u8>, ReadError>;
    /// Where a list really is, if an output may not take its words without the user's leave.
    fn outside(&self, list: &Path) -> Option<PathBuf>;
}

/// The library as one document sees it.
pub struct IncludeLoader<'a> {
    library: &'a Library,
    store: &'a dyn Store,
    control: &'a Control,
    versions: Mutex<Vec<(PathBuf, Option<u64>)>>,
}

impl<'a> IncludeLoader<'a> {
    pub fn new(library: &'a Library, store: &'a dyn Store, control: &'a Control) -> Self {
        Self { library, store, control, versions: Mutex::default() }
    }

    /// Every file that was asked for, as it was just before reading.
    pub fn into_versions(self) -> Vec<(PathBuf, Option<u64>)> {
        std::mem::take(&mut lock(&self.versions))
    }

    fn version(&self, path: &Path) -> Option<u64> {
        let version = self.store.version(path);
        lock(&self.versions).push((path.to_owned(), version));
        version
    }
}

impl Library {
    fn built_in(&self, list: BuiltInList, folding: &Folding) -> Arc<ListFile> {
        let Ok(list) =
            self.shared::<std::convert::Infallible>(ListId::BuiltIn(list), folding, || {
                Ok(BuiltIn::load(list, folding))
            });
        list
    }

    fn shared<E>(
        &self,
        id: ListId,
        folding: &Folding,
        load: impl FnOnce() -> Result<ListFile, E>,
    ) -> Result<Arc<ListFile>, E> {
        let slot = {
            let mut lists = lock(&self.lists);
            lists.retain(|_, slot| Arc::strong_count(slot) > 1 || lock(slot).strong_count() > 0);
            Arc::clone(lists.entry((id, folding.clone())).or_default())
        };
        let mut slot = lock(&slot);
        if let Some(list) = slot.upgrade() {
            return Ok(list);
        }
        let list = Arc::new(load()?);
        *slot = Arc::downgrade(&list);
        Ok(list)
    }
}

impl Lists for IncludeLoader<'_> {
    fn built_in(&self, list: BuiltInList, folding: &Folding) -> Arc<ListFile> {
        self.library.built_in(list, folding)
    }

    fn built_in_words(&self) -> &'static dyn BuiltInWords {
        &BuiltIn
    }

    fn graded(&self, language: &'static Language) -> Result<&'static GradedWords, ListError> {
        // A browser's host knows the program's own files by this prefix.
        languages::graded(language, || self.text(&format!("boggle:words-{}.txt", language.code)))
            .map_err(|cause| ListError { code: Code::UnreadableInclude, cause })
    }

    fn has_file(&self, written: &str) -> bool {
        let path = self.store.resolve(written);
        path.is_ok_and(|path| self.version(&path).is_some() && !self.store.is_folder(&path))
    }

    fn file(&self, written: &str, folding: &Folding) -> Result<Included, ListError> {
        let unreadable = |cause: String| ListError { code: Code::UnreadableInclude, cause };
        let path = self.store.resolve(written).map_err(|cause| unreadable(cause.to_owned()))?;
        let read_from = std::iter::once(path.clone()).chain(stems_of(&path));
        let states = read_from.clone().map(|path| self.version(&path)).collect();
        let list = self.library.shared(ListId::File(states), folding, || {
            let read = ListText::open(&path, &|path| self.store.read(path), self.control);
            let file = read.map_err(|error| match error {
                ReadError::TooLarge | ReadError::TooManyForms => {
                    ListError { code: Code::LimitExceeded, cause: error.to_string() }
                }
                ReadError::Io(_) if Path::new(written) != path => {
                    unreadable(format!("{error} ({})", printable(&path.to_string_lossy())))
                }
                _ => unreadable(error.to_string()),
            })?;
            file.parse(folding, self.control).map_err(unreadable)
        });
        self.control.set_status(String::new());
        let has_affixes = affixes_of(&path).is_some_and(|affixes| self.version(&affixes).is_some());
        let with_forms = affixes_of(Path::new(written)).filter(|_| has_affixes);
        Ok(Included {
            with_forms: with_forms.map(|path| path.to_string_lossy().into_owned()),
            outside: read_from.filter_map(|path| self.store.outside(&path)).collect(),
            ..Included::new(written.to_owned(), Some(path), list?)
        })
    }

    fn text(&self, written: &str) -> Result<String, String> {
        TextFile::decode(&self.bytes(written)?)
            .map(|file| file.text)
            .map_err(|error| error.to_string())
    }

    fn bytes(&self, written: &str) -> Result<Vec<u8>, String> {
        let path = self.store.resolve(written)?;
        self.version(&path);
        self.store.read(&path).map_err(|error| error.to_string())
    }

    fn cache(&self) -> &DictionaryCache {
        &self.library.cache
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc::channel;

    use super::*;

    #[test]
    fn a_list_that_is_slow_to_load_holds_up_no_other() {
        let (library, folding) = (&Library::default(), &Folding::default());
        let ((loading, has_begun), (finish, may_finish)) = (channel(), channel());
        std::thread::scope(|scope| {
            scope.spawn(move || {
                library.shared(ListId::File(Vec::new()), folding, || {
                    loading.send(()).unwrap();
                    may_finish.recv().map(|()| ListFile::default())
                })
            });
            has_begun.recv().unwrap();
            assert!(library.built_in(BuiltInList::All, folding).words.len() > 100_000);
            finish.send(()).unwrap();
        });
    }
}
