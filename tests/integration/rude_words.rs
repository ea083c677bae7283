//! With no setting and no flag, nothing that makes or changes tiles spells a rude word.

use std::collections::HashSet;

use serde_json::{Value, json};

use crate::client::Client;
use crate::commands::execute;
use crate::{URI, edited, opened, run};

const RUDE: &str = include_str!("../../src/built_in/rude/en.txt");
const UNSEEMLY: &str = include_str!("../../src/built_in/unseemly.txt");
const SPELLING: &str =
    "--contains=because,friend,school,people,water,house,light,little,every,could";

fn generate(flags: &str) -> String {
    let flags: Vec<&str> = flags.split(' ').collect();
    let made = run(&[&["generate", "--time=600"], &flags[..]].concat(), "");
    assert_eq!(made.stderr, "");
    made.output()
}

fn boards(document: &str) -> Vec<Value> {
    let solved =
        run(&["solve", "--format=json", "--set=level=all", "--set=skip=none", "-"], document);
    serde_json::from_value(solved.json()["boards"].take()).unwrap()
}

/// The rude words that `solve` finds when it is let to. That is not the code that keeps them out.
fn traceable(document: &str) -> Vec<String> {
    let rude: HashSet<&str> = RUDE.lines().collect();
    let words = boards(document).into_iter().flat_map(|board| {
        ["words", "bonus"].map(|kind| board[kind].as_array().cloned().unwrap_or_default()).concat()
    });
    let words = words.map(|word| word["word"].as_str().unwrap().to_lowercase());
    words.filter(|word| rude.contains(&word[..])).collect()
}

/// The strings of a list that stand in a straight line, in any direction, on any board.
fn readable(document: &str, list: &str) -> Vec<String> {
    let mut lines = String::new();
    for board in boards(document) {
        let rows: Vec<Vec<String>> = serde_json::from_value(board["rows"].clone()).unwrap();
        let tile = |row: i64, column: i64| rows.get(row as usize)?.get(column as usize).cloned();
        for (row, column) in (0..rows.len() as i64)
            .flat_map(|row| (0..rows[0].len() as i64).map(move |column| (row, column)))
        {
            for (down, right) in
                [(0, 1), (1, 0), (1, 1), (1, -1), (0, -1), (-1, 0), (-1, -1), (-1, 1)]
            {
                if tile(row - down, column - right).is_none() {
                    lines.extend(
                        (0..).map_while(|step| tile(row + step * down, column + step * right)),
                    );
                    lines.push(' ');
                }
            }
        }
    }
    list.lines().filter(|word| lines.contains(&word.to_uppercase())).map(str::to_owned).collect()
}

#[test]
fn a_class_set_of_word_searches_passes_a_teachers_eye() {
    let flags = format!("--rules=word-search {SPELLING} --count=300 --seed=1");
    let sheets = generate(&flags);
    assert!(sheets.contains("\nskip = rude\n") && !sheets.contains("level"));
    assert_eq!([readable(&sheets, RUDE), readable(&sheets, UNSEEMLY)], [[""; 0]; 2]);
    let unfiltered = generate(&format!("{flags} --set=skip=none"));
    assert!(!readable(&unfiltered, RUDE).is_empty() && !readable(&unfiltered, UNSEEMLY).is_empty());
}

#[test]
fn a_sheet_spells_nothing_rude_in_any_language_though_nobody_names_one() {
    const OTHERS: &str =
        "puta\nculo\nteta\ncaga\npene\npute\nbite\ncaca\nfiga\ntette\nhure\nkut\nfoda";
    for words in [
        "pelota,tortuga,cuchara,lápiz,patata,culebra,té,gato,cálculo,maletá",
        "tulipe,petite,bicyclette,cacao,école,tête,lutte,pure",
        "gatto,figura,tetto,gelato,lupo,cucina,perché,patate",
    ] {
        let flags = format!("--rules=word-search --contains={words} --count=60 --seed=1");
        let read = |sheets: String| {
            let found = readable(&format!("accents = ignore\n{sheets}"), OTHERS);
            // A word of the list may have one inside it.
            let is_meant = |rude: &String| words.replace('á', "a").contains(rude);
            found.into_iter().filter(|rude| !is_meant(rude)).collect::<Vec<_>>()
        };
        assert_eq!(read(generate(&flags)), [""; 0]);
        assert!(!read(generate(&format!("{flags} --set=skip=none"))).is_empty());
    }
}

#[test]
fn accents_hide_nothing_but_a_letter_of_the_language_is_no_accent() {
    let sheet = |row: &str, words: &str| {
        let text =
            format!("rules = word-search\nlanguage = es\n[board]\nSOLX\n{row}\nwords = {words}\n");
        run(&["publish", "-"], text)
    };
    for row in ["TETÁ", "CÁGA", "AGÁC", "PÜTA"] {
        sheet(row, "sol").fails(1, "a rude word can be read");
    }
    sheet("AÑOX", "sol").output();
    sheet("PENÉ", "sol, pené").output();
    let traced = run(&["check", "-"], "skip = rude\n[dictionary]\nsat\n[board]\nÄS/ST");
    assert!(traced.stdout.contains("the rude word \"ass\""), "{traced:?}");
}

