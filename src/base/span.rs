//! Places in a document, as byte offsets.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Span {
    start: u32,
    end: u32,
}

/// A replacement of one span of the text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    pub span: Span,
    pub text: String,
}

impl Span {
    #[inline]
    pub fn new(start: usize, end: usize) -> Self {
        debug_assert!(start <= end);
        Self { start: start as u32, end: end as u32 }
    }

    pub fn at(offset: usize) -> Self {
        Self::new(offset, offset)
    }

    pub fn whole(text: &str) -> Self {
        Self::new(0, text.len())
    }

    /// Where `part`, a slice of `text`, lies in it.
    #[inline]
    pub fn locate(part: &str, text: &str) -> Self {
        let start = part.as_ptr() as usize - text.as_ptr() as usize;
        Self::new(start, start + part.len())
    }

    #[inline]
    pub fn start(self) -> usize {
        self.start as usize
    }

    #[inline]
    pub fn end(self) -> usize {
        self.end as usize
    }

    pub fn len(self) -> usize {
        self.end() - self.start()
    }

    pub fn is_empty(self) -> bool {
        self.start == self.end
    }

    #[inline]
    pub fn of(self, text: &str) -> &str {
        &text[self.start()..self.end()]
    }

    /// Both ends count, since a cursor just after a word is still on it.
    pub fn touches(self, offset: usize) -> bool {
        (self.start()..=self.end()).contains(&offset)
    }

    pub fn contains(self, other: Self) -> bool {
        self.start <= other.start && other.end <= self.end
    }

    pub fn meets(self, other: Self) -> bool {
        self.start <= other.end && other.start <= self.end
    }

    /// From the start of this span to the end of a later one.
    pub fn through(self, last: Self) -> Self {
        Self::new(self.start(), last.end())
    }

    #[inline]
    pub fn moved(self, by: isize) -> Self {
        Self::new(self.start().wrapping_add_signed(by), self.end().wrapping_add_signed(by))
    }
}

impl Edit {
    pub fn replace(span: Span, text: impl Into<String>) -> Self {
        Self { span, text: text.into() }
    }

    pub fn insert(offset: usize, text: impl Into<String>) -> Self {
        Self::replace(Span::at(offset), text)
    }

    pub fn delete(span: Span) -> Self {
        Self::replace(span, "")
    }

    /// The text after edits that do not overlap. Insertions at one place keep their order.
    pub fn apply_all(edits: &[Self], text: &str) -> String {
        let mut ordered: Vec<&Self> = edits.iter().collect();
        ordered.sort_by_key(|edit| edit.span);
        let mut result = String::with_capacity(text.len());
        let mut copied = 0;
        for edit in ordered {
            result.push_str(&text[copied..edit.span.start()]);
            result.push_str(&edit.text);
            copied = edit.span.end();
        }
        result + &text[copied..]
    }
}
