//! `publish`, the standings, and the requests behind the preview and the editors' pages.

use expect_test::expect;
use serde_json::{Value, json};
use tower_lsp::lsp_types::Url;

use crate::client::{Client, range};
use crate::{URI, opened, run, write};

const CATS: &str = "[dictionary]\ncat, cats, act\nbonus = scat\n[board Pets]\nC A\nT S\n";

fn data(html: &str) -> Value {
    let start = html.split_once(r#"id="data">"#).unwrap().1;
    serde_json::from_str(start.split_once("</script>").unwrap().0).unwrap()
}

/// The first puzzle's words to find, and its bonus words.
fn words(document: &str) -> [String; 2] {
    let data = data(&run(&["publish", "-"], document).output());
    ["answers", "bonus"].map(|kind| {
        let groups = data["puzzles"][0][kind].as_array().unwrap();
        let entries = groups.iter().flat_map(|group| group["words"].as_array().unwrap());
        let spellings = entries.map(|entry| entry.as_str().unwrap().split('/').next().unwrap());
        spellings.collect::<Vec<_>>().join(" ")
    })
}

#[test]
fn the_words_to_find_are_the_unnamed_claims_or_else_the_required_words() {
    let all = ["act cat cats", "scat"];
    assert_eq!(words(CATS), all);
    assert_eq!(words(&format!("{CATS}words Red = cat")), all);
    assert_eq!(words(&format!("{CATS}words = cat")), ["cat", "act cats scat"]);
    assert_eq!(words(&format!("find = all\n{CATS}words = cat")), all);
    run(&["publish", "-", "--set", "find=claimed"], CATS).fails(1, "Pets has no words = line");
}

#[test]
fn a_theme_is_a_daily_puzzle_whose_sheet_gives_no_word_away() {
    let week = run(&["generate", "--themes", "garden", "--seed", "1"], "").output();
    let lists_it = |flags: &[&str]| {
        run(&[&["publish", "-"], flags].concat(), &week).output().matches(">garden</text>").count()
            > 1
    };
    assert!((20..200).contains(&words(&week)[0].split(' ').count()));
    assert!(!lists_it(&[]) && lists_it(&["--set=bank=words"]));
    assert!(
        !lists_it(&["--set=find=claimed"]) && lists_it(&["--set=find=claimed", "--worksheets"])
    );
}

#[test]
fn a_board_that_waits_to_be_filled_is_not_published() {
    run(&["publish", "-"], "rules = word-search\nCAT?\nwords = cat").fails(1, "still has ? tiles");
    run(&["publish", "-"], "rules = strands\nCAT?\nwords = cats").fails(1, "still has ? tiles");
    run(&["publish", "-"], "CAT?\nwords = cats").output();
}

#[test]
fn a_players_wrong_word_stops_no_page() {
    let game = format!("{CATS}words Red = cat, dog, tas, {}", "a".repeat(300));
    assert_eq!(words(&game), words(CATS));
    let asked = opened(Client::new(), &game)
        .request("boggle/page", json!({ "textDocument": { "uri": URI } }));
    assert!(asked["html"].is_string(), "{asked}");
}

#[test]
fn a_week_of_puzzles_is_small_even_with_every_english_word() {
    let week = run(
        &["generate", "--count", "7", "--seed", "1", "--word-count", "300..", "--set=level=all"],
        "",
    );
    let page = run(&["publish", "-"], week.output()).output();
    assert_eq!(data(&page)["puzzles"].as_array().unwrap().len(), 7);
    assert!(page.len() < 200_000, "{}", page.len());
}

#[test]
fn a_grid_is_not_shrunk_past_reading_to_share_a_page() {
    let flags = ["--size=30x30", "--contains=otter", "--set=per-page=4", "--set=paper=a5"];
    let made = run(&[&["generate", "--rules=word-search", "--seed=1"], &flags[..]].concat(), "");
    let said = run(&["check", "-"], made.output()).stdout;
    assert!(said.contains("do not fit their share of a page; they do with per-page = 1"), "{said}");
}

#[test]
fn a_refusal_writes_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let old = run(&["publish", "-"], CATS).output();
    let page = write(folder.path(), "page.html", &old);
    for (document, reason) in [
        (format!("{CATS}words = dog"), "Pets has no D"),
        (format!("{CATS}X"), "the file has errors"),
        ("[dictionary]\ncat".to_owned(), "no board"),
        ("A S\nS .".to_owned(), "only rude words"),
    ] {
        run(&["publish", "-", "-o", &page], document).fails(1, reason);
    }
    assert_eq!(std::fs::read_to_string(&page).unwrap(), old);
    let puzzle = write(folder.path(), "cats.boggle", CATS);
    run(&["publish", &puzzle, "-o", &puzzle], "").fails(2, "would write over");
}

