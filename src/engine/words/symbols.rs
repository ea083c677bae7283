//! Folded text as symbols from 1 to 31, so that one 32-bit mask holds a trie node's children in any
//! alphabet.
//!
//! `A` to `Z` are 1 to 26. Any other character is a lead symbol and then two, three or four digits
//! in base 31. Symbol order is code-point order. A word in symbols is called its *key*.

use super::letters::{Folding, clusters, continues_letter};

pub type Symbol = u8;

pub const Q: Symbol = ascii(b'Q');
pub const U: Symbol = ascii(b'U');
pub const Z: Symbol = ascii(b'Z');
/// The bits of `A` to `Z` in a mask of symbols.
pub const ASCII_BITS: u32 = (2 << Z) - 2;

pub static A_TO_Z: [Symbol; 26] = {
    let mut each = [0; 26];
    let mut index = 0;
    while index < each.len() {
        each[index] = index as Symbol + 1;
        index += 1;
    }
    each
};

const BASE: u32 = 31;
/// An ASCII character that a document makes a letter, such as `'`, is numbered among the surrogates,
/// which no character uses.
const ASCII_SIGNS: u32 = 0xD800;

/// The symbol of an ASCII letter in either case.
pub const fn ascii(letter: u8) -> Symbol {
    letter & 31
}

/// Appends the symbols of text that is folded and all letters.
pub fn encode(folded: &str, key: &mut Vec<Symbol>) {
    folded.chars().for_each(|c| push(c, key));
}

#[inline]
pub fn push(c: char, key: &mut Vec<Symbol>) {
    if c.is_ascii_alphabetic() {
        return key.push(ascii(c as u8));
    }
    let value = if c.is_ascii() { ASCII_SIGNS + c as u32 } else { c as u32 } - 0x80;
    let digit = |place| (value / BASE.pow(place) % BASE) as u8 + 1;
    if value < BASE.pow(2) {
        key.extend([Z + 1, digit(1), digit(0)]);
    } else if value < BASE.pow(3) {
        key.extend([Z + 2, digit(2), digit(1), digit(0)]);
    } else {
        key.extend([Z + 3, digit(3), digit(2), digit(1), digit(0)]);
    }
}

pub fn decode(key: &[Symbol]) -> String {
    characters(key).map(decode_character).collect()
}

/// A key of another folding, in this one.
pub fn refold(key: &[Symbol], folding: &Folding) -> Vec<Symbol> {
    let mut folded = Vec::new();
    encode(&folding.fold(&decode(key)), &mut folded);
    folded
}

/// How many symbols the character that starts with `lead` has.
pub fn character_width(lead: Symbol) -> usize {
    if lead <= Z { 1 } else { usize::from(lead - Z) + 2 }
}

/// Whether this one character is a mark on the letter before it.
pub fn is_mark(character: &[Symbol]) -> bool {
    character.len() > 1 && continues_letter(decode_character(character))
}

/// How many symbols the first letter of a non-empty key has, marks included.
pub fn letter_width(key: &[Symbol]) -> usize {
    let base = character_width(key[0]);
    let marks = characters(&key[base..]).take_while(|character| is_mark(character));
    base + marks.map(<[_]>::len).sum::<usize>()
}

/// The plainest tile that begins a non-empty key. Where Q means Qu, a Q without its U has none.
pub fn first_tile(key: &[Symbol], q_is_qu: bool) -> Option<&[Symbol]> {
    let letter = &key[..letter_width(key)];
    // The first scripts, Latin and Greek among them, never join two letters.
    if key[0] > Z + 1 {
        let length = clusters(&decode(key)).next()?.chars().count();
        return Some(&key[..characters(key).take(length).map(<[_]>::len).sum()]);
    }
    if !q_is_qu || letter != [Q] {
        return Some(letter);
    }
    (letters(&key[1..]).next() == Some(&[U])).then(|| &key[..2])
}

pub fn letters(key: &[Symbol]) -> impl Iterator<Item = &[Symbol]> {
    split(key, letter_width)
}

/// The symbols whose bits are set in `mask`, lowest first.
pub fn in_mask(mut mask: u32) -> impl Iterator<Item = Symbol> {
    std::iter::from_fn(move || {
        let symbol = (mask != 0).then(|| mask.trailing_zeros() as Symbol)?;
        mask &= mask - 1;
        Some(symbol)
    })
}

fn characters(key: &[Symbol]) -> impl Iterator<Item = &[Symbol]> {
    split(key, |rest| character_width(rest[0]))
}

fn split(mut key: &[Symbol], width: fn(&[Symbol]) -> usize) -> impl Iterator<Item = &[Symbol]> {
    std::iter::from_fn(move || {
        let (first, rest) = (!key.is_empty()).then(|| key.split_at(width(key)))?;
        key = rest;
        Some(first)
    })
}

fn decode_character(character: &[Symbol]) -> char {
    let code = match character {
        [letter] => u32::from(b'A' - 1 + letter),
        _ => 0x80 + character[1..].iter().fold(0, |value, &d| value * BASE + u32::from(d - 1)),
    };
    char::from_u32(code).unwrap_or_else(|| char::from((code - ASCII_SIGNS) as u8))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_letter_round_trips_in_code_point_order() {
        let mut previous = Vec::new();
        let beyond_ascii =
            ('\u{80}'..=char::MAX).filter(|&c| c.is_alphabetic() || continues_letter(c));
        for c in ('A'..='Z').chain(beyond_ascii) {
            let mut key = Vec::new();
            encode(&c.to_string(), &mut key);
            assert_eq!(decode(&key), c.to_string());
            assert!(previous < key && key.iter().all(|symbol| (1..32).contains(symbol)), "{c}");
            previous = key;
        }
    }
}
