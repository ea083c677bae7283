//! The last round of a game at the table: its words, its players, a verdict on one word, and the standings.
//! The fields are public, and `docs/editors.md` describes them.

use std::collections::{HashMap, HashSet};

use serde::{Deserialize, Serialize};

use super::add_lines::after_last_line;
use super::file_edits::add_dictionary_line;
use super::removal;
use crate::analysis::{Analysis, Claim, Player, Round, ScoredBoard, Standings, Verdict};
use crate::base::{Cancellable, Edit, Phrase, Phrases, limits, phrase};
use crate::engine::{Budget, Path, Symbol, WordList, symbols};
use crate::render::Drawing;
use crate::render::picture::Pictured;
use crate::syntax::{table, why_no_word};

#[derive(Serialize)]
pub struct Table {
    round: usize,
    seconds: Option<usize>,
    board: Pictured,
    /// The best come first.
    words: Vec<Word>,
    players: Vec<Sheet>,
    standings: Vec<(String, u64)>,
    verdict: Option<Ruling>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Word {
    word: String,
    points: u64,
    path: Option<Path>,
    bonus: bool,
    /// The indices of the players who have it.
    players: Vec<usize>,
    /// It begins with what was typed.
    is_match: bool,
}

/// What one player has in a round.
#[derive(Serialize, Deserialize)]
pub struct Sheet {
    name: String,
    words: Vec<String>,
    #[serde(skip_deserializing)]
    points: u64,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Ruling {
    /// As the list spells it, if it counts.
    word: Option<String>,
    message: String,
    /// As far as it gets.
    path: Path,
    /// Only the list stands in its way.
    could_count: bool,
}

/// `None` if the last board has no score, or is too large for a table.
pub fn table(analysis: &Analysis, typed: &str, phrases: Phrases) -> Cancellable<Option<Table>> {
    let Some(board) = last_board(analysis) else { return Ok(None) };
    let (written, folding, text) = (board.written, &analysis.config.folding, analysis.text());
    let players = Vec::from_iter(written.round().into_iter().flat_map(named_players));
    let start = WordList::key_of(typed, folding).map(|(key, _)| key).ok();
    let mut words = Vec::new();
    for (own, bonus) in [(Some(board), false), (board.bonus(), true)] {
        let Some(own) = own else { continue };
        let mut paths: HashMap<_, _> = own.paths()?.found.into_iter().collect();
        for word in own.words()? {
            let has = |&player: &usize| players[player].1.iter().any(|claim| claim.key == word.key);
            words.push(Word {
                word: word.spelling.to_owned(),
                points: word.points,
                path: paths.remove(&word.id),
                bonus,
                players: (0..players.len()).filter(has).collect(),
                is_match: start
                    .as_ref()
                    .map_or(typed.is_empty(), |start| word.key.starts_with(start)),
            });
        }
    }
    let sheet = |(player, claims): &(&Player, Vec<&Claim>)| Sheet {
        name: player.name.map_or("", |name| name.of(text)).to_owned(),
        words: claims.iter().map(|claim| claim.span.of(text).to_owned()).collect(),
        points: player.points,
    };
    let standings = Standings::of(analysis);
    Ok(Some(Table {
        round: analysis.boards().len(),
        seconds: written.settings().page.seconds,
        board: Pictured::new(
            Drawing::of(&written.read().board, folding, written.rules()),
            written.game().look,
        ),
        words,
        players: players.iter().map(sheet).collect(),
        standings: standings.ranked().iter().map(|own| (own.name.clone(), own.total)).collect(),
        verdict: (!typed.is_empty()).then(|| rule_on(board, typed, phrases)).transpose()?,
    }))
}

/// The text in which the last board has just these players, and the dictionary has the `agreed` word.
pub fn with_sheets(
    analysis: &Analysis,
    sheets: &[Sheet],
    agreed: Option<&str>,
) -> Result<String, Phrase> {
    let (text, folding) = (analysis.text(), &analysis.config.folding);
    let written = last_board(analysis).ok_or(phrase!("the file has no board"))?.written;
    let mut names = HashSet::new();
    for Sheet { name, .. } in sheets {
        let is_plain = |c: char| {
            c.is_alphanumeric() || folding.is_word(&format!("a{c}")) || " -'’.".contains(c)
        };
        if name.trim().is_empty() || !name.chars().all(is_plain) {
            return Err(phrase!("a name has only letters, digits, spaces and hyphens"));
        } else if !names.insert(Vec::from_iter(folding.fold(name).split_whitespace()).join(" ")) {
            return Err(phrase!("{} is playing already", name.trim()));
        }
    }
    let mut words = sheets.iter().flat_map(|sheet| &sheet.words).map(String::as_str).chain(agreed);
    if let Some(word) = words.find(|word| !folding.is_word(word)) {
        return Err(phrase!("Not a word in this puzzle: {}", word));
    }
    // The new lines follow the rows, where they cannot touch those that are removed.
    let line = |sheet: &Sheet| table::WORDS.line(Some(sheet.name.trim()), &sheet.words.join(", "));
    let lines = Vec::from_iter(sheets.iter().map(|sheet| line(sheet).trim_end().to_owned()));
    let mut edits = vec![after_last_line(text, written.syntax().rows, &lines)];
    let old =
        written.round().into_iter().flat_map(named_players).flat_map(|(player, _)| &player.lines);
    edits.extend(old.map(|&line| removal::remove_line(text, line)));
    edits.extend(
        agreed
            .and_then(|word| add_dictionary_line(analysis, &format!("bonus = {word}")))
            .into_iter()
            .flatten(),
    );
    Ok(Edit::apply_all(&edits, text))
}

fn last_board(analysis: &Analysis) -> Option<ScoredBoard<'_>> {
    let last = analysis.boards().last()?.scored().filter(|board| board.tally.complete)?;
    let is_small = last.written.read().tiles.len() <= limits::PAGE_TILES
        && (last.tally.count as usize) < limits::PAGE_WORDS;
    (is_small && last.written.section().boards.len() == 1).then_some(last)
}

fn named_players(round: &Round) -> impl Iterator<Item = (&Player, Vec<&Claim>)> {
    let is_word = |claim: &&Claim| !matches!(claim.verdict, Verdict::NoWord(_));
    let named = round.claims_by_player().filter(|(player, _)| player.name.is_some());
    named.map(move |(player, claims)| (player, claims.into_iter().filter(is_word).collect()))
}

fn rule_on(board: ScoredBoard, typed: &str, phrases: Phrases) -> Cancellable<Ruling> {
    let (analysis, open) = (board.written.analysis, board.open());
    let refusal = |reason: Phrase, path| Ruling {
        word: None,
        message: phrases.tell(&reason),
        path,
        could_count: false,
    };
    let (key, length) = match WordList::key_of(typed, &analysis.config.folding) {
        Ok(read) => read,
        Err(reason) => return Ok(refusal(why_no_word(typed, reason), Path::new())),
    };
    let reach = open.tracer.reach(&key, &mut Budget::new(Budget::WORD, &analysis.control))?;
    let (least, start): (_, &[Symbol]) =
        (board.written.rules().scoring.min_length, &key[..reach.symbols]);
    let reason = if start.is_empty() {
        phrase!("{} is not on the board", typed)
    } else if start.len() < key.len() {
        phrase!(
            "{} is not on the board, where it gets no further than {}",
            typed,
            symbols::decode(start)
        )
    } else if length < least {
        phrase!("{} is too short, since words have {} letters or more", typed, least)
    } else if let Some((own, id)) = board.look_up(&key) {
        let word = own.first_of(&[id], 1)?[0];
        let message = phrase!(
            "{} counts, for {} point|{} counts, for {} points",
            word.spelling,
            word.points as usize
        );
        return Ok(Ruling { word: Some(word.spelling.to_owned()), ..refusal(message, reach.path) });
    } else {
        let could_count = !board.is_rude(&key) && !analysis.vocabulary.is_excluded(&key);
        let reason = phrase!("{} is on the board, but not in the word list", typed);
        return Ok(Ruling { could_count, ..refusal(reason, reach.path) });
    };
    Ok(refusal(reason, reach.path))
}

#[cfg(test)]
mod tests {
    use serde_json::{from_value, json};

