//! Finds the words that must not be on a board, and forgives a rude one inside a wanted word.

use std::borrow::Cow;

use super::trace::all_paths;
use super::usage::each_path;
use super::walk::AfterWord;
use crate::base::{Cancellable, Control};
use crate::engine::{
    Board, Dictionary, Folding, Path, Rules, Symbol, Tracer, WordId, find_paths, symbols,
};

/// Why a word is unwanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Offence {
    /// The user excludes it, so it is never forgiven.
    Excluded,
    Rude,
    /// It would make a class giggle. It counts only where it can be read at a glance.
    Unseemly,
}

#[derive(Clone, Debug)]
pub struct Unwanted<'a> {
    pub lists: Vec<(Offence, &'a Dictionary)>,
    /// The words that are meant to be on the board.
    pub wanted: Vec<&'a [Symbol]>,
    /// Accents hide no rude word, so the built-in lists are in this folding, which has none.
    pub bare: &'a Folding,
}

/// A board and its wanted words, in the folding of one list.
struct Reading<'a> {
    offence: Offence,
    tracer: Tracer,
    wanted: Vec<Cow<'a, [Symbol]>>,
}

#[derive(Clone, Debug)]
pub struct Sighting {
    pub offence: Offence,
    /// In the list of that offence.
    pub word: WordId,
    pub path: Path,
}

#[derive(Clone, Debug)]
pub struct Sightings {
    pub found: Vec<Sighting>,
    /// False when the search was cut short, so that the board may have more.
    pub complete: bool,
}

/// A board with more is searched again once these have been mended.
const MOST_SIGHTINGS: usize = 20_000;

impl Unwanted<'_> {
    /// Each word once, with a path that is not forgiven.
    pub fn words_on(
        &self,
        board: Board,
        rules: &Rules,
        control: &Control,
    ) -> Cancellable<Sightings> {
        let mut sightings = Sightings { found: Vec::new(), complete: true };
        for &(offence, list) in &self.lists {
            let reading = self.reading(offence, &board, rules);
            let traced = find_paths(list, &reading.tracer, 1, control)?;
            sightings.complete &= traced.complete;
            for (word, first) in traced.found {
                control.check()?;
                let key = list.key(word);
                let counts = |path: &Path| !reading.forgives(key, path);
                // With too many paths to check them all, the word is reported.
                let all =
                    if counts(&first) { None } else { all_paths(&reading.tracer, key, |_| true) };
                let path = all.map_or(Some(first), |paths| paths.into_iter().find(counts));
                sightings.found.extend(path.map(|path| Sighting { offence, word, path }));
            }
        }
        Ok(sightings)
    }

    /// Every path that is not forgiven and has a tile that `is_new`. A `?` spells nothing here.
    pub fn paths_on(
        &self,
        board: &Board,
        rules: &Rules,
        is_new: impl Fn(usize) -> bool,
        control: &Control,
    ) -> Cancellable<Sightings> {
        let mut sightings = Sightings { found: Vec::new(), complete: true };
        let board = &board.without_wildcards();
        let is_plain_to_see = |path: &[u32]| {
            let runs = |step: usize| path.windows(2).all(|pair| pair[1] == pair[0] + step as u32);
            rules.movement.lines.is_some() || runs(1) || runs(board.width)
        };
        let found = &mut sightings.found;
        for &(offence, list) in &self.lists {
            let reading = self.reading(offence, board, rules);
            sightings.complete &= each_path(list, &reading.tracer, 1, control, |word, path| {
                if path.iter().any(|&cell| is_new(cell as usize))
                    && (offence != Offence::Unseemly || is_plain_to_see(path))
                    && !reading.forgives(list.key(word), path)
                {
                    found.push(Sighting { offence, word, path: path.to_vec() });
                }
                if found.len() < MOST_SIGHTINGS {
                    AfterWord::FindOtherPaths
                } else {
                    AfterWord::Stop
                }
            })?;
        }
        Ok(sightings)
    }

    /// Whether the tiles in which `after` differs from `before` spell nothing unwanted.
    pub fn allows_change(
        &self,
        before: &Board,
        after: &Board,
        rules: &Rules,
        control: &Control,
    ) -> Cancellable<bool> {
        let new =
            self.paths_on(after, rules, |cell| before.face(cell) != after.face(cell), control)?;
        Ok(new.complete && new.found.is_empty())
    }

    pub fn list(&self, offence: Offence) -> Option<&Dictionary> {
        self.lists.iter().find(|(own, _)| *own == offence).map(|(_, list)| *list)
    }

    fn reading(&self, offence: Offence, board: &Board, rules: &Rules) -> Reading<'_> {
        let bare = (offence != Offence::Excluded).then(|| board.refolded(self.bare)).flatten();
        let wanted = self.wanted.iter().map(|&key| match bare {
            Some(_) if key.iter().any(|&symbol| symbol > symbols::Z) => {
                symbols::refold(key, self.bare).into()
            }
            _ => key.into(),
        });
        let (wanted, movement) = (wanted.collect(), rules.movement.for_unwanted_words());
        let tracer = Tracer::new(bare.unwrap_or_else(|| board.clone()), movement);
        Reading { offence, tracer, wanted }
    }
}

impl Reading<'_> {
    /// Whether the word lies inside a wanted word, and uses only that word's tiles.
    fn forgives(&self, key: &[Symbol], path: &[u32]) -> bool {
        let (tracer, movement) = (&self.tracer, self.tracer.grid().movement());
        let is_covered_by = |host: &Cow<[Symbol]>| {
            let reach = host.len() * (tracer.board().width + 1);
            let is_near = |cell: usize| movement.wrap || cell.abs_diff(path[0] as usize) <= reach;
            let covers = all_paths(tracer, host, is_near).unwrap_or_default();
            covers.iter().any(|cover| path.iter().all(|cell| cover.contains(cell)))
        };
        let may_turn = movement.reuse && movement.lines.is_none();
        let mut hosts = self.wanted.iter().filter(|host| is_inside(key, host, may_turn));
        self.offence != Offence::Excluded && hosts.any(is_covered_by)
    }
}

/// Whether every path of `host` spells `key` too: forwards, backwards or, if a path `may_turn` back
/// on itself, to and fro.
fn is_inside(key: &[Symbol], host: &[Symbol], may_turn: bool) -> bool {
    if !host.contains(&key[0]) {
        return false;
    } else if !may_turn {
        return host.windows(key.len()).any(|part| part == key || part.iter().rev().eq(key));
    }
    let host: Vec<&[Symbol]> = symbols::letters(host).collect();
    let mut ends: Option<Vec<usize>> = None;
    for letter in symbols::letters(key) {
        let follows = |at: usize| {
            ends.as_ref().is_none_or(|ends| ends.iter().any(|end| end.abs_diff(at) == 1))
        };
        ends = Some((0..host.len()).filter(|&at| host[at] == letter && follows(at)).collect());
    }
    ends.is_some_and(|ends| !ends.is_empty())
}

#[cfg(test)]
mod tests {
    use super::is_inside;
    use crate::engine::search::testing::key;

    #[test]
    fn a_word_is_inside_those_whose_paths_all_spell_it() {
        let inside =
            |word, host| [false, true].map(|turns| is_inside(&key(word), &key(host), turns));
        assert_eq!(inside("rat", "crate"), [true, true]);
        assert_eq!(inside("tar", "crate"), [true, true]);
        assert_eq!(inside("tat", "crate"), [false, true]);
        assert_eq!(inside("cat", "crate"), [false, false]);
    }
}
