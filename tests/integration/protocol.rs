//! The life cycle, and clients that are odd or broken.

use std::io::Read;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::client::{BINARY, Client, everything, range};
use crate::{URI, codes};

const CAT: &str = "1 pt · cat · 1 word";

fn error_code(client: &mut Client, method: &str, params: Value) -> Value {
    let id = client.ask(method, params);
    client.reply_to(id)["error"]["code"].take()
}

#[test]
fn requests_outside_the_session_are_refused() {
    let mut client = Client::spawn(Command::new(BINARY).arg("--stdio"));
    client.open(URI, "CAT");
    assert_eq!(error_code(&mut client, "textDocument/hover", Client::params_at(URI, 0, 0)), -32002);
    assert_eq!(
        client.initialize(json!({ "capabilities": {} }))["capabilities"]["textDocumentSync"]["change"],
        2
    );
    assert_eq!(client.at("hover", URI, 0, 0), Value::Null);
    assert_eq!(error_code(&mut client, "initialize", json!({ "capabilities": {} })), -32600);
    // Emacs sends `params: null`.
    assert_eq!(client.request("shutdown", Value::Null), Value::Null);
    assert_eq!(error_code(&mut client, "textDocument/hover", Client::params_at(URI, 0, 0)), -32600);
    client.notify("exit", Value::Null);
    assert_eq!(client.exit_code(), Some(0));
}

#[test]
fn it_exits_with_1_without_shutdown_even_while_waiting_for_the_client() {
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
fn unknown_and_invalid_requests_get_errors() {
    let mut client = Client::new();
    client.notify("$/unknown", json!({}));
    client.notify("$/cancelRequest", json!({ "id": 999 }));
    assert_eq!(
        [error_code(&mut client, "nope", json!({})), error_code(&mut client, "$/nope", json!({}))],
        [-32601, -32601]
    );
    assert_eq!(error_code(&mut client, "textDocument/hover", json!({ "position": 3 })), -32602);
    assert_eq!(
        error_code(
            &mut client,
            "workspace/executeCommand",
            json!({ "command": "boggle.fillBoard" })
        ),
        -32602
    );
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
    assert!(client.inbox.is_empty());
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
fn odd_positions_and_unopened_documents_do_no_harm() {
    let mut client = Client::new();
    client.change("untitled:unopened", 2, everything(), "CAT");
    client.close("untitled:unopened");
    client.open(URI, "# 😀\u{c}\u{2028}x\nCA");
    client.change(URI, 2, range((0, 3), (0, 3)), "y");
    client.change(URI, 3, range((1, 99), (1, 99)), "X");
    client.change(URI, 4, range((77, 7), (1, 2)), "T");
    assert_eq!(client.hints(URI), [CAT]);
    assert!(
        client.at("hover", URI, 99, 99).is_object()
            && client.at("hover", "untitled:unopened", 0, 0).is_null()
    );
}

#[test]
fn documents_are_kept_by_their_uri_as_sent() {
    let mut client = Client::new();
    let uris = [
        "file:///c%3A/a%20b/p.boggle",
        "file:///C:/a%20b/p.boggle",
        "file:///[x]%20%C3%A9.boggle",
        "file:///%5Bx%5D.boggle",
        "vscode-vfs://host/a",
    ];
    for (count, uri) in (1..).zip(uris) {
        client.open(uri, &"CAT/XXX\n".repeat(count));
    }
    for (count, uri) in (1..).zip(uris) {
        assert_eq!(
            (client.hints(uri).len(), codes(&client.diagnostics(uri, Some(1))).len()),
            (count, 0)
        );
    }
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
            .env("BOGGLE_LSP_TEST_PANIC", "boom")
            .env("RUST_LOG", "debug")
            .stderr(Stdio::piped()),
    );
    client.initialize(json!({ "capabilities": {} }));
    client.open(URI, "boom");
    assert_eq!(error_code(&mut client, "textDocument/hover", Client::params_at(URI, 0, 0)), -32603);
    client.change(URI, 2, everything(), "CAT");
    assert_eq!(client.hints(URI), [CAT]);
    client.notify("exit", Value::Null);
    let mut log = String::new();
    client.process.stderr.take().unwrap().read_to_string(&mut log).unwrap();
    assert!(
        log.contains("background work panicked") && log.contains("textDocument/didOpen"),
        "{log}"
    );
}

#[test]
fn values_from_a_later_specification_are_ignored() {
    let capabilities = json!({
        "textDocument": {
            "hover": { "contentFormat": ["html", "markdown"] },
            "foldingRange": { "foldingRangeKind": { "valueSet": ["comment", "cell"] } },
            "completion": { "completionItem": { "documentationFormat": ["html"] } },
        },
        "workspace": { "workspaceEdit": { "failureHandling": "retry" } },
    });
    let mut client =
        Client::initialized(json!({ "capabilities": capabilities, "trace": "compact" }));
    client.open(URI, "CAT");
    assert_eq!(client.at("hover", URI, 0, 0)["contents"]["kind"], "markdown");
}
