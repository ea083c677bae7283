//! Letter values, and what a path is worth by them.

use std::sync::Arc;

use crate::engine::{Board, Face, Folding, Symbol, symbols};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Values {
    /// Each key with its value, as they were given.
    given: Arc<[(Vec<Symbol>, u32)]>,
    /// The same for A to Z, by symbol.
    plain: [Option<u32>; 32],
}

/// For each cell, what it adds to a word and what it multiplies the word by.
#[derive(Default)]
pub struct Worth(pub Vec<(u32, u32)>);

impl Values {
    pub const UNKNOWN: &str = "the letter values of this game are not known for this language; give them, as in values = a 1, b 4";

    /// Of two values for the same letters, the first counts.
    pub fn new(pairs: impl IntoIterator<Item = (String, u32)>) -> Self {
        let (mut given, mut plain) = (Vec::new(), [None; 32]);
        for (letters, value) in pairs {
            let mut key = Vec::new();
            symbols::encode(&letters, &mut key);
            if let [symbol] = key[..] {
                plain[usize::from(symbol)].get_or_insert(value);
            }
            given.push((key, value));
        }
        Self { given: given.into(), plain }
    }

    pub fn is_empty(&self) -> bool {
        self.given.is_empty()
    }

    /// With the letters as a document compares them. Where É is read as E, a value for E comes first.
    pub fn folded(&self, folding: &Folding) -> Self {
        let mut pairs: Vec<_> =
            self.given.iter().map(|(key, value)| (symbols::decode(key), *value)).collect();
        pairs.sort_by_key(|(letters, _)| folding.fold(letters) != letters.to_uppercase());
        Self::new(pairs.into_iter().map(|(letters, value)| (folding.fold(&letters), value)))
    }

    /// A tile of several letters has their sum, unless it has a value of its own. `None` if a letter has none.
    pub fn of(&self, face: Face) -> Option<u32> {
        let own =
            |key: &[Symbol]| self.given.iter().find(|(own, _)| own == key).map(|&(_, value)| value);
        match face {
            Face::Hole | Face::Wildcard => Some(0),
            Face::Letters(&[symbol]) => self.plain[usize::from(symbol)],
            Face::Letters(key) => own(key).or_else(|| symbols::letters(key).map(own).sum()),
        }
    }
}

impl Worth {
    /// Every tile has a value, or the board would not have been read.
    pub fn load(&mut self, board: &Board, values: &Values) {
        let worth = |(cell, face)| {
            let (letter, word) = board.mark(cell).factors();
            (values.of(face).unwrap_or(0) * letter, word)
        };
        self.0.clear();
        self.0.extend(board.faces().enumerate().map(worth));
    }

    pub fn of(board: &Board, values: &Values) -> Self {
        let mut worth = Self::default();
        worth.load(board, values);
        worth
    }

    /// Before the bonus for length. Only a board that is made of word squares reaches the cap, which
    /// keeps the sum of all its words from overflowing.
    #[inline]
    pub fn of_cells(&self, cells: impl Iterator<Item = usize>) -> u64 {
        let (sum, factor) = cells.fold((0, 1_u64), |(sum, factor), cell| {
            let (value, own) = self.0[cell];
            (sum + u64::from(value), factor.saturating_mul(own.into()))
        });
        sum.saturating_mul(factor).min(Self::MOST)
    }

    pub const MOST: u64 = 1 << 39;
}

impl std::fmt::Display for Values {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let pairs: Vec<String> = self
            .given
            .iter()
            .map(|(key, value)| format!("{} {value}", symbols::decode(key)))
            .collect();
        f.write_str(&pairs.join(", "))
    }
}
