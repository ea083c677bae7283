//! Lines, comments, white space and quotes: what every form has in common.

use memchr::{memchr2, memchr3, memrchr2};

use super::boards::marks;
use crate::base::Span;

#[derive(Clone, Copy, Debug)]
pub struct Line {
    /// Everything but the line end.
    pub whole: Span,
    /// Without the comment and the white space at both ends.
    pub content: Span,
    /// From its `#`, without trailing white space.
    pub comment: Option<Span>,
    /// Where the next line starts.
    pub next: usize,
}

impl Line {
    /// The line that starts at `start`, cut off at `limit`.
    #[inline]
    fn starting_at(text: &str, start: usize, limit: usize) -> Self {
        let bytes = &text.as_bytes()[..limit];
        let stop = memchr3(b'\n', b'\r', b'#', &bytes[start..]).map_or(limit, |at| start + at);
        let (end, hash) = if bytes.get(stop) == Some(&b'#') {
            let end = memchr2(b'\n', b'\r', &bytes[stop..]).map_or(limit, |at| stop + at);
            (end, comment_start(&text[start..end]).map(|at| start + at))
        } else {
            (stop, None)
        };
        Self {
            whole: Span::new(start, end),
            content: Span::locate(trim(&text[start..hash.unwrap_or(end)]), text),
            comment: hash.map(|hash| Span::locate(trim(&text[hash..end]), text)),
            next: (end + if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 }).min(limit),
        }
    }

    pub fn around(text: &str, offset: usize) -> Self {
        let start = memrchr2(b'\n', b'\r', &text.as_bytes()[..offset]).map_or(0, |at| at + 1);
        Self::starting_at(text, start, text.len())
    }

    /// Nothing but a comment and separators, as in a spreadsheet's empty row.
    #[inline]
    pub fn is_blank(&self, text: &str) -> bool {
        self.content.of(text).chars().all(is_separator)
    }

    #[inline]
    pub fn is_setting(&self, text: &str) -> bool {
        let line = self.content.of(text);
        memchr2(b'=', b':', line.as_bytes()).is_some()
            && (line.contains('=')
                || !marks::is_row(line.split(|c| is_separator(c) || is_quote(c) || c == '/')))
    }

    pub fn with_line_end(&self) -> Span {
        Span::new(self.whole.start(), self.next)
    }
}

pub fn lines(text: &str, span: Span) -> impl Iterator<Item = Line> {
    let mut start = span.start();
    std::iter::from_fn(move || {
        let line = (start < span.end()).then(|| Line::starting_at(text, start, span.end()))?;
        start = line.next;
        Some(line)
    })
}

/// The lines of `span` in which `find` finds a byte, without a look at the others.
pub fn lines_with(
    text: &str,
    span: Span,
    find: fn(&[u8]) -> Option<usize>,
) -> impl Iterator<Item = Line> {
    let mut start = span.start();
    std::iter::from_fn(move || {
        let line = Line::around(text, start + find(text.as_bytes().get(start..span.end())?)?);
        start = line.next;
        Some(line)
    })
}

/// The line end that the document uses.
pub fn line_end(text: &str) -> &str {
    let first = Line::around(text, 0);
    Some(&text[first.whole.end()..first.next]).filter(|end| !end.is_empty()).unwrap_or("\n")
}

/// White space, and the invisible characters that come with pasted text.
#[inline]
pub fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}' | '\u{2060}' | '\u{200E}' | '\u{200F}')
}

#[inline]
pub fn is_comma(c: char) -> bool {
    matches!(c, ',' | ';' | '，' | '、' | '；' | '،')
}

#[inline]
pub fn is_separator(c: char) -> bool {
    is_space(c) || is_comma(c)
}

#[inline]
pub fn is_quote(c: char) -> bool {
    matches!(c, '"' | '\'' | '`' | '‘' | '’' | '‚' | '“' | '”' | '„' | '«' | '»')
}

#[inline]
pub fn trim(text: &str) -> &str {
    text.trim_matches(is_space)
}

#[inline]
pub fn unquote(text: &str) -> &str {
    text.strip_prefix(is_quote).and_then(|rest| rest.strip_suffix(is_quote)).unwrap_or(text)
}

/// The number that is all of the text. One too large for a `usize` is `usize::MAX`.
pub fn number(text: &str) -> Option<usize> {
    let digits = unquote(text.trim_matches(is_separator));
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    is_number.then(|| digits.parse().unwrap_or(usize::MAX))
}

fn comment_start(line: &str) -> Option<usize> {
    let after = |from: usize| {
        let begins_comment = |&at: &usize| line[..at].chars().next_back().is_none_or(is_space);
        line[from..].match_indices('#').map(|(at, _)| from + at).find(begins_comment)
    };
    let first = after(0)?;
    let quoted_value_end = line[..first].find(['=', ':']).and_then(|sign| {
        let inside = line[sign + 1..].trim_start_matches(is_space);
        let opening = inside.chars().next().filter(|&c| is_quote(c))?;
        let closes =
            |c: char| if opening.is_ascii() { c == opening } else { is_quote(c) && !c.is_ascii() };
        let inside = &inside[opening.len_utf8()..];
        Some(line.len() - inside.len() + inside.find(closes)?)
    });
    quoted_value_end.map_or(Some(first), after)
}
