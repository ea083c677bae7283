//! A board's full report, as plain text.

use super::prose::{Prose, Style};
use super::{summary, word_table};
use crate::analysis::{Analysis, Round};
use crate::engine::{Tally, WordId};
use crate::render::{Marks, grid};
use crate::wording::{excerpt, plural};

/// `None` when the board has no score.
pub fn report(analysis: &Analysis, board: usize) -> Option<String> {
    let (tally, words) = (analysis.tally(board)?, analysis.ranked_words(board));
    let labels = grid::labels(&analysis.read_board(board).board, &analysis.config.folding);
    let mut prose = Prose::default();
    prose.title(summary::heading(analysis, board), summary::board(analysis, tally));
    prose.paragraph(analysis.game(board).description());
    prose.preformatted(grid::draw(&labels, &Marks::None));

    prose.paragraph("Words per length");
    prose.preformatted(per_length(analysis, board, &words));
    match analysis.tile_use(board) {
        Some(tiles) => {
            for (title, lists) in [
                ("Words that start at each tile", tiles.starting),
                ("Words that use each tile", tiles.using),
            ] {
                prose.paragraph(title);
                prose.preformatted(grid::draw(
                    &labels,
                    &Marks::Heat(lists.iter().map(Vec::len).collect()),
                ));
            }
        }
        None => prose.paragraph("The board has too many paths to count the words at each tile."),
    }
    if let Some(round) = analysis.round(board) {
        add_claims(&mut prose, analysis, round, tally, &words);
    }
    prose.title("All words", words.len().to_string());
    word_table::add(&mut prose, analysis, board, &words, usize::MAX);
    Some(prose.render(Style::Plain) + "\n")
}

fn per_length(analysis: &Analysis, board: usize, words: &[WordId]) -> String {
    let row = |(length, group): (usize, &[WordId])| {
        let points = analysis.points(board, group[0]) * group.len() as u64;
        [plural(length, "letter"), plural(group.len(), "word"), plural(points, "pt")]
    };
    let cells: Vec<String> = word_table::by_length(analysis, words).flat_map(row).collect();
    if cells.is_empty() { "none".to_owned() } else { grid::align(&cells, 3, "  ").join("\n") }
}

fn add_claims(
    prose: &mut Prose,
    analysis: &Analysis,
    round: &Round,
    tally: Tally,
    words: &[WordId],
) {
    for (index, player) in round.players.iter().enumerate() {
        let by = player
            .name
            .map_or(String::new(), |name| format!(" by {}", excerpt(name.of(analysis.text()))));
        prose.title(format!("Claimed{by}"), summary::player(player, tally));
        let mut claimed: Vec<WordId> = round
            .claims
            .iter()
            .filter(|claim| claim.player == index)
            .filter_map(|claim| claim.verdict.word())
            .collect();
        claimed.sort_unstable();
        analysis.rank(&mut claimed);
        word_table::add(prose, analysis, round.board, &claimed, usize::MAX);
    }
    let claimed = round.good_words();
    let missed: Vec<WordId> =
        words.iter().copied().filter(|word| claimed.binary_search(word).is_err()).collect();
    prose.title("Missed", plural(missed.len(), "word"));
    word_table::add(prose, analysis, round.board, &missed, usize::MAX);
}
