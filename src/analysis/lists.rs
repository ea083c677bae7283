//! What an analysis asks of the outside world: word lists, and nothing else.

use std::path::PathBuf;
use std::sync::Arc;

use super::DictionaryCache;
use crate::diagnostic::Code;
use crate::engine::Folding;
use crate::syntax::ListFile;

pub trait Lists {
    fn english(&self, folding: &Folding) -> Arc<ListFile>;
    fn built_in_words(&self) -> &'static dyn BuiltInWords;
    fn file(&self, written: &str, folding: &Folding) -> Result<Included, ListError>;
    fn cache(&self) -> &DictionaryCache;
}

/// The built-in list in lower case, for questions that are not worth loading it for.
pub trait BuiltInWords: std::fmt::Debug + Sync {
    fn has(&self, word: &str) -> bool;
    fn of_length(&self, length: usize) -> Vec<&'static str>;
}

#[derive(Clone, Debug)]
pub struct Included {
    pub name: String,
    /// `None` for the built-in list.
    pub path: Option<PathBuf>,
    pub list: Arc<ListFile>,
}

#[derive(Clone, Debug)]
pub struct ListError {
    pub code: Code,
    pub cause: String,
}

impl Included {
    pub fn english(list: Arc<ListFile>) -> Self {
        Self { name: "english".to_owned(), path: None, list }
    }
}
