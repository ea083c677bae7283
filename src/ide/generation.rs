//! The generator as the editor uses it: from a place in a document to a board, and then to edits.
//!
//! The two steps are apart because the document may change while the search runs.

use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::time::Duration;

use super::Task;
use super::add_lines::after_last_line;
use super::board_mark::BoardMark;
use super::removal;
use super::retile::retile;
use crate::analysis::{Analysis, Claim, Round, ScoredBoard, Verdict, WrittenBoard};
use crate::base::{Cancellable, Edit, Span};
use crate::engine::{Board, Dictionary, Symbol, Tally, Tile, WordList};
use crate::generate::{self, Goal, HiddenWord, MOST_TILES, Request, Shortfall, TimeLimit};
use crate::render::grid;
use crate::syntax::{BoardId, Form};

/// A board for the document, and anything that the user should know about it.
#[derive(Clone, Debug, Default, serde::Serialize, serde::Deserialize)]
pub struct Made {
    pub board: Board,
    pub note: Option<String>,
    /// The keys of the claimed words that it has no room for.
    pub left_out: Vec<Vec<Symbol>>,
    /// A hash of the rules and the folding that it was made for.
    pub rules: u32,
}

/// Past this many written words there is no hope of hiding them all.
const MOST_HIDDEN_WORDS: usize = 200;
/// A search for the best board uses all its time, with somebody waiting.
const TIME_TO_IMPROVE: Duration = Duration::from_secs(3);
/// For fitting as many written words as possible, which begins after hiding them all has failed.
const TIME_FOR_SOME_WORDS: Duration = Duration::from_secs(2);

/// The new board, or what to tell the user.
pub fn make_board(
    analysis: &Analysis,
    task: Task,
    seed: u64,
    limit: TimeLimit,
) -> Result<Made, String> {
    let rules = task.board().map_or(0, |board| hash_of_rules(analysis.board(board)));
    search_for(analysis, task, seed, limit).map(|made| Made { rules, ..made })
}

fn search_for(
    analysis: &Analysis,
    task: Task,
    seed: u64,
    limit: TimeLimit,
) -> Result<Made, String> {
    let mut roll = Request::new(analysis, seed)
        .ok_or("Mend the errors in the settings and the dictionary first.")?;
    let own = task.board().and_then(|board| analysis.board(board).scored());
    let own = own.and_then(|own| Some((own, Request::for_board(own, seed)?)));
    match (task, own.filter(|(_, request)| request.template.tiles.len() <= MOST_TILES)) {
        (Task::Fill(_), Some((own, request))) => fill(own, request, limit),
        (Task::Improve(_), Some((own, request))) => improve(own, request, limit),
        (Task::Roll(_), model) => {
            let dice = analysis.named_dice.as_ref().map(Result::as_ref).transpose();
            roll.dice = dice.or(Err("Mend the error in the setting dice first."))?;
            if let Some(side) = roll.dice.and_then(|dice| dice.side()) {
                roll.template = Board::blank(side, side);
            }
            if let Some((_, Request { template, .. })) = model {
                roll.template = Board::blank(template.height(), template.width);
            }
            Ok(Made { board: search(&roll, limit)?.0, ..Made::default() })
        }
        (Task::Fill(_) | Task::Improve(_) | Task::ShowReport(_) | Task::OpenPage(_), _) => {
            Err("That board has an error, or is too large.".to_owned())
        }
    }
}

fn fill<'a>(
    own: ScoredBoard<'a>,
    mut request: Request<'a>,
    limit: TimeLimit,
) -> Result<Made, String> {
    let analysis = own.written.analysis;
    if request.rules.kind.game().has_own_words {
        return lay_out(own, request, limit);
    } else if !own.written.has_claims() && analysis.vocabulary.has_listed_words() {
        return hide_written_words(analysis, request, limit);
    }
    request.hidden = claimed_words(own, |claim| {
        is_on_board(claim) || matches!(claim.verdict, Verdict::Unformable | Verdict::Unsettled)
    });
    Ok(Made { board: search(&request, limit)?.0, ..Made::default() })
}

