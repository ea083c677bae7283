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
fn any_half_filled_case() -> impl Strategy<Value = Case> {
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

fn cells(path: &Path) -> BTreeSet<u32> {
    path.iter().copied().collect()
}

/// Two steps cross when they are different and have the same midpoint.
fn cross(width: u32, one: &Path, other: &Path) -> bool {
    let middle =
        |step: &[u32]| (step[0] / width + step[1] / width, step[0] % width + step[1] % width);
    one.windows(2).any(|a| other.windows(2).any(|b| middle(a) == middle(b)))
}

/// Every way to give each word one of its paths, or none, with no cell shared and no crossing.
fn sharings(width: u32, choices: &[Vec<Path>]) -> Vec<Vec<Path>> {
    let mut all: Vec<Vec<Path>> = vec![Vec::new()];
    for paths in choices {
        let mut longer = Vec::new();
        for (earlier, path) in all.iter().flat_map(|earlier| {
            paths.iter().cloned().chain([Path::new()]).map(move |path| (earlier, path))
        }) {
            if earlier
                .iter()
                .all(|other| cells(other).is_disjoint(&cells(&path)) && !cross(width, &path, other))
            {
                longer.push([earlier.clone(), vec![path]].concat());
            }
        }
        all = longer;
    }
    all
}

/// A board of few letters, and words cut from a snake through it, with one perhaps left out.
fn any_strands() -> impl Strategy<Value = Case> {
    let rows = vec(vec(select(&["A", "B", "C", "D", "E", "AB"][..]), 3), 2..=3);
    (rows, 2..=4_usize, 0..6_usize, 0..8_usize).prop_map(|(rows, length, swap, dropped)| {
        let mut snake = rows.clone();
        snake[1].reverse();
        let mut snake = snake.concat();
        snake.swap(swap, 4);
        let words = snake.chunks(length).enumerate().filter(|(at, _)| *at != dropped);
        Case {
            rows,
            words: words.map(|(_, tiles)| tiles.concat()).collect(),
            rules: Preset::Strands.rules(),
        }
    })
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
    fn each_way_to_trace_a_word_gives_a_true_path(case in prop_oneof![6 => any_case(), 1 => any_half_filled_case()]) {
        let dictionary = dictionary(&case.words);
        let tracer = case.tracer();
        let control = Control::default();
        let placer = Placer::new(tracer.board(), tracer.grid());
        let walked = find_paths(&dictionary, &tracer, 1, &control).unwrap().found;
        let movement = case.rules.movement;
        let all_places = movement.lines.map(|_| lines::places(&dictionary, tracer.board(), movement, usize::MAX, &control).unwrap().0).unwrap_or_default();
        for (id, word) in dictionary.words().zip(&case.words) {
            let paths = case.paths(word);
            let is_right = |path: Option<&Path>| path.map_or(paths.is_empty(), |path| paths.contains(path));
            let budget = &mut Budget::for_board(&control);
            if case.rules.movement.lines.is_none() {
                prop_assert!(is_right(placer.place(tracer.board(), &key(word), budget).unwrap().as_ref()), "{}", word);
            } else {
                let places: Vec<_> = all_places.get(&id).into_iter().flatten().map(|line| cells(&line.cells)).collect();
                let is_filled = |path: &&Path| path.iter().all(|&cell| tracer.board().tiles[cell as usize] != Tile::WILDCARD);
                prop_assert_eq!(BTreeSet::from_iter(places.clone()), paths.iter().filter(is_filled).map(cells).collect(), "{}", word);
                prop_assert_eq!(BTreeSet::from_iter(&places).len(), places.len());
            }
            prop_assert!(is_right(walked.iter().find(|found| found.0 == id).map(|found| &found.1)), "{}", word);
            match tracer.trace(&key(word), budget).unwrap() {
                Trace::Found(path) => prop_assert!(is_right(Some(&path)), "{}", word),
                missing => prop_assert!(missing == Trace::Absent && is_right(None), "{}", word),
            }
        }
    }

    #[test]
    fn a_cover_is_the_best_sharing_and_knows_its_rival(case in any_strands(), has_spangram: bool) {
        let keys: Vec<_> = case.words.iter().map(|word| key(word)).collect();
        let keys: Vec<&[u8]> = keys.iter().map(|key| &key[..]).collect();
        let cover = find_cover(&case.tracer(), &keys, has_spangram.then_some(0), &Control::default()).unwrap();
        let all = sharings(3, &case.words.iter().map(|word| case.paths(word)).collect::<Vec<_>>());
        let tiles = |sharing: &Vec<Path>| sharing.concat().len();
        prop_assert!(cover.is_settled && cover.is_best && all.contains(&cover.paths));
        prop_assert_eq!(Some(tiles(&cover.paths)), all.iter().map(tiles).max());

        let last_row = case.rows.len() as u32 - 1;
        let spans = |path: &Path| {
            let has = |is_on: &dyn Fn(u32) -> bool| path.iter().any(|&cell| is_on(cell));
            (has(&|cell| cell / 3 == 0) && has(&|cell| cell / 3 == last_row)) || (has(&|cell| cell % 3 == 0) && has(&|cell| cell % 3 == 2))
        };
        let whole: Vec<_> = all.iter().filter(|sharing| tiles(sharing) == 3 * case.rows.len() && !sharing.contains(&Path::new())).collect();
        let valid = whole.iter().filter(|sharing| !has_spangram || spans(&sharing[0]));
        let valid: BTreeSet<Vec<_>> = valid.map(|sharing| sharing.iter().map(cells).collect()).collect();
        prop_assert_eq!(cover.is_whole, !whole.is_empty());
        prop_assert_eq!((cover.is_whole && cover.spans, cover.rival.is_some()), (!valid.is_empty(), valid.len() > 1));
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
