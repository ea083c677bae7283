//! Quick fixes for the diagnostics in a range, and what can be done with the board there.

mod accents;
mod fit_word;
mod missing_headings;
mod near_spelling;
mod removal;
mod settings;
#[cfg(test)]
mod tests;
mod write_words;

use super::Task;
use crate::analysis::{Analysis, Scope, WordAt};
use crate::diagnostic::{Code, Diagnostic, Fix};
use crate::engine::Tile;
use crate::span::{Edit, Span};
use crate::syntax::join_double_spaced;
use crate::wording::{plural, quoted};

#[derive(Debug)]
pub struct Action {
    pub title: String,
    pub effect: Effect,
    /// The diagnostic that this is a quick fix for.
    pub fixes: Option<Diagnostic>,
    pub is_preferred: bool,
}

#[derive(Debug)]
pub enum Effect {
    Edits(Vec<Edit>),
    Task(Task),
}

/// A selection may cover thousands of diagnostics, and a fix for one can take many searches.
const MOST_DIAGNOSTICS: usize = 4;

pub fn code_actions(analysis: &Analysis, range: Span) -> Vec<Action> {
    let diagnostics =
        analysis.describe(&analysis.first_findings(Scope::In(range), MOST_DIAGNOSTICS));
    let mut actions: Vec<Action> = Vec::new();
    for (index, diagnostic) in diagnostics.iter().enumerate() {
        let mut fixes = fixes_for(analysis, diagnostic);
        if diagnostics[..index].iter().all(|earlier| earlier.code != diagnostic.code) {
            fixes.extend(remove_all(analysis, diagnostic));
        }
        // One fix may mend several of the diagnostics.
        fixes.retain(|fix| {
            !actions
                .iter()
                .any(|action| matches!(&action.effect, Effect::Edits(edits) if *edits == fix.edits))
        });
        actions.extend(fixes.into_iter().enumerate().map(|(nth, fix)| Action {
            title: fix.title,
            effect: Effect::Edits(fix.edits),
            fixes: Some(Diagnostic { fixes: Vec::new(), ..diagnostic.clone() }),
            is_preferred: nth == 0,
        }));
    }
    let on_board = board_actions(analysis, range.start()).into_iter();
    actions.extend(on_board.map(|(title, effect)| Action {
        title,
        effect,
        fixes: None,
        is_preferred: false,
    }));
    actions
}

fn fixes_for(analysis: &Analysis, diagnostic: &Diagnostic) -> Vec<Fix> {
    let span = diagnostic.span;
    let remove = |what: &str| {
        Fix::new(
            format!("Remove {what}{}", quoted(span.of(analysis.text()))),
            removal::remove(analysis, &[span]),
        )
    };
    let mut fixes = diagnostic.fixes.clone();
    fixes.splice(..0, missing_headings::fix(analysis, diagnostic));
    match (diagnostic.code, analysis.word_at(span.start())) {
        (
            code @ (Code::UnformableWord
            | Code::UnformableClaim
            | Code::UnknownClaim
            | Code::ShortWord),
            Some(word),
        ) => fixes.extend(word_fixes(analysis, code, word, remove(""))),
        (Code::DuplicateWord, _) => fixes.push(remove("the duplicate ")),
        (Code::InvalidWord, _) if analysis.vocabulary.list_at(span).is_none() => {
            fixes.push(remove(""))
        }
        (Code::AmbiguousBoard, _) => {
            let join =
                analysis.syntax().boards_in(span).next().and_then(|board| {
                    join_double_spaced(analysis.text(), analysis.syntax(), board)
                });
            fixes.splice(fixes.len().saturating_sub(1)..fixes.len().saturating_sub(1), join);
        }
        _ => {}
    }
    fixes
}

/// A player's word is most likely misspelt or wrong, while a setter's is meant as it stands.
fn word_fixes(analysis: &Analysis, code: Code, word: WordAt, remove: Fix) -> Vec<Fix> {
    let (mut of_puzzle, mut of_word) = (Vec::new(), Vec::new());
    if code == Code::ShortWord {
        of_puzzle.extend(settings::lower_min_length(analysis, word));
    } else {
        of_word.extend(near_spelling::fixes(analysis, word));
        of_puzzle.extend(accents::fixes(analysis, word));
    }
    match code {
        Code::UnknownClaim => of_puzzle.extend(settings::add_to_dictionary(analysis, word)),
        Code::UnformableWord | Code::UnformableClaim => {
            of_puzzle.extend(settings::read_q_as_q(analysis, word));
            of_puzzle.extend(fit_word::fixes(analysis, word));
        }
        _ => {}
    }
    let with_accents = accents::respellings(analysis, word);
    of_word.retain(|fix| !with_accents.contains(fix));
    if word.is_players() {
        [with_accents, of_word, vec![remove], of_puzzle].concat()
    } else {
        [with_accents, of_puzzle, of_word, vec![remove]].concat()
    }
}

