//! Each form of list, with the entries that it has to give.

use super::*;

/// `[group] word (clue)` for each entry, and then the reader's choices.
fn read(text: &str) -> String {
    let mut parts = Vec::new();
    let remarks =
        read_entries(text, &[], &Folding::default(), &mut |Entry { word, clue, group, .. }| {
            let group = if group.is_empty() { String::new() } else { format!("[{group}] ") };
            parts.push(if clue.is_empty() {
                group + word
            } else {
                format!("{group}{word} ({clue})")
            });
        });
    let remarks = remarks.unwrap().remarks.into_iter().filter(|remark| !remark.is_routine());
    parts.extend(remarks.map(|remark| format!("{:?}", remark.choice)));
    parts.join(" | ")
}

fn check(expected: &str, texts: &[&str]) {
    let from_windows = |text: &&str| format!("\u{FEFF}{}\r\n\r\n", text.replace('\n', "\r\n"));
    let all = texts.iter().map(|&text| text.to_owned()).chain(texts.iter().map(from_windows));
    let results = all.map(|text| (read(&text).replace('\r', ""), text));
    let wrong = Vec::from_iter(results.filter(|(result, _)| result != expected));
    assert!(wrong.is_empty(), "{expected}: {wrong:#?}");
}

#[test]
fn words_and_phrases() {
    check(
        "otter | sea lion | St. Louis",
        &[
            "otter\nsea lion\nSt. Louis",
            "otter\n\nsea lion\n\nSt. Louis",
            "otter, sea lion, St. Louis",
            "otter;sea lion;St. Louis",
            "otter\tsea lion\tSt. Louis",
            "otter, sea lion,\nSt. Louis",
            "\"otter\"\n\"sea lion\"\n“St. Louis”",
            "otter,,\n,,\nsea lion,,\nSt. Louis,,",
            "1. otter\n2. sea lion\n3. St. Louis",
            "1)\totter\n2)\tsea lion\n10)St. Louis",
            "1 otter\n2 sea lion\n3 St. Louis",
            "(a) otter\n(b) sea lion\n(c) St. Louis",
            "a. otter\nb. sea lion\nc. St. Louis",
            "• otter\n•\tsea lion\n\u{F0B7}\tSt. Louis",
            "- [ ] otter\n* sea lion\n-St. Louis",
            "3\notter\nsea lion\nSt. Louis",
            "count,word,kind\n9,otter,noun\n\"1,200\",sea lion,noun\n,,\n3,St. Louis,name",
            "\tword\n0\totter\n1\tsea lion\n2\tSt. Louis",
            "word,word\notter,sea lion\nSt. Louis,",
            "word,clue\notter,\nsea\u{A0}lion,\nSt. Louis,",
            "1. otter  2. sea lion\n3. St. Louis",
            "# animals\notter # it swims, and eats fish\n## more\nsea lion #2024 list\nSt. Louis",
            r#"["otter", "sea lion", "St. Louis"]"#,
            r#"{"title": "Ours", "words": ["otter", "sea lion", "St. Louis"]}"#,
        ],
    );
    check(
        "otter | seal | walrus",
        &[
            "otter seal walrus",
            "otter,seal,walrus",
            "otter\n\nseal\nwalrus",
            "otter 12\nseal\t0.5\n\"walrus\",\"1,200\"",
            "3\notter/MS po:noun\nseal\tpo:noun\nwalrus;1.2E+05",
        ],
    );
    check("otter | sea lion", &["otter \"sea lion\""]);
    check("A. Lincoln | otter | seal | NoTitle", &["A. Lincoln\notter\nseal"]);
    check("stone | word | tone | note | one", &["stone,word,tone\nnote, 'one'"]);
    check("word | stone | Unused { column: 2, is_plain: false }", &["word,12\nstone,3,noun"]);
    check("stone | note | TV set", &["stone\nnote noté\nTV set"]);
}

