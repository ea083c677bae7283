use std::process::Command;

use serde_json::Value;

use crate::client::BINARY;
use crate::{run, run_command, write};

/// The boards of a generated document, which has to pass `check`. The time only prevents a hang.
#[track_caller]
fn generate(arguments: &str) -> Vec<Value> {
    let document = run(
        &[
            &["generate", "--seed=7", "--time=600"],
            &arguments.split_whitespace().collect::<Vec<_>>()[..],
        ]
        .concat(),
        "",
    )
    .output();
    assert!(document.starts_with("# Made by boggle-lsp generate, seed 7\n"));
    let findings = run(&["check", "--deny-warnings", "-"], &document).output();
    assert!(!findings.contains("excluded-word"), "{findings}");
    assert!(
        !arguments.contains("--no-dead-tiles") || !findings.contains("dead-tile"),
        "{findings}"
    );
    serde_json::from_value(run(&["solve", "--format=json", "-"], document).json()["boards"].take())
        .unwrap()
}

fn shape(board: &Value) -> (usize, usize) {
    (board["rows"].as_array().unwrap().len(), board["rows"][0].as_array().unwrap().len())
}

#[test]
fn rolls_suit_the_rules_the_dice_and_the_size() {
    let shapes =
        ["", "--rules big", "--rules super-big", "--dice big-2012", "--size 1x9", "--size 7x1"]
            .map(|arguments| shape(&generate(arguments)[0]));
    assert_eq!(shapes, [(4, 4), (5, 5), (6, 6), (5, 5), (1, 9), (7, 1)]);
    let boards = generate("--count 40");
    assert!(boards.len() == 40 && boards.windows(2).all(|pair| pair[0]["rows"] != pair[1]["rows"]));
    // The modern set has one die with a B, and one with an F.
    let count = |board: &Value, letter: &str| board["rows"].to_string().matches(letter).count();
    assert!(
        boards
            .iter()
            .all(|board| count(board, "B") <= 1 && count(board, "F") + count(board, "K") <= 1)
    );
}

#[test]
fn aims_combine() {
    let board = &generate(
        "--word-count 150..160 --score 250.. --longest 9.. --no-dead-tiles --contains snow",
    )[0];
    assert!(
        (150..=160).contains(&board["count"].as_u64().unwrap())
            && board["score"].as_u64().unwrap() >= 250
    );
    assert!(board["longest"].as_str().unwrap().len() >= 9 && board["claims"][0]["status"] == "ok");
}

#[test]
fn hides_words_and_adds_those_that_the_dictionary_lacks() {
    for (arguments, words) in [
        ("--contains winter,snow,frost,ice,sled", 5),
        ("--size 5x5 --contains mercury,venus,mars,earth,saturn,uranus", 6),
    ] {
        let claims = generate(arguments)[0]["claims"].take();
        assert_eq!(
            claims.as_array().unwrap().iter().filter(|claim| claim["status"] == "ok").count(),
            words
        );
    }
}

#[test]
fn respects_holes_rules_lists_and_exclusions() {
    let folder = tempfile::tempdir().unwrap();
    let rude = write(folder.path(), "rude#1.txt", "at\ntea\nin\n");
    let board = &generate(&format!(
        "--template .??./????/?Z??/.??. --set neighbors=4 --set wrap=yes --contains haze --exclude-file {rude}"
    ))[0];
    assert_eq!(
        [&board["rows"][0][0], &board["rows"][2][1], &board["claims"][0]["status"]],
        [".", "Z", "ok"]
    );
    let russian = write(folder.path(), "ru.txt", "кот\nток\nрот\n");
    let board = &generate(&format!("--dictionary {russian} --word-count 3"))[0];
    assert!(
        board["count"] == 3
            && !board["rows"].to_string().contains(|c: char| c.is_ascii_alphabetic())
    );
}

#[test]
fn a_seed_gives_the_same_boards_on_any_number_of_cores() {
    for arguments in [
        ["--word-count", "333"],
        ["--contains", "plastering,restaples"],
        ["--size=2x3", "--maximize=score"],
    ] {
        let on = |cores: &str| {
            run_command(
                Command::new(BINARY)
                    .args(["generate", "--seed=3", "--time=600"])
                    .args(arguments)
                    .env("RAYON_NUM_THREADS", cores),
                b"",
            )
            .output()
        };
        assert_eq!(on("1"), on("5"));
    }
}

