//! The one-line results that hints, hovers and the command line share.

use crate::analysis::{Player, ScoredBoard, Standings, WrittenBoard};
use crate::base::{at_least, excerpt, plural};
use crate::engine::Tally;

/// `8 pts · CONTEST · 4 words`, and then ` · 9 bonus` if it has bonus words.
pub fn board(board: ScoredBoard) -> String {
    if let Some(arranged) = board.written.arrangement() {
        return arranged.summary.clone();
    }
    let tally = board.tally;
    let at_least = at_least(tally.complete);
    let points = format!("{at_least}{}", plural(tally.score, "pt"));
    let bonus = board.bonus().map(|bonus| bonus.tally).filter(|bonus| bonus.count > 0);
    let bonus = bonus.map_or(String::new(), |bonus| {
        format!(" · {}{} bonus", crate::base::at_least(bonus.complete), bonus.count)
    });
    let required = match board.longest() {
        Some(word) => format!("{points} · {word} · {at_least}{}", plural(tally.count, "word")),
        None if tally.complete => format!("{points} · no words"),
        None => format!("{points} · no words so far"),
    };
    required + &bonus
}

/// Why a board has no score.
pub fn no_score(board: WrittenBoard) -> String {
    if board.is_readable() {
        return "no score until the error in the settings or the dictionary is mended".to_owned();
    }
    match board.read().lack {
        Some(lack) => format!("no score until the board is finished ({lack})"),
        None => "no score until the board's error is mended".to_owned(),
    }
}

/// `3 of 8 pts · 2 of 4 words`.
pub fn player(player: &Player, tally: Tally) -> String {
    let own = at_least(!player.is_unsettled);
    let all = at_least(tally.complete);
    let more = |count, what| if count > 0 { format!(" · {count} {what}") } else { String::new() };
    let more = more(player.bonus_words, "bonus") + &more(player.shared, "shared");
    let points = plural(tally.score, "pt");
    let words = plural(tally.count, "word");
    format!("{own}{} of {all}{points} · {own}{} of {all}{words}{more}", player.points, player.words)
}

/// `after 3 rounds: Ann 25 · Bo 19`, for a game of several rounds that all have a score.
pub fn standings(standings: &Standings) -> Option<String> {
    const MOST_PLAYERS: usize = 6;
    let ranked = standings.ranked();
    let mut parts = Vec::new();
    for player in ranked.iter().take(MOST_PLAYERS) {
        let at_least = at_least(!player.is_unsettled);
        parts.push(format!("{} {at_least}{}", excerpt(&player.name), player.total));
    }
    if ranked.len() > MOST_PLAYERS {
        parts.push(format!("{} more", ranked.len() - MOST_PLAYERS));
    }
    (standings.rounds > 1 && !ranked.is_empty())
        .then(|| format!("after {} rounds: {}", standings.rounds, parts.join(" · ")))
}
