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

#[test]
fn a_played_board_is_never_changed() {
    check(
        &[
            "CA/TS\nwords Ann = c$0atz",
            "CA/TS\nwords Ann = t$0ac",
            "CA/TS\nwords Ann = a$0t",
            "[dictionary]\ncat, c$0ot\n[board]\nCA/TS\nwords Ann = cat",
            "CA/T$0X\nwords Ann = cat",
        ],
        actions,
        expect![[r#"
            Replace with "cats"
                CA/TS⏎words Ann = cats
            Replace with "cat"
                CA/TS⏎words Ann = cat
            Remove "catz"
                CA/TS⏎words Ann =
            ---
            Remove "tac"
                CA/TS⏎words Ann =
            Add "tac" to the dictionary
                rules = boggle⏎⏎[dictionary]⏎include = english⏎tac⏎⏎[board]⏎CA/TS⏎words Ann = tac
            ---
            Remove "at"
                CA/TS⏎words Ann =
            Lower min-length to 2
                min-length = 2⏎CA/TS⏎words Ann = at
            ---
            Replace with "cat"
                [dictionary]⏎cat, cat⏎[board]⏎CA/TS⏎words Ann = cat
            Remove "cot"
                [dictionary]⏎cat⏎[board]⏎CA/TS⏎words Ann = cat
            ---
            Show all the words: ShowReport { board: 0 }
            Write the 2 found words into words =
                CA/TX⏎words Ann = cat⏎words = act, cat
        "#]],
    );
}

#[test]
fn a_setting_that_stands_in_a_words_way() {
    check(
        &[
            "[dictionary]\ninclude = french.txt\n[board]\nETE\nwords = $0été",
            "[dictionary]\ninclude = french.txt\n[board]\nECO/XEL\nwords = $0ecole",
            "[dictionary]\ninclude = french.txt\n[board]\nÉCO/XEL\nwords Ann = $0ecole",
            "accents = keep\n[dictionary]\n$0été\n[board]\nETE",
            "XQX/XUX/XIT\nwords Ann = $0quit",
        ],
        actions,
        expect![[r#"
            Set accents = ignore
                accents = ignore⏎[dictionary]⏎include = french.txt⏎[board]⏎ETE⏎words = été
            Change E (row 1, column 1) to É and E (row 1, column 3) to É: loses nothing
                [dictionary]⏎include = french.txt⏎[board]⏎ÉTÉ⏎words = été
            Remove "été"
                [dictionary]⏎include = french.txt⏎[board]⏎ETE⏎words =
            ---
            Replace with "école" and set accents = ignore
                accents = ignore⏎[dictionary]⏎include = french.txt⏎[board]⏎ECO/XEL⏎words = école
            Set accents = ignore
                accents = ignore⏎[dictionary]⏎include = french.txt⏎[board]⏎ECO/XEL⏎words = ecole
            Add "ecole" to the dictionary
                [dictionary]⏎include = french.txt⏎ecole⏎[board]⏎ECO/XEL⏎words = ecole
            Remove "ecole"
                [dictionary]⏎include = french.txt⏎[board]⏎ECO/XEL⏎words =
            ---
            Replace with "école"
                [dictionary]⏎include = french.txt⏎[board]⏎ÉCO/XEL⏎words Ann = école
            Remove "ecole"
                [dictionary]⏎include = french.txt⏎[board]⏎ÉCO/XEL⏎words Ann =
            Set accents = ignore
                accents = ignore⏎[dictionary]⏎include = french.txt⏎[board]⏎ÉCO/XEL⏎words Ann = ecole
            ---
            Set accents = ignore
                accents = ignore⏎[dictionary]⏎été⏎[board]⏎ETE
            Change E (row 1, column 1) to É and E (row 1, column 3) to É: loses nothing
                accents = keep⏎[dictionary]⏎été⏎[board]⏎ÉTÉ
            Remove "été"
                accents = keep⏎[dictionary]⏎[board]⏎ETE
            ---
            Remove "quit"
                XQX/XUX/XIT⏎words Ann =
            Set q = q, so that Q is one letter
                q = q⏎XQX/XUX/XIT⏎words Ann = quit
        "#]],
    );
}

#[test]
fn adding_the_missing_headings() {
    check(
        &[
            "My puzzles\n\nC$0A\nTS\nmin-length = 4\nwords = cats\n\n[board]\nSE\nAT",
            "CA\nTS\nwo$0rds Ann = cat\n\nSE\nAT\nwords Ann = sea",
            "[board One]\nCA\nTS\nwords Ann = cat\nS$0E\nAT\nwords Ann = sea",
            "My$0 puzzles\n[board]\nCA\nTS",
        ],
        actions,
        expect![[r#"
            Add the missing [board] heading
                My puzzles⏎⏎min-length = 4⏎[board]⏎CA⏎TS⏎words = cats⏎⏎[board]⏎SE⏎AT
            Make it a comment
                My puzzles⏎⏎# CA⏎TS⏎min-length = 4⏎words = cats⏎⏎[board]⏎SE⏎AT
            ---
            Add the missing [board] headings
                [board]⏎CA⏎TS⏎words Ann = cat⏎⏎[board]⏎SE⏎AT⏎words Ann = sea
            ---
            Add the missing [board] heading
                [board One]⏎CA⏎TS⏎words Ann = cat⏎[board]⏎SE⏎AT⏎words Ann = sea
            ---
            Make it a comment
                # My puzzles⏎[board]⏎CA⏎TS
        "#]],
    );
}

#[test]
fn better_letters_for_a_tile() {
    check(
        &["CA\nT$0X\nwords = cat", "$0CA\nTE\nwords = cat"],
        actions,
        expect![[r#"
        Show all the words: ShowReport { board: 0 }
        Write the 1 other word into words =
            CA⏎TX⏎words = cat⏎words = act
        Change X (row 2, column 2) to E: loses no listed word; 2 → 5 pts
            CA⏎TE⏎words = cat
        Change X (row 2, column 2) to O: loses no listed word; 2 → 5 pts
            CA⏎TO⏎words = cat
        Change X (row 2, column 2) to S: loses no listed word; 2 → 5 pts
            CA⏎TS⏎words = cat
        Improve this board's score, keeping its claimed words: Improve { board: 0 }
        ---
        Show all the words: ShowReport { board: 0 }
        Write the 4 other words into words =
            CA⏎TE⏎words = cat⏎words = act, ate, eat, tea
        Change C (row 1, column 1) to S: loses cat; 5 → 8 pts
            SA⏎TE⏎words = cat
        Improve this board's score, keeping its claimed words: Improve { board: 0 }
    "#]],
    );
}
