//! When it pays to leave out the words that are on no board, and changes no board's result.

use crate::analysis::{Config, ParsedText, Round};
use crate::engine::Sieve;
use crate::syntax::BoardReader;

/// Fewer entries are sorted in a moment. Tests have small documents, and want them sieved too.
const LEAST_ENTRIES: usize = if cfg!(test) { 1 } else { 50_000 };
/// Boards with more text than this let most words through.
const MOST_BYTES: usize = 4_000;

pub fn sieve(
    parsed: &ParsedText,
    config: &Config,
    rounds: &[Round],
    unsorted: usize,
) -> Option<Sieve> {
    let boards = &parsed.syntax.boards;
    // What a word search copies for itself depends on the size of the whole dictionary.
    if unsorted < LEAST_ENTRIES
        || config.has_own_words()
        || boards.iter().map(|board| board.rows.len()).sum::<usize>() > MOST_BYTES
    {
        return None;
    }
    let mut sieve = Sieve::default();
    for board in boards {
        let rules = &config.of_section(board.section).rules;
        let read = BoardReader::new(&parsed.text, &config.folding, rules).read(board);
        if read.problems.is_empty() {
            sieve.add_board(&read.board, rules.movement)?;
        }
    }
    // A claim is judged by the dictionary too.
    rounds.iter().flat_map(|round| &round.claims).for_each(|claim| sieve.add_pairs(&claim.key));
    Some(sieve)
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
