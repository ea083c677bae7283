//! Words in the order they were written, each with its spelling and its key.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::letters::{Folding, letters};
use super::symbols::Symbol;
use super::table::{DictionaryTooLarge, Table};
use crate::base::limits;
use crate::engine::symbols;

/// Flat buffers in place of a `String` a word, since a list may hold millions.
#[derive(Debug, Default)]
pub struct WordList {
    pub spellings: Cow<'static, str>,
    pub keys: Cow<'static, [Symbol]>,
    pub ends: Cow<'static, [Ends]>,
    pub lengths: Cow<'static, [u8]>,
    /// Made for the first dictionary that is mostly this list, and shared by all such.
    pub table: OnceLock<Result<Arc<Table>, DictionaryTooLarge>>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Ends {
    spelling: u32,
    key: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BadWord {
    NotLetters,
    TooLong,
}

impl WordList {
    pub fn with_capacity(words: usize, bytes: usize) -> Self {
        Self {
            spellings: String::with_capacity(bytes).into(),
            keys: Vec::with_capacity(bytes).into(),
            ends: Vec::with_capacity(words).into(),
            lengths: Vec::with_capacity(words).into(),
            table: OnceLock::new(),
        }
    }

    /// The key of one word, and its length in letters.
    pub fn key_of(word: &str, folding: &Folding) -> Result<(Vec<Symbol>, usize), BadWord> {
        let mut key = Vec::new();
        let length = append_key(word, folding, &mut key)?;
        Ok((key, length.into()))
    }

    #[inline]
    pub fn push(&mut self, word: &str, folding: &Folding) -> Result<(), BadWord> {
        self.lengths.to_mut().push(append_key(word, folding, self.keys.to_mut())?);
        self.spellings.to_mut().push_str(word);
        let ends = Ends { spelling: self.spellings.len() as u32, key: self.keys.len() as u32 };
        self.ends.to_mut().push(ends);
        Ok(())
    }

    /// Appends a word that is folded already.
    pub fn push_key(&mut self, key: &[Symbol], spelling: &str) {
        self.lengths.to_mut().push(symbols::letters(key).count() as u8);
        self.keys.to_mut().extend_from_slice(key);
        self.spellings.to_mut().push_str(spelling);
        let ends = Ends { spelling: self.spellings.len() as u32, key: self.keys.len() as u32 };
        self.ends.to_mut().push(ends);
    }

    /// Appends a run of another list's entries without folding them again.
    pub fn extend_from(&mut self, other: &Self, entries: Range<usize>) {
        let from = other.start(entries.start);
        let to = other.start(entries.end);
        let here = self.start(self.len());
        self.spellings
            .to_mut()
            .push_str(&other.spellings[from.spelling as usize..to.spelling as usize]);
        self.keys.to_mut().extend_from_slice(&other.keys[from.key as usize..to.key as usize]);
        self.lengths.to_mut().extend_from_slice(&other.lengths[entries.clone()]);
        self.ends.to_mut().extend(other.ends[entries].iter().map(|end| Ends {
            spelling: end.spelling - from.spelling + here.spelling,
            key: end.key - from.key + here.key,
        }));
    }

    pub fn len(&self) -> usize {
        self.ends.len()
    }

    /// The size of the words as they are spelled.
    pub fn bytes(&self) -> usize {
        self.spellings.len()
    }

    #[inline]
    pub fn spelling(&self, entry: usize) -> &str {
        &self.spellings[self.start(entry).spelling as usize..self.ends[entry].spelling as usize]
    }

    #[inline]
    pub fn key(&self, entry: usize) -> &[Symbol] {
        &self.keys[self.start(entry).key as usize..self.ends[entry].key as usize]
    }

    /// The entry's length in letters.
    #[inline]
    pub fn length(&self, entry: usize) -> usize {
        self.lengths[entry].into()
    }

    #[inline]
    fn start(&self, entry: usize) -> Ends {
        entry.checked_sub(1).map_or_else(Ends::default, |before| self.ends[before])
    }
}

#[inline]
fn append_key(word: &str, folding: &Folding, keys: &mut Vec<Symbol>) -> Result<u8, BadWord> {
    let is_ascii_word = !word.is_empty() && word.bytes().all(|byte| byte.is_ascii_alphabetic());
    if is_ascii_word && folding.ascii_is_plain() && word.len() <= limits::WORD_LETTERS {
        keys.extend(word.bytes().map(symbols::ascii));
        return Ok(word.len() as u8);
    }
    append_folded_key(word, folding, keys)
}

fn append_folded_key(word: &str, folding: &Folding, keys: &mut Vec<Symbol>) -> Result<u8, BadWord> {
    // Marks do not count as letters, yet each deepens the search's recursion.
    const MOST_CHARACTERS: usize = 4 * limits::WORD_LETTERS;
    if !folding.is_word(word) {
        return Err(BadWord::NotLetters);
    }
    if word.chars().nth(MOST_CHARACTERS).is_some() {
        return Err(BadWord::TooLong);
    }
    let folded = folding.fold(word);
    let length = letters(&folded).count();
    if length > limits::WORD_LETTERS {
        return Err(BadWord::TooLong);
    }
    symbols::encode(&folded, keys);
    Ok(length as u8)
}
