//! The key of a short word whose letters each fold to one capital, whatever stands beside them.
//!
//! Nearly all of a language's millions of forms are such words. Each byte is looked up in a table,
//! since a branch on the kind of letter would be mispredicted in most of them.

use std::sync::LazyLock;

use super::letters::{Folding, simple_capital};
use super::symbols::{self, Symbol};

/// What one byte of a word adds. The first of a letter's two bytes adds nothing.
#[derive(Clone, Copy, Default)]
struct Step {
    symbols: [Symbol; 4],
    width: u8,
    is_simple: bool,
}

const MOST_BYTES: usize = 63;
/// The characters of one or two bytes come first in the table, and then the bytes that begin one.
const LEADS: usize = 0x800;

static STEPS: LazyLock<Vec<Step>> = LazyLock::new(|| {
    let letter = |c| {
        let (mut key, mut symbols) = (Vec::new(), [0; 4]);
        symbols::push(simple_capital(c)?, &mut key);
        symbols[..key.len()].copy_from_slice(&key);
        Some(Step { symbols, width: key.len() as u8, is_simple: true })
    };
    let letters = ('\0'..).take(LEADS).map(|c| letter(c).unwrap_or_default());
    let leads = (0xC0..=0xFF).map(|lead| Step { is_simple: lead < 0xE0, ..Step::default() });
    letters.chain(leads).collect()
});

/// Gives the length in letters. For any other word it gives `None`, and appends nothing.
#[inline]
pub fn append(word: &str, folding: &Folding, keys: &mut Vec<Symbol>) -> Option<u8> {
    let is_plain = folding.only_capitalises() || (folding.ascii_is_plain() && word.is_ascii());
    if !is_plain || !(1..=MOST_BYTES).contains(&word.len()) {
        return None;
    }
    let (steps, mut key) = (&STEPS[..], [0; 2 * MOST_BYTES + 4]);
    let (mut end, mut letters, mut is_simple, mut before) = (0, 0, true, 0);
    for byte in word.bytes().map(usize::from) {
        let low = byte & 0x3F;
        let step = steps[[byte, byte, (before & 0x1F) << 6 | low, LEADS + low][byte >> 6]];
        key.get_mut(end..end + 4)?.copy_from_slice(&step.symbols);
        end += usize::from(step.width);
        letters += u8::from(step.width > 0);
        is_simple &= step.is_simple;
        before = byte;
    }
    is_simple.then(|| keys.extend_from_slice(&key[..end])).map(|()| letters)
}
