//! What only the native host has: a process, bytes on a pipe, threads and a disk.

use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::{Value, json};
use tower_lsp::lsp_types::Url;

use crate::client::{BINARY, Client, everything, full_capabilities, labels, range};
use crate::commands::{PUZZLE, execute, message};
use crate::protocol::{CAT, error_code};
use crate::{URI, codes, exponential_board, opened, write};

fn report_path(client: &mut Client) -> std::path::PathBuf {
    let shown = client.answer("window/showDocument", json!({ "success": true }));
    Url::parse(shown["uri"].as_str().unwrap()).unwrap().to_file_path().unwrap()
}

#[test]
fn it_exits_with_0_only_after_shutdown_and_does_not_wait_for_the_client() {
    let mut client = Client::spawn(Command::new(BINARY).arg("--stdio"));
    client.initialize(json!({ "capabilities": {} }));
    client.request("shutdown", Value::Null);
    client.notify("exit", Value::Null);
    assert_eq!(client.exit_code(), Some(0));
    let mut client =
        Client::initialized(json!({ "capabilities": { "workspace": { "configuration": true } } }));
    client.take(|message| message["method"] == "workspace/configuration");
    drop(client.process.stdin.take());
    assert_eq!(client.exit_code(), Some(1));
    let mut client = Client::new();
    client.notify("exit", Value::Null);
    assert_eq!(client.exit_code(), Some(1));
}

#[test]
#[cfg_attr(not(unix), ignore = "only Unix watches the editor's process")]
fn it_does_not_outlive_its_editor() {
    let editor = Client::new();
    let mut client =
        Client::initialized(json!({ "capabilities": {}, "processId": editor.process.id() }));
    drop(editor);
    assert_eq!(client.exit_code(), Some(1));
}

#[test]
fn bad_messages_are_skipped_and_bad_text_is_replaced() {
    let mut client = Client::new();
    for body in [
        &b"{not json"[..],
        b"",
        b"[1]",
        b"\xff\xfe",
        br#"{"jsonrpc": "2.0", "id": 123456, "result": 1}"#,
    ] {
        client.send_body(body);
    }
    client.send_bytes(b"Content-Length: 99999999999\r\n\r\n{}");
    let open = br#"{"jsonrpc": "2.0", "method": "textDocument/didOpen", "params": {"textDocument": {"uri": "untitled:puzzle", "languageId": "", "version": 1, "text": "CAT # \ud800 "#;
    client.send_body(&[&open[..], b"\xff\"}}}"].concat());
    assert_eq!(client.hints(URI), [CAT]);
    assert!(
        client
            .take(|message| message["method"] == "window/showMessage")
            .to_string()
            .contains("160 MiB")
    );
    assert!(
        client.inbox.iter().all(|message| message["method"].is_string()),
        "no reply may have a null id"
    );
}

