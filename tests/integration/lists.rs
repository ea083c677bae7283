//! One list gives the same words wherever it is used.

use serde_json::json;

use crate::client::Client;
use crate::{Run, run, write};

fn claims(document: &str) -> &str {
    document.lines().find_map(|line| line.strip_prefix("words = ")).unwrap()
}

fn hide(list: &str, flags: &[&str]) -> Run {
    run(&[&["generate", "--rules=word-search", "--contains-file=-"], flags].concat(), list)
}

/// Each board's name, words and clues, from a document that has no fault.
#[track_caller]
pub fn boards(made: Run) -> String {
    let document = made.output();
    let checked = run(&["check", "-"], &document);
    assert!(checked.code == 0 && !checked.stdout.contains("error"), "{checked:?}");
    let is_shown =
        |line: &&str| ["[board", "words =", "clue "].iter().any(|start| line.starts_with(start));
    let lines = Vec::from_iter(document.lines().filter(is_shown));
    lines
        .join(" ")
        .replace("[board] ", "| ")
        .replace("[board ", "[")
        .replace("words = ", "")
        .replace(" clue ", "; ")
}

#[test]
fn a_spreadsheet_is_read_alike_everywhere() {
    let folder = tempfile::tempdir().unwrap();
    let list = "Our words\nWeek;Word;Clue\n1;otter;a river mammal\n;sea lion;\"barks; swims\"\n\n2;St. Louis;a city\n";
    let path = write(folder.path(), "list.csv", list);
    let made = run(&["generate", "--rules=word-search", "--contains-file", &path], "");
    let said = made.stderr.replace(&path, "FILE");
    assert_eq!(
        Vec::from_iter(said.lines()),
        [
            r#"note: read 3 words with 3 clues in 2 lists from FILE, under "Week", "Word" and "Clue" on line 2, as with --columns group,word,clue"#,
            r#"note: "Our words" (line 1) of FILE is read as a title; if it is an entry, move it further down"#
        ]
    );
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
    let hide = |list: &str| hide(list, &[]);
    hide("dog,perro\ncat,gato\n")
        .fails(2, "add a first row that names the columns, such as word,clue or word,word");
    assert_eq!(claims(&hide("word,clue\ndog,perro\ncat,gato\n").output()), "dog, cat");
    assert_eq!(claims(&hide("word,word\ndog,perro\ncat,gato\n").output()), "dog, perro, cat, gato");
    hide("Pets\n\ndog\ncat\n").fails(0, "\"Pets\" (line 1) of standard input is read as a title");
    hide("dog\nR2D2\n")
        .fails(0, "\"R2D2\" (line 2) of standard input is left out, since \"2\" is not a letter");

    let path = write(folder.path(), "list.tsv", "dog\tperro\ncat\tgato\n");
    run(&["solve", "--dictionary", &path, "-"], "DOG/CAT").fails(0, "warning[ambiguous-list]");
}

#[test]
fn lists_as_teachers_write_them() {
    for (list, expected) in [
        (
            "Year 3 Spellings - Autumn 1\n\nWeek 1 (the /ai/ sound)\n1. eight\n2. vein\n\nWeek 2 (suffix -ly)\n1. sadly\n2. finally\n",
            "[Week 1 (the /ai/ sound)] eight, vein [Week 2 (suffix -ly)] sadly, finally",
        ),
        (
            "W/c,Set,Spelling,Sentence\n06/01/2027,A,knight,The knight rode home.\n06/01/2027,A,knee,I hurt my knee.\n13/01/2027,A,wrist,My wrist is sore.\n13/01/2027,A,wrap,Wrap it up.\n",
            "[W/c 06/01/2027, A] knight, knee [W/c 13/01/2027, A] wrist, wrap",
        ),
        (
            "Name: ____________   Date: ________\nUnit 4 Vocabulary\n\n• erosion – the wearing away of rock\n• sediment – bits of rock, sand and soil\n",
            "| erosion, sediment; erosion = the wearing away of rock; sediment = bits of rock, sand and soil",
        ),
        (
            "#\tVocabulary Word\tPart of Speech\tDefinition\n1\tabundant\tadj.\tmore than enough\n2\tbarren\tadj.\tunable to grow crops\n3\tcoax\tv.\tto persuade gently\n",
            "| abundant, barren, coax; abundant = more than enough; barren = unable to grow crops; coax = to persuade gently",
        ),
        (
            "Red group\tBlue group\tGreen group\ncat\tship\tnight\ndog\tchip\tlight\n\tfish\t\n",
            "[Red group] cat, dog [Blue group] ship, chip, fish [Green group] night, light",
        ),
        (
            "Lernwörter Klasse 2\n\nWoche 1\nder Hund\ndie Katze\nWoche 2\nFrühling\ngrün\n",
            r#"[Woche 1] "der Hund", "die Katze" [Woche 2] Frühling, grün"#,
        ),
        (
            "Nr.;Artikel;Wort;Englisch\n1;der;Apfel;apple\n2;die;Birne;pear\n3;die;Kirsche;cherry\n",
            "| Apfel, Birne, Kirsche; Apfel = apple; Birne = pear; Kirsche = cherry",
        ),
        (
            "Sachgebiet;Fachwort;Was ist das?\nWald;Eiche;Ein Baum mit Eicheln\nWald;Moos;Es ist weich und grün\nWiese;Klee;Er hat meist drei Blätter\n",
            "[Wald] Eiche, Moos; Eiche = Ein Baum mit Eicheln; Moos = Es ist weich und grün [Wiese] Klee; Klee = Er hat meist drei Blätter",
        ),
        (
            "Mots de la dictée\u{A0}:\n- l’école\n- aujourd’hui\n- un arc-en-ciel\n- Bonjour, ça va\u{202F}?\n",
            r#"[Mots de la dictée] l’école, aujourd’hui, "un arc-en-ciel", "Bonjour, ça va ?""#,
        ),
        (
            "Période;Semaine;Mots\n1;1;\"chat, chien, lapin\"\n1;2;\"rouge, vert\"\n2;1;\"hiver, neige\"\n",
            "[Période 1, Semaine 1] chat, chien, lapin [Période 1, Semaine 2] rouge, vert [Période 2, Semaine 1] hiver, neige",
        ),
        (
            "LOS ANIMALES\nperro\ngato\n\nLOS COLORES\nrojo/roja\nazul\n",
            "[LOS ANIMALES] perro, gato [LOS COLORES] rojo, roja, azul",
        ),
        (
            "¿Cómo estás? = How are you?\n¡Buenos días! = Good morning!\nel niño (m) = the boy\n",
            r#"| "¿Cómo estás?", "¡Buenos días!", "el niño"; ¿Cómo estás? = How are you?; ¡Buenos días! = Good morning!; el niño = (m) the boy"#,
        ),
        (
            "Été,otter\nE\u{301}TE\u{301},seal\nété,gull\nHiver,fox\n",
            "[Été] otter, seal, gull [Hiver] fox",
        ),
    ] {
        assert_eq!(boards(hide(list, &[])), expected, "{list}");
    }
}

