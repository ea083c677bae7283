//! A board's full report, as plain text.

use std::collections::HashSet;

use super::prose::{Prose, Style};
use super::word_table;
use crate::analysis::{
    Analysis, Claim, FoundWord, Player, Round, ScoredBoard, Standings, Verdict, summary,
};
use crate::base::{Cancellable, at_least, excerpt, plural};
use crate::engine::WordId;
use crate::render::{Drawing, Marks, grid};

pub fn report(board: ScoredBoard) -> Cancellable<String> {
    let analysis = board.written.analysis;
    let words = board.words()?;
    let drawing =
        Drawing::of(&board.written.read().board, &analysis.config.folding, board.written.rules());
    let mut prose = Prose::default();
    prose.title(board.written.heading(), summary::board(board));
    if board.written.was_played() {
        add_standings(&mut prose, &Standings::of(analysis));
    }
    let round = board.written.round();
    round.inspect(|round| add_results(&mut prose, board, round));
    prose.paragraph(board.written.settings().description());
    prose.preformatted(grid::draw(&drawing, &Marks::None));
    round.inspect(|round| add_claims(&mut prose, board, round, &words));

    prose.paragraph("Words per length");
    prose.preformatted(per_length(&words));
    match board.tile_use()? {
        Some(tiles) => {
            for (title, lists) in [
                ("Words that start at each tile", tiles.starting),
                ("Words that use each tile", tiles.using),
            ] {
                prose.paragraph(title);
                prose.preformatted(grid::draw(
                    &drawing,
                    &Marks::Heat(lists.iter().map(Vec::len).collect()),
                ));
            }
        }
        None => prose.paragraph("The board has too many paths to count the words at each tile."),
    }
    prose.title("All words", words.len().to_string());
    word_table::add(&mut prose, analysis, &words, usize::MAX);
    word_table::add_bonus(&mut prose, board, usize::MAX)?;
    Ok(prose.render(Style::Plain) + "\n")
}

fn per_length(words: &[FoundWord]) -> String {
    let (mut cells, mut words) = (Vec::new(), words.to_vec());
    words.sort_by_key(|word| std::cmp::Reverse(word.length));
    for group in words.chunk_by(|a, b| a.length == b.length) {
        let points: u64 = group.iter().map(|word| word.points).sum();
        cells.extend([
            plural(group[0].length, "letter"),
            plural(group.len(), "word"),
            plural(points, "pt"),
        ]);
    }
    if cells.is_empty() { "none".to_owned() } else { grid::align(&cells, 3, "  ").join("\n") }
}

fn add_standings(prose: &mut Prose, standings: &Standings) {
    const MOST_ROUNDS: usize = 20;
    let ranked = standings.ranked();
    if standings.rounds < 2 || ranked.is_empty() {
        return;
    }
    let shown = standings.rounds.saturating_sub(MOST_ROUNDS)..standings.rounds;
    let mut cells = vec!["Player".to_owned(), "Total".to_owned()];
    cells.extend(shown.clone().map(|round| format!("Round {}", round + 1)));
    for player in ranked {
        let total = format!("{}{}", at_least(!player.is_unsettled), player.total);
        cells.extend([excerpt(&player.name), total]);
        cells.extend(shown.clone().map(|round| player.points_in(round).to_string()));
    }
    prose.title("Standings", plural(standings.rounds, "round"));
    prose.preformatted(grid::align(&cells, 2 + shown.len(), "  ").join("\n"));
}

/// A line for each player, the best first.
fn add_results(prose: &mut Prose, board: ScoredBoard, round: &Round) {
    let mut players: Vec<_> =
        round.players.iter().filter_map(|player| Some((player.name?, player))).collect();
    players.sort_by_key(|(_, player)| std::cmp::Reverse(player.points));
    let text = board.written.analysis.text();
    let cells: Vec<String> = players
        .iter()
        .flat_map(|(name, player)| [excerpt(name.of(text)), summary::player(player, board.tally)])
        .collect();
    if !cells.is_empty() {
        prose.preformatted(grid::align(&cells, 2, "  ").join("\n"));
    }
}