#[test]
fn a_document_whose_change_was_skipped_shows_no_figures() {
    let mut client = Client::new();
    client.open(URI, "CAT");
    client.diagnostics(URI, Some(1));
    client.send_bytes(
        br#"Content-Length: 999999999

{"method": "textDocument/didChange", "params": {"textDocument": {"uri": "untitled:puzzle""#,
    );
    assert!(client.hints(URI).is_empty());
    assert_eq!(codes(&client.diagnostics(URI, Some(1))), ["limit-exceeded"]);
}

#[test]
fn a_late_reply_to_a_cancelled_command_does_no_harm() {
    let mut client = Client::new();
    client.open(URI, "CAT");
    let id = client.ask(
        "workspace/executeCommand",
        json!({ "command": "boggle.showReport", "arguments": [{ "uri": URI, "board": 0 }] }),
    );
    client.notify("$/cancelRequest", json!({ "id": id }));
    client.answer("window/showDocument", json!({ "success": true }));
    assert_eq!(client.hints(URI), [CAT]);
    client.notify("exit", Value::Null);
    assert_eq!(client.exit_code(), Some(1));
}

#[test]
#[cfg_attr(not(debug_assertions), ignore = "only a debug build can be made to panic")]
fn a_panic_fails_one_request_and_the_next_edit_recovers() {
    let mut client = Client::spawn(
        Command::new(BINARY)
            .env("BOGGLE_LSP_TEST_PANIC", "boom.txt")
            .env("RUST_LOG", "debug")
            .stderr(Stdio::piped()),
    );
    client.initialize(json!({ "capabilities": {} }));
    client.open(
        URI,
        &format!("[dictionary]\ninclude = {}", std::env::temp_dir().join("boom.txt").display()),
    );
    assert_eq!(error_code(&mut client, "textDocument/hover", Client::params_at(URI, 0, 0)), -32603);
    client.change(URI, 2, everything(), "CAT");
    assert_eq!(client.hints(URI), [CAT]);
    client.notify("exit", Value::Null);
    let mut log = String::new();
    client.process.stderr.take().unwrap().read_to_string(&mut log).unwrap();
    assert!(log.contains("some work panicked") && log.contains("textDocument/didOpen"), "{log}");
}

#[test]
fn a_message_that_is_no_request_gets_an_error() {
    let mut client = Client::new();
    client.send_body(br#"{"id": 70, "method": 5}"#);
    assert_eq!(client.reply_to(70)["error"]["code"], -32600);
    client.send_body(
        format!(
            r#"{{"jsonrpc": "2.0", "id": 71, "method": "a", "params": {}{}}}"#,
            "[".repeat(200_000),
            "]".repeat(200_000)
        )
        .as_bytes(),
    );
    assert_eq!(client.reply_to(71)["error"]["code"], -32700);
}

#[test]
fn a_slow_search_holds_up_neither_the_next_edit_nor_other_work() {
    let mut client = Client::new();
    // Minutes of work, were it not cancelled.
    let (head, board) = exponential_board()
        .split_once("[board]")
        .map(|(head, board)| (head.to_owned(), format!("[board]{board}")))
        .unwrap();
    client.open(URI, &(head + &board.repeat(200)));
    let hovers: Vec<u64> =
        (0..10).map(|_| client.ask("textDocument/hover", Client::params_at(URI, 1, 0))).collect();
    let hints = client.ask(
        "textDocument/inlayHint",
        json!({ "textDocument": { "uri": URI }, "range": everything() }),
    );

    let token = client.answer("window/workDoneProgress/create", json!(null))["token"].take();
    client.take(|message| {
        message["params"]["token"] == token && message["params"]["value"]["kind"] == "begin"
    });
    client.open("untitled:other", "[dictionary]\nat\n[board]\nAT");
    assert_eq!(client.hints("untitled:other")[2], "0 pts · at · 1 word");
    assert_eq!(client.at("foldingRange", URI, 0, 0).as_array().unwrap().len(), 201);
    client.notify("$/cancelRequest", json!({ "id": hovers[0] }));
    assert_eq!(client.reply_to(hovers[0])["error"]["code"], -32800);

    client.change(URI, 2, everything(), "CAT");
    assert_eq!(labels(&client.reply_to(hints)["result"]), ["1 pt · cat · 1 word"]);
    assert!(hovers[1..].iter().all(|&id| client.reply_to(id)["error"]["code"] == -32801));
    client.take(|message| {
        message["params"]["token"] == token && message["params"]["value"]["kind"] == "end"
    });
}

#[test]
fn included_lists_stay_live_without_a_file_watcher() {
    let folder = tempfile::tempdir().unwrap();
    let uri = Url::from_file_path(folder.path().join("[x] é%.boggle")).unwrap().to_string();
    let mut client = Client::initialized(
        json!({ "capabilities": full_capabilities(), "rootUri": Url::from_file_path(folder.path()).unwrap() }),
    );
    let text = "[dictionary]\ninclude = list.txt\n[board]\nCA/TS";
    let documents = [&uri[..], URI];
    let expect = |client: &mut Client, diagnostics: &[&str], hints: &[&str]| {
        for document in documents {
            assert_eq!(codes(&client.diagnostics(document, Some(1))), diagnostics);
            assert_eq!(client.hints(document), hints);
        }
    };
    documents.iter().for_each(|document| client.open(document, text));
    expect(&mut client, &["unreadable-include"], &[]);
    let save = |content: &str| {
        std::fs::rename(write(folder.path(), "new", content), folder.path().join("list.txt"))
            .unwrap()
    };
    save("cat\nact\ncan't\n");
    expect(
        &mut client,
        &["skipped-entries"],
        &["2 words · contest rules", "2 words · 1 skipped", "2 pts · act · 2 words"],
    );
    client.answer("workspace/inlayHint/refresh", json!(null));
    assert!(
        client.at("documentLink", &uri, 0, 0)[0]["target"].as_str().unwrap().ends_with("/list.txt")
    );
    save("cats\n");
    expect(&mut client, &[], &["1 word · contest rules", "1 word", "1 pt · cats · 1 word"]);
    std::fs::remove_file(folder.path().join("list.txt")).unwrap();
    expect(&mut client, &["unreadable-include"], &[]);
}

#[test]
fn an_unsaved_buffer_without_a_workspace_says_why_it_cannot_include() {
    let mut client = Client::new();
    client.open(URI, "[dictionary]\ninclude = list.txt");
    assert!(
        client.diagnostics(URI, Some(1))[0]["message"]
            .as_str()
            .unwrap()
            .contains("not saved and has no workspace folder")
    );
}

#[test]
fn the_lens_opens_a_report_that_goes_with_the_server() {
    let mut client = opened(Client::new(), PUZZLE);
    let lens = client.at("codeLens", URI, 0, 0)[0].take();
    client.request("workspace/executeCommand", lens["command"].clone());
    let path = report_path(&mut client);
    assert!(std::fs::read_to_string(&path).unwrap().starts_with("Sky: 1 pt · cat · 1 word\n"));
    client.notify("exit", json!(null));
    assert_eq!((client.exit_code(), path.exists()), (Some(1), false));
}

#[test]
#[cfg_attr(not(unix), ignore = "needs signals")]
fn a_report_goes_with_a_server_that_is_terminated() {
    let mut client = opened(Client::new(), PUZZLE);
    execute(&mut client, 3, "Show all the words");
    let path = report_path(&mut client);
    let kill = format!("kill -TERM {}", client.process.id());
    assert!(
        path.exists()
            && std::process::Command::new("sh").args(["-c", &kill]).status().unwrap().success()
    );
    assert_eq!((client.exit_code(), path.parent().unwrap().exists()), (Some(1), false));
}

#[test]
fn a_client_that_cannot_open_the_report_is_told_where_it_is() {
    let literals = json!({ "textDocument": { "codeAction": { "codeActionLiteralSupport": {} } } });
    let mut client = opened(Client::initialized(json!({ "capabilities": literals })), PUZZLE);
    execute(&mut client, 3, "Show all the words");
    assert!(message(&mut client).contains("report-1-board-1.txt"));
}

#[test]
fn a_lens_for_an_older_text_finds_its_own_board_or_none() {
    let mut client = opened(Client::new(), "[board Sky]\nCA/TS\n[board Sea]\nSE/AT\n");
    let command = client.at("codeLens", URI, 0, 0)[0]["command"].take();
    client.change(URI, 2, range((0, 0), (0, 0)), "[board New]\nDO/GS\n");
    client.request("workspace/executeCommand", command.clone());
    assert!(std::fs::read_to_string(report_path(&mut client)).unwrap().starts_with("Sky:"));
    client.change(URI, 3, range((0, 0), (4, 0)), "");
    client.request("workspace/executeCommand", command);
    assert!(message(&mut client).contains("has changed since"));
}

#[test]
fn fill_is_offered_while_the_search_still_runs() {
    let slow = crate::exponential_board();
    let mut client = opened(Client::new(), &format!("[board]\n????\n????\n{slow}"));
    let hints = client.ask("textDocument/documentSymbol", Client::params_at(URI, 0, 0));
    let actions = client.ask("textDocument/codeAction", Client::params_at(URI, 1, 0));
    let first = client.take(|message| message["id"] == hints || message["id"] == actions);
    assert_eq!(first["result"][0]["title"], "Fill the ? tiles so that the written words fit");
}
