//! The request behind New Puzzle.

use serde_json::json;

use crate::client::Client;
use crate::run;

const METHOD: &str = "boggle/newPuzzle";

#[test]
fn it_gives_what_generate_does_with_its_notes() {
    let (words, settings) = ("sea lion\notter\n", json!({ "message": "Well done", "title": "" }));
    let order = json!({ "rules": "word-search", "words": words, "shape": "star", "settings": settings, "count": 2, "seed": 4 });
    let flags =
        ["--contains-file=-", "--shape=star", "--message=Well done", "--count=2", "--seed=4"];
    let printed = run(&[&["generate", "--rules=word-search"], &flags[..]].concat(), words);
    assert_eq!(Client::new().request(METHOD, order)["text"], printed.stdout);
    let made =
        Client::new().request(METHOD, json!({ "rules": "boggle", "words": words, "sample": true }));
    assert_eq!(
        made["notes"],
        json!(["these rules have no phrases, so each word of \"sea lion\" is hidden by itself"])
    );
}

#[test]
fn a_refusal_names_no_flag_and_a_bad_field_is_an_error() {
    let mut client = Client::new();
    let refused = client.request(METHOD, json!({ "rules": "strands" }));
    assert_eq!(refused["refusal"], "these rules need words to hide");
    for params in [json!({ "rules": "chess" }), json!({ "rules": "big", "count": 0 })] {
        let id = client.ask(METHOD, params);
        assert_eq!(client.reply_to(id)["error"]["code"], -32602);
    }
}

#[test]
fn its_progress_shows_boards_as_they_come_and_counts_all_the_lists() {
    let mut client = Client::new();
    let row = |week| {
        ["frost", "icicle", "mittens", "blizzard", "sleet"].map(|word| format!("{week},{word}\n"))
    };
    let words = String::from("week,word\n") + &String::from_iter((1..=200).flat_map(row));
    let params = json!({
        "rules": "boggle", "words": words, "count": 5, "settings": { "lower-case": "yes" }, "workDoneToken": "own",
    });
    let id = client.ask("boggle/newPuzzle", params);
    let mut next = || client.take(|message| message["params"]["value"]["board"].is_object());
    let steps = [next(), next(), next()].map(|step| step["params"]["value"].clone());
    assert_ne!(steps[0]["board"]["tiles"], steps[2]["board"]["tiles"]);
    let tiles = steps[0]["board"]["tiles"].to_string();
    assert_eq!(tiles, tiles.to_lowercase());
    assert!(steps[2]["board"]["svg"].as_str().unwrap().starts_with("<svg"));
    assert!(steps[2]["percentage"].as_u64().unwrap() < 60, "{}", steps[2]["percentage"]);
    client.notify("$/cancelRequest", json!({ "id": id }));
    assert_eq!(client.reply_to(id)["error"]["code"], -32800);
}
