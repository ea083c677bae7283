//! Boards that share a date. The page opens on the first of them, so the others are easily missed.

use std::collections::hash_map::{Entry, HashMap};

use crate::analysis::{Analysis, WrittenBoard};
use crate::base::{Code, Diagnostic, Edit, Span, limits};
use crate::syntax::table;

pub fn faults(analysis: &Analysis) -> Vec<Diagnostic> {
    let boards = analysis.boards().take(limits::PAGE_BOARDS);
    let dated: Vec<_> =
        boards.filter_map(|board| Some((board, board.settings().page.date?))).collect();
    let free = dated.iter().map(|&(_, date)| date).max().and_then(|last| last.succ_opt());
    let (mut firsts, mut faults) = (HashMap::new(), Vec::new());
    for &(board, date) in &dated {
        let first: WrittenBoard = match firsts.entry(date) {
            Entry::Occupied(first) => *first.get(),
            Entry::Vacant(place) => {
                place.insert(board);
                continue;
            }
        };
        let own = own_date(board);
        let message = format!(
            "{date} is also the date of {}, which the page opens on that day",
            first.title()
        );
        let mut fault =
            Diagnostic::new(Code::RepeatedDate, own.unwrap_or(board.first_line()), message);
        fault.first = own_date(first).or(Some(first.first_line()));
        if let Some((span, free)) = own.zip(free) {
            let title = format!("Change to {free}, the day after the last");
            fault = fault.curable_in(span).with_fix(title, Edit::replace(span, free.to_string()));
        }
        faults.push(fault);
    }
    faults
}

/// The value of a `date` that is for this board alone.
fn own_date(board: WrittenBoard) -> Option<Span> {
    board.section().boards.only()?;
    board.section().settings_for(&table::DATE).next()?.value
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::analysis::testing::{analyze, summarize};

    #[test]
    fn a_day_has_one_board() {
        let day = |date: &str| format!("[board]\ndate = 2027-01-{date}\nXX/XX\n");
        let text = [day("04"), day("05"), day("04"), day("06"), "YY/YY".to_owned()].concat();
        expect![[r#"
            0: -
            0: -
            0: -
            0: -
            0: -
            warning[repeated-date] `2027-01-04`: 2027-01-04 is also the date of board 1, which the page opens on that day
            warning[repeated-date] `YY/YY`: 2027-01-06 is also the date of board 4, which the page opens on that day
        "#]].assert_eq(&summarize(&analyze(&text)));
    }
}
