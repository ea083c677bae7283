//! A term's lists, clues, messages, difficulties, shapes and pictures.

use serde_json::{Value, json};

use crate::client::Client;
use crate::{URI, opened, run};

type Path = Vec<(usize, usize)>;

const SEA: &str = "otter, sea lion, walrus, dolphin, whale, crab, shark";
const TERM: &str = "Week,Word,Clue\n1,otter,A river mammal\n,sea lion,\"It barks, #1\"\n2,owl,It hoots\n1,crab,It pinches\n";

/// A word search about which `check` has nothing to say.
fn generate(flags: &[&str], input: &str) -> String {
    let made =
        run(&[&["generate", "--rules=word-search", "--time=300"], flags].concat(), input).output();
    assert_eq!(diagnostics(&made), [""; 0], "{made}");
    made
}

fn diagnostics(text: &str) -> Vec<String> {
    let checked = run(&["check", "--format=json", "-"], text).json();
    let all = checked["diagnostics"].as_array().unwrap().iter();
    all.map(|found| {
        format!("{}: {}", found["code"].as_str().unwrap(), found["message"].as_str().unwrap())
    })
    .collect()
}

fn first_board(text: &str) -> (Vec<Vec<String>>, Vec<Path>) {
    let board = run(&["solve", "--format=json", "-"], text).json()["boards"][0].take();
    let paths: Value =
        board["claims"].as_array().unwrap().iter().map(|claim| claim["path"].clone()).collect();
    (serde_json::from_value(board["rows"].clone()).unwrap(), serde_json::from_value(paths).unwrap())
}

fn left_over(text: &str) -> String {
    let (mut rows, paths) = first_board(text);
    paths.concat().into_iter().for_each(|(row, column)| rows[row][column].clear());
    rows.concat().concat().replace('.', "")
}

#[test]
fn each_group_gets_its_boards_with_their_clues() {
    let term = generate(&["--contains-file=-", "--count=2", "--seed=1"], TERM);
    let headings: Vec<&str> = term.lines().filter(|line| line.starts_with('[')).collect();
    assert_eq!(
        headings,
        ["[board Week 1 (1)]", "[board Week 1 (2)]", "[board Week 2 (1)]", "[board Week 2 (2)]"]
    );
    let lines = "words = otter, \"sea lion\", crab\nclue otter = A river mammal\nclue sea lion = \"It barks, #1\"\n";
    assert_eq!(term.matches(lines).count(), 2, "{term}");
    let picture = |flags: &[&str]| {
        run(&[&["show", "-", "--svg", "--board=1"], flags].concat(), &term).output()
    };
    assert!(picture(&[]).contains(">It barks, #1 (3, 4)") && !picture(&[]).contains("otter"));
    assert!(picture(&["--answers"]).contains(">otter: A river mammal (5)<"));
    assert!(
        picture(&["--set=bank=words"]).contains(">otter<")
            && !picture(&["--set=bank=words"]).contains("mammal")
    );
    assert!(!picture(&["--set=bank=none"]).contains("mammal"));
    let flags = ["generate", "--rules=word-search", "--contains-file=-"];
    run(&[&flags[..], &["--size=5x5"]].concat(), TERM).fails(1, "the list \"Week 1\": impossible");
    run(&flags, format!("word,clue\nowl,{}", "a b".repeat(101))).fails(2, "(line 2)");
}

#[test]
fn a_clue_without_its_word_and_a_word_without_its_clue_are_reported() {
    let board = "rules = word-search\n[board]\nCATOWL\nwords = cat, owl\n";
    assert_eq!(
        diagnostics(&format!(
            "{board}clue CAT = It purrs\nclue dog = It barks\nclue cat = A pet\n"
        )),
        [
            "missing-clue: \"owl\" has no clue, so the player is shown the word itself",
            "unused-clue: \"dog\" is not claimed for this board, so this one is not shown",
            "unused-clue: \"cat\" has a clue already, so this one is not shown",
        ]
    );
    assert_eq!(diagnostics(&format!("{board}clue cat = It purrs\nbank = words\n")), [""; 0]);
    assert!(diagnostics(&format!("{board}clue = It purrs\n")).concat().contains("needs its word"));
}