/// What every player claimed comes before what any missed, which is far longer.
fn add_claims(prose: &mut Prose, board: ScoredBoard, round: &Round, words: &[FoundWord]) {
    let analysis = board.written.analysis;
    let add_missed = |prose: &mut Prose, title: String, claimed: HashSet<WordId>| {
        let missed: Vec<FoundWord> =
            words.iter().copied().filter(|word| !claimed.contains(&word.id)).collect();
        prose.title(title, plural(missed.len(), "word"));
        word_table::add(prose, analysis, &missed, usize::MAX);
    };
    let by = |player: &Player| {
        player
            .name
            .map_or(String::new(), |name| format!(" by {}", excerpt(name.of(analysis.text()))))
    };
    for (player, claims) in round.claims_by_player() {
        prose.title(format!("Claimed{}", by(player)), summary::player(player, board.tally));
        if !claims.is_empty() {
            prose.preformatted(claim_lines(analysis, &claims));
        }
    }
    for (player, claims) in round.claims_by_player() {
        add_missed(
            prose,
            format!("Missed{}", by(player)),
            claims.iter().filter_map(|claim| claim.required_word()).collect(),
        );
    }
    if round.players.len() > 1 {
        add_missed(
            prose,
            "Missed by everyone".to_owned(),
            round.good_words().into_iter().collect(),
        );
    }
}

/// A line for each claim with what it earns, so that the column adds up to the player's total.
fn claim_lines(analysis: &Analysis, claims: &[&Claim]) -> String {
    let mut cells = Vec::new();
    for claim in claims {
        let remark = match claim.verdict {
            Verdict::Scores(_) if claim.is_bonus => "bonus",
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
            plural(claim.points, "pt"),
            remark.to_owned(),
        ]);
    }
    grid::align(&cells, 3, "  ").join("\n")
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use super::*;
    use crate::analysis::testing::snapshot::check;

    #[test]
    fn a_round_of_two_players() {
        check(
            &["CA/TS\nwords Ann = cat, cats, dog, at, tac, Cat\nwords Bob = cat, sat"],
            |analysis, _| report(analysis.boards().next().unwrap().scored().unwrap()).unwrap(),
            expect![[r#"
                Board 1: 5 pts · cats · 5 words

                Ann  1 of 5 pts · 1 of 5 words · 1 shared
                Bob  1 of 5 pts · 1 of 5 words · 1 shared

                boggle rules: 8 neighbours, 3 letters or more, Q is Qu, points 0 0 1 1 2 3 5 11

                C  A
                T  S

                Claimed by Ann: 1 of 5 pts · 1 of 5 words · 1 shared

                cat   0 pts  shared
                cats  1 pt
                dog   0 pts  rejected: not on the board
                at    0 pts  rejected: too short
                tac   0 pts  rejected: not in the dictionary
                Cat   0 pts  rejected: claimed twice

                Claimed by Bob: 1 of 5 pts · 1 of 5 words · 1 shared

                cat  0 pts  shared
                sat  1 pt

                Missed by Ann: 3 words

                4 letters  1 pt  scat
                3 letters  1 pt  act sat

                Missed by Bob: 3 words

                4 letters  1 pt  cats scat
                3 letters  1 pt  act

                Missed by everyone: 2 words

                4 letters  1 pt  scat
                3 letters  1 pt  act

                Words per length

                4 letters  2 words  2 pts
                3 letters  3 words  3 pts

                Words that start at each tile

                C 2  A 1
                T 0  S 2

                Words that use each tile

                C 4  A 5
                T 5  S 3

                All words: 5

                4 letters  1 pt  cats scat
                3 letters  1 pt  act cat sat
            "#]],
        );
    }
}
