//! Fixes that change the dictionary or a setting.

use crate::analysis::{Analysis, WordAt, WrittenBoard};
use crate::base::{Cancellable, Code, Edit, Fix, Span, quoted};
use crate::ide::add_lines::after_last_line;
use crate::syntax::lines::{Line, line_end};
use crate::syntax::{Definition, Form, Place, SectionKind, table};

pub fn add_to_dictionary(analysis: &Analysis, word: WordAt) -> Option<Fix> {
    let spelling = word.span().of(analysis.text());
    let edits = add_dictionary_line(analysis, spelling)?;
    (!analysis.vocabulary.is_excluded(word.key()))
        .then(|| Fix::new(format!("Add {} to the dictionary", quoted(spelling)), edits))
}

pub fn add_dictionary_line(analysis: &Analysis, line: &str) -> Option<Vec<Edit>> {
    match analysis.syntax().sections_of_kind(SectionKind::Dictionary).last() {
        Some(section) => {
            Some(vec![after_last_line(analysis.text(), section.span, &[line.to_owned()])])
        }
        None => new_dictionary(analysis, line),
    }
}

/// The same straight under the heading, where it cannot touch an edit to another line.
pub fn add_dictionary_line_above_others(analysis: &Analysis, line: &str) -> Option<Vec<Edit>> {
    match analysis.syntax().sections_of_kind(SectionKind::Dictionary).last() {
        Some(section) => {
            Some(vec![after_last_line(analysis.text(), section.heading?, &[line.to_owned()])])
        }
        None => new_dictionary(analysis, line),
    }
}

pub fn lower_min_length(analysis: &Analysis, word: WordAt) -> Option<Fix> {
    let (board, length) = match word {
        WordAt::Claimed(round, claim) => (Some(analysis.board(round.board)), claim.length),
        WordAt::Listed(listed) => (
            analysis.boards().min_by_key(|board| board.rules().scoring.min_length),
            listed.length(),
        ),
    };
    let edit = set(analysis, board, &table::MIN_LENGTH, &length.to_string())?;
    Some(Fix::new(format!("Lower min-length to {length}"), vec![edit]))
}

pub fn read_q_as_q(analysis: &Analysis, word: WordAt) -> Cancellable<Option<Fix>> {
    for open in super::boards_for(analysis, word).into_iter().filter_map(|board| board.open()) {
        if open.has_with_plain_q(word.key())? {
            let edit = set(analysis, Some(open.written), &table::Q, "q");
            return Ok(edit.map(|edit| Fix::new("Set q = q, so that Q is one letter", vec![edit])));
        }
    }
    Ok(None)
}

/// For a board whose language has no known values. The list is easier to mend than to type.
pub fn write_english_values(analysis: &Analysis, tile: Span) -> Option<Fix> {
    let board = analysis.board_at(tile.start())?;
    board.rules().scoring.values.as_ref().filter(|values| values.is_empty())?;
    let english = board.settings().preset.values(None)?.to_string();
    let edit = set(analysis, Some(board), &table::VALUES, &english)?;
    Some(Fix::new("Write out the English values, for you to change", vec![edit]))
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

/// A dictionary section changes the default list and rules, so this one spells both out.
fn new_dictionary(analysis: &Analysis, entry: &str) -> Option<Vec<Edit>> {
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
    lines.extend((!lines.is_empty()).then_some(""));
    lines.extend(["[dictionary]", "include = english", entry, ""]);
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

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use super::*;
    use crate::analysis::testing::{analyze, results};
    use crate::base::Span;
    use crate::ide::code_actions::testing::check;
    use crate::ide::code_actions::{Effect, code_actions};

    #[test]
    fn fixing_words() {
        check(
            &[
                "CA/TS\nwords = t$0ac",
                "[dictionary]\ncat\n\n[board]\nCA/TS\nwords = cat, t$0ac # new",
                "CA/TS\nwords = a$0t",
                "[dictionary]\ncat\n\"C$0at\"\n[board]\nCAT",
                "3\nZ$0ZZZZZ\nCAT\nYYYYYY\n\n1\nCATX\nXXXX\nXXXX\nXXXX",
            ],
            expect![[r#"
            Add "tac" to the dictionary
                rules = boggle⏎⏎[dictionary]⏎include = english⏎tac⏎⏎[board]⏎CA/TS⏎words = tac
            Remove "tac"
                CA/TS⏎words =
            ---
            Add "tac" to the dictionary
                [dictionary]⏎cat⏎tac⏎⏎[board]⏎CA/TS⏎words = cat, tac # new
            Remove "tac"
                [dictionary]⏎cat⏎⏎[board]⏎CA/TS⏎words = cat # new
            ---
            Lower min-length to 2
                min-length = 2⏎CA/TS⏎words = at
            Remove "at"
                CA/TS⏎words =
            ---
            Remove the duplicate "Cat"
                [dictionary]⏎cat⏎[board]⏎CAT
            ---
            Remove "ZZZZZZ"
                2⏎CAT⏎YYYYYY⏎⏎1⏎CATX⏎XXXX⏎XXXX⏎XXXX
            Remove all 2 unformable words
                1⏎CAT⏎⏎1⏎CATX⏎XXXX⏎XXXX⏎XXXX
        "#]],
        );
    }

    #[test]
    fn adding_a_dictionary_changes_no_other_result() {
        let text = "Title: x\nQI/TS\naccents = ignore\nwords = tis";
        let action = code_actions(&analyze(text), Span::at(text.len())).unwrap().remove(0);
        let Effect::Edits(edits) = action.effect else { panic!("{action:?}") };
        assert_eq!(
            results(&analyze(&Edit::apply_all(&edits, text))),
            "2: quit tis\n  1 of 2 pts · 1 of 2 words\n"
        );
    }
}
