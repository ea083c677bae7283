//! Fixes that change the dictionary or a setting.

use super::Action;
use super::board_actions::edit;
use crate::analysis::{Analysis, WordAt};
use crate::base::{Cancellable, Fix, Span, quoted};
use crate::ide::file_edits::{add_dictionary_line, set};
use crate::page;
use crate::syntax::{Definition, table};

pub fn add_to_dictionary(analysis: &Analysis, word: WordAt) -> Option<Fix> {
    let spelling = word.span().of(analysis.text());
    let edits = add_dictionary_line(analysis, spelling)?;
    (!analysis.vocabulary.is_excluded(word.key()))
        .then(|| Fix::new(format!("Add {} to the dictionary", quoted(spelling)), edits))
}

/// For a puzzle that does not fit its page.
pub fn make_room(analysis: &Analysis, range: Span) -> Cancellable<Vec<Action>> {
    let is_on_a_board = analysis.syntax().boards_in(range).len() > 0;
    let found = if is_on_a_board { page::misfit(analysis)? } else { None };
    let Some(found) = found.filter(|found| found.diagnostic.span.meets(range)) else {
        return Ok(Vec::new());
    };
    let action = |(nth, (setting, value)): (usize, &(&'static Definition, String))| {
        let fix = Fix::new(
            format!("Set {} = {value}", setting.name()),
            vec![set(analysis, None, setting, value)?],
        );
        Some(Action { fixes: Some(found.diagnostic.clone()), is_preferred: nth == 0, ..edit(fix) })
    };
    Ok(found.remedies.iter().enumerate().filter_map(action).collect())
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

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::analysis::testing::{analyze, results};
    use crate::base::{Edit, Span};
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
        let action =
            code_actions(&analyze(text), &crate::analysis::testing::try_out, Span::at(text.len()))
                .unwrap()
                .remove(0);
        let Effect::Edits(edits) = action.effect else { panic!("{action:?}") };
        assert_eq!(
            results(&analyze(&Edit::apply_all(&edits, text))),
            "2: quit tis\n  1 of 2 pts · 1 of 2 words\n"
        );
    }
}
