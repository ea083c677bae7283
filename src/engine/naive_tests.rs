//! Every search against the naive solver, on random boards under random rules.

use std::collections::BTreeSet;

use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::sample::select;

use super::placement::Placer;
use super::solver::Solver;
use super::testing::*;
use super::*;
use crate::control::Control;

const TILES: &[&[&str]] = &[
    &["A", "B", "C", "Z"],
    &["A", "B", "Q", "U", "QU", "AB", "ABA", "."],
    &["A", "B", "C", "?", "."],
    &["A", "É", "Q\u{301}", "Q", "한", "𐐀", "ÉA", "?"],
];

#[derive(Debug)]
struct Case {
    rows: Vec<Vec<&'static str>>,
    words: Vec<String>,
    rules: Rules,
}

/// The words are made of the board's kinds of tile, so that many of them are on it.
fn any_case() -> impl Strategy<Value = Case> {
    let rules = (select(&Preset::ALL[..]), any_movement())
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

fn length(word: &str) -> usize {
    word.chars().filter(|&c| c != '\u{301}').count()
}

impl Case {
    fn paths(&self, word: &str) -> Vec<Path> {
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

    fn tracer(&self) -> Tracer {
        Tracer::new(board(&self.rows), self.rules.movement)
    }
}

proptest! {
    #![proptest_config(crate::property::cases(1_200))]

    #[test]
    fn each_kernel_finds_the_words_and_adds_them_up(case in any_case()) {
        let dictionary = dictionary(&case.words, None);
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
    fn each_way_to_trace_a_word_gives_a_true_path(case in any_case()) {
        let dictionary = dictionary(&case.words, None);
        let tracer = case.tracer();
        let control = Control::default();
        let placer = Placer::new(tracer.board(), tracer.grid());
        let walked = find_paths(&dictionary, &tracer, 1, &control).unwrap().found;
        for (id, word) in dictionary.words().zip(&case.words) {
            let paths = case.paths(word);
            let is_right = |path: Option<&Path>| path.map_or(paths.is_empty(), |path| paths.contains(path));
            let budget = &mut Budget::for_board(&control);
            prop_assert!(is_right(placer.place(tracer.board(), &key(word), budget).unwrap().as_ref()), "{}", word);
            prop_assert!(is_right(walked.iter().find(|found| found.0 == id).map(|found| &found.1)), "{}", word);
            match tracer.trace(&key(word), budget).unwrap() {
                Trace::Found(path) => prop_assert!(is_right(Some(&path)), "{}", word),
                missing => prop_assert!(missing == Trace::Absent && is_right(None), "{}", word),
            }
        }
    }

    #[test]
    fn each_tile_is_used_by_the_words_whose_paths_cross_it(case in any_case()) {
        let dictionary = dictionary(&case.words, None);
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
