//! What an analysis asks of the outside world: word lists, and nothing else.

use std::path::PathBuf;
use std::sync::Arc;

use super::DictionaryCache;
use crate::diagnostic::Code;
use crate::engine::{Folding, WordList};
use crate::syntax::ListFile;

pub trait Lists {
    fn english(&self, list: BuiltInList, folding: &Folding) -> Arc<ListFile>;
    fn built_in_words(&self) -> &'static dyn BuiltInWords;
    fn file(&self, written: &str, folding: &Folding) -> Result<Included, ListError>;
    fn cache(&self) -> &DictionaryCache;
}

/// The built-in list in lower case, for questions that are not worth loading it for.
pub trait BuiltInWords: std::fmt::Debug + Sync {
    fn has(&self, word: &str) -> bool;
    fn of_length(&self, length: usize) -> Vec<&'static str>;

    fn rude(&self, word: &str) -> Option<&'static RudeWord>;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BuiltInList {
    All,
    Common,
    Easy,
    Rude,
    Unseemly,
}

#[derive(Debug)]
pub struct RudeWord {
    pub word: &'static str,
    /// Its first letter, and a star for each of the others.
    pub masked: String,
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

impl RudeWord {
    pub fn new(word: &'static str) -> Self {
        Self { word, masked: word[..1].to_owned() + &"*".repeat(word.len() - 1) }
    }
}
