//! The forms that a setting's value can have: how each is read, written and offered.

use icu_locale_core::LanguageIdentifier;

use crate::engine::{Points, Preset, is_word};
use crate::limits;
use crate::syntax::lines::{self, is_separator, unquote};
use crate::wording::series;

pub struct Form<T> {
    /// Gets the value without its quotes.
    pub read: fn(&str) -> Option<T>,
    pub write: fn(&T) -> String,
    pub spelling: Spelling,
}

/// What can be said of a form without knowing the type of its values.
pub struct Spelling {
    /// The usual values, if they can be listed. A misspelt value is compared with these.
    pub choices: &'static [&'static str],
    /// More values to offer.
    pub examples: &'static [&'static str],
    /// Other spellings that are read, though not offered.
    pub synonyms: &'static [&'static str],
    /// What to ask for in an error, where the choices do not say it all.
    expectation: Option<fn() -> String>,
    /// A valid value as `fmt` leaves it.
    pub tidy: fn(&str) -> String,
    pub is_number: bool,
}

const MOST_POINTS: usize = 1_000_000;
const PLAIN: Spelling = Spelling {
    choices: &[],
    examples: &[],
    synonyms: &[],
    expectation: None,
    tidy: lower_case,
    is_number: false,
};

pub static PRESET: Spelling = Spelling { choices: &Preset::NAMES, ..PLAIN };

pub static PATH: Spelling = Spelling {
    expectation: Some(|| "a path, with a quote at both ends or neither".to_owned()),
    tidy: |path| if path.eq_ignore_ascii_case("english") { "english" } else { path }.to_owned(),
    ..PLAIN
};

pub static WORDS: Spelling = Spelling { tidy: str::to_owned, ..PLAIN };

pub static YES_OR_NO: Form<bool> = Form {
    read: |value| either(value, &["yes", "true", "on"], &["no", "false", "off"]),
    write: |&yes| if yes { "yes" } else { "no" }.to_owned(),
    spelling: Spelling {
        choices: &["yes", "no"],
        synonyms: &["true", "false", "on", "off"],
        ..PLAIN
    },
};

pub static EIGHT_OR_FOUR: Form<bool> = Form {
    read: |value| either(value, &["8"], &["4"]),
    write: |&eight| if eight { "8" } else { "4" }.to_owned(),
    spelling: Spelling { choices: &["8", "4"], ..PLAIN },
};

pub static QU_OR_Q: Form<bool> = Form {
    read: |value| either(value, &["qu"], &["q"]),
    write: |&qu| if qu { "qu" } else { "q" }.to_owned(),
    spelling: Spelling { choices: &["qu", "q"], ..PLAIN },
};

pub static LENGTH: Form<usize> = Form {
    read: |value| lines::number(value).filter(|length| (1..=limits::WORD_LETTERS).contains(length)),
    write: usize::to_string,
    spelling: Spelling {
        examples: &["3", "4"],
        expectation: Some(|| format!("a number from 1 to {}", limits::WORD_LETTERS)),
        is_number: true,
        ..PLAIN
    },
};

pub static POINTS: Form<Points> = Form {
    read: read_points,
    write: Points::to_string,
    spelling: Spelling {
        examples: &["0 0 1 1 2 3 5 11", "1", "1 +1"],
        expectation: Some(|| {
            format!("the points for each length, up to {MOST_POINTS} each, such as 0 0 1 1 2 +2")
        }),
        tidy: |value| {
            read_points(bare(value)).map_or_else(|| value.to_owned(), |points| points.to_string())
        },
        is_number: true,
        ..PLAIN
    },
};

/// `None` keeps accents; `Some` ignores them, except on these letters.
pub static ACCENTS: Form<Option<String>> = Form {
    read: read_accents,
    write: |kept| match kept.as_deref() {
        None => "keep".to_owned(),
        Some("") => "ignore".to_owned(),
        Some(kept) => format!("ignore except {kept}"),
    },
    spelling: Spelling {
        choices: &["keep", "ignore"],
        examples: &["ignore except ñ"],
        expectation: Some(|| "keep, ignore, or ignore except and some letters".to_owned()),
        tidy: |value| {
            let keywords = fields(value).take(2).map(lower_case);
            keywords.chain(fields(value).skip(2).map(str::to_owned)).collect::<Vec<_>>().join(" ")
        },
        ..PLAIN
    },
};

pub static LANGUAGE: Form<LanguageIdentifier> = Form {
    read: |value| value.replace('_', "-").parse().ok(),
    write: LanguageIdentifier::to_string,
    spelling: Spelling {
        examples: &["tr", "az", "el", "lt"],
        expectation: Some(|| "a language code, such as tr".to_owned()),
        tidy: str::to_owned,
        ..PLAIN
    },
};

impl Spelling {
    pub fn expectation(&self) -> String {
        self.expectation.map_or_else(|| series(self.choices, "or"), |expectation| expectation())
    }
}

/// A value without its quotes, and without the commas that a spreadsheet leaves after it.
pub fn bare(written: &str) -> &str {
    unquote(written.trim_end_matches(is_separator))
}

fn fields(value: &str) -> impl Iterator<Item = &str> {
    value.split(is_separator).filter(|field| !field.is_empty())
}

fn lower_case(value: &str) -> String {
    fields(value)
        .map(|field| if field.is_ascii() { field.to_ascii_lowercase() } else { field.to_owned() })
        .collect()
}

fn either(value: &str, for_true: &[&str], for_false: &[&str]) -> Option<bool> {
    let is_among =
        |spellings: &[&str]| spellings.iter().any(|spelling| spelling.eq_ignore_ascii_case(value));
    (is_among(for_true) || is_among(for_false)).then(|| is_among(for_true))
}

fn read_points(value: &str) -> Option<Points> {
    let figure = |text| {
        lines::number(text).filter(|&points| points <= MOST_POINTS).map(|points| points as u32)
    };
    let (table, step) = value.split_once('+').unwrap_or((value, "0"));
    Points::new(
        fields(table).take(limits::WORD_LETTERS).map(figure).collect::<Option<_>>()?,
        figure(step)?,
    )
}

fn read_accents(value: &str) -> Option<Option<String>> {
    let is = |field: &str, keyword: &str| field.eq_ignore_ascii_case(keyword);
    match fields(value).collect::<Vec<_>>()[..] {
        [only] if is(only, "keep") => Some(None),
        [only] if is(only, "ignore") => Some(Some(String::new())),
        [first, second, ref kept @ ..] if is(first, "ignore") && is(second, "except") => {
            let kept: String = kept.iter().map(|letter| unquote(letter)).collect();
            is_word(&kept).then_some(Some(kept))
        }
        _ => None,
    }
}
