//! Quick fixes for the diagnostics in a range, and what can be done with the board there.

mod fit_word;
mod near_spelling;
mod removal;
mod settings;
#[cfg(test)]
mod tests;
mod write_words;

pub(super) use self::write_words::after_last_line;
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
    let findings = analysis.findings(Scope::In(range));
    let diagnostics = analysis.describe(&findings[..findings.len().min(MOST_DIAGNOSTICS)]);
    let mut actions = Vec::new();
    for (index, diagnostic) in diagnostics.iter().enumerate() {
        let mut fixes = fixes_for(analysis, diagnostic);
        if diagnostics[..index].iter().all(|earlier| earlier.code != diagnostic.code) {
            fixes.extend(remove_all(analysis, diagnostic));
        }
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
    match (diagnostic.code, analysis.word_at(span.start())) {
        (Code::UnformableWord | Code::UnformableClaim, Some(word)) => {
            fixes.extend(fit_word::fixes(analysis, word));
            fixes.extend(near_spelling::fixes(analysis, word));
            fixes.push(remove(""));
        }
        (Code::UnknownClaim, Some(word)) => {
            fixes.extend(settings::add_to_dictionary(analysis, word));
            fixes.extend(near_spelling::fixes(analysis, word));
            fixes.push(remove(""));
        }
        (Code::ShortWord, Some(word)) => {
            fixes.extend(settings::lower_min_length(analysis, word));
            fixes.push(remove(""));
        }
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
        let tiles = analysis.read_board(board).board.tiles;
        if tiles.len() <= crate::generate::MOST_TILES {
            actions.push(
                match (
                    tiles.contains(&Tile::WILDCARD),
                    analysis.round(board).is_some_and(|round| !round.claims.is_empty()),
                ) {
                    (true, true) => {
                        task("Fill the ? tiles so that the claimed words fit", Task::Fill { board })
                    }
                    (true, false) => task("Fill the ? tiles", Task::Fill { board }),
                    (false, true) => task(
                        "Improve this board's score, keeping its claimed words",
                        Task::Improve { board },
                    ),
                    (false, false) => task("Improve this board's score", Task::Improve { board }),
                },
            );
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
