//! Dictionaries by what they were made from, so that edits and documents share one trie.

use std::sync::{Arc, Mutex, OnceLock, Weak};

use crate::engine::{Dictionary, DictionaryTooLarge, WordId, WordList};
use crate::lock::lock;

/// Holds nothing alive: a dictionary is freed with the last analysis that uses it.
#[derive(Debug, Default)]
pub struct DictionaryCache(Mutex<Vec<Weak<Dictionaries>>>);

#[derive(Debug)]
pub struct Dictionaries {
    pub dictionary: Dictionary,
    pub excluded: Option<Dictionary>,
    /// For each entry written in the document that repeats an earlier such entry, both.
    pub repeats: OnceLock<Vec<(usize, usize)>>,
    words_by_entry: OnceLock<Vec<Option<WordId>>>,
    /// The lists that were added, and those that were taken out.
    made_from: [Vec<Arc<WordList>>; 2],
}

impl DictionaryCache {
    pub(super) fn get_or_build(
        &self,
        made_from: [Vec<Arc<WordList>>; 2],
        earlier: Option<&Dictionaries>,
    ) -> Result<Arc<Dictionaries>, DictionaryTooLarge> {
        let is_same = |dictionaries: &Arc<Dictionaries>| {
            let mut pairs = dictionaries.made_from.iter().zip(&made_from);
            pairs.all(|(a, b)| a.iter().map(Arc::as_ptr).eq(b.iter().map(Arc::as_ptr)))
        };
        if let Some(dictionaries) = lock(&self.0).iter().filter_map(Weak::upgrade).find(is_same) {
            return Ok(dictionaries);
        }
        let [added, removed] = &made_from;
        let earlier_excluded = earlier.and_then(|earlier| earlier.excluded.as_ref());
        let excluded = (!removed.is_empty())
            .then(|| Dictionary::new(joined(removed), None, earlier_excluded))
            .transpose()?;
        let dictionary = Dictionary::new(
            joined(added),
            excluded.as_ref(),
            earlier.map(|earlier| &earlier.dictionary),
        )?;
        let (repeats, words_by_entry) = Default::default();
        let dictionaries =
            Arc::new(Dictionaries { dictionary, excluded, repeats, words_by_entry, made_from });
        let mut cache = lock(&self.0);
        cache.retain(|dictionaries| dictionaries.strong_count() > 0);
        cache.push(Arc::downgrade(&dictionaries));
        Ok(dictionaries)
    }
}

impl Dictionaries {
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
