//! Bonus squares.

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Mark {
    #[default]
    None,
    DoubleLetter,
    TripleLetter,
    DoubleWord,
    TripleWord,
}

impl Mark {
    pub const ALL: [Self; 4] =
        [Self::DoubleLetter, Self::TripleLetter, Self::DoubleWord, Self::TripleWord];

    /// From `DL` or `2L` and the like, in either case.
    pub fn named(name: &str) -> Option<Self> {
        let name = name.to_ascii_uppercase().replacen('2', "D", 1).replacen('3', "T", 1);
        Self::ALL.into_iter().find(|mark| mark.name() == name)
    }

    pub fn name(self) -> &'static str {
        ["", "DL", "TL", "DW", "TW"][self as usize]
    }

    pub fn meaning(self) -> &'static str {
        ["no bonus", "double letter", "triple letter", "double word", "triple word"][self as usize]
    }

    /// For the letter, and for the word.
    pub fn factors(self) -> (u32, u32) {
        [(1, 1), (2, 1), (3, 1), (1, 2), (1, 3)][self as usize]
    }
}
