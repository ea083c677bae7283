//! Letter values, bonus squares and dice from a file.

use serde_json::{Value, json};

use crate::client::{Client, range};
use crate::{URI, edited, opened, run, write};

/// TEA has a plain path, and one over both marks: (1 + 3 + 1) × 2.
const TEA: &str = "rules = ruzzle\n[dictionary]\ntea, at, teas\n[board]\nT E A\nE:tl A:2W S\n";

fn marks_of(text: &str) -> Vec<(usize, &str)> {
    let tiles = text.split("[board]").nth(1).unwrap().split_whitespace().enumerate();
    tiles.filter_map(|(cell, tile)| Some((cell, tile.split_once(':')?.1))).collect()
}

#[test]
fn a_word_scores_its_best_path_everywhere_and_the_best_come_first() {
    let text = format!("{TEA}words = tea\n");
    let board = run(&["solve", "--format=json", "-"], &text).json()["boards"][0].take();
    let path = json!([[0, 0], [1, 0], [1, 1]]);
    assert_eq!(
        (&board["score"], &board["claims"][0]["points"], &board["claims"][0]["path"]),
        (&json!(26), &json!(10), &path)
    );
    assert_eq!(board["words"][1], json!({ "word": "tea", "points": 10, "path": path }));
    let mut client = opened(Client::new(), &text);
    assert_eq!(client.hints(URI)[1..4], ["+10 on 1", "+4 on 1", "+12 on 1"]);
    assert!(client.at("hover", URI, 5, 3).to_string().contains("TL is a triple letter square"));
    let ranked = run(
        &["solve", "--words", "-"],
        "rules = ruzzle\n[dictionary]\nzit, tins\n[board]\nZI/NT/S.",
    )
    .output();
    assert_eq!(ranked, "16 tins 2\n  zit 12\n  tins 4\n");
}

#[test]
fn a_mark_without_values_and_a_letter_without_a_value_are_errors() {
    let check = |text: &str| run(&["check", "-"], text).stdout;
    assert!(check("O:DW S E S\nS H E M\n").contains("write rules = ruzzle"));
    assert!(check("values = c 3, a 1\nC A\nT S\n").contains("T has no value"));
    assert!(check("rules = ruzzle\nC A:DX\nT S\n").contains("error"));
    assert!(
        check("rules = word-search\nvalues = a 1\nAT\nwords = at").contains("values has no effect")
    );
    let own = "values = Qu 10, i 1, t 2, é 7\npoints = 0 0 0 5\n[dictionary]\nquit, été\n[board]\nQu:DL I É\nÉ T .";
    assert_eq!(run(&["solve", "-"], own).output(), "44 quit 2\n");
}

#[test]
fn word_blitz_adds_the_length_to_a_power() {
    let score = |head: &str, word: &str| {
        let text = format!(
            "rules = word-blitz\n{head}\n[dictionary]\n{word}\n[board]\n1x{}\n{word}",
            word.chars().count()
        );
        run(&["solve", "-"], text).output().split(' ').next().unwrap().parse::<u32>().unwrap()
    };
    assert_eq!(score("", "alternate"), 28);
    let bonuses =
        [2, 3, 4, 8, 10, 16, 25].map(|length| score("", &"a".repeat(length)) - length as u32);
    assert_eq!(bonuses, [3, 4, 6, 17, 22, 42, 77]);
    assert_eq!(score("points = 0 0 7 ^1.5", "aaaa"), 4 + 8);
    let by_language = ["de", "fr", "es", "it", "nl", "pt"]
        .map(|code| score(&format!("language = {code}"), "chz") - 4);
    assert_eq!(by_language, [8, 10, 17, 18, 13, 14]);
    assert_eq!(score("language = es", "ñu"), 9 + 3);
}

#[test]
fn no_language_gets_the_english_values_unasked() {
    let folder = tempfile::tempdir().unwrap();
    let aff = write(folder.path(), "es_ES.aff", "SET UTF-8\n");
    write(folder.path(), "es_ES.dic", "1\nño\n");
    let board = |head: &str| format!("{head}\n[dictionary]\ninclude = {aff}\n[board]\nÑ O\nA B\n");
    assert_eq!(run(&["solve", "-"], board("rules = word-blitz")).output(), "12 ño 1\n");
    for head in ["rules = ruzzle", "rules = spellcast", "rules = word-blitz\nlanguage = sv"] {
        let solved = run(&["solve", "-"], board(head));
        solved.fails(1, "not known for this language; give them, as in values =");
        assert_eq!(solved.stdout, "error\n");
    }
    run(&["generate", "--rules=ruzzle", "--dictionary", &aff], "")
        .fails(1, "give them, as in values =");

    let text = "rules = ruzzle\nlanguage = nl\n[dictionary]\nat\n[board]\nA T\nX X\n";
    let fix = &opened(Client::new(), text).at("codeAction", URI, 5, 0)[0];
    assert_eq!(run(&["solve", "-"], edited(text, &fix["edit"])).output(), "2 at 1\n");
}

