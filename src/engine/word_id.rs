//! The number of a word.

/// A word's place among its dictionary's words, in code-point order of their folded form.
pub type WordId = u32;
