//! The numbers of a document's boards and sections. Only the outline of that document hands them out.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct BoardId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SectionId(u32);

/// Boards that follow one another.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct BoardIds(std::ops::Range<u32>);

impl BoardId {
    /// Its place among the document's boards, from 0.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl SectionId {
    pub(super) fn new(index: usize) -> Self {
        Self(index as u32)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl BoardIds {
    pub(super) fn new(indices: std::ops::Range<usize>) -> Self {
        Self(indices.start as u32..indices.end as u32)
    }

    pub fn indices(&self) -> std::ops::Range<usize> {
        self.0.start as usize..self.0.end as usize
    }

    pub fn get(&self, nth: usize) -> Option<BoardId> {
        (nth < self.len()).then(|| BoardId(self.0.start + nth as u32))
    }

    /// The board, if there is exactly one.
    pub fn only(&self) -> Option<BoardId> {
        self.get(0).filter(|_| self.len() == 1)
    }
}

impl Iterator for BoardIds {
    type Item = BoardId;

    fn next(&mut self) -> Option<BoardId> {
        self.0.next().map(BoardId)
    }

    fn nth(&mut self, skipped: usize) -> Option<BoardId> {
        self.0.nth(skipped).map(BoardId)
    }

    fn size_hint(&self) -> (usize, Option<usize>) {
        self.0.size_hint()
    }
}

impl ExactSizeIterator for BoardIds {}
