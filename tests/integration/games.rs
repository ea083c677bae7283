//! Word searches and Strands, from generating to checking.

use rand::prelude::*;
use serde_json::{Value, json};

use crate::client::{Client, range};
use crate::{URI, edited, opened, run};

const EASY_WORDS: &str = include_str!("../../src/built_in/easy.txt");

/// The board as `solve` reads it, once `check` has found nothing at all to say.
fn generated(flags: &[&str]) -> Value {
    let made =
        run(&[&["generate", "--set", "skip=rude", "--time", "300"], flags].concat(), "").output();
    assert_eq!(
        run(&["check", "--format", "json", "-"], &made).json()["diagnostics"],
        json!([]),
        "{made}"
    );
    run(&["solve", "--format", "json", "-"], made).json()["boards"][0].take()
}

/// Different words with these lengths, none of them inside another.
fn words_of(lengths: impl IntoIterator<Item = usize>, random: &mut impl Rng) -> Vec<&'static str> {
    let mut words: Vec<&str> = Vec::new();
    for length in lengths {
        let is_apart =
            |word: &str| words.iter().all(|other| !other.contains(word) && !word.contains(other));
        let fitting = EASY_WORDS.lines().filter(|word| word.len() == length && is_apart(word));
        words.push(fitting.choose(random).unwrap());
    }
    words
}

fn paths(board: &Value) -> Vec<Vec<(i64, i64)>> {
    let claims = board["claims"].as_array().unwrap().iter();
    claims.map(|claim| serde_json::from_value(claim["path"].clone()).unwrap()).collect()
}

#[test]
fn a_tight_word_search_has_every_word_once_in_every_direction() {
    let random = &mut rand_pcg::Pcg64Mcg::seed_from_u64(1);
    for (count, size, directions, ways) in
        [(30, "15x15", "all", 8), (20, "12x12", "all", 8), (20, "14x14", "E S SE NE", 4)]
    {
        for seed in ["1", "2", "3"] {
            let words = words_of((5..=9).cycle().take(count), random).join(",");
            let directions = format!("directions={directions}");
            let board = generated(&[
                "--rules",
                "word-search",
                "--contains",
                &words,
                "--size",
                size,
                "--set",
                &directions,
                "--seed",
                seed,
            ]);
            let paths = paths(&board);
            let steps = paths.iter().map(|path| (path[1].0 - path[0].0, path[1].1 - path[0].1));
            assert_eq!(
                (paths.len(), steps.collect::<std::collections::BTreeSet<_>>().len()),
                (count, ways)
            );
            let cells = paths.concat();
            assert!(
                std::collections::BTreeSet::from_iter(&cells).len() < cells.len(),
                "no words cross"
            );
        }
    }
}

#[test]
fn a_word_search_keeps_to_its_template_and_its_alphabet() {
    let board = generated(&[
        "--rules",
        "word-search",
        "--contains",
        "кот,сова,морж",
        "--template",
        ".с???/?????/?????/????.",
        "--seed",
        "1",
    ]);
    assert_eq!(
        (&board["rows"][0][0], &board["rows"][0][1], &board["count"]),
        (&json!("."), &json!("С"), &json!(3))
    );
    assert!(!board["rows"].to_string().contains(|c: char| c.is_ascii_alphabetic()));
    let tight =
        run(&["generate", "--rules", "word-search", "--contains", "elephant", "--size", "5x5"], "");
    tight.fails(1, "no line of the board is that long; the words fit at the size 8x8");
    assert!(
        run(&["generate", "--contains", "sea lion,otter"], "")
            .stderr
            .contains("read as three words")
    );
}

#[test]
fn a_strands_has_one_cover() {
    let random = &mut rand_pcg::Pcg64Mcg::seed_from_u64(1);
    for lengths in
        [&[6, 4, 4, 5, 5, 6, 9, 9][..], &[10, 8, 8, 8, 7, 7], &[8, 4, 4, 4, 4, 4, 5, 5, 5, 5]]
    {
        let words = words_of(lengths.iter().copied(), random);
        let board = generated(&[
            "--rules",
            "strands",
            "--spangram",
            words[0],
            "--contains",
            &words[1..].join(","),
            "--seed",
            "1",
        ]);
        let mut cells = paths(&board).concat();
        cells.sort_unstable();
        assert_eq!(cells, (0..48).map(|cell| (cell / 6, cell % 6)).collect::<Vec<_>>());
    }
    run(
        &[
            "generate",
            "--rules",
            "strands",
            "--contains=frost",
            "--spangram=wintertime",
            "--size=8x6",
        ],
        "",
    )
    .fails(1, "add 33 letters");
    run(&["generate", "--rules", "strands", "--contains", "frost", "--size", "2x2"], "")
        .fails(1, "remove 1 letter");
    run(&["generate", "--spangram", "frost"], "").fails(2, "needs --rules strands");
}

