//! Between the protocol's lines and UTF-16 columns and the byte offsets used everywhere else.

use lsp_types::{Position, Range, TextDocumentContentChangeEvent};
use memchr::{memchr_iter, memrchr2};
use ropey::Rope;

use crate::base::Span;

/// A document's text. A clone is cheap, and does not see later changes.
#[derive(Clone, Debug, Default)]
pub struct Text(pub Rope);

impl Text {
    /// Returns the offset at which the change ends, which is where the cursor most likely is.
    pub fn apply(&mut self, change: &TextDocumentContentChangeEvent) -> usize {
        let (start, end) = match change.range {
            Some(range) => (self.char_index(range.start), self.char_index(range.end)),
            None => (0, self.0.len_chars()),
        };
        let replaced = start.min(end)..start.max(end);
        // Some clients send the whole text, and Neovim the rest of a line, along with what changed.
        let old = String::from(self.0.slice(replaced.clone()));
        let (_, same_end) = crate::base::common_ends(old.as_bytes(), change.text.as_bytes());
        self.0.remove(replaced.clone());
        self.0.insert(replaced.start, &change.text);
        self.0.char_to_byte(replaced.start)
            + change.text.ceil_char_boundary(change.text.len() - same_end)
    }

    pub fn offset(&self, position: Position) -> usize {
        self.0.char_to_byte(self.char_index(position))
    }

    pub fn span(&self, range: Range) -> Span {
        let start = self.offset(range.start);
        let end = self.offset(range.end);
        Span::new(start.min(end), start.max(end))
    }

    pub fn position(&self, offset: usize) -> Position {
        let rope = &self.0;
        let index = rope.byte_to_char(offset.min(rope.len_bytes()));
        let line = rope.char_to_line(index);
        let column = rope.char_to_utf16_cu(index) - rope.char_to_utf16_cu(rope.line_to_char(line));
        Position::new(line as u32, column as u32)
    }

    pub fn range(&self, span: Span) -> Range {
        Range::new(self.position(span.start()), self.position(span.end()))
    }

    /// Past the end of a line or of the text is that end, and inside a surrogate pair is its start.
    fn char_index(&self, position: Position) -> usize {
        let Some(line) = self.0.get_line(position.line as usize) else { return self.0.len_chars() };
        let line_end = line
            .chars_at(line.len_chars())
            .reversed()
            .take_while(|c| matches!(c, '\n' | '\r'))
            .count();
        let column = (position.character as usize).min(line.len_utf16_cu() - line_end);
        self.0.line_to_char(position.line as usize) + line.utf16_cu_to_char(column)
    }
}

/// Converts many offsets in ascending order, by reading on from the last. That is far quicker than
/// asking the rope for each, unless they are far apart.
pub struct Cursor<'a> {
    rope: &'a Text,
    text: &'a str,
    offset: usize,
    position: Position,
}

/// Tests have small documents, and want to jump too.
const FAR: usize = if cfg!(test) { 4 } else { 8_192 };

impl<'a> Cursor<'a> {
    /// `text` is a copy of the rope.
    pub fn new(rope: &'a Text, text: &'a str) -> Self {
        Self { rope, text, offset: 0, position: Position::default() }
    }

    pub fn position(&mut self, offset: usize) -> Position {
        if !(self.offset..self.offset + FAR).contains(&offset) {
            (self.offset, self.position) = (offset, self.rope.position(offset));
        }
        let passed = &self.text.as_bytes()[self.offset..offset];
        if let Some(last_break) = memrchr2(b'\n', b'\r', passed) {
            let is_alone =
                |&at: &usize| self.text.as_bytes().get(self.offset + at + 1) != Some(&b'\n');
            let breaks = memchr_iter(b'\n', passed).count()
                + memchr_iter(b'\r', passed).filter(is_alone).count();
            self.position = Position::new(self.position.line + breaks as u32, 0);
            self.offset += last_break + 1;
        }
        self.position.character += self.text[self.offset..offset].encode_utf16().count() as u32;
        self.offset = offset;
        self.position
    }

    pub fn range(&mut self, span: Span) -> Range {
        Range::new(self.position(span.start()), self.position(span.end()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn positions_count_utf16_and_are_clamped() {
        let text = Text(Rope::from_str("a😀é\u{2028}\u{c}b\r\nc\rd"));
        let offsets = [(0, 1), (0, 2), (0, 3), (0, 99), (1, 0), (2, 0), (9, 0)]
            .map(|(line, column)| text.offset(Position::new(line, column)));
        assert_eq!(offsets, [1, 1, 5, 12, 14, 16, 17]);
        assert_eq!(
            [text.position(12), text.position(16)],
            [Position::new(0, 7), Position::new(2, 0)]
        );
    }

    #[test]
    fn the_cursor_agrees_with_the_rope() {
        let source = "a😀é\r\n\r\nb\r\rc\n\nd";
        let text = Text(source.into());
        let offsets = source.char_indices().map(|(at, _)| at).chain([source.len()]);
        // No span ends inside a line end.
        let offsets =
            offsets.filter(|&at| !source[at..].starts_with('\n') || !source[..at].ends_with('\r'));
        for first in offsets.clone() {
            for second in offsets.clone() {
                let mut cursor = Cursor::new(&text, source);
                assert_eq!(cursor.position(first), text.position(first), "{first}");
                assert_eq!(cursor.position(second), text.position(second), "{first}, {second}");
            }
        }
    }
}
