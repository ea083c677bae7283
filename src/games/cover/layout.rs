//! Lays out a Strands.
//!
//! The spangram goes first. Each further word starts in the tightest corner that is left, and winds on
//! at random. A word stays only if every free region could still be filled by some of the others.

use rand::prelude::*;

use super::arrange::letter_mismatch;
use super::search::{find_cover, is_inside_another};
use super::shape::{Sides, across};
use crate::base::{Control, Phrase, limits, phrase, quoted};
use crate::engine::{Board, Grid, Path, Symbol, Tile, Tracer, some_paths};
use crate::games::making::chance::Random;
use crate::games::making::{Request, TileBag, TimeLimit, clean, split_into_tiles};

struct Weave<'a> {
    request: &'a Request<'a>,
    control: &'a Control,
    blank: &'a Board,
    board: Board,
    grid: Grid,
    sides: Sides,
    /// For each cell that is taken, the cell before it on its path, or itself if it is the first.
    before: Vec<Option<u32>>,
    /// The words that have no path yet. The last is next.
    waiting: Vec<&'a [Tile]>,
    /// The keys of the words that must have one set of tiles.
    single: Vec<&'a [Symbol]>,
    /// How many of the spangram's tiles may lie on the border.
    most_on_border: usize,
    steps_left: usize,
    random: &'a mut Random,
}

/// A word that is being laid.
struct Strand {
    tiles: Vec<Tile>,
    must_span: bool,
    path: Path,
    /// After so many whole paths that led nowhere, the fault lies with an earlier word.
    tries_left: usize,
}

const TRIES_A_WORD: usize = 4;
/// After these, given tiles may be what keeps the spangram on the border.
const CHOOSY_ATTEMPTS: usize = 200;
const STEPS_A_TILE: usize = 150;
/// Each tile is one call deeper.
const MOST_TILES: usize = 400;

pub fn is_spangram(request: &Request, key: &[u8]) -> bool {
    request.roles.of(key) == Some(&super::SPANGRAM)
}

pub fn room_refusal(request: &Request) -> Option<Phrase> {
    let q_is_qu = request.rules.q_is_qu;
    let length = |key: &[u8]| split_into_tiles(key, q_is_qu).count();
    let letters = request.hidden.iter().map(|word| length(&word.key)).sum();
    let shortest = Sides::of(&request.template).shortest_span();
    let spangram = request.hidden.iter().find(|word| is_spangram(request, &word.key));
    if let Some(word) = spangram.filter(|word| length(&word.key) < shortest) {
        return Some(phrase!(
            "the spangram {} has {} letters, and needs {} to reach across the board",
            quoted(word.spelling),
            length(&word.key),
            shortest
        ));
    }
    let is_too_large =
        request.template.tiles.len() > MOST_TILES || request.hidden.len() > limits::THEME_WORDS;
    let limit =
        is_too_large.then(|| phrase!("a generated Strands has at most {} tiles", MOST_TILES));
    let room = request.template.tile_count();
    limit.or_else(|| letter_mismatch(letters, room))
}

pub fn attempt(
    request: &Request,
    bag: &TileBag,
    number: usize,
    random: &mut Random,
    limit: TimeLimit,
) -> Option<Board> {
    let spangram = request.hidden.iter().position(|word| is_spangram(request, &word.key));
    let mut order: Vec<usize> = (0..bag.words.len()).collect();
    order.shuffle(random);
    order.sort_by_key(|&word| Some(word) == spangram);
    let keys: Vec<_> = request.keys().collect();
    let (sides, has_choice) = (Sides::of(&bag.blank), number < CHOOSY_ATTEMPTS);
    let spare =
        spangram.map_or(0, |word| bag.words[word].len().saturating_sub(sides.shortest_span()));
    let mut weave = Weave {
        request,
        control: limit.control,
        blank: &bag.blank,
        board: bag.blank.clone(),
        grid: Grid::new(&bag.blank, request.rules.movement),
        sides,
        single: (0..keys.len())
            .filter(|&word| !is_inside_another(&keys, word))
            .map(|word| keys[word])
            .collect(),
        most_on_border: if has_choice && sides.shortest_span() > 3 {
            2 + spare / 4
        } else {
            usize::MAX
        },
        before: vec![None; bag.blank.tiles.len()],
        waiting: order.iter().map(|&word| &bag.words[word][..]).collect(),
        steps_left: STEPS_A_TILE * bag.blank.tiles.len(),
        random,
    };
    let board = weave.lay_next(spangram.is_some()).then_some(weave.board)?;
    let tracer = Tracer::new(board.clone(), request.rules.movement);
    let cover = find_cover(&tracer, &keys, spangram, limit.control).ok()?;
    (cover.is_whole && cover.spans && cover.is_settled && cover.rival.is_none()).then_some(board)
}

