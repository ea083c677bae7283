//! The distinct words of some lists, numbered in key order.
//!
//! Most of the words are in a *base* table, which many dictionaries share and which may have been
//! made from somewhat different lists. The lists that it lacks get a small *extra* table, and the words
//! that it has too many are hidden. So a change costs as much as the lists that changed.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use super::entries::Entries;
use super::layer::{Layer, match_lists};
use super::symbols::Symbol;
use super::table::{DictionaryTooLarge, Table};
use super::trie::{Ending, Trie};
use super::word_id::WordId;
use super::word_list::WordList;
use super::word_order::table_of;
use crate::base::limits;
use crate::engine::symbols;

#[derive(Debug)]
pub struct Dictionary {
    entries: Entries,
    /// For each list, whether it is the extra table's, and the number of its first entry in its table.
    homes: Vec<(bool, usize)>,
    base: Layer,
    extra: Layer,
    /// The keys that only the extra table has, by their numbers there. The others count as the base's.
    added: Vec<u32>,
    /// For each of those, how many keys of the base come before it, and its id.
    ranks: Vec<u32>,
    added_ids: Vec<u32>,
    /// The keys that both tables have, by their two numbers.
    twins: Vec<(u32, u32)>,
    len: usize,
    alphabet: OnceLock<Vec<Vec<Symbol>>>,
}

/// One of the tries that hold a dictionary's words. A search goes through each.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub trie: &'a Trie,
    pub dictionary: &'a Dictionary,
    is_extra: bool,
}

impl Dictionary {
    pub fn of_list(list: WordList) -> Result<Self, DictionaryTooLarge> {
        Self::new(vec![Arc::new(list)], &[], None)
    }

