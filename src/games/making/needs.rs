//! What a request needs of any board, and the proofs that no board can meet it.

use std::collections::BTreeMap;

use super::aims::Aims;
use super::request::{HiddenWord, Request};
use super::tile_bag::split_into_tiles;
use crate::base::{Phrase, limits, phrase, plural, quoted};
use crate::engine::{Board, Face, Offence, Symbol, Tile, Values, WordId, letters, symbols};

/// How many of each tile the free cells have to supply for the hidden words.
pub fn tiles_needed<'a>(request: &'a Request) -> BTreeMap<&'a [Symbol], usize> {
    let q_is_qu = request.rules.q_is_qu;
    let mut needs: BTreeMap<&[Symbol], usize> = BTreeMap::new();
    for HiddenWord { key, .. } in &request.hidden {
        let tiles: Vec<&[Symbol]> = split_into_tiles(key, q_is_qu).collect();
        for &tile in &tiles {
            let count = request.rules.movement.copies_needed(&tile, &tiles);
            needs.entry(tile).and_modify(|most| *most = count.max(*most)).or_insert(count);
        }
    }
    for tile in fixed_tiles(request).flat_map(|letters| split_into_tiles(letters, q_is_qu)) {
        needs.entry(tile).and_modify(|count| *count = count.saturating_sub(1));
    }
    needs
}

pub fn more_room() -> Phrase {
    phrase!("try a larger size or fewer words")
}

pub fn check(
    request: &Request,
    room_refusal: fn(&Request) -> Option<Phrase>,
) -> Result<(), Phrase> {
    if request.hidden.len() > limits::HIDDEN_WORDS {
        let (count, most) = (request.hidden.len(), limits::HIDDEN_WORDS);
        return Err(phrase!("there are {} words to hide, and the limit is {}", count, most));
    }
    if request.rules.scoring.values.as_ref().is_some_and(Values::is_empty) {
        return Err(phrase!(Values::UNKNOWN));
    }
    let refusal = request.hidden.iter().find_map(|HiddenWord { spelling, key }| {
        word_refusal(request, key)
            .map(|reason| phrase!("cannot hide {}: {}", quoted(spelling), reason))
    });
    refusal.or_else(|| room_refusal(request)).or_else(|| aim_refusal(request)).map_or(Ok(()), Err)
}

/// Why no board could have the word.
pub fn word_refusal(request: &Request, key: &[Symbol]) -> Option<Phrase> {
    let rules = request.rules;
    let letters = symbols::letters(key).collect::<Vec<_>>();
    if letters.len() < rules.scoring.min_length {
        return Some(phrase!(
            "it has {2} letter, and min-length is {1}|it has {2} letters, and min-length is {1}",
            rules.scoring.min_length,
            letters.len()
        ));
    }
    let is_too_long = |tile: &[Symbol]| {
        tile.len() > u8::MAX.into() || symbols::letters(tile).count() > limits::TILE_LETTERS
    };
    if split_into_tiles(key, rules.q_is_qu).any(is_too_long) {
        return Some(phrase!("it has a letter with too many marks for a tile"));
    }
    if !split_into_tiles(key, rules.q_is_qu).all(|tile| rules.scoring.can_score(tile)) {
        return Some(phrase!("it has a letter without a value"));
    }
    let spelled: usize = split_into_tiles(key, rules.q_is_qu).map(<[_]>::len).sum();
    let has_other_q = given_tiles(request)
        .any(|tile| tile.contains(&symbols::Q) && tile != [symbols::Q, symbols::U]);
    if spelled < key.len() && !has_other_q {
        return Some(phrase!("it has a Q without a U, and under these rules the Q tile is Qu"));
    }
    // An excluded word inside a hidden one is on every board that has it, unless a tile cuts across it.
    let excluded = request.unwanted.list(Offence::Excluded).filter(|_| !has_long_tiles(request))?;
    let tiles: Vec<&[Symbol]> = split_into_tiles(key, rules.q_is_qu).collect();
    let parts = (1..=tiles.len()).flat_map(|length| tiles.windows(length)).map(<[_]>::concat);
    let inside = parts
        .flat_map(|part| [reversed(&part, rules.q_is_qu), part])
        .find_map(|part| excluded.find(&part))?;
    Some(phrase!(
        "it cannot be traced without the excluded word {}",
        quoted(excluded.spelling(inside))
    ))
}