/// A word search or a Strands gets all the words that it can have, or stays as it is.
fn lay_out<'a>(
    own: ScoredBoard<'a>,
    request: Request<'a>,
    limit: TimeLimit,
) -> Result<Made, String> {
    let mut request = with_own_words(own, request);
    let made = leave_out_spare_words(&mut request);
    let note = made.note.map(|note| format!("Note that {note}."));
    Ok(Made { board: search(&request, limit)?.0, note, ..made })
}

/// The request for a board with the setter's words.
pub fn with_own_words<'a>(own: ScoredBoard<'a>, mut request: Request<'a>) -> Request<'a> {
    let (analysis, round) = (own.written.analysis, own.written.round());
    let text = analysis.text();
    let mut words: Vec<(&str, &[Symbol])> = round
        .into_iter()
        .flat_map(Round::of_setter)
        .map(|claim| (claim.span.of(text), &claim.key[..]))
        .collect();
    if own.written.game().hides_written_words {
        let listed =
            analysis.vocabulary.listed_in(Span::whole(text)).filter(|listed| listed.word.is_some());
        words.extend(listed.map(|listed| (listed.spelling(), listed.key())));
        if words.is_empty() && own.dictionary.len() <= MOST_HIDDEN_WORDS {
            words.extend(
                own.dictionary
                    .words()
                    .map(|word| (own.dictionary.spelling(word), own.dictionary.key(word))),
            );
        }
    }
    let hidden =
        words.into_iter().map(|(spelling, key)| HiddenWord { spelling, key: key.to_vec() });
    request.hidden = generate::distinct(hidden.collect());
    request.roles = round.map(|round| round.roles.clone()).unwrap_or_default();
    request
}

/// What it returns lacks only the board.
pub fn leave_out_spare_words(request: &mut Request) -> Made {
    let Some((spare, note)) = request.leave_out_spare_words() else { return Made::default() };
    let left_out = spare.into_iter().map(|word| word.key).collect();
    Made { note: Some(note.to_string()), left_out, ..Made::default() }
}

fn improve<'a>(
    own: ScoredBoard<'a>,
    mut request: Request<'a>,
    limit: TimeLimit,
) -> Result<Made, String> {
    if request.rules.kind.game().has_own_words {
        return Err("A word search or a Strands has no score to improve.".to_owned());
    } else if request.template.tiles.contains(&Tile::WILDCARD) {
        return Err("Fill the board's ? tiles first.".to_owned());
    }
    request.hidden = claimed_words(own, is_on_board);
    let written = written_words_on(own).map_err(|cancelled| cancelled.to_string())?;
    request.hidden = generate::distinct([request.hidden, written].concat());
    request.start = Some(request.template.clone());
    request.maximize = Some(Goal::Score);
    request.template = request.template.emptied();
    let (board, tally) = search(&request, limit.renewed(TIME_TO_IMPROVE))?;
    if tally.score <= own.tally.score {
        return Err("No better board was found in time.".to_owned());
    }
    Ok(Made { board, ..Made::default() })
}

