//! Words that must not be on a board, and the one exception: a rude word inside a wanted word.

use super::backtrack::all_paths;
use super::symbols::Symbol;
use super::{Dictionary, Path, Paths, Tracer, WordId};

#[derive(Clone, Copy, Debug)]
pub struct Exclusions<'a> {
    pub dictionary: &'a Dictionary,
    /// The entries from this one on are the built-in rude words. Those before are the user's own.
    pub first_rude_entry: usize,
}

impl Exclusions<'_> {
    /// Whether only the built-in list of rude words excludes it.
    pub fn is_only_rude(self, word: WordId) -> bool {
        self.dictionary.first_entry(word) >= self.first_rude_entry
    }

    /// Whether `host` spells the rude word, in either direction, and is not excluded itself.
    pub fn is_inside(self, word: WordId, host: &[Symbol]) -> bool {
        let key = self.dictionary.key(word);
        let is_word = |part: &[Symbol]| part == key || part.iter().rev().eq(key);
        self.is_only_rude(word)
            && host.windows(key.len()).any(is_word)
            && self.dictionary.find(host).is_none()
    }

    /// The `traced` words that are not forgiven, each with a path that shows why.
    pub fn unforgiven(
        self,
        traced: &Paths,
        tracer: &Tracer,
        wanted: &[&[Symbol]],
    ) -> Vec<(WordId, Path)> {
        let paths_of = |key: &[Symbol]| all_paths(tracer.board(), tracer.grid(), key);
        let fault = |(word, first): &(WordId, Path)| {
            let hosts = wanted.iter().filter(|host| self.is_inside(*word, host));
            let covers: Vec<Path> = hosts.flat_map(|host| paths_of(host)).flatten().collect();
            let is_covered = |path: &Path| {
                covers.iter().any(|cover| path.iter().all(|cell| cover.contains(cell)))
            };
            // With too many paths to check them all, the word is reported.
            let own = is_covered(first).then(|| paths_of(self.dictionary.key(*word))).flatten();
            match own {
                Some(paths) => Some((*word, paths.into_iter().find(|path| !is_covered(path))?)),
                None => Some((*word, first.clone())),
            }
        };
        traced.found.iter().filter_map(fault).collect()
    }
}
