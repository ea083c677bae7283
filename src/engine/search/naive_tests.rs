//! Every search against the naive solver, on random boards under random rules.

use std::collections::BTreeSet;

use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::select;

use super::placement::Placer;
use super::solver::Solver;
use super::testing::*;
use crate::base::Control;
use crate::engine::*;

const TILES: &[&[&str]] = &[
    &["A", "B", "C", "Z"],
    &["A", "B", "Q", "U", "QU", "AB", "ABA", "."],
    &["A", "B", "C", "?", "."],
    &["A", "É", "Q\u{301}", "Q", "한", "𐐀", "ÉA", "?"],
];

#[derive(Debug)]
pub struct Case {
    pub rows: Vec<Vec<&'static str>>,
    pub words: Vec<String>,
    pub rules: Rules,
}

/// The words are made of the board's kinds of tile, so that many of them are on it.
pub fn any_case() -> impl Strategy<Value = Case> {
    let rules = (
        select(Vec::from_iter(
            Preset::ALL.into_iter().filter(|preset| preset.values(None).is_none()),
        )),
        any_movement(),
    )
        .prop_map(|(preset, movement)| Rules { movement, ..preset.rules() });
    let board_and_words = (select(TILES), 1..=6_usize).prop_flat_map(|(tiles, width)| {
        let parts: Vec<&str> = tiles.iter().copied().filter(|tile| is_word(tile)).collect();
        let word = vec(select(parts), 1..=5).prop_map(|parts| parts.concat());
        (vec(vec(select(tiles), width), 1..=5), btree_set(word, 1..30))
    });
    (board_and_words, rules).prop_map(|((rows, words), rules)| Case {
        rows,
        words: words.into_iter().collect(),
        rules,
    })
}

/// A board on either side of 64 tiles. Its words are read along walks that may run far and cross
/// themselves, so that many are on it and many only nearly are.
fn any_large_case() -> impl Strategy<Value = Case> {
    const PLAIN: &[&str] = &["A", "B", "C", "D", "E", "F", "G", "H", "QU", "."];
    let rows = (5..=12_usize, 5..=12_usize)
        .prop_flat_map(|(height, width)| vec(vec(select(PLAIN), width), height));
    let step = prop_oneof![Just((1, 1)), Just((0, 1)), (-1..=1_isize, -1..=1_isize)];
    let walks = vec((0..12_isize, 0..4_isize, vec(step, 1..14)), 1..12);
    (rows, walks, any_movement()).prop_map(|(rows, walks, movement)| {
        let read = |(mut row, mut column, steps): (isize, isize, Vec<(isize, isize)>)| {
            let mut word = String::new();
            for (down, right) in steps {
                (row, column) = (row + down, column + right);
                let tiles = &rows[row.rem_euclid(rows.len() as isize) as usize];
                word += tiles[column.rem_euclid(tiles.len() as isize) as usize];
            }
            word.replace('.', "A")
        };
        let words = BTreeSet::from_iter(walks.into_iter().map(read)).into_iter().collect();
        Case { rows, words, rules: Rules { movement, ..Preset::Boggle.rules() } }
    })
}

/// A small board with so many wildcards and holes that words only just fit.
pub fn any_half_filled_case() -> impl Strategy<Value = Case> {
    let rows = vec(vec(select(&["?", "?", "?", "A", "B", "AB", "É", ".", "."][..]), 4), 2..=3);
    let word = vec(select(&["A", "B", "C", "É"][..]), 1..=9).prop_map(|parts| parts.concat());
    (rows, btree_set(word, 1..8), any::<bool>()).prop_map(|(rows, words, diagonals)| {
        let movement = Movement { diagonals, ..Preset::Boggle.rules().movement };
        Case {
            rows,
            words: Vec::from_iter(words),
            rules: Rules { movement, ..Preset::Boggle.rules() },
        }
    })
}

fn length(word: &str) -> usize {
    word.chars().filter(|&c| c != '\u{301}').count()
}

