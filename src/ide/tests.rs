//! A snapshot of each feature on a small document, in which `$0` is the cursor.

use expect_test::{Expect, expect};
use rand::SeedableRng;
use rand_pcg::Pcg64Mcg;

use super::prose::Style;
use super::*;
use crate::analysis::Analysis;
use crate::analysis::random_text::{random_span, random_text};
use crate::analysis::testing::analyze;
use crate::format;
use crate::span::{Edit, Span};

#[track_caller]
pub(super) fn check(
    texts: &[&str],
    feature: impl Fn(&Analysis, usize) -> String,
    expected: Expect,
) {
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

const PUZZLE: &str = "[dictionary]\ninclude = pets.txt\ncats, at # ours\n\n[board Sky]\nC A\nT S\nwords = cat\n\n[board]\nAT/XX\nXX/XX\n";

#[test]
fn inlay_hints() {
    let hinted = |with_words| {
        move |analysis: &Analysis, _| {
            let hints = inlay_hints::inlay_hints(
                analysis,
                Span::whole(analysis.text()),
                inlay_hints::Wanted { dictionary_words: with_words, unfinished_boards: true },
            );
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
            CA ‹row 2 has 1 of 2 tiles›
            T
        "#]],
    );
    check(
        &[
            "pers\nla",
            "[board]\n\n[board]\n4 4\npers\nlatg\n[board]\npers/lat\n[board]\nAB\nC!",
            "CA/TS\nwords Ann = cat, cats, scat, act, sat, at, as, ta",
            r#"{"board": [["c","a","x","x"],["s","t","x","x"]], "words": ["cat"]}"#,
            r#"Input: board = [["c","a","x","x"],["s","t","x","x"]], words = ["cat"]"#,
        ],
        hinted(false),
        expect![[r#"
            pers ‹row 2 has 2 of 4 tiles›
            la
            ---
            [board] ‹no rows yet›

            [board]
            4 4
            pers ‹2 of 4 rows›
            latg
            [board]
            pers/lat ‹row 2 has 3 of 4 tiles›
            [board]
            AB
            C!
            ---
            CA/TS ‹5 pts · cats · 5 words›
            words Ann = ‹5 of 5 pts · 5 of 5 words› cat, cats, scat, act, sat, at, as, ta
            ---
            { ‹1 pt · cat · 1 word›"board": [["c","a","x","x"],["s","t","x","x"]], "words" ‹1 word · leetcode rules›: ["cat"]}
            ---
            Input: ‹1 pt · cat · 1 word› board = [["c","a","x","x"],["s","t","x","x"]], words ‹1 word · leetcode rules› = ["cat"]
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
            "CA\nT$0X",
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
            **A at row 1, column 2**: used by 5 words, first in 1

            ```text
            4 letters  1 pt  cats scat
            3 letters  1 pt  act cat sat
            ```

            No other letter here would raise the score.

            **Board 1**: 5 pts · cats · 5 words

            boggle rules: 8 neighbours, 3 letters or more, Q is Qu, points 0 0 1 1 2 3 5 11

            ```text
            4 letters  1 pt  cats scat
            3 letters  1 pt  act cat sat
            ```
            ---
            **X at row 2, column 2**: no word uses it

            Best letters here: E +3 pts · O +3 pts · S +3 pts

            **Board 1**: 2 pts · act · 2 words

            boggle rules: 8 neighbours, 3 letters or more, Q is Qu, points 0 0 1 1 2 3 5 11

            ```text
            3 letters  1 pt  act cat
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
fn completion() {
    let shown = |item: &completion::Item| match (&item.filter, item.kind) {
        (Some(filter), _) => format!("{} (as {filter})", item.text),
        (None, completion::Kind::Snippet) => format!("snippet {}", item.label),
        (None, _) => item.text.clone(),
    };
    let complete = |analysis: &Analysis, offset| {
        let names_in = |folder: &str| {
            vec![format!("in {folder:?}.txt"), ".hidden".to_owned(), "sub/".to_owned()]
        };
        completion::completions(analysis, offset, &names_in).map_or("none".to_owned(), |found| {
            format!(
                "`{}`: {}",
                found.span.of(analysis.text()),
                found.items.iter().map(shown).collect::<Vec<_>>().join(" | ")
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
            "p$0",
            "pers\nla$0",
            "[dictionary]\nin$0",
            "[board]\nmin-$0",
            "mi$0\n[board]",
            "[dictionary]\ninclude = wo$0rds.txt # ours",
            "[dictionary]\ninclude = french.txt\n[board]\nÉCO/XEL\nwords = ec$0",
        ],
        complete,
        expect![[r#"
            `[b]`: [board] | [dictionary]
            ---
            ``: neighbors =  | min-length =  | points =  | q =  | wrap =  | reuse =  | accents =  | language =  | [board] | [dictionary] | snippet board | snippet blank | snippet dictionary
            ---
            `w`:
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
            ---
            `p`:
            ---
            `la`:
            ---
            `in`:
            ---
            `min-`: min-length =
            ---
            `mi`: min-length =
            ---
            `words.txt`: english | in "".txt | sub/
            ---
            `ec`: école (as ecole)
        "#]],
    );
}

#[test]
fn report() {
    check(
        &["CA/TS\nwords Ann = cat, cats, dog, at, tac, Cat\nwords Bob = cat, sat"],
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

            Claimed by Ann: 1 of 5 pts · 1 of 5 words · 1 shared

            cat   0 pts  shared
            cats  1 pt
            dog   0 pts  rejected: not on the board
            at    0 pts  rejected: too short
            tac   0 pts  rejected: not in the dictionary
            Cat   0 pts  rejected: claimed twice

            Missed by Ann: 3 words

            4 letters  1 pt  scat
            3 letters  1 pt  act sat

            Claimed by Bob: 1 of 5 pts · 1 of 5 words · 1 shared

            cat  0 pts  shared
            sat  1 pt

            Missed by Bob: 3 words

            4 letters  1 pt  cats scat
            3 letters  1 pt  act

            Missed by everyone: 2 words

            4 letters  1 pt  scat
            3 letters  1 pt  act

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
        let folds = outline::folds(&analysis.parsed)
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
            semantic_tokens::semantic_tokens(&analysis.parsed, Span::whole(analysis.text()));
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
        Edit::apply_all(&format::format(&analysis.parsed), analysis.text()).replace('\r', "␍")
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
