//! Words in the order they were written, each with its spelling and its key.

use std::borrow::Cow;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use super::letters::{Folding, letters};
use super::simple_key;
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
    pub key: u32,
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
        self.push_as(word, word, folding)
    }

    /// Appends a word that is shown otherwise, as a phrase is with its spaces.
    #[inline]
    pub fn push_as(&mut self, word: &str, shown: &str, folding: &Folding) -> Result<(), BadWord> {
        self.lengths.to_mut().push(append_key(word, folding, self.keys.to_mut())?);
        self.spellings.to_mut().push_str(shown);
        let ends = Ends { spelling: self.spellings.len() as u32, key: self.keys.len() as u32 };
        self.ends.to_mut().push(ends);
        Ok(())
    }

    /// Appends the short words of A to Z with which a text begins, as far as only spaces and line ends part
    /// them. `each` is told where they stand, and the result is where it stopped.
    ///
    /// Nearly every list is just that. Each word is read and copied as one block, since loops
    /// of varying length are mispredicted.
    pub fn push_plain(
        &mut self,
        text: &str,
        folding: &Folding,
        mut each: impl FnMut(Range<usize>),
    ) -> usize {
        const BLOCK: usize = 16;
        const ONES: u128 = u128::MAX / 255;
        let (spellings, keys) = (self.spellings.to_mut(), self.keys.to_mut());
        let (ends, lengths, mut at) = (self.ends.to_mut(), self.lengths.to_mut(), 0);
        while let Some(block) = text.get(at..at + BLOCK).filter(|_| folding.ascii_is_plain()) {
            let bytes = u128::from_le_bytes(block.as_bytes().try_into().expect("it is a block"));
            // In each byte the top bit says whether it is at least `a`, and then whether it is past `z`.
            let small = (bytes | (ONES * 0x20)) & (ONES * 0x7F);
            let letters = (small + ONES * 0x1F) & !(small + ONES * 0x05) & !bytes;
            let length = (!letters & (ONES * 0x80)).trailing_zeros() as usize / 8;
            if !matches!(block.as_bytes().get(length), Some(b'\n' | b'\r' | b' ')) {
                break;
            } else if length > 0 {
                let end = Ends {
                    spelling: (spellings.len() + length) as u32,
                    key: (keys.len() + length) as u32,
                };
                spellings.push_str(block);
                spellings.truncate(end.spelling as usize);
                keys.extend_from_slice(&(bytes & (ONES * 31)).to_le_bytes());
                keys.truncate(end.key as usize);
                ends.push(end);
                lengths.push(length as u8);
                each(at..at + length);
            }
            at += length + 1;
        }
        at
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

    /// A list of just these entries.
    pub fn only(&self, entries: &[usize]) -> Self {
        let mut words = Self::with_capacity(entries.len(), 8 * entries.len());
        entries.iter().for_each(|&entry| words.extend_from(self, entry..entry + 1));
        words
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
        &self.spellings[self.spelling_range(entry)]
    }

    #[inline]
    pub fn spelling_range(&self, entry: usize) -> Range<usize> {
        self.start(entry).spelling as usize..self.ends[entry].spelling as usize
    }

    #[inline]
    pub fn key(&self, entry: usize) -> &[Symbol] {
        &self.keys[self.key_range(entry)]
    }

    #[inline]
    pub fn key_range(&self, entry: usize) -> Range<usize> {
        self.start(entry).key as usize..self.ends[entry].key as usize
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
    simple_key::append(word, folding, keys)
        .map_or_else(|| append_folded_key(word, folding, keys), Ok)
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

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::select;

    use super::*;
    use crate::engine::Alphabet;

    #[test]
    fn a_word_folds_alike_a_character_at_a_time_and_as_a_whole() {
        let language =
            |code: &str| Alphabet { language: code.parse().unwrap(), ..Alphabet::default() };
        let plain =
            Alphabet { ignore_accents_except: Some("ñ".to_owned()), ..Alphabet::default() };
        let folded = Alphabet { folds: vec![('ä', "ae".to_owned())], ..Alphabet::default() };
        for folding in
            [language("pl"), language("tr"), language("lt"), plain, folded].map(Folding::new)
        {
            for word in
                ('\0'..'\u{900}').map(|c| format!("i{c}ż")).chain((0..70).map(|n| "ж".repeat(n)))
            {
                let mut key = Vec::new();
                let whole =
                    append_folded_key(&word, &folding, &mut key).map(|length| (key, length.into()));
                assert_eq!(WordList::key_of(&word, &folding), whole, "{word}");
            }
        }
    }

    proptest! {
        #![proptest_config(crate::base::property::cases(1_000))]

        #[test]
        fn plain_words_are_read_in_blocks_as_they_are_one_by_one(
            pieces in vec(prop_oneof![
                20 => select(&["a", "Z", "zAx", "longishword", "\n", "\n", "\r\n", " "][..]),
                1 => select(&["@", "[", "`", "{", "é", "á", "😀", "#"][..]),
            ], 0..60)
        ) {
            let (text, folding) = (pieces.concat(), Folding::default());
            let (mut quick, mut slow, mut places) = (WordList::default(), WordList::default(), Vec::new());
            let end = quick.push_plain(&text, &folding, |place| places.push(&text[place]));
            prop_assert!(end == 0 || text[..end].ends_with(['\n', '\r', ' ']));
            prop_assert_eq!(&places, &Vec::from_iter(text[..end].split_whitespace()));
            places.iter().for_each(|word| slow.push(word, &folding).unwrap());
            prop_assert_eq!(format!("{quick:?}"), format!("{slow:?}"));
        }
    }
}