#[test]
fn clues() {
    check(
        "otter (a river mammal) | sea lion (it barks, and swims)",
        &[
            "otter\ta river mammal\nsea lion\tit barks, and swims",
            "#separator:tab\notter\ta river mammal\nsea lion\t\"it barks, and swims\"",
            "otter,a river mammal\nsea lion,\"it barks, and swims\"",
            "otter, a river mammal\nsea lion, it barks, and swims",
            "sep=;\notter;a river mammal\nsea lion;it barks, and swims",
            "1,otter,a river mammal\n2,sea lion,\"it barks, and swims\"",
            "otter - a river mammal\nsea lion - it barks, and swims",
            "1. otter – a river mammal\n2. sea lion—it barks, and swims",
            "otter: a river mammal\nsea lion: it barks, and swims",
            "otter = a river mammal\nsea lion (it barks, and swims)",
            "word,clue\notter,a river mammal\n\nsea lion,\"it barks, and swims\"",
            "\"Meaning\";\"Word\"\na river mammal;otter\nit barks, and swims;sea lion",
            "Animal,Fact\notter,a river mammal\nsea lion,\"it barks, and swims\"",
            "Word - Definition\n**otter** - a river mammal\n**sea lion** - it barks, and swims",
            "Animal\tClue\notter\ta river mammal\nsea lion\tit barks, and swims",
            "Spelling word,Hint\notter,a river mammal\nsea lion,\"it barks, and swims\"",
            "| Term | Definition |\n|---|---|\n| otter | a river mammal |\n| sea lion | it barks, and swims |",
            r#"{"otter": "a river mammal", "sea lion": "it barks, and swims"}"#,
        ],
    );
    check(
        "STONE (a bit of rock [n -S]) | SEA LION (a seal) | NOTE (noté)",
        &["STONE a bit of rock [n -S]\nSEA LION - a seal\nNOTE noté"],
    );
    check("otter (a river mammal)", &["otter,a river mammal", "otter\u{A0}-\u{A0}a river mammal"]);
    check("otter (a river mammal) | NoWord", &["otter,a river mammal\n,it barks a lot"]);
    check("otter | Total", &["word,count\notter,3\nTotal,3"]);
    check("", &["word,clue", "Week,Words,Definitions", "Palabra;Significado", "Week No.\tWord\n"]);
    check("word (a unit of language) | clue (a hint)", &["word\ta unit of language\nclue\ta hint"]);
    check("otter (a mammal\nof rivers)", &["word;clue\notter;\"a mammal\nof rivers\""]);
}

#[test]
fn groups() {
    check(
        "[Week 1] otter | [Week 1] seal | [Week 2] gull",
        &[
            "week,word\nWeek 1,otter\nWeek 1,seal\nWeek 2,gull",
            "Word;Theme\notter;Week 1\nseal;\n;\ngull;Week 2",
            "Week 1:\notter\nseal\n\nWeek 2:\ngull",
        ],
    );
    check("[Week 1] otter | [Week 2] gull | [Week 1] seal", &["Week 1,Week 2\notter,gull\nseal,"]);
    check("[Sea] otter | [Sea] seal | [Sea] gull", &["Sea: otter, seal, gull"]);
}