/// Those of the dictionary section, if they are few enough to have been written for the boards.
pub fn written_words_on(own: ScoredBoard<'_>) -> Cancellable<Vec<HiddenWord<'_>>> {
    let analysis = own.written.analysis;
    let listed = Vec::from_iter(
        analysis.vocabulary.listed_in(Span::whole(analysis.text())).take(MOST_HIDDEN_WORDS + 1),
    );
    let mut words = Vec::new();
    for word in listed.iter().filter(|_| listed.len() <= MOST_HIDDEN_WORDS) {
        words.extend(
            own.has(word.key())?
                .then(|| HiddenWord { spelling: word.spelling(), key: word.key().to_vec() }),
        );
    }
    Ok(words)
}

/// Hides all the words that the dictionary writes out, or else as many as will fit.
fn hide_written_words(
    analysis: &Analysis,
    request: Request,
    limit: TimeLimit,
) -> Result<Made, String> {
    let mut written = WordList::default();
    for listed in analysis.vocabulary.listed_in(Span::whole(analysis.text())) {
        if listed.word.is_some() && listed.length() >= request.rules.scoring.min_length {
            written.push(listed.spelling(), &analysis.config.folding).ok();
        }
    }
    let written = Dictionary::of_list(written).map_err(|_| "The dictionary is too large.")?;
    if written.len() <= MOST_HIDDEN_WORDS {
        let hidden =
            |word| HiddenWord { spelling: written.spelling(word), key: written.key(word).to_vec() };
        let mut all = request.clone();
        all.hidden = written.words().map(hidden).collect();
        if generate::can_hide(&all, limit) {
            return Ok(Made { board: search(&all, limit)?.0, ..Made::default() });
        }
    }
    let mut most = request;
    most.unwanted
        .wanted
        .extend(written.words().take(MOST_HIDDEN_WORDS).map(|word| written.key(word)));
    most.dictionary = &written;
    most.maximize = Some(Goal::Words);
    let (board, tally) = search(&most, limit.renewed(TIME_FOR_SOME_WORDS))?;
    let note = ((tally.count as usize) < written.len()).then(|| {
        format!(
            "The board holds {} of the {} written words; no room was found for more.",
            tally.count,
            written.len()
        )
    });
    Ok(Made { board, note, ..Made::default() })
}

fn is_on_board(claim: &Claim) -> bool {
    claim.is_good() || claim.verdict == Verdict::Unknown
}

fn claimed_words(board: ScoredBoard<'_>, is_wanted: fn(&Claim) -> bool) -> Vec<HiddenWord<'_>> {
    let text = board.written.analysis.text();
    let claims = board.written.round().into_iter().flat_map(|round| &round.claims);
    let wanted = claims.filter(|claim| is_wanted(claim));
    wanted
        .map(|claim| HiddenWord { spelling: claim.span.of(text), key: claim.key.clone() })
        .collect()
}

fn search(request: &Request, limit: TimeLimit) -> Result<(Board, Tally), String> {
    limit.control.begin(1);
    let mut series = generate::make_boards(request, limit, None);
    match (series.shortfall, series.boards.pop()) {
        (None, Some(generated)) => Ok((generated.board, generated.tally)),
        (Some(Shortfall::Impossible(reason)), _) => Err(format!("That is impossible: {reason}.")),
        _ => Err(format!("No such board was found in time; {}.", request.remedy())),
    }
}

/// The edits that put a board into the document as it is `now`. `None` if they would overwrite
/// something typed meanwhile.
pub fn edits(now: &Analysis, task: Task<BoardMark>, made: &Made) -> Option<Vec<Edit>> {
    let board = task.board().and_then(|mark| mark.find(&now.parsed)).map(|board| now.board(board));
    let board = board.filter(|&board| hash_of_rules(board) == made.rules);
    match task {
        Task::Roll(_) => insertion(now, board.map(|board| board.id), &made.board),
        _ => replacement(board?, made),
    }
}

pub fn replacement(own: WrittenBoard, made: &Made) -> Option<Vec<Edit>> {
    let claims = own.round().into_iter().flat_map(Round::of_setter);
    let spare = claims.filter(|claim| made.left_out.contains(&claim.key));
    let spare: Vec<Span> = spare.map(|claim| claim.span).collect();
    let mut edits = retile(&own.open()?, &made.board)?;
    edits.extend(
        (!spare.is_empty()).then(|| removal::remove(own.analysis, &spare)).into_iter().flatten(),
    );
    let clues = own.clue_lines().filter(|(_, key)| made.left_out.contains(key));
    edits.extend(clues.map(|(clue, _)| removal::remove_line(own.analysis.text(), clue.span)));
    edits.sort_by_key(|edit| edit.span);
    Some(edits)
}

/// Whether the document's form has room for one more board.
pub fn can_insert(analysis: &Analysis) -> bool {
    match (analysis.syntax().form, analysis.syntax().sections.first()) {
        (Form::LeetCode, _) | (_, None) => false,
        (Form::BareBoards, Some(only)) => only.claim_lines().next().is_none(),
        _ => true,
    }
}

fn hash_of_rules(board: WrittenBoard) -> u32 {
    let hasher = BuildHasherDefault::<DefaultHasher>::new();
    hasher.hash_one((board.rules(), &board.analysis.config.folding)) as u32
}

fn insertion(analysis: &Analysis, after: Option<BoardId>, board: &Board) -> Option<Vec<Edit>> {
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
        Some(board) => syntax.board(board).rows,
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
