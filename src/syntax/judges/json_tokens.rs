//! Tokens of JSON as people paste it: with labels, any kind of quote, and perhaps half typed.
//! serde_json would refuse those, and cannot say where a value lies.

use std::borrow::Cow;

use crate::base::Span;
use crate::syntax::lines::{is_quote, is_space};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JsonKind {
    OpenArray,
    CloseArray,
    OpenObject,
    CloseObject,
    /// `=` or `:`.
    Assign,
    /// A quoted string, or a bare run of characters.
    Text,
    UnclosedString,
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: JsonKind,
    pub span: Span,
    /// The span without quotes.
    pub inner: Span,
}

/// Commas and comments are left out, since the brackets and quotes carry all the structure.
pub fn tokens(text: &str, span: Span) -> impl Iterator<Item = Token> {
    let mut rest = span.of(text);
    std::iter::from_fn(move || {
        loop {
            rest = rest.trim_start_matches(|c| is_space(c) || c == ',' || c == ';');
            let Some(comment) = rest.strip_prefix('#') else { break };
            rest = comment.trim_start_matches(|c| c != '\n' && c != '\r');
        }
        let (kind, length, inner) = next_token(rest)?;
        let (token, after) = rest.split_at(length);
        rest = after;
        Some(Token {
            kind,
            span: Span::locate(token, text),
            inner: Span::locate(inner.unwrap_or(token), text),
        })
    })
}

/// The inside of a string with its `\u00e9` and the like resolved.
pub fn unescape(inner: &str) -> Cow<'_, str> {
    if !inner.contains('\\') {
        return inner.into();
    }
    serde_json::from_str(&format!("\"{inner}\"")).map_or(inner.into(), Cow::Owned)
}

fn next_token(rest: &str) -> Option<(JsonKind, usize, Option<&str>)> {
    let first = rest.chars().next()?;
    let kind = match first {
        '[' => JsonKind::OpenArray,
        ']' => JsonKind::CloseArray,
        '{' => JsonKind::OpenObject,
        '}' => JsonKind::CloseObject,
        '=' | ':' => JsonKind::Assign,
        _ if is_quote(first) => return Some(string(rest, first)),
        _ => {
            let length = rest.find(|c| is_space(c) || is_quote(c) || "[]{}=:,;".contains(c));
            return Some((JsonKind::Text, length.unwrap_or(rest.len()), None));
        }
    };
    Some((kind, 1, None))
}

fn string(rest: &str, opening: char) -> (JsonKind, usize, Option<&str>) {
    let mut is_escaped = false;
    for (at, c) in rest.char_indices().skip(1) {
        let closes = if opening.is_ascii() { c == opening } else { is_quote(c) && !c.is_ascii() };
        if c == '\n' || c == '\r' {
            return (JsonKind::UnclosedString, at, None);
        } else if closes && !is_escaped {
            return (JsonKind::Text, at + c.len_utf8(), Some(&rest[opening.len_utf8()..at]));
        }
        is_escaped = c == '\\' && !is_escaped;
    }
    (JsonKind::UnclosedString, rest.len(), None)
}