    use super::*;
    use crate::analysis::testing::analyze;

    const GAME: &str = "rules = boggle\nskip = rude\n[dictionary]\ninclude = english\n[board]\nCAT\nSSX\nwords Old = cat";

    #[test]
    fn each_word_gets_its_verdict() {
        let analysis = analyze(GAME);
        let rule = |typed| {
            let Ruling { message, path, could_count, .. } =
                table(&analysis, typed, Phrases::default()).unwrap().unwrap().verdict.unwrap();
            (message, path.len(), could_count)
        };
        for (typed, message, tiles, could_count) in [
            ("CATS", "cats counts, for 1 point", 4, false),
            ("at", "at is too short, since words have 3 letters or more", 2, false),
            ("act", "act is not on the board, where it gets no further than AC", 2, false),
            ("dog", "dog is not on the board", 0, false),
            ("tax", "tax is on the board, but not in the word list", 3, true),
            ("ass", "ass is on the board, but not in the word list", 3, false),
            ("c4", "\"4\" is not a letter", 0, false),
        ] {
            assert_eq!(rule(typed), (message.to_owned(), tiles, could_count));
        }
    }

    #[test]
    fn players_replace_the_old_ones_and_shared_words_cancel() {
        let write = |sheets, agreed| {
            with_sheets(&analyze(GAME), &from_value::<Vec<Sheet>>(sheets).unwrap(), agreed)
        };
        let sheets = json!([{ "name": "Zoë B.", "words": ["cat", "tax"] }, { "name": "Al", "words": ["cat"] }, { "name": "3", "words": [] }]);
        let text = write(sheets, Some("tax")).unwrap();
        let standings = table(&analyze(&text), "", Phrases::default()).unwrap().unwrap().standings;
        assert_eq!(json!(standings), json!([["Zoë B.", 1], ["Al", 0], ["3", 0]]), "{text}");
        for names in
            [["a = b", "c"], ["a # b", "c"], ["a\n[board]", "c"], [" ", "c"], ["Al", " al"]]
        {
            assert!(
                write(json!(names.map(|name| json!({ "name": name, "words": [] }))), None).is_err()
            );
        }
    }
}
