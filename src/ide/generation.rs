//! The generator as the editor uses it: from a place in a document to a board, and then to edits.
//!
//! The two steps are apart because the document may change while the search runs.

use std::sync::Arc;
use std::time::{Duration, Instant};

use super::Task;
use super::add_lines::after_last_line;
use super::board_mark::BoardMark;
use super::retile::retile;
use crate::analysis::{Analysis, Verdict};
use crate::engine::{Board, Dictionary, Tile, WordId, WordList};
use crate::generate::{
    Aims, Generated, Generator, Goal, Impossible, MOST_TILES, Patience, Request,
};
use crate::render::grid;
use crate::span::{Edit, Span};
use crate::syntax::{Form, Key};

/// A board for the document, and anything that the user should know about it.
#[derive(Clone, Debug)]
pub struct Made {
    pub board: Board,
    pub note: Option<String>,
}

/// Past this many written words there is no hope of hiding them all.
const MOST_HIDDEN_WORDS: usize = 200;
/// For a search that begins late, after another has failed.
const LEAST_TIME: Duration = Duration::from_secs(1);

/// The new board, or what to tell the user. It needs no search of the analysis, so it goes on after
/// the analysis has been cancelled.
pub fn make_board(
    analysis: &Analysis,
    task: Task,
    seed: u64,
    patience: Patience,
) -> Result<Made, String> {
    let dictionary = analysis
        .dictionary()
        .filter(|_| !analysis.config.is_broken)
        .ok_or("Mend the errors in the settings and the dictionary first.")?;
    let game = &analysis.config.file;
    let mut request = Request {
        dictionary,
        excluded: analysis.vocabulary.excluded(),
        rules: &game.rules,
        template: Board::blank(game.preset.side(), game.preset.side()),
        start: None,
        dice: None,
        hidden: Vec::new(),
        aims: Aims::default(),
        maximize: None,
        seed,
    };
    let current = |board: usize| {
        let read = (board < analysis.board_count() && analysis.tally(board).is_some())
            .then(|| analysis.read_board(board).board);
        read.filter(|read| read.tiles.len() <= MOST_TILES)
            .ok_or("That board has an error, or is too large.")
    };
    let mut score_to_beat = None;
    match task {
        Task::Roll { after } => {
            if let Some(model) = after.and_then(|board| current(board).ok()) {
                request.template = Board::blank(model.height(), model.width);
            }
        }
        Task::Fill { board } | Task::Improve { board } => {
            (request.template, request.rules) = (current(board)?, analysis.rules(board));
            let is_improving = matches!(task, Task::Improve { .. });
            let claims =
                analysis.round(board).into_iter().flat_map(|round| &round.claims).filter(|claim| {
                    match claim.verdict {
                        Verdict::Scores(_) | Verdict::Shared(_) | Verdict::Unknown => true,
                        Verdict::Unformable | Verdict::Unsettled => !is_improving,
                        _ => false,
                    }
                });
            request.hidden =
                claims.map(|claim| (claim.span.of(analysis.text()), claim.key.clone())).collect();
            let has_claims = analysis.round(board).is_some_and(|round| !round.claims.is_empty());
            if !is_improving && !has_claims && analysis.vocabulary.has_listed_words() {
                return hide_written_words(analysis, request, patience);
            } else if is_improving && request.template.tiles.contains(&Tile::WILDCARD) {
                return Err("Fill the board's ? tiles first.".to_owned());
            } else if is_improving {
                (request.start, request.maximize) =
                    (Some(request.template.clone()), Some(Goal::Score));
                request
                    .template
                    .tiles
                    .iter_mut()
                    .filter(|tile| **tile != Tile::HOLE)
                    .for_each(|tile| *tile = Tile::WILDCARD);
                score_to_beat = analysis.tally(board).map(|tally| tally.score);
            }
        }
        Task::ShowReport { .. } => unreachable!("a report makes no board"),
    }
    let generated = search(&request, patience)?;
    if score_to_beat.is_some_and(|score| generated.tally.score <= score) {
        return Err("No better board was found in time.".to_owned());
    }
    Ok(Made { board: generated.board, note: None })
}

