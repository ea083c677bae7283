//! Input past each limit is refused by name, under a memory cap where the system has one.

use std::process::{Command, Stdio};

use crate::client::{BINARY, Client, full_capabilities};
use crate::{Run, URI, codes, run_command, write};

fn capped(arguments: &[&str]) -> Command {
    let mut command = Command::new(if cfg!(target_os = "linux") { "sh" } else { BINARY });
    if cfg!(target_os = "linux") {
        // The stack is as small as a main thread's on Windows.
        command.args(["-c", "ulimit -v 2097152 && ulimit -s 1024 && exec \"$0\" \"$@\"", BINARY]);
    }
    command.args(arguments);
    command
}

fn solve(text: &str) -> Run {
    run_command(&mut capped(&["solve", "-"]), text.as_bytes())
}

#[test]
fn a_document_or_list_past_64_mib() {
    let huge = "a\n".repeat((32 << 20) + 1);
    solve(&huge).fails(1, "larger than 64 MiB");
    let folder = tempfile::tempdir().unwrap();
    solve(&format!("[dictionary]\ninclude = {}\n[board]\nAB", write(folder.path(), "huge", &huge)))
        .fails(1, "error[limit-exceeded]: cannot read");

    let mut client = Client::spawn(&mut capped(&[]));
    client.initialize(serde_json::json!({ "capabilities": {} }));
    client.open(URI, &format!("CAT\n#{}", "x".repeat(64 << 20)));
    assert_eq!(codes(&client.diagnostics(URI, Some(1))), ["limit-exceeded"]);
    assert!(client.at("hover", URI, 1, 9).is_null());
    client.change(URI, 2, crate::client::range((1, 0), (2, 0)), "");
    assert_eq!(client.hints(URI), ["1 pt · cat · 1 word"]);
}

#[test]
fn the_rest_of_a_document_works_beside_a_board_or_word_that_is_too_large() {
    let longest = "ab".repeat(127) + "a";
    let solved = solve(&format!(
        "[dictionary]\n{longest}\n{}\n[board]\n{}\n\n1 255\n{longest}",
        "é".repeat(1 << 20),
        "a".repeat(1_000_001)
    ));
    assert_eq!(solved.stdout, format!("error\n11 {longest} 1\n"));
    solved.fails(1, "more than 255 letters");
    solved.fails(1, "more than 1000000 tiles");
}

#[test]
fn floods_of_small_things() {
    solve(&"[x\n".repeat(600_000)).fails(1, "more than 500000 headings");
    solve(&format!("[dictionary]\n{}", "1 ".repeat(500_001)))
        .fails(1, "entries that are not words");
    solve(&"a/b\n".repeat(4_000_001)).fails(1, "more than 4000000 boards");
    solve(&format!("AB\nwords = {}", "a ".repeat(1_000_001)))
        .fails(1, "more than 1000000 claimed words");
    solve(&format!("[dictionary]\n{}[board]\nAB", "include = english\n".repeat(1_000)))
        .fails(1, "the dictionary is past a limit");
}

