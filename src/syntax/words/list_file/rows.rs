//! Cuts a list's text into rows of cells.

use std::borrow::Cow;

use super::cells::{is_mark, without_html};
use super::remark::{Choice, Remarks};
use crate::syntax::lines::{is_separator, is_space, trim};

/// The rest of a longer row stays in its last cell.
const MOST_CELLS: usize = 256;

#[derive(Clone, Default)]
pub struct Row<'a> {
    pub line: usize,
    /// Without white space at their ends. There is at least one.
    pub cells: Vec<Cow<'a, str>>,
    /// It is the first row, or there is an empty one above it.
    pub is_after_gap: bool,
    /// A space follows its first delimiter, as when a person types it.
    pub is_spaced: bool,
    /// Its first cell stood between quotes.
    pub is_quoted: bool,
}

#[derive(Clone, Copy)]
pub struct Rows<'a> {
    rest: &'a str,
    line: usize,
    is_started: bool,
    /// Without one, a row has one cell.
    pub delimiter: Option<u8>,
    pub has_html: bool,
}

impl Row<'_> {
    pub fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell)
    }

    pub fn filled(&self) -> impl Iterator<Item = &str> {
        self.cells.iter().map(|cell| &**cell).filter(|cell| !cell.is_empty())
    }

    /// Its one cell that is not empty, if it has no other.
    pub fn lone(&self) -> Option<&str> {
        let mut filled = self.filled();
        filled.next().filter(|_| filled.next().is_none())
    }

    /// For a message.
    pub fn text(&self) -> String {
        Vec::from_iter(self.filled()).join(", ")
    }
}

impl<'a> Rows<'a> {
    /// `line` is the number of the text's first line.
    pub fn new(text: &'a str, line: usize) -> Self {
        Self { rest: text, line, is_started: false, delimiter: None, has_html: false }
    }

    pub fn line(&self) -> usize {
        self.line
    }

    /// Puts the next row that is not empty in the place of `row`, since a list may have millions.
    pub fn next(&mut self, row: &mut Row<'a>, remarks: &mut Remarks) -> bool {
        row.is_after_gap = !std::mem::replace(&mut self.is_started, true);
        while !self.rest.is_empty() {
            let comment = self.cut(row);
            if comment.contains(char::is_alphanumeric) {
                remarks.add(Choice::Comment, comment, row.line);
            }
            // Markdown draws rules with these.
            let is_blank = |c| is_separator(c) || matches!(c, '-' | ':' | '=' | '_' | '|');
            if !row.cells.iter().all(|cell| cell.chars().all(is_blank)) {
                return true;
            }
            row.is_after_gap |= comment.is_empty();
        }
        false
    }

    /// Returns the row's comment.
    fn cut(&mut self, row: &mut Row<'a>) -> &'a str {
        (row.line, row.is_spaced, row.is_quoted) = (self.line, false, false);
        row.cells.clear();
        if self.delimiter == Some(b'|') {
            self.rest =
                self.rest.trim_start_matches(is_padding).strip_prefix('|').unwrap_or(self.rest);
        }
        let mut comment = "";
        loop {
            let (is_first, delimiter) =
                (row.cells.is_empty(), self.delimiter.filter(|_| row.cells.len() < MOST_CELLS));
            let cell = if let Some(cell) = self.quoted_cell() {
                row.is_quoted |= is_first;
                cell
            } else {
                let mut end = cell_end(self.rest, 0, delimiter);
                // A word processor puts a tab after a bullet or a number.
                let start = trim(&self.rest[..end]);
                let may_be_mark = is_first || start.starts_with(char::is_numeric);
                if self.rest[end..].starts_with('\t') && may_be_mark && is_mark(start) {
                    end = cell_end(self.rest, end + 1, delimiter);
                }
                let mut cell = &self.rest[..end];
                if let Some(at) = comment_start(
                    cell,
                    delimiter.is_some() && self.rest.as_bytes().get(end) == delimiter.as_ref(),
                )
                .filter(|_| is_first)
                {
                    end = cell_end(self.rest, at, None);
                    (cell, comment) = (&cell[..at], trim(&self.rest[at..end]));
                }
                self.rest = &self.rest[end..];
                trim(cell).into()
            };
            row.cells.push(if self.has_html { without_html(&cell).into() } else { cell });
            match delimiter.and_then(|sign| self.rest.strip_prefix(char::from(sign))) {
                Some(rest) => self.rest = rest,
                None => break,
            }
            row.is_spaced |= is_first && self.rest.starts_with(' ');
        }
        self.rest = self.rest.strip_prefix("\r\n").or(self.rest.get(1..)).unwrap_or_default();
        self.line += 1;
        comment
    }

    /// Pasted cells have quotes round them only if they hold a line break, so a quote opens a cell
    /// only if another closes it at the cell's very end. The `csv` crate would swallow the rest.
    fn quoted_cell(&mut self) -> Option<Cow<'a, str>> {
        let inside = self.rest.trim_start_matches(is_padding).strip_prefix('"')?;
        let mut end = inside.find('"')?;
        while inside[end..].starts_with("\"\"") {
            end += 2 + inside[end + 2..].find('"')?;
        }
        let (cell, rest) = (&inside[..end], inside[end + 1..].trim_start_matches(is_padding));
        let is_end = |byte| matches!(byte, b'\r' | b'\n') || Some(byte) == self.delimiter;
        if !rest.bytes().next().is_none_or(is_end) {
            return None;
        }
        self.rest = rest;
        self.line += line_ends(cell);
        let cell = trim(cell);
        Some(if cell.contains('"') { cell.replace("\"\"", "\"").into() } else { cell.into() })
    }
}

pub fn line_ends(text: &str) -> usize {
    text.matches(['\r', '\n']).count() - text.matches("\r\n").count()
}

fn is_padding(c: char) -> bool {
    is_space(c) && !matches!(c, '\t' | '\r' | '\n')
}

fn cell_end(text: &str, from: usize, delimiter: Option<u8>) -> usize {
    let found = memchr::memchr3(b'\n', b'\r', delimiter.unwrap_or(b'\n'), &text.as_bytes()[from..]);
    found.map_or(text.len(), |at| from + at)
}

/// A `#` that stands for "number" is text, as in `List #1` or `Week #`.
fn comment_start(cell: &str, has_neighbour: bool) -> Option<usize> {
    memchr::memchr(b'#', cell.as_bytes())?;
    let starts = cell.match_indices('#').map(|(at, _)| at);
    starts.filter(|&at| cell[..at].chars().next_back().is_none_or(is_space)).find(|&at| {
        let (before, after) = (trim(&cell[..at]), &cell[at + 1..]);
        let after_number = after.trim_start_matches(|c: char| c.is_ascii_digit());
        if has_neighbour {
            let is_comment = after.starts_with([' ', '#']) && after.contains(char::is_alphabetic);
            is_comment && (before.is_empty() || !trim(after).starts_with(char::is_numeric))
        } else {
            let ends_name = trim(after_number).is_empty() || after_number.starts_with(':');
            before.is_empty() || after_number == after || !ends_name
        }
    })
}
