//! One table of cases and many random ones, each run against every kernel and a naive solver.

use std::collections::BTreeSet;
use std::sync::Arc;

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::placement::Placer;
use super::solver::Solver;
use super::*;
use crate::control::Control;

fn key(word: &str) -> Vec<u8> {
    WordList::key_of(word, &Folding::default()).unwrap().0
}

fn dictionary<S: AsRef<str>>(words: &[S], earlier: Option<&Dictionary>) -> Dictionary {
    let mut list = WordList::default();
    words.iter().for_each(|word| list.push(word.as_ref(), &Folding::default()).unwrap());
    Dictionary::new(Arc::new(list), None, earlier).unwrap()
}

fn board(rows: &[Vec<&str>]) -> Board {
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
fn naive_paths(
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
        if rules.wrap { a.abs_diff(b).min(size - a.abs_diff(b)) } else { a.abs_diff(b) }
    };
    for cell in 0..height * width {
        let touches = path.last().is_none_or(|&last| {
            let steps = (
                distance(last as usize / width, cell / width, height),
                distance(last as usize % width, cell % width, width),
            );
            matches!(steps, (0, 1) | (1, 0)) || (rules.diagonals && steps == (1, 1))
        });
        let after = match rows[cell / width][cell % width] {
            "?" => {
                Some(rest[rest.chars().next().unwrap().len_utf8()..].trim_start_matches('\u{301}'))
            }
            tile => rest.strip_prefix(tile).filter(|after| !after.starts_with('\u{301}')),
        };
        if let Some(after) =
            after.filter(|_| touches && (rules.reuse || !path.contains(&(cell as u32))))
        {
            path.push(cell as u32);
            naive_paths(rows, rules, after, path, all);
            path.pop();
        }
    }
}

fn solve_with(
    kernel: Kernel,
    dictionary: &Dictionary,
    board: &Board,
    rules: &Rules,
    solver: &mut Solver,
) -> (Tally, Vec<String>) {
    let tally = solver.solve(dictionary, board, rules, kernel, Budget::BOARD, &Control::default());
    (
        tally,
        solver.words(rules).into_iter().map(|word| dictionary.spelling(word).to_owned()).collect(),
    )
}

#[test]
fn every_kernel_solves_the_table_of_cases() {
    let with = |change: fn(&mut Rules)| {
        let mut rules = Preset::Contest.rules();
        change(&mut rules);
        rules
    };
    let cases = [
        ("A B/C D", with(|_| {}), "AD ABA ABDC", "ABDC AD"),
        ("A B/C D", with(|rules| rules.diagonals = false), "AD ABDC", "ABDC"),
        ("A B C", with(|rules| rules.wrap = true), "CA CAB AA", "CA CAB"),
        ("A B", with(|rules| rules.reuse = true), "ABAB AAB", "ABAB"),
        ("A", with(|rules| (rules.reuse, rules.wrap) = (true, true)), "A AA", "A"),
        ("A B C", with(|rules| rules.min_length = 3), "AB ABC", "ABC"),
        ("I R A QU", with(|_| {}), "IRAQ IRAQU QUA UA QA", "IRAQU QUA"),
        ("TH T/H E", with(|_| {}), "THE THTHE THTH HTH THT", "HTH THE THT THTH THTHE"),
        ("A . B/C ? D", with(|_| {}), "AB AXB AXYB CÉD", "AB AXB CÉD"),
        ("한 글/É Ж", with(|_| {}), "한글 글É ЖÉ EЖ", "ЖÉ 글É 한글"),
    ];
    for (tiles, rules, words, expected) in cases {
        let rows: Vec<Vec<&str>> = tiles.split('/').map(|row| row.split(' ').collect()).collect();
        let dictionary = dictionary(&words.split(' ').collect::<Vec<_>>(), None);
        for kernel in Kernel::available() {
            let (_, found) =
                solve_with(kernel, &dictionary, &board(&rows), &rules, &mut Solver::default());
            assert_eq!(found.join(" "), expected, "{tiles} with {kernel:?}");
        }
    }
}