#[test]
fn the_unused_tiles_spell_the_message_until_an_edit_breaks_it() {
    for (seed, difficulty) in ["1", "2", "3"].into_iter().zip(["easy", "medium", "hard"]) {
        let flags = ["--contains", SEA, "--seed", seed, "--difficulty", difficulty];
        let exact = generate(
            &[&flags[..], &["--message", "You found all the animals, well done!"]].concat(),
            "",
        );
        assert_eq!(left_over(&exact), "YOUFOUNDALLTHEANIMALSWELLDONE");
        let first = generate(&[&flags[..], &["--message=Hello", "--size=12x12"]].concat(), "");
        assert!(left_over(&first).starts_with("HELLO") && left_over(&first).len() > 90);
        assert!(run(&["show", "--svg", "-"], first).output().contains("The first 5 letters"));
    }
    let board = |rows: &str, message: &str| {
        diagnostics(&format!(
            "rules = word-search\n[board]\n{rows}\nwords = cat\nmessage = {message}\n"
        ))
    };
    assert_eq!(board("HCAT\nIYOU", "Hi, you"), [""; 0]);
    assert_eq!(board("לCAT\n..םו\n", "לום"), [""; 0]);
    assert!(
        board("HCAT\nOYOU", "Hi, you")[0]
            .ends_with("row 2, column 1 has O, where its next letter is I")
    );
    assert!(
        board("HCAT\nIYOU", "Hi, yours")[0]
            .ends_with("it has 7 letters, and the words leave only 5 tiles")
    );
    assert!(board("HCAT\nIYOU", "Hi 5")[0].contains("no digits"));
}

#[test]
fn an_editor_sees_a_changed_message_on_an_unchanged_board() {
    let mut client =
        opened(Client::new(), "message = hi\nrules = word-search\n[board]\nHCATI\nwords = cat\n");
    assert_eq!(client.diagnostics(URI, Some(1)), Vec::<Value>::new());
    client.change(URI, 2, crate::client::range((0, 11), (0, 12)), "o");
    assert_eq!(crate::codes(&client.diagnostics(URI, Some(2))), ["broken-message"]);
}

#[test]
fn difficulty_sets_the_directions_and_the_overlaps() {
    let of = |flags: &[&str]| {
        let (mut steps, mut shared) = (std::collections::BTreeSet::new(), 0);
        for seed in ["1", "2", "3", "4"] {
            let (_, paths) =
                first_board(&generate(&[flags, &["--contains", SEA, "--seed", seed]].concat(), ""));
            steps.extend(paths.iter().map(|path| {
                (path[1].0 as i64 - path[0].0 as i64, path[1].1 as i64 - path[0].1 as i64)
            }));
            shared +=
                paths.concat().len() - std::collections::BTreeSet::from_iter(paths.concat()).len();
        }
        (Vec::from_iter(steps), shared)
    };
    let (easy, usual, hard) = (of(&["--difficulty=easy"]), of(&[]), of(&["--difficulty=hard"]));
    assert_eq!(
        (&easy.0[..], &usual.0[..], hard.0.len()),
        (&[(0, 1), (1, 0)][..], &[(0, 1), (1, 0), (1, 1)][..], 8)
    );
    assert!(easy.1 < 3 && usual.1 > 6 && hard.1 > 6, "{} {} {}", easy.1, usual.1, hard.1);
}

#[test]
fn every_word_gets_a_line_of_its_own() {
    for seed in ["1", "2", "3", "4", "5"] {
        let flags =
            ["--contains=play,played,playing,spots,stop", "--difficulty=hard", "--seed", seed];
        let (_, paths) = first_board(&generate(&flags, ""));
        for path in &paths {
            assert_eq!(
                paths.iter().filter(|host| path.iter().all(|cell| host.contains(cell))).count(),
                1,
                "{paths:?}"
            );
        }
    }
}

