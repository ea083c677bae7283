//! A snapshot of the actions on small documents, in which `$0` is the cursor.

use expect_test::expect;

use super::{Action, Effect, code_actions};
use crate::analysis::Analysis;
use crate::analysis::testing::{analyze, results};
use crate::ide::tests::check;
use crate::span::{Edit, Span};

/// Each action's title, with the text that it gives on one line.
fn actions(analysis: &Analysis, offset: usize) -> String {
    let describe = |action: Action| match action.effect {
        Effect::Edits(edits) => format!(
            "{}\n    {}\n",
            action.title,
            Edit::apply_all(&edits, analysis.text()).replace('\n', "⏎")
        ),
        Effect::Task(task) => format!("{}: {task:?}\n", action.title),
    };
    let all = code_actions(analysis, Span::at(offset));
    let has_fixes = all.iter().any(|action| action.fixes.is_some());
    all.into_iter().filter(|action| action.fixes.is_some() == has_fixes).map(describe).collect()
}

#[test]
fn making_a_word_fit() {
    check(
        &[
            "[dictionary]\ncat, d$0ot, zzzzzzzz\n[board]\nCAT\nXOX",
            "cax/tqs\nwords = cat, $0seat",
            "CAXT\nwords = $0cat",
            "[[\"c\",\"a\"],[\"x\",\"t\"]] [\"ca\", \"c$0ot\"]",
        ],
        actions,
        expect![[r#"
            Change X (row 2, column 1) to D: loses nothing
                [dictionary]⏎cat, dot, zzzzzzzz⏎[board]⏎CAT⏎DOX
            Change X (row 2, column 3) to D: loses nothing
                [dictionary]⏎cat, dot, zzzzzzzz⏎[board]⏎CAT⏎XOD
            Change C (row 1, column 1) to D: loses cat
                [dictionary]⏎cat, dot, zzzzzzzz⏎[board]⏎DAT⏎XOX
            Change A (row 1, column 2) to D: loses cat
                [dictionary]⏎cat, dot, zzzzzzzz⏎[board]⏎CDT⏎XOX
            Replace with "cot"
                [dictionary]⏎cat, cot, zzzzzzzz⏎[board]⏎CAT⏎XOX
            Remove "dot"
                [dictionary]⏎cat, zzzzzzzz⏎[board]⏎CAT⏎XOX
            Remove all 2 unformable words
                [dictionary]⏎cat⏎[board]⏎CAT⏎XOX
            ---
            Change Qu (row 2, column 2) to E: loses no listed word; 3 → 9 pts
                cax/tes⏎words = cat, seat
            Change X (row 1, column 3) to E: loses no listed word; 3 → 6 pts
                cae/tqs⏎words = cat, seat
            Replace with "sat"
                cax/tqs⏎words = cat, sat
            Remove "seat"
                cax/tqs⏎words = cat
            ---
            Change X (row 1, column 3) to T: loses nothing
                CATT⏎words = cat
            Swap X (row 1, column 3) and T (row 1, column 4): loses nothing
                CATX⏎words = cat
            Remove "cat"
                CAXT⏎words =
            ---
            Change X (row 2, column 1) to O: loses nothing
                [["c","a"],["o","t"]] ["ca", "cot"]
            Change A (row 1, column 2) to O: loses ca
                [["c","o"],["x","t"]] ["ca", "cot"]
            Replace with "cat"
                [["c","a"],["x","t"]] ["ca", "cat"]
            Remove "cot"
                [["c","a"],["x","t"]] ["ca"]
        "#]],
    );
}

#[test]
fn fixing_words() {
    check(
        &[
            "CA/TS\nwords = t$0ac",
            "[dictionary]\ncat\n\n[board]\nCA/TS\nwords = cat, t$0ac # new",
            "CA/TS\nwords = a$0t",
            "[dictionary]\ncat\n\"C$0at\"\n[board]\nCAT",
            "3\nZ$0ZZZZZ\nCAT\nYYYYYY\n\n1\nCATX\nXXXX\nXXXX\nXXXX",
        ],
        actions,
        expect![[r#"
        Add "tac" to the dictionary
            rules = boggle⏎⏎[dictionary]⏎include = english⏎tac⏎⏎[board]⏎CA/TS⏎words = tac
        Remove "tac"
            CA/TS⏎words =
        ---
        Add "tac" to the dictionary
            [dictionary]⏎cat⏎tac⏎⏎[board]⏎CA/TS⏎words = cat, tac # new
        Remove "tac"
            [dictionary]⏎cat⏎⏎[board]⏎CA/TS⏎words = cat # new
        ---
        Lower min-length to 2
            min-length = 2⏎CA/TS⏎words = at
        Remove "at"
            CA/TS⏎words =
        ---
        Remove the duplicate "Cat"
            [dictionary]⏎cat⏎[board]⏎CAT
        ---
        Remove "ZZZZZZ"
            2⏎CAT⏎YYYYYY⏎⏎1⏎CATX⏎XXXX⏎XXXX⏎XXXX
        Remove all 2 unformable words
            1⏎CAT⏎⏎1⏎CATX⏎XXXX⏎XXXX⏎XXXX
    "#]],
    );
}

#[test]
fn adding_a_dictionary_changes_no_other_result() {
    let text = "Title: x\nQI/TS\naccents = ignore\nwords = tis";
    let action = code_actions(&analyze(text), Span::at(text.len())).remove(0);
    let Effect::Edits(edits) = action.effect else { panic!("{action:?}") };
    assert_eq!(
        results(&analyze(&Edit::apply_all(&edits, text))),
        "2: quit tis\n  1 of 2 pts · 1 of 2 words\n"
    );
}

#[test]
fn fixing_the_form() {
    check(
        &[
            "$09\nCAT\n\n1\nCATX\nXXXX\nXXXX\nXXXX",
            "min-l$0enght = 3\nCA/TS",
            "rules = bog$0le\nCA/TS",
            "[bo$0rd Sky]\nCA/TS",
            "CATS$0EADOG",
            "CAT$0 SEA DOG",
            "CA$0T\n\nSEA\n\n\nDOG\n\nXXX",
            "#A$0T#\nCSEA",
        ],
        actions,
        expect![[r#"
        Change the count to 1
            1⏎CAT⏎⏎1⏎CATX⏎XXXX⏎XXXX⏎XXXX
        ---
        Change to min-length
            min-length = 3⏎CA/TS
        ---
        Change to boggle
            rules = boggle⏎CA/TS
        ---
        Change to [board Sky]
            [board Sky]⏎CA/TS
        ---
        Split it into 3 rows
            CAT⏎SEA⏎DOG
        Keep it as it is, with the size line 1 9
            1 9⏎CATSEADOG
        ---
        Split it into 3 rows
            CAT⏎SEA⏎DOG
        Keep it as it is, with the size line 1 3
            1 3⏎CAT SEA DOG
        ---
        Join the rows into one board
            CAT⏎SEA⏎⏎⏎DOG⏎XXX
        Keep it as it is, with the size line 1 3
            1 3⏎CAT⏎⏎SEA⏎⏎⏎DOG⏎⏎XXX
        ---
        Write the holes as .
            .AT.⏎CSEA
        Keep it as it is, with the size line 1 4
            #AT#⏎1 4⏎CSEA
    "#]],
    );
}

#[test]
fn actions_on_a_board() {
    check(
        &["[board]\nC$0A\nTS\nwords = cat\n\n[board]\nXX/XX", "?$0?/??\nwords = cat", "$0"],
        actions,
        expect![[r#"
        Show all the words: ShowReport { board: 0 }
        Write the 4 other words into words =
            [board]⏎CA⏎TS⏎words = cat⏎words = cats, scat, act, sat⏎⏎[board]⏎XX/XX
        Improve this board's score, keeping its claimed words: Improve { board: 0 }
        Insert a rolled board: Roll { after: Some(0) }
        ---
        Show all the words: ShowReport { board: 0 }
        Write the 16 other words into words =
            ??/??⏎words = cat⏎words = cats, coat, east, quit, scat, seat, taco, act, ate, cot, dog, eat, sat⏎words = sea, set, tea
        Fill the ? tiles so that the claimed words fit: Fill { board: 0 }
        ---
        Insert a rolled board: Roll { after: None }
    "#]],
    );
}
