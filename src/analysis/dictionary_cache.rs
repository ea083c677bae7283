//! Dictionaries by the lists that they were made from, so that an edit elsewhere keeps the same one.

use std::sync::{Arc, Mutex, OnceLock, Weak};

use crate::engine::{Dictionary, DictionaryTooLarge, WordList};
use crate::lock::lock;

/// Holds nothing alive: a dictionary is freed with the last analysis that uses it.
#[derive(Debug, Default)]
pub struct DictionaryCache(Mutex<Vec<Weak<Dictionaries>>>);

/// The lists that a document's dictionaries are made from, each in the document's order.
#[derive(Debug)]
pub struct Ingredients {
    pub added: Vec<Arc<WordList>>,
    pub excluded: Vec<Arc<WordList>>,
    /// All that may be bonus words, `made_bonus` included.
    pub bonus: Vec<Arc<WordList>>,
    /// These are not required, even where they are added.
    pub made_bonus: Vec<Arc<WordList>>,
}

#[derive(Debug)]
pub struct Dictionaries {
    /// The required words.
    pub dictionary: Dictionary,
    /// It has no word in common with the other two.
    pub bonus: Option<Dictionary>,
    pub excluded: Option<Dictionary>,
    /// The entries written in the document that repeat an earlier such entry.
    pub repeats: OnceLock<Vec<Repeat>>,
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
        let Self { added, excluded, bonus, made_bonus } = self;
        is_same(added, &other.added)
            && is_same(excluded, &other.excluded)
            && is_same(bonus, &other.bonus)
            && is_same(made_bonus, &other.made_bonus)
    }
}

impl Dictionaries {
    fn new(made_from: Ingredients, earlier: Option<&Self>) -> Result<Self, DictionaryTooLarge> {
        let build = |lists: &[Arc<WordList>], without: &[&Dictionary], earlier| {
            (!lists.is_empty())
                .then(|| Dictionary::new(lists.to_vec(), without, earlier))
                .transpose()
        };
        let excluded =
            build(&made_from.excluded, &[], earlier.and_then(|old| old.excluded.as_ref()))?;
        let made_bonus = build(&made_from.made_bonus, &[], None)?;
        let not_required: Vec<&Dictionary> = excluded.iter().chain(&made_bonus).collect();
        let old_required = earlier.map(|old| &old.dictionary);
        let dictionary = Dictionary::new(made_from.added.clone(), &not_required, old_required)?;
        let not_bonus: Vec<&Dictionary> = excluded.iter().chain([&dictionary]).collect();
        let bonus =
            build(&made_from.bonus, &not_bonus, earlier.and_then(|old| old.bonus.as_ref()))?;
        Ok(Self { dictionary, bonus, excluded, repeats: OnceLock::new(), made_from })
    }
}
