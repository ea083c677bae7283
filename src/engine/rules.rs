//! The rules of a game, and the named sets of them.

use super::movement::Movement;
use super::scoring::{Points, Scoring};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub movement: Movement,
    pub scoring: Scoring,
    /// A lone `Q` tile is read as `Qu`.
    pub q_is_qu: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Preset {
    Contest,
    LeetCode,
    Boggle,
    Big,
    SuperBig,
    WordHunt,
}

impl Preset {
    pub const ALL: [Self; 6] =
        [Self::Contest, Self::LeetCode, Self::Boggle, Self::Big, Self::SuperBig, Self::WordHunt];
    pub const NAMES: [&str; 6] = ["contest", "leetcode", "boggle", "big", "super-big", "word-hunt"];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.name().eq_ignore_ascii_case(name))
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The rows, and the columns, of the game's usual board.
    pub fn side(self) -> usize {
        match self {
            Self::Big => 5,
            Self::SuperBig => 6,
            _ => 4,
        }
    }

    pub fn rules(self) -> Rules {
        const CLASSIC: &[u32] = &[0, 0, 1, 1, 2, 3, 5, 11];
        let scoring = |min_length, table: &[u32], step| Scoring {
            min_length,
            points: Points::new(table.to_vec(), step).expect("no table is empty"),
        };
        Rules {
            movement: Movement { diagonals: self != Self::LeetCode, wrap: false, reuse: false },
            scoring: match self {
                Self::Contest | Self::LeetCode => scoring(1, CLASSIC, 0),
                Self::Boggle => scoring(3, CLASSIC, 0),
                Self::Big => scoring(4, &[0, 0, 0, 1, 2, 3, 5, 11], 0),
                Self::SuperBig => scoring(4, &[0, 0, 0, 1, 2, 3, 5, 11, 18], 2),
                Self::WordHunt => scoring(3, &[0, 0, 100, 400, 800, 1400, 1800, 2200], 400),
            },
            q_is_qu: matches!(self, Self::Boggle | Self::Big | Self::SuperBig),
        }
    }
}

impl Rules {
    /// The same with no word too short, as for words that must not be on a board at all.
    pub fn for_any_length(&self) -> Self {
        let mut rules = self.clone();
        rules.scoring.min_length = 1;
        rules
    }
}
