//! Shares out a board's tiles among some words, so that no tile is used twice and no paths cross.
//!
//! The search gives each word a *place*, which is a set of cells, and the word with the fewest places
//! left goes first. A word may run through one place in several orders. Those matter only for
//! crossing, and do not make a different cover.

use std::collections::BTreeMap;

use super::shape::{Sides, crossing};
use crate::base::{Cancellable, Cancelled, Control};
use crate::engine::{Budget, Path, Stop, Symbol, Tracer, some_paths, symbols};

/// A path for each word, or an empty one for a word that is left out.
type Sharing = Vec<Path>;

#[derive(Debug)]
pub struct Cover {
    /// Without a whole cover, the paths that use most tiles.
    pub paths: Sharing,
    /// Every word has a path, and every tile is on one.
    pub is_whole: bool,
    /// Another whole cover.
    pub rival: Option<Sharing>,
    /// For each word of a whole cover, a path on other tiles if it has one.
    pub elsewhere: Vec<Option<Path>>,
    /// False if the spangram has paths, but none that would do touches two opposite sides.
    pub spans: bool,
    /// False when the search was cut short, so that a cover or a rival may have been missed.
    pub is_settled: bool,
    /// False when some other paths may use more tiles.
    pub is_best: bool,
    /// Why some word is left out.
    pub clash: Option<Clash>,
}

/// A path of `word` needs a cell that `other` has, or would cross `other` from that cell.
#[derive(Debug)]
pub struct Clash {
    pub word: usize,
    pub other: usize,
    pub cell: u32,
    pub is_crossing: bool,
}

/// The paths through one set of cells.
type Place = Vec<Path>;
/// The words that have no place yet, each with those that are still free.
type Open<'a> = Vec<(usize, Vec<&'a Place>)>;

struct Sharer<'a> {
    width: usize,
    words: usize,
    is_used: Vec<bool>,
    chosen: Vec<(usize, &'a Place)>,
    /// The fewest tiles that a sharing has to use to be kept.
    need: usize,
    /// It looks for two whole covers, and not for the best of what there is.
    wants_whole: bool,
    found: Vec<Sharing>,
    budget: Budget<'a>,
}

const MOST_PATHS: usize = 5_000;
const MOST_STEPS: usize = 500_000;
/// For all the words together.
const MOST_CELLS_IN_PATHS: usize = 2_000_000;
const WORK: u64 = 50_000_000;

/// The board has no wildcards.
pub fn find_cover(
    tracer: &Tracer,
    keys: &[&[Symbol]],
    spangram: Option<usize>,
    control: &Control,
) -> Cancellable<Cover> {
    let board = tracer.board();
    let (places, has_all_paths) = places_of(tracer, keys, control)?;
    let all: Open = places.iter().map(|own| own.iter().collect()).enumerate().collect();
    let mut spanning = all.clone();
    if let Some(word) = spangram {
        let sides = Sides::of(board);
        spanning[word].1.retain(|place| sides.are_spanned_by(&place[0]));
    }
    let tiles = board.tile_count();
    let search = |open, wants_whole| {
        let mut search = Sharer {
            width: board.width,
            words: keys.len(),
            is_used: vec![false; board.tiles.len()],
            chosen: Vec::new(),
            need: if wants_whole { tiles } else { 0 },
            wants_whole,
            found: Vec::new(),
            budget: Budget::new(WORK, control),
        };
        match search.run(open, 0) {
            Err(Stop::Cancelled) => Err(Cancelled),
            outcome => Ok((search.found, outcome.is_ok() && has_all_paths)),
        }
    };

    let can_span =
        spangram.is_none_or(|word| all[word].1.is_empty() || !spanning[word].1.is_empty());
    let mut cover = Cover {
        paths: vec![Path::new(); keys.len()],
        is_whole: false,
        rival: None,
        elsewhere: Vec::new(),
        spans: can_span || !has_all_paths,
        is_settled: true,
        is_best: true,
        clash: None,
    };
    let letters: usize = keys.iter().map(|key| symbols::letters(key).count()).sum();
    if letters == board.letter_count() && !keys.is_empty() {
        let (mut found, is_settled) = search(spanning, true)?;
        cover.is_settled = is_settled || found.len() > 1;
        if found.is_empty() && spangram.is_some() && is_settled {
            (found, cover.is_settled) = search(all.clone(), true)?;
            cover.spans &= found.is_empty();
            found.truncate(1);
        }
        let mut found = found.into_iter();
        if let Some(paths) = found.next() {
            let other = |word: usize| {
                let mut firsts = places[word].iter().map(|place| &place[0]);
                let other = firsts.find(|path| path.iter().any(|cell| !paths[word].contains(cell)));
                other.filter(|_| !is_inside_another(keys, word)).cloned()
            };
            let elsewhere = (0..keys.len()).map(other).collect();
            return Ok(Cover { paths, elsewhere, rival: found.next(), is_whole: true, ..cover });
        }
    }
    let (mut found, is_best) = search(all, false)?;
    let paths = found.pop().unwrap_or(cover.paths);
    Ok(Cover { clash: clash(board.width, &places, &paths), paths, is_best, ..cover })
}

/// Such a word cannot help being on the other's tiles too.
pub fn is_inside_another(keys: &[&[Symbol]], word: usize) -> bool {
    let key = keys[word];
    let parts = keys.iter().filter(|&&host| host != key).flat_map(|host| host.windows(key.len()));
    parts.into_iter().any(|part| part == key || part.iter().rev().eq(key))
}

