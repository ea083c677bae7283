//! The one-line results that hints, hovers and the command line share.

use crate::analysis::{Player, ScoredBoard, Standings, Strands, WrittenBoard};
use crate::engine::{Kind, Rules, Tally};
use crate::syntax::{Effect, table};
use crate::wording::{excerpt, plural};

/// `8 pts · CONTEST · 4 words`, and then ` · 9 bonus` if it has bonus words.
pub fn board(board: ScoredBoard) -> String {
    if board.written.rules().kind == Kind::Strands {
        return board.written.strands().map_or("no theme words".to_owned(), strands);
    }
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

/// `7 words · 48 of 48 tiles`.
fn strands(strands: &Strands) -> String {
    let (words, tiles) = (plural(strands.words.len(), "word"), plural(strands.tiles, "tile"));
    let Some(cover) = &strands.cover else {
        return format!("{words} · {} for {tiles}", plural(strands.letters(), "letter"));
    };
    let placed = strands.placed().count();
    let some = if placed < strands.words.len() { format!("{placed} of ") } else { String::new() };
    let used: usize = strands.placed().map(|(_, path)| path.len()).sum();
    format!("{some}{words} · {}{used} of {tiles}", at_least(cover.is_best))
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
    if rules.scoring.min_length > 1 && !rules.kind.has_own_words() {
        sentences.push(format!("Words have {} letters or more.", rules.scoring.min_length));
    }
    sentences.extend(special_rules(rules));
    sentences.join(" ")
}

/// A sentence for each rule that a player would not expect.
pub fn special_rules(rules: &Rules) -> impl Iterator<Item = String> {
    let of_kind = (rules.kind == Kind::Strands)
        .then(|| "Each letter belongs to exactly one word, and no two words cross.".to_owned());
    of_kind.into_iter().chain(table::all().filter_map(|definition| match definition.effect {
        Effect::Rule { instruction, .. } => instruction(rules),
        _ => None,
    }))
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

pub fn at_least(is_exact: bool) -> &'static str {
    if is_exact { "" } else { "at least " }
}
