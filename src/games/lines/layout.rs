//! Lays out a word search.
//!
//! The longest word goes first, where it shares most letters. A word that fits nowhere takes the line
//! that evicts the cheapest words, and becomes dearer to evict itself. Once all are placed the other
//! cells are filled, and whatever repeats a word or is unwanted is drawn again.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap};

use rand::prelude::*;

use super::search::{self, Line};
use crate::base::{plural, quoted, series};
use crate::engine::{Board, Dictionary, Direction, Movement, Path, Symbol, Tile, symbols};
use crate::games::making::chance::{Random, pick};
use crate::games::making::{
    HiddenWord, MOST_TILES, Request, TileBag, TimeLimit, clean, split_into_tiles,
};

struct Sheet<'a> {
    request: &'a Request<'a>,
    bag: &'a TileBag,
    hidden: Dictionary,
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
/// Of one word, in one look at the board.
const MOST_PLACES: usize = 1_000;
const ROUNDS_OF_FILLING: usize = 60;

/// The side of a square in which the words take about three tiles in five.
pub fn airy_side(request: &Request) -> usize {
    let letters: usize =
        request.hidden.iter().map(|word| symbols::letters(&word.key).count()).sum();
    let longest = request.hidden.iter().map(|word| symbols::letters(&word.key).count()).max();
    ((letters * 5 / 3).isqrt() + 1).max(longest.unwrap_or(0)).min(MOST_TILES.isqrt())
}

pub fn room_refusal(request: &Request) -> Option<String> {
    let length = |word: &&HiddenWord| split_into_tiles(&word.key, request.rules.q_is_qu).count();
    let longest = request.hidden.iter().max_by_key(length)?;
    let mut room = search::of_length(&request.template, request.rules.movement, length(&longest));
    room.next().is_none().then(|| {
        format!(
            "{} has {}, and no line of the board is that long",
            quoted(longest.spelling),
            plural(symbols::letters(&longest.key).count(), "letter")
        )
    })
}

/// A sentence for each word that gets no line of its own, because that would be its second.
pub fn nested_words(request: &Request) -> Vec<String> {
    let name = |word: &usize| quoted(request.hidden[*word].spelling);
    let note = |(word, hosts): (usize, Vec<usize>)| {
        let hosts: Vec<String> = hosts.iter().take(5).map(name).collect();
        let (word, inside) = (name(&word), series(&hosts, "and"));
        (!hosts.is_empty()).then(|| {
            format!("{word} gets no line of its own, since it can be read inside {inside}")
        })
    };
    hosts(request).into_iter().enumerate().filter_map(note).collect()
}

/// For each word, the others in which it can be read, whichever way they run.
fn hosts(request: &Request) -> Vec<Vec<usize>> {
    let (words, rules) = (&request.hidden, request.rules);
    let tiles: Vec<Vec<&[Symbol]>> =
        words.iter().map(|word| split_into_tiles(&word.key, rules.q_is_qu).collect()).collect();
    let by_tiles: HashMap<&[&[Symbol]], usize> =
        tiles.iter().map(|own| &own[..]).zip(0..).collect();
    let lengths: BTreeSet<usize> =
        tiles.iter().map(Vec::len).filter(|&length| length > 0).collect();
    let mut hosts = vec![Vec::new(); words.len()];
    for (host, forwards) in tiles.iter().enumerate() {
        let mut readings = vec![forwards.clone()];
        if rules.movement.directions().go_both_ways() {
            readings.push(forwards.iter().rev().copied().collect());
        }
        let parts =
            readings.iter().flat_map(|own| lengths.iter().flat_map(|&length| own.windows(length)));
        for &word in parts.filter_map(|part| by_tiles.get(part)) {
            // Of two words that are each other backwards, only one gives way.
            let (own, other) = (&words[word].key, &words[host].key);
            if (other.len(), own) > (own.len(), other) && hosts[word].last() != Some(&host) {
                hosts[word].push(host);
            }
        }
    }
    hosts
}

