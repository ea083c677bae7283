//! A snapshot of each feature on a small document, in which `$0` is the cursor.

use expect_test::{Expect, expect};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::code_actions::Effect;
use super::prose::Style;
use super::*;
use crate::analysis::Analysis;
use crate::analysis::random_text::{random_span, random_text};
use crate::analysis::testing::{analyze, results};
use crate::span::{Edit, Span};

#[track_caller]
fn check(texts: &[&str], feature: impl Fn(&Analysis, usize) -> String, expected: Expect) {
    let run = |text: &&str| {
        feature(&analyze(&text.replace("$0", "")), text.find("$0").unwrap_or(0))
            .trim_end()
            .to_owned()
            + "\n"
    };
    expected.assert_eq(&texts.iter().map(run).collect::<Vec<_>>().join("---\n"));
}

fn marked(analysis: &Analysis, spans: impl IntoIterator<Item = Span>) -> String {
    let marks: Vec<Edit> = spans
        .into_iter()
        .map(|span| Edit::replace(span, format!("‹{}›", span.of(analysis.text()))))
        .collect();
    Edit::apply_all(&marks, analysis.text())
}

fn hover_in(style: Style) -> impl Fn(&Analysis, usize) -> String {
    move |analysis, offset| {
        hover::hover(analysis, offset).map_or("none".to_owned(), |hover| hover.prose.render(style))
    }
}

/// Each action's title, with the text that it gives on one line.
fn actions(analysis: &Analysis, offset: usize) -> String {
    let describe = |action: code_actions::Action| match action.effect {
        Effect::Edits(edits) => format!(
            "{}\n    {}\n",
            action.title,
            Edit::apply_all(&edits, analysis.text()).replace('\n', "⏎")
        ),
        Effect::Task(task) => format!("{}: {task:?}\n", action.title),
    };
    let all = code_actions::code_actions(analysis, Span::at(offset));
    let has_fixes = all.iter().any(|action| action.fixes.is_some());
    all.into_iter().filter(|action| action.fixes.is_some() == has_fixes).map(describe).collect()
}

const PUZZLE: &str = "[dictionary]\ninclude = pets.txt\ncats, at # ours\n\n[board Sky]\nC A\nT S\nwords = cat\n\n[board]\nAT/XX\nXX/XX\n";

