//! The built-in lists. The English one is Wordnik's list for word games, and `docs/words.md` says where the others come from.
//!
//! The rude lists are model-labelled. For English, a model read every word of the two levels, and every
//! other word of up to six letters, leaving out regular inflections. The longer words were searched with
//! the `rustrict` crate, WordNet's labels for slurs and obscenities, and patterns for known stems, and
//! each match was judged as a whole word. A test checks the lists against the forms that Hunspell makes.

pub mod languages;
mod rude;

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::analysis::BuiltInList;
use crate::engine::{BuiltInWords, Folding, RudeWord, prebuilt, spellings};
use crate::syntax::ListFile;

const EASY: &str = include_str!("easy.txt");
/// Without the easy words.
const COMMON: &str = include_str!("common.txt");
const RUDE: &str = rude::LISTS[0];
/// Not rude enough to stop counting, or no words at all, but unfit to read on a worksheet.
const UNSEEMLY: &str = include_str!("unseemly.txt");

#[derive(Debug)]
pub struct BuiltIn;

impl BuiltIn {
    pub fn load(list: BuiltInList, folding: &Folding) -> ListFile {
        let parts: &[&str] = match list {
            // Making the trie takes a browser less time than fetching it would.
            BuiltInList::All if cfg!(not(target_family = "wasm")) && folding.ascii_is_plain() => {
                return ListFile::of(prebuilt::english());
            }
            BuiltInList::All => {
                return ListFile::from_words(spellings::all(), 2 << 20, folding);
            }
            BuiltInList::Graded(words, level) => {
                return ListFile::from_words(words.down_to(level), 0, folding);
            }
            BuiltInList::Common => &[EASY, COMMON],
            BuiltInList::Easy => &[EASY],
            BuiltInList::Rude(languages) => &[&rude::forms(languages)],
            BuiltInList::Unseemly(languages) => &[UNSEEMLY, &rude::forms(languages)],
        };
        ListFile::from_words(parts.iter().flat_map(|part| part.lines()), 0, folding)
    }
}

impl BuiltInWords for BuiltIn {
    fn has(&self, word: &str) -> bool {
        spellings::has(word)
    }

    fn of_length(&self, length: usize) -> Vec<&'static str> {
        spellings::of_length(length).collect()
    }

    fn level(&self, word: &str) -> Option<u8> {
        static LEVELS: LazyLock<HashMap<&str, u8>> = LazyLock::new(|| {
            EASY.lines().map(|word| (word, 0)).chain(COMMON.lines().map(|word| (word, 1))).collect()
        });
        LEVELS.get(word).copied()
    }

    fn rude(&self, word: &str) -> Option<&'static RudeWord> {
        static WORDS: LazyLock<HashMap<&str, RudeWord>> =
            LazyLock::new(|| RUDE.lines().map(|word| (word, RudeWord::new(word))).collect());
        WORDS.get(word)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_hold_what_their_readers_know() {
        let has = |list: &str, word: &str| list.lines().any(|own| own == word);
        assert!(["frog", "kittens", "puppies"].iter().all(|word| has(EASY, word)));
        assert!(!has(EASY, "quorum") && has(COMMON, "quorum") && !has(COMMON, "ria"));
        let familiar = dale_chall::DALE_CHALL.iter().filter(|word| has(EASY, word));
        assert!(familiar.count() > 2_700);
    }

    #[test]
    fn common_has_everyday_words_and_no_doubtful_forms() {
        let has = |word: &&str| COMMON.lines().any(|own| own == *word);
        assert!(["aloe", "teal", "online", "sushi"].iter().all(has));
        assert!(!["sades", "weer", "livest", "chicer"].iter().any(has));
    }

    #[test]
    fn graded_words_are_built_in_and_never_rude() {
        let all: std::collections::HashSet<&str> = spellings::all().collect();
        for word in EASY.lines().chain(COMMON.lines()) {
            assert!(all.contains(word) && BuiltIn.rude(word).is_none(), "{word}");
        }
    }

    #[test]
    fn no_level_requires_a_grim_word() {
        let has = |list: &str, word: &str| list.lines().any(|own| own == word);
        for word in ["suicide", "lynch", "lynched", "slave", "slaves", "crotch", "murder"] {
            assert!(
                !has(EASY, word) && !has(COMMON, word) && BuiltIn.rude(word).is_none(),
                "{word}"
            );
        }
        assert!(!has(EASY, "whiskey") && has(COMMON, "whiskey"));
    }

    #[test]
    fn only_whole_words_are_rude() {
        assert!(
            ["ass", "asses", "jigaboo", "mong", "cripple"]
                .iter()
                .all(|word| BuiltIn.rude(word).is_some())
        );
        let innocent =
            ["class", "grape", "butcher", "cocktail", "spices", "spikes", "titter", "analyst"];
        assert!(innocent.iter().all(|word| BuiltIn.rude(word).is_none()));
    }
}