pub fn attempt(
    request: &Request,
    bag: &TileBag,
    number: usize,
    random: &mut Random,
    limit: TimeLimit,
) -> Option<Board> {
    let hidden = Dictionary::of_keys(request.keys()).ok()?;
    let (given, _) =
        search::places(&hidden, &bag.blank, request.rules.movement, 1, limit.control).ok()?;
    let hosts = hosts(request);
    let needs_line = |&word: &usize| {
        let is_given =
            hidden.find(&request.hidden[word].key).is_some_and(|id| given.contains_key(&id));
        hosts[word].is_empty() && !is_given
    };
    let mut queue: Vec<usize> = (0..bag.words.len()).filter(needs_line).collect();
    queue.shuffle(random);
    queue.sort_by_key(|&word| bag.words[word].len());
    let mut sheet = Sheet {
        request,
        bag,
        hidden,
        board: bag.blank.clone(),
        lines: vec![None; bag.words.len()],
        users: vec![Vec::new(); bag.blank.tiles.len()],
        prices: bag.words.iter().map(Vec::len).collect(),
        shyness: vec![0; bag.words.len()],
        queue,
        insists_on_directions: number < INSISTENT_ATTEMPTS,
    };
    for _ in 0..1_000 + 30 * bag.words.len() {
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
        let tiles = &self.bag.words[word];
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
        search::cells_from(&self.bag.blank, movement, start, direction)
    }

    fn is_given(&self, cell: u32) -> bool {
        self.bag.blank.tiles[cell as usize] != Tile::WILDCARD
    }

    fn evict(&mut self, word: usize) {
        for cell in self.lines[word].take().into_iter().flat_map(|line| line.cells) {
            let users = &mut self.users[cell as usize];
            users.retain(|&user| user != word);
            if users.is_empty() {
                self.board.tiles[cell as usize] = self.bag.blank.tiles[cell as usize];
            }
        }
        self.queue.push(word);
    }

    /// Evicts a word from each repeat and each unwanted word. False if there is none.
    fn evict_faults(&mut self, random: &mut Random, limit: TimeLimit) -> Option<bool> {
        let faults = self.faults(&self.board, limit)?;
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

    /// The paths of repeats and of unwanted words, except those that are all given tiles.
    fn faults(&self, board: &Board, limit: TimeLimit) -> Option<Vec<Path>> {
        let unwanted = clean::faults(self.request, board, limit.control).ok()?;
        let mut faults: Vec<Path> = unwanted.found.into_iter().map(|fault| fault.path).collect();
        let movement = self.request.rules.movement;
        let (mut places, is_complete) =
            search::places(&self.hidden, board, movement, MOST_PLACES, limit.control).ok()?;
        for (word, own) in self.request.hidden.iter().zip(&self.lines) {
            let is_meant = |place: &Line| match own {
                Some(own) => place.lies_in(own),
                None => self.lines.iter().flatten().any(|host| place.lies_in(host)),
            };
            let places =
                self.hidden.find(&word.key).and_then(|id| places.remove(&id)).unwrap_or_default();
            faults.extend(
                places.into_iter().filter(|place| !is_meant(place)).map(|place| place.cells),
            );
        }
        faults.retain(|path| !path.iter().all(|&cell| self.is_given(cell)));
        (unwanted.complete && is_complete).then_some(faults)
    }

    fn fill(&self, random: &mut Random, limit: TimeLimit) -> Option<Board> {
        let is_free = |cell: &u32| self.board.tiles[*cell as usize] == Tile::WILDCARD;
        let mut board = self.board.clone();
        let mut to_draw: Path = (0..board.tiles.len() as u32).filter(is_free).collect();
        // On a large board, each round of new letters makes a few new faults.
        for _ in 0..ROUNDS_OF_FILLING + board.tiles.len() / 10 {
            for cell in to_draw.drain(..) {
                board.tiles[cell as usize] = self.bag.letter(random);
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
