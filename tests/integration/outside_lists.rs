//! A puzzle from a stranger cannot copy the user's files into a page.

use std::fs;
use std::path::Path;
use std::process::Command;

use serde_json::json;
use tower_lsp::lsp_types::Url;

use crate::client::{BINARY, Client, full_capabilities};
use crate::commands::message;
use crate::{Run, run_command, write};

/// A home folder with a private list, and a folder of puzzles in it.
fn home() -> tempfile::TempDir {
    let home = tempfile::tempdir().unwrap();
    for folder in [".private", "letters", "puzzles/.git", "puzzles/lists"] {
        fs::create_dir_all(home.path().join(folder)).unwrap();
        write(&home.path().join(folder), "notes.txt", "hunter\n");
    }
    home
}

fn mailed(setting: &str) -> String {
    format!(
        "rules = boggle\nreuse = yes\n[dictionary]\ncat\n{setting}\n[board]\nCAT/D??\nwords = cat\n"
    )
}

fn in_home(home: &Path) -> Command {
    let mut command = Command::new(BINARY);
    command.env("HOME", home).env("USERPROFILE", home);
    command
}

fn publish(home: &Path, from: &str, setting: &str, flags: &[&str]) -> Run {
    let document = write(&home.join("puzzles"), "mailed.boggle", mailed(setting));
    run_command(
        in_home(home).current_dir(home.join(from)).args(["publish", &document]).args(flags),
        b"",
    )
}

#[test]
fn a_list_that_is_hidden_or_elsewhere_needs_leave() {
    let home = home();
    let home = home.path();
    for (from, list) in [
        ("puzzles", "~/.private/notes.txt"),
        (".", "~/.private/notes.txt"),
        ("puzzles", "../letters/notes.txt"),
        ("puzzles", "lists/../../letters/notes.txt"),
        ("puzzles", ".git/notes.txt"),
        ("/", "../letters/notes.txt"),
        (".", "~/letters/notes.txt"),
        ("letters", "../letters/notes.txt"),
    ] {
        for setting in ["include", "include-bonus", "exclude-file"] {
            let refused = publish(home, from, &format!("{setting} = {list}"), &[]);
            refused.fails(1, "notes.txt, which is hidden or outside");
            assert_eq!(refused.stdout, "");
        }
        let allowed =
            publish(home, from, &format!("include-bonus = {list}"), &["--allow-outside-lists"]);
        assert!(allowed.output().contains("hunter"));
    }
    let beside = publish(home, "letters", "include-bonus = lists/notes.txt", &[]);
    assert!(beside.output().contains("hunter"));
    let named = write(&home.join(".private"), "named.txt", "cat\nhunter\n");
    assert!(publish(home, "puzzles", "", &["--dictionary", &named]).output().contains("hunter"));
}

#[test]
fn the_home_folder_vouches_only_for_its_own_files() {
    let home = home();
    let home = home.path();
    write(home, "notes.txt", "hunter\n");
    let piped = |from: &Path, list: &str| {
        let text = mailed(&format!("include-bonus = {list}"));
        run_command(in_home(home).current_dir(from).args(["publish", "-"]), text.as_bytes())
    };
    assert!(piped(home, "notes.txt").output().contains("hunter"));
    assert!(piped(&home.join("puzzles"), "lists/notes.txt").output().contains("hunter"));
    piped(home, "letters/notes.txt").fails(1, "hidden or outside");
    piped(home.parent().unwrap(), "~/notes.txt").fails(1, "hidden or outside");
}

