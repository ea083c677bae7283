//! Lays out a word search.
//!
//! The longest word goes first, where it shares most letters. A word that fits nowhere takes the line
//! that evicts the cheapest words, and becomes dearer to evict itself. Once all are placed the other
//! cells are filled, and whatever repeats a word or is excluded is drawn again.

use std::cmp::Reverse;

use rand::prelude::*;

use super::chance::{Random, pick};
use super::stock::Stock;
use super::{HiddenWord, MOST_TILES, Request, TimeLimit, clean};
use crate::engine::lines::{self, Line};
use crate::engine::symbols::{self, Symbol};
use crate::engine::{Board, Direction, Movement, Path, Tile, Tracer};
use crate::wording::{plural, quoted, series};

struct Sheet<'a> {
    request: &'a Request<'a>,
    stock: &'a Stock,
    /// The template with the placed words, and no filling.
    board: Board,
    lines: Vec<Option<Line>>,
    /// For each cell, the placed words that use it.
    users: Vec<Vec<usize>>,
    /// What it costs to evict each word.
    prices: Vec<usize>,
    /// How often each word was part of a fault. Those arise where words crowd together.
    shyness: Vec<i64>,
    /// The words that wait for a place. The last is next.
    queue: Vec<usize>,
    /// A direction that no word has yet is taken even if that evicts some.
    insists_on_directions: bool,
}

/// Of a line: whether its direction is insisted on, what it evicts, and its appeal.
type Rank = (bool, Reverse<usize>, i64);

/// What speaks for a line: each letter that it shares, and a direction that no word has yet.
const SHARED_LETTER: i64 = 60;
const NEW_DIRECTION: i64 = 400;
/// Against it, for each word that runs the same way.
const SAME_DIRECTION: i64 = 25;
const NOISE: i64 = 50;
const INSISTENT_ATTEMPTS: usize = 8;
const ROUNDS_OF_FILLING: usize = 60;

/// The side of a square in which the words take about three tiles in five.
pub fn airy_side(request: &Request) -> usize {
    let letters: usize =
        request.hidden.iter().map(|word| symbols::letters(&word.key).count()).sum();
    let longest = request.hidden.iter().map(|word| symbols::letters(&word.key).count()).max();
    ((letters * 5 / 3).isqrt() + 1).max(longest.unwrap_or(0)).min(MOST_TILES.isqrt())
}

pub fn room_refusal(request: &Request) -> Option<String> {
    let length = |word: &&HiddenWord| symbols::letters(&word.key).count();
    let longest = request.hidden.iter().max_by_key(length)?;
    let mut room = lines::of_length(&request.template, request.rules.movement, length(&longest));
    room.next().is_none().then(|| {
        format!(
            "{} has {}, and no line of the board is that long",
            quoted(longest.spelling),
            plural(length(&longest), "letter")
        )
    })
}

/// A sentence for each word that gets no line of its own, because that would be its second.
pub fn nested_words(request: &Request) -> Vec<String> {
    let note = |word: &HiddenWord| {
        let hosts: Vec<String> =
            hosts(request, word).take(5).map(|host| quoted(host.spelling)).collect();
        (!hosts.is_empty()).then(|| {
            format!(
                "{} gets no line of its own, since it can be read inside {}",
                quoted(word.spelling),
                series(&hosts, "and")
            )
        })
    };
    request
        .hidden
        .iter()
        .filter(|_| request.rules.movement.lines.is_some())
        .filter_map(note)
        .collect()
}

/// The other words in which this one can be read, whichever way they run.
fn hosts<'a>(
    request: &'a Request,
    word: &'a HiddenWord,
) -> impl Iterator<Item = &'a HiddenWord<'a>> {
    let letters: Vec<&[Symbol]> = symbols::letters(&word.key).collect();
    let is_reversible = request.rules.movement.directions().go_both_ways();
    request.hidden.iter().filter(move |host| {
        let is_word = |part: &[&[Symbol]]| {
            part == letters || (is_reversible && part.iter().rev().eq(&letters))
        };
        // Of two words that are each other backwards, only one gives way.
        (host.key.len(), &word.key) > (word.key.len(), &host.key)
            && symbols::letters(&host.key).collect::<Vec<_>>().windows(letters.len()).any(is_word)
    })
}