#[test]
fn a_column_is_known_by_what_it_holds() {
    let rows = "1,otter,A river mammal\n1,heron,A tall grey bird\n2,oak,A big tree";
    let weeks = |unit: &str| {
        format!(
            "[{unit}1] otter (A river mammal) | [{unit}1] heron (A tall grey bird) | [{unit}2] oak (A big tree)"
        )
    };
    check(
        &weeks("Week "),
        &[
            &format!("Week,Words,Definitions\n{rows}"),
            &format!("Week No.,Words,Definitions\n{rows}"),
            &format!("week #,Animal,Fact\n{rows}"),
        ],
    );
    check(&weeks("Vecka "), &[&format!("Vecka,Glosa,Förklaring\n{rows}")]);
    check(&weeks(""), &[rows, &rows.replace(',', "\t"), &rows.replace(',', "; ")]);
    check(
        "perro (dog) | gato (cat)",
        &[
            "Palabra;Significado\nperro;dog\ngato;cat",
            "Español,English\nperro,dog\ngato,cat",
            "Traduction\tMot\ndog\tperro\ncat\tgato",
        ],
    );
    check(
        "[Autumn, Week 1] otter (It swims) | [Autumn, Week 1] heron (It wades) | [Spring, Week 1] lamb (It leaps)",
        &[
            "Term,Week,Spellings,Clue\nAutumn,1,otter,It swims\nAutumn,1,heron,It wades\nSpring,1,lamb,It leaps",
            "Term,Week,Spellings,Clue\nAutumn,1,otter,It swims\n,,heron,It wades\nSpring,1,lamb,It leaps",
        ],
    );
    check(
        "[Birds] barn owl | [Birds] song thrush | [Trees] red oak",
        &[
            "Birds\tbarn owl\nBirds\tsong thrush\nTrees\tred oak",
            "Birds,barn owl\n,song thrush\nTrees,red oak",
            "Birds - barn owl\nBirds - song thrush\nTrees - red oak",
            "Birds\n\tbarn owl\n\tsong thrush\nTrees\n\tred oak",
        ],
    );
    check(
        "[List #1] otter | [List #2] seal",
        &[
            "list,word\nList #1,otter\nList #2,seal",
            "List #1,otter\nList #2,seal",
            "List #1\notter\nList #2\nseal",
        ],
    );
    check(
        "because | beautiful | friend | different",
        &[
            "1. because\t4. beautiful\n2. friend\t5. different",
            "1.\tbecause\t4.\tbeautiful\n2.\tfriend\t5.\tdifferent",
            "1\tbecause\t4\tbeautiful\n2\tfriend\t5\tdifferent",
            "1. because     4. beautiful\n2. friend      5. different",
        ],
    );
}

#[test]
fn a_line_names_the_group_under_it() {
    check(
        "[Week 1] robin | [Week 1] wren | [Week 2] oak | [Week 2] maple",
        &[
            "Week 1\nrobin\nwren\n\nWeek 2\noak\nmaple",
            "Week 1\nrobin\nwren\nWeek 2\noak\nmaple",
            "**Week 1**\n\n1. robin\n2. wren\n\n**Week 2**\n\n1. oak\n2. maple",
            "# Autumn\n\n## Week 1\nrobin\nwren\n\n## Week 2\noak\nmaple",
            "Week 1: robin, wren\nWeek 2: oak, maple",
            "Week 1 - robin, wren\nWeek 2 - oak, maple",
            "Week,Words\n1,\"robin, wren\"\n2,\"oak\nmaple\"",
        ],
    );
    check(
        "[Birds] robin | [Birds] wren | [Trees] oak | [Trees] elm | Heading",
        &["Birds\nrobin\nwren\n\nTrees\noak\nelm"],
    );
    check(
        "[Week 1] otter | Prose",
        &["## Read me\nMade by the school\nPrint it in May\n## Sheet\nWeek\tWord\n1.0\totter"],
    );
    check("[Week 2] oak | EmptyGroup", &["Week 1:\nWeek 2:\noak"]);
    check(
        "[Sea] otter (nutria) | [Farm] cow (vaca) | [Farm] pig (cerdo)",
        &[
            "## Sea\nWord\tClue\notter\tnutria\n## Farm\ncow\tvaca\npig\tcerdo",
            "## Sea\nWord\tClue\notter\tnutria\n## Farm\nClue\tWord\nvaca\tcow\ncerdo\tpig",
        ],
    );
}

#[test]
fn each_piece_of_a_line_is_an_entry() {
    check(
        "Pilgrim | Mayflower | 1620 | harvest",
        &["Pilgrim, Mayflower, 1620, harvest", "Pilgrim,Mayflower,1620,harvest"],
    );
    check("its | it's | beau | belle", &["its / it's\nbeau/belle", "its\nit's\nbeau / belle"]);
    check(
        "¿Cómo estás? | ça va ? | Bonjour, ça va ? | a",
        &["¿Cómo estás?\nça va ?\nBonjour, ça va ?\na"],
    );
}

