//! Reads one line that gives a setting, and says what is wrong with it.

use super::definition::{Definition, Place};
use super::forms::bare;
use super::table::{self, WORDS};
use crate::diagnostic::{Code, Diagnostic};
use crate::limits;
use crate::span::{Edit, Span};
use crate::syntax::lines::{Line, is_space, trim};
use crate::syntax::{Section, Syntax, TooMany, split_words};
use crate::wording::{nearest, quoted, series};

#[derive(Clone, Debug)]
pub struct Setting {
    pub definition: &'static Definition,
    /// The line without its comment.
    pub span: Span,
    pub name_span: Span,
    /// The name in `words NAME =`.
    pub player: Option<Span>,
    /// All that follows the `=`.
    pub value_span: Span,
    /// The same without its quotes. `None` when the setting has an error, and so no effect.
    pub value: Option<Span>,
}

/// Whether a line without `=` is the start of a setting that may stand in `place`. A line in
/// capitals is taken for a row or a word.
pub fn begins_setting(line: &str, place: Place) -> bool {
    if !line.contains(char::is_lowercase) || line.contains(['=', ':']) {
        return false;
    }
    match line.split_once(is_space) {
        Some((name, _player)) => table::named(name) == Some(&WORDS) && WORDS.is_allowed(place),
        None => begins_name(line, place),
    }
}

fn begins_name(start: &str, place: Place) -> bool {
    let allowed = table::all().filter(|definition| definition.is_allowed(place));
    allowed.flat_map(|definition| definition.names).any(|name| starts_in_any_case(name, start))
}

fn starts_in_any_case(whole: &str, start: &str) -> bool {
    whole.get(..start.len()).is_some_and(|part| part.eq_ignore_ascii_case(start))
}

/// Whether more typing at the end of a bad value could make it a good one.
fn begins_value(definition: &Definition, written: &str) -> bool {
    const ENDINGS: [&str; 5] = ["1", "a", "aa", " a", "\""];
    let spelling = definition.spelling();
    [spelling.choices, spelling.examples, spelling.synonyms]
        .concat()
        .iter()
        .any(|value| starts_in_any_case(value, spelling.last_item(written)))
        || ENDINGS.iter().any(|ending| definition.can_read(&[written, ending].concat()))
}

/// Whether a line with a colon reads as a title and not as a misspelt setting.
pub fn is_title(line: &str) -> bool {
    // Saved files have titles such as `Level: easy`, so a newer setting cannot be added here.
    const NAMES: [&str; 13] = [
        "rules",
        "neighbors",
        "neighbours",
        "min-length",
        "q",
        "wrap",
        "reuse",
        "points",
        "accents",
        "language",
        "include",
        "exclude",
        "exclude-file",
    ];
    let Some((name, _)) = line.split_once(':').filter(|(name, _)| !name.contains('=')) else {
        return false;
    };
    let first_word = name.split(is_space).next().unwrap_or_default();
    let is_near = nearest(trim(name), NAMES.into_iter().chain([WORDS.name()]))
        .is_some_and(|(edits, known)| edits <= known.len() / 5);
    !is_near && table::named(first_word) != Some(&WORDS)
}

