//! The distinct words of a list, numbered in key order, and their trie.

use std::collections::BTreeSet;
use std::sync::{Arc, OnceLock};

use super::symbols::{self, Symbol};
use super::trie::{Ending, Trie, TrieBuilder};
use super::word_id::WordId;
use super::word_list::WordList;
use super::word_order::{self, Item};
use crate::limits;

#[derive(Debug)]
pub struct Dictionary {
    entries: Arc<WordList>,
    /// Kept so that a small edit need not sort again.
    order: Vec<Item>,
    /// For each word, the first entry that spells it.
    first_entries: Vec<u32>,
    trie: Trie,
    alphabet: OnceLock<Vec<Vec<Symbol>>>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DictionaryTooLarge;

impl Dictionary {
    /// Holds every entry that is in none of `excluded`. An `earlier` dictionary with much the
    /// same entries saves work, and never changes the result.
    pub fn new(
        entries: Arc<WordList>,
        excluded: &[&Self],
        earlier: Option<&Self>,
    ) -> Result<Self, DictionaryTooLarge> {
        if entries.len() > limits::DICTIONARY_WORDS {
            return Err(DictionaryTooLarge);
        }
        let unchanged = earlier.map(|earlier| (earlier, entries.common_ends(&earlier.entries)));
        let order = match unchanged {
            Some((earlier, (head, tail))) if head + tail > entries.len() / 8 * 7 => {
                word_order::resort(&entries, &earlier.order, head, tail)
            }
            _ => word_order::sort(&entries),
        };
        let allowed: Option<Vec<Item>> = (!excluded.is_empty()).then(|| {
            let is_allowed = |item: &Item| {
                excluded.iter().all(|other| other.find(entries.key(item.entry as usize)).is_none())
            };
            order.iter().copied().filter(is_allowed).collect()
        });
        let (trie, first_entries) = build_trie(&entries, allowed.as_ref().unwrap_or(&order))?;
        Ok(Self { entries, order, first_entries, trie, alphabet: OnceLock::new() })
    }

    pub fn len(&self) -> usize {
        self.first_entries.len()
    }

    /// In ascending order.
    pub fn words(&self) -> impl ExactSizeIterator<Item = WordId> + Clone + use<> {
        (0..self.len() as u32).map(WordId)
    }

    pub fn find(&self, key: &[Symbol]) -> Option<WordId> {
        self.trie.find(key).map(Ending::word)
    }

    /// The entries of each distinct key in turn, in the order they were written.
    pub fn entries_by_key(&self) -> impl Iterator<Item = impl ExactSizeIterator<Item = usize>> {
        let runs = self.order.chunk_by(|a, b| a.has_key_of(*b, &self.entries));
        runs.map(|run| run.iter().map(|item| item.entry as usize))
    }

    /// For each entry, its word, or `None` if that is excluded.
    pub fn words_by_entry(&self) -> Vec<Option<WordId>> {
        let mut words = vec![None; self.entries.len()];
        let mut ids = self.words().peekable();
        for mut run in self.entries_by_key().map(Iterator::peekable) {
            if let Some(word) = ids.next_if(|&word| run.peek() == Some(&self.first_entry(word))) {
                run.for_each(|entry| words[entry] = Some(word));
            }
        }
        words
    }

    pub fn first_entry(&self, word: WordId) -> usize {
        self.first_entries[word.index()] as usize
    }

    pub fn spelling(&self, word: WordId) -> &str {
        self.entries.spelling(self.first_entry(word))
    }

    pub fn key(&self, word: WordId) -> &[Symbol] {
        self.entries.key(self.first_entry(word))
    }

    pub fn copy_word(&self, word: WordId, to: &mut WordList) {
        to.extend_from(&self.entries, self.first_entry(word)..self.first_entry(word) + 1);
    }

    /// The word's length in letters.
    pub fn length(&self, word: WordId) -> usize {
        self.entries.length(self.first_entry(word))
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

    pub(super) fn trie(&self) -> &Trie {
        &self.trie
    }
}

fn build_trie(list: &WordList, order: &[Item]) -> Result<(Trie, Vec<u32>), DictionaryTooLarge> {
    // A key adds one node at each depth from what it shares with the key before to its own end.
    // Noting both ends and summing up gives each depth's width. A repeated key adds nothing.
    let mut changes = vec![0_i32; 64];
    let mut depths: Vec<(u16, u16)> = Vec::with_capacity(order.len());
    for (index, item) in order.iter().enumerate() {
        let shared = if index == 0 { 0 } else { item.shared_with(order[index - 1], list) };
        let len = item.key_len(list);
        if len >= changes.len() {
            changes.resize(len + 1, 0);
        }
        changes[shared] += 1;
        changes[len] -= 1;
        depths.push((shared as u16, len as u16));
    }
    let running_total = |width: &mut i32, change: &i32| {
        *width += change;
        Some(*width as u32)
    };
    let widths: Vec<u32> = changes.iter().scan(0, running_total).collect();
    if widths.iter().map(|&width| width as usize).sum::<usize>() > limits::TRIE_NODES {
        return Err(DictionaryTooLarge);
    }
    let mut builder = TrieBuilder::new(&widths);
    let mut first_entries = Vec::with_capacity(order.len());
    for (item, (shared, len)) in order.iter().zip(depths) {
        if shared < len {
            let ending =
                Ending::new(WordId(first_entries.len() as u32), list.length(item.entry as usize));
            builder.push(shared.into(), item.symbols(list, shared.into()..len.into()), ending);
            first_entries.push(item.entry);
        }
    }
    Ok((builder.finish(), first_entries))
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use crate::engine::testing::{dictionary, key};

    /// Half share a start that is too long to be packed.
    fn any_word() -> impl Strategy<Value = String> {
        (select(&["", "ABABABABABA"][..]), vec(select(&["a", "B", "é"][..]), 1..5))
            .prop_map(|(stem, end)| stem.to_owned() + &end.concat())
    }

    proptest! {
        #![proptest_config(crate::property::cases(40))]

        #[test]
        fn an_updated_dictionary_equals_a_fresh_one(
            mut words in vec(any_word(), 0..300),
            edits in vec((any::<Index>(), 0..4_usize, vec(any_word(), 0..4)), 1..16),
        ) {
            let mut updated = dictionary(&words, None);
            for (place, removed, added) in edits {
                let start = place.index(words.len() + 1);
                words.splice(start..words.len().min(start + removed), added);
                updated = dictionary(&words, Some(&updated));
                prop_assert_eq!(format!("{updated:?}"), format!("{:?}", dictionary(&words, None)));
                prop_assert!(words.iter().all(|word| updated.key(updated.find(&key(word)).unwrap()) == key(word)));
            }
        }
    }
}
