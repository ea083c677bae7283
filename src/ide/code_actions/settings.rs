//! Fixes that change the dictionary or a setting.

use crate::analysis::{Analysis, WordAt};
use crate::diagnostic::{Code, Fix};
use crate::ide::add_lines::after_last_line;
use crate::span::Edit;
use crate::syntax::lines::{Line, line_end};
use crate::syntax::{Form, Key, Place, SectionKind};
use crate::wording::quoted;

pub fn add_to_dictionary(analysis: &Analysis, word: WordAt) -> Option<Fix> {
    let spelling = word.span().of(analysis.text());
    let edits = match analysis.syntax().sections_of_kind(SectionKind::Dictionary).last() {
        _ if analysis.vocabulary.is_excluded(word.key()) => return None,
        Some(section) => {
            vec![after_last_line(analysis.text(), section.span, &[spelling.to_owned()])]
        }
        None => new_dictionary(analysis, spelling)?,
    };
    Some(Fix::new(format!("Add {} to the dictionary", quoted(spelling)), edits))
}

pub fn lower_min_length(analysis: &Analysis, word: WordAt) -> Option<Fix> {
    let (board, length) = match word {
        WordAt::Claimed(round, claim) => (Some(round.board), claim.length),
        WordAt::Listed(listed) => (
            (0..analysis.board_count()).min_by_key(|&board| analysis.rules(board).min_length),
            listed.length(),
        ),
    };
    let edit = set(analysis, board, Key::MinLength, &length.to_string())?;
    Some(Fix::new(format!("Lower min-length to {length}"), vec![edit]))
}

pub fn read_q_as_q(analysis: &Analysis, word: WordAt) -> Option<Fix> {
    let mut boards =
        super::boards_for(analysis, word).filter_map(|board| analysis.open_board(board));
    let open = boards.find(|open| open.has_with_plain_q(word.key()))?;
    let edit = set(analysis, Some(open.index), Key::Q, "q")?;
    Some(Fix::new("Set q = q, so that Q is one letter", vec![edit]))
}

/// Changes the setting that holds for `board`, or else adds one for the whole file.
pub fn set(analysis: &Analysis, board: Option<usize>, key: Key, value: &str) -> Option<Edit> {
    let (text, syntax) = (analysis.text(), analysis.syntax());
    let sections =
        board.map(|board| syntax.section_of(board)).into_iter().chain(syntax.file_section());
    if let Some(setting) = sections.flat_map(|section| section.settings_for(key)).next() {
        return Some(Edit::replace(setting.value_span, value));
    }
    let rules = syntax.file_section()?.settings_for(Key::Rules).next();
    let start = rules.map_or(0, |rules| Line::around(text, rules.span.start()).next);
    let gap = if start == 0 || text[..start].ends_with(['\n', '\r']) { "" } else { line_end(text) };
    Some(Edit::insert(start, format!("{gap}{} = {value}{}", key.name(), line_end(text))))
}

/// A dictionary section changes the default list and rules, so this one spells both out.
fn new_dictionary(analysis: &Analysis, word: &str) -> Option<Vec<Edit>> {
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
        if setting.key == Key::Rules || !setting.key.is_allowed(Place::Boards) {
            let line = Line::around(text, setting.span.start());
            lines.push(line.whole.of(text));
            edits.push(Edit::delete(line.with_line_end()));
        }
    }
    lines.extend(file.settings_for(Key::Rules).next().is_none().then_some("rules = boggle"));
    lines.extend((!lines.is_empty()).then_some(""));
    lines.extend(["[dictionary]", "include = english", word, ""]);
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
