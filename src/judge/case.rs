//! A judge's limits, and one input within them.

use std::collections::HashSet;
use std::ops::RangeInclusive;

use crate::base::Control;
use crate::engine::{
    self, Board, Budget, Dictionary, Folding, Grid, Movement, Path, Preset, Rules, Tile, WordList,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(not(target_family = "wasm"), derive(clap::ValueEnum))]
pub enum Judge {
    /// Baekjoon 9202
    Contest,
    /// LeetCode 212
    Leetcode,
}

pub struct Limits {
    pub words: RangeInclusive<usize>,
    pub letters: usize,
    pub boards: RangeInclusive<usize>,
    /// The rows of a board, and likewise its columns.
    pub side: RangeInclusive<usize>,
}

/// All its letters are capitals from A to Z.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Case {
    pub judge: Judge,
    pub words: Vec<String>,
    pub boards: Vec<Rows>,
}

pub type Rows = Vec<Vec<u8>>;

impl Judge {
    pub fn rules(self) -> Rules {
        match self {
            Self::Contest => Preset::Contest.rules(),
            Self::Leetcode => Preset::LeetCode.rules(),
        }
    }

    pub fn limits(self) -> Limits {
        match self {
            Self::Contest => Limits { words: 2..=299_999, letters: 8, boards: 2..=29, side: 4..=4 },
            Self::Leetcode => {
                Limits { words: 1..=30_000, letters: 10, boards: 1..=1, side: 1..=12 }
            }
        }
    }

    /// The upper limits, in words.
    pub fn limits_in_words(self) -> &'static str {
        match self {
            Self::Contest => "under 300,000 words of up to 8 letters, and under 30 boards",
            Self::Leetcode => {
                "up to 30,000 words of up to 10 letters, and a board of up to 12 by 12"
            }
        }
    }
}

impl Case {
    pub fn is_too_large(&self) -> bool {
        let Limits { words, letters, boards, side } = self.judge.limits();
        self.words.len() > *words.end()
            || self.boards.len() > *boards.end()
            || self.words.iter().any(|word| word.len() > letters)
            || self.boards.iter().any(|rows| rows.len().max(rows[0].len()) > *side.end())
    }

    pub fn is_legal(&self) -> bool {
        let Limits { words, boards, side, .. } = self.judge.limits();
        let has_shape = |rows: &Rows| side.contains(&rows.len()) && side.contains(&rows[0].len());
        words.contains(&self.words.len())
            && boards.contains(&self.boards.len())
            && self.boards.iter().all(has_shape)
            && !self.is_too_large()
            && self.words.iter().all(|word| !word.is_empty())
            && self.words.iter().collect::<HashSet<_>>().len() == self.words.len()
            && (self.judge == Judge::Leetcode
                || self.found(&self.judge.rules()).iter().all(|words| !words.is_empty()))
    }

    /// What the program reads.
    pub fn input(&self) -> String {
        match self.judge {
            Judge::Contest => {
                let text = |rows: &Rows| {
                    rows.iter()
                        .flat_map(|row| row.iter().map(|&letter| char::from(letter)).chain(['\n']))
                        .collect()
                };
                let boards: Vec<String> = self.boards.iter().map(text).collect();
                let words: String = self.words.iter().flat_map(|word| [word, "\n"]).collect();
                format!("{}\n{words}\n{}\n{}", self.words.len(), boards.len(), boards.join("\n"))
            }
            Judge::Leetcode => self.json_arrays().join("\n") + "\n",
        }
    }

    /// The first board and the words, in lower case.
    pub fn json_arrays(&self) -> [String; 2] {
        let row = |row: &Vec<u8>| row.iter().map(|&letter| char::from(letter)).collect();
        let board: Vec<Vec<char>> = self.boards[0].iter().map(row).collect();
        [serde_json::json!(board), serde_json::json!(self.words)]
            .map(|json| json.to_string().to_ascii_lowercase())
    }

    /// The words on each board under these rules, in alphabetical order.
    pub(super) fn found(&self, rules: &Rules) -> Vec<Vec<String>> {
        let (mut list, folding) = (WordList::default(), Folding::default());
        self.words.iter().for_each(|word| list.push(word, &folding).expect("it is some capitals"));
        let dictionary = Dictionary::of_list(list).expect("the judges allow fewer");
        let control = Control::default();
        let solve = |rows| {
            // With words this short every search ends soon, and an answer has to be whole.
            let budget = &mut Budget::new(u64::MAX, &control);
            let (_, words) =
                engine::solve_with_words(&dictionary, &board_of(rows, rules), rules, budget)
                    .expect("nobody cancels it");
            words.into_iter().map(|word| dictionary.spelling(word).to_owned()).collect()
        };
        self.boards.iter().map(solve).collect()
    }
}

pub(super) fn board_of(rows: &Rows, rules: &Rules) -> Board {
    let mut board = Board::blank(rows.len(), rows[0].len());
    let tile =
        |&letter: &u8| if letter == b'Q' && rules.q_is_qu { Tile::QU } else { Tile::ascii(letter) };
    board.tiles = rows.iter().flatten().map(tile).collect();
    board
}

/// A word's paths. The search ends once it has more than `enough`.
pub(super) fn paths(board: &Board, movement: Movement, word: &str, enough: usize) -> Vec<Path> {
    let key: Vec<_> = word.bytes().map(engine::symbols::ascii).collect();
    engine::some_paths(
        board,
        &Grid::new(board, movement),
        &key,
        enough,
        50_000,
        0..board.tiles.len(),
    )
    .0
}
