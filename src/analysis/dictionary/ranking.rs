//! Chooses the most frequent of some lists' words.

use std::collections::HashSet;
use std::sync::Arc;

use super::lists::Included;
use crate::engine::{Dictionary, Folding, WordList};
use crate::syntax::{Level, ListFile, Skip};

#[derive(Debug)]
pub struct Ranking {
    pub frequent: Arc<ListFile>,
    /// The less frequent words that only Hunspell knows, such as compounds.
    pub unlisted: Arc<ListFile>,
    /// The very lists that it was made from, and the level.
    made_from: (Vec<Arc<WordList>>, Level),
}

/// What is ranked, and by what.
pub struct Ranker<'a> {
    pub order: &'a ListFile,
    pub lists: &'a [Included],
    /// These are never required.
    pub rude: &'a Arc<WordList>,
    pub level: Level,
    pub skip: Skip,
    /// The language writes every noun with a capital, so a capital does not mark a name.
    pub has_capital_nouns: bool,
    pub folding: &'a Folding,
}

const EASY_WORDS: usize = 5_000;
const COMMON_WORDS: usize = 25_000;
/// Hunspell is slow to judge a word, and the far end of a frequency list is mostly noise.
const MOST_JUDGED: usize = 100_000;

impl Ranker<'_> {
    /// The `earlier` ranking, if it was made from the same lists.
    pub fn rank(&self, earlier: Option<&Arc<Ranking>>) -> Arc<Ranking> {
        let lists = self.lists.iter().map(|list| &list.words).chain([&self.order.words, self.rude]);
        let made_from: (Vec<_>, _) = (lists.cloned().collect(), self.level);
        let is_same = |earlier: &&Arc<Ranking>| {
            let (lists, level) = &earlier.made_from;
            *level == self.level
                && lists.iter().map(Arc::as_ptr).eq(made_from.0.iter().map(Arc::as_ptr))
        };
        earlier.filter(is_same).cloned().unwrap_or_else(|| {
            let [frequent, unlisted] = self.choose().map(|words| Arc::new(ListFile::of(words)));
            Arc::new(Ranking { frequent, unlisted, made_from })
        })
    }

    fn choose(&self) -> [WordList; 2] {
        let most = match self.level {
            Level::Easy => EASY_WORDS,
            Level::Common => COMMON_WORDS,
            Level::All => usize::MAX,
            Level::First(count) => count,
        };
        let dictionary =
            |list: &Included| Dictionary::new(vec![Arc::clone(&list.words)], &[], None).ok();
        let lists: Vec<_> = self
            .lists
            .iter()
            .filter_map(|list| Some((&list.words, dictionary(list)?, list.list.has_cases())))
            .collect();
        // A frequency list is in small letters, so it cannot tell `DNI` or `Ian` from a word.
        let never = Skip { names: !self.has_capital_nouns, abbreviations: true, ..Skip::default() };
        // Where accents are ignored, a frequent `ante` still says nothing about `anté`.
        let (order, exact) = (&self.order.words, Folding::default());
        let has_accents = !order.spellings.is_ascii();
        let mut taken: HashSet<_> =
            (0..self.rude.len()).map(|entry| self.rude.key(entry)).collect();
        let (mut frequent, mut unlisted) = (WordList::default(), WordList::default());
        for rank in 0..order.len() {
            let (key, spelling, is_full) =
                (order.key(rank), order.spelling(rank), frequent.len() >= most);
            if is_full && rank >= MOST_JUDGED {
                break;
            }
            let mut entries = lists
                .iter()
                .flat_map(|(words, dictionary, has_cases)| {
                    let entries = dictionary
                        .find(key)
                        .into_iter()
                        .flat_map(|word| dictionary.entries_of(word));
                    entries.map(|entry| (words.spelling(entry), *has_cases))
                })
                .peekable();
            let is_listed = entries.peek().is_some();
            let is_meant = |&(own, has_cases): &(&str, bool)| {
                !(has_cases && never.drops(own))
                    && (!has_accents || exact.fold(own) == exact.fold(spelling))
            };
            let word = match is_listed {
                true if is_full => None,
                true => entries.find(is_meant).map(|(own, _)| own.to_owned()),
                false if rank < MOST_JUDGED => {
                    unlisted_word(self.lists, spelling, self.skip, self.folding)
                        .filter(|word| !never.drops(word))
                }
                false => None,
            };
            if let Some(word) = word.filter(|_| taken.insert(key)) {
                if is_full { &mut unlisted } else { &mut frequent }.push_key(key, &word);
            }
        }
        [frequent, unlisted]
    }
}

/// The spelling of a word that no list has, if one of them is a Hunspell dictionary that accepts it.
pub fn unlisted_word<'a>(
    lists: impl IntoIterator<Item = &'a Included>,
    word: &str,
    skip: Skip,
    folding: &Folding,
) -> Option<String> {
    let mut judges = lists.into_iter().filter_map(|list| list.list.hunspell.as_ref());
    judges
        .find_map(|hunspell| hunspell.spelling_of(&folding.lower(word)))
        .filter(|word| !skip.drops(word))
}
