//! The document's structure: symbols and folds.

use super::inlay_hints::dictionary_label;
use crate::analysis::{Analysis, ParsedText, summary};
use crate::base::Span;
use crate::syntax::lines::trim;
use crate::syntax::{Section, SectionKind};

#[derive(Debug)]
pub struct Symbol {
    pub name: String,
    pub detail: Option<String>,
    pub is_board: bool,
    pub span: Span,
    /// Where to put the cursor. Always inside `span`.
    pub focus: Span,
}

/// An outline longer than this helps nobody, and stalls the editor.
const MOST_ITEMS: usize = 5_000;

pub fn symbols(analysis: &Analysis) -> Vec<Symbol> {
    let text = analysis.text();
    let of_section = |section: &Section| {
        let whole = trimmed(text, section.span);
        let dictionary = (section.kind == SectionKind::Dictionary).then(|| {
            let focus = section.heading.unwrap_or(Span::at(whole.start()));
            Symbol {
                name: "Dictionary".to_owned(),
                detail: dictionary_label(analysis),
                is_board: false,
                span: whole,
                focus,
            }
        });
        let own_heading = section.heading.filter(|_| section.boards.len() == 1);
        dictionary.into_iter().chain(section.boards.clone().map(move |board| {
            let board = analysis.board(board);
            let (span, focus) = match own_heading {
                Some(heading) => (whole, heading),
                None => (board.syntax().rows, board.first_line()),
            };
            Symbol {
                name: board.heading(),
                detail: board.scored().map(summary::board),
                is_board: true,
                span,
                focus,
            }
        }))
    };
    analysis.syntax().sections.iter().flat_map(of_section).take(MOST_ITEMS).collect()
}

/// Sections, and the boards that do not fill theirs; only those of two lines or more.
pub fn folds(parsed: &ParsedText) -> Vec<Span> {
    let text = &parsed.text;
    let of_section = |section: &Section| {
        let whole = section.heading.map(|heading| heading.through(trimmed(text, section.span)));
        let boards = if whole.is_some() && section.boards.len() == 1 {
            &[][..]
        } else {
            &parsed.syntax.boards[section.boards.indices()]
        };
        whole.into_iter().chain(boards.iter().map(|board| board.rows))
    };
    parsed
        .syntax
        .sections
        .iter()
        .flat_map(of_section)
        .filter(|span| span.of(text).contains(['\n', '\r']))
        .take(MOST_ITEMS)
        .collect()
}

fn trimmed(text: &str, span: Span) -> Span {
    Span::locate(trim(span.of(text)), text)
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use super::*;
    use crate::analysis::testing::snapshot::{PUZZLE, check};

    #[test]
    fn symbols_and_folds() {
        let outline = |analysis: &Analysis, _| {
            let symbols = symbols(analysis)
                .into_iter()
                .map(|symbol| format!("{} ({})\n", symbol.name, symbol.detail.unwrap()));
            let folds = folds(&analysis.parsed)
                .into_iter()
                .map(|fold| format!("fold {:?}\n", fold.of(analysis.text())));
            symbols.chain(folds).collect()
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
        "#]],
        );
    }
}
