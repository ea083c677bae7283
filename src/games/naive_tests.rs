//! Checks the searches for lines and covers against the engine's naive one.

use std::collections::BTreeSet;

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::cover::search::find_cover;
use super::lines::search::places;
use crate::base::Control;
use crate::engine::search::naive_tests::{Case, any_case};
use crate::engine::search::testing::{dictionary, key};
use crate::engine::{Path, Preset, Tile};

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

proptest! {
    #![proptest_config(crate::base::property::cases(1_000))]

    #[test]
    fn a_word_has_each_of_its_places_once(case in any_case()) {
        let (dictionary, tracer, movement) = (dictionary(&case.words), case.tracer(), case.rules.movement);
        if movement.lines.is_none() {
            return Ok(());
        }
        let (all, _) = places(&dictionary, tracer.board(), movement, usize::MAX, &Control::default()).unwrap();
        for (id, word) in dictionary.words().zip(&case.words) {
            let places: Vec<_> = all.get(&id).into_iter().flatten().map(|line| cells(&line.cells)).collect();
            let is_filled = |path: &&Path| path.iter().all(|&cell| tracer.board().tiles[cell as usize] != Tile::WILDCARD);
            prop_assert_eq!(BTreeSet::from_iter(places.clone()), case.paths(word).iter().filter(is_filled).map(cells).collect(), "{}", word);
            prop_assert_eq!(BTreeSet::from_iter(&places).len(), places.len());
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
}
