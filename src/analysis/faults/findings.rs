//! Everything to report about a document. A [`Finding`] is a diagnostic without its message, which
//! can take a search to write and is wanted for only a few of perhaps 300,000.

use super::capitals;
use super::spelling;
use crate::analysis::boards::{clues, review};
use crate::analysis::{Analysis, ScoredBoard, Verdict, WrittenBoard};
use crate::base::{Cancellable, Code, Diagnostic, Severity, Span, parallel};
use crate::engine::{BadWord, Offence, Sighting, WordId};
use crate::games;

use crate::render::Paper;
use crate::syntax::BoardId;

#[derive(Clone, Debug)]
pub struct Finding {
    pub span: Span,
    pub code: Code,
    pub severity: Severity,
    /// Where more typing could cure it, when that follows from the text alone.
    pub cure: Option<Span>,
    /// It is about a word that a named player claimed, and so no fault of the puzzle.
    pub is_players: bool,
    pub subject: Subject,
}

/// What it takes to write the message.
#[derive(Clone, Debug)]
pub enum Subject {
    Ready(Box<Diagnostic>),
    /// One of a board's own errors. A file may have millions, so each is read again when wanted.
    OfBoard {
        board: BoardId,
        problem: u32,
    },
    NoteOnBoard(BoardId),
    NoWord(BadWord),
    /// A written word, with its length.
    ShortWord(usize),
    UnformableWord(WordId),
    Repeats(Span),
    Claim {
        round: u32,
        claim: u32,
    },
    Unwanted {
        board: BoardId,
        offence: Offence,
        word: WordId,
    },
    DeadTile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    All,
    /// Errors, and the warnings and notes that the input may have been misread.
    Misreadings,
    /// Those that meet a span, dead tiles aside.
    In(Span),
}

/// Dead tiles take a second search of each board, so a file of more boards gets them for these.
const MOST_BOARDS_WITH_DEAD_TILES: usize = 10_000;

impl Finding {
    fn new(span: Span, code: Code, subject: Subject) -> Self {
        let is_claim = matches!(subject, Subject::Claim { .. });
        let severity = if is_claim { Severity::Error } else { code.severity() };
        Self { span, code, severity, cure: None, is_players: false, subject }
    }

    fn of(problem: &Diagnostic, subject: Subject) -> Self {
        let Diagnostic { span, code, severity, cure, .. } = *problem;
        Self { span, code, severity, cure, is_players: false, subject }
    }

    pub fn ready(problem: &Diagnostic) -> Self {
        Self::of(problem, Subject::Ready(Box::new(problem.clone())))
    }

    /// For a duplicate, where the word first stands.
    pub fn repeats(&self) -> Option<Span> {
        if let Subject::Repeats(first) = self.subject { Some(first) } else { None }
    }
}

/// In order of place.
pub fn findings(analysis: &Analysis, scope: Scope) -> Cancellable<Vec<Finding>> {
    first_findings(analysis, scope, usize::MAX)
}

/// Of the puzzle itself: a player's wrong word is none.
pub fn first_error(analysis: &Analysis) -> Cancellable<Option<Finding>> {
    let mut first: Option<Finding> = None;
    find(analysis, Scope::Misreadings, &mut |finding| {
        let is_earlier =
            first.as_ref().is_none_or(|first| finding.span.start() < first.span.start());
        if finding.severity == Severity::Error && !finding.is_players && is_earlier {
            first = Some(finding);
        }
    })?;
    Ok(first)
}

/// The first `most` in order of place, in memory for about that many.
pub fn first_findings(analysis: &Analysis, scope: Scope, most: usize) -> Cancellable<Vec<Finding>> {
    let keep_first = |findings: &mut Vec<Finding>| {
        findings.sort_by_key(|finding| (finding.span.start(), finding.severity));
        findings.truncate(most);
    };
    let mut findings = Vec::new();
    find(analysis, scope, &mut |finding| {
        findings.push(finding);
        if findings.len() / 64 > most {
            keep_first(&mut findings);
        }
    })?;
    keep_first(&mut findings);
    Ok(findings)
}