impl Weave<'_> {
    /// Lays all the waiting words, or leaves everything as it was.
    fn lay_next(&mut self, must_span: bool) -> bool {
        let Some(word) = self.waiting.pop() else { return true };
        let mut strand =
            Strand { tiles: word.to_vec(), must_span, path: Path::new(), tries_left: TRIES_A_WORD };
        // Otherwise every word would begin in a corner.
        if self.random.random() {
            strand.tiles.reverse();
        }
        let is_laid = self.try_cells((0..self.board.tiles.len()).collect(), &mut strand);
        self.waiting.extend((!is_laid).then_some(word));
        is_laid
    }

    fn try_cells(&mut self, mut cells: Vec<usize>, strand: &mut Strand) -> bool {
        let tile = strand.tiles[strand.path.len()];
        cells.retain(|&cell| {
            self.is_free(cell) && [tile, Tile::WILDCARD].contains(&self.blank.tiles[cell])
        });
        // A given letter is used when it can be, and a cell with few ways out before it is cut off.
        let spread = if strand.must_span { 100 } else { 4 };
        let mut ranked: Vec<_> = cells
            .into_iter()
            .map(|cell| (self.blank.tiles[cell] != tile, self.onward(cell).len(), cell))
            .collect();
        ranked.shuffle(self.random);
        ranked.sort_by_cached_key(|&(is_blank, ways, _)| {
            (is_blank, ways + self.random.random_range(0..spread))
        });
        for (_, _, cell) in ranked {
            if self.steps_left == 0 || strand.tries_left == 0 {
                break;
            }
            self.steps_left -= 1;
            self.before[cell] = Some(strand.path.last().copied().unwrap_or(cell as u32));
            self.board.tiles[cell] = tile;
            strand.path.push(cell as u32);
            if self.go_on(cell, strand) {
                return true;
            }
            strand.path.pop();
            self.before[cell] = None;
            self.board.tiles[cell] = self.blank.tiles[cell];
        }
        false
    }

    fn go_on(&mut self, cell: usize, strand: &mut Strand) -> bool {
        let left = strand.tiles.len() - strand.path.len();
        let on_border =
            || strand.path.iter().filter(|&&cell| self.sides.has_on_border(cell)).count();
        if strand.must_span
            && (self.sides.steps_to_span(&strand.path) > left || on_border() > self.most_on_border)
        {
            return false;
        } else if left > 0 {
            return self.try_cells(self.onward(cell), strand);
        } else if !self.regions_can_be_filled() || self.repeats_a_word() || !self.is_clean() {
            return false;
        }
        strand.tries_left -= 1;
        self.lay_next(false)
    }

    /// Whether some word can be traced on two sets of the tiles so far.
    fn repeats_a_word(&self) -> bool {
        let board = self.board.without_wildcards();
        self.single.iter().any(|key| {
            let (paths, is_all) =
                some_paths(&board, &self.grid, key, 200, 100_000, 0..board.tiles.len());
            !is_all || paths.iter().flatten().any(|cell| !paths[0].contains(cell))
        })
    }

    /// Whether the tiles so far spell no unwanted word.
    fn is_clean(&self) -> bool {
        let faults = clean::faults(self.request, &self.board, self.control);
        faults.is_ok_and(|faults| faults.complete && faults.found.is_empty())
    }

    fn is_free(&self, cell: usize) -> bool {
        self.before[cell].is_none() && self.blank.tiles[cell] != Tile::HOLE
    }

    /// The free cells that a step reaches without crossing a path.
    fn onward(&self, cell: usize) -> Vec<usize> {
        let is_step = |[a, b]: [u32; 2]| {
            self.before[a as usize] == Some(b) || self.before[b as usize] == Some(a)
        };
        let is_open = |&next: &usize| {
            self.is_free(next)
                && !across(self.board.width, cell as u32, next as u32).is_some_and(is_step)
        };
        self.grid.neighbors(cell).filter(is_open).collect()
    }

    /// Whether the size of each free region is a sum of some waiting words' lengths.
    fn regions_can_be_filled(&self) -> bool {
        let cells = self.board.tiles.len();
        let mut is_sum = vec![false; cells + 1];
        is_sum[0] = true;
        for word in &self.waiting {
            (word.len()..=cells).rev().for_each(|sum| is_sum[sum] |= is_sum[sum - word.len()]);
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
