//! Legal cases that aim at the usual mistakes.
//!
//! Most words are read off the boards, along paths that keep the rules or break just one of them.
//! Few letters make for ties, shared starts and words with several paths.

use std::collections::HashSet;

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;

use super::case::{Rows, board_of};
use super::{Case, Judge};
use crate::engine::{Grid, Movement};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Size {
    Tiny,
    Small,
    Medium,
    /// Boards of one or two letters, and many words that begin alike and lead nowhere.
    Repetitive,
    Largest,
}

struct Maker {
    judge: Judge,
    alphabet: Vec<u8>,
    random: Pcg64Mcg,
}

impl Size {
    /// Each hundred cases go from tiny to the limits, and so does a shorter run.
    pub fn of_case(number: usize, cases: usize) -> Self {
        let round = cases.clamp(1, 100);
        match (number % round + 1) * 100 / round {
            ..=30 => Self::Tiny,
            31..=75 => Self::Small,
            76..=79 => Self::Repetitive,
            80..=99 => Self::Medium,
            _ => Self::Largest,
        }
    }
}

pub fn random_case(judge: Judge, size: Size, seed: u64, number: usize) -> Case {
    let mut random =
        Pcg64Mcg::seed_from_u64(Pcg64Mcg::seed_from_u64(seed).random::<u64>() ^ number as u64);
    let mut alphabet: Vec<u8> = (b'A'..=b'Z').collect();
    alphabet.shuffle(&mut random);
    if !matches!(size, Size::Repetitive | Size::Largest) {
        alphabet.truncate([3, 4, 6, 10, 26][random.random_range(0..5)]);
    }
    let mut maker = Maker { judge, alphabet, random };
    let limits = judge.limits();
    match size {
        Size::Tiny => maker.mixed(2..=2, 1..=4, 2..=8),
        Size::Small => maker.mixed(2..=4, 2..=6, 8..=40),
        Size::Medium => maker.mixed(2..=29, 4..=12, 50..=1_500),
        Size::Repetitive => maker.repetitive(),
        Size::Largest => {
            let [boards, side, words] =
                [limits.boards, limits.side, limits.words].map(|range| *range.end()..=*range.end());
            maker.mixed(boards, side, words)
        }
    }
}

type Range = std::ops::RangeInclusive<usize>;

impl Maker {
    fn mixed(&mut self, boards: Range, side: Range, words: Range) -> Case {
        let limits = self.judge.limits();
        let mut within = |wanted: &Range, allowed: &Range| {
            self.random.random_range(wanted.clone()).clamp(*allowed.start(), *allowed.end())
        };
        let (height, width) = (within(&side, &limits.side), within(&side, &limits.side));
        let (board_count, word_count) =
            (within(&boards, &limits.boards), within(&words, &limits.words));
        let mut boards: Vec<Rows> = Vec::new();
        for _ in 0..board_count {
            let fresh = (0..height).map(|_| (0..width).map(|_| self.letter()).collect()).collect();
            let again = boards.last().filter(|_| self.random.random_ratio(1, 5));
            boards.push(again.cloned().unwrap_or(fresh));
        }
        let movement = self.judge.rules().movement;
        let mut words: Vec<String> = boards.iter().map(|rows| self.walk(rows, movement)).collect();
        let mut seen = HashSet::new();
        words.retain(|word| seen.insert(word.clone()));
        while words.len() < word_count {
            // A long list is mostly noise, as the judges' own are.
            let word =
                if words.len() < 3_000 { self.aimed_word(&boards, &words) } else { self.noise() };
            words.extend(seen.insert(word.clone()).then_some(word));
        }
        words.shuffle(&mut self.random);
        Case { judge: self.judge, words, boards }
    }

    fn aimed_word(&mut self, boards: &[Rows], words: &[String]) -> String {
        let rows = &boards[self.random.random_range(0..boards.len())];
        let mut word = words[self.random.random_range(0..words.len())].clone();
        let movement = self.judge.rules().movement;
        match self.random.random_range(0..10) {
            0 => return self.walk(rows, Movement { reuse: true, ..movement }),
            1 => return self.walk(rows, Movement { wrap: true, ..movement }),
            2 => return self.walk(rows, Movement { diagonals: !movement.diagonals, ..movement }),
            3 => word.truncate(self.random.random_range(1..=word.len())),
            4 => word = word.chars().rev().collect(),
            5 => {
                word.truncate(self.judge.limits().letters - 1);
                word.push(self.letter().into());
            }
            6 => return self.noise(),
            _ => return self.walk(rows, movement),
        }
        word
    }

    /// The letters along a random path.
    fn walk(&mut self, rows: &Rows, movement: Movement) -> String {
        let (letters, length) = (rows.concat(), self.length());
        let grid = Grid::new(&board_of(rows, &self.judge.rules()), movement);
        let mut path = vec![self.random.random_range(0..letters.len() as u32)];
        while path.len() < length {
            let free = grid.onward(&path).filter(|&cell| movement.may_enter(cell, &path));
            let Some(next) = free.choose(&mut self.random) else { break };
            path.push(next as u32);
        }
        path.into_iter().map(|cell| char::from(letters[cell as usize])).collect()
    }

    fn noise(&mut self) -> String {
        (0..self.length()).map(|_| char::from(self.letter())).collect()
    }

    /// A trie gets through these at once, but a search for each word in turn does not.
    fn repetitive(&mut self) -> Case {
        let limits = self.judge.limits();
        let (side, kinds) = (*limits.side.end(), self.random.random_range(1..=2));
        let letter = |at: usize| self.alphabet[at % kinds];
        let rows: Rows =
            (0..side).map(|row| (0..side).map(|column| letter(row + column)).collect()).collect();
        let start =
            |length: usize| -> String { (0..length).map(|at| char::from(letter(at))).collect() };
        let mut words: Vec<String> = (1..limits.letters - 1).map(start).collect();
        for (&next, &last) in self.alphabet[2..]
            .iter()
            .flat_map(|next| self.alphabet.iter().map(move |last| (next, last)))
        {
            words.push(format!(
                "{}{}{}",
                start(limits.letters - 2),
                char::from(next),
                char::from(last)
            ));
        }
        Case { judge: self.judge, words, boards: vec![rows; 4.min(*limits.boards.end())] }
    }

    /// The shortest and the longest come up most.
    fn length(&mut self) -> usize {
        let longest = self.judge.limits().letters;
        self.random.random_range(0..=longest + 2).clamp(1, longest)
    }

    fn letter(&mut self) -> u8 {
        self.alphabet[self.random.random_range(0..self.alphabet.len())]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_case_is_legal_and_the_last_is_at_the_limits() {
        for judge in [Judge::Contest, Judge::Leetcode] {
            let case = |number| random_case(judge, Size::of_case(number, 100), 1, number);
            for number in 0..100 {
                assert!(case(number).is_legal(), "{judge:?} {number}");
            }
            let (last, limits) = (case(99), judge.limits());
            let sizes = [last.words.len(), last.boards.len(), last.boards[0].len()];
            assert_eq!(sizes, [limits.words, limits.boards, limits.side].map(|range| *range.end()));
            assert_eq!(case(7), case(7));
        }
    }
}
