//! Dictionaries by the lists that they were made from, so that an edit elsewhere keeps the same one.

use std::sync::{Arc, Mutex, OnceLock, Weak};

use crate::base::lock;
use crate::engine::{Dictionary, DictionaryTooLarge, Folding, Symbol, WordList};
use crate::syntax::{ListFile, Skip};

/// Holds nothing alive: a dictionary is freed with the last analysis that uses it.
#[derive(Debug, Default)]
pub struct DictionaryCache(Mutex<Vec<Weak<Dictionaries>>>);

/// All that dictionaries are made from. The lists are in the document's order.
#[derive(Clone, Debug, PartialEq)]
pub struct Ingredients {
    pub added: Vec<Ingredient>,
    pub excluded: Vec<Ingredient>,
    /// All that may be bonus words, `made_bonus` included.
    pub bonus: Vec<Ingredient>,
    /// These are not required, even where they are added.
    pub made_bonus: Vec<Ingredient>,
    pub rude: RudeLists,
    pub skip: Skip,
    /// The rude words that the setter claims for the board, in order.
    pub claimed: Vec<Vec<Symbol>>,
    /// The claimed words that only Hunspell knows, with their spellings. They are a bonus on that board.
    pub compounds: Vec<(Vec<Symbol>, String)>,
}

#[derive(Clone, Debug, Default)]
pub struct RudeLists {
    pub words: Arc<ListFile>,
    /// The folding of the other two, in which tiles are searched.
    pub bare: Folding,
    pub bare_words: Arc<ListFile>,
    pub unseemly: Arc<ListFile>,
}

#[derive(Clone, Debug)]
pub struct Ingredient {
    pub words: Arc<WordList>,
    pub author: Author,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Author {
    /// The document writes the words out, so even the rude ones are meant.
    Setter,
    BuiltIn,
    File,
}

#[derive(Debug)]
pub struct Dictionaries {
    pub required: Dictionary,
    /// It has no word in common with `required` or `excluded`.
    pub bonus: Option<Dictionary>,
    /// What the document itself excludes.
    pub excluded: Option<Dictionary>,
    /// The built-in rude words, less those that the setter wrote, claimed or excluded.
    pub rude: Dictionary,
    /// The rude words that the setter wrote or claimed.
    pub own_rude: Dictionary,
    /// The rude words and the unseemly ones without accents. Most analyses never look for them.
    pub bare_rude: OnceLock<Dictionary>,
    pub unseemly: OnceLock<Dictionary>,
    /// The entries written in the document that repeat an earlier such entry.
    pub repeats: OnceLock<Vec<Repeat>>,
    pub made_from: Ingredients,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Repeat {
    pub entry: usize,
    pub first_entry: usize,
}

impl DictionaryCache {
    pub fn get_or_build(
        &self,
        made_from: Ingredients,
        earlier: Option<&Dictionaries>,
    ) -> Result<Arc<Dictionaries>, DictionaryTooLarge> {
        let is_wanted = |cached: &Arc<Dictionaries>| cached.made_from == made_from;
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

fn words_of(lists: &[Ingredient]) -> Vec<Arc<WordList>> {
    lists.iter().map(|list| Arc::clone(&list.words)).collect()
}

/// The very same list, which is quick to tell. An unchanged list is never read again.
impl PartialEq for Ingredient {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.words, &other.words)
    }
}

impl PartialEq for RudeLists {
    fn eq(&self, other: &Self) -> bool {
        let lists = |own: &Self| [&own.words, &own.bare_words, &own.unseemly].map(Arc::as_ptr);
        lists(self) == lists(other)
    }
}

impl Dictionaries {
    fn new(made_from: Ingredients, earlier: Option<&Self>) -> Result<Self, DictionaryTooLarge> {
        let build = |lists: &[Ingredient], without: &[&Dictionary], earlier| {
            Dictionary::new(words_of(lists), without, earlier)
        };
        let build_if_any = |lists: &[Ingredient], without: &[&Dictionary], earlier| {
            (!lists.is_empty()).then(|| build(lists, without, earlier)).transpose()
        };
        let old_excluded = earlier.and_then(|old| old.excluded.as_ref());
        let excluded = build_if_any(&made_from.excluded, &[], old_excluded)?;
        let made_bonus = build_if_any(&made_from.made_bonus, &[], None)?;
        let not_required: Vec<&Dictionary> = excluded.iter().chain(&made_bonus).collect();
        let mut required =
            build(&made_from.added, &not_required, earlier.map(|old| &old.required))?;
        let not_bonus: Vec<&Dictionary> = excluded.iter().chain([&required]).collect();
        let old_bonus = earlier.and_then(|old| old.bonus.as_ref());
        let mut compounds = WordList::default();
        made_from.compounds.iter().for_each(|(key, spelling)| compounds.push_key(key, spelling));
        let compounds = (compounds.len() > 0)
            .then(|| Ingredient { words: Arc::new(compounds), author: Author::File });
        let mut bonus = build_if_any(
            &[&made_from.bonus[..], compounds.as_slice()].concat(),
            &not_bonus,
            old_bonus,
        )?;

        let is_own = |key: &&[Symbol]| {
            let writes = |words: &Dictionary, lists: &[Ingredient]| {
                let mut holders =
                    words.find(key).into_iter().flat_map(|word| words.lists_with(word));
                holders
                    .any(|list| lists.get(list).is_some_and(|list| list.author == Author::Setter))
            };
            writes(&required, &made_from.added)
                || bonus.as_ref().is_some_and(|bonus| writes(bonus, &made_from.bonus))
                || made_from.claimed.iter().any(|claimed| claimed == key)
        };
        let all_rude = &made_from.rude.words.words;
        let own_rude = Dictionary::of_keys(
            (0..all_rude.len()).map(|entry| all_rude.key(entry)).filter(is_own),
        )?;
        let not_rude: Vec<&Dictionary> = excluded.iter().chain([&own_rude]).collect();
        let rude = Dictionary::new(vec![Arc::clone(all_rude)], &not_rude, None)?;
        if made_from.skip.rude {
            [&mut required].into_iter().chain(&mut bonus).for_each(|words| words.exclude(&rude));
        }
        let (bare_rude, unseemly, repeats) = Default::default();
        Ok(Self {
            required,
            bonus,
            excluded,
            rude,
            own_rude,
            bare_rude,
            unseemly,
            repeats,
            made_from,
        })
    }

    /// Whether `exclude` or `skip = rude` keeps the word from counting.
    pub fn excludes(&self, key: &[Symbol]) -> bool {
        let rude = self.made_from.skip.rude.then_some(&self.rude);
        self.excluded.iter().chain(rude).any(|words| words.find(key).is_some())
    }
}