#[test]
fn says_whether_it_is_impossible_or_was_not_found() {
    run(&["generate", "--size=4x4", "--contains", "abcdefghi,jklmnoprs"], "")
        .fails(1, "impossible: needs 18 tiles, the board has 16; the words fit at the size 5x5");
    run(&["generate", "--contains", "don't"], "").fails(2, "an apostrophe is not a letter");
    run(&["generate", "--score", "9000..", "--time", "0.1"], "")
        .fails(1, "not found in time (0.1 s); ask for less");
    run(&["generate", "--contains", "abcdefghi,jklmnoprs", "--time", "0"], "")
        .fails(1, "not found in time (0 s); try a larger size or fewer words");
    let alike = "--contains=banana,papaya,cassava,guava,alfalfa";
    run(&["generate", "--rules=strands", alike, "--spangram=savannah", "--time=0"], "")
        .fails(1, "not found in time (0 s); replace a word that has many letters in common");
    run(&["generate", "--set", "wrap=maybe"], "").fails(2, "wrap takes yes or no");
}

#[test]
fn the_size_and_min_length_are_made_to_fit_the_words() {
    let words = "--fit-min-length --contains because,friend,school,people,water,the";
    for rules in ["boggle", "big"] {
        let board = &generate(&format!("--rules {rules} {words}"))[0];
        assert_eq!((shape(board), &board["claims"][5]["status"]), ((5, 5), &"ok".into()));
    }
    assert_eq!(shape(&generate("--contains winter,snow")[0]), (4, 4));
}

#[test]
fn a_long_spelling_list_gets_a_board_that_holds_it() {
    let words = "because,friend,school,people,water,the,beautiful,different,favourite,thought,through,enough,caught,answer,island,minute,question,special,strange,weight";
    let board = &generate(&format!("--contains {words}"))[0];
    let claims = board["claims"].as_array().unwrap();
    assert_eq!(claims.iter().filter(|claim| claim["status"] == "ok").count(), 20);
    assert!(shape(board).0 <= 10, "{:?}", shape(board));
}

#[test]
fn a_long_series_gets_boards_on_which_its_words_fit_easily() {
    let words = "--contains=because,friend,school,people,water,house,night,little,every,could";
    for seed in ["--seed=2", "--seed=3", "--seed=4"] {
        let made = run(
            &["generate", seed, "--count=8", "--time=600", "--score=1..", "--set=skip=rude", words],
            "",
        )
        .output();
        let boards = run(&["solve", "--format=json", "-"], made).json();
        assert!(boards["boards"][0]["rows"].as_array().unwrap().len() > 6, "{seed}");
    }
}

#[test]
fn a_series_round_hidden_words_is_the_same_on_every_run() {
    let flags = "generate --seed 1 --contains winter,snow --count 30 --size 8x8 --time 600";
    let made = || run(&flags.split(' ').collect::<Vec<_>>(), "").output();
    assert_eq!(made(), made());
}

#[test]
fn days_follow_each_other_and_take_the_ranges_in_turn() {
    let flags = [
        "--from=2028-02-28",
        "--count=3",
        "--word-count=20..25",
        "--word-count=60..70",
        "--seed=1",
    ];
    let days = run(&[&["generate", "--time=300"], &flags[..]].concat(), "").output();
    let dates: Vec<&str> = days.lines().filter_map(|line| line.strip_prefix("date = ")).collect();
    assert_eq!(dates, ["2028-02-28", "2028-02-29", "2028-03-01"]);
    let solved = run(&["solve", "--format=json", "-"], days).json();
    for (board, range) in [20..=25, 60..=70, 20..=25].into_iter().enumerate() {
        assert!(range.contains(&solved["boards"][board]["count"].as_u64().unwrap()));
    }
    for date in ["2027-02-29", "04-01-27", "4/1/2027"] {
        run(&["generate", "--from", date], "").fails(2, "such as 2027-01-04");
    }
}
