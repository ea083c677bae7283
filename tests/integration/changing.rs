//! Changing a puzzle's words in its text: Rename, doubts about spelling, and the first fix.

use rand::prelude::*;
use serde_json::{Value, json};

use crate::client::Client;
use crate::{URI, edited, opened, run};

const WORDS: &str = "Week 1:\nlibary - It lends books\nschool - It has classes\npencil - It writes\nWeek 2:\notter\nwhale\nwalrus\n";
const WINTER: &str = "frost, icicle, mittens, blizzard, sleet, snowman";

fn generate(flags: &[&str], list: &str) -> String {
    run(&[&["generate", "--contains-file=-"], flags].concat(), list).output()
}

fn place(text: &str, part: &str) -> (usize, usize) {
    text.lines().enumerate().find_map(|(line, own)| Some((line, own.find(part)?))).unwrap()
}

fn rename(text: &str, part: &str, new: &str) -> Result<String, Value> {
    let (mut client, (line, character)) = (opened(Client::new(), text), place(text, part));
    let mut params = Client::params_at(URI, line, character + 1);
    params["newName"] = json!(new);
    let id = client.ask("textDocument/rename", params);
    let mut reply = client.reply_to(id);
    if reply["error"].is_null() {
        Ok(edited(text, &reply["result"]))
    } else {
        Err(reply["error"]["message"].take())
    }
}

/// The errors and the warnings.
pub fn faults(text: &str) -> Vec<Value> {
    let mut all = opened(Client::new(), text).diagnostics(URI, Some(1));
    all.retain(|found| found["severity"].as_u64() < Some(3));
    all
}

/// The title of the first fix for a diagnostic, and the text that it gives.
fn first_fix(text: &str, fault: &Value) -> Option<(String, String)> {
    let params = json!({ "textDocument": { "uri": URI }, "range": fault["range"], "context": { "diagnostics": [] } });
    let actions = opened(Client::new(), text).request("textDocument/codeAction", params);
    let fix = actions
        .as_array()?
        .iter()
        .find(|action| action["diagnostics"][0]["code"] == fault["code"])?;
    Some((fix["title"].as_str()?.to_owned(), edited(text, &fix["edit"])))
}

/// On how many boards the word can be found, in any direction.
fn boards_with(text: &str, word: &str) -> usize {
    let rules = text.lines().find(|line| line.starts_with("rules")).unwrap();
    let rows = text
        .lines()
        .filter(|line| line.starts_with("[board") || !line.contains(char::is_lowercase));
    let text = format!("{rules}\n[dictionary]\n{word}\n{}", Vec::from_iter(rows).join("\n"));
    run(&["solve", "-"], text).output().matches(word).count()
}

#[test]
fn rename_changes_a_word_on_all_its_boards_and_on_no_other() {
    for rules in ["--rules=word-search", "--rules=boggle"] {
        let text = generate(&[rules, "--count=5", "--seed=1"], WORDS);
        assert_eq!(boards_with(&text, "libary"), 5);
        for start in ["libary,", "libary ="] {
            let new = rename(&text, start, "library").unwrap();
            assert_eq!(
                (faults(&new).len(), boards_with(&new, "libary"), boards_with(&new, "library")),
                (0, 0, 5),
                "{new}"
            );
            assert_eq!(
                (new.matches("clue library = It lends").count(), new.contains("libary")),
                (5, false)
            );
            assert_eq!(
                new.split_once("[board Week 2").unwrap().1,
                text.split_once("[board Week 2").unwrap().1
            );
        }
    }
}

#[test]
fn a_board_grows_for_a_longer_word_and_keeps_its_outline() {
    let text = generate(
        &["--rules=word-search", "--shape=heart", "--message=Well done"],
        "otter\nwhale\n",
    );
    let new = rename(&text, "otter", "great white sharks").unwrap();
    assert_eq!(faults(&new), [] as [Value; 0], "{new}");
    let form = opened(Client::new(), &new)
        .request("boggle/form", json!({ "textDocument": { "uri": URI } }));
    assert_eq!(
        (&form["fields"]["shape"], &form["fields"]["words"]),
        (&json!("heart"), &json!("great white sharks\nwhale\n"))
    );

    let strands = generate(&["--rules=strands", "--spangram=cold season", "--seed=1"], WINTER);
    for (old, new) in [("frost", "hail"), ("frost", "avalanche"), ("cold season", "wintertime")] {
        assert_eq!(faults(&rename(&strands, old, new).unwrap()), [] as [Value; 0]);
    }
}