pub fn attempt(
    request: &Request,
    stock: &Stock,
    number: usize,
    random: &mut Random,
    limit: TimeLimit,
) -> Option<Board> {
    let given = Tracer::new(stock.blank.without_wildcards(), request.rules.movement);
    let needs_line = |&word: &usize| {
        let word = &request.hidden[word];
        hosts(request, word).next().is_none() && lines::places(&given, &word.key).next().is_none()
    };
    let mut queue: Vec<usize> = (0..stock.words.len()).filter(needs_line).collect();
    queue.shuffle(random);
    queue.sort_by_key(|&word| stock.words[word].len());
    let mut sheet = Sheet {
        request,
        stock,
        board: stock.blank.clone(),
        lines: vec![None; stock.words.len()],
        users: vec![Vec::new(); stock.blank.tiles.len()],
        prices: stock.words.iter().map(Vec::len).collect(),
        shyness: vec![0; stock.words.len()],
        queue,
        insists_on_directions: number < INSISTENT_ATTEMPTS,
    };
    for _ in 0..1_000 + 30 * stock.words.len() {
        if limit.has_run_out() {
            break;
        } else if let Some(word) = sheet.queue.pop() {
            sheet.place(word, random)?;
        } else if !sheet.evict_faults(random, limit)? {
            return sheet.fill(random, limit);
        }
    }
    None
}

