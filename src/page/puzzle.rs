//! One board as the page's script takes it. `script/types.js` describes each field.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::offer::Offer;
use crate::analysis::{FoundWord, OpenBoard};
use crate::base::Cancellable;
use crate::engine::{Face, Worth, all_paths, symbols};
use crate::render::Drawing;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Puzzle {
    kind: &'static str,
    roles: BTreeMap<String, &'static str>,
    heading: String,
    is_named: bool,
    pub how_to: String,
    closing: Option<String>,
    is_claimed: bool,
    word_bank: bool,
    clues: Vec<(String, String)>,
    message: Option<String>,
    board: Drawing,
    worth: Option<Vec<(u32, u32)>>,
    keys: Vec<String>,
    next: Vec<Vec<usize>>,
    reuse: bool,
    min_length: usize,
    length_bonus: Vec<u64>,
    pub date: Option<String>,
    seconds: Option<usize>,
    answers: Vec<Group>,
    bonus: Vec<Group>,
}

/// The words of one length and the same points.
#[derive(Serialize)]
struct Group {
    length: usize,
    points: u64,
    words: Vec<String>,
}

impl Puzzle {
    pub fn new(offer: &Offer) -> Cancellable<Self> {
        let (Offer { open, words, .. }, written) = (offer, offer.written());
        let (board, rules) = (open.board(), written.rules());
        let folding = &written.analysis.config.folding;
        let neighbors = |cell| {
            open.tracer
                .grid()
                .neighbors(cell)
                .filter(|&next| board.face(next) != Face::Hole)
                .collect()
        };
        let game = written.game();
        let longest =
            words.to_find.iter().chain(&words.bonus).map(|word| word.length).max().unwrap_or(0);
        Ok(Self {
            kind: game.name,
            roles: offer
                .roles
                .0
                .iter()
                .map(|(role, key)| (symbols::decode(key), role.setting.name()))
                .collect(),
            heading: offer.heading(),
            is_named: written.name().is_some(),
            is_claimed: words.are_all_hidden,
            word_bank: offer.bank.has_words(),
            clues: offer
                .clues()
                .into_iter()
                .map(|(word, clue)| (symbols::decode(word.key), clue))
                .collect(),
            message: offer.message.as_ref().map(|message| message.text.clone()),
            how_to: offer.how_to(),
            closing: written.settings().page.closing.clone(),
            board: Drawing::of(board, folding, rules),
            worth: rules.scoring.values.as_ref().map(|values| Worth::of(board, values).0),
            keys: board.faces().map(Face::text).collect(),
            next: (0..board.tiles.len()).map(neighbors).collect(),
            reuse: rules.movement.reuse,
            min_length: rules.scoring.min_length,
            length_bonus: (0..=longest)
                .map(|length| rules.scoring.worth(length).unwrap_or(0))
                .collect(),
            date: written.settings().page.date.map(|date| date.to_string()),
            seconds: written.settings().page.seconds,
            answers: groups(&words.to_find, |word| with_cells(open, word))?,
            bonus: groups(&words.bonus, |word| Ok(entry(word, ["", "", ""])))?,
        })
    }
}

fn groups(
    words: &[FoundWord],
    write: impl Fn(&FoundWord) -> Cancellable<String>,
) -> Cancellable<Vec<Group>> {
    let mut words = words.to_vec();
    words.sort_by_key(|word| (word.length, word.points, word.key));
    let group = |words: &[FoundWord]| {
        let entries = words.iter().map(&write).collect::<Result<_, _>>()?;
        Ok(Group { length: words[0].length, points: words[0].points, words: entries })
    };
    words.chunk_by(|a, b| (a.length, a.points) == (b.length, b.points)).map(group).collect()
}

/// The word's entry with one path, and the cells that only its other paths use or start on.
fn with_cells(open: &OpenBoard, word: &FoundWord) -> Cancellable<String> {
    let cells = open.tiles.len();
    if let Some(path) = open.written.given_paths()?(word.key) {
        return Ok(entry(word, [&write_cells(path.iter().copied(), cells), "", ""]));
    }
    let Some(paths) = all_paths(&open.tracer, word.key, |_| true) else {
        let path = open.path(word.key)?.unwrap_or_default();
        return Ok(entry(word, [&write_cells(path, cells), "*", ""]));
    };
    let path = open.written.own_path(word.key)?.or(paths.first()).cloned().unwrap_or_default();
    let starts: BTreeSet<u32> =
        paths.iter().map(|own| own[0]).filter(|&cell| cell != path[0]).collect();
    let others: BTreeSet<u32> =
        paths.into_iter().flatten().filter(|cell| !path.contains(cell)).collect();
    Ok(entry(
        word,
        [&write_cells(path, cells), &write_cells(others, cells), &write_cells(starts, cells)],
    ))
}

/// `spelling/path/other cells/key/other starts`, where no part can hold a slash. As JSON arrays, a week of rich
/// boards would be twice the size.
fn entry(word: &FoundWord, [path, other_cells, other_starts]: [&str; 3]) -> String {
    let key = symbols::decode(word.key);
    let is_plain = word.spelling.is_ascii() && word.spelling.to_ascii_uppercase() == key;
    let parts = [word.spelling, path, other_cells, if is_plain { "" } else { &key }, other_starts];
    parts.join("/").trim_end_matches('/').to_owned()
}

/// Each cell in base 36, with as many digits as the board's last cell has.
fn write_cells(cells: impl IntoIterator<Item = u32>, count: usize) -> String {
    let digits = (count - 1).max(1).ilog(36) + 1;
    let digit = |cell: u32, place| char::from_digit(cell / 36_u32.pow(place) % 36, 36);
    cells
        .into_iter()
        .flat_map(|cell| (0..digits).rev().filter_map(move |place| digit(cell, place)))
        .collect()
}