/// The boards on which a word is wanted. Of a very long document, only the first are tried.
fn boards_for(analysis: &Analysis, word: WordAt) -> std::ops::Range<usize> {
    const MOST_BOARDS: usize = 64;
    match word {
        WordAt::Claimed(round, _) => round.board..round.board + 1,
        WordAt::Listed(_) => 0..analysis.board_count().min(MOST_BOARDS),
    }
}

fn remove_all(analysis: &Analysis, diagnostic: &Diagnostic) -> Option<Fix> {
    let (scope, noun) = match analysis.word_at(diagnostic.span.start())? {
        WordAt::Listed(_) if diagnostic.code == Code::UnformableWord => {
            (Span::whole(analysis.text()), "unformable word")
        }
        WordAt::Claimed(round, _) if diagnostic.code == Code::UnformableClaim => {
            (analysis.syntax().section_of(round.board).span, "unformable claim")
        }
        _ => return None,
    };
    // A repeat goes with its first, or it would be the next to be underlined.
    let mut spans: Vec<Span> = Vec::new();
    for finding in analysis.findings(Scope::In(scope)) {
        if finding.code == diagnostic.code
            || finding.repeats().is_some_and(|first| spans.binary_search(&first).is_ok())
        {
            spans.push(finding.span);
        }
    }
    (spans.len() > 1).then(|| {
        Fix::new(
            format!("Remove all {}", plural(spans.len(), noun)),
            removal::remove(analysis, &spans),
        )
    })
}

fn board_actions(analysis: &Analysis, offset: usize) -> Vec<(String, Effect)> {
    let syntax = analysis.syntax();
    let sole_board = || {
        syntax
            .section_at(offset)
            .map(|section| section.boards.clone())
            .filter(|boards| boards.len() == 1)?
            .next()
    };
    let board = syntax.boards_in(Span::at(offset)).next().or_else(sole_board);
    let task = |title: &str, task| (title.to_owned(), Effect::Task(task));
    let mut actions = Vec::new();
    if let Some(board) = board.filter(|&board| analysis.tally(board).is_some()) {
        actions.push(task("Show all the words", Task::ShowReport { board }));
        actions.extend(
            write_words::fix(analysis, board).map(|fix| (fix.title, Effect::Edits(fix.edits))),
        );
        if !analysis.was_played(board) {
            let better = fit_word::better_letter_fixes(analysis, board, offset).into_iter();
            actions.extend(better.map(|fix| (fix.title, Effect::Edits(fix.edits))));
            actions.extend(search_for(analysis, board).map(|(title, search)| task(title, search)));
        }
    }
    // Offered on every word of a dictionary, it would keep the editor's light bulb lit for ever.
    let is_on_gap = crate::syntax::lines::Line::around(analysis.text(), offset).content.is_empty();
    let has_words = !analysis.config.is_broken
        && analysis.dictionary().is_some_and(|dictionary| dictionary.len() > 0);
    if super::generation::can_insert(analysis)
        && has_words
        && (board.is_some() || is_on_gap || syntax.boards.is_empty())
    {
        let before =
            syntax.boards.partition_point(|board| board.rows.start() <= offset).checked_sub(1);
        actions.push(task("Insert a rolled board", Task::Roll { after: board.or(before) }));
    }
    actions
}

/// Fill for a board with `?` tiles, and Improve for one without.
fn search_for(analysis: &Analysis, board: usize) -> Option<(&'static str, Task)> {
    let tiles = analysis.read_board(board).board.tiles;
    if tiles.len() > crate::generate::MOST_TILES {
        return None;
    }
    let has_claims = analysis.round(board).is_some_and(|round| !round.claims.is_empty());
    let (fill, improve) = (Task::Fill { board }, Task::Improve { board });
    Some(match (tiles.contains(&Tile::WILDCARD), has_claims) {
        (true, true) => ("Fill the ? tiles so that the claimed words fit", fill),
        (true, false) if analysis.vocabulary.has_listed_words() => {
            ("Fill the ? tiles so that the written words fit", fill)
        }
        (true, false) => ("Fill the ? tiles", fill),
        (false, true) => ("Improve this board's score, keeping its claimed words", improve),
        (false, false) => ("Improve this board's score", improve),
    })
}
