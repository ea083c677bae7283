//! The forms that a setting's value can have: how each is read, tidied and offered.

use icu_locale_core::LanguageIdentifier;
use unicode_normalization::UnicodeNormalization;

use crate::base::{is_unprintable, limits, series};
use crate::engine::{Direction, Directions, Growth, Points, Preset, is_word, letter_sets, letters};
use crate::syntax::lines::{self, is_separator, unquote};

pub struct Form<T> {
    /// Gets the value without its quotes.
    pub read: fn(&str) -> Option<T>,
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
    pub(super) expectation: Option<fn() -> String>,
    /// A valid value as `fmt` leaves it.
    pub tidy: fn(&str) -> String,
    pub is_number: bool,
    /// Several choices may be given, with commas between them.
    pub is_list: bool,
    /// A quote is part of the value.
    pub keeps_quotes: bool,
    /// It is the user's own prose.
    pub is_text: bool,
}

/// Which words are required. The rest are bonus words.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Level {
    Easy,
    Common,
    #[default]
    All,
    /// This many of the most frequent.
    First(usize),
}

/// The kinds of word that are left out of the dictionary.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Skip {
    pub rude: bool,
    /// The file says `none`, so rude words are not even kept off new tiles and published pages.
    pub none: bool,
    pub names: bool,
    pub abbreviations: bool,
}

/// Which of a board's words a player has to find.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Find {
    Claimed,
    All,
}

const LEVELS: [&str; 3] = ["easy", "common", "all"];
/// A smaller number is a grade, as in the title `Level: 3`.
const FEWEST_RANKED: usize = 100;
const KINDS_TO_SKIP: [&str; 3] = ["rude", "names", "abbreviations"];
/// These mean something else in a document.
const NO_LETTERS: &str = "._*?/\\#=:[]{}\"`";
const MOST_POINTS: usize = 1_000_000;
pub const PLAIN: Spelling = Spelling {
    choices: &[],
    examples: &[],
    synonyms: &[],
    expectation: None,
    tidy: lower_case,
    is_number: false,
    is_list: false,
    keeps_quotes: false,
    is_text: false,
};

pub const TEXT: Spelling =
    Spelling { tidy: str::to_owned, keeps_quotes: true, is_text: true, ..PLAIN };

pub static PRESET: Spelling = Spelling { choices: &Preset::NAMES, ..PLAIN };

pub static PATH: Spelling = Spelling {
    expectation: Some(|| "a path, with a quote at both ends or neither".to_owned()),
    tidy: |path| if path.eq_ignore_ascii_case("english") { "english" } else { path }.to_owned(),
    ..PLAIN
};

pub static WORDS: Spelling = Spelling { tidy: str::to_owned, ..PLAIN };

pub static YES_OR_NO: Form<bool> = Form {
    read: |value| either(value, &["yes", "true", "on"], &["no", "false", "off"]),
    spelling: Spelling {
        choices: &["yes", "no"],
        synonyms: &["true", "false", "on", "off"],
        ..PLAIN
    },
};

pub static EIGHT_OR_FOUR: Form<bool> = Form {
    read: |value| either(value, &["8"], &["4"]),
    spelling: Spelling { choices: &["8", "4"], ..PLAIN },
};

pub static QU_OR_Q: Form<bool> = Form {
    read: |value| either(value, &["qu"], &["q"]),
    spelling: Spelling { choices: &["qu", "q"], ..PLAIN },
};

pub static DIRECTIONS: Form<Option<Directions>> = Form {
    read: |value| match fields(value).collect::<Vec<_>>()[..] {
        [] => None,
        [only] if only.eq_ignore_ascii_case("all") => Some(Some(Directions::ALL)),
        ref names => {
            names.iter().map(|name| Direction::named(name)).collect::<Option<_>>().map(Some)
        }
    },
    spelling: Spelling {
        examples: &["all", "E S", "E S SE", "E S SE NE"],
        synonyms: &[
            "north-east",
            "north-west",
            "south-east",
            "south-west",
            "northeast",
            "northwest",
            "southeast",
            "southwest",
            "east",
            "west",
        ],
        expectation: Some(|| "all, or some of N, NE, E, SE, S, SW, W and NW".to_owned()),
        tidy: |value| fields(value).collect::<Vec<_>>().join(" "),
        is_list: true,
        ..PLAIN
    },
};

pub static LENGTH: Form<usize> = Form {
    read: |value| lines::number(value).filter(|length| (1..=limits::WORD_LETTERS).contains(length)),
    spelling: Spelling {
        examples: &["3", "4"],
        expectation: Some(|| format!("a number from 1 to {}", limits::WORD_LETTERS)),
        is_number: true,
        ..PLAIN
    },
};

pub static POINTS: Form<Points> = Form {
    read: read_points,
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
    spelling: Spelling {
        examples: &["es", "fr", "de", "it", "nl", "pt", "tr"],
        expectation: Some(|| "a language code, such as es".to_owned()),
        tidy: str::to_owned,
        ..PLAIN
    },
};

pub static FOLDS: Form<Vec<(char, String)>> = Form {
    read: read_folds,
    spelling: Spelling {
        choices: &letter_sets::NAMES,
        examples: &["œ oe, æ ae"],
        expectation: Some(|| {
            "german, hebrew, kana, or letters with what to read each as, such as ä ae, ö oe"
                .to_owned()
        }),
        tidy: str::to_owned,
        is_list: true,
        ..PLAIN
    },
};

