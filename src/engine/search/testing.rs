//! Small boards and dictionaries for the engine's tests, and the naive solver that they trust.

use std::sync::Arc;

use proptest::bool::weighted;
use proptest::prelude::*;

use super::solver::Solver;
use crate::base::Control;
use crate::engine::*;

pub fn key(word: &str) -> Vec<u8> {
    WordList::key_of(word, &Folding::default()).unwrap().0
}

pub fn list<S: AsRef<str>>(words: &[S]) -> Arc<WordList> {
    let mut list = WordList::default();
    words.iter().for_each(|word| list.push(word.as_ref(), &Folding::default()).unwrap());
    Arc::new(list)
}

/// In two lists, so that a search has both of a dictionary's tries to go through.
pub fn dictionary<S: AsRef<str>>(words: &[S]) -> Dictionary {
    let (some, others) = words.split_at(words.len().min(3));
    Dictionary::new(vec![list(some), list(others)], &[], None).unwrap()
}

pub fn board(rows: &[Vec<&str>]) -> Board {
    let mut board = Board::default();
    board.width = rows[0].len();
    for tile in rows.concat() {
        let tile = match tile {
            "." => Tile::HOLE,
            "?" => Tile::WILDCARD,
            letters => board.tile_of(&key(letters)),
        };
        board.tiles.push(tile);
    }
    board
}

/// Every path of a word, by plain backtracking over strings. It shares no code with the engine.
pub fn naive_paths(
    rows: &[Vec<&str>],
    rules: &Rules,
    rest: &str,
    path: &mut Vec<u32>,
    all: &mut Vec<Vec<u32>>,
) {
    if rest.is_empty() {
        return all.push(path.clone());
    }
    let (height, width) = (rows.len(), rows[0].len());
    let distance = |a: usize, b: usize, size: usize| {
        if rules.movement.wrap { a.abs_diff(b).min(size - a.abs_diff(b)) } else { a.abs_diff(b) }
    };
    for cell in 0..height * width {
        let touches = path.last().is_none_or(|&last| {
            let steps = (
                distance(last as usize / width, cell / width, height),
                distance(last as usize % width, cell % width, width),
            );
            matches!(steps, (0, 1) | (1, 0)) || (rules.movement.diagonals && steps == (1, 1))
        });
        let touches =
            touches && is_straight(rules, height, width, &[&path[..], &[cell as u32]].concat());
        let after = match rows[cell / width][cell % width] {
            "?" => {
                Some(rest[rest.chars().next().unwrap().len_utf8()..].trim_start_matches('\u{301}'))
            }
            tile => rest.strip_prefix(tile).filter(|after| !after.starts_with('\u{301}')),
        };
        if let Some(after) =
            after.filter(|_| touches && (rules.movement.reuse || !path.contains(&(cell as u32))))
        {
            path.push(cell as u32);
            naive_paths(rows, rules, after, path, all);
            path.pop();
        }
    }
}

/// Whether one of the allowed directions leads through all of the path, if the rules ask for that.
fn is_straight(rules: &Rules, height: usize, width: usize, path: &[u32]) -> bool {
    let Some(lines) = rules.movement.lines else { return true };
    let (height, width) = (height as isize, width as isize);
    let place = |cell: u32| (cell as isize / width, cell as isize % width);
    let offsets = lines.iter().map(Direction::offset);
    let mut offsets = offsets.filter(|(down, right)| rules.movement.diagonals || down * right == 0);
    path.len() < 2
        || offsets.any(|(down, right)| {
            (0..).zip(path).all(|(steps, &cell)| {
                let (row, column) =
                    (place(path[0]).0 + steps * down, place(path[0]).1 + steps * right);
                let wrapped = (row.rem_euclid(height), column.rem_euclid(width));
                place(cell) == if rules.movement.wrap { wrapped } else { (row, column) }
            })
        })
}

pub fn solve_with(
    kernel: Kernel,
    dictionary: &Dictionary,
    board: &Board,
    rules: &Rules,
    solver: &mut Solver,
) -> (Tally, Vec<String>) {
    let tally = solver
        .solve(dictionary, board, rules, kernel, &mut Budget::for_board(&Control::default()))
        .unwrap();
    (
        tally,
        solver.words(rules).into_iter().map(|word| dictionary.spelling(word).to_owned()).collect(),
    )
}

pub fn any_movement() -> impl Strategy<Value = Movement> {
    let directions =
        proptest::sample::subsequence(Directions::ALL.iter().collect::<Vec<_>>(), 1..=8);
    let lines = proptest::option::weighted(0.3, directions.prop_map(Directions::from_iter));
    (any::<bool>(), weighted(0.3), weighted(0.3), lines)
        .prop_map(|(diagonals, wrap, reuse, lines)| Movement { diagonals, wrap, reuse, lines })
}