    /// For a few words. Each is spelled as it is compared.
    pub fn of_keys<'a>(
        keys: impl IntoIterator<Item = &'a [Symbol]>,
    ) -> Result<Self, DictionaryTooLarge> {
        let mut list = WordList::default();
        keys.into_iter().for_each(|key| list.push_key(key, &symbols::decode(key)));
        Self::of_list(list)
    }

    /// Holds every entry that is in none of `excluded`. An `earlier` dictionary with much the
    /// same lists saves work, and changes nothing but the gaps between the ids.
    pub fn new(
        lists: Vec<Arc<WordList>>,
        excluded: &[&Self],
        earlier: Option<&Self>,
    ) -> Result<Self, DictionaryTooLarge> {
        let entries = Entries::new(lists);
        if entries.len() > limits::DICTIONARY_WORDS {
            return Err(DictionaryTooLarge);
        }
        let (table, made_from) = choose_base(&entries, earlier)?;
        let matches = match_lists(&made_from, &entries);
        let mut homes = vec![None; entries.lists.len()];
        for (list, &start) in matches.iter().zip(&made_from.starts) {
            list.inspect(|&list| homes[list] = Some((false, start)));
        }
        let others: Vec<usize> = (0..homes.len()).filter(|&list| homes[list].is_none()).collect();
        let extra =
            Entries::new(others.iter().map(|&list| Arc::clone(&entries.lists[list])).collect());
        others
            .iter()
            .zip(&extra.starts)
            .for_each(|(&list, &start)| homes[list] = Some((true, start)));

        let place = |list: usize| entries.starts[list];
        let mut dictionary = Self {
            homes: homes.into_iter().flatten().collect(),
            base: Layer::new(
                table,
                made_from,
                matches.iter().map(|list| list.map(place)).collect(),
            ),
            extra: Layer::new(
                Arc::new(table_of(&extra)?),
                extra,
                others.iter().map(|&list| Some(place(list))).collect(),
            ),
            entries,
            ranks: Vec::new(),
            added: Vec::new(),
            added_ids: Vec::new(),
            twins: Vec::new(),
            len: 0,
            alphabet: OnceLock::new(),
        };
        dictionary.merge();
        dictionary.len = dictionary.base.shown_count() + dictionary.extra.shown_count();
        excluded.iter().for_each(|other| dictionary.exclude(other));
        Ok(dictionary)
    }

    fn merge(&mut self) {
        // An edited list has nearly the words that it had, and the small trie is far quicker to ask.
        let (bereft, mut known) = (self.base.bereft(), vec![None; self.extra.table.len() as usize]);
        for &(key, number) in &bereft {
            self.extra.find(key).inspect(|&own| known[own as usize] = Some(number));
        }
        let bereft: Vec<u32> = bereft.into_iter().map(|(_, number)| number).collect();
        for number in 0..self.extra.table.len() {
            let key = self.extra.key(number);
            if let Some(twin) = known[number as usize].or_else(|| self.base.find(key)) {
                self.twins.push((twin, number));
                self.extra.hide(number);
            } else {
                let rank = self.base.trie().count_before(key).unwrap_or(self.base.table.len());
                self.ranks.push(rank);
                self.added_ids.push(rank + self.added.len() as u32);
                self.added.push(number);
            }
        }
        for number in bereft {
            if self.twin_of(number).is_none() && self.base.entries(number).next().is_none() {
                self.base.hide(number);
            }
        }
    }

    pub fn exclude(&mut self, other: &Self) {
        for layer in [&mut self.base, &mut self.extra] {
            let numbers: Vec<u32> = if other.len() < layer.table.len() as usize {
                other.words().filter_map(|word| layer.find(other.key(word))).collect()
            } else {
                (0..layer.table.len())
                    .filter(|&number| other.find(layer.key(number)).is_some())
                    .collect()
            };
            numbers.into_iter().for_each(|number| layer.hide(number));
        }
        self.len = self.base.shown_count() + self.extra.shown_count();
    }

    pub fn len(&self) -> usize {
        self.len
    }

    /// The length of a table that has a slot for each word's index.
    pub fn slots(&self) -> usize {
        self.base.table.len() as usize + self.added.len()
    }

    /// In ascending order.
    pub fn words(&self) -> impl Iterator<Item = WordId> + Clone {
        (0..self.slots() as u32).map(WordId).filter(|&word| match self.source(word) {
            Ok(extra) => self.extra.shows(extra),
            Err(base) => self.base.shows(base),
        })
    }

    pub fn find(&self, key: &[Symbol]) -> Option<WordId> {
        match self.base.find(key) {
            Some(number) => self.of_base(number),
            None => self.of_extra(self.extra.find(key)?),
        }
    }

    /// The words of an entry and of those after it in the same list. An excluded entry has none.
    pub fn words_from(&self, entry: usize) -> impl Iterator<Item = Option<WordId>> {
        let (list, first) = self.entries.locate(entry);
        let ((is_extra, start), list) = (self.homes[list], &self.entries.lists[list]);
        (first..list.len()).map(move |index| {
            if is_extra {
                self.find(list.key(index))
            } else {
                self.of_base(self.base.table.number_of(start + index))
            }
        })
    }

    /// The entries that spell a word, in no particular order.
    pub fn entries_of(&self, word: WordId) -> impl Iterator<Item = usize> {
        let (base, extra) = match self.source(word) {
            Ok(extra) => (None, Some(extra)),
            Err(base) => (Some(base), self.twin_of(base)),
        };
        self.entries_in(base, extra)
    }

    /// The lists that have a word, by their indices.
    pub fn lists_with(&self, word: WordId) -> impl Iterator<Item = usize> {
        self.entries_of(word).map(|entry| self.entries.locate(entry).0)
    }

    /// The entries, in order, of each key that may have several. Excluded keys are among them.
    pub fn repeated_entries(&self) -> impl Iterator<Item = Vec<usize>> {
        let in_base = self.base.table.repeated().filter(|&base| self.twin_of(base).is_none());
        let in_extra =
            self.extra.table.repeated().filter(|extra| self.added.binary_search(extra).is_ok());
        let in_both = self.twins.iter().map(|&(base, extra)| (Some(base), Some(extra)));
        let keys =
            in_base.map(|base| (Some(base), None)).chain(in_extra.map(|extra| (None, Some(extra))));
        keys.chain(in_both).map(|(base, extra)| {
            let mut entries: Vec<usize> = self.entries_in(base, extra).collect();
            entries.sort_unstable();
            entries
        })
    }

    pub fn first_entry(&self, word: WordId) -> usize {
        let first = match self.source(word) {
            Ok(extra) => self.extra.entries(extra).next(),
            Err(base) => {
                let twin = self.twin_of(base).and_then(|extra| self.extra.entries(extra).next());
                self.base.entries(base).next().into_iter().chain(twin).min()
            }
        };
        first.expect("a key without entries is hidden")
    }

    pub fn spelling(&self, word: WordId) -> &str {
        let (list, index) = self.entries.get(self.first_entry(word));
        list.spelling(index)
    }

    pub fn key(&self, word: WordId) -> &[Symbol] {
        self.source(word).map_or_else(|base| self.base.key(base), |extra| self.extra.key(extra))
    }

    pub fn copy_word(&self, word: WordId, to: &mut WordList) {
        let (list, index) = self.entries.get(self.first_entry(word));
        to.extend_from(list, index..index + 1);
    }

    /// The word's length in letters.
    pub fn length(&self, word: WordId) -> usize {
        let (layer, number) =
            self.source(word).map_or_else(|base| (&self.base, base), |extra| (&self.extra, extra));
        layer.table.lengths[number as usize].into()
    }

    /// Every letter that some word has, in order.
    pub fn alphabet(&self) -> &[Vec<Symbol>] {
        self.alphabet.get_or_init(|| {
            let (mut plain, mut others) = (0, BTreeSet::new());
            for key in self.words().map(|word| self.key(word)) {
                let mask = key.iter().fold(0_u32, |mask, symbol| mask | 1 << symbol);
                if mask & !symbols::ASCII_BITS == 0 {
                    plain |= mask;
                } else {
                    others.extend(symbols::letters(key));
                }
            }
            let plain = symbols::in_mask(plain).map(|symbol| vec![symbol]);
            let all: BTreeSet<_> = plain.chain(others.into_iter().map(<[_]>::to_vec)).collect();
            all.into_iter().collect()
        })
    }

    pub fn parts(&self) -> impl Iterator<Item = Part<'_>> {
        let base = Part { trie: self.base.trie(), dictionary: self, is_extra: false };
        let extra = Part { trie: self.extra.trie(), is_extra: true, ..base };
        std::iter::once(base).chain((!self.added.is_empty()).then_some(extra))
    }

    /// A word's number in the extra table, or else in the base.
    #[inline]
    fn source(&self, word: WordId) -> Result<u32, u32> {
        self.added_ids
            .binary_search(&word.0)
            .map(|at| self.added[at])
            .map_err(|before| word.0 - before as u32)
    }

    #[inline]
    fn of_base(&self, number: u32) -> Option<WordId> {
        let before = self.ranks.partition_point(|&rank| rank <= number);
        self.base.shows(number).then_some(WordId(number + before as u32))
    }

    fn of_extra(&self, number: u32) -> Option<WordId> {
        let at = self.added.binary_search(&number).ok().filter(|_| self.extra.shows(number))?;
        Some(WordId(self.added_ids[at]))
    }

    fn twin_of(&self, base: u32) -> Option<u32> {
        self.twins.binary_search_by_key(&base, |twin| twin.0).ok().map(|at| self.twins[at].1)
    }

    fn entries_in(&self, base: Option<u32>, extra: Option<u32>) -> impl Iterator<Item = usize> {
        let of_base = base.into_iter().flat_map(|number| self.base.entries(number));
        of_base.chain(extra.into_iter().flat_map(|number| self.extra.entries(number)))
    }
}

