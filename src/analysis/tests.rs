//! The language, from text to results and diagnostics.

use expect_test::{Expect, expect};
use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::random_text::{random_span, random_text};
use super::testing::*;
use super::*;
use crate::span::Edit;

#[track_caller]
fn check(texts: &[&str], expected: Expect) {
    expected.assert_eq(
        &texts.iter().map(|text| summarize(&analyze(text))).collect::<Vec<_>>().join("---\n"),
    );
}

#[track_caller]
fn check_same(expected: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(summarize(&analyze(text)), expected, "{text:?}");
    }
}

#[test]
fn a_board_reads_the_same_however_it_is_typed() {
    check_same(
        "5: cats scat act cat sat\n",
        &[
            "CA\nTS",
            "c a\nt s\n",
            "CA/TS",
            "C A / T S",
            "c,a\r\nt,s\r\n",
            "C;A;\rT;S;\r;;\r",
            "\u{FEFF}  C\tA \n\u{A0}T\u{A0}S",
            "2 2\nCA\nTS",
            "2x2\n\nCA\nTS",
            "\"C\",\"A\"\n\"T\",\"S\"",
            ",C,A\n,T,S",
            "CA # top row\n# a note\nwrap: no\nTS",
            "[ BOARDS ]\nCA\nTS",
        ],
    );
}

#[test]
fn a_leetcode_case_reads_the_same_in_each_form() {
    check_same(
        "1: cas\n",
        &[
            r#"{"id": {"words": [1]}, "words": ["cas"], "board": [["c","\u0061"],["t","s"]], "n": 3}"#,
            "Example 1:\nInput: board = [[\"c\",\"a\"],[\"t\",\"s\"]], words = [\"cas\"]\nOutput: [\"cas\"]\nExplanation: it's there",
            "Input\nboard =\n[['c','a'],['t','s']]\nwords =\n['cas']",
            "board = [[“c”,“a”],[“t”,“s”]], words = [“cas”]",
            "# a case\n[[\"c\",\"a\"],[\"t\",\"s\"]]\n[\"cas\"]",
            "[\n  [\"c\", \"a\"],\n  [\"t\", \"s\"]\n]\n[\"cas\"]",
        ],
    );
}

#[test]
fn qu_is_one_tile_only_among_capitals() {
    let width = |row: &str| analyze(&format!("rules = contest\n{row}")).read_board(0).board.width;
    assert_eq!(["EQuTT", "Quit", "EQUTT", "equtt", "Qu", "Th,"].map(width), [4, 4, 5, 5, 1, 1]);
}

