use std::process::{Command, Stdio};

use expect_test::expect;
use serde_json::json;

use crate::client::BINARY;
use crate::{exponential_board, run, run_command, write};

const PUZZLE: &str =
    "rules = boggle\n[dictionary]\nquit, tis, zoo\n[board Sky]\nQI\nTS\nwords Ann = quit\n";

#[test]
fn solves_with_the_built_in_list_and_each_kernel() {
    for kernel in ["", "general", "portable"] {
        let solved = run_command(
            Command::new(BINARY).args(["solve", "-"]).env("BOGGLE_LSP_KERNEL", kernel),
            b"pers\nlatg\nsine\nters\n",
        );
        assert_eq!(solved.output(), "4073 replastering 1233\n");
    }
    run_command(Command::new(BINARY).args(["solve", "-"]).env("BOGGLE_LSP_KERNEL", "x"), b"")
        .fails(2, "this processor runs general");
}

#[test]
fn solve_formats() {
    assert_eq!(
        run(&["solve", "--words", "-"], PUZZLE).output(),
        "2 quit 2\n  quit 1\n  tis 1\n  words Ann: 1 of 2 pts · 1 of 2 words\n"
    );
    assert_eq!(
        run(&["solve", "--format", "leetcode", "-"], PUZZLE).output(),
        "[\"quit\",\"tis\"]\n"
    );
    let solved = run(&["solve", "--format", "json", "-"], PUZZLE.to_owned() + "[board]\nAB\nC\n");
    let words = json!([{ "word": "quit", "points": 1, "path": [[0, 0], [0, 1], [1, 0]] }, { "word": "tis", "points": 1, "path": [[1, 0], [0, 1], [1, 1]] }]);
    assert_eq!(
        solved.json(),
        json!({ "boards": [
        { "file": "-", "line": 5, "name": "Sky", "rows": [["QU", "I"], ["T", "S"]], "score": 2, "longest": "quit", "count": 2, "complete": true,
          "words": words, "claims": [{ "word": "quit", "player": "Ann", "status": "ok", "points": 1, "path": [[0, 0], [0, 1], [1, 0]] }] },
        { "file": "-", "line": 9, "name": null, "rows": null, "score": null, "longest": null, "count": null, "complete": null, "words": null, "claims": null },
    ] })
    );
    solved.fails(1, "error[ragged-board]");
}

#[test]
fn json_says_which_list_each_word_came_from() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "required.json", r#"["cat"]"#);
    write(folder.path(), "bonus.txt", "cat\nact\nat\n");
    let puzzle = write(
        folder.path(),
        "p.boggle",
        "[dictionary]\ninclude = required.json\ninclude = bonus.txt\n[board]\nCA/TX",
    );
    let board = &run(&["solve", "--format=json", &puzzle], "").json()["boards"][0];
    assert_eq!(
        board["lists"],
        json!([{ "name": "required.json", "count": 1 }, { "name": "bonus.txt", "count": 2 }])
    );
    assert_eq!(
        (&board["words"][1]["word"], &board["words"][1]["list"]),
        (&json!("cat"), &json!("required.json"))
    );
}

#[test]
fn overrides_replace_the_rules_or_the_dictionary_but_not_both() {
    let folder = tempfile::tempdir().unwrap();
    let list = write(folder.path(), "list.txt", "at\ncat\n");
    assert_eq!(run(&["solve", "--dictionary", &list, "-"], "CA/TS").output(), "1 cat 1\n");
    assert_eq!(
        run(&["solve", "--dictionary", &list, "--rules", "contest", "-"], "rules = big\nCA/TS")
            .output(),
        "1 cat 2\n"
    );
    run(&["solve", "--dictionary", "no-such-list", "-"], "CA/TS")
        .fails(2, "cannot read no-such-list");
}

#[test]
fn a_search_that_is_cut_short_says_so() {
    let solved = run(&["solve", "-"], exponential_board());
    assert_eq!(solved.stdout, "1 aaa 1 incomplete\n");
    solved.fails(1, "search-incomplete");
}

