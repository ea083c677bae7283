//! Splits lines of words into their entries.

use memchr::memchr2;

use crate::base::Span;
use crate::engine::is_invisible;
use crate::syntax::lines::{is_quote, is_separator, is_space, unquote};

/// Each entry of some lines of words, without its quotes.
pub fn split_words(text: &str, span: Span) -> impl Iterator<Item = Span> {
    let (bytes, mut at) = (&text.as_bytes()[..span.end()], span.start());
    let char_at = move |at: usize| text[at..span.end()].chars().next();
    std::iter::from_fn(move || {
        loop {
            let start = at;
            let first = char_at(start)?;
            if is_separator(first) {
                at += first.len_utf8();
            } else if first == '#' && text[..start].chars().next_back().is_none_or(is_space) {
                at = memchr2(b'\n', b'\r', &bytes[at..]).map_or(bytes.len(), |end| at + end);
            } else {
                let is_end = |c| is_separator(c) && !is_invisible(c);
                at = text[at..span.end()].find(is_end).map_or(bytes.len(), |end| at + end);
                return Some(Span::locate(unquote(&text[start..at]), text));
            }
        }
    })
}

/// A word's span with the quotes round it, if it has them.
pub fn with_quotes(text: &str, word: Span) -> Span {
    let before = text[..word.start()].strip_suffix(is_quote);
    let after = text[word.end()..].strip_prefix(is_quote);
    before
        .zip(after)
        .map_or(word, |(before, after)| Span::new(before.len(), text.len() - after.len()))
}