#[test]
fn what_is_not_hidden_is_named() {
    let made = hide("its\nit's\nça va ?\nChapter 1: Birds\na\n1620\n", &[]);
    for note in [
        r#""it's" (line 2) of standard input is left out, since it has the same letters as "its" (line 1)"#,
        r#""Chapter 1" (line 4) of standard input is left out, since "1" is not a letter"#,
        r#""a" (line 5) of standard input is left out, since it has 1 letter, and min-length is 2"#,
        r#""1620" (line 6)"#,
    ] {
        made.fails(0, note);
    }
    assert_eq!(boards(made), r#"| its, "ça va ?""#);
    let boggle = run(&["generate", "--contains-file=-"], "¡Hola!\nIraqi\nox\n");
    boggle.fails(0, "has a Q without a U");
    assert_eq!(boards(boggle), "| Hola");
    hide("word,clue\notter,It swims\nseal,\n", &[]).fails(
        0,
        r#""seal" (line 3) of standard input has no clue, so the sheet shows the word itself"#,
    );
    hide("Week,Word,Clue\n", &[]).fails(2, "these rules need words to hide");
}

#[test]
fn the_columns_can_be_given_their_roles() {
    let list = "dog,perro\ncat,gato\n";
    hide(list, &[]).fails(2, "--columns");
    for (roles, expected) in [
        ("clue,word", "| perro, gato; perro = dog; gato = cat"),
        ("-,word", "| perro, gato"),
        ("word", "| dog, cat"),
        ("Group, Words", "[dog] perro [cat] gato"),
    ] {
        assert_eq!(boards(hide(list, &["--columns", roles])), expected);
    }
    hide(list, &["--columns=word,clue,group"]).fails(2, "it has 2 columns, and --columns names 3");
    hide(list, &["--columns=clue,-"]).fails(2, "names no column as word");
    hide(list, &["--columns=word,hint"]).fails(2, "\"hint\" is no role");

    let mut client = Client::new();
    let mut order = json!({ "rules": "word-search", "words": list });
    let table = client.request("boggle/newPuzzle", order.clone())["table"].take();
    assert_eq!(
        [&table["columns"][0]["role"], &table["columns"][1]["role"]],
        [&json!("word"), &json!(null)]
    );
    order["columns"] = json!("clue,word");
    let table = client.request("boggle/newPuzzle", order)["table"].take();
    assert_eq!(
        (&table["words"], &table["rows"][1]["words"][0]["clue"]),
        (&json!(2), &json!("cat"))
    );
}

#[test]
fn a_long_list_is_dealt_into_even_puzzles() {
    let words = Vec::from_iter(
        include_str!("../../src/built_in/easy.txt")
            .lines()
            .filter(|word| word.len() > 4)
            .take(2000),
    );
    let made = hide(&words.join("\n"), &["--words-per-puzzle=20"]).output();
    let lists = Vec::from_iter(made.lines().filter_map(|line| line.strip_prefix("words = ")));
    assert_eq!((lists.len(), lists.join(", ")), (100, words.join(", ")));
    assert_eq!(
        boards(hide("Sea:\notter\nseal\ngull\ncrab\neel\nFarm:\ncow\n", &["--words-per-puzzle=4"])),
        "[Sea, part 1] otter, seal, gull [Sea, part 2] crab, eel [Farm] cow"
    );
    hide(&words.join("\n"), &["--count=100"]).fails(2, "--words-per-puzzle");
}