#[test]
fn a_strands_whose_words_share_most_of_their_letters_is_mended_until_each_has_one_place() {
    let words = "--contains=negotiate,finagle,contrive,engineer,finesse";
    let made = run(&["generate", "--rules=strands", "--spangram=illmanage", words, "--seed=1"], "");
    assert_eq!(run(&["check", "--deny-warnings", "-"], made.output()).code, 0);
}

#[test]
fn words_that_cannot_share_a_shape_with_their_message_are_refused_with_a_size() {
    let (words, message) =
        ("--contains=rose,kiss,heart,candy,cupid", "--message=will you be my valentine forever");
    run(&["generate", "--rules=word-search", "--shape=heart", "--size=8x8", words, message], "")
        .fails(1, "50 letters found no room on 40 tiles; the words fit at the size");
}

#[test]
fn a_theme_word_is_shown_on_the_tiles_of_the_cover() {
    // On its own, "cats" could end on either S.
    let mut client = opened(Client::new(), "rules = strands\nSTAC\nGSOD\nwords = cats, dosg");
    assert_eq!(client.hints(URI), ["2 words · 8 of 8 tiles"]);
    let lit = client.at("documentHighlight", URI, 3, 9);
    assert!(
        lit.as_array().unwrap().iter().all(|tile| tile["range"]["start"]["line"] == 1),
        "{lit}"
    );
    client.change(URI, 2, range((3, 14), (3, 18)), "dost");
    assert_eq!(client.hints(URI), ["1 of 2 words · 4 of 8 tiles"]);
}

#[test]
fn tiles_that_wait_to_be_filled_spell_nothing_rude() {
    let check = |row: &str| {
        run(
            &["check", "-"],
            format!("rules = word-search\nskip = rude\n[board]\n{row}\nwords = ox"),
        )
        .stdout
    };
    assert!(!check("OX??????").contains("excluded-word"));
    assert!(check("OX??SHIT").contains("excluded-word"));
}

#[test]
fn no_boards_result_depends_on_another_board() {
    let boards = [
        "[board]\nIT/SX\n",
        "[board]\nrules = word-search\nITSBAD\nwords = tsb\n",
        "[board]\nrules = strands\nmin-length = 3\nITS/DAB\nwords = its, bad\n",
        "[board]\nCRA/XSP\nwords = craps\n",
        "[board]\nCRA/BSP\n",
        "[board]\nBA/DX\n",
    ];
    for head in [
        "[dictionary]\nit's, it, \"big bad wolf\"\n",
        "rules = boggle\nskip = rude\n[dictionary]\ninclude = english\nexclude = it's\nbonus = b-a-d\n",
        "level = easy\nskip = rude\n",
    ] {
        let solve = |boards: &[&str]| {
            run(&["solve", "--words", "-"], [head, &boards.concat()].concat()).stdout
        };
        assert_eq!(solve(&boards), boards.map(|board| solve(&[board])).concat(), "{head}");
    }
}

#[test]
fn a_spangram_winds_and_spare_words_are_left_out() {
    let words = "violin,cello,oboe,flute,trumpet,piano,harpsichord,bassoon,tuba";
    let flags = ["--rules=strands", "--contains", words, "--spangram=orchestra"];
    for seed in ["1", "2", "3", "4"] {
        let spangram = paths(&generated(&[&flags[..], &["--seed", seed]].concat())).pop().unwrap();
        let on_border = |(row, column): &&(i64, i64)| row % 7 == 0 || column % 5 == 0;
        assert_eq!(spangram.iter().filter(on_border).count(), 2);
    }
    let made = run(&[&["generate", "--time=300"], &flags[..]].concat(), "");
    assert!(made.stderr.contains("left out: \"harpsichord\", \"tuba\""), "{made:?}");
}