impl Syntax {
    /// Reads a line that has `=` or `:` into `section`.
    pub(in crate::syntax) fn add_setting(
        &mut self,
        text: &str,
        span: Span,
        place: Place,
        section: &mut Section,
    ) -> Result<(), TooMany> {
        self.count_item(span)?;
        let problem = match parse_name(text, span, place) {
            Ok(mut setting) => {
                let problem =
                    check_place(&setting, place, section).or_else(|| check_value(text, &setting));
                setting.value = problem.is_none().then(|| {
                    Span::locate(setting.definition.bare(setting.value_span.of(text)), text)
                });
                if setting.definition == &WORDS {
                    self.claims += split_words(text, setting.value_span).count();
                }
                if self.claims > limits::DOCUMENT_CLAIMS {
                    return Err(TooMany(
                        setting.name_span,
                        "claimed words",
                        limits::DOCUMENT_CLAIMS,
                    ));
                }
                self.problems.extend(check_cut_text(text, &setting));
                section.settings.push(setting);
                problem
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
    let (name, player) = match table::named(first_word) {
        Some(first) if first == &WORDS && !rest.is_empty() => {
            (first_word, Some(Span::locate(trim(rest), text)))
        }
        _ => (before, None),
    };
    let name_span = Span::locate(name, text);
    let value_span = Span::locate(trim(value), text);
    match table::named(name) {
        Some(definition) => {
            Ok(Setting { definition, value: None, span, name_span, player, value_span })
        }
        None => Err(unknown_setting(
            text,
            if name.is_empty() { span } else { name_span },
            first_word,
            place,
        )),
    }
}

fn unknown_setting(text: &str, name: Span, first_word: &str, place: Place) -> Diagnostic {
    let valid: Vec<&str> = table::all()
        .filter(|definition| definition.is_allowed(place))
        .map(Definition::name)
        .collect();
    let near = |part: &str, names: &[&'static str]| {
        let (edits, known) = nearest(part, names.iter().copied())?;
        (edits <= known.len() / 3 + 1 && !part.is_empty())
            .then(|| (Span::locate(part, text), known))
    };
    let guess = near(name.of(text), &valid)
        .or_else(|| near(name.of(text), &table::all().map(Definition::name).collect::<Vec<_>>()))
        .or_else(|| near(first_word, &["words"]));
    let unknown = format!("unknown setting {}", quoted(name.of(text)));
    let is_nameless = name.of(text).starts_with(['=', ':']);
    let cure = (is_nameless || begins_name(name.of(text), place)).then_some(name);
    let problem = match guess {
        Some((span, known)) => {
            Diagnostic::new(Code::UnknownSetting, name, format!("{unknown}; did you mean {known}?"))
                .with_fix(format!("Change to {known}"), Edit::replace(span, known))
        }
        None => Diagnostic::new(
            Code::UnknownSetting,
            name,
            format!("{unknown}; the settings here are {}", series(&valid, "and")),
        ),
    };
    problem.curable_in(cure)
}

fn check_place(setting: &Setting, place: Place, section: &Section) -> Option<Diagnostic> {
    let definition = setting.definition;
    let problem = |fault: &str| {
        Diagnostic::new(
            Code::InvalidSetting,
            setting.name_span,
            format!("{} {fault}", definition.name()),
        )
    };
    if !definition.is_allowed(place) {
        return Some(problem(&format!("belongs {}", definition.home())));
    } else if definition.is_repeatable() {
        return None;
    }
    let earlier = section.settings_for(definition).next()?;
    Some(Diagnostic { first: Some(earlier.span), ..problem("is set twice") })
}

/// In `title = Puzzle #3`, the number was hardly meant as a comment.
fn check_cut_text(text: &str, setting: &Setting) -> Option<Diagnostic> {
    if !setting.definition.spelling().is_text || setting.value_span.of(text).starts_with('"') {
        return None;
    }
    let comment = Line::around(text, setting.span.start()).comment?;
    if !comment.of(text)[1..].starts_with(char::is_alphanumeric) {
        return None;
    }
    let whole = setting.value_span.through(comment);
    let message = "this is a comment, and no part of the text; put the text in quotes to keep it";
    let in_quotes = Edit::replace(whole, format!("\"{}\"", trim(whole.of(text))));
    Some(Diagnostic::new(Code::StrayText, comment, message).with_fix("Add the quotes", in_quotes))
}

fn check_value(text: &str, setting: &Setting) -> Option<Diagnostic> {
    let definition = setting.definition;
    let written = setting.value_span.of(text);
    if definition.can_read(written) {
        return None;
    }
    let spelling = definition.spelling();
    let cure = begins_value(definition, written).then_some(Span::at(setting.span.end()));
    let takes = format!("{} takes {}", definition.name(), spelling.expectation());
    if written.is_empty() {
        return Some(Diagnostic::new(Code::InvalidSetting, setting.span, takes).curable_in(cure));
    }
    let message = format!("{takes}, not {}", quoted(written));
    let problem =
        Diagnostic::new(Code::InvalidSetting, setting.value_span, message).curable_in(cure);
    Some(match nearest(bare(written), spelling.choices.iter().copied()) {
        Some((edits, choice)) if edits <= choice.len() / 2 => problem
            .with_fix(format!("Change to {choice}"), Edit::replace(setting.value_span, choice)),
        _ => problem,
    })
}
