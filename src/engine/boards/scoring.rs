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
    /// What each letter past the end of the table adds to its last figure.
    step: u32,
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
        let Points { table, step } = &self.points;
        let listed = length.min(table.len());
        (length >= self.min_length.max(1))
            .then(|| u64::from(table[listed - 1]) + u64::from(*step) * (length - listed) as u64)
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
    pub fn new(table: Vec<u32>, step: u32) -> Option<Self> {
        (!table.is_empty()).then_some(Self { table, step })
    }
}

impl std::fmt::Display for Points {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let figures: Vec<String> = self.table.iter().map(u32::to_string).collect();
        f.write_str(&figures.join(" "))?;
        if self.step > 0 { write!(f, " +{}", self.step) } else { Ok(()) }
    }
}
