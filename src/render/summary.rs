//! The one-line results that hints, hovers and the command line share.

use crate::analysis::{Player, ScoredBoard, WrittenBoard};
use crate::engine::Tally;
use crate::syntax::{Effect, table};
use crate::wording::plural;

/// `8 pts · CONTEST · 4 words`, and then ` · 9 bonus` if it has bonus words.
pub fn board(board: ScoredBoard) -> String {
    let tally = board.tally;
    let at_least = at_least(tally.complete);
    let points = format!("{at_least}{}", plural(tally.score, "pt"));
    let bonus = board.bonus().map(|bonus| bonus.tally).filter(|bonus| bonus.count > 0);
    let bonus = bonus.map_or(String::new(), |bonus| {
        format!(" · {}{} bonus", self::at_least(bonus.complete), bonus.count)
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

/// What a player is told: how much there is to find and how, with no word given away.
pub fn goal(board: WrittenBoard) -> String {
    let rules = board.rules();
    let totals = board.scored().map(|ScoredBoard { tally, .. }| {
        format!(
            "Find {}{}, worth {}.",
            at_least(tally.complete),
            plural(tally.count, "word"),
            plural(tally.score, "point")
        )
    });
    let mut sentences: Vec<String> = totals.into_iter().collect();
    if rules.scoring.min_length > 1 {
        sentences.push(format!("Words have {} letters or more.", rules.scoring.min_length));
    }
    for definition in table::all() {
        if let Effect::Rule { instruction, .. } = definition.effect {
            sentences.extend(instruction(rules).map(str::to_owned));
        }
    }
    sentences.join(" ")
}

pub fn at_least(is_exact: bool) -> &'static str {
    if is_exact { "" } else { "at least " }
}