/// Each word's places, and whether those are all.
fn places_of(
    tracer: &Tracer,
    keys: &[&[Symbol]],
    control: &Control,
) -> Cancellable<(Vec<Vec<Place>>, bool)> {
    let (mut places, mut are_all) = (Vec::new(), true);
    for key in keys {
        control.check()?;
        let most = MOST_PATHS.min(MOST_CELLS_IN_PATHS / keys.len() / key.len());
        let (mut paths, is_all) = some_paths(
            tracer.board(),
            tracer.grid(),
            key,
            most,
            MOST_STEPS,
            0..tracer.board().tiles.len(),
        );
        are_all &= is_all;
        // Of the orders through the same tiles, the first that fits is the one that is drawn.
        paths.sort_by_cached_key(|path| crossing(tracer.board().width, path, path).is_some());
        let mut by_cells: BTreeMap<Path, Place> = BTreeMap::new();
        for path in paths {
            let mut cells = path.clone();
            cells.sort_unstable();
            if cells.windows(2).all(|pair| pair[0] != pair[1]) {
                by_cells.entry(cells).or_default().push(path);
            }
        }
        places.push(by_cells.into_values().collect());
    }
    Ok((places, are_all))
}

fn clash(width: usize, places: &[Vec<Place>], paths: &Sharing) -> Option<Clash> {
    let word = (0..paths.len()).find(|&word| paths[word].is_empty() && !places[word].is_empty())?;
    let owners: BTreeMap<u32, usize> = paths
        .iter()
        .enumerate()
        .flat_map(|(owner, path)| path.iter().map(move |&cell| (cell, owner)))
        .collect();
    let taken = |path: &&Path| path.iter().filter(|cell| owners.contains_key(cell)).count();
    let wanted = places[word].iter().flatten().min_by_key(taken)?;
    if let Some((&cell, &other)) = wanted.iter().find_map(|cell| owners.get_key_value(cell)) {
        return Some(Clash { word, other, cell, is_crossing: false });
    }
    (0..paths.len()).find_map(|other| {
        Some(Clash {
            word,
            other,
            cell: crossing(width, wanted, &paths[other])?,
            is_crossing: true,
        })
    })
}

impl<'a> Sharer<'a> {
    /// The chosen places have `tiles` cells together.
    fn run(&mut self, mut open: Open<'a>, tiles: usize) -> Result<(), Stop> {
        open.retain(|(_, places)| !places.is_empty());
        let most = tiles + self.most_to_gain(&open)?;
        let mut paths = Vec::new();
        if most < self.need || !self.order(&mut paths)? {
            return Ok(());
        }
        let Some(fewest) = (0..open.len()).min_by_key(|&at| open[at].1.len()) else {
            self.keep(paths, tiles);
            return Ok(());
        };
        let (word, places) = open.swap_remove(fewest);
        for place in places {
            self.mark(place, true);
            self.chosen.push((word, place));
            let is_free =
                |place: &&Place| place[0].iter().all(|&cell| !self.is_used[cell as usize]);
            let rest = open
                .iter()
                .map(|(word, places)| (*word, places.iter().copied().filter(is_free).collect()));
            let (rest, size) =
                (rest.collect(), open.iter().map(|(_, places)| places.len() as u64).sum::<u64>());
            self.budget.spend(64 + 8 * size)?;
            self.run(rest, tiles + place[0].len())?;
            self.chosen.pop();
            self.mark(place, false);
            if most < self.need {
                return Ok(());
            }
        }
        self.run(open, tiles)
    }

    /// The open words can use no more tiles than they have letters, nor than their places reach.
    fn most_to_gain(&mut self, open: &Open) -> Result<usize, Stop> {
        let mut is_reached = vec![false; self.is_used.len()];
        let (mut longest, mut reached, mut work) = (0, 0, is_reached.len() / 8);
        for (_, places) in open {
            longest += places.iter().map(|place| place[0].len()).max().unwrap_or(0);
            for &cell in places.iter().flat_map(|place| &place[0]) {
                reached += usize::from(!std::mem::replace(&mut is_reached[cell as usize], true));
                work += 1;
            }
        }
        self.budget.spend(work as u64)?;
        Ok(longest.min(reached))
    }

    /// Extends `paths` by one for each chosen place, so that none cross. False if that cannot be done.
    fn order(&mut self, paths: &mut Vec<&'a Path>) -> Result<bool, Stop> {
        let Some(&(_, place)) = self.chosen.get(paths.len()) else { return Ok(true) };
        for path in place {
            self.budget.spend((8 * path.len() * paths.len()) as u64)?;
            if paths.iter().all(|other| crossing(self.width, path, other).is_none()) {
                paths.push(path);
                if self.order(paths)? {
                    return Ok(true);
                }
                paths.pop();
            }
        }
        Ok(false)
    }

    fn keep(&mut self, paths: Vec<&Path>, tiles: usize) {
        let mut sharing = vec![Path::new(); self.words];
        self.chosen.iter().zip(paths).for_each(|(&(word, _), path)| sharing[word] = path.clone());
        if !self.wants_whole {
            self.found.clear();
        }
        self.found.push(sharing);
        if !self.wants_whole || self.found.len() > 1 {
            self.need = tiles + 1;
        }
    }

    fn mark(&mut self, place: &Place, is_used: bool) {
        place[0].iter().for_each(|&cell| self.is_used[cell as usize] = is_used);
    }
}