impl Part<'_> {
    /// The dictionary's word for one of the trie's, unless that is hidden.
    #[inline]
    pub fn word(self, ending: Ending) -> Option<Ending> {
        let (words, number) = (self.dictionary, ending.number());
        let word = if self.is_extra { words.of_extra(number) } else { words.of_base(number) }?;
        Some(Ending::new(word.0, ending.length()))
    }

    /// The same for the end of a list.
    pub fn translate(self, endings: &mut Vec<Ending>, from: usize) {
        if !self.dictionary.added.is_empty() || self.dictionary.base.hides_some() {
            let mut kept = from;
            for at in from..endings.len() {
                let word = self.word(endings[at]);
                endings[kept] = word.unwrap_or_default();
                kept += usize::from(word.is_some());
            }
            endings.truncate(kept);
        }
    }
}

/// The earlier base or the largest list's own table, if either differs little, and else a new one.
fn choose_base(
    entries: &Entries,
    earlier: Option<&Dictionary>,
) -> Result<(Arc<Table>, Entries), DictionaryTooLarge> {
    if let Some((list, alone)) = main_list(entries) {
        return Ok((list.table.get_or_init(|| table_of(&alone).map(Arc::new)).clone()?, alone));
    }
    match earlier.map(|earlier| &earlier.base).filter(|base| is_near(entries, &base.made_from)) {
        Some(base) => Ok((Arc::clone(&base.table), base.made_from.clone())),
        None => Ok((Arc::new(table_of(entries)?), entries.clone())),
    }
}

