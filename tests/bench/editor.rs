//! From a keystroke to the new hints, over JSON-RPC.

use std::time::Instant;

use serde_json::json;

use crate::client::{Client, everything, full_capabilities, labels, range};
use crate::{Bench, median, race};

const URI: &str = "untitled:bench";
const EDITS: usize = 200;

pub fn latency(bench: &Bench) {
    let report = |what: &str, seconds: Vec<f64>| {
        let seconds = median(seconds);
        println!("  {what}: {:.1} ms, B / {:.1}", seconds * 1e3, bench.unit / seconds);
    };
    let mut lines: Vec<String> = std::fs::read_to_string(bench.input("contest-limit"))
        .unwrap()
        .lines()
        .map(str::to_owned)
        .collect();
    let mut client = Client::initialized(json!({ "capabilities": {} }));
    client.open(URI, &lines.join("\n"));
    client.diagnostics(URI, Some(1));
    let (mut version, mut hints) = (1, Vec::new());
    for (what, first_line) in [("a tile", lines.len() - 4), ("a dictionary word", 150_000)] {
        let mut seconds = [Vec::new(), Vec::new()];
        for edit in 0..EDITS {
            let (line, letter) =
                (first_line + edit % 4, char::from(b'A' + (edit % 25) as u8).to_string());
            lines[line].replace_range(..1, &letter);
            version += 1;
            let is_whole = edit % 2 == 1;
            let mut params = Client::params_at(URI, 0, 0);
            params["range"] =
                if is_whole { everything() } else { range((line - 50, 0), (line + 50, 0)) };
            let started = Instant::now();
            client.change(URI, version, range((line, 0), (line, 1)), &letter);
            let reply = client.request("textDocument/inlayHint", params);
            seconds[usize::from(is_whole)].push(started.elapsed().as_secs_f64());
            hints = labels(&reply);
            client.diagnostics(URI, Some(version));
        }
        let [in_view, whole] = seconds;
        report(&format!("changing {what}, for 100 lines"), in_view);
        report(&format!("changing {what}, for the whole file"), whole);
    }
    println!("  peak memory: {:.0} MiB", client.memory("VmHWM").unwrap_or(f64::NAN));

    let edited = bench.input("edited");
    std::fs::write(&edited, lines.join("\n")).unwrap();
    let mut baseline = std::process::Command::new(&bench.baseline);
    baseline.arg("contest").arg(edited);
    let [(_, expected)] = race([baseline], 1);
    let shown: String = hints[hints.len() - 29..]
        .iter()
        .map(|hint| hint.replace(" pts ·", "").replace(" ·", "").replace(" words", "\n"))
        .collect();
    assert_eq!(shown, expected);

    let first_hint = |_| {
        let mut client = Client::initialized(json!({ "capabilities": {} }));
        let started = Instant::now();
        client.open(URI, "pers\nlatg\nsine\nters\n");
        assert_eq!(client.hints(URI), ["4073 pts · replastering · 1233 words"]);
        started.elapsed().as_secs_f64()
    };
    report("opening a board with the built-in list", (0..21).map(first_hint).collect());

    let fill_offer = |board: &str| {
        let mut client = Client::initialized(json!({ "capabilities": full_capabilities() }));
        let started = Instant::now();
        client.open(URI, &board.replace('/', "\n"));
        assert!(client.at("codeAction", URI, 0, 0).to_string().contains("Fill the ? tiles"));
        started.elapsed().as_secs_f64()
    };
    let boards = std::fs::read_to_string(bench.input("half-filled")).unwrap();
    report("offering Fill on a half-filled board", boards.lines().map(fill_offer).collect());
}

pub fn memory(_: &Bench) {
    let mut client = Client::initialized(json!({ "capabilities": {} }));
    for count in 1..=60 {
        let (uri, own) = (format!("untitled:{count}"), "z".repeat(count + 3));
        client.open(&uri, &format!("rules = boggle\n[board]\npers/latg/sine/ters\n[dictionary]\ninclude = english\n{own}\na{own}\nplates\n"));
        assert_eq!(client.hints(&uri)[0], "4073 pts · replastering · 1233 words");
    }
    let peak = client.memory("VmHWM").unwrap_or(f64::NAN);
    println!("  sixty documents, each with the built-in list and three words: {peak:.0} MiB");
}

/// A key in one of 200 boards, until its hints and diagnostics have arrived.
pub fn games(bench: &Bench) {
    let words = "--contains=planet,comet,galaxy,nebula,orbit,meteor,star";
    for rules in [&["--rules=word-search"][..], &["--rules=strands", "--spangram=astronomer"]] {
        let mut generate = std::process::Command::new(crate::client::BINARY);
        generate.args(["generate", "--count=200", "--seed=1", "--time=300", words]).args(rules);
        let [(_, text)] = race([generate], 1);
        let line = text.lines().position(|line| line == "[board]").unwrap() + 1;
        let mut client = Client::initialized(json!({ "capabilities": {} }));
        client.open(URI, &text);
        let edit = |version: usize| {
            let started = Instant::now();
            client.change(URI, version, range((line, 0), (line, 1)), ["X", "Y"][version % 2]);
            assert!(client.hints(URI).len() >= 200);
            client.diagnostics(URI, Some(version));
            started.elapsed().as_secs_f64()
        };
        let seconds = median((2..40).map(edit).collect());
        println!("  {}: {:.1} ms, B / {:.1}", rules[0], seconds * 1e3, bench.unit / seconds);
    }
}
