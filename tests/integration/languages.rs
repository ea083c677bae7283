//! Rude words, levels and filler in other languages than English.

use std::collections::BTreeSet;
use std::path::Path;

use crate::client::Client;
use crate::{URI, opened, run, write};

fn words(folder: &Path, head: &str, dictionary: &str, board: &str) -> String {
    let path = write(
        folder,
        "a.boggle",
        format!("{head}\n[dictionary]\n{dictionary}\n[board]\n{board}\n"),
    );
    let printed = run(&["solve", "--words", &path], "").output();
    let word = |line: &str| {
        line.split_whitespace()
            .filter(|part| part.parse::<u32>().is_err())
            .collect::<Vec<_>>()
            .join(":")
    };
    printed
        .lines()
        .skip(1)
        .filter(|line| !line.contains("words:"))
        .map(word)
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn a_plain_list_shows_its_language_by_its_words() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "todas.txt", "caballo\nmujer\nperro\npata\nputa\n");
    write(folder.path(), "some.txt", "caballos\nmujer\nperro\npata\nputa\n");
    for (list, expected) in [("todas", "pata"), ("some", "pata puta")] {
        let include = format!("include = {list}.txt");
        assert_eq!(words(folder.path(), "skip = rude", &include, "PU/AT/XA"), expected);
    }
}

#[test]
fn a_word_bank_is_in_the_order_of_its_language() {
    for (language, expected) in
        [("sv", ["bäver", "zebra", "åsna"]), ("de", ["åsna", "bäver", "zebra"])]
    {
        let text = format!(
            "rules = word-search\nlanguage = {language}\n[board]\nÅSNAX\nBÄVER\nZEBRA\nwords = åsna, zebra, bäver"
        );
        let picture = run(&["show", "--svg", "-"], text).output();
        assert!(expected.is_sorted_by_key(|word| picture.find(word).unwrap()), "{picture}");
    }
}

#[test]
fn a_word_is_shown_as_it_is_meant() {
    let json = r#"{"puzzle": [["C","A","F","\u00c9"]], "words": ["CAF\u00c9"]}"#;
    for command in
        [&["show", "--svg", "-"][..], &["show", "--svg", "--answers", "-"], &["publish", "-"]]
    {
        let shown = run(command, json).output();
        assert!(shown.contains(">CAFÉ<") && !shown.contains("u00c9"), "{shown}");
    }
    let folder = tempfile::tempdir().unwrap();
    let list = write(folder.path(), "sea.txt", "sea lion\notter\n");
    for (dictionary, claims) in
        [("", "words = \"sea lion\""), ("\"sea lion\"", ""), (&format!("include = {list}"), "")]
    {
        let text =
            format!("rules = word-search\n[dictionary]\n{dictionary}\n[board]\nSEALION\n{claims}");
        let hints = opened(Client::new(), &text).hints(URI);
        assert!(hints.contains(&"1 pt · sea lion · 1 word".to_owned()), "{hints:?}");
        assert!(run(&["solve", "-"], text).output().starts_with("1 sealion 1\n"));
    }
}

#[test]
fn rude_words_go_by_the_language() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    for name in ["es_ES", "plain"] {
        write(folder, &format!("{name}.aff"), "SET UTF-8\n");
        write(folder, &format!("{name}.dic"), "3\nputas\nretard\ndick\n");
    }
    write(folder, "index.aff", "LANG es_MX\n");
    write(folder, "index.dic", "3\nputas\nretard\ndick\n");
    for (head, list, expected) in [
        ("", "plain.aff", "putas"),
        ("", "es_ES.aff", "retard dick"),
        ("", "index.aff", "retard dick"),
        ("language = es", "plain.aff", "retard dick"),
        ("language = fr", "es_ES.aff", "retard putas dick"),
    ] {
        let found = words(
            folder,
            &format!("skip = rude\n{head}"),
            &format!("include = {list}"),
            "PUTASX/RETARD/DICKXX",
        );
        assert_eq!(found, expected, "{head} {list}");
    }
    let turkish = "language = tr\nskip = rude\n[dictionary]\nsu\n[board]\nSU\n";
    run(&["solve", "-"], turkish).fails(
        0,
        "no list for the language tr; name your own in the dictionary section with exclude-file",
    );
}

#[test]
fn a_frequency_list_ranks_the_words_and_adds_none() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    let letter = |at: usize| char::from(b'b' + (at % 20) as u8);
    let others: String =
        (0..98).map(|at| format!("z{}{}\n", letter(at), letter(at / 20))).collect();
    write(folder, "words.txt", format!("casa\nsaca\nasa\nSAC\nAsac\ncása\ncas\n{others}"));
    write(
        folder,
        "frequent.txt",
        format!("sac 900\nasac 800\nacas 700\ncasa 600\né 550\nasa 500\n{others}saca 1\n"),
    );
    let (lists, board) = ("include = words.txt\nfrequency-list = frequent.txt", "CA/AS");
    let others = "Asac:bonus saca:bonus cas:bonus SAC:bonus";
    assert_eq!(words(folder, "level = 100", lists, board), format!("casa asa {others}"));
    assert_eq!(
        words(folder, "level = easy", &format!("{lists}\ncas"), board),
        "casa saca asa cas Asac:bonus SAC:bonus"
    );
    assert_eq!(words(folder, "", lists, board), "Asac casa saca asa cas SAC");

    let path = |name: &str| folder.join(name).to_str().unwrap().to_owned();
    let flags = ["--dictionary", &path("words.txt"), "--frequency-list", &path("frequent.txt")];
    assert_eq!(
        run(&[&["solve", "--set=level=100", "-"], &flags[..]].concat(), board).output(),
        "2 casa 2\n"
    );
    let output = path("new.boggle");
    run(&[&["generate", "-o", &output], &flags[..]].concat(), "").output();
    let made = std::fs::read_to_string(output).unwrap();
    assert!(made.contains("level = common") && made.contains(&path("frequent.txt")), "{made}");
}

