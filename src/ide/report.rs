//! A board's full report, as plain text.

use std::collections::HashSet;

use super::prose::{Prose, Style};
use super::word_table;
use crate::analysis::{Analysis, Claim, Round, Verdict};
use crate::engine::{Tally, WordId};
use crate::render::summary;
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
    let add_missed = |prose: &mut Prose, title: String, claimed: &HashSet<WordId>| {
        let missed: Vec<WordId> =
            words.iter().copied().filter(|word| !claimed.contains(word)).collect();
        prose.title(title, plural(missed.len(), "word"));
        word_table::add(prose, analysis, round.board, &missed, usize::MAX);
    };
    for (index, player) in round.players.iter().enumerate() {
        let name = player.name.map(|name| excerpt(name.of(analysis.text())));
        let by = name.map_or(String::new(), |name| format!(" by {name}"));
        let claims: Vec<&Claim> =
            round.claims.iter().filter(|claim| claim.player == index).collect();
        prose.title(format!("Claimed{by}"), summary::player(player, tally));
        if !claims.is_empty() {
            prose.preformatted(claim_lines(analysis, round, &claims));
        }
        let good = claims.iter().filter_map(|claim| claim.verdict.word()).collect();
        add_missed(prose, format!("Missed{by}"), &good);
    }
    if round.players.len() > 1 {
        add_missed(
            prose,
            "Missed by everyone".to_owned(),
            &round.good_words().into_iter().collect(),
        );
    }
}

/// A line for each claim with what it earns, so that the column adds up to the player's total.
fn claim_lines(analysis: &Analysis, round: &Round, claims: &[&Claim]) -> String {
    let mut cells = Vec::new();
    for claim in claims {
        let points = match claim.verdict {
            Verdict::Scores(word) => analysis.points(round.board, word),
            _ => 0,
        };
        let remark = match claim.verdict {
            Verdict::Scores(_) => "",
            Verdict::Shared(_) => "shared",
            Verdict::Repeated(_) => "rejected: claimed twice",
            Verdict::NoWord(_) => "rejected: not a word",
            Verdict::Short => "rejected: too short",
            Verdict::Unformable => "rejected: not on the board",
            Verdict::Unknown => "rejected: not in the dictionary",
            Verdict::Unsettled | Verdict::Unjudged => {
                "not counted: the search for it was cut short"
            }
        };
        cells.extend([
            excerpt(claim.span.of(analysis.text())),
            plural(points, "pt"),
            remark.to_owned(),
        ]);
    }
    grid::align(&cells, 3, "  ").join("\n")
}
