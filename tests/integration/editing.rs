//! The main job over JSON-RPC: open, type, and see hints and diagnostics follow.

use serde_json::json;
use tower_lsp::lsp_types::Url;

use crate::client::{Client, everything, full_capabilities, labels, range};
use crate::{URI, codes, exponential_board, write};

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
fn a_search_that_is_cut_short_calls_no_word_unformable() {
    let mut client = Client::new();
    client.open(URI, &exponential_board());
    assert_eq!(client.hints(URI).last().unwrap(), "at least 1 pt · aaa · at least 1 word");
    assert_eq!(codes(&client.diagnostics(URI, Some(1))), ["search-incomplete"]);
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
