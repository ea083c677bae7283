//! Edits to a document's settings and its dictionary section.

use super::add_lines::after_last_line;
use crate::analysis::{Analysis, WrittenBoard};
use crate::base::{Code, Edit};
use crate::generate::{HiddenWord, distinct};
use crate::syntax::lines::{Line, line_end};
use crate::syntax::{Definition, Form, Place, SectionKind, table};

/// Adds those of the words that the dictionary does not require.
pub fn require_words(analysis: &Analysis, words: Vec<HiddenWord>) -> Vec<Edit> {
    let is_lacking = |word: &&HiddenWord| {
        analysis.vocabulary.dictionary().is_some_and(|all| all.find(&word.key).is_none())
    };
    let words = distinct(words);
    let lines = Vec::from_iter(words.iter().filter(is_lacking).map(|word| word.spelling));
    let lines = Some(lines.join(line_end(analysis.text()))).filter(|lines| !lines.is_empty());
    lines.and_then(|lines| add_dictionary_line(analysis, &lines)).unwrap_or_default()
}

pub fn add_dictionary_line(analysis: &Analysis, line: &str) -> Option<Vec<Edit>> {
    match analysis.syntax().sections_of_kind(SectionKind::Dictionary).last() {
        Some(section) => {
            Some(vec![after_last_line(analysis.text(), section.span, &[line.to_owned()])])
        }
        None => new_dictionary(analysis, &[], &["include = english", line]),
    }
}

/// The same straight under the heading, where it cannot touch an edit to another line.
pub fn add_dictionary_line_above_others(analysis: &Analysis, line: &str) -> Option<Vec<Edit>> {
    match analysis.syntax().sections_of_kind(SectionKind::Dictionary).last() {
        Some(section) => {
            Some(vec![after_last_line(analysis.text(), section.heading?, &[line.to_owned()])])
        }
        None => new_dictionary(analysis, &[], &["include = english", line]),
    }
}

/// Changes the setting that holds for `board`, or else adds one for the whole file.
pub fn set(
    analysis: &Analysis,
    board: Option<WrittenBoard>,
    definition: &'static Definition,
    value: &str,
) -> Option<Edit> {
    let (text, syntax) = (analysis.text(), analysis.syntax());
    let sections = board.map(WrittenBoard::section).into_iter().chain(syntax.file_section());
    if let Some(setting) = sections.flat_map(|section| section.settings_for(definition)).next() {
        return Some(Edit::replace(setting.value_span, value));
    }
    let rules = syntax.file_section()?.settings_for(&table::RULES).next();
    let start = rules.map_or(0, |rules| Line::around(text, rules.span.start()).next);
    let gap = if start == 0 || text[..start].ends_with(['\n', '\r']) { "" } else { line_end(text) };
    Some(Edit::insert(start, format!("{gap}{} = {value}{}", definition.name(), line_end(text))))
}

/// A dictionary section changes the default list and rules, so this one spells the rules out.
pub fn new_dictionary(
    analysis: &Analysis,
    settings: &[String],
    entries: &[&str],
) -> Option<Vec<Edit>> {
    let (text, syntax) = (analysis.text(), analysis.syntax());
    let file = syntax.file_section()?;
    let last_title = syntax.problems.iter().rfind(|problem| problem.code == Code::StrayText);
    let is_bare = syntax.form == Form::BareBoards;
    let start = if is_bare {
        last_title.map_or(0, |title| Line::around(text, title.span.start()).next)
    } else {
        file.span.end()
    };

    let (mut lines, mut edits) = (Vec::new(), Vec::new());
    for setting in file.settings.iter().filter(|setting| setting.span.start() >= start) {
        if setting.definition == &table::RULES || !setting.definition.is_allowed(Place::Boards) {
            let line = Line::around(text, setting.span.start());
            lines.push(line.whole.of(text));
            edits.push(Edit::delete(line.with_line_end()));
        }
    }
    lines.extend(file.settings_for(&table::RULES).next().is_none().then_some("rules = boggle"));
    lines.extend(settings.iter().map(String::as_str));
    lines.extend((!lines.is_empty()).then_some(""));
    lines.extend([&["[dictionary]"], entries, &[""]].concat());
    lines.extend(is_bare.then_some("[board]"));
    edits.insert(
        0,
        Edit::insert(
            start,
            lines.iter().flat_map(|line| [line, line_end(text)]).collect::<String>(),
        ),
    );
    Some(edits)
}
