//! What a generated board has to achieve, and how far a board is from it.

use std::str::FromStr;

use crate::engine::Tally;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Aims {
    pub word_count: Bounds,
    pub score: Bounds,
    /// The letters in the longest word.
    pub longest: Bounds,
    pub no_dead_tiles: bool,
}

/// A range that includes both ends: `150..160`, `300..`, `..9` or `42`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bounds {
    pub least: u64,
    pub most: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    Score,
    Words,
}

impl Aims {
    /// 0 when the figures qualify. Otherwise it falls as they come nearer, so a search can follow it.
    pub fn miss(&self, tally: Tally, longest: usize) -> f64 {
        // Richer boards have longer words, which gives the search a slope between one length and the next.
        let is_too_short = (longest as u64) < self.longest.least;
        let slope = if is_too_short { 2.0 / f64::from(tally.count + 2).ln() } else { 0.0 };
        self.word_count.miss(tally.count.into())
            + self.score.miss(tally.score)
            + 2.0 * self.longest.miss(longest as u64)
            + slope
    }
}

impl Bounds {
    /// The logarithm of the ratio by which `value` is outside.
    fn miss(self, value: u64) -> f64 {
        let nearest = value.clamp(self.least, self.most);
        (nearest.abs_diff(value) as f64 / (nearest.min(value) as f64 + 1.0)).ln_1p()
    }
}

impl Default for Bounds {
    fn default() -> Self {
        Self { least: 0, most: u64::MAX }
    }
}

impl FromStr for Bounds {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let (least, most) = text.split_once("..").unwrap_or((text, text));
        let end = |end: &str, open: u64| {
            if end.is_empty() && !text.is_empty() { Some(open) } else { end.parse().ok() }
        };
        match end(least, 0).zip(end(most.trim_start_matches('='), u64::MAX)) {
            Some((least, most)) if least <= most => Ok(Self { least, most }),
            Some(_) => Err("the range ends before it begins"),
            None => Err("write a number, or a range such as 150..160, 300.. or ..9"),
        }
    }
}

impl Goal {
    pub fn value(self, tally: Tally) -> u64 {
        match self {
            Self::Score => tally.score,
            Self::Words => tally.count.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranges_include_both_ends() {
        let parsed = ["1..2", "3..", "..4", "5", "2..1", "", "x"]
            .map(|text| text.parse().ok().map(|Bounds { least, most }| (least, most)));
        assert_eq!(
            parsed,
            [Some((1, 2)), Some((3, u64::MAX)), Some((0, 4)), Some((5, 5)), None, None, None]
        );
    }
}
