//! Levels, rude words and Hunspell dictionaries, with the real built-in lists.

use std::collections::BTreeSet;
use std::process::Command;

use serde_json::{Value, json};

use crate::client::{Client, full_capabilities};
use crate::{URI, opened, run, run_command, write};

fn words(records: &Value) -> BTreeSet<String> {
    let records = records.as_array().unwrap().iter();
    records.map(|record| record["word"].as_str().unwrap().to_owned()).collect()
}

fn solved(text: &str, flags: &[&str]) -> Value {
    run(&[&["solve", "--format=json", "-"], flags].concat(), text).json()["boards"].take()
}

#[test]
fn a_level_parts_the_same_words_into_required_and_bonus() {
    let board = "pers/latg/sine/ters";
    let all = solved(board, &[])[0].take();
    assert_eq!(all.get("bonus"), None);
    for level in ["--set=level=easy", "--set=level=common"] {
        let graded = solved(&format!("level = all\n{board}"), &[level])[0].take();
        let (required, bonus) = (words(&graded["words"]), words(&graded["bonus"]));
        assert!(
            required.contains("plates") && bonus.contains("elint") && required.is_disjoint(&bonus)
        );
        assert_eq!(
            (&required | &bonus, required.len().into()),
            (words(&all["words"]), graded["count"].clone())
        );
    }
    run(&["solve", "--set=level=hard", "-"], board)
        .fails(2, "level takes easy, common, all, or a number");
}

#[test]
fn an_excluded_word_can_stop_a_publication() {
    let text = "skip = rude\nCLA/XSS";
    assert!(run(&["check", "-"], text).output().contains("information[excluded-word]"));
    let denied = run(&["check", "--deny=excluded-word", "--allow=dead-tile", "-"], text);
    assert!(denied.code == 1 && denied.stdout.contains("error[excluded-word]"), "{denied:?}");
    assert!(!denied.stdout.contains("dead-tile"));
    run(&["check", "--deny=rude", "-"], text).fails(2, "excluded-word");
}

#[test]
fn a_generated_board_may_have_a_rude_word_only_inside_a_hidden_one() {
    for flags in [
        ["--count=25", "--size=4x4"],
        ["--contains=class,grape", "--count=3"],
        ["--contains=winter", "--size=12x12"],
    ] {
        let clean = run(&[&["generate", "--seed=5"], &flags[..]].concat(), "");
        assert_eq!(clean.stderr, "");
        run(&["check", "--deny=excluded-word", "-"], clean.output()).output();
    }
}

#[test]
fn a_week_of_themes_is_written_with_its_lists_beside_it() {
    let folder = tempfile::tempdir().unwrap();
    let (old, new) = (folder.path().join("old"), folder.path().join("new"));
    std::fs::create_dir_all(old.join("out")).unwrap();
    let own = write(&old, "our words.txt", "zorb\n");
    write(&old, "extra.txt", "zorbs\n");
    write(&old, "always.txt", "# daily\nsun\n");
    let flags = "generate --seed=1 --themes=garden,winter,zorb --word-count=30..60 --no-dead-tiles --dictionary=english";
    let files = [
        "--dictionary=our words.txt",
        "--bonus=extra.txt",
        "--contains-file=always.txt",
        "-o",
        "out/week.boggle",
    ];
    let mut generate = Command::new(crate::client::BINARY);
    generate.current_dir(&old).args(flags.split(' ')).args(files);
    assert_eq!(run_command(&mut generate, b"").output(), "");
    run(&["generate", "--dictionary", &own, "-o", &own], "").fails(2, "would write over");

    std::fs::rename(&old, &new).unwrap();
    let moved = new.join("out/week.boggle");
    let boards =
        run(&["solve", "--format=json", moved.to_str().unwrap()], "").json()["boards"].take();
    for (number, theme) in ["garden", "winter", "zorb"].into_iter().enumerate() {
        let required = words(&boards[number]["words"]);
        assert!(
            required.contains(theme)
                && required.contains("sun")
                && (30..=60).contains(&required.len())
        );
    }
    assert_eq!(run(&["check", moved.to_str().unwrap()], "").output(), "");
}

#[test]
fn the_server_masks_rude_words_unless_told_not_to_and_changes_no_figure() {
    let text = "level = all\nSH/IT\nwords = ";
    let options = json!({ "maskRudeWords": false });
    let unmasked = Client::initialized(
        json!({ "capabilities": full_capabilities(), "initializationOptions": options }),
    );
    let [masked, plain] = [Client::new(), unmasked].map(|client| {
        let mut client = opened(client, text);
        let hover = client.at("hover", URI, 1, 0).to_string();
        (client.hints(URI), hover, client.at("completion", URI, 2, 8).to_string())
    });
    assert!(plain.1.contains("shit") && plain.2.contains("shit"));
    assert_eq!((masked.0, masked.1), (plain.0, plain.1.replace("shit", "s***")));
    assert!(masked.2.contains("this") && !masked.2.contains("shit") && !masked.2.contains('*'));
}

#[test]
fn a_hunspell_pair_is_read_in_its_own_encoding_and_watched() {
    let folder = tempfile::tempdir().unwrap();
    let aff = write(folder.path(), "xx.aff", b"SET ISO8859-2\nSFX A Y 1\nSFX A 0 \xB3a .\n");
    let board = "BY/ŁA";
    run(&["solve", "--dictionary", &aff, "-"], board).fails(2, "beside it in xx.dic");
    let dic = write(folder.path(), "xx.dic", "1\nby/A\n");
    assert_eq!(run(&["solve", "--dictionary", &aff, "-"], board).output(), "1 była 1\n");
    run(&["solve", "--dictionary", &dic, "-"], board).fails(0, "information[stems-only]");

    let mut client =
        opened(Client::new(), &format!("[dictionary]\ninclude = {aff}\n[board]\n{board}"));
    assert_eq!(client.hints(URI)[2], "1 pt · była · 2 words");
    write(folder.path(), "xx.dic", "1\nby\n");
    assert_eq!(client.hints(URI)[2], "0 pts · by · 1 word");
}