#[test]
fn check_prints_excerpts_or_json() {
    let text = "[dictionary]\n한글 zoo\n[board]\n한글";
    expect![[r#"
        warning[unformable-word]: "zoo" cannot be formed: no board has a Z
         --> -:2:4
          |
        2 | 한글 zoo
          |      ^^^

    "#]]
    .assert_eq(&run(&["check", "-"], text).output());
    let checked = run(&["check", "--format", "json", "--deny-warnings", "-"], text);
    let message = "\"zoo\" cannot be formed: no board has a Z";
    let diagnostic = json!({ "file": "-", "line": 2, "column": 4, "end_line": 2, "end_column": 7, "severity": "warning", "code": "unformable-word", "message": message });
    assert_eq!((checked.code, checked.json()), (1, json!({ "diagnostics": [diagnostic] })));
}

#[test]
fn encodings() {
    let text = "[dictionary]\r\nété\r\n[board]\r\nÉTÉ\r\n";
    let utf16 = |bytes: fn(u16) -> [u8; 2]| {
        format!("\u{FEFF}{text}").encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    for bytes in
        [format!("\u{FEFF}{text}").into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)]
    {
        assert_eq!(run(&["solve", "-"], bytes).output(), "1 été 1\n");
    }
    run(&["solve", "-"], b"[dictionary]\n\xe9t\xe9\n")
        .fails(2, "line 2 is not UTF-8; save the file as UTF-8");
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "old.txt", b"a\nb\n\xe5r\n");
    let puzzle = write(folder.path(), "p.boggle", "[dictionary]\ninclude = old.txt\n[board]\nAB");
    run(&["solve", &puzzle], "").fails(1, "cannot read old.txt: line 3 is not UTF-8");
}

#[test]
fn exit_codes_and_help() {
    let partly = run(&["solve", "no-such-file", "-"], PUZZLE);
    partly.fails(2, "cannot read no-such-file");
    assert_eq!(partly.stdout, "2 quit 2\n");
    run(&["solve"], "").fails(2, "Usage");
    run(&["solve", "-"], "").fails(0, "warning: - has no board");
    assert_eq!(
        run(&["--version"], "").output(),
        format!("boggle-lsp {}\n", env!("CARGO_PKG_VERSION"))
    );
    assert!(
        run(&["--help"], "").output().contains("Examples:")
            && run(&["completions", "zsh"], "").output().contains("maximize")
    );
}

#[test]
fn a_closed_pipe_ends_it_quietly() {
    let folder = tempfile::tempdir().unwrap();
    let boards = write(folder.path(), "boards.txt", "pers/latg/sine/ters\n".repeat(100));
    let mut process = Command::new(BINARY)
        .args(["solve", "--words", &boards])
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(process.stdout.take());
    let output = process.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[test]
fn convert_round_trips_or_refuses() {
    let convert = |to: &str, text: &str| run(&["convert", "-", "--to", to], text);
    let contest = "2\nSNOW\nICE\n\n1\nSNOW\nICEX\nXXXX\nXXXX\n";
    assert_eq!(convert("contest", &convert("boggle", contest).output()).output(), contest);
    let case = "{\"board\": [[\"a\",\"b\",\"c\",\"d\",\"e\",\"f\",\"g\",\"h\",\"i\"]], \"words\": [\"cb\",\"a\"]}\n";
    assert_eq!(convert("leetcode", &convert("boggle", case).output()).output(), case);
    convert("leetcode", contest).fails(1, "played with neighbors = 8");
    assert!(
        run(&["convert", "-", "--to", "leetcode", "--rules", "leetcode"], contest)
            .output()
            .contains("\"snow\"")
    );
    convert("contest", "[dictionary]\na\n[board]\nAB/CD").fails(1, "is 2 by 2");
    convert("contest", "[dictionary]\na\n[board]\nA?/CD").fails(1, "has the tile \"?\"");
    convert("boggle", "AB/C").fails(1, "it has errors");
}

#[test]
fn fmt_keeps_the_encoding_and_the_line_ends() {
    let folder = tempfile::tempdir().unwrap();
    let utf16 = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<u8>>();
    let path = write(folder.path(), "p.boggle", utf16("\u{FEFF}[BOARD]\r\nQu,a\r\nb,c"));
    let checked = run(&["fmt", "--check", &path], "");
    assert_eq!((checked.code, checked.stdout.trim()), (1, &path[..]));
    run(&["fmt", &path], "").output();
    assert_eq!(std::fs::read(&path).unwrap(), utf16("\u{FEFF}[board]\r\nQu a\r\nb  c\r\n"));
    assert_eq!(
        (run(&["fmt", "--check", &path], "").code, folder.path().read_dir().unwrap().count()),
        (0, 1)
    );
    assert_eq!(run(&["fmt", "-"], "WRAP:yes").output(), "wrap = yes\n");
}

#[test]
fn show_draws_paths_heat_and_sheets() {
    let show = |arguments: &[&str]| run(&[&["show", "-"], arguments].concat(), PUZZLE);
    expect![[r#"
        Sky: 2 pts · quit · 2 words
        ┌──────┬──────┐
        │ Qu   │ I  2 │
        ├──────┼──────┤
        │ T  1 │ S  3 │
        └──────┴──────┘
        Sky: 2 pts · quit · 2 words
        ┌──────┬──────┐
        │ Qu 1 │ I  2 │
        ├──────┼──────┤
        │ T  2 │ S  1 │
        └──────┴──────┘
        quit 1  tis 1
    "#]]
    .assert_eq(
        &(show(&["--board", "sky", "--word", "tis"]).output()
            + &show(&["--heat", "--answers"]).output()),
    );
    show(&["--word", "zoo"]).fails(1, "cannot be formed: Sky has no Z");
    show(&["--board", "Sea"]).fails(2, "the boards are: Sky");
    let picture = show(&["--svg"]).output();
    assert!(
        picture.contains("Qu") && !picture.contains("quit") && picture.contains("Find 2 words")
    );
    assert!(show(&["--svg", "--answers"]).output().contains("quit"));
}

#[test]
fn a_name_stays_text_in_terminals_json_and_svg() {
    let text =
        "[board <script>&\u{1b}[31m\u{9b}\u{202e}]\nCA/TS\nwords = \u{1b}]0;x\n[board \u{1b}[2J\n";
    for arguments in [
        &["show"][..],
        &["show", "--svg"],
        &["check"],
        &["solve", "--words"],
        &["solve", "--format=json"],
        &["check", "--format=json"],
    ] {
        let shown = run(&[arguments, &["-"]].concat(), text);
        assert!(
            !shown.stdout.is_empty()
                && !(shown.stdout + &shown.stderr).contains(['\u{1b}', '\u{9b}', '\u{202e}']),
            "{arguments:?}"
        );
    }
    assert!(run(&["show", "--svg", "-"], text).stdout.contains("&lt;script&gt;&amp;"));
}

#[test]
fn a_search_for_excluded_words_that_is_cut_short_says_so() {
    let text = exponential_board().replace("aaa\naaaa", "aaa\nexclude = aaaa");
    let checked = run(&["check", "-"], text);
    assert!(
        checked.code == 1 && checked.stdout.contains("search for excluded words"),
        "{checked:?}"
    );
}

#[test]
fn convert_notes_a_case_past_leetcodes_limits() {
    let note = |word: &str| {
        let case = format!("[[\"a\"]]\n[\"{word}\"]");
        run(&["convert", "-", "--to", "leetcode"], case).stderr
    };
    assert_eq!(note("abcdefghij"), "");
    assert!(note("abcdefghijk").contains("past the judge's limits: up to 30,000 words"));
}
