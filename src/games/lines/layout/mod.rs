//! Lays out a word search.
//!
//! The longest word goes first, where it shares most letters. A word that fits nowhere takes the line
//! that evicts the cheapest words, and for a while becomes dearer to evict itself. Once all are placed the
//! other cells are filled, and whatever repeats a word or is unwanted is drawn again.

mod crowding;
mod faults;
mod filler;
mod short_words;

use std::collections::HashMap;

use rand::prelude::*;

use self::crowding::Crowding;
use self::short_words::ShortWords;
use super::room;
use super::search::{self, Line, MOST_PLACES};
use crate::engine::{Board, Dictionary, Direction, Movement, Tile};
use crate::games::making::chance::Random;
use crate::games::making::{Request, TileBag, TimeLimit};
use crate::syntax::Difficulty;

struct Sheet<'a> {
    request: &'a Request<'a>,
    bag: &'a TileBag,
    hidden: Dictionary,
    short_words: ShortWords,
    /// The template with the placed words, and no filling.
    board: Board,
    lines: Vec<Option<Line>>,
    /// For a word such as STOP, the word POTS, if one line can serve both. Only the first gets a line.
    mirrors: Vec<Option<usize>>,
    /// For each cell, the placed words that use it.
    users: Vec<Vec<usize>>,
    /// What it costs to evict each word.
    prices: Vec<i64>,
    /// How often each word was part of a fault. Those arise where words crowd together.
    shyness: Vec<i64>,
    /// The words that wait for a place. The last is next.
    queue: Vec<usize>,
    /// A direction that no word has yet is taken even if that evicts some.
    insists_on_directions: bool,
    /// The cells of the words that the template has already.
    given: Vec<bool>,
    /// The words have to leave no tiles but the message's.
    is_exact: bool,
    /// `None` if the words lack room, and have to crowd together.
    crowding: Option<Crowding>,
    /// For each cell, the next one in each direction.
    steps: Vec<[Option<u32>; 8]>,
    /// Each start with each direction, shuffled.
    starts: Vec<(usize, Direction)>,
}

/// Of a line: whether its direction is insisted on, whether it evicts nothing, and its appeal.
type Rank = (bool, bool, i64);

/// What speaks for a line: each letter that it shares, and a direction that no word has yet.
const SHARED_LETTER: i64 = 60;
const NEW_DIRECTION: i64 = 400;
/// Against it, for each word that runs the same way.
const SAME_DIRECTION: i64 = 25;
/// And for a line through parts of the board that are wholly in use, or for each word beyond two on a tile.
const CROWD: i64 = 450;
const KNOT: i64 = 300;
const NOISE: i64 = 50;
/// Among lines that evict words: what each of their letters costs, and how much dearer the new word's become.
const EVICTED_LETTER: i64 = 25;
const MARK_UP: i64 = 5;
/// There a shared letter counts too, since it is room that the words lack.
const SAVED_LETTER: i64 = 40;
/// A line that completes a short unwanted word is the last resort.
const UNWANTED_WORD: i64 = 1_000;
/// After so many steps, a tenth of each mark-up is forgotten. Otherwise a few words would never move again.
const STEPS_TO_FORGET: usize = 10;
const INSISTENT_ATTEMPTS: usize = 8;
/// After these, filler may follow the message.
const EXACT_ATTEMPTS: usize = 10;
/// With room to spare, the best of so many lines is good enough, however large the board.
const LINES_TO_WEIGH: usize = 600;

