//! From a keystroke to the new hints, over JSON-RPC.

use std::time::Instant;

use serde_json::json;

use crate::client::{Client, everything, full_capabilities, labels, range};
use crate::{Bench, median, race};

const URI: &str = "untitled:bench";
const EDITS: usize = 200;

pub fn latency(bench: &Bench) {
    let contest = std::fs::read_to_string(bench.input("contest-limit")).unwrap();
    for (kind, start) in [
        ("as VS Code and Neovim take hints", resolving_client as fn() -> Client),
        ("for a client that takes them with their tooltips", plain_client),
    ] {
        println!("  {kind}:");
        report(
            bench,
            "opening the contest input",
            (0..15).map(|_| open(&mut start(), &contest)).collect(),
        );
        edit_contest(bench, start(), &contest);
    }
    println!("  with the built-in list:");

    let first_hint = |_| {
        let mut client = plain_client();
        let started = Instant::now();
        client.open(URI, "pers\nlatg\nsine\nters\n");
        assert_eq!(client.hints(URI), ["4073 pts · replastering · 1233 words"]);
        started.elapsed().as_secs_f64()
    };
    report(bench, "opening a board with the built-in list", (0..21).map(first_hint).collect());

    let fill_offer = |board: &str| {
        let mut client = Client::initialized(json!({ "capabilities": full_capabilities() }));
        let started = Instant::now();
        client.open(URI, &board.replace('/', "\n"));
        assert!(client.at("codeAction", URI, 0, 0).to_string().contains("Fill the ? tiles"));
        started.elapsed().as_secs_f64()
    };
    let boards = std::fs::read_to_string(bench.input("half-filled")).unwrap();
    report(bench, "offering Fill on a half-filled board", boards.lines().map(fill_offer).collect());
}

fn report(bench: &Bench, what: &str, seconds: Vec<f64>) {
    let seconds = median(seconds);
    println!("    {what}: {:.1} ms, B / {:.1}", seconds * 1e3, bench.unit / seconds);
}

fn edit_contest(bench: &Bench, mut client: Client, contest: &str) {
    let mut lines: Vec<String> = contest.lines().map(str::to_owned).collect();
    client.open(URI, &lines.join("\n"));
    client.diagnostics(URI, Some(1));
    let (mut version, mut hints) = (1, Vec::new());
    for (what, first_line) in [("a tile", lines.len() - 4), ("a dictionary word", 150_000)] {
        let mut seconds = [Vec::new(), Vec::new(), Vec::new()];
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
            seconds[usize::from(is_whole)].push((client.last_arrival - started).as_secs_f64());
            seconds[2].extend(is_whole.then(|| started.elapsed().as_secs_f64()));
            hints = labels(&reply);
            client.diagnostics(URI, Some(version));
        }
        let [in_view, whole, parsed] = seconds;
        report(bench, &format!("changing {what}, for 100 lines"), in_view);
        report(bench, &format!("changing {what}, for the whole file"), whole);
        report(bench, "  until the client has parsed them", parsed);
    }
    println!("    peak memory: {:.0} MiB", client.memory("VmHWM").unwrap_or(f64::NAN));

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
}

fn plain_client() -> Client {
    Client::initialized(json!({ "capabilities": {} }))
}

/// It takes hints as VS Code and Neovim do.
fn resolving_client() -> Client {
    Client::initialized(json!({ "capabilities": {
        "textDocument": { "inlayHint": { "resolveSupport": { "properties": ["tooltip"] } } },
    } }))
}

/// The seconds from sending the text until the hints for all of it.
fn open(client: &mut Client, text: &str) -> f64 {
    let document = json!({ "uri": URI, "languageId": "boggle", "version": 1, "text": text });
    let message = json!({ "jsonrpc": "2.0", "method": "textDocument/didOpen", "params": { "textDocument": document } });
    let (message, started) = (message.to_string(), Instant::now());
    client.send_body(message.as_bytes());
    assert!(client.hints(URI).last().unwrap().contains(" pts · "));
    (client.last_arrival - started).as_secs_f64()
}

/// One small board with a dictionary of about four million forms.
pub fn hunspell(bench: &Bench) {
    let path =
        std::env::var("BOGGLE_HUNSPELL").unwrap_or("/usr/share/hunspell/pl_PL.aff".to_owned());
    if !std::fs::exists(&path).unwrap() {
        return println!(
            "  skipped, since there is no {path}; BOGGLE_HUNSPELL can name the Polish .aff file"
        );
    }
    let board = "[board]\nPRZE/OWAN/ŁIES/KCÓT\n";
    let text = format!("language = pl\n[dictionary]\ninclude = {path}\n{board}");
    std::fs::write(bench.input("polish"), &text).unwrap();
    let solve = |_| {
        let mut solve = std::process::Command::new(crate::client::BINARY);
        solve.arg("solve").arg(bench.input("polish"));
        race([solve], 1)[0].0
    };
    let give_up = |step| {
        let mut client = resolving_client();
        client.open(URI, &text);
        std::thread::sleep(std::time::Duration::from_secs_f64(bench.unit * f64::from(step) / 2.0));
        let started = Instant::now();
        client.change(URI, 2, range((2, 0), (3, 0)), "prze\n");
        assert!(client.hints(URI).last().unwrap().contains("prze"));
        started.elapsed().as_secs_f64()
    };
    let slowest = (1..=12).map(give_up).fold(0.0, f64::max);
    for (what, seconds) in [
        ("solve", median((0..7).map(solve).collect())),
        ("the first hints", median((0..7).map(|_| open(&mut resolving_client(), &text)).collect())),
        ("the longest wait after taking it out of the file as it loads", slowest),
    ] {
        println!("  {what}: {:.0} ms, B × {:.2}", seconds * 1e3, seconds / bench.unit);
    }
}

pub fn memory(_: &Bench) {
    let mut client = plain_client();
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
        let mut client = plain_client();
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
