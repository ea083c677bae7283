//! One board as the page's script takes it. `script/types.js` describes each field.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::words::Words;
use crate::analysis::{FoundWord, OpenBoard, Round};
use crate::base::{Cancellable, plural};
use crate::engine::{Face, all_paths, letters, symbols};
use crate::render::Drawing;
use crate::syntax::{Effect, table};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Puzzle {
    kind: &'static str,
    spangram: Option<String>,
    heading: String,
    is_named: bool,
    how_to: String,
    has_own_how_to: bool,
    is_claimed: bool,
    word_bank: bool,
    board: Drawing,
    keys: Vec<String>,
    next: Vec<Vec<usize>>,
    reuse: bool,
    min_length: usize,
    folds: BTreeMap<String, String>,
    answers: Vec<Group>,
    bonus: Vec<Group>,
    hidden: Vec<String>,
}

/// The words of one length.
#[derive(Serialize)]
struct Group {
    length: usize,
    points: u64,
    words: Vec<String>,
}

impl Puzzle {
    pub fn new(open: &OpenBoard, words: &Words, word_bank: Option<bool>) -> Cancellable<Self> {
        let written = open.written;
        let (board, rules) = (open.board(), written.rules());
        let folding = &written.analysis.config.folding;
        let neighbors = |cell| {
            open.tracer
                .grid()
                .neighbors(cell)
                .filter(|&next| board.face(next) != Face::Hole)
                .collect()
        };
        let all_letters =
            words.to_find.iter().chain(&words.bonus).flat_map(|word| letters(word.spelling));
        let all_letters: BTreeSet<&str> = all_letters.collect();
        let folds =
            all_letters.into_iter().map(|letter| (folding.lower(letter), folding.fold(letter)));
        let game = written.game();
        let is_few = words.hidden.is_empty() && words.to_find.len() <= game.most_drawn;
        let drawn = if is_few { &words.to_find } else { &words.hidden };
        let own_how_to = written.settings().page.instructions.clone();
        Ok(Self {
            kind: game.name,
            spangram: written.round().and_then(Round::spangram).map(symbols::decode),
            heading: written
                .name()
                .map_or_else(|| format!("Puzzle {}", written.label()), |_| written.label()),
            is_named: written.name().is_some(),
            is_claimed: words.are_all_hidden,
            // A bank would give a daily puzzle away, while a word search is nothing without one.
            word_bank: word_bank.unwrap_or(words.are_all_hidden || game.has_word_bank),
            has_own_how_to: own_how_to.is_some(),
            how_to: own_how_to.unwrap_or_else(|| how_to(open, words)),
            board: Drawing::of(board, folding),
            keys: board.faces().map(Face::text).collect(),
            next: (0..board.tiles.len()).map(neighbors).collect(),
            reuse: rules.movement.reuse,
            min_length: rules.scoring.min_length,
            folds: folds.filter(|(typed, folded)| typed.to_ascii_uppercase() != *folded).collect(),
            answers: groups(&words.to_find, |word| with_cells(open, word))?,
            bonus: groups(&words.bonus, |word| Ok(entry(word, "", "")))?,
            hidden: drawn.iter().map(|word| with_cells(open, word)).collect::<Result<_, _>>()?,
        })
    }
}

fn how_to(open: &OpenBoard, words: &Words) -> String {
    let rules = open.written.rules();
    let game = open.written.game();
    let mut sentences: Vec<String> = (game.how_to)(rules).into_iter().map(str::to_owned).collect();
    sentences.extend(table::all().filter_map(|definition| match definition.effect {
        Effect::Rule { instruction, .. } => instruction(rules),
        _ => None,
    }));
    if open.written.round().and_then(Round::spangram).is_some() {
        sentences.push("The spangram names the theme, and touches two opposite sides.".to_owned());
    }
    if open.board().faces().any(|face| face == Face::Wildcard) {
        sentences.push("A ? stands for any letter.".to_owned());
    }
    if rules.scoring.min_length > 1 && !words.is_selection && !game.has_word_bank {
        sentences
            .push(format!("Words have {} or more.", plural(rules.scoring.min_length, "letter")));
    }
    sentences.join(" ")
}

fn groups(
    words: &[FoundWord],
    write: impl Fn(&FoundWord) -> Cancellable<String>,
) -> Cancellable<Vec<Group>> {
    let mut words = words.to_vec();
    words.sort_by_key(|word| (word.length, word.key));
    let group = |words: &[FoundWord]| {
        let entries = words.iter().map(&write).collect::<Result<_, _>>()?;
        Ok(Group { length: words[0].length, points: words[0].points, words: entries })
    };
    words.chunk_by(|a, b| a.length == b.length).map(group).collect()
}

/// The word's entry with one path, and the cells that only its other paths use.
fn with_cells(open: &OpenBoard, word: &FoundWord) -> Cancellable<String> {
    let cells = open.tiles.len();
    if let Some(path) = open.written.arrangement().and_then(|arranged| arranged.path(word.key)) {
        return Ok(entry(word, &write_cells(path.iter().copied(), cells), ""));
    }
    let Some(paths) = all_paths(&open.tracer, word.key, |_| true) else {
        let path = open.path(word.key)?.unwrap_or_default();
        return Ok(entry(word, &write_cells(path, cells), "*"));
    };
    let path = paths.first().cloned().unwrap_or_default();
    let others: BTreeSet<u32> =
        paths.into_iter().flatten().filter(|cell| !path.contains(cell)).collect();
    Ok(entry(word, &write_cells(path, cells), &write_cells(others, cells)))
}

/// `spelling/path/other cells/key`, where no part can hold a slash. As JSON arrays, a week of rich
/// boards would be twice the size.
fn entry(word: &FoundWord, path: &str, other_cells: &str) -> String {
    let key = symbols::decode(word.key);
    let is_plain = word.spelling.is_ascii() && word.spelling.to_ascii_uppercase() == key;
    let parts = [word.spelling, path, other_cells, if is_plain { "" } else { &key }];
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
