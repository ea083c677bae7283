//! The forms of the values in [`super::puzzle_table`].

use chrono::NaiveDate;

use super::forms::{Form, PLAIN, Spelling, TEXT, fields, read_text, text_of};
use super::print::{MOST_PER_PAGE, PAPER_SIZES, PAPERS};
use crate::base::{limits, quoted};
use crate::engine::{Direction, Directions, Values, is_word, letters};
use crate::syntax::lines;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Difficulty {
    Easy,
    #[default]
    Medium,
    Hard,
}

/// What a player is given of the words to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bank {
    Words,
    Clues,
    Both,
    None,
}

const DIFFICULTIES: [&str; 3] = ["easy", "medium", "hard"];
const BANKS: [&str; 4] = ["words", "clues", "both", "none"];

const MOST_VALUE: usize = 1_000;
pub const DICE_SETS: [&str; 8] = [
    "classic-1983",
    "new-1992",
    "big-original",
    "big-challenge",
    "big-deluxe",
    "big-2012",
    "super-big",
    "international",
];

pub static VALUES: Form<Option<Values>> = Form {
    read: |value| {
        let (fields, mut seen) = (Vec::from_iter(fields(value)), std::collections::HashSet::new());
        let pair = |pair: &[&str]| {
            let is_tile = is_word(pair[0]) && letters(pair[0]).count() <= limits::TILE_LETTERS;
            let value = lines::number(pair.get(1)?).filter(|&value| value <= MOST_VALUE)?;
            (is_tile && seen.insert(pair[0].to_lowercase()))
                .then(|| (pair[0].to_owned(), value as u32))
        };
        let pairs: Vec<_> = fields.chunks(2).map(pair).collect::<Option<_>>()?;
        (1..=MOST_VALUE).contains(&pairs.len()).then(|| Some(Values::new(pairs)))
    },
    spelling: Spelling {
        expectation: Some(|| {
            format!("each letter once with a value of up to {MOST_VALUE}, such as a 1, b 4, qu 10")
        }),
        tidy: str::to_owned,
        ..PLAIN
    },
};

pub static DICE: Form<Option<String>> = Form {
    read: |value| (!value.is_empty()).then(|| Some(value.to_owned())),
    spelling: Spelling {
        examples: &DICE_SETS,
        expectation: Some(|| "the name of a set, such as international, or a path".to_owned()),
        tidy: str::to_owned,
        ..PLAIN
    },
};

pub static FONT: Form<Option<String>> = Form {
    read: |value| (DICE.read)(value),
    spelling: Spelling {
        examples: &["sans", "school"],
        expectation: Some(|| "sans, school, or the path of a font".to_owned()),
        tidy: str::to_owned,
        ..PLAIN
    },
};

pub static DIFFICULTY: Form<Option<Difficulty>> = Form {
    read: |value| {
        choose(value, DIFFICULTIES, [Difficulty::Easy, Difficulty::Medium, Difficulty::Hard])
    },
    spelling: Spelling { choices: &DIFFICULTIES, ..PLAIN },
};

pub static BANK: Form<Option<Bank>> = Form {
    read: |value| choose(value, BANKS, [Bank::Words, Bank::Clues, Bank::Both, Bank::None]),
    spelling: Spelling { choices: &BANKS, ..PLAIN },
};

pub static PAPER: Form<Option<(u16, u16)>> = Form {
    read: |value| choose(&value.replace(' ', "").replace('×', "x"), PAPERS, PAPER_SIZES),
    spelling: Spelling { choices: &PAPERS, ..PLAIN },
};

pub static PER_PAGE: Form<Option<usize>> = Form {
    read: |value| {
        lines::number(value).filter(|count| (1..=MOST_PER_PAGE).contains(count)).map(Some)
    },
    spelling: Spelling {
        examples: &["1", "2", "4"],
        expectation: Some(|| format!("a number from 1 to {MOST_PER_PAGE}")),
        is_number: true,
        ..PLAIN
    },
};

pub static DATE: Form<Option<NaiveDate>> = Form {
    read: |value| read_date(value).map(Some),
    spelling: Spelling {
        expectation: Some(|| "a year, a month and a day, such as 2027-01-04".to_owned()),
        is_number: true,
        ..PLAIN
    },
};

pub static TIMER: Form<Option<usize>> = Form {
    read: |value| {
        let (minutes, seconds) = value.split_once(':').filter(|(_, seconds)| seconds.len() == 2)?;
        let minutes = lines::number(minutes).filter(|&minutes| minutes < 100)?;
        let seconds = lines::number(seconds).filter(|&seconds| seconds < 60)?;
        Some(60 * minutes + seconds).filter(|&all| all > 0).map(Some)
    },
    spelling: Spelling {
        examples: &["3:00", "1:30"],
        expectation: Some(|| "minutes and seconds, such as 3:00".to_owned()),
        is_number: true,
        ..PLAIN
    },
};

/// No tile has a digit, and leaving one out would change the message.
pub static MESSAGE: Form<Option<String>> = Form {
    read: |value| {
        let can_be_spelled =
            value.contains(char::is_alphabetic) && !value.contains(char::is_numeric);
        read_text(value, limits::MESSAGE_CHARACTERS).filter(|_| can_be_spelled).map(Some)
    },
    spelling: Spelling {
        expectation: Some(|| {
            format!("{}, with letters and no digits", text_of(limits::MESSAGE_CHARACTERS))
        }),
        ..TEXT
    },
};

pub static CLUE: Form<String> = Form {
    read: |value| read_text(value, limits::CLUE_CHARACTERS),
    spelling: Spelling { expectation: Some(|| text_of(limits::CLUE_CHARACTERS)), ..TEXT },
};

impl Bank {
    pub fn has_words(self) -> bool {
        matches!(self, Self::Words | Self::Both)
    }

    pub fn has_clues(self) -> bool {
        matches!(self, Self::Clues | Self::Both)
    }
}

impl Difficulty {
    pub fn name(self) -> &'static str {
        DIFFICULTIES[self as usize]
    }

    /// Reads `easy,hard`. Each comes once.
    pub fn list(text: &str) -> Result<Vec<Self>, String> {
        let mut levels = Vec::new();
        for name in text.split(',').map(str::trim) {
            let level = (DIFFICULTY.read)(name).flatten();
            let level = level
                .ok_or(format!("difficulty takes easy, medium or hard, not {}", quoted(name)))?;
            levels.extend((!levels.contains(&level)).then_some(level));
        }
        Ok(levels)
    }

    pub fn directions(self, is_right_to_left: bool) -> Directions {
        let named =
            |names: &[&str]| names.iter().filter_map(|name| Direction::named(name)).collect();
        match self {
            Self::Easy if is_right_to_left => named(&["W", "S"]),
            Self::Medium if is_right_to_left => named(&["W", "S", "SW"]),
            Self::Easy => named(&["E", "S"]),
            Self::Medium => named(&["E", "S", "SE"]),
            Self::Hard => Directions::ALL,
        }
    }
}

/// With the year first and whole, since `04-01-27` could be three different days.
pub fn read_date(text: &str) -> Option<NaiveDate> {
    text.parse().ok().filter(|_| text.find('-') == Some(4))
}

fn choose<T: Copy, const N: usize>(
    value: &str,
    names: [&str; N],
    values: [T; N],
) -> Option<Option<T>> {
    names.iter().position(|name| name.eq_ignore_ascii_case(value)).map(|at| Some(values[at]))
}
