//! Fills the free tiles of a Strands with some of its words, whatever else they then spell.
//!
//! The spangram goes first. Each further word starts in the tightest corner that is left, and winds on
//! at random. A word stays only if every free region could still be filled by some of the others.
//! No tile goes where it could stand in for a tile of another word, which is the commonest second place.

use rand::prelude::*;

use super::shape::{Sides, across};
use crate::engine::{Board, Grid, Movement, Path, Tile};
use crate::games::making::TileBag;
use crate::games::making::chance::Random;

pub struct Weave<'a> {
    pub laid: Laid,
    pub grid: Grid,
    /// From each cell.
    steps: Vec<Vec<Step>>,
    bag: &'a TileBag,
    sides: Sides,
    spangram: Option<usize>,
    /// For each word, whether it must have only one place.
    is_single: &'a [bool],
    /// How many of the spangram's tiles may lie on the border.
    most_on_border: usize,
    /// The words that have no path yet. The last is next.
    waiting: Vec<usize>,
    steps_left: usize,
}

/// The cell that it reaches, and the two between which another step would cross it.
type Step = (usize, Option<[u32; 2]>);

/// A word, and a position on its path.
type Place = (usize, usize);

#[derive(Clone)]
pub struct Laid {
    pub board: Board,
    /// For each word, from either of its ends.
    pub paths: Vec<Path>,
    /// For each cell that is taken.
    owners: Vec<Option<Place>>,
}

/// A word that is being laid.
struct Strand {
    word: usize,
    tiles: Vec<Tile>,
    /// After so many whole paths that led nowhere, the fault lies with an earlier word.
    tries_left: usize,
}

const TRIES_A_WORD: usize = 4;
const STEPS_A_TILE: usize = 6;

/// The places before and after it, which may lie off the path.
fn beside((word, at): Place) -> [Place; 2] {
    [(word, at.wrapping_sub(1)), (word, at + 1)]
}

impl<'a> Weave<'a> {
    /// A spangram that `keeps_inside` winds through the middle.
    pub fn new(
        bag: &'a TileBag,
        movement: Movement,
        spangram: Option<usize>,
        is_single: &'a [bool],
        keeps_inside: bool,
    ) -> Self {
        let (blank, sides) = (&bag.blank, Sides::of(&bag.blank));
        let spare =
            spangram.map_or(0, |word| bag.words[word].len().saturating_sub(sides.shortest_span()));
        let has_middle = keeps_inside && sides.shortest_span() > 3;
        let grid = Grid::new(blank, movement);
        let steps_from = |cell: usize| {
            let step = |next| (next, across(blank.width, cell as u32, next as u32));
            grid.neighbors(cell).filter(|&next| blank.tiles[next] != Tile::HOLE).map(step).collect()
        };
        Self {
            steps: (0..blank.tiles.len()).map(steps_from).collect(),
            laid: Laid {
                board: blank.clone(),
                paths: vec![Path::new(); bag.words.len()],
                owners: vec![None; blank.tiles.len()],
            },
            grid,
            bag,
            sides,
            spangram,
            is_single,
            most_on_border: if has_middle { 2 + spare / 4 } else { usize::MAX },
            waiting: Vec::new(),
            steps_left: 0,
        }
    }

    /// Lifts these words and lays them anew. If that fails, they stay off the board.
    pub fn lay_again(&mut self, mut words: Vec<usize>, random: &mut Random) -> bool {
        for &word in &words {
            std::mem::take(&mut self.laid.paths[word])
                .into_iter()
                .for_each(|cell| self.free(cell as usize));
        }
        words.shuffle(random);
        words.sort_by_key(|&word| Some(word) == self.spangram);
        self.steps_left =
            STEPS_A_TILE * words.iter().map(|&word| self.bag.words[word].len()).sum::<usize>();
        self.waiting = words;
        self.lay_next(random)
    }

    /// For a cell of a full board.
    pub fn word_at(&self, cell: u32) -> usize {
        self.laid.owners[cell as usize].expect("every tile is on a path").0
    }

    /// The other words that touch this one on a full board, each as often as it does.
    pub fn neighbors_of(&self, word: usize) -> Vec<usize> {
        let near = self.laid.paths[word].iter().flat_map(|&cell| &self.steps[cell as usize]);
        near.map(|step| self.word_at(step.0 as u32)).filter(|&other| other != word).collect()
    }

    /// Lays all the waiting words, or leaves everything as it was.
    fn lay_next(&mut self, random: &mut Random) -> bool {
        let Some(word) = self.waiting.pop() else { return true };
        let mut strand =
            Strand { word, tiles: self.bag.words[word].clone(), tries_left: TRIES_A_WORD };
        // Otherwise every word would begin in a corner.
        if random.random() {
            strand.tiles.reverse();
        }
        let free = (0..self.laid.owners.len()).filter(|&cell| self.is_free(cell));
        let is_laid = self.try_cells(free.collect(), &mut strand, random);
        self.waiting.extend((!is_laid).then_some(word));
        is_laid
    }

