//! The settings: their names, where each may stand, and what values it takes.

use icu_locale_core::LanguageIdentifier;

use super::lines::{self, is_separator, is_space, trim, unquote};
use super::{Section, Syntax, TooMany, split_words};
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::{Points, Preset, is_word};
use crate::limits;
use crate::span::{Edit, Span};
use crate::wording::{nearest, quoted, series};

#[derive(Clone, Debug)]
pub struct Setting {
    pub key: Key,
    pub value: Value,
    /// The line without its comment.
    pub span: Span,
    pub key_span: Span,
    /// The name in `words NAME =`.
    pub player: Option<Span>,
    pub value_span: Span,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Rules,
    Neighbors,
    MinLength,
    Points,
    Q,
    Wrap,
    Reuse,
    Accents,
    Language,
    Include,
    Exclude,
    ExcludeFile,
    Words,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    Preset(Preset),
    /// Yes or no; eight neighbours or four; `qu` or `q`.
    Switch(bool),
    Length(usize),
    Points(Points),
    /// `None` keeps accents; `Some` ignores them, except on these letters.
    Accents(Option<String>),
    Language(LanguageIdentifier),
    /// The path without its quotes.
    Path(Span),
    Words,
    /// The setting has an error, and no effect.
    Invalid,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Preamble,
    Dictionary,
    Boards,
    /// A file of bare boards, which is a board section and the whole file at once.
    BareBoards,
}

const MOST_POINTS: usize = 1_000_000;

impl Key {
    pub const ALL: [Self; 13] = {
        use Key::*;
        [
            Rules,
            Neighbors,
            MinLength,
            Points,
            Q,
            Wrap,
            Reuse,
            Accents,
            Language,
            Include,
            Exclude,
            ExcludeFile,
            Words,
        ]
    };

    pub fn name(self) -> &'static str {
        match self {
            Self::Rules => "rules",
            Self::Neighbors => "neighbors",
            Self::MinLength => "min-length",
            Self::Points => "points",
            Self::Q => "q",
            Self::Wrap => "wrap",
            Self::Reuse => "reuse",
            Self::Accents => "accents",
            Self::Language => "language",
            Self::Include => "include",
            Self::Exclude => "exclude",
            Self::ExcludeFile => "exclude-file",
            Self::Words => "words",
        }
    }

    pub fn named(name: &str) -> Option<Self> {
        let name = if name.eq_ignore_ascii_case("neighbours") { "neighbors" } else { name };
        Self::ALL.into_iter().find(|key| key.name().eq_ignore_ascii_case(name))
    }

    /// The values that the setting is limited to, if it is.
    pub fn choices(self) -> &'static [&'static str] {
        match self {
            Self::Rules => &Preset::NAMES,
            Self::Neighbors => &["8", "4"],
            Self::Q => &["qu", "q"],
            Self::Wrap | Self::Reuse => &["yes", "no"],
            Self::Accents => &["keep", "ignore"],
            _ => &[],
        }
    }

    pub fn is_allowed(self, place: Place) -> bool {
        match self {
            Self::Accents | Self::Language => matches!(place, Place::Preamble | Place::BareBoards),
            Self::Include | Self::Exclude | Self::ExcludeFile => place == Place::Dictionary,
            Self::Words => matches!(place, Place::Boards | Place::BareBoards),
            _ => place != Place::Dictionary,
        }
    }

    pub fn is_repeatable(self) -> bool {
        matches!(self, Self::Include | Self::Exclude | Self::ExcludeFile | Self::Words)
    }

    fn home(self) -> &'static str {
        match self {
            Self::Accents | Self::Language => {
                "above the first section, since it holds for the whole file"
            }
            Self::Include | Self::Exclude | Self::ExcludeFile => "in a [dictionary] section",
            Self::Words => "in a [board] section",
            _ => "above the first section or in a [board] section",
        }
    }

    fn expectation(self) -> String {
        match self {
            Self::MinLength => format!("a number from 1 to {}", limits::WORD_LETTERS),
            Self::Points => format!(
                "the points for each length, up to {MOST_POINTS} each, such as 0 0 1 1 2 +2"
            ),
            Self::Accents => "keep, ignore, or ignore except and some letters".to_owned(),
            Self::Language => "a language code, such as tr".to_owned(),
            Self::Include | Self::ExcludeFile => {
                "a path, with a quote at both ends or neither".to_owned()
            }
            _ => series(self.choices(), "or"),
        }
    }
}

/// Whether a line without `=` is the start of a setting that may stand in `place`. A line in
/// capitals is taken for a row or a word.
pub fn begins_setting(line: &str, place: Place) -> bool {
    if !line.contains(char::is_lowercase) || line.contains(['=', ':']) {
        return false;
    }
    match line.split_once(is_space) {
        Some((name, _player)) => {
            Key::named(name) == Some(Key::Words) && Key::Words.is_allowed(place)
        }
        None => begins_name(line, place),
    }
}

