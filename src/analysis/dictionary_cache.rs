//! Dictionaries by the lists that they were made from, so that edits and documents share one trie.

use std::sync::{Arc, Mutex, OnceLock, Weak};

use crate::engine::{Dictionary, DictionaryTooLarge, WordId, WordList};
use crate::lock::lock;

/// Holds nothing alive: a dictionary is freed with the last analysis that uses it.
#[derive(Debug, Default)]
pub struct DictionaryCache(Mutex<Vec<Weak<Dictionaries>>>);

/// The lists that a document's dictionaries are made from, each in the document's order.
#[derive(Debug)]
pub struct Ingredients {
    pub added: Vec<Arc<WordList>>,
    pub excluded: Vec<Arc<WordList>>,
}

#[derive(Debug)]
pub struct Dictionaries {
    pub dictionary: Dictionary,
    pub excluded: Option<Dictionary>,
    /// The entries written in the document that repeat an earlier such entry.
    pub repeats: OnceLock<Vec<Repeat>>,
    words_by_entry: OnceLock<Vec<Option<WordId>>>,
    made_from: Ingredients,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Repeat {
    pub entry: usize,
    pub first_entry: usize,
}

impl DictionaryCache {
    pub(super) fn get_or_build(
        &self,
        made_from: Ingredients,
        earlier: Option<&Dictionaries>,
    ) -> Result<Arc<Dictionaries>, DictionaryTooLarge> {
        let is_wanted = |cached: &Arc<Dictionaries>| cached.made_from.are_those_of(&made_from);
        if let Some(cached) = lock(&self.0).iter().filter_map(Weak::upgrade).find(is_wanted) {
            return Ok(cached);
        }
        let dictionaries = Arc::new(Dictionaries::new(made_from, earlier)?);
        let mut cache = lock(&self.0);
        cache.retain(|cached| cached.strong_count() > 0);
        cache.push(Arc::downgrade(&dictionaries));
        Ok(dictionaries)
    }
}

impl Ingredients {
    /// The very same lists, which is quick to tell. An unchanged list is never read again.
    fn are_those_of(&self, other: &Self) -> bool {
        let is_same = |a: &[Arc<WordList>], b: &[Arc<WordList>]| {
            a.iter().map(Arc::as_ptr).eq(b.iter().map(Arc::as_ptr))
        };
        let Self { added, excluded } = self;
        is_same(added, &other.added) && is_same(excluded, &other.excluded)
    }
}

impl Dictionaries {
    fn new(made_from: Ingredients, earlier: Option<&Self>) -> Result<Self, DictionaryTooLarge> {
        let mut excluded = None;
        if !made_from.excluded.is_empty() {
            let earlier = earlier.and_then(|earlier| earlier.excluded.as_ref());
            excluded = Some(Dictionary::new(joined(&made_from.excluded), None, earlier)?);
        }
        let earlier = earlier.map(|earlier| &earlier.dictionary);
        let dictionary = Dictionary::new(joined(&made_from.added), excluded.as_ref(), earlier)?;
        Ok(Self {
            dictionary,
            excluded,
            repeats: OnceLock::new(),
            words_by_entry: OnceLock::new(),
            made_from,
        })
    }

    pub fn words_by_entry(&self) -> &[Option<WordId>] {
        self.words_by_entry.get_or_init(|| self.dictionary.words_by_entry())
    }
}

fn joined(lists: &[Arc<WordList>]) -> Arc<WordList> {
    if let [only] = lists {
        return Arc::clone(only);
    }
    let total = |size: fn(&WordList) -> usize| lists.iter().map(|list| size(list)).sum();
    let mut all = WordList::with_capacity(total(WordList::len), total(WordList::bytes));
    lists.iter().for_each(|list| all.extend_from(list, 0..list.len()));
    Arc::new(all)
}