pub fn attempt(
    request: &Request,
    bag: &TileBag,
    number: usize,
    random: &mut Random,
    limit: TimeLimit,
) -> Option<Board> {
    let hidden = Dictionary::of_keys(request.keys()).ok()?;
    let (given, _) =
        search::places(&hidden, &bag.blank, request.rules.movement, MOST_PLACES, limit.control)
            .ok()?;
    let needs_line = |&word: &usize| {
        !hidden.find(&request.hidden[word].key).is_some_and(|id| given.contains_key(&id))
    };
    let mut queue: Vec<usize> = (0..bag.words.len()).filter(needs_line).collect();
    let mirrors = mirrors(request, bag, &queue);
    queue.retain(|&word| mirrors[word].is_none_or(|mirror| word < mirror));
    queue.shuffle(random);
    queue.sort_by_key(|&word| bag.words[word].len());
    let tiles = bag.blank.tile_count();
    let is_exact =
        number < EXACT_ATTEMPTS && given.is_empty() && room::exact_room(request).contains(&tiles);
    let letters: usize = bag.words.iter().map(Vec::len).sum();
    let movement = Movement { reuse: false, ..request.rules.movement };
    let (mut steps, mut starts) = (vec![[None; 8]; bag.blank.tiles.len()], Vec::new());
    for (start, steps) in steps.iter_mut().enumerate() {
        for direction in movement.directions().iter() {
            let mut cells = search::cells_from(&bag.blank, movement, start, direction);
            starts.extend(cells.next().map(|_| (start, direction)));
            steps[direction.index()] = cells.next().map(|next| next as u32);
        }
    }
    starts.shuffle(random);
    let mut sheet = Sheet {
        request,
        bag,
        hidden,
        short_words: ShortWords::new(&request.unwanted),
        board: bag.blank.clone(),
        lines: vec![None; bag.words.len()],
        mirrors,
        users: vec![Vec::new(); bag.blank.tiles.len()],
        prices: bag.words.iter().map(|tiles| usual_price(tiles)).collect(),
        shyness: vec![0; bag.words.len()],
        queue,
        insists_on_directions: number < INSISTENT_ATTEMPTS && !is_exact,
        given: vec![false; bag.blank.tiles.len()],
        is_exact,
        crowding: (!is_exact && 4 * letters <= 3 * tiles).then(|| Crowding::new(&bag.blank)),
        steps,
        starts,
    };
    given
        .values()
        .flatten()
        .flat_map(|line| &line.cells)
        .for_each(|&cell| sheet.given[cell as usize] = true);
    for step in 0..1_000 + 30 * bag.words.len() {
        if step >= bag.words.len() {
            sheet.stir(step, random);
        }
        if limit.has_run_out() {
            break;
        } else if let Some(word) = sheet.queue.pop() {
            sheet.place(word, random)?;
        } else if let Some((board, message)) = sheet.with_message() {
            if !sheet.evict_faults(&board, &message, random, limit)? {
                return sheet.fill(board, &message, random, limit);
            }
        } else {
            sheet.evict_any(random)?;
        }
    }
    None
}

/// With a line each, two such words would both be readable in two places.
fn mirrors(request: &Request, bag: &TileBag, words: &[usize]) -> Vec<Option<usize>> {
    let mut mirrors = vec![None; bag.words.len()];
    if request.rules.movement.directions().both_ways().iter().next().is_some() {
        let by_tiles: HashMap<_, _> = words.iter().map(|&word| (&bag.words[word], word)).collect();
        for &word in words {
            let backwards: Vec<Tile> = bag.words[word].iter().rev().copied().collect();
            mirrors[word] = by_tiles.get(&backwards).copied().filter(|&other| other != word);
        }
    }
    mirrors
}

fn usual_price(tiles: &[Tile]) -> i64 {
    tiles.len() as i64 * EVICTED_LETTER
}