fn search(request: &Request, mut patience: Patience) -> Result<Generated, String> {
    if request.maximize.is_some() {
        patience.deadline = patience.polish_until.max(Instant::now() + LEAST_TIME);
        patience.polish_until = patience.deadline;
    }
    let generator = Generator::new(request)
        .map_err(|Impossible(reason)| format!("That is impossible: {reason}."))?;
    let generated = generator.generate(0, patience).filter(|generated| generated.meets_request);
    generated.ok_or_else(|| "No such board was found in time, though one may exist.".to_owned())
}

/// Hides all the words that the dictionary writes out, or else as many as will fit.
fn hide_written_words<'a>(
    analysis: &'a Analysis,
    request: Request<'a>,
    patience: Patience,
) -> Result<Made, String> {
    let listed = analysis.vocabulary.listed_in(Span::whole(analysis.text()));
    let mut written = WordList::default();
    for word in
        listed.filter(|word| word.word.is_some() && word.length() >= request.rules.min_length)
    {
        written.push(word.spelling(), &analysis.config.folding).ok();
    }
    let written = Dictionary::new(Arc::new(written), None, None)
        .map_err(|_| "The dictionary is too large.")?;
    if written.len() <= MOST_HIDDEN_WORDS {
        let words = 0..written.len() as WordId;
        let hidden =
            words.map(|word| (written.spelling(word), written.key(word).to_vec())).collect();
        let all = Request { hidden, ..request.clone() };
        if Generator::new(&all).is_ok_and(|generator| generator.can_hide(patience)) {
            return Ok(Made { board: search(&all, patience)?.board, note: None });
        }
    }
    let most = Request { dictionary: &written, maximize: Some(Goal::Words), ..request };
    let generated = search(&most, patience)?;
    let note = (generated.tally.count as usize) < written.len();
    let note = note.then(|| {
        format!(
            "The board holds {} of the {} written words; no room was found for more.",
            generated.tally.count,
            written.len()
        )
    });
    Ok(Made { board: generated.board, note })
}

/// The edits that put a board made from `then` into the document as it is `now`. `None` if they
/// would overwrite something typed meanwhile.
pub fn edits(then: &Analysis, now: &Analysis, task: Task, board: &Board) -> Option<Vec<Edit>> {
    match task {
        Task::Roll { after } => insertion(
            now,
            after
                .filter(|&board| board < then.board_count())
                .and_then(|board| find_again(then, now, board)),
            board,
        ),
        Task::Fill { board: index } | Task::Improve { board: index } => {
            retile(now, &now.open_board(find_again(then, now, index)?)?, board)
        }
        Task::ShowReport { .. } => None,
    }
}

/// Whether the document's form has room for one more board.
pub fn can_insert(analysis: &Analysis) -> bool {
    match (analysis.syntax().form, analysis.syntax().sections.first()) {
        (Form::LeetCode, _) | (_, None) => false,
        (Form::BareBoards, Some(only)) => only.settings_for(Key::Words).next().is_none(),
        _ => true,
    }
}

/// The same board under the same rules.
fn find_again(then: &Analysis, now: &Analysis, board: usize) -> Option<usize> {
    let found = BoardMark::new(&then.parsed, board).find(&now.parsed)?;
    (then.rules(board) == now.rules(found) && then.config.folding == now.config.folding)
        .then_some(found)
}

fn insertion(analysis: &Analysis, after: Option<usize>, board: &Board) -> Option<Vec<Edit>> {
    let (text, syntax) = (analysis.text(), analysis.syntax());
    let rows = grid::as_source(board, &analysis.config.folding);
    let mut lines = vec![String::new()];
    lines.extend((syntax.form == Form::Sections).then(|| "[board]".to_owned()));
    let is_packed = syntax.form == Form::Contest
        && board.tiles.iter().all(|tile| tile.plain_symbol().is_some());
    lines.extend(
        rows.lines().map(|row| if is_packed { row.replace(' ', "") } else { row.to_owned() }),
    );
    let place = match after {
        Some(board) if syntax.form == Form::Sections => syntax.section_of(board).span,
        Some(board) => syntax.boards[board].rows,
        None => Span::whole(text),
    };
    let mut edits = vec![after_last_line(text, place, &lines)];
    if syntax.form == Form::Contest {
        edits.push(Edit::replace(
            syntax.sections.last()?.heading?,
            (syntax.boards.len() + 1).to_string(),
        ));
    }
    can_insert(analysis).then_some(edits)
}
