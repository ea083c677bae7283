//! The eight directions on a board, and sets of them.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Direction(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Directions(u8);

/// Rows down, columns to the right, and the short and long names. The straight ones come first.
const COMPASS: [(isize, isize, &str, &str); 8] = [
    (0, 1, "E", "east"),
    (1, 0, "S", "south"),
    (0, -1, "W", "west"),
    (-1, 0, "N", "north"),
    (1, 1, "SE", "south-east"),
    (1, -1, "SW", "south-west"),
    (-1, 1, "NE", "north-east"),
    (-1, -1, "NW", "north-west"),
];

impl Direction {
    /// From `SE`, `south-east` or `southeast`, in any case.
    pub fn named(name: &str) -> Option<Self> {
        Directions::ALL.iter().find(|direction| {
            let names =
                [direction.short_name(), direction.name(), &direction.name().replace('-', "")];
            names.iter().any(|own| own.eq_ignore_ascii_case(name))
        })
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Rows down and columns to the right.
    pub fn offset(self) -> (isize, isize) {
        (COMPASS[self.index()].0, COMPASS[self.index()].1)
    }

    pub fn short_name(self) -> &'static str {
        COMPASS[self.index()].2
    }

    pub fn name(self) -> &'static str {
        COMPASS[self.index()].3
    }
}

impl Directions {
    pub const ALL: Self = Self(0xFF);
    pub const WITHOUT_DIAGONALS: Self = Self(0x0F);

    pub fn iter(self) -> impl Iterator<Item = Direction> + Clone {
        (0..8).map(Direction).filter(move |&direction| self.has(direction))
    }

    /// Those whose opposite is among them too.
    pub fn both_ways(self) -> Self {
        let is_opposite =
            |(down, right): (isize, isize), other: Direction| other.offset() == (-down, -right);
        self.iter()
            .filter(|own| self.iter().any(|other| is_opposite(own.offset(), other)))
            .collect()
    }

    pub fn has(self, direction: Direction) -> bool {
        self.0 >> direction.0 & 1 == 1
    }
}

impl FromIterator<Direction> for Directions {
    fn from_iter<I: IntoIterator<Item = Direction>>(directions: I) -> Self {
        Self(directions.into_iter().fold(0, |bits, direction| bits | 1 << direction.0))
    }
}

impl std::fmt::Display for Directions {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        let names: Vec<&str> = self.iter().map(Direction::short_name).collect();
        f.write_str(&if *self == Self::ALL { "all".to_owned() } else { names.join(" ") })
    }
}
