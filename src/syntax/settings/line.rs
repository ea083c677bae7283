//! Reads one line that gives a setting, and says what is wrong with it.

use super::definition::{Definition, Place};
use super::forms::{bare, read_text};
use super::table::{self, WORDS};
use crate::base::{Code, Diagnostic, Edit, Span, limits, nearest, quoted, series};
use crate::syntax::lines::{Line, is_space, lines, trim};
use crate::syntax::{Section, Syntax, TooMany, split_words};

#[derive(Clone, Debug)]
pub struct Setting {
    pub definition: &'static Definition,
    /// The line without its comment.
    pub span: Span,
    pub name_span: Span,
    /// The name in `words NAME =`, or the word in `clue WORD =`.
    pub about: Option<Span>,
    /// All that follows the `=`.
    pub value_span: Span,
    /// The same without its quotes. `None` when the setting has an error, and so no effect.
    pub value: Option<Span>,
}

impl Setting {
    /// The value of a setting that is prose, without the quotes round it.
    pub fn prose(&self, text: &str) -> Option<String> {
        read_text(self.value?.of(text), usize::MAX)
    }
}

/// Whether a line without `=` is the start of a setting that may stand in `place`. A line in
/// capitals is taken for a row or a word.
pub fn begins_setting(line: &str, place: Place) -> bool {
    if !line.contains(char::is_lowercase) || line.contains(['=', ':']) {
        return false;
    }
    match line.split_once(is_space) {
        Some((name, _)) => {
            table::named(name).is_some_and(|own| own.is_about_something() && own.is_allowed(place))
        }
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
    const ENDINGS: [&str; 6] = ["1", " 1", "a", "aa", " a", "\""];
    let like = |model: &str| model.get(written.len()..).map(|rest| [written, rest].concat());
    let spelling = definition.spelling();
    [spelling.choices, spelling.examples, spelling.synonyms]
        .concat()
        .iter()
        .any(|value| starts_in_any_case(value, spelling.last_item(written)))
        || ["2027-01-01", "3:00", "10:00"]
            .into_iter()
            .filter_map(like)
            .any(|whole| definition.can_read(&whole))
        || ENDINGS.iter().any(|ending| definition.can_read(&[written, ending].concat()))
}

/// Whether a line with a colon cannot be a setting of `section`, not even a misspelt one.
pub fn is_title(text: &str, line: Span, section: &Section) -> bool {
    let Some((name, value)) = line.of(text).split_once(':').filter(|(name, _)| !name.contains('='))
    else {
        return false;
    };
    let (name, value) = (trim(name), trim(value));
    let is_near = |part, known: &[&'static str], share| {
        nearest(part, known.iter().copied())
            .is_some_and(|(edits, known)| edits <= known.len() / share)
    };
    let could_be = |definition: &'static Definition| {
        let spelling = definition.spelling();
        // Any text at all is a title's value, so there the name alone has to tell.
        let has_name = if spelling.is_text {
            table::named(name) == Some(definition)
        } else {
            is_near(name, definition.names, 5)
        };
        has_name
            && !table::ROWS.contains(&definition)
            && (definition.can_read(value) || is_near(value, spelling.choices, 3))
            && !is_set_elsewhere(text, definition, section)
    };
    name.split(is_space).next().and_then(table::named) != Some(&WORDS)
        && !table::all().any(could_be)
}

/// Before the line, or with `=` among the section's first lines.
fn is_set_elsewhere(text: &str, definition: &'static Definition, section: &Section) -> bool {
    let name_of = |line: Line| table::named(trim(line.content.of(text).split_once('=')?.0));
    let mut names = lines(text, section.span).take(100).filter_map(name_of);
    !definition.is_repeatable()
        && (section.settings_for(definition).next().is_some() || names.any(|own| own == definition))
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
        // No score depends on a clue.
        let is_clue =
            |setting: &Setting| setting.span == span && setting.definition == &table::CLUE;
        section.is_broken |= problem.is_some() && !section.settings.last().is_some_and(is_clue);
        self.problems.extend(problem);
        Ok(())
    }
}

fn parse_name(text: &str, span: Span, place: Place) -> Result<Setting, Diagnostic> {
    let line = span.of(text);
    let (before, value) = line.split_once(['=', ':']).unwrap_or((line, &line[line.len()..]));
    let before = trim(before);
    let (first_word, rest) = before.split_at(before.find(is_space).unwrap_or(before.len()));
    let (name, about) = match table::named(first_word) {
        Some(first) if first.is_about_something() && !rest.is_empty() => {
            (first_word, Some(Span::locate(trim(rest), text)))
        }
        _ => (before, None),
    };
    let name_span = Span::locate(name, text);
    let value_span = Span::locate(trim(value), text);
    match table::named(name) {
        Some(definition) => {
            Ok(Setting { definition, value: None, span, name_span, about, value_span })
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
    // It may be a row whose first mark is on its way.
    let line = Line::around(text, name.start()).content;
    let is_row = line.of(text).ends_with(':')
        && name.of(text).split(is_space).all(|tile| tile.chars().count() < 3);
    let cure = is_row.then_some(line).or(cure);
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
    } else if definition == &table::CLUE && setting.about.is_none() {
        let problem = problem("needs its word before the =, as in clue otter = A river mammal");
        return Some(problem.curable_in(setting.span));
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

#[cfg(test)]
mod tests {
    use crate::base::Code;
    use crate::syntax::Syntax;

    #[test]
    fn a_line_with_a_colon_is_a_setting_if_it_can_be_one() {
        for (head, expected) in [
            ("Level: easy", None),
            ("Title: Winter", None),
            ("Level: 3", Some(Code::StrayText)),
            ("Find: as many words as you can", Some(Code::StrayText)),
            ("Instruction: have fun", Some(Code::StrayText)),
            ("Title: Winter\ntitle = Snow", Some(Code::StrayText)),
            ("level = all\nLevel: easy", Some(Code::StrayText)),
            ("Rules: bogle", Some(Code::InvalidSetting)),
            ("min-lenght: 4", Some(Code::UnknownSetting)),
        ] {
            for boards in ["CA\nTS", "[board]\nCA\nTS"] {
                let problems = Syntax::parse(&format!("{head}\n{boards}")).problems;
                let codes: Vec<Code> = problems.iter().map(|problem| problem.code).collect();
                assert_eq!(codes, Vec::from_iter(expected), "{head} above {boards}");
            }
        }
    }
}
