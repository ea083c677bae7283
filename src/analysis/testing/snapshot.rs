//! Snapshot tests on small documents, in which `$0` is the cursor.

use expect_test::Expect;

use super::{analyze, summarize};
use crate::analysis::Analysis;
use crate::base::{Edit, Span};

/// A small document with a little of everything.
pub const PUZZLE: &str = "[dictionary]\ninclude = pets.txt\ncats, at # ours\n\n[board Sky]\nC A\nT S\nwords = cat\n\n[board]\nAT/XX\nXX/XX\n";

/// What a feature gives for each text.
#[track_caller]
pub fn check(texts: &[&str], feature: impl Fn(&Analysis, usize) -> String, expected: Expect) {
    let run = |text: &&str| {
        let shown = feature(&analyze(&text.replace("$0", "")), text.find("$0").unwrap_or(0));
        shown.trim_end().to_owned() + "\n"
    };
    expected.assert_eq(&texts.iter().map(run).collect::<Vec<_>>().join("---\n"));
}

/// The results and the diagnostics of each text.
#[track_caller]
pub fn check_results(texts: &[&str], expected: Expect) {
    expected.assert_eq(
        &texts.iter().map(|text| summarize(&analyze(text))).collect::<Vec<_>>().join("---\n"),
    );
}

#[track_caller]
pub fn check_same(expected: &str, texts: &[&str]) {
    for text in texts {
        assert_eq!(summarize(&analyze(text)), expected, "{text:?}");
    }
}

/// The text with marks round some spans.
pub fn marked(analysis: &Analysis, spans: impl IntoIterator<Item = Span>) -> String {
    let mark = |span: Span| Edit::replace(span, format!("‹{}›", span.of(analysis.text())));
    Edit::apply_all(&spans.into_iter().map(mark).collect::<Vec<_>>(), analysis.text())
}
