//! Runs every feature on a text and checks what must hold for any text. For tests and fuzzers.

use super::code_actions::{Effect, code_actions};
use super::prose::Style;
use super::{format, *};
use crate::analysis::testing::{analyze, analyze_parsed, diagnostics, results};
use crate::analysis::{Analysis, ParsedText, Scope, Typing, diagnostics_near, findings};
use crate::base::{Edit, Span};
use crate::page;
use crate::syntax::lines::lines;

pub fn exercise(text: &str, offsets: &[usize]) {
    let (analysis, whole) = (analyze(text), Span::whole(text));
    let mut spans: Vec<Span> = Vec::new();
    spans.extend(diagnostics(&analysis).iter().map(|found| found.span));
    spans.extend(
        inlay_hints::inlay_hints(
            &analysis,
            whole,
            inlay_hints::Wanted { dictionary_words: true, unfinished_boards: true, tooltips: true },
        )
        .unwrap()
        .iter()
        .map(|hint| Span::at(hint.offset)),
    );
    spans.extend(code_lens::code_lenses(&analysis).iter().map(|lens| lens.0));
    spans.extend(outline::folds(&analysis.parsed));
    for symbol in outline::symbols(&analysis) {
        assert!(
            symbol.span.touches(symbol.focus.start()) && symbol.span.touches(symbol.focus.end()),
            "{symbol:?} in {text:?}"
        );
    }
    for (span, _) in semantic_tokens::semantic_tokens(&analysis.parsed, whole) {
        assert!(!span.of(text).contains(['\n', '\r']), "a token spans lines in {text:?}");
    }
    for board in analysis.boards().take(3).filter_map(|board| board.scored()) {
        assert!(report::report(board).unwrap().starts_with(&board.written.heading()));
    }
    if let Ok(page) = page::publish(&analysis, page::Options::default()).unwrap() {
        assert_eq!(page.html(&analysis).matches("</script").count(), 2, "{text:?} ends a script");
    }
    for &offset in offsets {
        let check = |edits: &[Edit]| assert_ne!(Edit::apply_all(edits, text), text);
        if let Some(board) = preview::preview(&analysis, offset, Some(offset % 4), check).unwrap() {
            let cells = board.words.iter().flat_map(|word| word.path.iter().flatten());
            assert!(
                cells.into_iter().all(|&cell| board.picture.drawing.tiles[cell as usize].is_some())
            );
        }
        let typed = analyze_parsed(
            ParsedText::while_typing(text.to_owned(), Some(offset)),
            Some(&analysis),
        );
        let typing = Typing::at(&typed, offset, &|_| Vec::new()).unwrap();
        spans.extend(
            diagnostics_near(&typed, offset, 20, Some(&typing))
                .unwrap()
                .iter()
                .map(|found| found.span),
        );
        if let Some(hover) = hover::hover(&analysis, offset).unwrap() {
            assert!(!hover.prose.render(Style::MarkdownWithPictures).contains('\u{1b}'));
            spans.push(hover.span);
        }
        spans.extend(
            navigation::highlights(&analysis, offset)
                .unwrap()
                .into_iter()
                .chain(navigation::references(&analysis, offset).unwrap()),
        );
        spans.extend(
            completion::completions(&analysis, offset, &|_| Vec::new())
                .unwrap()
                .map(|completions| completions.span),
        );
        for action in
            code_actions(&analysis, &crate::analysis::testing::try_out, Span::at(offset)).unwrap()
        {
            if let Effect::Edits(edits) = action.effect {
                assert_ne!(Edit::apply_all(&edits, text), text, "{} does nothing", action.title);
            }
        }
    }
    assert!(
        spans.iter().all(|span| text.get(span.start()..span.end()).is_some()),
        "a range is outside {text:?}"
    );
    check_formatting(&analysis);
}

fn check_formatting(before: &Analysis) {
    let after = analyze(&Edit::apply_all(&format::format(&before.parsed), before.text()));
    let facts = |analysis: &Analysis| {
        let (text, whole) = (analysis.text(), Span::whole(analysis.text()));
        let comments: Vec<&str> =
            lines(text, whole).filter_map(|line| Some(line.comment?.of(text))).collect();
        let words: Vec<&str> =
            analysis.vocabulary.listed_in(whole).map(|listed| listed.spelling()).collect();
        let codes: Vec<_> =
            findings(analysis, Scope::All).unwrap().iter().map(|finding| finding.code).collect();
        format!("{} {comments:?} {words:?} {codes:?}", results(analysis))
    };
    assert_eq!(
        facts(&after),
        facts(before),
        "formatting {:?} gave {:?}",
        before.text(),
        after.text()
    );
    assert_eq!(format::format(&after.parsed), [], "formatting {:?} twice", before.text());
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::sample::Index;

    use crate::analysis::testing::random_text::{offset_in, random_text};

    proptest! {
        #![proptest_config(crate::base::property::cases(4_000))]

        #[test]
        fn any_text_is_answered_at_any_position_and_formats_safely(text in random_text(9), places: [Index; 4]) {
            super::exercise(&text, &places.map(|place| offset_in(&text, place)));
        }
    }
}