pub static EXTRA_LETTERS: Form<String> = Form {
    read: |value| {
        let has_other_use =
            |c: char| c.is_ascii_digit() || is_unprintable(c) || NO_LETTERS.contains(c);
        Some(fields(value).collect::<String>())
            .filter(|all| !all.is_empty() && !all.contains(has_other_use))
    },
    spelling: Spelling {
        examples: &["'", "-", "·"],
        expectation: Some(|| {
            format!("characters such as ' or ·, but no digit and none of {NO_LETTERS}")
        }),
        tidy: str::to_owned,
        keeps_quotes: true,
        ..PLAIN
    },
};

pub static LEVEL: Form<Level> = Form {
    read: |value| match LEVELS.iter().position(|name| name.eq_ignore_ascii_case(value)) {
        Some(at) => Some([Level::Easy, Level::Common, Level::All][at]),
        None => lines::number(value).filter(|&count| count >= FEWEST_RANKED).map(Level::First),
    },
    spelling: Spelling {
        choices: &LEVELS,
        examples: &["5000"],
        expectation: Some(|| {
            format!("easy, common, all, or a number of words from {FEWEST_RANKED} up")
        }),
        ..PLAIN
    },
};

pub static SKIP: Form<Skip> = Form {
    read: read_skip,
    spelling: Spelling {
        choices: &KINDS_TO_SKIP,
        examples: &["rude, names, abbreviations"],
        synonyms: &["none"],
        expectation: Some(|| "any of rude, names and abbreviations, or none".to_owned()),
        tidy: |value| fields(value).map(lower_case).collect::<Vec<_>>().join(", "),
        is_list: true,
        ..PLAIN
    },
};

pub static FIND: Form<Option<Find>> = Form {
    read: |value| {
        let is_claimed = either(value, &["claimed"], &["all"])?;
        Some(Some(if is_claimed { Find::Claimed } else { Find::All }))
    },
    spelling: Spelling { choices: &["claimed", "all"], ..PLAIN },
};

pub static TITLE: Form<Option<String>> = Form {
    read: |value| read_text(value, limits::TITLE_CHARACTERS).map(Some),
    spelling: Spelling { expectation: Some(|| text_of(limits::TITLE_CHARACTERS)), ..TEXT },
};

pub static INSTRUCTIONS: Form<Option<String>> = Form {
    read: |value| read_text(value, limits::INSTRUCTION_CHARACTERS).map(Some),
    spelling: Spelling { expectation: Some(|| text_of(limits::INSTRUCTION_CHARACTERS)), ..TEXT },
};

impl Skip {
    pub fn allows_rude(self) -> bool {
        self.none && !self.rude
    }
}

impl Spelling {
    /// The part of a value that is being typed: of a list, only its last item.
    pub fn last_item<'a>(&self, value: &'a str) -> &'a str {
        if self.is_list { value.rsplit(is_separator).next().unwrap_or(value) } else { value }
    }

    pub fn expectation(&self) -> String {
        self.expectation.map_or_else(|| series(self.choices, "or"), |expectation| expectation())
    }
}

/// A value without its quotes, and without the commas that a spreadsheet leaves after it.
pub fn bare(written: &str) -> &str {
    unquote(written.trim_end_matches(is_separator))
}

pub fn fields(value: &str) -> impl Iterator<Item = &str> {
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

pub fn text_of(characters: usize) -> String {
    format!("some text of up to {characters} characters")
}

/// Quotes round the whole text are dropped. Those of `"Cat" and "dog"` are part of it.
pub fn read_text(value: &str, most_characters: usize) -> Option<String> {
    let inner = unquote(value);
    let is_one_quotation = value.chars().next().is_some_and(|opening| !inner.contains(opening));
    let text = if is_one_quotation { inner } else { value };
    (1..=most_characters).contains(&text.chars().count()).then(|| text.to_owned())
}

fn read_points(value: &str) -> Option<Points> {
    let figure = |text| {
        lines::number(text).filter(|&points| points <= MOST_POINTS).map(|points| points as u32)
    };
    let (table, beyond) = match value.split_once('^') {
        Some((table, power)) => {
            let power = power.trim().parse().ok().filter(|power| (0.0..=2.0).contains(power));
            (table, Growth::Power(power.map(|power: f64| (100.0 * power).round() as u32)?))
        }
        None => {
            let (table, step) = value.split_once('+').unwrap_or((value, "0"));
            (table, Growth::Step(figure(step)?))
        }
    };
    Points::new(
        fields(table).take(limits::WORD_LETTERS).map(figure).collect::<Option<_>>()?,
        beyond,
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

fn read_skip(value: &str) -> Option<Skip> {
    let mut skip = Skip::default();
    fields(value).next()?;
    for kind in fields(value) {
        match &kind.to_ascii_lowercase()[..] {
            "rude" => skip.rude = true,
            "names" => skip.names = true,
            "abbreviations" => skip.abbreviations = true,
            "none" => skip.none = true,
            _ => return None,
        }
    }
    Some(skip)
}

fn read_folds(value: &str) -> Option<Vec<(char, String)>> {
    let mut folds = Vec::new();
    let mut rest = fields(value);
    while let Some(first) = rest.next() {
        if let Some(set) = letter_sets::named(first) {
            folds.extend(set);
            continue;
        }
        let from: char = first.nfc().collect::<String>().parse().ok().filter(|_| is_word(first))?;
        let to =
            rest.next().filter(|to| is_word(to) && letters(to).count() <= limits::TILE_LETTERS)?;
        folds.push((from, to.to_owned()));
    }
    (!folds.is_empty()).then_some(folds)
}