/// Gives each finding to `sink`, in no particular order.
pub fn find(analysis: &Analysis, scope: Scope, sink: &mut impl FnMut(Finding)) -> Cancellable<()> {
    let range = if let Scope::In(span) = scope { span } else { Span::whole(analysis.text()) };
    let mut add = |finding: Finding| {
        let is_wanted = scope != Scope::Misreadings || finding.severity <= Severity::Information;
        if is_wanted && finding.span.meets(range) {
            sink(finding);
        }
    };
    let vocabulary = &analysis.vocabulary;
    let of_dice = analysis.named_dice.iter().filter_map(|dice| dice.as_ref().err());
    let of_font = analysis.own_font.iter().filter_map(|font| font.as_ref().err());
    for problem in
        analysis.syntax().problems.iter().chain(&vocabulary.problems).chain(of_dice).chain(of_font)
    {
        add(Finding::ready(problem));
    }
    for board in analysis.boards() {
        if range.meets(board.syntax().span) || range.meets(board.syntax().rows) {
            analysis.control.check()?;
            find_in_board(board, &mut add);
        }
    }
    if scope != Scope::Misreadings {
        find_on_tiles(analysis, range, scope == Scope::All, &mut add)?;
    }
    find_in_claims(analysis, &mut add);
    find_unused_settings(analysis, &mut add);
    super::dates::faults(analysis).iter().for_each(|fault| add(Finding::ready(fault)));
    find_in_own_words(analysis, &mut add)?;
    for source in vocabulary.all_sources() {
        for &(span, reason) in source.run().into_iter().flat_map(|run| &run.rejected) {
            let span = span.moved(source.span.start() as isize);
            add(Finding::new(span, code_of(reason), Subject::NoWord(reason)));
        }
    }
    if scope != Scope::Misreadings {
        find_in_listed_words(analysis, range, &mut add)?;
        if let Some((diagnostic, _)) = capitals::diagnostic(analysis) {
            add(Finding::ready(&diagnostic));
        }
        for doubt in spelling::doubts(analysis) {
            add(Finding::ready(&spelling::diagnostic(analysis, doubt)));
        }
    }
    Ok(())
}

fn find_in_board(board: WrittenBoard, add: &mut impl FnMut(Finding)) {
    if !board.is_readable() {
        for (index, problem) in (0..).zip(&board.read().problems) {
            add(Finding::of(problem, Subject::OfBoard { board: board.id, problem: index }));
        }
        return;
    }
    if board.syntax().is_lone_row(board.analysis.text())
        && let Some(note) = board.read().note
    {
        add(Finding::of(&note, Subject::NoteOnBoard(board.id)));
    }
    if board.analysis.config.print.is_large {
        let (tiles, print) = (board.read().board, board.analysis.config.print);
        if let Some(message) =
            Paper(print).refusal((tiles.height(), tiles.width), board.analysis.boards().len())
        {
            add(Finding::ready(&Diagnostic::new(
                Code::LimitExceeded,
                board.first_line(),
                message.to_string(),
            )));
        }
    }
    if board.scored().is_some_and(|scored| !scored.tally.complete) {
        let message = "the search reached its limit on work, because the board starts some words in too many ways; its figures are lower bounds";
        add(cut_short(board, message));
    }
}

/// The settings that only one kind of game has.
fn find_unused_settings(analysis: &Analysis, add: &mut impl FnMut(Finding)) {
    let config = &analysis.config;
    for section in &analysis.syntax().sections {
        let own = section.boards.get(0).map(|board| [analysis.board(board).rules().kind]);
        let kinds = own.as_ref().map_or(&config.kinds[..], |own| own);
        for (game, definition) in
            games::ALL.iter().flat_map(|game| game.settings.iter().map(move |own| (game, *own)))
        {
            for setting in section.settings_for(definition).filter(|setting| {
                setting.value.is_some() && !kinds.iter().any(|kind| kind.game().takes(definition))
            }) {
                let message =
                    format!("{} has no effect without rules = {}", definition.name(), game.name);
                add(Finding::ready(&Diagnostic::new(
                    Code::InvalidSetting,
                    setting.name_span,
                    message,
                )));
            }
        }
    }
}

/// What a game asks of the setter's words together, and their clues.
fn find_in_own_words(analysis: &Analysis, add: &mut impl FnMut(Finding)) -> Cancellable<()> {
    let firsts = analysis.syntax().sections.iter().filter_map(|section| section.boards.get(0));
    for board in firsts.filter_map(|board| analysis.board(board).scored()) {
        clues::faults(board)?.iter().for_each(|fault| add(Finding::ready(fault)));
    }
    for board in analysis.boards().filter_map(WrittenBoard::scored) {
        review::faults(board)?.iter().for_each(|fault| add(Finding::ready(fault)));
    }
    Ok(())
}