#[test]
fn a_level_that_cannot_act_says_so() {
    for text in ["level = easy\n[dictionary]\ncat\n[board]\nCAT", "level = 5000\nCA/TS"] {
        run(&["solve", "-"], text).fails(0, "warning[unused-level]: level has no effect");
    }
    assert_eq!(run(&["solve", "-"], "level = easy\nCA/TS").stderr, "");
}

#[test]
fn a_compound_counts_when_it_is_claimed_or_frequent() {
    let folder = tempfile::tempdir().unwrap();
    let folder = folder.path();
    write(folder, "de.aff", "SET UTF-8\nCOMPOUNDFLAG X\n");
    write(folder, "de.dic", "2\nbahn/X\nhof/X\n");
    write(folder, "frequent.txt", "bahnhof\nbahnof\nhof\n");
    let board = "BAHN\nXFOH";
    assert_eq!(words(folder, "", "include = de.aff", board), "bahn hof");
    let claimed = format!("{board}\nwords = bahnhof\n[board]\n{board}");
    assert_eq!(words(folder, "", "include = de.aff", &claimed).matches("bahnhof:bonus").count(), 1);
    let ranked =
        words(folder, "level = easy", "include = de.aff\nfrequency-list = frequent.txt", board);
    assert_eq!(ranked, "bahnhof hof bahn:bonus");
}

#[test]
fn filler_comes_from_the_alphabet_of_the_language() {
    let letters = |flags: &[&str]| -> BTreeSet<char> {
        let made = run(
            &[&["generate", "--rules=word-search", "--size=20x20", "--seed=1"], flags].concat(),
            "",
        )
        .output();
        made[made.find("[board]").unwrap() + 7..made.find("words =").unwrap()]
            .chars()
            .filter(|c| c.is_alphabetic())
            .collect()
    };
    let russian = letters(&["--contains=кот,дом"]);
    assert!(russian.len() > 30 && russian.iter().all(|c| ('Ё'..='Я').contains(c)), "{russian:?}");
    assert!(letters(&["--contains=gato,perro", "--set=language=es"]).contains(&'Ñ'));
    assert!(!letters(&["--contains=gatto,cane", "--set=language=it"]).contains(&'W'));
}

const BUILT_IN: [(&str, &str, &str); 6] = [
    ("es", "spanish", "Encuentra"),
    ("fr", "french", "Trouve"),
    ("de", "german", "Finde"),
    ("it", "italian", "Trova"),
    ("nl", "dutch", "Zoek"),
    ("pt", "portuguese", "Encontre"),
];

#[test]
fn one_setting_gives_a_language_its_words_its_dice_and_its_phrases() {
    for (code, list, find) in BUILT_IN {
        let language = format!("language={code}");
        let week = run(&["generate", "--set", &language, "--count=100", "--seed=1"], "").output();
        assert!(week.contains(&format!("include = {list}\n")) && week.contains("accents = ignore"));
        let count = |line: &str| line.rsplit(' ').next().unwrap().parse().unwrap();
        let mut counts: Vec<u32> =
            run(&["solve", "-"], &week).output().lines().map(count).collect();
        counts.sort_unstable();
        assert!(counts[0] >= 10 && counts[50] >= 30, "{code}: {counts:?}");
        assert!(run(&["publish", "-", "--worksheets"], &week).output().contains(find), "{code}");
        assert_eq!(
            run(&["generate", "--dictionary", list, "--count=100", "--seed=1"], "").output(),
            week
        );
    }
}

#[test]
fn a_list_of_ones_own_keeps_the_name_of_a_language_but_a_folder_does_not() {
    let folder = tempfile::tempdir().unwrap();
    let solved = || words(folder.path(), "rules = boggle", "include = spanish", "SOL/XXX");
    assert_eq!(solved(), "los sol");
    std::fs::create_dir(folder.path().join("spanish")).unwrap();
    assert_eq!(solved(), "los sol");
    std::fs::remove_dir(folder.path().join("spanish")).unwrap();
    write(folder.path(), "spanish", "sox\n");
    assert_eq!(solved(), "sox");
}

#[test]
fn the_language_of_a_hunspell_dictionary_reaches_the_page() {
    let folder = tempfile::tempdir().unwrap();
    write(folder.path(), "es_ES.aff", "SET UTF-8\n");
    write(folder.path(), "es_ES.dic", "1\nsol\n");
    let path =
        write(folder.path(), "a.boggle", "[dictionary]\ninclude = es_ES.aff\n[board]\nSO/LX\n");
    let page = run(&["publish", &path], "").output();
    assert!(page.contains(r#"<html lang="es">"#) && page.contains(r#""Give up":"Rendirse""#));
}

#[test]
fn a_conjunct_is_one_tile_and_an_older_board_that_parts_it_still_counts() {
    let made = run(
        &["generate", "--rules=word-search", "--contains=कक्षा,पत्रिका", "--set=min-length=2"],
        "",
    );
    let made = made.output();
    assert!(
        ["क्षा", "त्रि"].iter().all(|tile| made.split_whitespace().any(|own| own == *tile)),
        "{made}"
    );
    assert!(!run(&["check", "-"], &made).output().contains("warning"));
    for board in ["क क् षा\nम न ल", "कक्षा\nमन"] {
        let text = format!("rules = word-search\n[board]\n{board}\nwords = कक्षा\n");
        assert!(run(&["solve", "-"], text).output().contains("कक्षा"), "{board}");
    }
}