#[test]
fn a_word_is_drawn_in_an_order_that_does_not_cross_itself() {
    // The first order that a search comes to takes both diagonals.
    let other =
        run(&["solve", "--format=json", "-"], "rules = strands\nB B\nC A\nwords = abbc").json();
    assert_eq!(paths(&other["boards"][0]), [[(1, 1), (0, 1), (0, 0), (1, 0)]]);
}

#[test]
fn a_quick_fix_mends_a_repeat_a_missing_cover_and_a_broken_message() {
    let search = "rules = word-search\n[board]\nCATQ\nQQQQ\nCATQ\n";
    let strands = "rules = strands\n[board]\nCATS\nDOGS\nFERN\n";
    for (text, place, title) in [
        (
            format!("{search}words = cat\n"),
            (5, 9),
            "Change 1 filler tile, so that \"cat\" stands in one place",
        ),
        (format!("{search}words = cat\nmessage = Hi\n"), (6, 11), "Lay all the words out again"),
        (format!("{strands}words = cats, dogs, fern\n"), (5, 9), "Lay all the words out again"),
        (
            format!("{strands}words = cats, dogs, goat, fern\n"),
            (2, 0),
            "Lay all the words out again, at 4x4",
        ),
        (
            "rules = strands\n[board]\nCATS\nFERN\nwords = cats\n".to_owned(),
            (2, 0),
            "Claim \"fern\", which the tiles that are left over spell",
        ),
    ] {
        let fix = opened(Client::new(), &text).at("codeAction", URI, place.0, place.1)[0].take();
        assert_eq!(fix["title"], title, "{text}");
        let mended = edited(&text, &fix["edit"]);
        assert_eq!(
            run(&["check", "--format=json", "-"], &mended).json()["diagnostics"],
            json!([]),
            "{mended}"
        );
    }
}

#[test]
fn fill_leaves_out_the_words_that_a_strands_has_no_room_for() {
    let text = "rules = strands\n[board]\n????\n????\nwords = cats, horse, fern\n";
    let mut client = opened(Client::new(), text);
    client.request(
        "workspace/executeCommand",
        json!({ "command": "boggle.fillBoard", "arguments": [{ "uri": URI, "board": 0 }] }),
    );
    let filled =
        edited(text, &client.answer("workspace/applyEdit", json!({ "applied": true }))["edit"]);
    assert!(filled.ends_with("\nwords = cats, fern\n") && !filled.contains('?'), "{filled}");
    let note = client.take(|message| message["method"] == "window/showMessage");
    assert!(note["params"]["message"].as_str().unwrap().ends_with("left out: \"horse\"."));
}

#[test]
fn hebrew_words_read_from_the_right() {
    for language in [&[][..], &["--set=language=he"]] {
        let flags = ["generate", "--rules=word-search", "--contains=שלום,בית,ספר,חתול", "--seed=1"];
        let made = run(&[&flags[..], language].concat(), "").output();
        let paths = paths(&run(&["solve", "--format=json", "-"], made).json()["boards"][0]);
        let steps: Vec<i64> = paths.iter().map(|path| path[1].1 - path[0].1).collect();
        assert!(steps.contains(&-1) && !steps.contains(&1), "{steps:?}");
    }
}

#[test]
fn mirror_words_can_each_be_read_once() {
    for directions in ["--difficulty=hard", "--set=directions=E W S", "--difficulty=easy"] {
        let flags = ["generate", "--rules=word-search", "--contains=stop,pots,owl", directions];
        let sheets = run(&[&flags[..], &["--count=20", "--seed=1"]].concat(), "").output();
        assert_eq!(run(&["check", "-"], &sheets).output(), "");
        for board in
            run(&["solve", "--format=json", "-"], sheets).json()["boards"].as_array().unwrap()
        {
            let [stop, pots] = [0, 1].map(|at| board["claims"][at]["path"].as_array().unwrap());
            assert_eq!(stop.iter().eq(pots.iter().rev()), directions != "--difficulty=easy");
        }
    }
    let twice =
        run(&["check", "-"], "rules = word-search\n[board]\nSTOPX\nXPOTS\nwords = stop, pots");
    assert_eq!(twice.stdout.matches("stands in more than one place").count(), 2);
}
