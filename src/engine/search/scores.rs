//! What each word of one board is worth, by which path, and in which order the words come.
//! Everything that shows a word asks here, whatever the rules.

use std::cmp::Reverse;

use super::best_paths::BestPaths;
use crate::engine::{Dictionary, Path, Scoring, WordId};

#[derive(Clone, Copy)]
pub struct Scores<'a> {
    pub dictionary: &'a Dictionary,
    pub scoring: &'a Scoring,
    pub best: &'a BestPaths,
}

impl<'a> Scores<'a> {
    /// `None` for a word that is too short to count.
    pub fn points(self, word: WordId) -> Option<u64> {
        let for_path = self.best.of(word).map_or(0, |best| best.0);
        Some(self.scoring.worth(self.dictionary.length(word))? + for_path)
    }

    /// `None` where any path will do.
    pub fn path(self, word: WordId) -> Option<&'a Path> {
        self.best.of(word).map(|best| best.1)
    }

    /// The first `most` of some words: the longest, or the best where paths count.
    pub fn first_of(self, words: &[WordId], most: usize) -> impl Iterator<Item = WordId> + use<> {
        let rank = |&word: &WordId| {
            let points = self.scoring.goes_by_path().then(|| self.points(word)).flatten();
            (Reverse((points, self.dictionary.length(word) as u32)), word)
        };
        let mut ranks: Vec<_> = words.iter().map(rank).collect();
        if most < ranks.len() {
            ranks.select_nth_unstable(most);
            ranks.truncate(most);
        }
        ranks.sort_unstable();
        ranks.into_iter().map(|(_, word)| word)
    }
}