impl Sheet<'_> {
    /// Keeps a crowded sheet from going round in circles.
    fn stir(&mut self, step: usize, random: &mut Random) {
        if let Some(next) = (0..self.queue.len()).choose(random) {
            let last = self.queue.len() - 1;
            self.queue.swap(next, last);
        }
        if step.is_multiple_of(STEPS_TO_FORGET) {
            for (price, tiles) in self.prices.iter_mut().zip(&self.bag.words) {
                *price -= (*price - usual_price(tiles) + 9) / 10;
            }
        }
    }

    /// `None` if the given tiles leave no line for the word.
    fn place(&mut self, word: usize, random: &mut Random) -> Option<()> {
        let tiles = &self.bag.words[word];
        let mut uses = [0; 8];
        self.lines.iter().flatten().for_each(|line| uses[line.direction.index()] += 1);
        let for_sharing = self.appeal_of_sharing() / (1 + self.shyness[word].pow(3));
        let for_saving =
            if self.is_exact && for_sharing < 0 { -SAVED_LETTER } else { SAVED_LETTER };
        let (mut best, mut evicted): (Option<(Rank, usize, Direction)>, _) = (None, Vec::new());
        let all = self.request.rules.movement.directions();
        let allowed = if self.mirrors[word].is_some() { all.both_ways() } else { all };
        let is_wanted =
            |direction: Direction| self.insists_on_directions && uses[direction.index()] == 0;
        let good_enough = (allowed.iter().any(is_wanted), true);
        let (later, earlier) = self.starts.split_at(random.random_range(0..=self.starts.len()));
        let starts = earlier.iter().chain(later).filter(|(_, direction)| allowed.has(*direction));
        for (weighed, &(start, direction)) in starts.enumerate() {
            let is_enough = |(rank, ..): (Rank, _, _)| (rank.0, rank.1) == good_enough;
            if weighed >= LINES_TO_WEIGH && self.crowding.is_some() && best.is_some_and(is_enough) {
                break;
            }
            let is_insistent = is_wanted(direction);
            let most = match best.filter(|((was_insistent, ..), ..)| *was_insistent >= is_insistent)
            {
                Some(((was_insistent, ..), ..)) if was_insistent != is_insistent => continue,
                Some(((_, true, _), ..)) => 0,
                Some(((_, false, appeal), ..)) => 3 * SAVED_LETTER - appeal.min(0),
                None => i64::MAX,
            };
            let Some((cost, shared)) = self.weigh(tiles, start, direction, most, &mut evicted)
            else {
                continue;
            };
            let uses = uses[direction.index()];
            let appeal = if cost == 0 {
                let variety = if uses == 0 { NEW_DIRECTION } else { -SAME_DIRECTION * uses };
                variety + for_sharing * shared - self.crowd(start, direction, tiles.len())
            } else {
                for_saving * shared - cost + if uses == 0 { EVICTED_LETTER } else { 0 }
            };
            let mut rank = (is_insistent, cost == 0, appeal + random.random_range(0..NOISE));
            let is_best = |rank: Rank| best.is_none_or(|(best, _, _)| rank > best);
            if is_best(rank) && self.completes_short_word(tiles, start, direction) {
                rank = (is_insistent, false, rank.2 - UNWANTED_WORD);
            }
            if is_best(rank) {
                best = Some((rank, start, direction));
            }
        }
        let ((_, is_free, _), start, direction) = best?;
        let cells: Vec<usize> = self.cells(start, direction).take(tiles.len()).collect();
        for (&cell, &tile) in cells.iter().zip(tiles) {
            while let Some(&other) =
                self.users[cell].last().filter(|_| self.board.tiles[cell] != tile)
            {
                self.evict(other);
            }
            self.board.tiles[cell] = tile;
            self.users[cell].push(word);
            self.crowding.iter_mut().for_each(|crowding| crowding.add(cell, 1));
        }
        self.prices[word] += if is_free { 0 } else { tiles.len() as i64 * MARK_UP };
        self.lines[word] =
            Some(Line { direction, cells: cells.iter().map(|&cell| cell as u32).collect() });
        Some(())
    }

    fn completes_short_word(&self, tiles: &[Tile], start: usize, direction: Direction) -> bool {
        self.cells(start, direction).zip(tiles).any(|(cell, &tile)| {
            self.board.tiles[cell] != tile
                && self.short_words.is_completed_by(tile, &self.board, cell, direction)
        })
    }

    /// What speaks against one more word in this line.
    fn crowd(&self, start: usize, direction: Direction, length: usize) -> i64 {
        let Some(crowding) = &self.crowding else { return 0 };
        let of_cell = |cell: usize| {
            let is_knot = self.users[cell].len() > 1;
            crowding.share(cell, CROWD)
                + if is_knot { KNOT * self.board.width as i64 / 2 } else { 0 }
        };
        self.cells(start, direction).take(length).map(of_cell).sum::<i64>() / length as i64
    }

    fn appeal_of_sharing(&self) -> i64 {
        if self.is_exact {
            let waiting = self.lines.iter().zip(&self.bag.words).filter(|(line, _)| line.is_none());
            let needed: usize = waiting.map(|(_, tiles)| tiles.len()).sum();
            let is_tight = self.message_cells().len() < needed + self.bag.message.len();
            return if is_tight { 2 * SHARED_LETTER } else { -8 * SHARED_LETTER };
        }
        match self.request.difficulty {
            Difficulty::Easy => -4 * SHARED_LETTER,
            Difficulty::Medium => SHARED_LETTER,
            Difficulty::Hard => 3 * SHARED_LETTER,
        }
    }

    /// The board with its message, and the cells of that. `None` if the words leave it no fit room.
    fn with_message(&self) -> Option<(Board, Vec<usize>)> {
        let (mut board, mut cells) = (self.board.clone(), self.message_cells());
        (!self.is_exact || cells.len() == self.bag.message.len()).then_some(())?;
        filler::write_message(&mut board, &self.bag.message, &cells)?;
        cells.truncate(self.bag.message.len());
        Some((board, cells))
    }

    /// None without a message.
    fn message_cells(&self) -> Vec<usize> {
        let is_used = |cell: usize| self.given[cell] || !self.users[cell].is_empty();
        self.request
            .message
            .as_ref()
            .map_or(Vec::new(), |message| message.cells(&self.board, is_used))
    }

    /// What the evictions for a line would cost, up to `most`, and how many letters it shares.
    fn weigh(
        &self,
        tiles: &[Tile],
        start: usize,
        direction: Direction,
        most: i64,
        evicted: &mut Vec<usize>,
    ) -> Option<(i64, i64)> {
        let mut cells = self.cells(start, direction);
        let (mut cost, mut shared) = (0, 0);
        evicted.clear();
        for &tile in tiles {
            let cell = cells.next()?;
            if self.board.tiles[cell] == tile {
                shared += 1;
                continue;
            }
            for &other in &self.users[cell] {
                if !evicted.contains(&other) {
                    evicted.push(other);
                    cost += self.prices[other];
                }
            }
            if self.is_given(cell as u32) || cost > most {
                return None;
            }
        }
        ((shared as usize) < tiles.len()).then_some((cost, shared))
    }

    fn cells(&self, start: usize, direction: Direction) -> impl Iterator<Item = usize> {
        let next = move |&cell: &usize| {
            self.steps[cell][direction.index()]
                .map(|next| next as usize)
                .filter(|&next| next != start)
        };
        std::iter::successors(Some(start), next)
    }

    fn is_given(&self, cell: u32) -> bool {
        self.bag.blank.tiles[cell as usize] != Tile::WILDCARD
    }

    fn evict(&mut self, word: usize) {
        for cell in self.lines[word].take().into_iter().flat_map(|line| line.cells) {
            self.crowding.iter_mut().for_each(|crowding| crowding.add(cell as usize, -1));
            let users = &mut self.users[cell as usize];
            users.retain(|&user| user != word);
            if users.is_empty() {
                self.board.tiles[cell as usize] = self.bag.blank.tiles[cell as usize];
            }
        }
        self.queue.push(word);
    }

    fn evict_any(&mut self, random: &mut Random) -> Option<()> {
        let word =
            (0..self.lines.len()).filter(|&word| self.lines[word].is_some()).choose(random)?;
        self.evict(word);
        Some(())
    }
}