#[test]
fn every_output_that_is_passed_on_has_the_guard() {
    let home = home();
    let text =
        "bank = words\n[dictionary]\ninclude = ~/.private/notes.txt\n[board]\nHUNT/XXRE/XXXX/XXXX";
    let document = write(&home.path().join("puzzles"), "mailed.boggle", text);
    for command in [
        "publish --worksheets",
        "publish --answers",
        "show --svg",
        "show --svg --answers",
        "convert --to contest",
        "convert --to leetcode --rules leetcode",
    ] {
        let run = |flags: &[&str]| {
            run_command(
                in_home(home.path()).args(command.split(' ')).arg(&document).args(flags),
                b"",
            )
        };
        let refused = run(&[]);
        refused.fails(1, "pass --allow-outside-lists");
        assert_eq!(refused.stdout, "");
        assert!(run(&["--allow-outside-lists"]).output().to_lowercase().contains("hunter"));
    }
    let mut client = Client::spawn(&mut in_home(home.path()));
    client.initialize(json!({ "capabilities": full_capabilities() }));
    let uri = Url::from_file_path(document).unwrap().to_string();
    client.open(&uri, text);
    let [refused, allowed] = [false, true].map(|is_allowed| {
        let order =
            json!({ "textDocument": { "uri": uri }, "board": 0, "allowOutsideLists": is_allowed });
        client.request("boggle/picture", order)
    });
    assert!(refused["outside"] == true && !refused.to_string().contains("hunter"));
    assert!(allowed["svg"].to_string().contains("hunter"));
}

#[test]
#[cfg(unix)]
fn a_link_cannot_lead_out() {
    let home = home();
    let (home, puzzles) = (home.path(), home.path().join("puzzles"));
    write(&puzzles, "own.aff", "SET UTF-8\n");
    for (link, target, list) in [
        ("words.txt", "../letters/notes.txt", "words.txt"),
        ("more", "../letters", "more/notes.txt"),
        ("own.dic", "../.private/notes.txt", "own.aff"),
    ] {
        std::os::unix::fs::symlink(target, puzzles.join(link)).unwrap();
        publish(home, "puzzles", &format!("include-bonus = {list}"), &[]).fails(1, "notes.txt");
    }
}

#[test]
fn an_editor_asks_first_and_writes_the_page_where_a_snap_can_read_it() {
    let home = home();
    let url = |path: &str| Url::from_file_path(home.path().join(path)).unwrap().to_string();
    let mut client = Client::spawn(&mut in_home(home.path()));
    client.initialize(json!({ "capabilities": full_capabilities(), "rootUri": url("letters") }));
    let [in_workspace, uri] = ["puzzles/a.boggle", "puzzles/b.boggle"].map(url);
    client.open(&in_workspace, &mailed("include-bonus = ../letters/notes.txt"));
    client.open(&uri, &mailed("include-bonus = ~/.private/notes.txt"));
    let mut page = |uri: &str, is_allowed: bool| {
        client.request(
            "boggle/page",
            json!({ "textDocument": { "uri": uri }, "allowOutsideLists": is_allowed }),
        )
    };
    assert_eq!(page(&uri, false)["outside"], true);
    assert!(
        [page(&uri, true), page(&in_workspace, false)]
            .iter()
            .all(|page| page["html"].to_string().contains("hunter"))
    );

    for answer in ["Cancel", "Use Them"] {
        client.request(
            "workspace/executeCommand",
            json!({ "command": "boggle.play", "arguments": [{ "uri": uri }] }),
        );
        let question = client.answer("window/showMessageRequest", json!({ "title": answer }));
        assert!(question["message"].to_string().contains(".private"), "{question}");
    }
    assert!(message(&mut client).contains("puzzle-1.html"));
    let shown = client.answer("window/showDocument", json!({ "success": true }));
    let path = Url::parse(shown["uri"].as_str().unwrap()).unwrap().to_file_path().unwrap();
    assert!(fs::read_to_string(&path).unwrap().contains("hunter"));
    if cfg!(target_os = "linux") {
        assert!(!path.strip_prefix(&home).unwrap().to_str().unwrap().starts_with('.'));
    }
    client.request("shutdown", json!(null));
    assert!(!path.parent().unwrap().exists());
}
