//! Results that other people published, and Debian's word lists. None of that data is in the
//! repository, so these tests run only when asked for.

use std::collections::BTreeSet;
use std::fs::read_to_string;
use std::path::PathBuf;

use serde_json::Value;

use crate::run;

fn data(name: &str) -> String {
    let folder = PathBuf::from(
        std::env::var_os("BOGGLE_TEST_DATA").expect("BOGGLE_TEST_DATA should name the data folder"),
    );
    folder.join(name).to_str().unwrap().to_owned()
}

fn table(name: &str) -> Vec<Vec<String>> {
    read_to_string(data(name))
        .unwrap()
        .lines()
        .skip(1)
        .map(|line| line.split('\t').map(str::to_owned).collect())
        .collect()
}

#[test]
#[ignore = "needs BOGGLE_TEST_DATA"]
fn contest_cases() {
    let paths = std::fs::read_dir(data("contest")).unwrap().map(|entry| entry.unwrap().path());
    let inputs: Vec<PathBuf> = paths.filter(|path| path.extension().unwrap() == "in").collect();
    assert!(inputs.len() >= 6);
    for input in inputs {
        assert_eq!(
            run(&["solve", input.to_str().unwrap()], "").output(),
            read_to_string(input.with_extension("ans")).unwrap()
        );
    }
}

#[test]
#[ignore = "needs BOGGLE_TEST_DATA"]
fn exercism_word_searches() {
    let all: Value =
        serde_json::from_str(&read_to_string(data("word-search/exercism.json")).unwrap()).unwrap();
    let cases = all["cases"].as_array().unwrap();
    assert!(cases.len() >= 24);
    for case in cases {
        let list = |name: &str| {
            serde_json::from_value::<Vec<String>>(case["input"][name].clone()).unwrap()
        };
        let document = format!(
            "rules = word-search\n{}\nwords = {}",
            list("grid").join("\n"),
            list("wordsToSearchFor").join(", ")
        );
        let solved = run(&["solve", "--format", "json", "-"], document).json();
        let place = |at: &Value| serde_json::json!({ "row": at[0].as_u64().unwrap() + 1, "column": at[1].as_u64().unwrap() + 1 });
        let ends = |path: &Vec<Value>| serde_json::json!({ "start": place(&path[0]), "end": place(&path[path.len() - 1]) });
        let claims = solved["boards"][0]["claims"].as_array().unwrap().iter();
        let found: Value = claims
            .map(|claim| (claim["word"].as_str().unwrap(), claim["path"].as_array().map(ends)))
            .collect();
        assert_eq!(found, case["expected"], "{}", case["description"]);
    }
}

#[test]
#[ignore = "needs BOGGLE_TEST_DATA"]
fn leetcode_cases() {
    let load = |name: &str| {
        serde_json::from_str::<Value>(
            &read_to_string(data(&format!("leetcode/{name}.json"))).unwrap(),
        )
        .unwrap()
    };
    let words = |list: Value| serde_json::from_value::<BTreeSet<String>>(list).unwrap();
    for case in load("cases")
        .as_array()
        .unwrap()
        .iter()
        .chain(&[load("hard-2763-rebuilt"), load("hard-6498-rebuilt")])
    {
        assert_eq!(
            words(run(&["solve", "--format=leetcode", "-"], case.to_string()).json()),
            words(case["expected"].clone())
        );
    }
}

#[test]
#[ignore = "needs BOGGLE_TEST_DATA"]
fn published_scores() {
    let rows = table("published-scores.tsv");
    let boards: String = rows.iter().map(|row| format!("{}\n", row[1])).collect();
    let solved =
        run(&["solve", "--dictionary", &data("enable2k.txt"), "-"], boards + "pers/latg/sine/ters")
            .output();
    assert!(
        rows.len() > 1_500
            && solved.lines().count() == rows.len() + 1
            && solved.ends_with("3625 replastering 1045\n")
    );
    for (row, line) in rows.iter().zip(solved.lines()) {
        assert_eq!(
            line.split(' ').nth(if row[0] == "score" { 0 } else { 2 }).unwrap(),
            row[2],
            "{row:?}"
        );
    }
}

#[test]
#[ignore = "needs BOGGLE_TEST_DATA"]
fn princeton_boards() {
    let rows = table("princeton/expected.tsv");
    assert!(rows.len() > 80);
    for row in rows {
        let [board, dictionary] = [&row[0], &row[1]].map(|name| data(&format!("princeton/{name}")));
        assert_eq!(
            run(&["solve", "--dictionary", &dictionary, &board], "").output(),
            format!("{} {} {}\n", row[5], row[6], row[4]),
            "{row:?}"
        );
    }
}

#[test]
#[ignore = "needs Debian's word lists"]
fn debian_word_lists() {
    let puzzle = |setting: &str, list: &str, board: &str, word: &str| {
        format!(
            "{setting}\n[dictionary]\ninclude = /usr/share/{list}\n[board]\n{board}\nwords = {word}"
        )
    };
    for text in [
        puzzle("", "dict/ngerman", "FU/SS", "fuß"),
        puzzle("accents = ignore", "dict/french", "ELE/XEV", "élève"),
        puzzle("accents = ignore except ñ", "dict/spanish", "AÑ/OX", "año"),
        puzzle("", "dict/american-english", "CA/TS", "cats"),
        puzzle("language = tr", "hunspell/tr_TR.dic", "SI/RA", "sıra"),
        puzzle("", "hunspell/ru_RU.dic", "КО/ТЁ", "кот"),
        puzzle("accents = ignore", "hunspell/ko.dic", "사랑/학교", "학교"),
    ] {
        let solved = run(&["solve", "--format=json", "-"], &text);
        assert_eq!(
            (solved.stderr.contains("warning"), &solved.json()["boards"][0]["claims"][0]["status"]),
            (false, &"ok".into()),
            "{text}"
        );
    }
    run(&["solve", "-"], puzzle("", "dict/swedish", "AB", ""))
        .fails(1, "is not UTF-8; save the file as UTF-8");
}

#[test]
#[ignore = "needs BOGGLE_TEST_DATA"]
fn scores_with_letter_values() {
    let examples = table("scoring/examples.tsv");
    assert!(examples.len() > 40);
    for row in examples {
        let [rules, language, board, word, score] = &row[..] else { panic!("{row:?}") };
        let text = format!(
            "rules = {rules}\nlanguage = {language}\n[dictionary]\n{word}\n[board]\n{board}"
        );
        assert_eq!(run(&["solve", "-"], text).output(), format!("{score} {word} 1\n"));
    }
}