#[test]
fn hover_gives_a_meaning_and_solve_counts_skipped_entries() {
    let folder = tempfile::tempdir().unwrap();
    let list = write(
        folder.path(),
        "list.csv",
        "word,meaning\ncat,a *small* animal\nact,a deed\nice cream,\n",
    );
    let text = format!("[dictionary]\ninclude = {list}\n[board]\nCA/TS\nwords = cat");
    run(&["solve", "-"], &text).fails(0, "information[skipped-entries]: 1 of the 3 entries");
    let hover = opened(Client::new(), &text).at("hover", URI, 4, 9)["contents"]["value"].take();
    assert!(hover.as_str().unwrap().ends_with(r"**Meaning**: a \*small\* animal"), "{hover}");
}

/// Every path of a small board is put to the `hunspell` program, so a missing word shows too.
#[test]
#[ignore = "needs the hunspell program and Debian's dictionaries for it"]
fn debian_word_lists_agree_with_hunspell() {
    for (language, letters, known) in [
        ("en_US", "pla set ing", "plates"),
        ("es_ES", "cas gas toe", "casas"),
        ("fr_FR", "éta sti rne", "était"),
        ("de_DE", "uhr bal teu", "habt"),
        ("ru_RU", "кот има лсе", "котами"),
        ("pl_PL", "kot ima łes", "kotami"),
    ] {
        let tiles: Vec<char> = letters.chars().filter(|&c| c != ' ').collect();
        let mut paths: Vec<Vec<usize>> = (0..9).map(|cell| vec![cell]).collect();
        let mut strings = BTreeSet::new();
        while let Some(path) = paths.pop() {
            strings.insert(path.iter().map(|&cell| tiles[cell]).collect::<String>());
            let last = path[path.len() - 1];
            let is_next = |cell: &usize| {
                (cell / 3).abs_diff(last / 3) < 2
                    && (cell % 3).abs_diff(last % 3) < 2
                    && !path.contains(cell)
            };
            paths.extend((0..9).filter(is_next).map(|cell| [&path[..], &[cell]].concat()));
        }
        // Hunspell takes capitals for any word's own case. Without compounds, it judges forms alone.
        let folder = tempfile::tempdir().unwrap();
        let original = format!("/usr/share/hunspell/{language}");
        let aff = std::fs::read(format!("{original}.aff")).unwrap();
        let is_kept =
            |line: &&[u8]| !line.starts_with(b"COMPOUND") && !line.starts_with(b"KEEPCASE");
        write(
            folder.path(),
            "own.aff",
            aff.split_inclusive(|&byte| byte == b'\n').filter(is_kept).collect::<Vec<_>>().concat(),
        );
        std::fs::copy(format!("{original}.dic"), folder.path().join("own.dic")).unwrap();
        let rows = letters.replace(' ', "/");
        let text = format!("[dictionary]\ninclude = {original}.aff\n[board]\n{rows}");
        let found = words(&solved(&text, &[])[0]["words"]);
        // A form of mixed case, such as the unit nT, is accepted only as it is spelled.
        let asked = strings.iter().map(|word| word.to_uppercase()).chain(found.iter().cloned());
        let asked: String = asked.map(|word| word + "\n").collect();
        let asked = write(folder.path(), "asked.txt", asked);
        let mut hunspell = Command::new("hunspell");
        hunspell
            .env("LC_ALL", "C.UTF-8")
            .args(["-i", "UTF-8", "-G", "-d"])
            .arg(folder.path().join("own"))
            .arg(asked);
        let theirs: BTreeSet<String> =
            run_command(&mut hunspell, b"").output().lines().map(str::to_lowercase).collect();

        let ours: BTreeSet<String> = found.iter().map(|word| word.to_lowercase()).collect();
        assert!(ours.contains(known), "{language} lacks {known}");
        assert_eq!(&ours ^ &theirs, BTreeSet::new(), "{language}");
    }
    let german = "[dictionary]\ninclude = /usr/share/hunspell/de_DE.aff\n[board]\nUHRL/XXUA/XXBU\nwords = Urlaub Uhrlaub Uhrlub";
    let claims = solved(german, &[])[0]["claims"].take();
    assert_eq!([0, 1, 2].map(|at| &claims[at]["status"]), ["ok", "unknown", "unknown"]);
    for (language, row, words) in [
        ("nl", "TIJD/ZSNX", "tijd ijs zijn"),
        ("de_DE", "FLUGZEUG/BAHNHOFX", "Flugzeug bahnhof"),
        ("he_IL", "ובית/שלום", "בית שלום ובית"),
    ] {
        let text = format!(
            "rules = boggle\n[dictionary]\ninclude = /usr/share/hunspell/{language}.aff\n[board]\n{row}\nwords = {words}"
        );
        let claims = solved(&text, &[])[0]["claims"].take();
        assert!(claims.as_array().unwrap().iter().all(|claim| claim["status"] == "ok"), "{claims}");
    }
    run(&["solve", "--dictionary=/usr/share/hunspell/ko.aff", "-"], "AB").fails(2, "word forms");
}