#[test]
fn a_pasted_cell_is_whole() {
    check(
        "otter (\"Tarka\" was one) | seal (It says \"arf\"\nand swims) | gull (12\" long)",
        &[
            "otter\t\"Tarka\" was one\nseal\t\"It says \"\"arf\"\"\nand swims\"\ngull\t12\" long",
            "otter,\"\"\"Tarka\"\" was one\"\nseal,\"It says \"\"arf\"\"\nand swims\"\ngull,\"12\"\" long\"",
        ],
    );
}

#[test]
fn the_first_lines_of_ankis_export_say_what_the_columns_are() {
    let head = "#separator:tab\n#html:true\n#deck column:1\n#tags column:4\n";
    let cards = "Sea\t<b>otter</b>\t\"<div class=\"\"a\"\">fish &amp;</div><div>eels</div>\"\tnoun\nSea\tseal[sound:seal.mp3]\tfoca&nbsp;\t\n";
    check("otter (fish & eels) | seal (foca)", &[&format!("{head}{cards}")]);
    check(
        "[Sea] otter (fish & eels) | [Sea] seal (foca) | [Farm] cow (vaca)",
        &[&format!("{head}{cards}Farm\tcow\tvaca\t")],
    );
}

#[test]
fn a_title_is_left_out_with_a_remark() {
    check(
        "otter | seal | Title",
        &[
            "Sea animals\n\notter\nseal",
            "Animals,\n,\notter,\nseal,",
            "Week 3 spelling words\notter\nseal",
            "Word\notter\nseal",
            "sea animals\n1. otter\n2. seal",
            "Week 3: Animals\notter\nseal",
        ],
    );
    check(
        "otter (a river mammal) | seal (it barks a lot) | Title",
        &[
            "Animals\notter - a river mammal\nseal - it barks a lot",
            "Ours,Theirs\nword,clue\notter,a river mammal\nseal,it barks a lot",
            "Sea animals,\notter,a river mammal\nseal,it barks a lot",
        ],
    );
}

#[test]
fn what_can_be_read_in_two_ways_is_a_doubt() {
    check(
        "dog | perro | cat | gato | Columns(',')",
        &["dog,perro\ncat,gato", "dog, perro\ncat, gato"],
    );
    check("dog (perro) | cat (gato) | Columns('\\t')", &["dog\tperro\ncat\tgato"]);
    check("otter seal gull | crab eel ray | Spaces", &["otter seal gull\ncrab eel ray"]);
    check(
        "Sea (otter, seal, gull) | Farm (cow, pig, hen) | Colons",
        &["Sea: otter, seal, gull\nFarm: cow, pig, hen"],
    );
    check("otter | seal | gull | cow | pig | hen", &["otter, seal, gull\ncow, pig, hen"]);
}

#[test]
fn a_phrase_counts_only_for_the_games_that_have_phrases() {
    let list = ListFile::parse("otter\nsea lion\nSt. Louis\n7 up 2", &Folding::default()).unwrap();
    let words = |has_phrases| {
        let words = list.words_for(Skip::default(), has_phrases);
        (
            (0..words.len()).map(|entry| words.spelling(entry)).collect::<Vec<_>>().join(" "),
            list.skipped(has_phrases).unwrap().0,
        )
    };
    assert_eq!(words(false), ("otter".to_owned(), 3));
    assert_eq!(words(true), ("otter sea lion St. Louis".to_owned(), 1));
}

#[test]
fn lines_that_are_folded_in_pieces_give_the_same_list() {
    let text = format!("żółw\ncan't\n{}\na\nthe-end\n", "long".repeat(70)).repeat(9);
    let folding = Folding::default();
    let in_pieces = ListFile::from_lines(&text, &folding, &Control::default()).unwrap();
    let at_once = ListFile::from_words(text.lines(), 0, &folding);
    assert_eq!((in_pieces.words.len(), in_pieces.skipped(false).unwrap().0), (18, 27));
    assert_eq!(format!("{in_pieces:?}"), format!("{at_once:?}"));
}
