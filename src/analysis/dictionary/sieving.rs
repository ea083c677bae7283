//! When it pays to leave out the words that are on no board, and changes no board's result.
//! A Hunspell dictionary is sieved only after its forms are listed, since the note on its skipped entries counts them all.

use std::sync::Arc;

use crate::analysis::{Config, ParsedText, Round};
use crate::base::{Code, Diagnostic};
use crate::engine::{Sieve, WordList};
use crate::syntax::{BoardReader, WordStyle};

/// Fewer entries are sorted in a moment. Tests have small documents, and want them sieved too.
const LEAST_ENTRIES: usize = if cfg!(test) { 1 } else { 50_000 };
/// Boards with more text than this let most words through.
const MOST_BYTES: usize = 4_000;

pub struct Sieving {
    sieve: Sieve,
    has_long_text: bool,
}

impl Sieving {
    pub fn new(parsed: &ParsedText, config: &Config, rounds: &[Round]) -> Option<Self> {
        let boards = &parsed.syntax.boards;
        // What a word search copies for itself depends on the size of the whole dictionary.
        if config.word_style == WordStyle::Phrases
            || rounds.iter().any(|round| round.adds_words)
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
        Some(Self { sieve, has_long_text: parsed.text.len() / 8 >= LEAST_ENTRIES })
    }

    /// The written words are sieved as they are read, so most are never stored.
    pub fn for_written_words(&self) -> Option<&Sieve> {
        self.has_long_text.then_some(&self.sieve)
    }

    /// `None` for a list that is short, or sorted already.
    pub fn of_list(&self, list: &WordList) -> Option<Arc<WordList>> {
        let pays = list.len() >= LEAST_ENTRIES && list.table.get().is_none();
        pays.then(|| Arc::new(list.only(&self.sieve.entries(list))))
    }

    /// Whether a problem may be one only with what the sieve has left.
    pub fn may_cause(problem: &Diagnostic) -> bool {
        matches!(problem.code, Code::EmptyDictionary | Code::OtherLanguage)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use crate::analysis::testing::random_text::random_text;
    use crate::analysis::testing::{analyze, analyze_sieved, results};
    use crate::analysis::{Analysis, Scope, describe, findings};

    fn misreadings(analysis: &Analysis) -> String {
        format!("{:?}", describe(analysis, &findings(analysis, Scope::Misreadings).unwrap()))
    }

    #[test]
    fn only_the_words_that_might_be_on_a_board_or_are_claimed_are_kept() {
        let text = "[dictionary]\ncat dog tact sat cats bird\n[board]\nCAT\nXXS\nwords = dog";
        let sieved = analyze_sieved(text);
        let dictionary = sieved.vocabulary.dictionary().unwrap();
        let kept = Vec::from_iter(dictionary.words().map(|word| dictionary.spelling(word)));
        assert_eq!(kept, ["cat", "cats", "dog", "sat"]);
        let with_wildcards = analyze_sieved(&text.replace('X', "?"));
        assert_eq!(with_wildcards.vocabulary.dictionary().unwrap().len(), 6);
    }

    #[test]
    fn a_contest_count_and_its_problem_go_by_all_the_words() {
        let input = |count| format!("{count}\nCAT\nDOG\nBIRD\n\n1\nCATX\nXXXX\nXXXX\nXXXX\n");
        let right = analyze_sieved(&input(3));
        assert_eq!(right.vocabulary.all_sources().map(|run| run.words().len()).sum::<usize>(), 1);
        assert_eq!(misreadings(&right), "Ok([])");
        let wrong = misreadings(&analyze_sieved(&input(1)));
        assert!(wrong != "Ok([])" && wrong == misreadings(&analyze(&input(1))), "{wrong}");
    }

    proptest! {
        #![proptest_config(crate::base::property::cases(1_500))]

        #[test]
        fn a_sieve_changes_no_result(text in random_text(16)) {
            let sieved = analyze_sieved(&text);
            prop_assert_eq!(results(&sieved), results(&analyze(&text)));
            prop_assert_eq!(misreadings(&sieved), misreadings(&analyze(&text)));
        }
    }
}
