//! Roll, Fill and Improve over JSON-RPC, with typing going on meanwhile.

use serde_json::{Value, json};

use crate::client::{Client, range};
use crate::{URI, codes, opened};

pub const PUZZLE: &str = "[dictionary]\ncat, cot\n[board Sky]\nC A\nT  S\nwords = \n";
const TO_FILL: &str = "[board]\n???\n???\nwords = cat\n";

pub fn message(client: &mut Client) -> String {
    client.take(|message| message["method"] == "window/showMessage")["params"]["message"]
        .to_string()
}

pub fn execute(client: &mut Client, line: usize, title: &str) {
    let actions = client.at("codeAction", URI, line, 0);
    let action = actions
        .as_array()
        .unwrap()
        .iter()
        .find(|action| action["title"].as_str().unwrap().starts_with(title))
        .unwrap();
    client.request("workspace/executeCommand", action["command"].clone());
}

/// Applies the server's next edit as an editor would, and returns the version that it was made for.
fn accept_edit(client: &mut Client, version: usize) -> Value {
    let mut change =
        client.answer("workspace/applyEdit", json!({ "applied": true }))["edit"]["documentChanges"]
            [0]
        .take();
    let changes: Vec<Value> = change["edits"]
        .as_array()
        .unwrap()
        .iter()
        .rev()
        .map(|edit| json!({ "range": edit["range"], "text": edit["newText"] }))
        .collect();
    client.notify(
        "textDocument/didChange",
        json!({ "textDocument": { "uri": URI, "version": version }, "contentChanges": changes }),
    );
    change["textDocument"]["version"].take()
}

#[test]
fn boards_are_filled_and_rolled_as_single_edits() {
    let mut client = opened(Client::new(), "[board]\n??.\n?z?\n???\nwords = quiz, haze\n");
    execute(&mut client, 1, "Fill the ? tiles");
    assert_eq!(accept_edit(&mut client, 2), 1);
    assert!(codes(&client.diagnostics(URI, Some(2))).is_empty());
    let hover = client.at("hover", URI, 4, 9)["contents"]["value"].to_string();
    assert!(hover.contains("Z3") && hover.contains('.') && !hover.contains('?'), "{hover}");
    execute(&mut client, 1, "Insert a rolled board");
    accept_edit(&mut client, 3);
    assert_eq!(client.hints(URI).len(), 3);
}

#[test]
fn improving_keeps_claims_and_whatever_was_typed_meanwhile() {
    let mut client = opened(Client::new(), "[board]\nCATX\nXXXX\nXXXX\nXXXX\nXXXX\nwords = cat\n");
    let started = |client: &mut Client| {
        execute(client, 1, "Improve");
        client.answer("window/workDoneProgress/create", json!(null))["token"].take()
    };
    let is_warning = |message: &Value| message["method"] == "window/showMessage";

    let token = started(&mut client);
    client.notify("window/workDoneProgress/cancel", json!({ "token": token }));
    client.take(|message| {
        message["params"]["token"] == token && message["params"]["value"]["kind"] == "end"
    });

    started(&mut client);
    client.change(URI, 2, range((2, 0), (2, 1)), "Y");
    assert!(
        client.take(is_warning)["params"]["message"]
            .as_str()
            .unwrap()
            .contains("changed meanwhile")
    );
    assert!(client.inbox.iter().all(|message| message["method"] != "workspace/applyEdit"));

    started(&mut client);
    client.change(URI, 3, range((0, 0), (0, 0)), "# typed meanwhile\n");
    assert_eq!(accept_edit(&mut client, 4), 3);
    let hints = client.hints(URI);
    assert!(
        hints[0].split(' ').next().unwrap().parse::<u32>().unwrap() > 100
            && hints[1].starts_with("1 of "),
        "{hints:?}"
    );
}

#[test]
fn a_refused_edit_is_made_again_for_the_newer_text() {
    let mut client = opened(Client::new(), TO_FILL);
    execute(&mut client, 1, "Fill");
    for version in 2..5 {
        client.answer("workspace/applyEdit", json!({ "applied": false }));
        client.change(URI, version, range((0, 0), (0, 0)), "# typed meanwhile\n");
    }
    assert_eq!(accept_edit(&mut client, 5), 4);
    assert!(codes(&client.diagnostics(URI, Some(5))).is_empty());
    assert!(!client.at("hover", URI, 6, 9).to_string().contains('?'));
}

#[test]
fn a_refusal_that_typing_did_not_cause_is_reported() {
    let mut client = opened(Client::new(), TO_FILL);
    execute(&mut client, 1, "Fill");
    client.answer("workspace/applyEdit", json!({ "applied": false, "failureReason": "read-only" }));
    assert!(message(&mut client).contains("did not take the edit: read-only"));
}

#[test]
fn a_client_without_versioned_edits_gets_its_edit_for_the_text_at_a_pause() {
    let capabilities = json!({ "capabilities": { "workspace": { "applyEdit": true } } });
    let mut client = opened(Client::initialized(capabilities), TO_FILL);
    let fill = json!({ "command": "boggle.fillBoard", "arguments": [{ "uri": URI, "board": 0 }] });
    client.ask("workspace/executeCommand", fill);
    client.change(URI, 2, range((0, 0), (0, 0)), "[board]\nAB/CD\n");
    let edit = client.answer("workspace/applyEdit", json!({ "applied": true }))["edit"].take();
    assert_eq!(edit["changes"][URI][0]["range"], range((3, 0), (3, 1)));
    assert_eq!(edit["documentChanges"][0]["textDocument"]["version"], 2);
}

#[test]
fn without_claims_fill_hides_the_written_words() {
    let blank = "[board]\n????\n????\n????\n????\n";
    let mut client =
        opened(Client::new(), &format!("{blank}[dictionary]\nwinter, snow, frost, sled"));
    execute(&mut client, 1, "Fill the ? tiles so that the written words fit");
    accept_edit(&mut client, 2);
    assert_eq!(client.hints(URI)[0], "7 pts · winter · 4 words");

    client.open(URI, "[board]\n??\n??\n[dictionary]\ncat, act, cats, jump");
    execute(&mut client, 1, "Fill");
    accept_edit(&mut client, 2);
    assert!(message(&mut client).contains("holds 3 of the 4 written words"));
}

#[test]
fn improving_a_board_with_long_tiles_is_not_called_impossible() {
    let mut client = opened(Client::new(), "Th E\nR E\nwords = there");
    execute(&mut client, 0, "Improve");
    assert!(message(&mut client).contains("No better board"));
}
