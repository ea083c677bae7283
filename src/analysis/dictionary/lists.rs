//! What an analysis asks of the outside world: word lists, and nothing else.

use std::path::PathBuf;
use std::sync::Arc;

use super::language::{Language, Languages};
use crate::analysis::DictionaryCache;
use crate::base::Code;
use crate::engine::{BuiltInWords, Folding, GradedWords, WordList};
use crate::syntax::ListFile;

pub trait Lists {
    fn built_in(&self, list: BuiltInList, folding: &Folding) -> Arc<ListFile>;
    fn built_in_words(&self) -> &'static dyn BuiltInWords;
    /// The words of a language other than English. A browser has to fetch them, which may fail.
    fn graded(&self, language: &'static Language) -> Result<&'static GradedWords, ListError>;
    /// Whether a file, and no folder, has this name.
    fn has_file(&self, written: &str) -> bool;
    fn file(&self, written: &str, folding: &Folding) -> Result<Included, ListError>;
    /// A small file that is no list.
    fn text(&self, written: &str) -> Result<String, String>;
    fn bytes(&self, written: &str) -> Result<Vec<u8>, String>;
    fn cache(&self) -> &DictionaryCache;
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum BuiltInList {
    All,
    Common,
    Easy,
    /// Those of another language, down to a level: 0 is easy, 1 common and 2 all.
    Graded(&'static GradedWords, usize),
    Rude(Languages),
    /// The milder strings, and the rude words of these other languages.
    Unseemly(Languages),
}

/// A list from outside the document, read with the document's folding.
pub type GivenList<'a> = &'a dyn Fn(&Folding) -> Included;

/// A word list that takes the place of a document's dictionary.
#[derive(Clone, Copy)]
pub enum Replacement<'a> {
    BuiltIn(&'static Language),
    List(GivenList<'a>),
}

#[derive(Clone, Debug)]
pub struct Included {
    pub name: String,
    /// `None` for a built-in list.
    pub path: Option<PathBuf>,
    pub built_in: Option<&'static Language>,
    pub list: Arc<ListFile>,
    /// The list's words without those that `skip` drops.
    pub words: Arc<WordList>,
    /// Its phrases are among those, for the games that have phrases.
    pub has_phrases: bool,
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
    pub fn of_language(language: &'static Language, list: Arc<ListFile>) -> Self {
        Self { built_in: Some(language), ..Self::new(language.list.to_owned(), None, list) }
    }

    /// Those that it names, or else that its words show.
    pub fn languages(&self) -> Vec<String> {
        let shown = || self.list.languages().iter().map(|&code| code.to_owned()).collect();
        match self.path {
            Some(_) => self.named_language().map_or_else(shown, |code| vec![code]),
            None => Vec::from_iter(
                self.built_in
                    .filter(|&own| own != Language::ENGLISH)
                    .map(|own| own.code.to_owned()),
            ),
        }
    }

    /// Most Hunspell dictionaries state it only in a name such as `es_ES.aff`.
    fn named_language(&self) -> Option<String> {
        let (stem, extension) = self.path.as_ref()?.file_name()?.to_str()?.rsplit_once('.')?;
        let stated = self.list.hunspell.as_ref().and_then(|hunspell| hunspell.language.as_deref());
        let code = stated.unwrap_or(stem).split(['_', '-']).next()?;
        let is_hunspell = ["aff", "dic"].iter().any(|own| own.eq_ignore_ascii_case(extension));
        (is_hunspell && code.len() == 2 && code.bytes().all(|byte| byte.is_ascii_lowercase()))
            .then(|| code.to_owned())
    }

    pub fn new(name: String, path: Option<PathBuf>, list: Arc<ListFile>) -> Self {
        Self {
            name,
            path,
            built_in: None,
            words: Arc::clone(&list.words),
            list,
            has_phrases: false,
            with_forms: None,
            outside: Vec::new(),
        }
    }
}
