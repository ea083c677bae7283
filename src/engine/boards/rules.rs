//! The rules of a game, and the named sets of them.

use super::direction::Directions;
use super::movement::Movement;
use super::scoring::{Points, Scoring};
use super::values::Values;

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    pub kind: GameKind,
    pub movement: Movement,
    pub scoring: Scoring,
    /// A lone `Q` tile is read as `Qu`.
    pub q_is_qu: bool,
}

/// What the player is after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum GameKind {
    /// Any word of the dictionary.
    Paths,
    /// The setter's words, each in one straight line.
    Lines,
    /// The setter's words, which share out the tiles among them.
    Cover,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Preset {
    Contest,
    LeetCode,
    #[default]
    Boggle,
    Big,
    SuperBig,
    WordHunt,
    Ruzzle,
    WordBlitz,
    SpellCast,
    WordSearch,
    Strands,
}

impl Preset {
    pub const ALL: [Self; 11] = [
        Self::Contest,
        Self::LeetCode,
        Self::Boggle,
        Self::Big,
        Self::SuperBig,
        Self::WordHunt,
        Self::Ruzzle,
        Self::WordBlitz,
        Self::SpellCast,
        Self::WordSearch,
        Self::Strands,
    ];
    pub const NAMES: [&str; 11] = [
        "contest",
        "leetcode",
        "boggle",
        "big",
        "super-big",
        "word-hunt",
        "ruzzle",
        "word-blitz",
        "spellcast",
        "word-search",
        "strands",
    ];

    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|preset| preset.name().eq_ignore_ascii_case(name))
    }

    pub fn name(self) -> &'static str {
        Self::NAMES[self as usize]
    }

    /// The rows and the columns of the game's usual board.
    pub fn size(self) -> (usize, usize) {
        match self {
            Self::Contest
            | Self::LeetCode
            | Self::Boggle
            | Self::WordHunt
            | Self::Ruzzle
            | Self::WordBlitz => (4, 4),
            Self::Big | Self::SpellCast => (5, 5),
            Self::SuperBig => (6, 6),
            Self::WordSearch => (8, 8),
            Self::Strands => (8, 6),
        }
    }

    pub fn values(self, language: Option<&str>) -> Option<Values> {
        Some(Values::of_a_to_z(match (self, language) {
            (Self::Ruzzle, Some("it")) => {
                [1, 5, 2, 5, 1, 5, 8, 8, 1, 10, 5, 3, 3, 3, 1, 5, 10, 2, 2, 2, 3, 5, 10, 10, 4, 8]
            }
            (Self::Ruzzle, _) => {
                [1, 4, 4, 2, 1, 4, 3, 4, 1, 10, 5, 1, 3, 1, 1, 4, 10, 1, 1, 1, 2, 4, 4, 8, 4, 10]
            }
            (Self::WordBlitz, _) => {
                [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10]
            }
            (Self::SpellCast, _) => {
                [1, 4, 5, 3, 1, 5, 3, 4, 1, 7, 6, 3, 4, 2, 1, 4, 8, 2, 2, 2, 4, 5, 5, 7, 4, 8]
            }
            _ => return None,
        }))
    }

    pub fn rules(self) -> Rules {
        const CLASSIC: &[u32] = &[0, 0, 1, 1, 2, 3, 5, 11];
        let scoring = |min_length, table: &[u32], step| Scoring {
            min_length,
            points: Points::new(table.to_vec(), step).expect("no table is empty"),
            values: self.values(None),
        };
        Rules {
            kind: match self {
                Self::WordSearch => GameKind::Lines,
                Self::Strands => GameKind::Cover,
                _ => GameKind::Paths,
            },
            movement: Movement {
                diagonals: self != Self::LeetCode,
                wrap: false,
                reuse: false,
                lines: (self == Self::WordSearch).then_some(Directions::ALL),
            },
            scoring: match self {
                Self::Contest | Self::LeetCode => scoring(1, CLASSIC, 0),
                Self::Boggle => scoring(3, CLASSIC, 0),
                Self::Big => scoring(4, &[0, 0, 0, 1, 2, 3, 5, 11], 0),
                Self::SuperBig => scoring(4, &[0, 0, 0, 1, 2, 3, 5, 11, 18], 2),
                Self::WordHunt => scoring(3, &[0, 0, 100, 400, 800, 1400, 1800, 2200], 400),
                Self::Ruzzle => scoring(2, &[0, 0, 0, 0, 5], 5),
                Self::WordBlitz => scoring(2, &[0, 3, 4, 6, 9, 11, 14, 17], 3),
                Self::SpellCast => scoring(2, &[0, 0, 0, 0, 0, 10], 0),
                Self::WordSearch => scoring(2, &[1], 0),
                Self::Strands => scoring(4, &[1], 0),
            },
            q_is_qu: matches!(self, Self::Boggle | Self::Big | Self::SuperBig),
        }
    }
}