#[test]
fn marks_are_aligned_offered_and_set() {
    assert!(run(&["fmt", "-"], TEA).output().ends_with("T    E    A\nE:tl A:2W S\n"));
    let mut client = opened(Client::new(), TEA);
    let actions = client.at("codeAction", URI, 4, 4);
    let action = actions
        .as_array()
        .unwrap()
        .iter()
        .find(|action| action["title"] == "Mark this tile TW: triple word");
    assert!(edited(TEA, &action.unwrap()["edit"]).contains("T E A:TW\n"));
    client.change(URI, 2, range((4, 1), (4, 1)), ":");
    let offered = client.at("completion", URI, 4, 2);
    let labels: Vec<&Value> =
        offered["items"].as_array().unwrap().iter().map(|item| &item["label"]).collect();
    assert_eq!(labels, ["DL", "TL", "DW", "TW"]);
}

#[test]
fn a_new_board_keeps_its_marks_and_goes_by_their_scores() {
    let flags = [
        "generate",
        "--rules=ruzzle",
        "--template=?:TW ? ?/? ?:DL ?/? ? ?",
        "--seed=1",
        "--score=900..",
    ];
    let made = run(&flags, "").output();
    assert_eq!(marks_of(&made), [(0, "TW"), (4, "DL")]);
    assert!(
        run(&["solve", "--format=json", "-"], &made).json()["boards"][0]["score"].as_u64().unwrap()
            >= 900
    );
    for (text, command) in
        [("?:TW ? ?\n? ?:2l ?", "boggle.fillBoard"), ("X:TW Z Q\nJ K:2l V", "boggle.improveBoard")]
    {
        let text = format!("rules = ruzzle\n[board]\n{text}\n");
        let mut client = opened(Client::new(), &text);
        client.request(
            "workspace/executeCommand",
            json!({ "command": command, "arguments": [{ "uri": URI, "board": 0 }] }),
        );
        let changed = edited(
            &text,
            &client.answer("workspace/applyEdit", json!({ "applied": true }))["edit"],
        );
        assert!(changed != text && marks_of(&changed) == [(0, "TW"), (4, "2l")], "{changed}");
    }
}

#[test]
fn a_repetitive_board_says_at_least() {
    let text = format!(
        "rules = ruzzle\n[dictionary]\n{}\n[board]\nA:DW {}",
        "a".repeat(20),
        ["A A A A\n", &"A A A A A\n".repeat(4)].concat()
    );
    assert!(
        opened(Client::new(), &text)
            .hints(URI)
            .iter()
            .any(|hint| hint.starts_with("at least 120 pts"))
    );
}

#[test]
fn dice_come_from_a_file_in_any_alphabet() {
    let folder = tempfile::tempdir().unwrap();
    let words = write(folder.path(), "words.txt", "ééé\nбббб\nquququ\n");
    let roll = |dice: &str, size: &[&str]| {
        let dice = write(folder.path(), "dice.txt", dice);
        run(&[&["generate", "--dice", &dice, "--dictionary", &words], size].concat(), "")
    };
    let tiles = |dice: &str, size: &[&str]| {
        roll(dice, size).output().split("[board]").nth(1).unwrap().replace([' ', '\n'], "")
    };
    let tanglet =
        format!("\u{FEFF}{}\r\n{}", "É,É,É,É,É,É\r\n".repeat(16), "б,б,б,б,б,б\r\n".repeat(25));
    assert_eq!(
        (tiles(&tanglet, &[]), tiles(&tanglet, &["--size=5x5"])),
        ("É".repeat(16), "Б".repeat(25))
    );
    assert_eq!(tiles(&"QuQuQuQuQuQu\n".repeat(4), &[]), "Qu".repeat(4));
    roll("AAEEGN\nhimnuqu\n", &[]).fails(2, "the die on line 2 has 7 faces");
    run(&["generate", "--dice=international"], "").output();

    let uri = tower_lsp::lsp_types::Url::from_file_path(folder.path().join("a.boggle"))
        .unwrap()
        .to_string();
    write(folder.path(), "dice.txt", "AAAAAA\n".repeat(4));
    let (mut client, text) = (Client::new(), "dice = dice.txt\n[dictionary]\naaa\n");
    client.open(&uri, text);
    client.request(
        "workspace/executeCommand",
        json!({ "command": "boggle.rollBoard", "arguments": [{ "uri": uri }] }),
    );
    let rolled =
        edited(text, &client.answer("workspace/applyEdit", json!({ "applied": true }))["edit"]);
    assert!(rolled.ends_with("[board]\nA A\nA A\n"), "{rolled}");
    assert!(run(&["check", "-"], "dice = none.txt\nCAT").stdout.contains("cannot be read as dice"));
}

#[test]
fn a_board_with_marks_is_typed_without_an_error() {
    let (mut client, mut line, mut column) =
        (opened(Client::new(), "rules = ruzzle\n[board]\n"), 2, 0);
    for (version, key) in
        (2..).zip("O:DW S:TL E S\nS H:2l E M:DL\nQ:3W Y A R\nT:TL N:TL N S".chars())
    {
        client.change(URI, version, range((line, column), (line, column)), &key.to_string());
        (line, column) = if key == '\n' { (line + 1, 0) } else { (line, column + 1) };
        let mut loud = client.diagnostics(URI, Some(version));
        loud.retain(|found| found["severity"].as_u64() < Some(3));
        assert_eq!(loud, Vec::<Value>::new(), "at {line}:{column}");
    }
}
