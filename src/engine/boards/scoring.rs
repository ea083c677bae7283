//! What a word is worth, and what a board's words add up to. `values.rs` has the letters' share.

use crate::engine::words::trie::Ending;
use crate::engine::{Face, Symbol, Values, WordId};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Scoring {
    pub min_length: usize,
    pub points: Points,
    /// With these, `points` is only the bonus for length.
    pub values: Option<Values>,
}

/// Points by word length.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Points {
    /// For lengths 1, 2, 3 and so on. Never empty.
    table: Vec<u32>,
    beyond: Growth,
}

/// The points for the lengths past the end of a table.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Growth {
    /// What each further letter adds to its last figure.
    Step(u32),
    /// The length to the power of so many hundredths, rounded.
    Power(u32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tally {
    pub score: u64,
    pub count: u32,
    pub longest: Option<WordId>,
    /// False when the search was cut short, which makes the figures lower bounds.
    pub complete: bool,
}

/// Adds up boards' words. It keeps a table for the last scoring, since most boards share one.
#[derive(Default)]
pub struct Scorer {
    scoring: Option<Scoring>,
    /// For each length, what a word adds to the score and to the count.
    worth: Vec<(u64, u32)>,
}

impl Scoring {
    /// Whether a word's points depend on its path, and not only on its length.
    pub fn goes_by_path(&self) -> bool {
        self.values.is_some()
    }

    /// What a tile is worth. `None` unless letters have values.
    pub fn value(&self, face: Face) -> Option<u32> {
        self.values.as_ref().map(|values| values.of(face).unwrap_or(0))
    }

    /// False if letters have values, and this tile has none.
    pub fn can_score(&self, tile: &[Symbol]) -> bool {
        self.values.as_ref().is_none_or(|values| values.of(Face::Letters(tile)).is_some())
    }

    /// The points for a word of this many letters. `None` if it is too short to count.
    pub fn worth(&self, length: usize) -> Option<u64> {
        let Points { table, beyond } = &self.points;
        let listed = length.min(table.len());
        (length >= self.min_length.max(1)).then(|| match *beyond {
            Growth::Power(power) if length > listed => {
                (length as f64).powf(f64::from(power) / 100.0).round() as u64
            }
            Growth::Power(_) => table[listed - 1].into(),
            Growth::Step(step) => {
                u64::from(table[listed - 1]) + u64::from(step) * (length - listed) as u64
            }
        })
    }
}

impl Scorer {
    pub fn tally(&mut self, scoring: &Scoring, words: &[Ending], complete: bool) -> Tally {
        if self.scoring.as_ref() != Some(scoring) {
            let worth = |length| scoring.worth(length).map_or((0, 0), |points| (points, 1));
            self.worth = (0..=u8::MAX.into()).map(worth).collect();
            self.scoring = Some(scoring.clone());
        }
        let worth = &self.worth[..=u8::MAX.into()];
        let mut tally = Tally { complete, ..Tally::default() };
        let mut best = Ending::default();
        for &word in words {
            let (points, counted) = worth[word.length()];
            tally.score += points;
            tally.count += counted;
            best = best.max(word);
        }
        Tally { longest: (tally.count > 0).then(|| best.word()), ..tally }
    }
}

impl Points {
    pub fn new(table: Vec<u32>, beyond: Growth) -> Option<Self> {
        (!table.is_empty()).then_some(Self { table, beyond })
    }
}

impl std::fmt::Display for Points {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let figures: Vec<String> = self.table.iter().map(u32::to_string).collect();
        f.write_str(&figures.join(" "))?;
        match self.beyond {
            Growth::Step(0) => Ok(()),
            Growth::Step(step) => write!(f, " +{step}"),
            Growth::Power(power) => write!(f, " ^{}", f64::from(power) / 100.0),
        }
    }
}
