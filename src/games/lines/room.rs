//! How much room the words and the message of a word search need.

use std::ops::Range;

use super::{layout, search};
use crate::base::{Phrase, phrase, quoted};
use crate::engine::{Board, Symbol, symbols};
use crate::games::making::{HiddenWord, Layout, MOST_TILES, Request, TimeLimit, split_into_tiles};
use crate::syntax::Difficulty;

/// The side of a square in which the words take about three tiles in five, or half in an easy one.
pub fn airy_side(request: &Request) -> usize {
    let lengths = || request.keys().map(|key| tiles_of(request, key));
    let letters: usize = lengths().sum();
    let tiles = if request.difficulty == Difficulty::Easy { letters * 2 } else { letters * 5 / 3 };
    let side = tiles.max(letters + message_tiles(request)).isqrt() + 1;
    side.max(lengths().max().unwrap_or(0)).min(MOST_TILES.isqrt())
}

/// The boards, none far from square, that the words and the message could fill exactly.
pub fn exact_boards(request: &Request) -> Vec<Board> {
    let sizes = (2..=airy_side(request))
        .flat_map(|rows| (rows..=rows + 2).map(move |columns| (rows, columns)));
    let room = exact_room(request);
    let mut sizes: Vec<_> =
        sizes.filter(|(rows, columns)| room.contains(&(rows * columns))).collect();
    sizes.sort_by_key(|(rows, columns)| (columns - rows, std::cmp::Reverse(rows * columns)));
    sizes.into_iter().map(|(rows, columns)| Board::blank(rows, columns)).collect()
}

/// The numbers of tiles at which words that cross no more than they easily can would leave just the message's.
pub fn exact_room(request: &Request) -> Range<usize> {
    let (letters, message) = (word_tiles(request), message_tiles(request));
    if message == 0 { 0..0 } else { message + letters - letters / 6..message + letters + 1 }
}

pub fn refusal(request: &Request) -> Option<Phrase> {
    let length = |word: &&HiddenWord| tiles_of(request, &word.key);
    let longest = request.hidden.iter().max_by_key(length)?;
    let mut room = search::of_length(&request.template, request.rules.movement, length(&longest));
    let tiles = request.template.tile_count();
    let spelled = |key: &[Symbol]| split_into_tiles(key, request.rules.q_is_qu).flatten().eq(key);
    if room.next().is_none() {
        Some(phrase!(
            "{} has {} letters, and no line of the board is that long",
            quoted(longest.spelling),
            symbols::letters(&longest.key).count()
        ))
    } else if request.message.as_ref().is_some_and(|message| !spelled(&message.key)) {
        Some(phrase!("the message has a Q without a U, and under these rules the Q tile is Qu"))
    } else {
        (length(&longest) + message_tiles(request) > tiles)
            .then(|| phrase!("the board is too small for the words and the message"))
    }
}

/// Words in lines seldom share more than a fifth of their letters.
pub fn crowding(request: &Request, limit: TimeLimit) -> Option<Phrase> {
    let (letters, tiles) = (word_tiles(request), request.template.tile_count());
    let is_crowded = letters - letters / 5 + message_tiles(request) > tiles;
    let layout = || Layout::new(request, refusal, layout::attempt);
    (is_crowded && layout().ok()?.fails(Layout::FEW_ATTEMPTS, limit))
        .then(|| phrase!("{} letters found no room on {} tiles", request.letters_to_lay(), tiles))
}

fn word_tiles(request: &Request) -> usize {
    request.keys().map(|key| tiles_of(request, key)).sum()
}

fn message_tiles(request: &Request) -> usize {
    request.message.as_ref().map_or(0, |message| tiles_of(request, &message.key))
}

fn tiles_of(request: &Request, key: &[Symbol]) -> usize {
    split_into_tiles(key, request.rules.q_is_qu).count()
}
