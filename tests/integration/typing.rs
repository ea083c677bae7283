//! Calm typing over JSON-RPC, key by key.

use serde_json::{Value, json};

use crate::client::{Client, full_capabilities, range};
use crate::{URI, opened};

fn strict_client() -> Client {
    let options = json!({ "calmTyping": false });
    Client::initialized(
        json!({ "capabilities": full_capabilities(), "initializationOptions": options }),
    )
}

fn levels(diagnostics: &[Value]) -> Vec<(&str, u64)> {
    let level = |found: &'_ Value| found["severity"].as_u64().unwrap();
    diagnostics.iter().map(|found| (found["code"].as_str().unwrap(), level(found))).collect()
}

#[test]
fn a_board_and_its_claims_are_typed_without_noise() {
    let mut client = opened(Client::new(), "");
    let (mut line, mut column, mut hints) = (0, 0, Vec::new());
    for (version, key) in (2..).zip("pers\nlatg\nsine\nters\nwords Red = plates".chars()) {
        client.change(URI, version, range((line, column), (line, column)), &key.to_string());
        (line, column) = if key == '\n' { (line + 1, 0) } else { (line, column + 1) };
        let diagnostics = client.diagnostics(URI, Some(version));
        assert!(levels(&diagnostics).iter().all(|found| found.1 == 4), "{diagnostics:?}");
        assert_eq!(client.at("codeLens", URI, 0, 0).as_array().unwrap().len(), 1);
        let items = client.at("completion", URI, line, column)["items"].take();
        assert_eq!(items.to_string().contains("points"), key == '\n', "{items}");
        hints.push(client.hints(URI).remove(0));
    }
    assert_eq!(hints[6], "row 2 has 2 of 4 tiles");
    assert!(
        hints[18..].iter().all(|hint| hint == "4073 pts · replastering · 1233 words"),
        "{hints:?}"
    );
}

#[test]
fn the_full_level_comes_with_a_save_or_an_edit_elsewhere() {
    let mut client = opened(Client::new(), "pers\nl");
    assert_eq!(levels(&client.diagnostics(URI, Some(1))), [("ragged-board", 1)]);
    client.change(URI, 2, range((1, 1), (1, 1)), "a");
    assert_eq!(levels(&client.diagnostics(URI, Some(2))), [("ragged-board", 4)]);
    client.notify("textDocument/didSave", json!({ "textDocument": { "uri": URI } }));
    assert_eq!(levels(&client.diagnostics(URI, Some(2))), [("ragged-board", 1)]);
    client.change(URI, 3, range((1, 2), (1, 2)), "t");
    assert_eq!(levels(&client.diagnostics(URI, Some(3))), [("ragged-board", 4)]);
    client.change(URI, 4, range((0, 0), (0, 0)), "# a note\n");
    assert_eq!(levels(&client.diagnostics(URI, Some(4))), [("ragged-board", 1)]);
}

#[test]
fn a_client_that_sends_the_whole_text_is_as_calm() {
    let mut client = opened(Client::new(), "pers\nl\n\n# the end\n");
    let change = json!([{ "text": "pers\nla\n\n# the end\n" }]);
    client.notify(
        "textDocument/didChange",
        json!({ "textDocument": { "uri": URI, "version": 2 }, "contentChanges": change }),
    );
    assert_eq!(levels(&client.diagnostics(URI, Some(2))), [("ragged-board", 4)]);
}

#[test]
fn only_a_save_that_the_user_asked_for_ends_the_calm() {
    let mut client = opened(Client::new(), "pers\nl");
    client.change(URI, 2, range((1, 1), (1, 1)), "a");
    assert_eq!(levels(&client.diagnostics(URI, Some(2))), [("ragged-board", 4)]);
    let save = |client: &mut Client, reason: u8| {
        client.notify(
            "textDocument/willSave",
            json!({ "textDocument": { "uri": URI }, "reason": reason }),
        );
        client.notify("textDocument/didSave", json!({ "textDocument": { "uri": URI } }));
    };
    // After a delay, and on losing the focus. Without the calm, the half-typed setting would be a row.
    client.change(URI, 3, range((1, 0), (1, 2)), "latg\nsine\nters\nword");
    for reason in [2, 3] {
        save(&mut client, reason);
        assert_eq!(client.hints(URI), ["4073 pts · replastering · 1233 words"]);
    }
    save(&mut client, 1);
    assert_ne!(client.hints(URI), ["4073 pts · replastering · 1233 words"]);
}

#[test]
fn with_the_option_off_nothing_is_calmed() {
    let mut client = opened(strict_client(), "pers\nl");
    client.change(URI, 2, range((1, 1), (1, 1)), "a");
    assert_eq!(levels(&client.diagnostics(URI, Some(2))), [("ragged-board", 1)]);
    assert!(client.hints(URI).is_empty());
}
