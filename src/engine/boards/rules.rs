//! The rules of a game, and the named sets of them.

use super::direction::Directions;
use super::movement::Movement;
use super::scoring::Growth::{Power, Step};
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

    /// `None` unless the game's letters have values. They are empty where the language's are not known.
    pub fn values(self, language: Option<&str>) -> Option<Values> {
        let by_value = match (self, language.unwrap_or("en")) {
            (Self::Ruzzle, "en") => "1 aeilnorst 2 du 3 gm 4 bcfhpvwy 5 k 8 x 10 jqz",
            (Self::Ruzzle, "it") => "1 aeio 2 crst 3 lmnu 4 y 5 bdfkpv 8 ghz 10 jqwx",
            (Self::SpellCast, "en") => "1 aeio 2 nrst 3 dgl 4 bhmpuy 5 cfvw 6 k 7 jx 8 qz",
            (Self::WordBlitz, "en") => "1 aeilnorstu 2 dg 3 bcmp 4 fhvwy 5 k 8 jx 10 qz",
            (Self::WordBlitz, "de") => "1 aeinrstäöü 2 cghlou 3 bdfkm 4 pwz 6 jvy 8 x 10 q",
            (Self::WordBlitz, "es") => "1 aeiklnorstuwáéíóúü 2 dg 3 bcmp 4 fhvy 5 q 8 jxñ 10 z",
            (Self::WordBlitz, "fr") => {
                "1 aeinrstàâæçèéêëîïôœùûüÿ 2 clmou 3 dp 4 bfghvz 6 qy 8 jx 10 kw"
            }
            (Self::WordBlitz, "it") => "1 aeijkowxyàèéìòù 2 crst 3 lmnu 5 bdfpv 8 ghz 10 q",
            (Self::WordBlitz, "nl") => "1 aeinoèéêëïöü 2 drst 3 bgklmp 4 fhjuvz 5 cw 8 xy 10 q",
            (Self::WordBlitz, "pt") => {
                "1 aeikmorstuwyàáâãéêíóôõúü 2 cdlp 3 bnç 4 fghv 5 j 6 q 8 xz"
            }
            (Self::Ruzzle | Self::SpellCast | Self::WordBlitz, _) => "",
            _ => return None,
        };
        let (mut pairs, mut value) = (Vec::new(), 0);
        for field in by_value.split_whitespace() {
            match field.parse() {
                Ok(number) => value = number,
                Err(_) => pairs.extend(field.to_uppercase().chars().map(|c| (c.into(), value))),
            }
        }
        pairs.sort_unstable();
        Some(Values::new(pairs))
    }

    pub fn rules(self) -> Rules {
        const CLASSIC: &[u32] = &[0, 0, 1, 1, 2, 3, 5, 11];
        let scoring = |min_length, table: &[u32], beyond| Scoring {
            min_length,
            points: Points::new(table.to_vec(), beyond).expect("no table is empty"),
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
                Self::Contest | Self::LeetCode => scoring(1, CLASSIC, Step(0)),
                Self::Boggle => scoring(3, CLASSIC, Step(0)),
                Self::Big => scoring(4, &[0, 0, 0, 1, 2, 3, 5, 11], Step(0)),
                Self::SuperBig => scoring(4, &[0, 0, 0, 1, 2, 3, 5, 11, 18], Step(2)),
                Self::WordHunt => scoring(3, &[0, 0, 100, 400, 800, 1400, 1800, 2200], Step(400)),
                Self::Ruzzle => scoring(2, &[0, 0, 0, 0, 5], Step(5)),
                Self::WordBlitz => scoring(2, &[0], Power(135)),
                Self::SpellCast => scoring(2, &[0, 0, 0, 0, 0, 10], Step(0)),
                Self::WordSearch => scoring(2, &[1], Step(0)),
                Self::Strands => scoring(4, &[1], Step(0)),
            },
            q_is_qu: matches!(self, Self::Boggle | Self::Big | Self::SuperBig),
        }
    }
}
