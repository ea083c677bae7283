//! The first lines with which Anki and Excel describe a file.

use super::entry::Role;
use super::rows::Rows;
use crate::base::Span;
use crate::syntax::lines::{lines, trim, unquote};

pub struct Export<'a> {
    /// What follows those lines.
    pub text: &'a str,
    pub line: usize,
    delimiter: Option<u8>,
    has_html: bool,
    /// It is Anki's, so the first two fields are a word and its clue.
    pub has_cards: bool,
    /// The columns that hold something else, counted from 0.
    pub others: Vec<(usize, Role)>,
}

impl<'a> Export<'a> {
    pub fn of(text: &'a str) -> Self {
        let mut export = Self {
            text,
            line: 1,
            delimiter: None,
            has_html: false,
            has_cards: false,
            others: Vec::new(),
        };
        for line in lines(text, Span::whole(text)).take(20) {
            let written = trim(line.whole.of(text));
            if let Some(sign) = unquote(written).strip_prefix("sep=") {
                export.delimiter =
                    sign.bytes().next().filter(u8::is_ascii_punctuation).or(Some(b'\t'));
            } else if written
                .strip_prefix('#')
                .and_then(|rest| rest.split_once(':'))
                .is_some_and(|(key, value)| export.take(key, trim(value)))
            {
                export.has_cards = true;
            } else {
                break;
            }
            (export.text, export.line) = (&text[line.next..], export.line + 1);
        }
        export
    }

    fn take(&mut self, key: &str, value: &str) -> bool {
        const SIGNS: [(&str, u8); 5] = [
            ("comma", b','),
            ("semicolon", b';'),
            ("pipe", b'|'),
            ("colon", b':'),
            ("space", b' '),
        ];
        let column = value.parse::<usize>().ok().and_then(|number| number.checked_sub(1));
        match key {
            "separator" => {
                let is_named = |(name, sign): &(&str, u8)| {
                    name.eq_ignore_ascii_case(value) || value.as_bytes() == [*sign]
                };
                self.delimiter =
                    Some(SIGNS.into_iter().find(is_named).map_or(b'\t', |(_, sign)| sign));
            }
            "html" => self.has_html = value.eq_ignore_ascii_case("true"),
            "deck column" => self.others.extend(column.map(|at| (at, Role::Group))),
            "tags column" | "notetype column" | "guid column" => {
                self.others.extend(column.map(|at| (at, Role::Unused)))
            }
            _ => return matches!(key, "columns" | "deck" | "notetype" | "tags"),
        }
        true
    }

    /// The rows of a part of the text.
    pub fn rows(&self, part: &'a str, line: usize) -> Rows<'a> {
        let mut rows = Rows::new(part, line);
        (rows.delimiter, rows.has_html) = (self.delimiter, self.has_html);
        rows
    }
}