impl Sheet<'_> {
    /// `None` if the given tiles leave no line for the word.
    fn place(&mut self, word: usize, random: &mut Random) -> Option<()> {
        let tiles = &self.stock.words[word];
        let mut uses = [0; 8];
        self.lines.iter().flatten().for_each(|line| uses[line.direction.index()] += 1);
        let for_sharing = SHARED_LETTER / (1 + self.shyness[word].pow(3));
        let mut best: Option<(Rank, usize, Direction)> = None;
        for direction in self.request.rules.movement.directions().iter() {
            let uses = uses[direction.index()];
            let appeal = if uses == 0 { NEW_DIRECTION } else { -SAME_DIRECTION * uses };
            for start in 0..self.board.tiles.len() {
                let is_insistent = uses == 0 && self.insists_on_directions;
                let most = best
                    .filter(|((was_insistent, ..), ..)| *was_insistent >= is_insistent)
                    .map_or(usize::MAX, |((_, Reverse(cost), _), ..)| cost);
                let Some((cost, shared)) = self.weigh(tiles, start, direction, most) else {
                    continue;
                };
                let rank = (
                    is_insistent,
                    Reverse(cost),
                    appeal + for_sharing * shared + random.random_range(0..NOISE),
                );
                if best.is_none_or(|(best, _, _)| rank > best) {
                    best = Some((rank, start, direction));
                }
            }
        }
        let ((_, Reverse(cost), _), start, direction) = best?;
        let cells: Vec<usize> = self.cells(start, direction).take(tiles.len()).collect();
        for (&cell, &tile) in cells.iter().zip(tiles) {
            while let Some(&other) =
                self.users[cell].last().filter(|_| self.board.tiles[cell] != tile)
            {
                self.evict(other);
            }
            self.board.tiles[cell] = tile;
            self.users[cell].push(word);
        }
        self.prices[word] += if cost > 0 { tiles.len() } else { 0 };
        self.lines[word] =
            Some(Line { direction, cells: cells.iter().map(|&cell| cell as u32).collect() });
        Some(())
    }

    /// What the evictions for a line would cost, up to `most`, and how many letters it shares.
    fn weigh(
        &self,
        tiles: &[Tile],
        start: usize,
        direction: Direction,
        most: usize,
    ) -> Option<(usize, i64)> {
        let mut cells = self.cells(start, direction);
        let (mut cost, mut shared) = (0, 0);
        for &tile in tiles {
            let cell = cells.next()?;
            if self.board.tiles[cell] == tile {
                shared += 1;
            } else if self.is_given(cell as u32) || cost > most {
                return None;
            } else {
                cost += self.users[cell].iter().map(|&other| self.prices[other]).sum::<usize>();
            }
        }
        (cost <= most).then_some((cost, shared))
    }

    fn cells(&self, start: usize, direction: Direction) -> impl Iterator<Item = usize> {
        let movement = Movement { reuse: false, ..self.request.rules.movement };
        lines::cells_from(&self.stock.blank, movement, start, direction)
    }

    fn is_given(&self, cell: u32) -> bool {
        self.stock.blank.tiles[cell as usize] != Tile::WILDCARD
    }

    fn evict(&mut self, word: usize) {
        for cell in self.lines[word].take().into_iter().flat_map(|line| line.cells) {
            let users = &mut self.users[cell as usize];
            users.retain(|&user| user != word);
            if users.is_empty() {
                self.board.tiles[cell as usize] = self.stock.blank.tiles[cell as usize];
            }
        }
        self.queue.push(word);
    }

    /// Evicts a word from each repeat and each excluded word. False if there is none.
    fn evict_faults(&mut self, random: &mut Random, limit: TimeLimit) -> Option<bool> {
        let faults = self.faults(&self.board.without_wildcards(), limit)?;
        for fault in &faults {
            let users = fault
                .iter()
                .filter(|&&cell| !self.is_given(cell))
                .map(|&cell| self.users[cell as usize].last().copied());
            // An earlier eviction may have mended this one too.
            if let Some(users) = users.collect::<Option<Vec<usize>>>() {
                let word = pick(&users, random);
                self.shyness[word] += 1;
                self.evict(word);
            }
        }
        Some(!faults.is_empty())
    }

    /// The paths of repeats and of excluded words, except those that are all given tiles.
    fn faults(&self, board: &Board, limit: TimeLimit) -> Option<Vec<Path>> {
        let excluded = clean::faults(self.request, board, limit.control).ok()?;
        let mut faults: Vec<Path> = excluded.found.into_iter().map(|(_, path)| path).collect();
        let tracer = Tracer::new(board.clone(), self.request.rules.movement);
        for (word, own) in self.request.hidden.iter().zip(&self.lines) {
            let is_meant = |place: &Line| match own {
                Some(own) => place.lies_in(own),
                None => self.lines.iter().flatten().any(|host| place.lies_in(host)),
            };
            faults.extend(
                lines::places(&tracer, &word.key)
                    .filter(|place| !is_meant(place))
                    .map(|place| place.cells),
            );
        }
        faults.retain(|path| !path.iter().all(|&cell| self.is_given(cell)));
        excluded.complete.then_some(faults)
    }

    fn fill(&self, random: &mut Random, limit: TimeLimit) -> Option<Board> {
        let is_free = |cell: &u32| self.board.tiles[*cell as usize] == Tile::WILDCARD;
        let mut board = self.board.clone();
        let mut to_draw: Path = (0..board.tiles.len() as u32).filter(is_free).collect();
        // On a large board, each round of new letters makes a few new faults.
        for _ in 0..ROUNDS_OF_FILLING + board.tiles.len() / 10 {
            for cell in to_draw.drain(..) {
                board.tiles[cell as usize] = pick(&self.stock.filling, random);
            }
            for fault in self.faults(&board, limit).filter(|_| !limit.has_run_out())? {
                to_draw.push(fault.into_iter().filter(is_free).choose(random)?);
            }
            if to_draw.is_empty() {
                return Some(board);
            }
        }
        None
    }
}
