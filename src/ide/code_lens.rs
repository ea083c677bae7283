//! A link above each board to its full report.

use crate::analysis::{Analysis, WrittenBoard};
use crate::base::Span;
use crate::syntax::BoardId;

pub const TITLE: &str = "All the words";

/// Every other board still has the code action.
const MOST_LENSES: usize = 1_000;

/// One for each of the first boards. A board without a score has one too, since a lens that came and
/// went with each key would move the text up and down.
pub fn code_lenses(analysis: &Analysis) -> Vec<(Span, BoardId)> {
    let lens = |board: WrittenBoard| {
        let own_heading = board.section().heading.filter(|_| board.section().boards.len() == 1);
        (own_heading.unwrap_or_else(|| board.first_line()), board.id)
    };
    analysis.boards().take(MOST_LENSES).map(lens).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::testing::analyze;
    use crate::analysis::testing::snapshot::PUZZLE;

    #[test]
    fn each_board_has_one_even_while_unfinished() {
        let analysis = analyze(&format!("{PUZZLE}AB/C"));
        let lenses = code_lenses(&analysis).into_iter();
        let places: Vec<_> =
            lenses.map(|lens| (lens.0.of(analysis.text()), lens.1.index())).collect();
        assert_eq!(places, [("[board Sky]", 0), ("AT/XX", 1), ("XX/XX", 2), ("AB/C", 3)]);
    }
}
