//! Colours for editors that have no grammar. Dictionary words keep the plain text colour, which
//! also keeps the reply small however long the list is.

use memchr::memchr;

use crate::analysis::ParsedText;
use crate::base::Span;
use crate::syntax::lines::{is_separator, lines, lines_with};
use crate::syntax::{BoardSyntax, Effect, Form, Section, SectionKind, Setting, tiles};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum TokenKind {
    Comment,
    Heading,
    Name,
    Setting,
    Choice,
    Number,
    Path,
    Tiles,
    /// A hole or a wildcard.
    SpecialTile,
}

/// The tokens that meet `range`, in order, without overlap, and each within one line.
pub fn semantic_tokens(parsed: &ParsedText, range: Span) -> Vec<(Span, TokenKind)> {
    let (text, syntax) = (&parsed.text[..], &parsed.syntax);
    let mut tokens = Vec::new();
    for section in syntax.sections.iter().filter(|section| section.span.meets(range)) {
        add_heading(&mut tokens, section, syntax.form);
        section.settings.iter().for_each(|setting| add_setting(&mut tokens, setting));
    }
    let first = syntax.boards.partition_point(|board| board.span.end() < range.start());
    for board in syntax.boards[first..].iter().take_while(|board| board.span.start() <= range.end())
    {
        add_board(&mut tokens, text, board, syntax.form);
    }
    let comments = lines_with(text, Span::whole(text), |bytes| memchr(b'#', bytes))
        .filter_map(|line| line.comment);
    tokens.extend(comments.map(|comment| (comment, TokenKind::Comment)));
    tokens.retain(|(span, _)| {
        !span.is_empty() && span.start() < range.end() && span.end() > range.start()
    });
    tokens.sort_unstable();
    tokens.dedup_by(|(later, _), (earlier, _)| later.start() < earlier.end());
    tokens
}

fn add_heading(tokens: &mut Vec<(Span, TokenKind)>, section: &Section, form: Form) {
    let Some(heading) = section.heading.filter(|_| section.kind != SectionKind::Ignored) else {
        return;
    };
    match section.name {
        Some(name) => tokens.extend([
            (Span::new(heading.start(), name.start()), TokenKind::Heading),
            (name, TokenKind::Name),
            (Span::new(name.end(), heading.end()), TokenKind::Heading),
        ]),
        None => tokens.push((
            heading,
            if form == Form::Contest { TokenKind::Number } else { TokenKind::Heading },
        )),
    }
}

fn add_setting(tokens: &mut Vec<(Span, TokenKind)>, setting: &Setting) {
    tokens.push((setting.name_span, TokenKind::Setting));
    tokens.extend(setting.about.map(|about| (about, TokenKind::Name)));
    let kind = match setting.definition.effect {
        _ if setting.value.is_none() => return,
        Effect::Words(_) | Effect::Claims { .. } => return,
        Effect::List(_) | Effect::Clue => TokenKind::Path,
        _ if setting.definition.spelling().is_text => TokenKind::Path,
        _ if setting.definition.spelling().is_number => TokenKind::Number,
        Effect::Preset | Effect::Rule { .. } | Effect::File(_) | Effect::Page(_) => {
            TokenKind::Choice
        }
    };
    tokens.push((setting.value_span, kind));
}

fn add_board(tokens: &mut Vec<(Span, TokenKind)>, text: &str, board: &BoardSyntax, form: Form) {
    let kind_of = |c: char| match c {
        '.' | '_' | '*' | '?' => Some(TokenKind::SpecialTile),
        _ if c.is_ascii_punctuation() || is_separator(c) => None,
        _ => Some(TokenKind::Tiles),
    };
    for line in
        lines(text, board.span).filter(|line| form == Form::LeetCode || !line.is_setting(text))
    {
        if tiles::size_line(line.content.of(text)).is_some() {
            tokens.push((line.content, TokenKind::Number));
            continue;
        }
        for (at, c) in line.content.of(text).char_indices() {
            let start = line.content.start() + at;
            let span = Span::new(start, start + c.len_utf8());
            match (kind_of(c), tokens.last_mut()) {
                (Some(kind), Some(last)) if last.1 == kind && last.0.end() == start => {
                    last.0 = last.0.through(span)
                }
                (Some(kind), _) => tokens.push((span, kind)),
                (None, _) => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use super::*;
    use crate::analysis::Analysis;
    use crate::analysis::testing::snapshot::check;

    #[test]
    fn one_of_each_kind() {
        let tokens = |analysis: &Analysis, _| {
            let tokens = semantic_tokens(&analysis.parsed, Span::whole(analysis.text()));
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
}