#[test]
fn languages() {
    check_same(
        "1: fuß\n",
        &["[dictionary]\nfuß\n[board]\nFU/SS", "[dictionary]\nfuß\n[board]\nfuß"],
    );
    check_same("2: élève\n", &["accents = ignore\n[dictionary]\nélève\n[board]\nELE/XEV"]);
    check_same(
        "0: 한글\n",
        &[
            "accents = ignore\n[dictionary]\n한글\n[board]\n\u{1112}\u{1161}\u{11AB}\u{1100}\u{1173}\u{11AF}",
        ],
    );
    check(
        &[
            "accents = ignore except ñ\n[dictionary]\naño\n[board]\nAN/OX",
            "language = tr\n[dictionary]\nsıra sira\n[board]\nSI/RA",
        ],
        expect![[r#"
        0: -
        warning[unformable-word] `año`: "año" cannot be formed: no board has the letter Ñ
        ---
        1: sıra
        warning[unformable-word] `sira`: "sira" cannot be formed: no board has the letter İ
    "#]],
    );
}

#[test]
fn dictionaries() {
    check(
        &[
            "[dictionary]\nexclude = act\nCAT; \"sat\", can't cat\ninclude = english\n[board]\nCA/TS",
            "[dictionary]\ninclude = \"my #1 pets.txt\" # ours\ncat\ninclude = prose.txt\n[board]\nCA/TS",
            "[dictionary]\ninclude = lost.txt\ndog\n[board]\nCA/TS",
            "[dictionary]\n[board]\nCA/TS",
            "[dictionry]\ndog\n[board]\nCA/TS",
        ],
        expect![[r#"
            4: cats scat CAT sat at
            warning[invalid-word] `can\'t`: "can't" is left out: an apostrophe is not a letter
            hint[duplicate-word] `cat`: "cat" is already listed, and counts once
            information[excluded-word] `A`: the excluded word "act" can be traced from this tile
            ---
            1: Cat
            warning[invalid-word] `prose.txt`: 2 of the 3 entries in prose.txt are skipped, since a list has one word to a line; the first is "It was a dark night." (line 1)
            ---
            error
            error[unreadable-include] `lost.txt`: cannot read lost.txt: there is no such file
            ---
            0: -
            warning[empty-dictionary] `[dictionary]`: this dictionary has no words
            ---
            error
            error[unknown-section] `[dictionry]`: unknown section [dictionry]; did you mean [dictionary]? The lines under it are ignored
        "#]],
    );
}

#[test]
fn reasons() {
    check(
        &[
            "[dictionary]\nzap acacac contst maze\n[board Warm-up]\nACMA/APCA/TOGI/NEST",
            "rules = boggle\n[dictionary]\nqat at uit sit\n[board]\nQI/AT\n[board]\nSX/XX",
            "[dictionary]\ndog\n[board]\nCA/TS\n[board]\nCA/T",
            "[dictionary]\ndog",
        ],
        expect![[r#"
            0: -
            warning[unformable-word] `zap`: "zap" cannot be formed: no board has a Z
            warning[unformable-word] `acacac`: "acacac" cannot be formed: needs three C tiles; Warm-up has two
            warning[unformable-word] `contst`: "contst" cannot be formed: Warm-up gets as far as CONT, with no unused S next to that T
            warning[unformable-word] `maze`: "maze" cannot be formed: no board has a Z
            ---
            0: -
            0: -
            warning[unformable-word] `qat`: "qat" cannot be formed: Q is read as Qu under these rules; with q = q, board 1 would have it
            warning[short-word] `at`: "at" has 2 letters, and min-length is 3
            warning[unformable-word] `uit`: "uit" cannot be formed: board 1 has U only as part of a tile, such as QU
            warning[unformable-word] `sit`: "sit" cannot be formed: board 2 has no I
            ---
            0: -
            error
            error[ragged-board] `T`: row 2 has 1 tile, but other rows have 2
            ---
        "#]],
    );
}

#[test]
fn claims_and_players() {
    check(
        &[
            "CA/TS\nwords = cats, at, dog, tac, Cats, c4t\nwords Ann = cat act\nwords Bob = cat sat\nwords ann = scat",
            "CA/TS\nSE/AT\nwords = cat",
        ],
        expect![[r#"
        5: cats scat act cat sat
          1 of 5 pts · 1 of 5 words
          2 of 5 pts · 2 of 5 words · 1 shared
          1 of 5 pts · 1 of 5 words · 1 shared
        error[short-word] `at`: "at" has 2 letters, and min-length is 3
        error[unformable-claim] `dog`: "dog" cannot be formed: board 1 has no D
        error[unknown-claim] `tac`: "tac" is on the board, but not in the dictionary
        hint[duplicate-word] `Cats`: "Cats" is already listed, and counts once
        warning[invalid-word] `c4t`: "c4t" is left out: "4" is not a letter
        ---
        error
        error
        error[invalid-setting] `words`: words needs a section with exactly one board, and this one has 2; give each its own [board] heading
    "#]],
    );
}

#[test]
fn settings_override_the_rules_wherever_they_stand() {
    check(
        &[
            "min-length = 2\n[board]\nCA/TS\npoints = 1 2 +5\nrules = big\n[board]\nneighbours = 4\nCA/TS",
        ],
        expect![[r#"
        47: cats scat act cat sat at
        1: act
    "#]],
    );
}

#[test]
fn bad_settings_and_headings() {
    check(
        &[
            "Sunday: week 3\n2026\n[board]\nCA/TS",
            "rulez = big\nwrap = maybe\nwrap = no\ninclude = english\n[board]\nCA/TS",
            "[board]\nCA/TS\naccents = ignore\n[board]\nCA/TS\n[board No #1]\nCA/TS\n[board",
        ],
        expect![[r#"
        5: cats scat act cat sat
        warning[stray-text] `Sunday: week 3`: this line is ignored: only settings and # comments go above the first section
        warning[stray-text] `2026`: this line is ignored: only settings and # comments go above the first section
        ---
        error
        error[unknown-setting] `rulez`: unknown setting "rulez"; did you mean rules?
        error[invalid-setting] `maybe`: wrap takes yes or no, not "maybe"
        error[invalid-setting] `wrap`: wrap is set twice
        error[invalid-setting] `include`: include belongs in a [dictionary] section
        ---
        error
        5: cats scat act cat sat
        error[invalid-setting] `accents`: accents belongs above the first section, since it holds for the whole file
        error[unknown-section] `[board No`: [board No has no closing ], because # after a space begins a comment; did you mean [board No]? The lines under it are ignored
        error[unknown-section] `[board`: [board has no closing ]; did you mean [board]? The lines under it are ignored
    "#]],
    );
}

#[test]
fn bad_and_ambiguous_boards() {
    check(
        &[
            "CAT\nSE\nDOG",
            "3 3\nCA\nTS",
            "C4\nT#",
            "C,,A\nT,S,E",
            "[board]",
            "ACMAAPCATOGINEST",
            "ACMA APCA TOGI NEST",
            "CAT\n\nSEA",
            "#AT#\nCSEA",
            "C A # S\nT E # A",
            "1 9\nCATXXXXXX",
            "1 2\nCAT SEA",
        ],
        expect![[r##"
        error
        error[ragged-board] `SE`: row 2 has 2 tiles, but other rows have 3
        ---
        error
        error[ragged-board] `3 3`: the size line says 3 rows of 3, but this board has 2 rows of 2
        ---
        error
        error[invalid-tile] `4`: "4" is not a tile; a tile is letters, . for a hole, or ? for any letter
        error[invalid-tile] `#`: "#" is not a tile; write a hole as .
        ---
        error
        error[invalid-tile] ``: this field is empty; write a hole as .
        ---
        error
        error[empty-board] `[board]`: the board has no rows
        ---
        error
        error[ambiguous-board] `ACMAAPCATOGINEST`: these 16 letters may be one row, or 4 rows of 4; put each row on its own line, or / between rows
        ---
        error
        error[ambiguous-board] `ACMA APCA TOGI NEST`: these 4 groups may be the tiles of one row, or 4 rows; put each row on its own line, or / between rows
        ---
        error
        error
        error[ambiguous-board] `CAT`: this section has several boards of one row of 3 tiles, which may be one double-spaced board; a blank line ends a board
        error[ambiguous-board] `SEA`: this section has several boards of one row of 3 tiles, which may be one double-spaced board; a blank line ends a board
        ---
        error
        error[ambiguous-board] `#AT#`: "#AT#" may be a row with holes, but # begins a comment; write a hole as .
        ---
        error
        error[ambiguous-board] `C A # S`: "C A # S" may be a row with holes, but # begins a comment; write a hole as .
        ---
        1: cat
        ---
        2: cat sea
    "##]],
    );
}

#[test]
fn contest_input() {
    check(
        &[
            "3\nCAT\nDOG\n\n2\nCATX\nXXXX\nXXXX\n\nDOGX\nXXXX\nXXXX\nXXXX\nCATX\nXXXX\nXXXX\nXXXX",
            "1\nCAT\n\nCATX\nXXXX\nXXXX\nXXXX",
        ],
        expect![[r#"
        error
        1: DOG
        1: CAT
        warning[count-mismatch] `3`: the count is 3, but the input has 2 words
        warning[count-mismatch] `2`: the count is 2, but the input has 3 boards
        error[ragged-board] `CATX\nXXXX\nXXXX`: a contest board has 4 rows of 4, but this board has 3 rows of 4
        ---
        1: CAT
        warning[count-mismatch] `CATX`: the number of boards is missing above this row
    "#]],
    );
}

#[test]
fn half_typed_leetcode_cases_have_no_score() {
    check(
        &[
            r#"{"board": [["a"]], "words": ["a"#,
            r#"[["a"]]"#,
            r#"[["a"]],["b"]] ["a"]"#,
            r#"{"words": ["a"]}"#,
            r#"[[["a"]]] ["a"]"#,
        ],
        expect![[r#"
        error
        error[invalid-setting] `\"a`: this string has no closing quote
        ---
        error
        error[invalid-setting] `[`: the case has no array of words
        ---
        error
        error[invalid-setting] `]`: "]" is out of place in a LeetCode case
        ---
        error
        error[empty-board] ``: the board has no rows
        ---
        error
        error[invalid-tile] `[`: a board has to be an array of rows, and each row an array of tiles
    "#]],
    );
}

#[test]
fn the_cap_keeps_errors_and_then_what_is_nearest() {
    let text = "[dictionary]\nxa xb xc xd xe\n[board]\nA\nwords = xy";
    let shown = analyze(text).diagnostics_near(text.find("xd").unwrap() + 1, 2, None);
    let shown: Vec<_> =
        shown.iter().map(|found| (found.code.name(), found.span.of(text))).collect();
    assert_eq!(
        shown,
        [
            ("unformable-word", "xd"),
            ("unformable-claim", "xy"),
            ("more-diagnostics", "[dictionary]")
        ]
    );
}

#[test]
fn an_edit_to_one_board_keeps_the_trie_and_the_other_boards() {
    let before = analyze("[dictionary]\ncat\n[board]\nCA/TS\nAC/TX");
    let after = reanalyze("# moved\n[dictionary]\ncat\n[board]\nCA/TE\nAC/TX", Some(&before));
    assert!(std::ptr::eq(before.dictionary().unwrap(), after.dictionary().unwrap()));
    assert_eq!(
        [0, 1].map(|board| Arc::ptr_eq(&before.words(board), &after.words(board))),
        [false, true]
    );
}

#[test]
fn any_run_of_edits_ends_as_a_fresh_analysis_does() {
    let (mut random, mut scored) = (Pcg64Mcg::seed_from_u64(3), 0);
    let everything = |analysis: &Analysis| {
        (results(analysis), analysis.describe(&analysis.findings(Scope::All)))
    };
    for run in 0..300 {
        let start = [
            "[dictionary]\ncat act\nsea, tea\n'sat' x4\nat\nas\nta\nts\nca\n[board]\nCA\nTS\n",
            "2\nCAT\nSEA\n\n1\nCATS\nSEAT\nXXXX\nXXXX\n",
            "",
        ][run % 3];
        let mut analysis = analyze(&(start.to_owned() + &random_text(&mut random, 3)));
        for _ in 0..12 {
            // Going back from most edits that break the document keeps it near ones with results.
            let is_undone = !analysis.is_fully_searched() && random.random_bool(0.7);
            let text = if is_undone { start } else { analysis.text() };
            let edit = Edit::replace(random_span(&mut random, text), random_text(&mut random, 1));
            let text = Edit::apply_all(&[edit], text);
            analysis = reanalyze(&text, Some(&analysis));
            assert_eq!(everything(&analysis), everything(&analyze(&text)), "{text:?}");
            scored += (0..analysis.board_count())
                .filter(|&board| analysis.tally(board).is_some())
                .count();
        }
    }
    assert!(scored > 500, "too few boards had a score: {scored}");
}
