//! The form as a view of a document: `boggle/form`, and `boggle/newPuzzle` with a `base`.

use serde_json::{Value, json};

use crate::changing::faults;
use crate::client::Client;
use crate::{URI, opened};

const WEEKS: &str =
    "Week 1:\nlibary - It lends books\nschool - It has #1 classes\n\nWeek 2:\notter\nsea lion\n";

fn make(order: Value) -> String {
    let reply = Client::new().request("boggle/newPuzzle", order);
    reply["text"].as_str().unwrap_or_else(|| panic!("{reply}")).to_owned()
}

fn fields(text: &str) -> Value {
    let mut reply = opened(Client::new(), text)
        .request("boggle/form", json!({ "textDocument": { "uri": URI } }));
    assert!(reply["refusal"].is_null(), "{reply}");
    reply["fields"].take()
}

fn order_for(text: &str, change: impl FnOnce(&mut Value)) -> Value {
    let mut order = fields(text);
    change(&mut order);
    order["base"] = json!({ "uri": URI, "text": text });
    order
}

/// The text after a change in the form. It has no fault.
#[track_caller]
fn changed(text: &str, change: impl FnOnce(&mut Value)) -> String {
    let new = make(order_for(text, change));
    assert_eq!(faults(&new), [] as [Value; 0], "{new}");
    new
}

fn respelled(text: &str, old: &str, new: &str) -> String {
    changed(text, |order| {
        order["words"] = json!(order["words"].as_str().unwrap().replace(old, new))
    })
}

fn grids(text: &str) -> Vec<String> {
    let rows = |section: &str| {
        String::from_iter(section.lines().skip(1).filter(|line| !line.contains(['=', '#'])))
    };
    text.split("[board").skip(1).map(rows).collect()
}

#[test]
fn the_fields_come_back_from_the_text_and_change_nothing_by_themselves() {
    let settings =
        json!({ "title": "Set #3", "difficulty": "easy", "message": "Well done", "paper": "a5" });
    for order in [
        json!({ "rules": "word-search", "words": "otter\nsea lion\n", "count": 25, "settings": settings }),
        json!({ "rules": "word-search", "words": "Week 1:\notter - It swims\n\nWeek 2:\nowl - It hoots\n", "count": 2, "size": "12x12", "from": "2027-01-04" }),
        json!({ "rules": "word-search", "words": "otter\nwhale\n", "shape": "star", "count": 1 }),
        json!({ "rules": "word-search", "words": "group,word,clue\n,Spelling bee,\n,word,\n", "count": 1 }),
        json!({ "rules": "strands", "words": "frost\nicicle\nsleet\n", "spangram": "cold season", "count": 2 }),
        json!({ "rules": "big", "words": "", "count": 3 }),
        json!({ "rules": "boggle", "words": "Zelda\nox\n", "count": 2 }),
    ] {
        let text = make(order.clone());
        let read = fields(&text);
        for name in ["rules", "words", "count", "size", "shape", "from", "spangram"] {
            assert_eq!(&read[name], order.get(name).unwrap_or(&json!("")), "{name} of {text}");
        }
        for (name, value) in order["settings"].as_object().into_iter().flatten() {
            assert_eq!(&read["settings"][name], value);
        }
        assert_eq!(changed(&text, |_| {}), text);
    }
}

#[test]
fn only_the_boards_whose_words_changed_get_new_tiles() {
    for rules in ["word-search", "boggle"] {
        let text =
            make(json!({ "rules": rules, "words": WEEKS.replace("sea lion", "seal"), "count": 3 }));
        let (old, corrected) = (grids(&text), respelled(&text, "libary", "library"));
        let kept = |new: &str| Vec::from_iter(grids(new).iter().map(|grid| old.contains(grid)));
        assert_eq!(kept(&corrected), [false, false, false, true, true, true]);
        assert_eq!(
            (
                corrected.matches("clue library = It lends books").count(),
                corrected.contains("libary")
            ),
            (3, false)
        );
        assert_eq!(kept(&respelled(&text, "lends", "has")), [true; 6]);
        assert_eq!(respelled(&text, "Week 2", "Sea"), text.replace("Week 2", "Sea"));
        assert_eq!(
            kept(&changed(&text, |order| order["count"] = json!(4))),
            [true, true, true, false, true, true, true, false]
        );
        let fewer = changed(&text, |order| {
            (order["count"], order["settings"]["title"]) = (json!(1), json!("Ours"))
        });
        assert!(
            kept(&fewer) == [true; 2]
                && fewer.contains("title = Ours\n")
                && fewer.contains("\n[board Week 2]\n"),
            "{fewer}"
        );
        assert_eq!(kept(&changed(&text, |order| order["size"] = json!("8x8"))).len(), 6);
    }
}