    fn try_cells(
        &mut self,
        mut cells: Vec<usize>,
        strand: &mut Strand,
        random: &mut Random,
    ) -> bool {
        let (tile, blank) =
            (strand.tiles[self.laid.paths[strand.word].len()], &self.bag.blank.tiles);
        cells.retain(|&cell| [tile, Tile::WILDCARD].contains(&blank[cell]));
        // A given letter is used when it can be, and a cell with few ways out before it is cut off.
        let spread = if Some(strand.word) == self.spangram { 10_000 } else { 250 };
        cells.sort_by_cached_key(|&cell| {
            (blank[cell] != tile, 100 * self.ways_out(cell) + random.random_range(0..spread))
        });
        for cell in cells {
            if self.steps_left == 0 || strand.tries_left == 0 {
                break;
            }
            self.steps_left -= 1;
            let path = &mut self.laid.paths[strand.word];
            self.laid.owners[cell] = Some((strand.word, path.len()));
            self.laid.board.tiles[cell] = tile;
            path.push(cell as u32);
            if self.go_on(cell, strand, random) {
                return true;
            }
            self.laid.paths[strand.word].pop();
            self.free(cell);
        }
        false
    }

    fn go_on(&mut self, cell: usize, strand: &mut Strand, random: &mut Random) -> bool {
        let path = &self.laid.paths[strand.word];
        let left = strand.tiles.len() - path.len();
        let on_border = || path.iter().filter(|&&cell| self.sides.has_on_border(cell)).count();
        let is_astray = Some(strand.word) == self.spangram
            && (self.sides.steps_to_span(path) > left || on_border() > self.most_on_border);
        if is_astray || self.makes_stand_in(cell) {
            return false;
        } else if left > 0 {
            return self.try_cells(self.onward(cell).collect(), strand, random);
        } else if !self.regions_can_be_filled() {
            return false;
        }
        strand.tries_left -= 1;
        self.lay_next(random)
    }

    /// Whether the newest tile completes a way to trace some word with one tile of another.
    fn makes_stand_in(&self, cell: usize) -> bool {
        let Laid { board, paths, owners } = &self.laid;
        let is_alike = |&(word, at): &Place| {
            paths[word].get(at).is_some_and(|&own| board.tiles[own as usize] == board.tiles[cell])
        };
        let near = self.steps[cell].iter().filter_map(|step| owners[step.0]);
        let replaced = near.flat_map(beside).filter(is_alike);
        // The tile before it has both its links now.
        let linked = owners[cell].map(|own| beside(own)[0]);
        replaced.chain(linked).any(|place| self.has_stand_in(place))
    }

    /// Whether another word has this letter next to the tiles before and after it.
    fn has_stand_in(&self, (word, at): Place) -> bool {
        let Laid { board, paths, owners } = &self.laid;
        let (path, length) = (&paths[word], self.bag.words[word].len());
        if !self.is_single[word] || at >= path.len() || path.len() < length.min(at + 2) {
            return false;
        }
        let [before, after] =
            beside((word, at)).map(|(_, at)| path.get(at).map(|&cell| &self.steps[cell as usize]));
        before.or(after).into_iter().flatten().any(|&(other, _)| {
            board.tiles[other] == board.tiles[path[at] as usize]
                && owners[other].is_some_and(|owner| owner.0 != word)
                && after.is_none_or(|steps| steps.iter().any(|step| step.0 == other))
        })
    }

    fn free(&mut self, cell: usize) {
        self.laid.owners[cell] = None;
        self.laid.board.tiles[cell] = self.bag.blank.tiles[cell];
    }

    fn ways_out(&self, cell: usize) -> usize {
        self.steps[cell].iter().map(|step| usize::from(self.laid.owners[step.0].is_none())).sum()
    }

    fn is_free(&self, cell: usize) -> bool {
        self.laid.owners[cell].is_none() && self.bag.blank.tiles[cell] != Tile::HOLE
    }

    /// The free cells that a step reaches without crossing a path.
    fn onward(&self, cell: usize) -> impl Iterator<Item = usize> {
        let owners = &self.laid.owners;
        let is_step = move |[a, b]: [u32; 2]| {
            let ends = owners[a as usize].zip(owners[b as usize]);
            ends.is_some_and(|(a, b)| a.0 == b.0 && a.1.abs_diff(b.1) == 1)
        };
        let steps = self.steps[cell].iter();
        steps
            .filter(move |step| owners[step.0].is_none() && !step.1.is_some_and(is_step))
            .map(|step| step.0)
    }

    /// Whether the size of each free region is a sum of some waiting words' lengths.
    fn regions_can_be_filled(&self) -> bool {
        let cells = self.laid.owners.len();
        let mut is_sum = vec![false; cells + 1];
        is_sum[0] = true;
        for length in self.waiting.iter().map(|&word| self.bag.words[word].len()) {
            (length..=cells).rev().for_each(|sum| is_sum[sum] |= is_sum[sum - length]);
        }
        let mut is_seen = vec![false; cells];
        (0..cells).filter(|&cell| self.is_free(cell)).all(|start| {
            let (mut size, mut pending) = (0, vec![start]);
            while let Some(cell) = pending.pop() {
                if !std::mem::replace(&mut is_seen[cell], true) {
                    size += 1;
                    pending.extend(self.onward(cell));
                }
            }
            is_sum[size]
        })
    }
}
