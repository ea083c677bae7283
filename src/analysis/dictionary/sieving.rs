//! When it pays to leave out the words that are on no board, and changes no board's result.

use std::sync::Arc;

use super::cache::{Dictionaries, DictionaryCache, Ingredients};
use super::vocabulary::Vocabulary;
use crate::analysis::{Analysis, Config, Options, ParsedText, Round};
use crate::engine::{DictionaryTooLarge, Sieve};
use crate::syntax::BoardReader;

/// Fewer entries are sorted in a moment. Tests have small documents, and want them sieved too.
const LEAST_ENTRIES: usize = if cfg!(test) { 1 } else { 50_000 };
/// Boards with more text than this let most words through.
const MOST_BYTES: usize = 4_000;

#[derive(Clone, Copy)]
pub struct Sieving<'a> {
    pub parsed: &'a ParsedText,
    pub config: &'a Config,
    pub rounds: &'a [Round],
    pub options: Options<'a>,
}

impl Sieving<'_> {
    /// Has `collect` sieve the written words as it reads them, unless they have been read before.
    pub fn vocabulary(self, collect: impl Fn(Option<Arc<Sieve>>) -> Vocabulary) -> Vocabulary {
        let is_unread = self.options.previous.is_none_or(Analysis::is_sieved);
        let sieve = self.sieve(|| if is_unread { self.parsed.text.len() / 8 } else { 0 });
        // A problem with what the sieve has left need not be one with the whole.
        sieve
            .map(|sieve| collect(Some(sieve)))
            .filter(|sieved| sieved.sieve().is_some() && sieved.problems.is_empty())
            .unwrap_or_else(|| collect(None))
    }

    /// `used` is the sieve that the written words have been through. Included lists may want one too.
    pub fn dictionaries(
        self,
        whole: Ingredients,
        used: Option<Arc<Sieve>>,
        cache: &DictionaryCache,
    ) -> Result<Arc<Dictionaries>, DictionaryTooLarge> {
        let earlier = self.options.previous.and_then(|old| old.vocabulary.dictionaries.as_deref());
        if let sieve @ Some(_) = used.or_else(|| self.sieve(|| whole.cost(earlier))) {
            let sieved = cache.get_or_build(Ingredients { sieve, ..whole.clone() }, earlier)?;
            // Only the whole dictionary can tell whether it is empty.
            if sieved.required.len() > 0 {
                return Ok(sieved);
            }
        }
        cache.get_or_build(whole, earlier)
    }

    fn sieve(self, unsorted: impl Fn() -> usize) -> Option<Arc<Sieve>> {
        let Self { parsed, config, rounds, options } = self;
        let boards = &parsed.syntax.boards;
        // What a word search copies for itself depends on the size of the whole dictionary.
        if !options.may_sieve
            || unsorted() < LEAST_ENTRIES
            || config.has_own_words()
            || boards.iter().map(|board| board.rows.len()).sum::<usize>() > MOST_BYTES
        {
            return None;
        }
        let mut sieve = Sieve::default();
        for board in boards {
            let rules = &config.of_section(board.section).rules;
            let read = BoardReader::new(&parsed.text, &config.folding, rules).read(board);
            // The lists may yet bring the value that a tile lacks.
            read.problems.is_empty().then(|| sieve.add_board(&read.board, rules.movement))??;
        }
        // A claim is judged by the dictionary too.
        rounds.iter().flat_map(|round| &round.claims).for_each(|claim| sieve.add_pairs(&claim.key));
        Some(Arc::new(sieve))
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::analysis::testing::random_text::random_text;
    use crate::analysis::testing::{
        analyze, analyze_sieved, diagnostics, reanalyze, results, summarize,
    };
    use crate::analysis::{Analysis, Scope, describe, findings};

    fn misreadings(analysis: &Analysis) -> String {
        format!("{:?}", describe(analysis, &findings(analysis, Scope::Misreadings).unwrap()))
    }

    #[test]
    fn only_the_words_that_might_be_on_a_board_or_are_claimed_are_kept() {
        let text = "[dictionary]\ncat dog tact sat cats bird\n[board]\nCAT\nXXS\nwords = dog";
        let sieved = analyze_sieved(text, None);
        let dictionary = sieved.vocabulary.dictionary().unwrap();
        let kept = Vec::from_iter(dictionary.words().map(|word| dictionary.spelling(word)));
        assert_eq!(kept, ["cat", "cats", "dog", "sat"]);
        assert!(!analyze_sieved(&text.replace('X', "?"), None).is_sieved());
        let whole = reanalyze(text, Some(&sieved));
        assert_eq!(diagnostics(&whole).len(), diagnostics(&analyze(text)).len());
        assert!(!analyze_sieved(&text.replace('X', "E"), Some(&whole)).is_sieved());
    }

    #[test]
    fn a_contest_count_and_its_problem_go_by_all_the_words() {
        let input = |count| format!("{count}\nCAT\nDOG\nBIRD\n\n1\nCATX\nXXXX\nXXXX\nXXXX\n");
        let right = analyze_sieved(&input(3), None);
        assert_eq!(right.vocabulary.all_sources().map(|run| run.words().len()).sum::<usize>(), 1);
        assert_eq!(misreadings(&right), "Ok([])");
        let wrong = misreadings(&analyze_sieved(&input(1), None));
        assert!(wrong != "Ok([])" && wrong == misreadings(&analyze(&input(1))), "{wrong}");
    }

    proptest! {
        #![proptest_config(crate::base::property::cases(1_500))]

        #[test]
        fn a_sieve_changes_no_result_and_leaves_no_trace(before in random_text(10), more in random_text(6)) {
            let earlier = analyze_sieved(&before, None);
            let text = before + &more;
            let (sieved, whole) = (analyze_sieved(&text, Some(&earlier)), summarize(&analyze(&text)));
            prop_assert_eq!(results(&sieved), results(&analyze(&text)));
            prop_assert_eq!(misreadings(&sieved), misreadings(&analyze(&text)));
            prop_assert_eq!(summarize(&reanalyze(&text, Some(&sieved))), whole);
        }
    }
}
