//! The number of a word.

/// Ids rise in code-point order of the words' folded form, with gaps. They hold in one dictionary only.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct WordId(pub u32);

impl WordId {
    /// Its place in a table that has a slot for each word.
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}