#[test]
fn a_name_that_cannot_be_hidden_is_refused_with_the_cause() {
    let text = generate(&["--rules=word-search"], "otter\nwhale\n");
    for (new, cause) in [
        ("R2D2", "\"2\" is not a letter"),
        ("Whale", "board 1 has it already"),
        ("a", "min-length is 2"),
        ("seal, eel", "one word or phrase"),
    ] {
        assert!(
            rename(&text, "otter", new).unwrap_err().as_str().unwrap().contains(cause),
            "{new}"
        );
    }
    assert_eq!(rename(&text, "otter", "Otter").unwrap(), text.replace("otter", "Otter"));
    assert_eq!(rename(&text, "rules", "x").unwrap_err(), "Only a word to hide can be renamed.");
}

#[test]
fn a_slip_for_a_common_word_is_doubted_once_and_a_name_is_let_off() {
    let doubts = |list: &str| {
        let text = generate(&["--rules=word-search", "--count=2"], list);
        let mut all = opened(Client::new(), &text).diagnostics(URI, Some(1));
        all.retain(|found| found["code"] == "doubtful-spelling");
        (all, text)
    };
    let (all, text) = doubts(WORDS);
    assert_eq!((all.len(), &all[0]["severity"]), (1, &json!(3)));
    let (title, new) = first_fix(&text, &all[0]).unwrap();
    assert_eq!(
        title,
        "Change \"libary\" to \"library\" on every board, and lay the words out again"
    );
    assert_eq!((boards_with(&new, "library"), faults(&new).len()), (2, 0));
    for (list, suggested) in [
        ("recieve, friend, becuase, people", &["receive", "because"][..]),
        ("School, Libary, Pencil, Teacher", &["Library"]),
        ("Liam, Noah, Sofie, Maya, Jaxon, otter", &[]),
        ("perro, tigre, caballo, conejo, elefante", &[]),
    ] {
        let named = |found: &Value| {
            found["message"].as_str().unwrap().rsplit('"').nth(1).unwrap().to_owned()
        };
        assert_eq!(Vec::from_iter(doubts(list).0.iter().map(named)), suggested, "{list}");
    }
    run(&["generate", "--contains-file=-"], WORDS).fails(0, "may be a slip for \"library\"");
}

#[test]
fn a_word_that_was_corrected_on_one_sheet_is_corrected_on_all() {
    for (count, list) in [(25, WORDS), (1, "libary, school")] {
        let text = generate(&["--rules=word-search", &format!("--count={count}")], list)
            .replacen("libary", "library", 1);
        let (_, new) = first_fix(&text, &faults(&text)[0]).unwrap();
        assert_eq!(
            (faults(&new).len(), boards_with(&new, "libary"), boards_with(&new, "library")),
            (0, 0, count),
            "{new}"
        );
    }
}