#[test]
fn every_search_agrees_with_the_naive_solver_under_any_rules() {
    const TILES: [&[&str]; 4] = [
        &["A", "B", "C", "Z"],
        &["A", "B", "Q", "U", "QU", "AB", "ABA", "."],
        &["A", "B", "C", "?", "."],
        &["A", "É", "Q\u{301}", "Q", "한", "𐐀", "ÉA", "?"],
    ];
    let (mut random, mut solver, control) =
        (Pcg64Mcg::seed_from_u64(1), Solver::default(), Control::default());
    let mut words_found = 0;
    for case in 0..1_200 {
        let tiles = TILES[case % 4];
        let (height, width) = (random.random_range(1..=5), random.random_range(1..=6));
        let rows: Vec<Vec<&str>> = (0..height)
            .map(|_| (0..width).map(|_| *tiles.choose(&mut random).unwrap()).collect())
            .collect();
        let mut rules = Preset::ALL.choose(&mut random).unwrap().rules();
        (rules.diagonals, rules.wrap, rules.reuse) =
            (random.random(), random.random_bool(0.3), random.random_bool(0.3));
        let parts: Vec<&str> = tiles.iter().copied().filter(|tile| is_word(tile)).collect();
        let mut word = || {
            (0..random.random_range(1..=5))
                .map(|_| *parts.choose(&mut random).unwrap())
                .collect::<String>()
        };
        let words: Vec<String> =
            (0..20).map(|_| word()).collect::<BTreeSet<_>>().into_iter().collect();
        let (dictionary, board) = (dictionary(&words, None), board(&rows));
        let tracer = Tracer::new(board.clone(), &rules);
        let placer = Placer::new(&board, tracer.grid(), rules.reuse);
        let context = format!("{rows:?} {rules:?}");

        let length = |word: &str| word.chars().filter(|&c| c != '\u{301}').count();
        let (mut expected, mut using) = (Vec::new(), vec![Vec::new(); board.tiles.len()]);
        let found_paths = find_paths(&dictionary, &tracer, &rules, &control).found;
        for (id, word) in (0..).zip(&words) {
            let mut paths = Vec::new();
            naive_paths(&rows, &rules, word, &mut Vec::new(), &mut paths);
            let is_right =
                |path: Option<&Path>| path.map_or(paths.is_empty(), |path| paths.contains(path));
            let budget = &mut Budget::new(Budget::BOARD, &control);
            assert!(
                is_right(placer.place(&board, &key(word), budget).unwrap().as_ref()),
                "{word} {context}"
            );
            let trace = tracer.trace(&key(word), budget);
            assert!(
                matches!(&trace, Trace::Found(path) if is_right(Some(path)))
                    || (trace == Trace::Absent && is_right(None)),
                "{word} {context}"
            );
            if length(word) >= rules.min_length {
                assert!(
                    is_right(found_paths.iter().find(|found| found.0 == id).map(|found| &found.1)),
                    "{word} {context}"
                );
                expected.extend(paths.first().map(|_| word.clone()));
                paths
                    .iter()
                    .flatten()
                    .collect::<BTreeSet<_>>()
                    .into_iter()
                    .for_each(|&cell| using[cell as usize].push(id));
            }
        }
        let longest = expected.iter().rev().max_by_key(|word| length(word)).map(String::as_str);
        for kernel in Kernel::available() {
            let (tally, found) = solve_with(kernel, &dictionary, &board, &rules, &mut solver);
            assert_eq!(found, expected, "{kernel:?} {context}");
            assert_eq!(
                tally.score,
                expected.iter().map(|word| rules.points.of(length(word))).sum::<u64>()
            );
            assert_eq!((tally.count as usize, tally.complete), (expected.len(), true));
            assert_eq!(tally.longest.map(|word| dictionary.spelling(word)), longest);
        }
        let dead: Vec<u32> = (0..using.len() as u32)
            .filter(|&cell| {
                using[cell as usize].is_empty() && board.tiles[cell as usize] != Tile::HOLE
            })
            .collect();
        assert_eq!(
            dead_tiles(&dictionary, &tracer, rules.min_length, &control),
            Some(dead),
            "{context}"
        );
        assert_eq!(
            TileUse::new(&dictionary, &tracer, rules.min_length, &control).unwrap().using,
            using,
            "{context}"
        );
        words_found += expected.len();
    }
    assert!(words_found > 3_000, "the cases are too easy: {words_found}");
}