fn begins_name(start: &str, place: Place) -> bool {
    let names = Key::ALL.into_iter().filter(|key| key.is_allowed(place)).map(Key::name);
    names.chain(["neighbours"]).any(|name| starts_in_any_case(name, start))
}

fn starts_in_any_case(whole: &str, start: &str) -> bool {
    whole.get(..start.len()).is_some_and(|part| part.eq_ignore_ascii_case(start))
}

/// Whether more typing at the end of a bad value could make it a good one.
fn begins_value(key: Key, written: &str) -> bool {
    const PHRASES: [&str; 5] = ["true", "false", "on", "off", "ignore except a"];
    const ENDINGS: [&str; 4] = ["1", "a", "aa", "\""];
    let phrases = key.choices().iter().chain(&PHRASES);
    let endings = phrases
        .filter(|phrase| starts_in_any_case(phrase, written))
        .map(|phrase| &phrase[written.len()..]);
    endings.chain(ENDINGS).any(|ending| {
        let longer = [written, ending].concat();
        read_value(key, &longer, &longer).is_some()
    })
}

/// Whether a line with a colon reads as a title and not as a misspelt setting.
pub(super) fn is_title(line: &str) -> bool {
    let Some((name, _)) = line.split_once(':').filter(|(name, _)| !name.contains('=')) else {
        return false;
    };
    let first_word = name.split(is_space).next().unwrap_or_default();
    let is_near = nearest(trim(name), Key::ALL.map(Key::name))
        .is_some_and(|(edits, key)| edits <= key.len() / 5);
    !is_near && Key::named(trim(name)).is_none() && Key::named(first_word) != Some(Key::Words)
}

impl Syntax {
    /// Reads a line that has `=` or `:` into `section`.
    pub(super) fn add_setting(
        &mut self,
        text: &str,
        span: Span,
        place: Place,
        section: &mut Section,
    ) -> Result<(), TooMany> {
        self.count_item(span)?;
        let problem = match parse_name(text, span, place) {
            Ok(mut setting) => {
                let value = check_place(&setting, place, section)
                    .and_then(|()| parse_value(text, &setting));
                setting.value = value.as_ref().map_or(Value::Invalid, Value::clone);
                if setting.key == Key::Words {
                    self.claims += split_words(text, setting.value_span).count();
                }
                if self.claims > limits::DOCUMENT_CLAIMS {
                    return Err(TooMany(
                        setting.key_span,
                        "claimed words",
                        limits::DOCUMENT_CLAIMS,
                    ));
                }
                section.settings.push(setting);
                value.err()
            }
            Err(problem) => Some(problem),
        };
        section.is_broken |= problem.is_some();
        self.problems.extend(problem);
        Ok(())
    }
}

fn parse_name(text: &str, span: Span, place: Place) -> Result<Setting, Diagnostic> {
    let line = span.of(text);
    let (before, value) = line.split_once(['=', ':']).unwrap_or((line, &line[line.len()..]));
    let before = trim(before);
    let (first_word, rest) = before.split_at(before.find(is_space).unwrap_or(before.len()));
    let (name, player) = match Key::named(first_word) {
        Some(Key::Words) if !rest.is_empty() => (first_word, Some(Span::locate(trim(rest), text))),
        _ => (before, None),
    };
    let (key_span, value_span) = (Span::locate(name, text), Span::locate(trim(value), text));
    match Key::named(name) {
        Some(key) => Ok(Setting { key, value: Value::Invalid, span, key_span, player, value_span }),
        None => Err(unknown_setting(
            text,
            if name.is_empty() { span } else { key_span },
            first_word,
            place,
        )),
    }
}

fn unknown_setting(text: &str, name: Span, first_word: &str, place: Place) -> Diagnostic {
    let valid: Vec<&str> =
        Key::ALL.into_iter().filter(|key| key.is_allowed(place)).map(Key::name).collect();
    let near = |part: &str, names: &[&'static str]| {
        let (edits, key) = nearest(part, names.iter().copied())?;
        (edits <= key.len() / 3 + 1 && !part.is_empty()).then(|| (Span::locate(part, text), key))
    };
    let guess = near(name.of(text), &valid)
        .or_else(|| near(name.of(text), &Key::ALL.map(Key::name)))
        .or_else(|| near(first_word, &["words"]));
    let unknown = format!("unknown setting {}", quoted(name.of(text)));
    let is_nameless = name.of(text).starts_with(['=', ':']);
    let cure = (is_nameless || begins_name(name.of(text), place)).then_some(name);
    let problem = match guess {
        Some((span, key)) => {
            Diagnostic::new(Code::UnknownSetting, name, format!("{unknown}; did you mean {key}?"))
                .with_fix(format!("Change to {key}"), Edit::replace(span, key))
        }
        None => Diagnostic::new(
            Code::UnknownSetting,
            name,
            format!("{unknown}; the settings here are {}", series(&valid, "and")),
        ),
    };
    problem.curable_in(cure)
}