#[test]
fn the_first_fix_ends_in_a_valid_puzzle_and_the_others_say_what_they_break() {
    let text = generate(&["--rules=word-search", "--message=Well done", "--count=3"], WINTER);
    let longer = text
        .replace("Well done", "Well done to all of you who found every one of the winter words");
    let fault = &faults(&longer)[0];
    assert!(
        fault["message"].as_str().unwrap().contains("it has 50 letters, and the words leave only"),
        "{fault}"
    );
    let (title, new) = first_fix(&longer, fault).unwrap();
    assert!(
        title.starts_with("Lay all the words out again on 3 boards, at ")
            && faults(&new).is_empty(),
        "{title}"
    );

    let text = "rules = word-search\nmessage = Hi\n[board]\nCATH\nIXXO\nXXXX\nwords = cat, hog\n";
    let actions = opened(Client::new(), text).at("codeAction", URI, 6, 14);
    let titles = Vec::from_iter(
        actions.as_array().unwrap().iter().map(|action| action["title"].as_str().unwrap()),
    );
    assert!(
        titles.iter().any(|title| title.ends_with("loses no word, but breaks the message")),
        "{titles:?}"
    );
    assert_eq!(faults(&edited(text, &actions[0]["edit"])).len(), 0, "{titles:?}");

    let strands =
        generate(&["--rules=strands", "--spangram=cold season"], WINTER).replace("frost", "hail");
    for fault in faults(&strands).iter().filter(|fault| fault["severity"] == 1) {
        let (title, new) = first_fix(&strands, fault).unwrap();
        assert_eq!(
            (&title[..], faults(&new).len()),
            ("Lay all the words out again, at 8x6 with 1 hole", 0)
        );
    }
}

#[test]
fn improve_keeps_the_written_words() {
    let text = "rules = boggle\n[dictionary]\ninclude = english\njinx fuzzy\n[board]\nJINX\nFUZZ\nAAAY\nAAAA\n";
    let mut client = opened(Client::new(), text);
    let command =
        json!({ "command": "boggle.improveBoard", "arguments": [{ "uri": URI, "board": 0 }] });
    client.request("workspace/executeCommand", command);
    let better =
        edited(text, &client.answer("workspace/applyEdit", json!({ "applied": true }))["edit"]);
    assert_eq!(faults(&better), [] as [Value; 0], "{better}");
}

#[test]
fn after_any_edit_of_a_generated_puzzle_the_first_fix_leaves_no_error() {
    const OTHERS: [&str; 6] = ["hail", "avalanche", "ice", "thermometer", "frosty", "sled"];
    let kinds: [&[&str]; 5] = [
        &["--rules=word-search", "--difficulty=hard", "--count=2"],
        &["--rules=word-search", "--message=Keep warm"],
        &["--rules=word-search", "--shape=diamond", "--message=Keep warm"],
        &["--rules=strands", "--spangram=cold season"],
        &["--rules=boggle"],
    ];
    let mut mended = 0;
    for seed in
        0..std::env::var("BOGGLE_TEST_TRIALS").map_or(2, |trials| trials.parse().unwrap()) * 20
    {
        let random = &mut rand_pcg::Pcg32::seed_from_u64(seed);
        let flags = kinds[seed as usize % kinds.len()];
        let list = if flags == ["--rules=boggle"] { "frost, sleet, mittens" } else { WINTER };
        let text = generate(&[flags, &[&format!("--seed={seed}")]].concat(), list);
        let (word, other) =
            (list.split(", ").choose(random).unwrap(), OTHERS.choose(random).unwrap());
        let tile = text
            .match_indices(char::is_uppercase)
            .map(|(at, _)| at)
            .filter(|&at| Some(at) > text.find("[board"))
            .choose(random)
            .unwrap();
        let edits = [
            text.replacen(word, other, 1),
            text.replacen("words = ", &format!("words = {other}, "), 1),
            text.replacen(&format!("{word}, "), "", 1),
            text.replace("Keep warm", "Keep warm in the long and cold winter nights"),
            text.replace("= hard", "= easy").replace("= medium", "= easy"),
            format!("{}Z{}", &text[..tile], &text[tile + 1..]),
        ];
        let changed = edits.iter().filter(|changed| **changed != text).choose(random).unwrap();
        let errors = |text: &str| {
            Vec::from_iter(faults(text).into_iter().filter(|fault| fault["severity"] == 1))
        };
        let Some(error) = errors(changed).into_iter().choose(random) else { continue };
        let (title, new) =
            first_fix(changed, &error).unwrap_or_else(|| panic!("{error} in\n{changed}"));
        assert_eq!(errors(&new), [] as [Value; 0], "{title}, for {error} in\n{changed}");
        mended += 1;
    }
    assert!(mended > 20, "{mended}");
}
