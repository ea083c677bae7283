//! Lays out a Strands, and mends it in place.
//!
//! Nearly every way of filling the board spells something unwanted, or a word in a second place. So a word
//! that takes part in such a fault is lifted, alone or with a neighbour, and laid again, until none is left.

use rand::prelude::*;

use super::arrange::letter_mismatch;
use super::search::{find_cover, is_inside_another};
use super::shape::Sides;
use super::weave::Weave;
use crate::base::{Control, Phrase, limits, phrase, quoted};
use crate::engine::{Board, Path, Tile, Tracer, some_paths};
use crate::games::making::chance::{Random, pick};
use crate::games::making::{Request, TileBag, TimeLimit, clean, split_into_tiles};

/// After these, given tiles may be what keeps the spangram on the border.
const CHOOSY_ATTEMPTS: usize = 20;
const FIRST_WEAVES: usize = 30;
const MENDS_A_WORD: usize = 100;
/// How much less likely a change is to stay, for each fault that it adds.
const TOLERANCE: f64 = 0.35;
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
    let keys: Vec<_> = request.keys().collect();
    let spangram = keys.iter().position(|key| is_spangram(request, key));
    let is_single = Vec::from_iter((0..keys.len()).map(|word| !is_inside_another(&keys, word)));
    let mut weave =
        Weave::new(bag, request.rules.movement, spangram, &is_single, number < CHOOSY_ATTEMPTS);
    (0..FIRST_WEAVES).find(|_| weave.lay_again((0..keys.len()).collect(), random))?;
    let mut faults = faults_of(request, &weave, &is_single, limit.control)?;
    for _ in 0..MENDS_A_WORD * keys.len() {
        let Some(fault) = faults.choose(random).filter(|_| !limit.has_run_out()) else { break };
        let mut words = vec![weave.word_at(pick(fault, random))];
        if random.random() {
            words.extend(weave.neighbors_of(words[0]).choose(random));
        }
        let before = weave.laid.clone();
        let after = weave
            .lay_again(words, random)
            .then(|| faults_of(request, &weave, &is_single, limit.control));
        let stays = |new: &Vec<Path>| {
            random.random_bool(TOLERANCE.powi(new.len().saturating_sub(faults.len()) as i32))
        };
        match after.flatten().filter(stays) {
            Some(new) => faults = new,
            None => weave.laid = before,
        }
    }
    let board = faults.is_empty().then_some(weave.laid.board)?;
    let tracer = Tracer::new(board.clone(), request.rules.movement);
    let cover = find_cover(&tracer, &keys, spangram, limit.control).ok()?;
    (cover.is_whole && cover.spans && cover.is_settled && cover.rival.is_none()).then_some(board)
}

/// The cells of each unwanted word, and of each second place of a word that `is_single`. `None` if there are too many to tell.
fn faults_of(
    request: &Request,
    weave: &Weave,
    is_single: &[bool],
    control: &Control,
) -> Option<Vec<Path>> {
    let board = &weave.laid.board;
    let unwanted = clean::faults(request, board, control).ok().filter(|found| found.complete)?;
    let mut faults = Vec::from_iter(unwanted.found.into_iter().map(|sighting| sighting.path));
    for word in (0..is_single.len()).filter(|&word| is_single[word]) {
        let starts = (0..board.tiles.len()).filter(|&cell| board.tiles[cell] != Tile::HOLE);
        let (paths, is_all) =
            some_paths(board, &weave.grid, &request.hidden[word].key, 200, 100_000, starts);
        let own = &weave.laid.paths[word];
        faults.extend(paths.into_iter().filter(|path| path.iter().any(|cell| !own.contains(cell))));
        faults.extend((!is_all).then(|| own.clone()));
    }
    // The orders through one set of tiles are mended together.
    faults.iter_mut().for_each(|path| path.sort_unstable());
    faults.sort_unstable();
    faults.dedup();
    Some(faults)
}