#[test]
fn inlay_hints() {
    let hinted = |with_words| {
        move |analysis: &Analysis, _| {
            let hints =
                inlay_hints::inlay_hints(analysis, Span::whole(analysis.text()), with_words);
            Edit::apply_all(
                &hints
                    .iter()
                    .map(|hint| Edit::insert(hint.offset, format!(" ‹{}›", hint.label)))
                    .collect::<Vec<_>>(),
                analysis.text(),
            )
        }
    };
    check(
        &[PUZZLE, "[dictionary]\ncat\n[board]\nCAT\n[board]\nCA\nT"],
        hinted(true),
        expect![[r#"
        [dictionary] ‹4 words · contest rules›
        include = pets.txt ‹2 words · 1 skipped›
        cats ‹+1 on Sky›, at ‹+0 on Sky, 2› # ours

        [board Sky]
        C A ‹2 pts · cats · 3 words›
        T S
        words = cat ‹1 of 2 pts · 1 of 3 words›

        [board]
        AT/XX ‹0 pts · at · 1 word›
        XX/XX ‹0 pts · no words›
        ---
        [dictionary] ‹1 word · contest rules›
        cat ‹+1 on 1›
        [board]
        CAT ‹1 pt · cat · 1 word›
        [board]
        CA
        T
    "#]],
    );
    check(
        &["[dictionary]\ncat\n[board]\nCAT"],
        hinted(false),
        expect![[r#"
        [dictionary] ‹1 word · contest rules›
        cat
        [board]
        CAT ‹1 pt · cat · 1 word›
    "#]],
    );
}

#[test]
fn hover() {
    check(
        &[
            "[board$0 *Sky* <b>]\nCA\nTS",
            "C$0A\nTS",
            "[dictionary]\nca$0ts\n[board]\nC A 한\nT S Qu",
            "[dictionary]\nca$0t\n[board]\nCAX\nXXX\nXXT",
            "[dictionary]\ninclude = pets.txt\ninclude = english\n[board$0]\nCA/TS",
            "[dictionary]\ninclude = pets$0.txt",
            "CA/TS\nwords Ann = c$0at\nwords Bob = cat",
        ],
        hover_in(Style::Markdown),
        expect![[r#"
            **\*Sky\* \<b\>**: 5 pts · cats · 5 words

            boggle rules: 8 neighbours, 3 letters or more, Q is Qu, points 0 0 1 1 2 3 5 11

            ```text
            4 letters  1 pt  cats scat
            3 letters  1 pt  act cat sat
            ```
            ---
            **Board 1**: 5 pts · cats · 5 words

            boggle rules: 8 neighbours, 3 letters or more, Q is Qu, points 0 0 1 1 2 3 5 11

            ```text
            4 letters  1 pt  cats scat
            3 letters  1 pt  act cat sat
            ```

            **A at row 1, column 2**: used by 5 words, first in 1

            ```text
            4 letters  1 pt  cats scat
            3 letters  1 pt  act cat sat
            ```
            ---
            **cats**: +1 on board 1

            ```text
            C1  A2  한
            T3  S4  Qu
            ```
            ---
            **cat**: cannot be formed: board 1 gets as far as CA, with no unused T next to that A

            As far as it gets on board 1:

            ```text
            C1  A2  X
            X   X   X
            X   X   T
            ```
            ---
            **Board 1**: 5 pts · cats · 6 words

            contest rules: 8 neighbours, points 0 0 1 1 2 3 5 11

            From pets.txt: 1 word

            ```text
            3 letters  1 pt  Cat
            ```

            From english: 5 words

            ```text
            4 letters  1 pt   cats scat
            3 letters  1 pt   act sat
            2 letters  0 pts  at
            ```
            ---
            **include**: Adds a word list: english for the built-in one, or a path, absolute or relative to this document.

            **pets.txt**: 2 words · 1 skipped

            Entries that are not one word are skipped. The first is "guinea pig" (line 4).
            ---
            **cat**: on board 1, but scores nothing, since another player has it too

            ```text
            C1  A2
            T3  S
            ```
        "#]],
    );
    check(
        &["[board$0 *Sky*]\nCAT"],
        hover_in(Style::Plain),
        expect![[r#"
        *Sky*: 1 pt · cat · 1 word

        boggle rules: 8 neighbours, 3 letters or more, Q is Qu, points 0 0 1 1 2 3 5 11

        3 letters  1 pt  cat
    "#]],
    );
}

#[test]
fn navigation() {
    let cursor = PUZZLE.replace("cats, at", "cats, a$0t");
    check(
        &[&cursor],
        |analysis, offset| marked(analysis, navigation::highlights(analysis, offset)),
        expect![[r#"
        [dictionary]
        include = pets.txt
        cats, at # ours

        [board Sky]
        C ‹A›
        ‹T› S
        words = cat

        [board]
        ‹A›‹T›/XX
        XX/XX
    "#]],
    );
    check(
        &["CA/TS\nwords = s$0at"],
        |analysis, offset| marked(analysis, navigation::definition(analysis, offset)),
        expect![[r#"
        CA/T‹S›
        words = sat
    "#]],
    );
    check(
        &[&cursor, &PUZZLE.replace("C A", "$0C A")],
        |analysis, offset| marked(analysis, navigation::references(analysis, offset)),
        expect![[r#"
        [dictionary]
        include = pets.txt
        cats, at # ours

        [board Sky]
        C ‹A›
        T S
        words = cat

        [board]
        ‹A›T/XX
        XX/XX
        ---
        [dictionary]
        include = pets.txt
        ‹cats›, at # ours

        [board Sky]
        C A
        T S
        words = ‹cat›

        [board]
        AT/XX
        XX/XX
    "#]],
    );
}

#[test]
fn making_a_word_fit() {
    check(
        &[
            "[dictionary]\ncat, d$0ot, zzzzzzzz\n[board]\nCAT\nXOX",
            "cax/tqs\nwords = cat, $0seat",
            "CAXT\nwords = $0cat",
            "[[\"c\",\"a\"],[\"x\",\"t\"]] [\"ca\", \"c$0ot\"]",
        ],
        actions,
        expect![[r#"
            Change X (row 2, column 1) to D: loses nothing
                [dictionary]⏎cat, dot, zzzzzzzz⏎[board]⏎CAT⏎DOX
            Change X (row 2, column 3) to D: loses nothing
                [dictionary]⏎cat, dot, zzzzzzzz⏎[board]⏎CAT⏎XOD
            Change C (row 1, column 1) to D: loses cat
                [dictionary]⏎cat, dot, zzzzzzzz⏎[board]⏎DAT⏎XOX
            Change A (row 1, column 2) to D: loses cat
                [dictionary]⏎cat, dot, zzzzzzzz⏎[board]⏎CDT⏎XOX
            Replace with "cot"
                [dictionary]⏎cat, cot, zzzzzzzz⏎[board]⏎CAT⏎XOX
            Remove "dot"
                [dictionary]⏎cat, zzzzzzzz⏎[board]⏎CAT⏎XOX
            Remove all 2 unformable words
                [dictionary]⏎cat⏎[board]⏎CAT⏎XOX
            ---
            Change Qu (row 2, column 2) to E: loses no listed word; 3 → 9 pts
                cax/tes⏎words = cat, seat
            Change X (row 1, column 3) to E: loses no listed word; 3 → 6 pts
                cae/tqs⏎words = cat, seat
            Replace with "sat"
                cax/tqs⏎words = cat, sat
            Remove "seat"
                cax/tqs⏎words = cat
            ---
            Change X (row 1, column 3) to T: loses nothing
                CATT⏎words = cat
            Swap X (row 1, column 3) and T (row 1, column 4): loses nothing
                CATX⏎words = cat
            Remove "cat"
                CAXT⏎words =
            ---
            Change X (row 2, column 1) to O: loses nothing
                [["c","a"],["o","t"]] ["ca", "cot"]
            Change A (row 1, column 2) to O: loses ca
                [["c","o"],["x","t"]] ["ca", "cot"]
            Replace with "cat"
                [["c","a"],["x","t"]] ["ca", "cat"]
            Remove "cot"
                [["c","a"],["x","t"]] ["ca"]
        "#]],
    );
}

#[test]
fn fixing_words() {
    check(
        &[
            "CA/TS\nwords = t$0ac",
            "[dictionary]\ncat\n\n[board]\nCA/TS\nwords = cat, t$0ac # new",
            "CA/TS\nwords = a$0t",
            "[dictionary]\ncat\n\"C$0at\"\n[board]\nCAT",
            "3\nZ$0ZZZZZ\nCAT\nYYYYYY\n\n1\nCATX\nXXXX\nXXXX\nXXXX",
        ],
        actions,
        expect![[r#"
        Add "tac" to the dictionary
            rules = boggle⏎⏎[dictionary]⏎include = english⏎tac⏎⏎[board]⏎CA/TS⏎words = tac
        Remove "tac"
            CA/TS⏎words =
        ---
        Add "tac" to the dictionary
            [dictionary]⏎cat⏎tac⏎⏎[board]⏎CA/TS⏎words = cat, tac # new
        Remove "tac"
            [dictionary]⏎cat⏎⏎[board]⏎CA/TS⏎words = cat # new
        ---
        Lower min-length to 2
            min-length = 2⏎CA/TS⏎words = at
        Remove "at"
            CA/TS⏎words =
        ---
        Remove the duplicate "Cat"
            [dictionary]⏎cat⏎[board]⏎CAT
        ---
        Remove "ZZZZZZ"
            2⏎CAT⏎YYYYYY⏎⏎1⏎CATX⏎XXXX⏎XXXX⏎XXXX
        Remove all 2 unformable words
            1⏎CAT⏎⏎1⏎CATX⏎XXXX⏎XXXX⏎XXXX
    "#]],
    );
}

#[test]
fn adding_a_dictionary_changes_no_other_result() {
    let text = "Title: x\nQI/TS\naccents = ignore\nwords = tis";
    let action = code_actions::code_actions(&analyze(text), Span::at(text.len())).remove(0);
    let Effect::Edits(edits) = action.effect else { panic!("{action:?}") };
    assert_eq!(
        results(&analyze(&Edit::apply_all(&edits, text))),
        "2: quit tis\n  1 of 2 pts · 1 of 2 words\n"
    );
}

#[test]
fn fixing_the_form() {
    check(
        &[
            "$09\nCAT\n\n1\nCATX\nXXXX\nXXXX\nXXXX",
            "min-l$0enght = 3\nCA/TS",
            "rules = bog$0le\nCA/TS",
            "[bo$0rd Sky]\nCA/TS",
            "CATS$0EADOG",
            "CAT$0 SEA DOG",
            "CA$0T\n\nSEA\n\n\nDOG\n\nXXX",
            "#A$0T#\nCSEA",
        ],
        actions,
        expect![[r#"
        Change the count to 1
            1⏎CAT⏎⏎1⏎CATX⏎XXXX⏎XXXX⏎XXXX
        ---
        Change to min-length
            min-length = 3⏎CA/TS
        ---
        Change to boggle
            rules = boggle⏎CA/TS
        ---
        Change to [board Sky]
            [board Sky]⏎CA/TS
        ---
        Split it into 3 rows
            CAT⏎SEA⏎DOG
        Keep it as it is, with the size line 1 9
            1 9⏎CATSEADOG
        ---
        Split it into 3 rows
            CAT⏎SEA⏎DOG
        Keep it as it is, with the size line 1 3
            1 3⏎CAT SEA DOG
        ---
        Join the rows into one board
            CAT⏎SEA⏎⏎⏎DOG⏎XXX
        Keep it as it is, with the size line 1 3
            1 3⏎CAT⏎⏎SEA⏎⏎⏎DOG⏎⏎XXX
        ---
        Write the holes as .
            .AT.⏎CSEA
        Keep it as it is, with the size line 1 4
            #AT#⏎1 4⏎CSEA
    "#]],
    );
}

#[test]
fn actions_on_a_board() {
    check(
        &["[board]\nC$0A\nTS\nwords = cat\n\n[board]\nXX/XX", "?$0?/??\nwords = cat", "$0"],
        actions,
        expect![[r#"
        Show all the words: ShowReport { board: 0 }
        Write the 4 other words into words =
            [board]⏎CA⏎TS⏎words = cat⏎words = cats, scat, act, sat⏎⏎[board]⏎XX/XX
        Improve this board's score, keeping its claimed words: Improve { board: 0 }
        Insert a rolled board: Roll { after: Some(0) }
        ---
        Show all the words: ShowReport { board: 0 }
        Write the 16 other words into words =
            ??/??⏎words = cat⏎words = cats, coat, east, quit, scat, seat, taco, act, ate, cot, dog, eat, sat⏎words = sea, set, tea
        Fill the ? tiles so that the claimed words fit: Fill { board: 0 }
        ---
        Insert a rolled board: Roll { after: None }
    "#]],
    );
}

#[test]
fn completion() {
    let complete = |analysis: &Analysis, offset| {
        let names_in = |folder: &str| {
            vec![format!("in {folder:?}.txt"), ".hidden".to_owned(), "sub/".to_owned()]
        };
        completion::completions(analysis, offset, &names_in).map_or("none".to_owned(), |found| {
            format!(
                "`{}`: {}",
                found.span.of(analysis.text()),
                found.items.iter().map(|item| &item.text[..]).collect::<Vec<_>>().join(" | ")
            )
        })
    };
    check(
        &[
            "[b$0]",
            "rules = big\n$0\n[board]",
            "[board]\nw$0",
            "[board]\nRE$0",
            "rules = b$0",
            "[dictionary]\ninclude = $0",
            "[dictionary]\ninclude = lists/a$0",
            "CA/TS\nwords = cats, $0",
            "CA/TS\nwords = S$0",
            "# w$0",
        ],
        complete,
        expect![[r#"
        `[b]`: [board] | [dictionary]
        ---
        ``: neighbors =  | min-length =  | points =  | q =  | wrap =  | reuse =  | accents =  | language =  | [board] | [dictionary]
        ---
        `w`: wrap =  | words =
        ---
        `RE`:
        ---
        `b`: contest | leetcode | boggle | big | super-big | word-hunt
        ---
        ``: english | in "".txt | sub/
        ---
        `a`: in "lists/".txt | sub/
        ---
        ``: scat | act | cat | sat
        ---
        `S`: scat | sat
        ---
        none
    "#]],
    );
}

#[test]
fn report() {
    check(
        &["CA/TS\nwords Ann = cat, cats"],
        |analysis, _| report::report(analysis, 0).unwrap(),
        expect![[r#"
        Board 1: 5 pts · cats · 5 words

        boggle rules: 8 neighbours, 3 letters or more, Q is Qu, points 0 0 1 1 2 3 5 11

        C  A
        T  S

        Words per length

        4 letters  2 words  2 pts
        3 letters  3 words  3 pts

        Words that start at each tile

        C 2  A 1
        T 0  S 2

        Words that use each tile

        C 4  A 5
        T 5  S 3

        Claimed by Ann: 2 of 5 pts · 2 of 5 words

        4 letters  1 pt  cats
        3 letters  1 pt  cat

        Missed: 3 words

        4 letters  1 pt  scat
        3 letters  1 pt  act sat

        All words: 5

        4 letters  1 pt  cats scat
        3 letters  1 pt  act cat sat
    "#]],
    );
}

#[test]
fn outline_lenses_and_links() {
    let outline = |analysis: &Analysis, _| {
        let text = analysis.text();
        let symbols = outline::symbols(analysis)
            .into_iter()
            .map(|symbol| format!("{} ({})\n", symbol.name, symbol.detail.unwrap()));
        let folds = outline::folds(&analysis.source)
            .into_iter()
            .map(|fold| format!("fold {:?}\n", fold.of(text)));
        let lenses = code_lens::code_lenses(analysis)
            .into_iter()
            .map(|lens| format!("lens {:?} {:?}\n", lens.span.of(text), lens.task));
        let links = links::links(analysis)
            .into_iter()
            .map(|(span, _)| format!("link {:?}\n", span.of(text)));
        symbols.chain(folds).chain(lenses).chain(links).collect()
    };
    check(
        &[PUZZLE],
        outline,
        expect![[r#"
        Dictionary (4 words · contest rules)
        Sky (2 pts · cats · 3 words)
        Board 2 (0 pts · at · 1 word)
        Board 3 (0 pts · no words)
        fold "[dictionary]\ninclude = pets.txt\ncats, at # ours"
        fold "[board Sky]\nC A\nT S\nwords = cat"
        fold "[board]\nAT/XX\nXX/XX"
        lens "[board Sky]" ShowReport { board: 0 }
        lens "AT/XX" ShowReport { board: 1 }
        lens "XX/XX" ShowReport { board: 2 }
        link "pets.txt"
    "#]],
    );
}

#[test]
fn semantic_tokens() {
    let tokens = |analysis: &Analysis, _| {
        let tokens =
            semantic_tokens::semantic_tokens(&analysis.source, Span::whole(analysis.text()));
        tokens
            .iter()
            .map(|(span, kind)| format!("{kind:?}({}) ", span.of(analysis.text())))
            .collect()
    };
    check(
        &["rules = big # c\n[board Sky]\n2 2\nQu ?\nAB\nwords Ann = cat"],
        tokens,
        expect![[r#"
        Setting(rules) Choice(big) Comment(# c) Heading([board ) Name(Sky) Heading(]) Number(2 2) Tiles(Qu) SpecialTile(?) Tiles(AB) Setting(words) Name(Ann)
    "#]],
    );
}

#[test]
fn formatting() {
    let formatted = |analysis: &Analysis, _| {
        Edit::apply_all(&format::format(&analysis.source), analysis.text()).replace('\r', "␍")
    };
    check(
        &[
            "RULES:Big  \npoints=1,2+3\n  [ BOARD   Sky ]  # c\n Qu,a,한\n  E\tth  B\nWORDS Ann=cat,dog",
            "[Board]\r\n  A  B\r\n C\r\n[bord]\r\n  x  \r\n[Board]\r\n wrap=maybe\r\nA  B",
        ],
        formatted,
        expect![[r#"
        rules = big
        points = 1 2 +3
        [board Sky]  # c
        Qu a  한
        E  th B
        words Ann = cat,dog
        ---
        [board]␍
          A  B␍
         C␍
        [bord]␍
          x  ␍
        [board]␍
         wrap=maybe␍
        A B␍
    "#]],
    );
}

#[test]
fn any_text_is_answered_at_any_position_and_formats_safely() {
    let mut random = Pcg64Mcg::seed_from_u64(4);
    for _ in 0..4_000 {
        let text = random_text(&mut random, 9);
        exercise::exercise(&text, &[(); 4].map(|()| random_span(&mut random, &text).start()));
    }
}