#[test]
fn a_large_board_gives_the_words_that_can_be_traced_one_by_one() {
    const TILES: [&str; 14] =
        ["A", "B", "C", "D", "E", "F", "G", "H", "I", "J", "QU", "É", "AB", "."];
    let (mut random, control) = (Pcg64Mcg::seed_from_u64(7), Control::default());
    for case in 0..8 {
        let rules = Rules {
            diagonals: case & 1 == 0,
            wrap: case & 2 == 0,
            reuse: case & 4 == 0,
            ..Preset::Boggle.rules()
        };
        let rows: Vec<Vec<&str>> = (0..64)
            .map(|_| (0..65).map(|_| *TILES.choose(&mut random).unwrap()).collect())
            .collect();
        // Few letters to a word, so that many would be there if a path could cross itself.
        let mut word = || {
            let parts = &TILES[random.random_range(0..10)..][..4];
            (0..random.random_range(3..24))
                .map(|_| *parts.choose(&mut random).unwrap())
                .collect::<String>()
        };
        let dictionary = dictionary(&(0..600).map(|_| word()).collect::<Vec<_>>(), None);
        let tracer = Tracer::new(board(&rows), &rules);
        let is_there = |&word: &WordId| {
            tracer.trace(dictionary.key(word), &mut Budget::new(Budget::BOARD, &control))
                != Trace::Absent
        };
        let expected: Vec<WordId> = (0..dictionary.len() as WordId).filter(is_there).collect();
        let paths = find_paths(&dictionary, &tracer, &rules, &control).found;
        assert_eq!(paths.iter().map(|(word, _)| *word).collect::<Vec<_>>(), expected);
        assert!(!expected.is_empty() && expected.len() < dictionary.len(), "{case} is too easy");
        for (word, path) in paths {
            assert_eq!(
                path.iter()
                    .map(|&cell| tracer.board().face(cell as usize).text())
                    .collect::<String>(),
                dictionary.spelling(word)
            );
        }
    }
}

#[test]
fn repetitive_boards_are_settled_exactly() {
    let a = |count: usize| "A".repeat(count);
    let mut rows = vec![vec!["A"; 12]; 12];
    (rows[0][0], rows[0][1], rows[11][11]) = ("B", "C", "B");
    // Corner to corner is 22 steps, and on four neighbours any longer way has an even number too.
    let present = [
        a(40),
        a(39) + "B",
        format!("B{}B", a(37)),
        format!("{}BC{}", a(19), a(19)),
        format!("{}B{}", a(20), a(19)),
    ];
    let absent = [
        a(142),
        a(39) + "D",
        format!("B{}B", a(38)),
        format!("B{}B", a(19)),
        format!("{}BB", a(30)),
        format!("{}BAB", a(30)),
    ];
    let dictionary = dictionary(&[&present[..], &absent[..]].concat(), None);
    let (tally, found) = solve_with(
        Kernel::Portable,
        &dictionary,
        &board(&rows),
        &Preset::LeetCode.rules(),
        &mut Solver::default(),
    );
    assert!(tally.complete);
    assert_eq!(BTreeSet::from_iter(found), BTreeSet::from(present));
}

#[test]
fn long_random_words_on_lopsided_boards_of_two_letters_are_settled() {
    let mut random = Pcg64Mcg::seed_from_u64(8);
    for share in [0.75, 0.8, 0.8, 0.85] {
        let mut letters = |count: usize| {
            (0..count)
                .map(|_| if random.random_bool(share) { "A" } else { "B" })
                .collect::<Vec<_>>()
        };
        let rows: Vec<Vec<&str>> = (0..12).map(|_| letters(12)).collect();
        let words: Vec<String> = (0..300).map(|index| letters(21 + index % 20).concat()).collect();
        let (tally, _) = solve_with(
            Kernel::General,
            &dictionary(&words, None),
            &board(&rows),
            &Preset::LeetCode.rules(),
            &mut Solver::default(),
        );
        assert!(tally.complete, "{rows:?}");
    }
}

#[test]
fn a_small_repetitive_board_falls_back_from_the_batched_kernels() {
    let dictionary = dictionary(&["A".repeat(25), "A".repeat(26)], None);
    for kernel in Kernel::available() {
        let (tally, found) = solve_with(
            kernel,
            &dictionary,
            &board(&vec![vec!["A"; 5]; 5]),
            &Preset::Contest.rules(),
            &mut Solver::default(),
        );
        assert_eq!((tally.complete, found), (true, vec!["A".repeat(25)]));
    }
}

#[test]
fn an_updated_dictionary_equals_a_fresh_one() {
    let mut random = Pcg64Mcg::seed_from_u64(2);
    let word = |random: &mut Pcg64Mcg| {
        let stem = if random.random() { "ABABABABABA" } else { "" };
        stem.to_owned()
            + &(0..random.random_range(1..5))
                .map(|_| *["a", "B", "é"].choose(random).unwrap())
                .collect::<String>()
    };
    let mut words: Vec<String> = (0..200).map(|_| word(&mut random)).collect();
    let mut updated = dictionary(&words, None);
    for _ in 0..300 {
        let start = random.random_range(0..=words.len());
        let end = (start + random.random_range(0..4)).min(words.len());
        let added: Vec<String> =
            (0..random.random_range(0..4)).map(|_| word(&mut random)).collect();
        words.splice(start..end, added);
        updated = dictionary(&words, Some(&updated));
        assert_eq!(format!("{updated:?}"), format!("{:?}", dictionary(&words, None)));
        assert!(
            words.iter().all(|word| updated.key(updated.find(&key(word)).unwrap()) == key(word))
        );
    }
}