#[test]
fn a_shape_grows_with_its_words() {
    let many: Vec<&str> =
        include_str!("../../src/built_in/easy.txt").lines().step_by(150).collect();
    for shape in ["circle", "heart", "star", "diamond"] {
        let [small, large] = [SEA, &many.join(",")].map(|words| {
            first_board(&generate(&["--shape", shape, "--contains", words, "--seed=1"], "")).0
        });
        assert!(small.len() < large.len());
        for row in small.iter().chain(&large) {
            assert!(
                row.iter().map(|tile| tile == ".").eq(row.iter().rev().map(|tile| tile == ".")),
                "{shape}"
            );
        }
        assert_eq!(small[0][0], ".");
    }
}

#[test]
fn a_word_that_cannot_be_hidden_is_named_under_a_shape_too() {
    run(&["generate", "--rules=word-search", "--shape=heart", "--contains=a,otter"], "")
        .fails(1, "\"a\": it has 1 letter");
}

#[test]
fn large_print_refuses_a_board_that_it_has_no_room_for() {
    let flags = ["generate", "--rules=word-search", "--contains", SEA, "--size=15x15"];
    let refusal = "large print has room for 20x14 tiles, and the board has 15x15";
    run(&[&flags[..], &["--set=paper=a5", "--set=large-print=yes"]].concat(), "").fails(1, refusal);
    run(&["publish", "-", "--paper=a5", "--large-print"], run(&flags, "").output())
        .fails(1, refusal);
}

#[test]
fn an_editor_gets_the_picture_that_show_writes_and_never_a_rude_one() {
    let text = generate(&["--contains", SEA], "");
    let ask = |text: &str, answers: bool| {
        let params = json!({ "textDocument": { "uri": URI }, "board": 0, "answers": answers });
        opened(Client::new(), text).request("boggle/picture", params)
    };
    assert_eq!(ask(&text, false)["svg"], run(&["show", "--svg", "-"], &text).output());
    assert_eq!(ask(&text, true)["svg"], run(&["show", "--svg", "--answers", "-"], &text).output());
    let rude = "rules = word-search\nOXSHIT\nwords = ox";
    assert!(ask(rude, false)["refusal"].as_str().unwrap().contains("a rude word"));
    run(&["show", "--svg", "-"], rude).fails(1, "a rude word can be read");
}

#[test]
fn an_old_title_that_looks_like_a_new_setting_is_still_a_title() {
    for title in ["Message: hello", "Book: yes", "Difficulty: easy", "Clue one: animals"] {
        assert_eq!(
            run(&["solve", "-"], format!("{title}\n\nCAT\n")).output(),
            run(&["solve", "-"], "CAT\n").output()
        );
    }
}

#[test]
fn the_words_are_spread_over_the_grid() {
    let words = "amperage,angriest,barging,cherish,crazy,grace,quixotic,ravine,saluted,scuttle,teamster,vanilla";
    for seed in ["1", "2", "3", "4", "5", "6"] {
        let flags = ["--contains", words, "--size=15x15", "--difficulty=hard", "--seed", seed];
        let cells = first_board(&generate(&flags, "")).1.concat();
        let count = |is_in: &dyn Fn((usize, usize)) -> bool| {
            cells.iter().filter(|&&cell| is_in(cell)).count()
        };
        let ninths =
            std::collections::BTreeSet::from_iter(cells.iter().map(|c| (c.0 / 5, c.1 / 5)));
        assert!(ninths.len() >= 8, "{seed}: {ninths:?}");
        assert!(3 * count(&|c| (c.0 / 5, c.1 / 5) == (1, 1)) <= cells.len(), "{seed}");
        assert!(cells.iter().all(|&own| count(&|cell| cell == own) <= 2), "{seed}");
    }
}