fn check_place(setting: &Setting, place: Place, section: &Section) -> Result<(), Diagnostic> {
    let (key, name) = (setting.key, setting.key.name());
    if !key.is_allowed(place) {
        return Err(Diagnostic::new(
            Code::InvalidSetting,
            setting.key_span,
            format!("{name} belongs {}", key.home()),
        ));
    }
    let earlier = (!key.is_repeatable()).then(|| section.settings_for(key).next()).flatten();
    earlier.map_or(Ok(()), |earlier| {
        let twice =
            Diagnostic::new(Code::InvalidSetting, setting.key_span, format!("{name} is set twice"));
        Err(Diagnostic { first: Some(earlier.span), ..twice })
    })
}

/// `written` is a part of `text`.
fn read_value(key: Key, written: &str, text: &str) -> Option<Value> {
    let bare = unquote(written.trim_end_matches(is_separator));
    let is = |options: &[&str]| options.iter().any(|option| option.eq_ignore_ascii_case(bare));
    let switch = |on: &[&str], off: &[&str]| (is(on) || is(off)).then(|| Value::Switch(is(on)));
    match key {
        Key::Rules => Preset::named(bare).map(Value::Preset),
        Key::Neighbors => switch(&["8"], &["4"]),
        Key::Q => switch(&["qu"], &["q"]),
        Key::Wrap | Key::Reuse => switch(&["yes", "true", "on"], &["no", "false", "off"]),
        Key::MinLength => lines::number(bare)
            .filter(|length| (1..=limits::WORD_LETTERS).contains(length))
            .map(Value::Length),
        Key::Points => parse_points(bare).map(Value::Points),
        Key::Accents => parse_accents(bare).map(Value::Accents),
        Key::Language => bare.replace('_', "-").parse().ok().map(Value::Language),
        Key::Include | Key::ExcludeFile => {
            let is_whole = !bare.is_empty() && !bare.starts_with('"');
            is_whole.then(|| Value::Path(Span::locate(bare, text)))
        }
        Key::Exclude | Key::Words => Some(Value::Words),
    }
}

fn parse_value(text: &str, setting: &Setting) -> Result<Value, Diagnostic> {
    let (key, written) = (setting.key, setting.value_span.of(text));
    read_value(key, written, text).ok_or_else(|| {
        let cure = begins_value(key, written).then_some(Span::at(setting.span.end()));
        let takes = format!("{} takes {}", key.name(), key.expectation());
        if written.is_empty() {
            return Diagnostic::new(Code::InvalidSetting, setting.span, takes).curable_in(cure);
        }
        let problem = Diagnostic::new(
            Code::InvalidSetting,
            setting.value_span,
            format!("{takes}, not {}", quoted(written)),
        )
        .curable_in(cure);
        match nearest(
            unquote(written.trim_end_matches(is_separator)),
            key.choices().iter().copied(),
        )
        .filter(|(edits, choice)| *edits <= choice.len() / 2)
        {
            Some((_, choice)) => problem
                .with_fix(format!("Change to {choice}"), Edit::replace(setting.value_span, choice)),
            None => problem,
        }
    })
}

fn parse_points(value: &str) -> Option<Points> {
    let figure = |text| {
        lines::number(text).filter(|&points| points <= MOST_POINTS).map(|points| points as u32)
    };
    let (table, step) = value.split_once('+').unwrap_or((value, "0"));
    let figures =
        table.split(is_separator).filter(|field| !field.is_empty()).take(limits::WORD_LETTERS);
    Points::new(figures.map(figure).collect::<Option<_>>()?, figure(step)?)
}

fn parse_accents(value: &str) -> Option<Option<String>> {
    let fields: Vec<&str> = value.split(is_separator).filter(|field| !field.is_empty()).collect();
    let is = |field: &str, keyword: &str| field.eq_ignore_ascii_case(keyword);
    match fields[..] {
        [only] if is(only, "keep") => Some(None),
        [only] if is(only, "ignore") => Some(Some(String::new())),
        [first, second, ref kept @ ..] if is(first, "ignore") && is(second, "except") => {
            let kept: String = kept.iter().map(|letter| unquote(letter)).collect();
            is_word(&kept).then_some(Some(kept))
        }
        _ => None,
    }
}