#[test]
fn depth_cannot_overflow_the_stack() {
    let nested = "[".repeat(1 << 20) + &"]".repeat(1 << 20);
    assert_eq!(
        solve(&format!(r#"{{"x": {nested}, "board": [["a"]], "words": ["a"]}}"#)).output(),
        "0 a 1\n"
    );
    let folder = tempfile::tempdir().unwrap();
    solve(&format!("[dictionary]\ninclude = {}", write(folder.path(), "deep", nested)))
        .fails(1, "neither an array of strings");
    let word = "한\u{20D0}\u{20D1}\u{20D2}".repeat(255);
    let boards = "??/??\n".repeat(100);
    assert_eq!(
        solve(&format!("reuse = yes\n[dictionary]\n{word}\n[board]\n{boards}")).output(),
        format!("11 {word} 1\n").repeat(100)
    );
}

#[test]
#[cfg_attr(not(unix), ignore = "needs a named pipe and a device")]
fn include_reads_only_regular_files() {
    let folder = tempfile::tempdir().unwrap();
    let pipe = folder.path().join("pipe");
    assert!(Command::new("mkfifo").arg(&pipe).status().unwrap().success());
    for path in [folder.path(), &pipe, "/dev/zero".as_ref()] {
        solve(&format!("[dictionary]\ninclude = {}\n[board]\nAB", path.display()))
            .fails(1, "error[unreadable-include]");
    }
}

#[test]
fn huge_pictures_are_written_within_the_cap() {
    let folder = tempfile::tempdir().unwrap();
    let large = write(folder.path(), "large", format!("{}\n", "x".repeat(1_000)).repeat(1_000));
    let many = write(folder.path(), "many", "pers/latg/sine/ters\n".repeat(2_500));
    for arguments in [&["show", "--svg", &large][..], &["show", "--svg", &many]] {
        assert!(
            capped(arguments).stdout(Stdio::null()).status().unwrap().success(),
            "{arguments:?}"
        );
    }
}

#[test]
fn a_fix_of_very_many_lines_is_offered_once_as_one_edit() {
    let mut client = Client::spawn(&mut capped(&[]));
    client.initialize(serde_json::json!({ "capabilities": full_capabilities() }));
    client.open(URI, &format!("[board]\n{}", "abcd\n\n".repeat(200_000)));
    let mut params = Client::params_at(URI, 0, 0);
    params["range"] = crate::client::range((0, 0), (9, 0));
    let actions = client.request("textDocument/codeAction", params);
    let is_join = |action: &&serde_json::Value| action["title"] == "Join the rows into one board";
    let joins: Vec<_> = actions.as_array().unwrap().iter().filter(is_join).collect();
    let edits = joins[0]["edit"]["documentChanges"][0]["edits"].as_array().unwrap();
    assert_eq!((joins.len(), edits.len()), (1, 1));
    assert!(edits[0]["newText"] == "abcd\n".repeat(199_998));
}

#[test]
fn words_are_added_one_by_one_to_a_list_or_document_of_nearly_64_mib() {
    let word = |number: u32| {
        let letters =
            (0..5).rev().map(|place| char::from(b'a' + (number / 26_u32.pow(place) % 26) as u8));
        format!("zzzzzzzzzz{}\n", String::from_iter(letters))
    };
    let list: String = (0..4_150_000).map(word).collect();
    let folder = tempfile::tempdir().unwrap();
    for words in [format!("include = {}\n", write(folder.path(), "list", &list)), list] {
        let mut client = Client::spawn(&mut capped(&[]));
        client.initialize(serde_json::json!({ "capabilities": {} }));
        client.open(URI, &format!("[board]\nCA\nTS\n[dictionary]\ncats\n{words}"));
        for (index, new) in ["cat", "act", "sat", "tas", "sac", "ats"].iter().enumerate() {
            client.change(
                URI,
                index + 2,
                crate::client::range((5, 0), (5, 0)),
                &format!("{new}\n"),
            );
            assert_eq!(client.hints(URI)[0], format!("{0} pts · cats · {0} words", index + 2));
        }
    }
}

#[test]
#[cfg_attr(not(target_os = "linux"), ignore = "reads the server's memory from /proc")]
fn open_documents_share_the_built_in_list() {
    let mut client = Client::initialized(serde_json::json!({ "capabilities": {} }));
    for count in 1..=60 {
        let uri = format!("untitled:{count}");
        let own = "z".repeat(count + 3);
        client.open(
            &uri,
            &format!("rules = boggle\n[board]\nCAT\n[dictionary]\ninclude = english\n{own}\n"),
        );
        assert_eq!(client.hints(&uri)[0], "1 pt · cat · 1 word");
    }
    // A trie for each would take a thousand.
    assert!(client.memory("VmHWM").unwrap() < 400.0);
}

fn random_words(count: usize, length: usize) -> Vec<String> {
    use rand::prelude::*;
    let random = &mut rand_pcg::Pcg64Mcg::seed_from_u64(length as u64);
    let word = |_| (0..length).map(|_| char::from(random.random_range(b'a'..=b'z'))).collect();
    (0..count).map(word).collect()
}

#[test]
fn a_flood_of_missing_words_gets_reasons_only_within_the_budget() {
    let (rows, claims) =
        (random_words(1_000, 1_000).join("\n"), random_words(100_000, 6).join(" "));
    let text = format!("rules = word-search\n[board]\n{rows}\nwords = {claims}");
    let checked = run_command(&mut capped(&["check", "--format=json", "-"]), text.as_bytes());
    let count = |part: &str| checked.stdout.matches(part).count();
    assert!(checked.code == 1 && count("cannot be formed") > 95_000);
    assert_eq!(count("cannot be formed: "), 500);
}

#[test]
fn too_many_words_to_hide_or_sets_of_rude_claims() {
    let words = random_words(200_000, 8).join("\n");
    for rules in ["--rules=word-search", "--rules=boggle"] {
        let mut generate = capped(&["generate", rules, "--contains-file=-"]);
        run_command(&mut generate, words.as_bytes()).fails(2, "too many for one puzzle");
        let mut generate = capped(&["generate", rules, "--contains-file=-", "--size=50x50"]);
        run_command(&mut generate, words.as_bytes()).fails(1, "and the limit is 5000");
    }
    let rude: Vec<&str> = include_str!("../../src/built_in/rude/en.txt").lines().collect();
    let board = |number: usize| {
        format!("[board]\nAB\nwords = {} {}\n", rude[number / 100], rude[100 + number % 100])
    };
    solve(&(0..1_001).map(board).collect::<String>()).fails(1, "more than 1000 different sets");
}