impl Case {
    pub fn paths(&self, word: &str) -> Vec<Path> {
        let mut paths = Vec::new();
        naive_paths(&self.rows, &self.rules, word, &mut Vec::new(), &mut paths);
        paths
    }

    fn counted_words(&self) -> Vec<&str> {
        let counts = |word: &&str| {
            length(word) >= self.rules.scoring.min_length && !self.paths(word).is_empty()
        };
        self.words.iter().map(String::as_str).filter(counts).collect()
    }

    pub fn tracer(&self) -> Tracer {
        Tracer::new(board(&self.rows), self.rules.movement)
    }
}

proptest! {
    #![proptest_config(crate::base::property::cases(1_200))]

    #[test]
    fn each_kernel_finds_the_words_and_adds_them_up(
        case in prop_oneof![3 => any_case(), 1 => any_large_case(), 1 => any_half_filled_case()]
    ) {
        let dictionary = dictionary(&case.words);
        let expected = case.counted_words();
        let score: u64 = expected.iter().filter_map(|word| case.rules.scoring.worth(length(word))).sum();
        let longest = expected.iter().copied().rev().max_by_key(|word| length(word));
        // One solver for all cases, since it must not remember anything of an earlier board.
        thread_local!(static SOLVER: std::cell::RefCell<Solver> = Default::default());
        for kernel in Kernel::available() {
            let (tally, found) =
                SOLVER.with_borrow_mut(|solver| solve_with(kernel, &dictionary, &board(&case.rows), &case.rules, solver));
            prop_assert_eq!(&found, &expected, "{:?}", kernel);
            prop_assert_eq!((tally.score, tally.count as usize, tally.complete), (score, expected.len(), true));
            prop_assert_eq!(tally.longest.map(|word| dictionary.spelling(word)), longest);
        }
    }

    #[test]
    fn the_sieve_passes_every_word_of_a_board(case in prop_oneof![3 => any_case(), 1 => any_large_case()]) {
        let (mut sieve, mut list) = (Sieve::default(), WordList::default());
        case.words.iter().for_each(|word| list.push(word, &Folding::default()).unwrap());
        let is_sieved = sieve.add_board(&board(&case.rows), case.rules.movement).is_some();
        prop_assert_eq!(is_sieved, !case.rows.concat().contains(&"?"));
        let passed = Vec::from_iter(sieve.entries(&list).into_iter().map(|entry| list.spelling(entry)));
        prop_assert!(!is_sieved || case.counted_words().iter().all(|word| passed.contains(word)));
    }

    #[test]
    fn a_word_is_worth_the_best_of_all_its_paths(
        mut case in prop_oneof![4 => any_case(), 1 => any_large_case(), 1 => any_half_filled_case()],
        marks in vec(0..8_usize, 144),
    ) {
        let value = |tile: &str| match tile {
            "?" => 0,
            "QU" => 10,
            _ => letters(tile).map(|letter| 1 + letter.bytes().map(u64::from).sum::<u64>() % 7).sum(),
        };
        let tiles = case.rows.concat();
        let named = tiles.iter().filter(|tile| is_word(tile)).flat_map(|tile| letters(tile)).chain(["QU"]);
        case.rules.scoring.values = Some(Values::new(named.map(|tile| (tile.to_owned(), value(tile) as u32))));
        let mut board = board(&case.rows);
        for (cell, &mark) in marks.iter().enumerate().take(tiles.len()) {
            board.set_mark(cell, Mark::ALL.get(mark).copied().unwrap_or_default());
        }
        let points = |path: &Path| {
            let factor = |cell: &u32, of: [u64; 4]| of.get(marks[*cell as usize]).copied().unwrap_or(1);
            let sum: u64 = path.iter().map(|cell| value(tiles[*cell as usize]) * factor(cell, [2, 3, 1, 1])).sum();
            sum * path.iter().map(|cell| factor(cell, [1, 1, 2, 3])).product::<u64>()
        };
        let (dictionary, scoring, words) = (dictionary(&case.words), &case.rules.scoring, case.counted_words());
        let best: Vec<u64> = words.iter().filter_map(|word| case.paths(word).iter().map(points).max()).collect();
        let for_length: u64 = words.iter().filter_map(|word| scoring.worth(length(word))).sum();
        thread_local!(static SOLVER: std::cell::RefCell<Solver> = Default::default());
        for kernel in Kernel::available() {
            let (tally, _) = SOLVER.with_borrow_mut(|solver| solve_with(kernel, &dictionary, &board, &case.rules, solver));
            prop_assert_eq!((tally.score, tally.complete), (best.iter().sum::<u64>() + for_length, true), "{:?}", kernel);
        }
        let tracer = Tracer::new(board, case.rules.movement);
        let found = BestPaths::new(&dictionary, &tracer, scoring, &Control::default()).unwrap().found;
        prop_assert_eq!(Vec::from_iter(found.iter().map(|own| points(&own.2))), best);
    }

    #[test]
    fn each_way_to_trace_a_word_gives_a_true_path(case in prop_oneof![6 => any_case(), 1 => any_half_filled_case()]) {
        let dictionary = dictionary(&case.words);
        let tracer = case.tracer();
        let control = Control::default();
        let placer = Placer::new(tracer.board(), tracer.grid());
        let walked = find_paths(&dictionary, &tracer, 1, &control).unwrap().found;

        for (id, word) in dictionary.words().zip(&case.words) {
            let paths = case.paths(word);
            let is_right = |path: Option<&Path>| path.map_or(paths.is_empty(), |path| paths.contains(path));
            let budget = &mut Budget::for_board(&control);
            if case.rules.movement.lines.is_none() {
                prop_assert!(is_right(placer.place(tracer.board(), &key(word), budget).unwrap().as_ref()), "{}", word);
            }
            prop_assert!(is_right(walked.iter().find(|found| found.0 == id).map(|found| &found.1)), "{}", word);
            match tracer.trace(&key(word), budget).unwrap() {
                Trace::Found(path) => prop_assert!(is_right(Some(&path)), "{}", word),
                missing => prop_assert!(missing == Trace::Absent && is_right(None), "{}", word),
            }
        }
    }



    #[test]
    fn each_tile_is_used_by_the_words_whose_paths_cross_it(case in any_case()) {
        let dictionary = dictionary(&case.words);
        let tracer = case.tracer();
        let control = Control::default();
        let tiles = &tracer.board().tiles;
        let mut using = vec![Vec::new(); tiles.len()];
        for word in case.counted_words() {
            for cell in BTreeSet::from_iter(case.paths(word).concat()) {
                using[cell as usize].push(dictionary.find(&key(word)).unwrap());
            }
        }
        let is_dead = |&cell: &u32| using[cell as usize].is_empty() && tiles[cell as usize] != Tile::HOLE;
        let dead: Vec<u32> = (0..tiles.len() as u32).filter(is_dead).collect();
        let min_length = case.rules.scoring.min_length;
        prop_assert_eq!(dead_tiles(&dictionary, &tracer, min_length, &control), Ok(Some(dead)));
        prop_assert_eq!(TileUse::new(&dictionary, &tracer, min_length, &control).unwrap().unwrap().using, using);
    }
}

#[test]
fn a_board_of_several_bands_gives_the_same_words_with_each_kernel() {
    use rand::prelude::*;
    let random = &mut rand_pcg::Pcg64Mcg::seed_from_u64(1);
    let tiles = ["E", "A", "S", "T", "R", "N", "I", "O", "L", "D", "K", "V", "W", "Z", "QU", "."];
    let mut row = |_| (0..400).map(|_| *tiles.choose(random).unwrap()).collect();
    let board = board(&(0..200).map(&mut row).collect::<Vec<_>>());
    let dictionary = Dictionary::of_list(prebuilt::english()).unwrap();
    let solve = |kernel| {
        solve_with(kernel, &dictionary, &board, &Preset::Boggle.rules(), &mut Solver::default())
    };
    let expected = solve(Kernel::General);
    assert!(expected.0.complete && expected.0.count > 5_000);
    assert!(Kernel::available().into_iter().all(|kernel| solve(kernel) == expected));
}