#[test]
fn no_generated_board_has_a_rude_path() {
    for flags in [
        "--count=25",
        "--count=3 --rules=super-big",
        "--size=40x40",
        "--themes=garden,winter,planet,kitchen,rainbow,holiday,monster",
        "--count=30 --rules=strands --contains=frost,icicle,mittens,blizzard,sleet,snowman --spangram=coldseason",
    ] {
        let made = generate(&format!("--seed=5 {flags}"));
        assert!(made.contains("\nlevel = common\nskip = rude\n"), "{made}");
        assert_eq!(traceable(&made), [""; 0], "{flags}");
        let page = run(&["publish", "-"], made);
        assert_eq!((page.code, &page.stderr[..]), (0, ""), "{flags}");
    }
    assert!(!traceable(&generate("--seed=5 --count=25 --set=skip=none")).is_empty());
    assert!(generate("--set=skip=names").contains("\nskip = names, rude\n"));
}

#[test]
fn the_best_board_is_that_of_the_whole_list_and_its_page_leaves_the_rude_words_out() {
    let best = generate("--seed=1 --maximize=score --size=3x3");
    assert!(!best.contains("skip") && !best.contains("level"), "{best}");
    let (rude, page) = (traceable(&best), run(&["publish", "-"], best));
    assert!(
        page.stderr.starts_with(&format!("note: the page leaves out {} rude", rude.len())),
        "{page:?}"
    );
    let page = page.output();
    assert!(rude.iter().all(|word| !page.contains(&format!("\"{word}/"))));
}

#[test]
fn a_word_that_was_asked_for_is_the_setters() {
    for flags in ["--rules=boggle", "--rules=word-search", "--rules=strands --size=3x5"] {
        let made = generate(&format!("--seed=1 {flags} --contains=craps,dice,gamble"));
        assert_eq!(run(&["check", "--allow=dead-tile", "-"], &made).output(), "");
        assert!(
            made.contains("skip = rude")
                && run(&["publish", "-"], made).output().contains("\"craps/")
        );
    }
    // With reuse, any board that has "it" has this word too.
    generate("--seed=1 --set=reuse=yes --contains=kitten");
    run(&["generate", "--rules=word-search", "--contains=cat", "--template=ASS/???"], "")
        .fails(2, "--template spells");
}

#[test]
fn fill_improve_and_roll_avoid_rude_words_in_a_file_with_no_settings() {
    let blank = format!("[board]\n{}words = stars, tattoo\n", "??????\n".repeat(6));
    let cases = [
        (blank.replace("??????\n??????\n", "SASSXX\nXXXXXX\n"), "Improve"),
        (format!("[board]\n{}", "XXXXXXXXXXXXXXX\n".repeat(15)), "Insert a rolled board"),
        (
            format!(
                "[board]\n{}words = stars, tattoo\n",
                "STARS???\nTATTOO??\n????????\n????????\n"
            ),
            "Fill",
        ),
        (blank, "Fill"),
    ];
    for (text, action) in cases {
        let mut client = opened(Client::new(), &text);
        execute(&mut client, 1, action);
        let made = edited(
            &text,
            &client.answer("workspace/applyEdit", json!({ "applied": true }))["edit"],
        );
        // What the setter's own tiles spell is not for Fill to change.
        let own = if action == "Fill" { traceable(&text.replace('?', ".")) } else { Vec::new() };
        assert_eq!(traceable(&made), own, "{made}");
    }
}

#[test]
fn no_fix_or_best_letter_spells_a_rude_word() {
    let changes = |text: &str, line, column| -> Vec<String> {
        let actions = opened(Client::new(), text).at("codeAction", URI, line, column);
        let edits = actions.as_array().unwrap().iter().filter(|action| {
            ["Change", "Swap"]
                .iter()
                .any(|start| action["title"].as_str().unwrap().starts_with(start))
        });
        edits.map(|action| edited(text, &action["edit"])).collect()
    };
    for (board, line, column) in
        [("[board]\nRXP\nTEN\n", 2, 1), ("[board]\nRXP\nTEN\nwords = tar\n", 4, 9)]
    {
        let [usual, unfiltered] = ["# no setting\n", "skip = none\n"]
            .map(|top| changes(&[top, board].concat(), line, column));
        assert!(
            !usual.is_empty() && usual.iter().all(|text| traceable(text).is_empty()),
            "{usual:?}"
        );
        assert!(unfiltered.iter().any(|text| !traceable(text).is_empty()), "{unfiltered:?}");
    }
}

#[test]
fn one_quick_fix_makes_a_class_set_fit_to_publish() {
    let sheets =
        generate(&format!("--rules=word-search {SPELLING} --count=30 --seed=1 --set=skip=none"));
    run(&["publish", "-"], &sheets).output();
    let sheets = sheets.replace("skip = none\n", "");
    run(&["publish", "-"], &sheets).fails(1, "a rude word can be read on board");
    run(&["publish", "--allow-rude", "-"], &sheets).output();

    let mut client = opened(Client::new(), &sheets);
    let first = client.diagnostics(URI, Some(1)).remove(0);
    assert!(first["severity"] == 2 && first["message"].to_string().contains("**"), "{first}");
    let [line, column] =
        ["line", "character"].map(|key| first["range"]["start"][key].as_u64().unwrap() as usize);
    let mended = edited(&sheets, &client.at("codeAction", URI, line, column)[0]["edit"]);
    assert_eq!(readable(&mended, RUDE), [""; 0]);
    assert_eq!(run(&["check", "-"], &mended).output(), "");
    run(&["publish", "-"], mended).output();
}
