//! The life cycle, and clients that are odd or broken.

use serde_json::{Value, json};

use crate::client::{Client, everything, range, server};
use crate::{URI, codes};

pub const CAT: &str = "1 pt · cat · 1 word";

pub fn error_code(client: &mut Client, method: &str, params: Value) -> Value {
    let id = client.ask(method, params);
    client.reply_to(id)["error"]["code"].take()
}

#[test]
fn requests_outside_the_session_are_refused() {
    let mut client = Client::spawn(&mut server());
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
    assert!(client.inbox.is_empty());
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