/// The list that has nearly all the entries, if one does.
fn main_list(entries: &Entries) -> Option<(&WordList, Entries)> {
    let largest = entries.lists.iter().max_by_key(|list| list.len())?;
    let alone = Entries::new(vec![Arc::clone(largest)]);
    is_near(entries, &alone).then_some((largest, alone))
}

fn is_near(entries: &Entries, other: &Entries) -> bool {
    let shared =
        match_lists(other, entries).into_iter().flatten().map(|list| entries.lists[list].len());
    let shared: usize = shared.sum();
    let all = entries.len() + other.len() - shared;
    all - shared <= 64 + entries.len() / 8 && all <= Ending::LAST_NUMBER as usize
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::*;
    use crate::engine::search::testing::{dictionary, key, list};

    /// Half share a start that is too long to be packed.
    fn any_word() -> impl Strategy<Value = String> {
        (select(&["", "ABABABABABA"][..]), vec(select(&["a", "B", "é"][..]), 1..5))
            .prop_map(|(stem, end)| stem.to_owned() + &end.concat())
    }

    proptest! {
        #![proptest_config(crate::base::property::cases(60))]

        #[test]
        fn an_updated_dictionary_has_just_the_words_of_its_lists(
            first in vec(vec(any_word(), 0..30), 0..12),
            edits in vec((any::<Index>(), 0..2_usize, vec(vec(any_word(), 0..12), 0..2)), 1..12),
            excluded in vec(any_word(), 0..20),
        ) {
            let mut lists: Vec<_> = first.iter().map(|words| list(words)).collect();
            let (excluded, mut words) = (dictionary(&excluded), dictionary(&["a"]));
            for (place, removed, added) in edits {
                let start = place.index(lists.len() + 1);
                lists.splice(start..lists.len().min(start + removed), added.iter().map(|words| list(words)));
                words = Dictionary::new(lists.clone(), &[&excluded], Some(&words)).unwrap();

                let mut expected: BTreeMap<Vec<u8>, Vec<usize>> = BTreeMap::new();
                for (entry, spelling) in lists.iter().flat_map(|list| (0..list.len()).map(|at| list.spelling(at))).enumerate() {
                    expected.entry(key(spelling)).or_default().push(entry);
                    prop_assert_eq!(words.words_from(entry).next().flatten(), words.find(&key(spelling)));
                }
                let repeated = |all: &mut dyn Iterator<Item = Vec<usize>>| all.filter(|entries| entries.len() > 1).collect::<BTreeSet<_>>();
                prop_assert_eq!(repeated(&mut words.repeated_entries()), repeated(&mut expected.values().cloned()));
                expected.retain(|key, _| excluded.find(key).is_none());
                let facts = |word| (words.key(word).to_vec(), words.first_entry(word), words.find(words.key(word)) == Some(word));
                let expected: Vec<_> = expected.into_iter().map(|(key, entries)| (key, entries[0], true)).collect();
                prop_assert_eq!((words.len(), words.words().map(facts).collect()), (expected.len(), expected));
            }
        }
    }
}