#[test]
fn a_mistake_that_is_taken_back_gives_the_sheets_that_were_handed_out() {
    let text = make(json!({ "rules": "word-search", "words": WEEKS, "count": 3 }));
    assert_eq!(
        grids(&respelled(&respelled(&text, "otter", "ottter"), "ottter", "otter")),
        grids(&text)
    );
    let fewer = changed(&text, |order| order["count"] = json!(2));
    assert_eq!(changed(&fewer, |order| order["count"] = json!(3)), text);
}

#[test]
fn what_the_form_cannot_show_is_kept() {
    let text = "# Ours\r\nrules = word-search\r\ninstructions = Look hard. # for Year 2\r\n\r\n[board Pets]\r\ntimer = 2:00\r\nCATX\r\nDOGX\r\nwords = cat, dog # easy\r\n\r\n# Played on Friday\r\n[board]\r\nrules = boggle\r\nCA\r\nTS\r\nwords Red = cat\r\n";
    let new = respelled(text, "dog", "dog\nhamster");
    let (head, tail) = text.split_once("CATX\r\nDOGX").unwrap();
    assert!(new.starts_with(head) && new.ends_with(&tail.replace("dog", "dog, hamster")), "{new}");
    assert_eq!(new.matches('\n').count(), new.matches("\r\n").count());
    let refused = Client::new()
        .request("boggle/newPuzzle", order_for(text, |order| order["rules"] = json!("boggle")));
    assert!(refused["refusal"].as_str().unwrap().contains("another game would lose"));

    let set =
        make(json!({ "rules": "word-search", "words": "otter\nwhale\nwalrus\n", "count": 3 }));
    let (start, end) = set.rsplit_once(", walrus").unwrap();
    let new = respelled(&format!("{start}{end}"), "otter", "seal");
    assert_eq!((new.matches("words = seal, whale").count(), new.matches("walrus").count()), (3, 2));
    assert!(
        changed(&set, |order| (order["rules"], order["settings"]) = (json!("boggle"), json!({})))
            .contains("include = english")
    );
}

#[test]
fn a_class_set_of_the_third_format_can_be_corrected() {
    let text = include_str!("../saved/new-puzzle.boggle");
    let read = fields(text);
    assert_eq!(
        (&read["count"], &read["settings"]["title"], &read["size"]),
        (&json!(2), &json!("Spellings"), &json!(""))
    );
    assert_eq!(grids(&respelled(text, "libary", "library"))[2..], grids(text)[2..]);
}

#[test]
fn one_board_of_a_set_stands_alone() {
    let text = make(json!({ "rules": "word-search", "words": WEEKS, "count": 25 }));
    let params = json!({ "textDocument": { "uri": URI }, "board": 26 });
    let reply = opened(Client::new(), &text).request("boggle/oneBoard", params);
    let one = reply["text"].as_str().unwrap();
    assert_eq!(
        (&reply["names"][26], grids(one)),
        (&json!("Week 2 (2)"), grids(&text)[26..27].to_vec())
    );
    assert!(one.starts_with("rules = word-search\n") && faults(one).is_empty(), "{one}");
}

#[test]
fn the_form_changes_the_language_and_gets_its_messages_in_the_users() {
    let client = &mut Client::new();
    let mut ask = |rules: &str, words: &str, language: &str, base: &Value| {
        let base = base["text"].as_str().map(|text| json!({ "uri": URI, "text": text }));
        let settings = json!({ "language": language });
        client.request(
            "boggle/newPuzzle",
            json!({ "rules": rules, "words": words, "settings": settings, "base": base, "seed": 1, "locale": "de-AT" }),
        )
    };
    let [french, english] = ["fr", ""].map(|code| ask("boggle", "", code, &Value::Null));
    let lines = |made: &Value| {
        let mut lines = Vec::from_iter(made["text"].as_str().unwrap().lines().map(str::to_owned));
        lines.sort();
        lines
    };
    assert_eq!(lines(&ask("boggle", "", "fr", &english)), lines(&french));
    assert_eq!(lines(&ask("boggle", "", "", &french)), lines(&english));

    let sheet = ask("word-search", "Igel\nKatze\nHund\nPferd\nSchlnage\n1620", "de", &Value::Null);
    assert_eq!(
        sheet["notes"],
        json!([
            r#""Schlnage" (Zeile 5) ist vielleicht ein Tippfehler für "Schlange""#,
            r#""1620" (Zeile 6) wird weggelassen: "1" ist kein Buchstabe"#
        ])
    );
    let rows = |made: &Value| made["board"]["tiles"].clone();
    assert_eq!(
        rows(&ask("word-search", "Igel\nKatze\nHund\nPferd\nSchlnage", "", &sheet)),
        rows(&sheet)
    );
    let turkish = ask("word-search", "çiçek", "", &Value::Null);
    assert_eq!(turkish["language"], "tr");
    let mended = ask("word-search", "çiçek", "tr", &turkish);
    assert!(mended["text"].as_str().unwrap().contains('İ') && mended["language"].is_null());
}
