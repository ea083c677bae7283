//! Each editor feature over JSON-RPC, with and without the capability that it needs.

use serde_json::{Value, json};

use crate::client::{Client, everything, full_capabilities, labels, range};
use crate::{URI, opened};

const PUZZLE: &str = "[dictionary]\ncat, cot\n[board Sky]\nC A\nT  S\nwords = \n";

fn column(items: &Value, field: &str) -> Vec<Value> {
    items
        .as_array()
        .unwrap()
        .iter()
        .map(|item| item.pointer(field).cloned().unwrap_or_default())
        .collect()
}

#[test]
fn navigation_completion_and_structure() {
    let mut client = opened(Client::new(), PUZZLE);
    let tile = |line, column| range((line, column), (line, column + 1));
    assert_eq!(
        column(&client.at("documentHighlight", URI, 1, 1), "/range"),
        [tile(3, 0), tile(3, 2), tile(4, 0)]
    );
    assert_eq!(client.at("definition", URI, 1, 1), json!({ "uri": URI, "range": tile(3, 0) }));
    assert_eq!(column(&client.at("references", URI, 3, 2), "/range"), [range((1, 0), (1, 3))]);
    assert_eq!(column(&client.at("completion", URI, 5, 8)["items"], "/textEdit/newText"), ["cat"]);
    assert_eq!(
        column(&client.at("documentSymbol", URI, 0, 0), "/detail"),
        ["2 words · contest rules", "1 pt · cat · 1 word"]
    );
    assert_eq!(
        client.at("foldingRange", URI, 0, 0),
        json!([{ "startLine": 0, "endLine": 1 }, { "startLine": 2, "endLine": 5 }])
    );
    assert_eq!(column(&client.at("formatting", URI, 0, 0), "/newText"), ["T S", "words ="]);
    assert_eq!(
        client.at("semanticTokens/full", URI, 0, 0)["data"].as_array().unwrap()[..10],
        [0, 0, 12, 1, 0, 2, 0, 7, 1, 0]
    );
    let in_range = client.request(
        "textDocument/semanticTokens/range",
        json!({ "textDocument": { "uri": URI }, "range": range((4, 0), (5, 0)) }),
    );
    assert_eq!(in_range["data"], json!([4, 0, 1, 7, 0, 0, 3, 1, 7, 0]));
}

#[test]
fn a_quick_fix_carries_a_versioned_edit() {
    let fix = opened(Client::new(), PUZZLE).at("codeAction", URI, 1, 6)[0].take();
    assert_eq!(fix["title"], "Change S (row 2, column 2) to O: loses nothing");
    assert_eq!([&fix["kind"], &fix["diagnostics"][0]["code"]], ["quickfix", "unformable-word"]);
    let edits = json!([{ "range": range((4, 3), (4, 4)), "newText": "O" }]);
    assert_eq!(
        fix["edit"]["documentChanges"],
        json!([{ "textDocument": { "uri": URI, "version": 1 }, "edits": edits }])
    );
}

#[test]
fn a_client_with_no_optional_capabilities_gets_plain_answers() {
    let mut client = opened(Client::initialized(json!({ "capabilities": {} })), PUZZLE);
    assert_eq!(
        client.at("hover", URI, 1, 1)["contents"],
        json!({ "kind": "plaintext", "value": "cat: +1 on Sky\n\nC1  A2\nT3  S" })
    );
    assert_eq!(client.at("documentSymbol", URI, 0, 0)[1]["name"], "Sky: 1 pt · cat · 1 word");
    assert_eq!(
        [client.at("codeAction", URI, 1, 6), client.at("codeLens", URI, 0, 0)],
        [json!([]), json!([])]
    );
    assert!(client.diagnostics(URI, Some(1)).iter().all(|diagnostic| diagnostic["tags"].is_null()));
    assert!(client.inbox.is_empty(), "{:?}", client.inbox);
}

#[test]
fn a_client_without_action_literals_gets_fixes_as_commands() {
    let mut client = opened(
        Client::initialized(json!({ "capabilities": { "workspace": { "applyEdit": true } } })),
        PUZZLE,
    );
    let command = client.at("codeAction", URI, 1, 6)[0].take();
    client.request("workspace/executeCommand", command);
    assert_eq!(
        client.answer("workspace/applyEdit", json!({ "applied": true }))["edit"]["changes"][URI][0]
            ["newText"],
        "O"
    );
}

#[test]
fn a_hover_has_a_picture_only_when_the_client_asks() {
    let hover =
        |client| opened(client, PUZZLE).at("hover", URI, 1, 1)["contents"]["value"].to_string();
    let asking = Client::initialized(
        json!({ "capabilities": full_capabilities(), "initializationOptions": { "hoverPictures": true } }),
    );
    assert!(
        hover(asking).contains("data:image/svg+xml") && hover(Client::new()).contains("```text")
    );
}

#[test]
fn a_tooltip_is_made_when_it_is_asked_for_and_only_for_the_same_hint() {
    let resolving = json!({ "inlayHint": { "resolveSupport": { "properties": ["tooltip"] } } });
    let mut client = Client::initialized(json!({ "capabilities": { "textDocument": resolving } }));
    client.open(URI, "[board]\nCA\nTS\n[dictionary]\ncat cats");
    let all = client.request(
        "textDocument/inlayHint",
        json!({ "textDocument": { "uri": URI }, "range": everything() }),
    );
    assert_eq!(
        (&labels(&all)[0][..], &all[0]["tooltip"]),
        ("2 pts · cats · 2 words", &Value::Null)
    );
    let resolved = client.request("inlayHint/resolve", all[0].clone());
    assert!(resolved["tooltip"]["value"].as_str().unwrap().contains("4 letters  1 pt  cats"));
    assert_eq!(client.request("inlayHint/resolve", all[1].clone()), all[1]);
    client.change(URI, 2, range((2, 1), (2, 2)), "X");
    assert_eq!(client.request("inlayHint/resolve", all[0].clone()), all[0]);
}
