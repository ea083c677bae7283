//! The main job over JSON-RPC: open, type, and see hints and diagnostics follow.

use serde_json::json;

use crate::client::{Client, labels, range};
use crate::{URI, codes, exponential_board};

#[test]
fn hints_and_diagnostics_follow_each_keystroke() {
    let mut client = Client::new();
    client.open(URI, "[dictionary]\r\n😀 cat\r\n[board 😀]\r\nC A # 😀\r\nT S\r\n");
    let hints = client.request(
        "textDocument/inlayHint",
        json!({ "textDocument": { "uri": URI }, "range": range((3, 0), (4, 0)) }),
    );
    assert_eq!(
        (labels(&hints), &hints[0]["position"]),
        (vec!["1 pt · cat · 1 word".to_owned()], &json!({ "line": 3, "character": 3 }))
    );
    assert!(hints[0]["tooltip"]["value"].as_str().unwrap().contains("cat"));
    assert_eq!(codes(&client.diagnostics(URI, Some(1))), ["invalid-word"]);

    client.change(URI, 2, range((1, 6), (1, 6)), "z");
    let diagnostics = client.diagnostics(URI, Some(2));
    assert_eq!(
        (&diagnostics[1]["code"], &diagnostics[1]["range"]),
        (&json!("unformable-word"), &range((1, 3), (1, 7)))
    );
    assert_eq!(diagnostics[2]["tags"], json!([1]));
    assert_eq!(client.hints(URI), ["1 word · contest rules", "0 pts · no words"]);

    client.change(URI, 3, range((0, 0), (0, 0)), "");
    assert_eq!(client.diagnostics(URI, Some(3)), diagnostics);
    client.close(URI);
    assert!(client.diagnostics(URI, None).is_empty());
}

#[test]
fn a_burst_of_edits_is_applied_in_order() {
    let mut client = Client::new();
    client.open(URI, "");
    let (mut line, mut column) = (0, 0);
    for (version, c) in (2..).zip("pers\nlatg\nsine\nters".chars()) {
        client.change(URI, version, range((line, column), (line, column)), &c.to_string());
        client.ask("textDocument/hover", Client::params_at(URI, 0, 0));
        (line, column) = if c == '\n' { (line + 1, 0) } else { (line, column + 1) };
    }
    assert_eq!(client.hints(URI), ["4073 pts · replastering · 1233 words"]);
    assert!(
        client.at("hover", URI, 0, 0)["contents"]["value"]
            .as_str()
            .unwrap()
            .contains("and 1173 more words not shown")
    );
}

#[test]
fn a_search_that_is_cut_short_calls_no_word_unformable() {
    let mut client = Client::new();
    client.open(URI, &exponential_board());
    assert_eq!(client.hints(URI).last().unwrap(), "at least 1 pt · aaa · at least 1 word");
    assert_eq!(codes(&client.diagnostics(URI, Some(1))), ["search-incomplete"]);
}

#[test]
fn long_lists_are_capped_but_board_hints_are_not() {
    let letters = || 'a'..='z';
    let words: String = letters()
        .flat_map(|a| letters().flat_map(move |b| letters().map(move |c| format!("{a}{b}{c}\n"))))
        .collect();
    let mut client = Client::new();
    client.open(URI, &format!("[dictionary]\n{words}[board]\n??a\n"));
    let hints = client.hints(URI);
    assert_eq!((hints.len(), &hints[1_001][..]), (1_002, "1326 pts · aaa · 1326 words"));
    let diagnostics = client.diagnostics(URI, Some(1));
    assert_eq!((diagnostics.len(), &diagnostics[500]["code"]), (501, &json!("more-diagnostics")));
    client.notify(
        "workspace/didChangeConfiguration",
        json!({ "settings": { "boggle": { "wordHints": false } } }),
    );
    assert_eq!(client.hints(URI).len(), 2);
}