pub fn too_few_tiles(request: &Request) -> Option<Phrase> {
    let free = count(request, Tile::WILDCARD);
    let needed: usize = tiles_needed(request).values().sum();
    let fixed = fixed_tiles(request).count();
    // A board to start from holds the words already, perhaps with tiles of several letters.
    (needed > free && !has_long_dice(request) && request.start.is_none()).then(|| match fixed {
        0 => phrase!(
            "needs {2} tile, the board has {1}|needs {2} tiles, the board has {1}",
            free,
            needed
        ),
        _ => format!("needs {}, the board has {free} free", plural(needed, "more tile")).into(),
    })
}

fn aim_refusal(request: &Request) -> Option<Phrase> {
    let dictionary = request.dictionary;
    let rules = request.rules;
    let aims = &request.aims;

    let tiles = request.template.tile_count();
    let is_bounded = !rules.movement.reuse && !has_long_tiles(request);
    let fits = |&word: &WordId| {
        dictionary.length(word) >= rules.scoring.min_length
            && (!is_bounded
                || split_into_tiles(dictionary.key(word), rules.q_is_qu).count() <= tiles)
    };
    if request.needs_some_word() && !dictionary.words().any(|word| fits(&word)) {
        return Some(phrase!(
            "the dictionary has no word that fits {} tile|the dictionary has no word that fits {} tiles",
            tiles
        ));
    } else if *aims == Aims::default() {
        return None;
    }
    let lengths: Vec<usize> =
        dictionary.words().filter(fits).map(|word| dictionary.length(word)).collect();
    let points: u64 = lengths.iter().filter_map(|&length| rules.scoring.worth(length)).sum();
    let longest_hidden =
        request.hidden.iter().map(|word| symbols::letters(&word.key).count()).max().unwrap_or(0)
            as u64;
    let has_length =
        |&length: &usize| (aims.longest.least..=aims.longest.most).contains(&(length as u64));
    let reason = if aims.word_count.least > lengths.len() as u64 {
        Some(format!(
            "needs {}, and the dictionary has {} that could fit",
            plural(aims.word_count.least, "word"),
            lengths.len()
        ))
    } else if aims.score.least > points && !rules.scoring.goes_by_path() {
        Some(format!(
            "needs {}, and all the words that could fit are worth {points}",
            plural(aims.score.least, "point")
        ))
    } else if aims.longest.least > 0 && !lengths.iter().any(has_length) {
        Some(format!(
            "the dictionary has no word of that length that fits {}",
            plural(tiles, "tile")
        ))
    } else if longest_hidden > aims.longest.most {
        Some(format!(
            "a hidden word has {longest_hidden} letters, and the longest may have {}",
            aims.longest.most
        ))
    } else if request.hidden.len() as u64 > aims.word_count.most {
        Some(format!(
            "{} are hidden, and the board may have {}",
            plural(request.hidden.len(), "word"),
            aims.word_count.most
        ))
    } else {
        None
    };
    reason.map(Phrase::from)
}

/// The word's tiles in the other order, which trace the same path backwards.
fn reversed(key: &[Symbol], q_is_qu: bool) -> Vec<Symbol> {
    split_into_tiles(key, q_is_qu)
        .collect::<Vec<_>>()
        .into_iter()
        .rev()
        .flatten()
        .copied()
        .collect()
}

fn fixed_tiles<'a>(request: &'a Request) -> impl Iterator<Item = &'a [Symbol]> {
    letter_tiles(&request.template)
}

/// The tiles that the result may have without drawing them.
fn given_tiles<'a>(request: &'a Request) -> impl Iterator<Item = &'a [Symbol]> {
    letter_tiles(request.start.as_ref().unwrap_or(&request.template))
}

fn letter_tiles(board: &Board) -> impl Iterator<Item = &[Symbol]> {
    board
        .faces()
        .filter_map(|face| if let Face::Letters(letters) = face { Some(letters) } else { None })
}

/// Whether a tile may have more letters than those that words are split into here.
fn has_long_tiles(request: &Request) -> bool {
    has_long_dice(request)
        || given_tiles(request)
            .any(|tile| symbols::first_tile(tile, request.rules.q_is_qu) != Some(tile))
}

fn has_long_dice(request: &Request) -> bool {
    let is_long = |face: &String| {
        letters(face).count() > 1 && !(face.eq_ignore_ascii_case("qu") && request.rules.q_is_qu)
    };
    request
        .dice
        .is_some_and(|set| set.dice(request.template.tiles.len()).iter().flatten().any(is_long))
}

fn count(request: &Request, tile: Tile) -> usize {
    request.template.tiles.iter().filter(|&&other| other == tile).count()
}
