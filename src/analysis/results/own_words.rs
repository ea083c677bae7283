//! The words of one word search or Strands, which its claims add to.
//!
//! Such a board gets small dictionaries of its own, so that its claims change no other board's
//! result. Their words have other ids than in the document's dictionary.

use std::sync::Arc;

use super::contents::{Contents, MOST_COPIED};
use super::outcomes::{BoardResult, OwnWords};
use crate::base::Cancellable;
use crate::engine::{Dictionary, Tile, WordId, WordList};
use crate::syntax::BoardId;

impl OwnWords {
    /// `shared` is the board's result with the document's words. `None` if they are past a limit.
    pub fn new(
        contents: Contents,
        id: BoardId,
        shared: &BoardResult,
        claimed: WordList,
    ) -> Cancellable<Option<Self>> {
        let Some(document) = contents.dictionary_for(id) else { return Ok(None) };
        let (rules, board) = (&contents.settings(id).rules, contents.read(id).board);
        let copy = |from: &Dictionary, words: &[WordId], to: &mut WordList| {
            words.iter().for_each(|&word| from.copy_word(word, to));
        };
        let (mut required, mut others) = (claimed, WordList::default());
        let is_arranged = rules.kind.game().arrange.is_some();
        let is_partial =
            !is_arranged && document.len().max(contents.parsed.syntax.boards.len()) > MOST_COPIED;
        // A Strands that is yet to be filled would have the whole dictionary as its bonus.
        let has_others = !(is_arranged && board.tiles.contains(&Tile::WILDCARD));
        if is_partial {
            copy(document, &shared.words(contents, id, document)?, &mut required);
        } else if !is_arranged {
            copy(document, &document.words().collect::<Vec<_>>(), &mut required);
        } else if has_others {
            copy(document, &shared.words(contents, id, document)?, &mut others);
        }
        let shared_bonus = contents.bonus_for(id).zip(shared.bonus.as_deref());
        if let Some((bonus, result)) = shared_bonus.filter(|_| has_others) {
            copy(bonus, &result.words(contents, id, bonus)?, &mut others);
        }

        let Ok(dictionary) = Dictionary::of_list(required) else {
            return Ok(None);
        };
        let has_bonus = is_arranged || shared_bonus.is_some();
        let bonus = Dictionary::new(vec![Arc::new(others)], &[&dictionary], None)
            .ok()
            .filter(|_| has_bonus);
        let solve = |words, is_complete: bool| {
            let mut result = BoardResult::new(words, &board, rules, true, contents.control)?;
            result.tally.complete &= is_complete;
            Ok(result)
        };
        let mut result = solve(&dictionary, shared.tally.complete || !is_partial)?;
        let has_all = has_others
            && shared.tally.complete
            && shared_bonus.is_none_or(|(_, result)| result.tally.complete);
        result.bonus = bonus.as_ref().map(|bonus| solve(bonus, has_all)).transpose()?.map(Arc::new);
        Ok(Some(Self { dictionary, bonus, result, is_partial }))
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::analysis::testing::snapshot::check_results;

    #[test]
    fn a_word_search_has_its_written_and_claimed_words_alone() {
        check_results(
            &[
                "rules = word-search\nCATS\nwords = cats",
                "rules = word-search\nCATS",
                "rules = word-search\n[dictionary]\nat\n[board]\nCATS\nwords = cats",
                "rules = word-search\n[dictionary]\ninclude = english\n[board]\nCATS\nwords = stac",
                "rules = word-search\n[board]\nCATS\nwords = cat\n[board]\nCATS\nwords = at\nwords Red = at, cat",
                "[board]\nrules = word-search\nCATS\nwords = tac\n[board]\nCATS",
                "rules = word-search\n[dictionary]\nexclude = tac\n[board]\nCATS\nwords = cat, tac",
            ],
            expect![[r#"
                1: cats
                  1 of 1 pt · 1 of 1 word
                ---
                0: -
                ---
                2: cats at
                  1 of 2 pts · 1 of 2 words
                ---
                4: cats stac cat at
                  1 of 4 pts · 1 of 4 words
                ---
                1: cat
                  1 of 1 pt · 1 of 1 word
                1: at
                  1 of 1 pt · 1 of 1 word
                  1 of 1 pt · 1 of 1 word
                error[unknown-claim] `cat`: "cat" is on the board, but not in the dictionary
                ---
                1: tac
                  1 of 1 pt · 1 of 1 word
                2: cats cat
                ---
                1: cat
                  1 of 1 pt · 1 of 1 word
                information[excluded-word] `T`: the excluded word "tac" can be read from this tile
                error[unknown-claim] `tac`: "tac" is on the board, but the dictionary excludes it
            "#]],
        );
    }

    #[test]
    fn a_phrase_is_one_word() {
        check_results(
            &[
                "rules = word-search\nSEALIONTSHIRTS\nwords = \"sea lion\", t-shirt, “T shirt’s”",
                "rules = word-search\n[dictionary]\n\"sea lion\" \"sea 2\"\n[board]\nSEALION",
                "rules = word-search\nSEALION\nwords = \"sea lion, 'lion'",
                "SEALION\nwords = \"sea lion\"",
            ],
            expect![[r#"
                3: sea lion T shirt’s t-shirt
                  3 of 3 pts · 3 of 3 words
                ---
                1: sea lion
                warning[invalid-word] `sea 2`: "sea 2" is left out: "2" is not a letter
                ---
                1: lion
                  1 of 1 pt · 1 of 1 word
                warning[invalid-word] `\"sea`: ""sea" is left out: """ is not a letter
                hint[duplicate-word] `lion`: "lion" is already listed, and counts once
                ---
                1: sea
                  0 of 1 pt · 0 of 1 word
                warning[invalid-word] `\"sea`: ""sea" is left out: """ is not a letter
                warning[invalid-word] `lion\"`: "lion"" is left out: """ is not a letter
            "#]],
        );
    }

    #[test]
    fn a_single_row_is_a_board() {
        check_results(
            &[
                "rules = word-search\nABCDEFGHI\nwords = cde",
                "rules = word-search\nABCDEFGHIJKLMNOP\nwords = cde",
                "rules = word-search\nABCD EFGH IJKL MNOP\nwords = afk",
            ],
            expect![[r#"
                1: cde
                  1 of 1 pt · 1 of 1 word
                ---
                1: cde
                  1 of 1 pt · 1 of 1 word
                ---
                1: afk
                  1 of 1 pt · 1 of 1 word
                information[reshaped-board] `ABCD EFGH IJKL MNOP`: these 16 tiles are read as 4 rows of 4
            "#]],
        );
    }

    #[test]
    fn a_missing_word_gets_the_nearest_line() {
        check_results(
            &[
                "rules = word-search\nXXXXXXX\nXXXEXXX\nXWINTFR\nwords = winter, box, xxxxxxxx",
                "rules = word-search\ndirections = E S\nTAC\nXXX\nwords = cat",
                "rules = word-search\nC.T\nXAX\nwords = cat",
                "rules = word-search\ndirections = up\nCAT",
                "directions = E\nspangram = cat\nCAT",
            ],
            expect![[r#"
                0: -
                  0 of 0 pts · 0 of 0 words
                error[unformable-claim] `winter`: "winter" cannot be formed: no straight line spells it; row 3 has WINTFR, from column 2 going east
                error[unformable-claim] `box`: "box" cannot be formed: no straight line spells it; row 1 has XXX, from column 1 going east
                error[unformable-claim] `xxxxxxxx`: "xxxxxxxx" cannot be formed: no straight line spells it; row 1 has XXXXXXX, from column 1 going east
                ---
                0: -
                  0 of 0 pts · 0 of 0 words
                error[unformable-claim] `cat`: "cat" cannot be formed: it runs from row 1, column 3 going west, and the directions are E S
                ---
                0: -
                  0 of 0 pts · 0 of 0 words
                error[unformable-claim] `cat`: "cat" cannot be formed: no straight line spells it; a diagonal has CA, from row 1, column 1 going south-east
                ---
                error
                error[invalid-setting] `up`: directions takes all, or some of N, NE, E, SE, S, SW, W and NW, not "up"
                ---
                1: cat
                  0 of 1 pt · 0 of 1 word
                error[invalid-setting] `directions`: directions has no effect without rules = word-search
                error[invalid-setting] `spangram`: spangram has no effect without rules = strands
            "#]],
        );
    }
}
