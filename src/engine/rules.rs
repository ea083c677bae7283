//! The rules of a game, and the named sets of them.

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    /// Eight neighbours, or else four.
    pub diagonals: bool,
    pub min_length: usize,
    /// A lone `Q` tile is read as `Qu`.
    pub q_is_qu: bool,
    pub points: Points,
    pub wrap: bool,
    pub reuse: bool,
}

/// Points by word length.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Points {
    /// For lengths 1, 2, 3 and so on. Never empty.
    table: Vec<u32>,
    /// What each letter past the end of the table adds to its last figure.
    step: u32,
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

impl Points {
    pub fn new(table: Vec<u32>, step: u32) -> Option<Self> {
        (!table.is_empty()).then_some(Self { table, step })
    }

    #[inline]
    pub fn of(&self, length: usize) -> u64 {
        let listed = length.min(self.table.len());
        u64::from(self.table[listed - 1]) + u64::from(self.step) * (length - listed) as u64
    }
}

impl std::fmt::Display for Points {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let figures: Vec<String> = self.table.iter().map(u32::to_string).collect();
        f.write_str(&figures.join(" "))?;
        if self.step > 0 { write!(f, " +{}", self.step) } else { Ok(()) }
    }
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
        let (min_length, q_is_qu, table, step): (_, _, &[u32], _) = match self {
            Self::Contest | Self::LeetCode => (1, false, CLASSIC, 0),
            Self::Boggle => (3, true, CLASSIC, 0),
            Self::Big => (4, true, &[0, 0, 0, 1, 2, 3, 5, 11], 0),
            Self::SuperBig => (4, true, &[0, 0, 0, 1, 2, 3, 5, 11, 18], 2),
            Self::WordHunt => (3, false, &[0, 0, 100, 400, 800, 1400, 1800, 2200], 400),
        };
        Rules {
            diagonals: self != Self::LeetCode,
            min_length,
            q_is_qu,
            points: Points { table: table.to_vec(), step },
            wrap: false,
            reuse: false,
        }
    }
}