#[test]
fn a_rude_word_that_can_only_be_traced_is_not_taken_and_needs_no_warning() {
    let published = run(&["publish", "-"], "[board]\nA S\nS E\nwords = sea");
    assert_eq!(published.stderr, "");
    assert!(!data(&published.output()).to_string().contains("\"ass\""));
    let allowed = run(&["publish", "-", "--allow-rude"], "A S\nS .");
    assert_eq!((allowed.code, allowed.stderr.as_str()), (0, ""));
}

#[test]
fn the_standings_add_up_the_rounds() {
    let game = "[board]\nCATS/XXER\nwords Red = cat, cats\nwords Blue = cat, cater\n\
        [board]\nDOGS\nwords Red = dog, dogs\nwords Green = dogs\n\
        [board]\nSUNS\nwords Red = sun\n";
    assert_eq!(
        run(&["solve", "--players", "-"], game).output(),
        "Red 3 1 1 1\nBlue 2 2 0 0\nGreen 0 0 0 0\n"
    );
    let hints = opened(Client::new(), game).hints(URI).join("\n");
    expect![[r#"
        49 pts · caters · 40 words
        1 of 49 pts · 1 of 40 words · 1 shared
        2 of 49 pts · 1 of 40 words · 1 shared
        3 pts · dogs · 3 words
        1 of 3 pts · 1 of 3 words · 1 shared
        0 of 3 pts · 0 of 3 words · 1 shared
        after 3 rounds: Red 3 · Blue 2 · Green 0
        4 pts · suns · 4 words
        1 of 4 pts · 1 of 4 words"#]]
    .assert_eq(&hints);
}

#[test]
fn the_preview_has_the_board_at_the_cursor_and_edits_that_give_their_score() {
    let mut client = opened(Client::new(), &format!("{CATS}[board]\nC X\nT S\n"));
    let mut params = Client::params_at(URI, 7, 0);
    params["tile"] = json!(1);
    let mut preview = client.request("boggle/preview", params.clone());
    assert_eq!((&preview["version"], &preview["board"]["index"]), (&json!(1), &json!(1)));
    let letter = preview["board"]["tile"]["letters"][0].take();
    assert_eq!((&letter["letter"], &letter["score"]), (&json!("A"), &json!(3)));
    assert_eq!(letter["edits"], json!([{ "range": range((7, 2), (7, 3)), "newText": "A" }]));
    client.change(URI, 2, range((7, 2), (7, 3)), "A");
    let preview = client.request("boggle/preview", params);
    assert_eq!(preview["board"]["summary"], "3 pts · cats · 3 words · 1 bonus");
    assert_eq!(preview["board"]["words"][0]["path"], json!([0, 1, 2, 3]));
}

#[test]
fn an_editor_gets_the_page_of_its_unsaved_text() {
    let mut client = opened(Client::new(), CATS);
    let asked = client.request("boggle/page", json!({ "textDocument": { "uri": URI } }));
    assert_eq!(asked["html"], run(&["publish", "-"], CATS).output());
    let command = json!({ "command": "boggle.printAnswers", "arguments": [{ "uri": URI }] });
    client.request("workspace/executeCommand", command);
    let shown = client.answer("window/showDocument", json!({ "success": true }));
    let path = Url::parse(shown["uri"].as_str().unwrap()).unwrap().to_file_path().unwrap();
    let key = tempfile::tempdir().unwrap();
    let key = key.path().join("key.pdf");
    run(&["publish", "-", "--answers", "-o", key.to_str().unwrap()], CATS).output();
    assert!(path.extension().is_some_and(|ending| ending == "pdf"));
    assert!(std::fs::read(path).unwrap() == std::fs::read(key).unwrap());
    assert_eq!(shown["external"], true);
    client.request("shutdown", json!(null));
}
