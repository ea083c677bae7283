//! Makes a failing case smaller for as long as it stays legal and still fails.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::{ControlFlow, Range};

use super::Case;
use super::case::{board_of, paths};
use crate::engine::Movement;

/// What came of running a smaller case.
pub enum Trial {
    StillFails,
    DoesNotFail,
    /// There is no time for more trials.
    GiveUp,
}

/// Something that a case has several of, and the case without some of them.
struct Part {
    count: fn(&Case) -> usize,
    remove: fn(&mut Case, Range<usize>),
}

/// Those that save most come first.
const PARTS: [Part; 7] = [
    Part { count: |case| case.boards.len(), remove: |case, some| drop(case.boards.drain(some)) },
    Part { count: |case| case.words.len(), remove: |case, some| drop(case.words.drain(some)) },
    Part {
        count: |case| case.boards[0].len(),
        remove: |case, some| drop(case.boards[0].drain(some)),
    },
    Part {
        count: |case| case.boards[0][0].len(),
        remove: |case, some| {
            case.boards[0].iter_mut().for_each(|row| drop(row.drain(some.clone())))
        },
    },
    // Boards that are alike can do with the same word.
    Part { count: |case| case.boards.len(), remove: copy_a_board },
    Part {
        count: |case| few(case.words.len()),
        remove: |case, some| case.words[some].iter_mut().for_each(|word| _ = word.pop()),
    },
    Part {
        count: |case| few(case.words.len()),
        remove: |case, some| case.words[some].iter_mut().for_each(|word| _ = word.remove(0)),
    },
];
/// These change no count, so they are tried once, at the end.
const POLISH: [Part; 2] = [
    Part { count: |case| few(case.words.len()).min(1), remove: |case, _| blank_beside_paths(case) },
    Part { count: |case| few(case.boards.concat().concat().len()), remove: blank_tiles },
];

/// A list that still fails only at this fine a grain fails by its sheer size.
const MOST_PIECES: usize = 64;

pub fn shrink(mut case: Case, run: &mut dyn FnMut(&Case) -> Trial) {
    let mut tried = HashSet::new();
    let hasher = BuildHasherDefault::<DefaultHasher>::default();
    let mut run_once = |case: &Case| {
        if tried.insert(hasher.hash_one(case)) { run(case) } else { Trial::DoesNotFail }
    };
    loop {
        let before = size(&case);
        if PARTS.iter().try_for_each(|part| reduce(&mut case, part, &mut run_once)).is_break() {
            return;
        } else if size(&case) == before {
            break;
        }
    }
    // Each trial is a run of the program, so the slower way is for when the quicker did nothing.
    let before = size(&case);
    POLISH
        .iter()
        .any(|part| reduce(&mut case, part, &mut run_once).is_break() || size(&case) < before);
}

/// Tries to remove all of a part, then each half, and so on down to each one.
fn reduce(case: &mut Case, part: &Part, run: &mut dyn FnMut(&Case) -> Trial) -> ControlFlow<()> {
    let mut piece = (part.count)(case);
    while piece > 0 && (part.count)(case) / piece <= MOST_PIECES {
        let mut end = (part.count)(case);
        while end > 0 {
            let start = end.saturating_sub(piece);
            let mut smaller = case.clone();
            (part.remove)(&mut smaller, start..end);
            let is_worth_trying = smaller.is_legal() && size(&smaller) < size(case);
            match if is_worth_trying { run(&smaller) } else { Trial::DoesNotFail } {
                // A word that could lose one letter may lose another.
                Trial::StillFails if (part.count)(&smaller) == (part.count)(case) => {
                    *case = smaller
                }
                Trial::StillFails => (*case, end) = (smaller, start),
                Trial::DoesNotFail => end = start,
                Trial::GiveUp => return ControlFlow::Break(()),
            }
        }
        piece = if piece == 1 { 0 } else { piece.min((part.count)(case)).div_ceil(2) };
    }
    ControlFlow::Continue(())
}

/// It falls with every step, so shrinking ends.
fn size(case: &Case) -> [usize; 5] {
    let (tiles, blank) = (case.boards.concat().concat(), blank_letter(case));
    let mut different = case.boards.clone();
    different.dedup();
    let marked = tiles.iter().filter(|&&tile| Some(tile) != blank).count();
    [
        tiles.len(),
        case.words.len(),
        different.len(),
        case.words.iter().map(String::len).sum(),
        marked,
    ]
}

/// Polishing is worth it only for a case that a person could read.
fn few(count: usize) -> usize {
    if count <= 150 { count } else { 0 }
}

fn copy_a_board(case: &mut Case, some: Range<usize>) {
    let other = case.boards[some.end % case.boards.len()].clone();
    case.boards[some].fill(other);
}

/// A letter that no word has makes the tiles that matter stand out.
fn blank_letter(case: &Case) -> Option<u8> {
    b"XZJKQVWYABCDEFGHILMNOPRSTU"
        .iter()
        .copied()
        .find(|&letter| case.words.iter().all(|word| !word.as_bytes().contains(&letter)))
}

/// Keeps one path of each word, under the rules or else under looser ones.
fn blank_beside_paths(case: &mut Case) {
    let (Some(blank), rules) = (blank_letter(case), case.judge.rules()) else { return };
    let right = rules.movement;
    let movements = [
        right,
        Movement { reuse: true, ..right },
        Movement { diagonals: true, ..right },
        Movement { wrap: true, ..right },
    ];
    for rows in &mut case.boards {
        let board = board_of(rows, &rules);
        let path = |word: &String| {
            movements.iter().find_map(|&movement| paths(&board, movement, word, 0).pop())
        };
        let kept: Vec<u32> = case.words.iter().filter_map(path).flatten().collect();
        (0..)
            .zip(rows.iter_mut().flatten())
            .filter(|(cell, _)| !kept.contains(cell))
            .for_each(|(_, tile)| *tile = blank);
    }
}

/// Boards that are alike stay alike.
fn blank_tiles(case: &mut Case, some: Range<usize>) {
    let Some(blank) = blank_letter(case) else { return };
    let before = case.boards.clone();
    case.boards
        .iter_mut()
        .flatten()
        .flatten()
        .take(some.end)
        .skip(some.start)
        .for_each(|tile| *tile = blank);
    for board in (1..before.len()).filter(|&board| before[board] == before[board - 1]) {
        case.boards[board] = case.boards[board - 1].clone();
    }
}