/// The first tiles of excluded and rude words, and dead tiles if they are wanted.
fn find_on_tiles(
    analysis: &Analysis,
    range: Span,
    with_dead_tiles: bool,
    add: &mut impl FnMut(Finding),
) -> Cancellable<()> {
    let boards = analysis.syntax().boards_in(range).filter_map(|id| analysis.board(id).scored());
    let has_dead_tiles = |board: &ScoredBoard| {
        with_dead_tiles
            && board.tally.complete
            && board.written.id.index() < MOST_BOARDS_WITH_DEAD_TILES
    };
    let boards: Vec<ScoredBoard> =
        boards.filter(|board| has_dead_tiles(board) || board.may_have_sightings()).collect();
    let notes = parallel::try_map(boards.len(), boards.len() > 256, |(), index| {
        let board = boards[index];
        let dead = if has_dead_tiles(&board) { board.dead_tiles()? } else { &[] };
        Ok((dead, board.sightings()?))
    })?;
    for (board, (dead, sightings)) in boards.iter().map(|board| board.written).zip(notes) {
        if !sightings.complete {
            let message = "the search for excluded words reached its limit on work, so the board may spell some that are not reported";
            add(cut_short(board, message));
        }
        if dead.is_empty() && sightings.found.is_empty() {
            continue;
        }
        let tiles = board.read().tiles;
        for &cell in dead {
            add(Finding::new(tiles[cell as usize], Code::DeadTile, Subject::DeadTile));
        }
        for Sighting { offence, word, path } in sightings.found {
            let subject = Subject::Unwanted { board: board.id, offence, word };
            let mut finding = Finding::new(tiles[path[0] as usize], Code::ExcludedWord, subject);
            // It stops the page.
            if board.game().forbids.contains(&offence) {
                finding.severity = Severity::Warning;
            }
            add(finding);
        }
    }
    Ok(())
}

fn cut_short(board: WrittenBoard, message: &str) -> Finding {
    Finding::ready(&Diagnostic::new(Code::SearchIncomplete, board.first_line(), message))
}

fn find_in_claims(analysis: &Analysis, add: &mut impl FnMut(Finding)) {
    for (number, round) in (0..).zip(&analysis.rounds) {
        for (index, claim) in (0..).zip(&round.claims) {
            let subject = Subject::Claim { round: number, claim: index };
            let (code, subject) = match claim.verdict {
                Verdict::Scores(_) | Verdict::Shared(_) | Verdict::Unjudged => continue,
                Verdict::Repeated(first) => (Code::DuplicateWord, Subject::Repeats(first)),
                Verdict::NoWord(reason) => (code_of(reason), Subject::NoWord(reason)),
                Verdict::Short => (Code::ShortWord, subject),
                Verdict::Unformable => (Code::UnformableClaim, subject),
                Verdict::Unknown => (Code::UnknownClaim, subject),
                Verdict::Unsettled => (Code::SearchIncomplete, subject),
            };
            let is_players = round.player_of(claim).name.is_some();
            add(Finding { is_players, ..Finding::new(claim.span, code, subject) });
        }
    }
}

fn find_in_listed_words(
    analysis: &Analysis,
    range: Span,
    add: &mut impl FnMut(Finding),
) -> Cancellable<()> {
    let vocabulary = &analysis.vocabulary;
    let can_tell = vocabulary.has_listed_words() && analysis.is_fully_searched();
    let occurrences = if can_tell { Some(analysis.occurrences()?) } else { None };
    let mut repeats = vocabulary.repeats();
    // A `for` loop over the nested lists is slower.
    vocabulary.listed_in(range).try_for_each(|listed| {
        analysis.control.check()?;
        while repeats.first().is_some_and(|repeat| repeat.entry < listed.entry) {
            repeats = &repeats[1..];
        }
        let repeated = repeats.first().filter(|repeat| repeat.entry == listed.entry);
        if let Some(first) =
            repeated.and_then(|repeat| vocabulary.span_of_entry(repeat.first_entry))
        {
            add(Finding::new(listed.span, Code::DuplicateWord, Subject::Repeats(first)));
        } else if let Some(word) = listed.word {
            if listed.length() < analysis.config.shortest_word {
                add(Finding::new(
                    listed.span,
                    Code::ShortWord,
                    Subject::ShortWord(listed.length()),
                ));
            } else if occurrences.is_some_and(|all| all.of(word).is_none()) {
                add(Finding::new(listed.span, Code::UnformableWord, Subject::UnformableWord(word)));
            }
        }
        Ok(())
    })
}

fn code_of(reason: BadWord) -> Code {
    if reason == BadWord::TooLong { Code::LimitExceeded } else { Code::InvalidWord }
}
