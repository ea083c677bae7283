//! Turns the lines under a grid into its claims.

use crate::analysis::{Analysis, WrittenBoard};
use crate::base::{Edit, Fix, Span};
use crate::engine::Preset;
use crate::ide::file_edits;
use crate::syntax::{Layout, are_in_lines, lines, phrases, table};

pub fn fix(analysis: &Analysis, board: WrittenBoard) -> Option<Fix> {
    let (text, rows) = (analysis.text(), board.syntax().rows);
    let grid = analysis.board(board.section().boards.get(0)?);
    if board.syntax().layout != Layout::Words {
        return None;
    }
    let quote =
        |entry: &str| if entry.contains(' ') { format!("\"{entry}\"") } else { entry.to_owned() };
    let entries: Vec<String> = phrases::between_commas(rows.of(text)).map(quote).collect();
    let comments = lines::lines(text, Span::new(rows.start(), board.syntax().span.end()))
        .filter_map(|line| line.comment);
    let kept: String = comments
        .filter(|&comment| rows.contains(comment))
        .flat_map(|comment| [comment.of(text), lines::line_end(text)])
        .collect();
    let mut edits = vec![Edit::replace(rows, format!("{kept}words = {}", entries.join(", ")))];
    let mut sections = analysis.syntax().file_section().into_iter().chain([board.section()]);
    let has_rules = sections.any(|section| section.settings_for(&table::RULES).next().is_some());
    if has_rules || !are_in_lines(text, grid.syntax().rows, rows) {
        return Some(Fix::new("Make these the words of the grid above", edits));
    }
    edits.insert(0, file_edits::set(analysis, None, &table::RULES, Preset::WordSearch.name())?);
    Some(Fix::new("Make this a word search with these words", edits))
}

#[cfg(test)]
mod tests {
    use crate::analysis::testing::analyze;
    use crate::base::{Edit, Span};
    use crate::ide::code_actions::{Effect, code_actions};

    #[test]
    fn the_words_under_a_grid_become_its_claims() {
        let grid = "C A T X\nD O G X\nO W L S\n\n";
        for (head, words, new_head, claims) in [
            ("", "cat\ndog\nowl\n", "rules = word-search\n", "cat, dog, owl"),
            (
                "rules = word-search\n",
                "CAT\nOWLS\ndo g\n",
                "rules = word-search\n",
                "CAT, OWLS, \"do g\"",
            ),
            ("", "cat, dog\n", "rules = word-search\n", "cat, dog"),
        ] {
            let text = format!("{head}{grid}{words}");
            let analysis = analyze(&text);
            assert!(analysis.boards().nth(1).unwrap().scored().is_none(), "{text}");
            let actions = code_actions(
                &analysis,
                &crate::analysis::testing::try_out,
                Span::at(head.len() + grid.len()),
            )
            .unwrap();
            let Effect::Edits(edits) = &actions[0].effect else { panic!("{actions:?}") };
            assert_eq!(
                Edit::apply_all(edits, &text),
                format!("{new_head}{grid}words = {claims}\n")
            );
        }
    }

    #[test]
    fn a_second_board_stays_one() {
        for text in [
            "CAT\nDOG\nOWL\n\nCDO\nAOW\nTGL",
            "CATS\nDOGS\nOWLS\n\nTEA\nSEA\nPEA",
            "AAAA\nAAAA\n\nAAA\nAAA",
        ] {
            assert!(analyze(text).boards().all(|board| board.scored().is_some()), "{text}");
        }
    }
}
