//! A document cut down to one of its boards, which is short enough for a link in a message.

use crate::analysis::{Analysis, WrittenBoard};
use crate::base::Span;
use crate::syntax::lines::lines;
use crate::syntax::{Form, SectionKind};

/// Whether its form lets a board be taken out.
pub fn is_possible(analysis: &Analysis) -> bool {
    matches!(analysis.syntax().form, Form::Sections | Form::BareBoards)
}

/// It has no comments.
pub fn text(board: WrittenBoard) -> String {
    let (text, own) = (board.analysis.text(), board.section());
    let others = board.analysis.syntax().sections.iter();
    let shared = others
        .filter(|section| matches!(section.kind, SectionKind::Preamble | SectionKind::Dictionary));
    let settings = own.settings.iter().map(|setting| setting.span);
    let mut parts =
        Vec::from_iter(own.heading.into_iter().chain(settings).chain([board.syntax().span]));
    parts.sort();
    let all =
        shared.map(|section| section.span).chain(parts).flat_map(|span: Span| lines(text, span));
    // A row may begin with a tab, which is a hole.
    let content = all
        .filter(|line| !line.is_blank(text))
        .map(|line| line.comment.map_or(line.whole, |_| line.content));
    content.flat_map(|line| [line.of(text), "\n"]).collect()
}
