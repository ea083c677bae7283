//! One list gives the same words wherever it is used.

use serde_json::json;

use crate::client::Client;
use crate::{run, write};

fn claims(document: &str) -> &str {
    document.lines().find_map(|line| line.strip_prefix("words = ")).unwrap()
}

#[test]
fn a_spreadsheet_is_read_alike_everywhere() {
    let folder = tempfile::tempdir().unwrap();
    let list = "Our words\nWeek;Word;Clue\n1;otter;a river mammal\n;sea lion;\"barks; swims\"\n\n2;St. Louis;a city\n";
    let path = write(folder.path(), "list.csv", list);
    let made = run(&["generate", "--rules=word-search", "--contains-file", &path], "");
    assert_eq!(made.stderr, "");
    let made = made.output();
    assert_eq!(claims(&made), r#"otter, "sea lion""#);
    assert!(made.ends_with("words = \"St. Louis\"\nclue St. Louis = a city\n"), "{made}");

    let mut client = Client::new();
    let reply =
        client.request("boggle/newPuzzle", json!({ "rules": "word-search", "words": list }));
    assert_eq!(claims(reply["text"].as_str().unwrap()), claims(&made));
    let reply = client.request(
        "boggle/newPuzzle",
        json!({ "rules": "word-search", "words": "otter seal walrus" }),
    );
    assert_eq!(claims(reply["text"].as_str().unwrap()), "otter, seal, walrus");

    let grid = "[board]\nOTTERXX\nSEALION\nSTLOUIS\n";
    let included = write(
        folder.path(),
        "a.boggle",
        format!("rules = word-search\n[dictionary]\ninclude = list.csv\n{grid}"),
    );
    assert_eq!(run(&["solve", &included], "").output(), "3 sealion 3\n");
    assert!(run(&["publish", &included], "").output().contains("\"St. Louis/"));
    assert_eq!(
        run(&["solve", "--rules=word-search", "--dictionary", &path, "-"], grid).output(),
        "3 sealion 3\n"
    );
}

#[test]
fn what_the_reader_cannot_tell_is_said_with_the_way_to_settle_it() {
    let folder = tempfile::tempdir().unwrap();
    let hide = |list: &str| run(&["generate", "--rules=word-search", "--contains-file=-"], list);
    hide("dog,perro\ncat,gato\n")
        .fails(2, "add a first row that names the columns, such as word,clue or word,word");
    assert_eq!(claims(&hide("word,clue\ndog,perro\ncat,gato\n").output()), "dog, cat");
    assert_eq!(claims(&hide("word,word\ndog,perro\ncat,gato\n").output()), "dog, perro, cat, gato");
    hide("Pets\n\ndog\ncat\n").fails(0, "\"Pets\" on line 1 of - is read as a title");
    hide("dog\nR2D2\n").fails(2, "\"R2D2\" (line 2)");

    let path = write(folder.path(), "list.tsv", "dog\tperro\ncat\tgato\n");
    run(&["solve", "--dictionary", &path, "-"], "DOG/CAT").fails(0, "warning[ambiguous-list]");
}
