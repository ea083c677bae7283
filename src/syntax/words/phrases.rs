//! Phrases such as `"sea lion"`, which a word search or a Strands takes as one word.

use std::borrow::Cow;

use crate::base::{Span, limits};
use crate::engine::Folding;
use crate::syntax::lines::{is_comma, is_quote, is_separator, is_space, trim, unquote};
use crate::syntax::{split_words, with_quotes};

/// The entries of some lines, where what stands between quotes is one entry.
pub fn split(text: &str, span: Span) -> impl Iterator<Item = Span> {
    let mut words = split_words(text, span).peekable();
    std::iter::from_fn(move || {
        let word = words.next()?;
        let start = with_quotes(text, word).start().max(span.start());
        let Some(inner) = quoted_start(&text[start..span.end()]) else { return Some(word) };
        let inner = Span::locate(inner, text);
        while words.next_if(|next| next.start() <= inner.end()).is_some() {}
        Some(inner)
    })
}

/// The entries of a list in which only commas and line ends part them.
pub fn between_commas(text: &str) -> impl Iterator<Item = &str> {
    let lines =
        crate::syntax::lines::lines(text, Span::whole(text)).map(|line| line.content.of(text));
    let fields = lines.flat_map(|line| line.split(is_comma)).map(trim);
    fields.filter(|field| !field.is_empty()).flat_map(|field| {
        let is_quoted = quoted_start(field).is_some();
        let parts = split(field, Span::whole(field)).map(|part| part.of(field));
        if is_quoted { parts.collect() } else { vec![unquote(field)] }
    })
}

/// Whether it is punctuation that is printed with a phrase, but is not on the board.
pub fn is_punctuation(c: char) -> bool {
    matches!(c, '-' | '\u{2010}'..='\u{2013}' | '\'' | '’' | '‘' | '.' | '…' | ',') || is_tone(c)
}

fn is_tone(c: char) -> bool {
    matches!(c, '?' | '!' | '¿' | '¡' | '？' | '！' | '؟')
}

/// Whether it is one phrase in spite of its comma, as `Bonjour, ça va ?` is.
pub fn is_exclamation(text: &str) -> bool {
    text.ends_with(is_tone)
        && text.split_once(',').is_some_and(|(first, rest)| {
            !trim(first).ends_with(is_tone)
                && !rest.contains(is_comma)
                && !text.contains(['"', '\t'])
        })
}

/// The phrase without its spaces and punctuation, unless the document makes those letters.
pub fn joined<'a>(phrase: &'a str, folding: &Folding) -> Cow<'a, str> {
    let is_dropped = |c: char| {
        is_space(c) || (is_punctuation(c) && !folding.is_word(c.encode_utf8(&mut [0; 4])))
    };
    if phrase.contains(is_dropped) { phrase.replace(is_dropped, "").into() } else { phrase.into() }
}

/// A word or a phrase as a line of words has to write it.
pub fn as_entry(spelling: &str) -> Cow<'_, str> {
    let is_one = split_words(spelling, Span::whole(spelling)).eq([Span::whole(spelling)]);
    if is_one { spelling.into() } else { format!("\"{spelling}\"").into() }
}

/// From an opening quote to the end of the text, if no quote has closed it yet.
pub fn unclosed(text: &str, span: Span) -> Option<Span> {
    let is_open = |entry: &Span| entry.of(text).starts_with(is_quote);
    let entry = split(text, span).filter(is_open).last()?;
    Some(Span::new(entry.start(), span.end())).filter(|rest| !rest.of(text).contains(is_comma))
}

/// What is inside the quotes with which the text begins.
fn quoted_start(text: &str) -> Option<&str> {
    let is_single = |c| matches!(c, '\'' | '`' | '‘' | '’' | '‚');
    let opening = text.chars().next().filter(|&c| is_quote(c))?;
    let rest = &text[opening.len_utf8()..];
    let closes = |&(at, c): &(usize, char)| {
        is_quote(c)
            && is_single(c) == is_single(opening)
            && rest[at + c.len_utf8()..].chars().next().is_none_or(is_separator)
    };
    let reach = rest.char_indices().take(4 * limits::WORD_LETTERS);
    let (end, _) = reach.take_while(|&(_, c)| !matches!(c, '\n' | '\r' | '#')).find(closes)?;
    Some(&rest[..end]).filter(|inner| !inner.contains(is_comma) || is_exclamation(inner))
}

/// Joins the entries of a line with commas that stand between the same two, where that `is_phrase`.
pub fn join_between_commas(
    text: &str,
    line: Span,
    entries: Vec<Span>,
    is_phrase: impl Fn(&str) -> bool,
) -> Vec<Span> {
    if !line.of(text).contains(is_comma) {
        return entries;
    }
    let fields = entries.chunk_by(|a, b| text[a.end()..b.start()].chars().all(is_space));
    let join = |field: &[Span]| {
        let whole = field[0].through(field[field.len() - 1]);
        if field.len() > 1 && is_phrase(whole.of(text)) { vec![whole] } else { field.to_vec() }
    };
    fields.flat_map(join).collect()
}
