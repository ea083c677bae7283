//! The number of a word.

/// A word's place among its dictionary's words, in code-point order of their folded form.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WordId(pub(super) u32);

impl WordId {
    /// Its place in a table that has a slot for each word.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}
