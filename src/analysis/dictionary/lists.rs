//! What an analysis asks of the outside world: word lists, and nothing else.

use std::path::PathBuf;
use std::sync::Arc;

use crate::analysis::DictionaryCache;
use crate::base::Code;
use crate::engine::{BuiltInWords, Folding, WordList};
use crate::syntax::ListFile;

pub trait Lists {
    fn english(&self, list: BuiltInList, folding: &Folding) -> Arc<ListFile>;
    fn built_in_words(&self) -> &'static dyn BuiltInWords;
    fn file(&self, written: &str, folding: &Folding) -> Result<Included, ListError>;
    fn cache(&self) -> &DictionaryCache;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BuiltInList {
    All,
    Common,
    Easy,
    Rude,
    Unseemly,
}

/// A word list that takes the place of a document's dictionary.
#[derive(Clone, Copy)]
pub enum Replacement<'a> {
    English,
    List(&'a dyn Fn(&Folding) -> Included),
}

#[derive(Clone, Debug)]
pub struct Included {
    pub name: String,
    /// `None` for the built-in list.
    pub path: Option<PathBuf>,
    pub list: Arc<ListFile>,
    /// The list's words without those that `skip` drops.
    pub words: Arc<WordList>,
    /// For a Hunspell `.dic` file, how to name the `.aff` file that lies beside it.
    pub with_forms: Option<String>,
    /// Those of its files that a page may not draw on without the user's leave.
    pub outside: Vec<PathBuf>,
}

#[derive(Clone, Debug)]
pub struct ListError {
    pub code: Code,
    pub cause: String,
}

impl Included {
    pub fn english(list: Arc<ListFile>) -> Self {
        Self::new("english".to_owned(), None, list)
    }

    pub fn new(name: String, path: Option<PathBuf>, list: Arc<ListFile>) -> Self {
        Self {
            name,
            path,
            words: Arc::clone(&list.words),
            list,
            with_forms: None,
            outside: Vec::new(),
        }
    }
}
