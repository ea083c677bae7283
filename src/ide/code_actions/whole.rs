//! Sees to it that the first fix for a setter's board leaves it whole, and that the others say what they break.

use super::lay_again;
use crate::analysis::{
    Analysis, Finding, Round, Scope, ScoredBoard, WrittenBoard, findings, spelling,
};
use crate::base::{
    Cancellable, Code, Diagnostic, Edit, Fix, Severity, Span, limits, quoted, series,
};
use crate::engine::{Budget, Trace, Tracer};
use crate::generate::Analyze;
use crate::syntax::BoardId;

/// The faults that laying the words out again mends.
const OF_LAYOUT: [Code; 7] = [
    Code::UnformableClaim,
    Code::ShortWord,
    Code::NoCover,
    Code::RepeatedWord,
    Code::SeveralCovers,
    Code::NotSpanning,
    Code::BrokenMessage,
];

/// An error or a warning, in terms that outlast an edit.
#[derive(PartialEq)]
struct Problem {
    board: BoardId,
    code: Code,
    /// Empty unless it is about one word.
    word: String,
    stops_the_page: bool,
}

/// Those that give up a word stay behind any that lays all the words out.
pub fn arrange(
    analysis: &Analysis,
    analyze: Analyze,
    diagnostic: &Diagnostic,
    mut fixes: Vec<Fix>,
) -> Cancellable<Vec<Fix>> {
    let Some(board) = setters_board(analysis, diagnostic) else { return Ok(fixes) };
    let before = problems(analysis)?;
    let boards = with_same_cause(board, diagnostic, &before)?;
    let judge = |mut fix: Fix| -> Cancellable<(Fix, bool)> {
        let after =
            problems(&analyze(&Edit::apply_all(&fix.edits, analysis.text()), Some(analysis))?)?;
        let is_left = |problem: &Problem| {
            problem.stops_the_page && boards.iter().any(|own| own.written.id == problem.board)
        };
        let new = after.iter().filter(|problem| !before.contains(problem));
        let mut broken = Vec::from_iter(new.filter_map(|problem| problem.as_broken_by(&fix.title)));
        broken.dedup();
        broken.truncate(4);
        if !broken.is_empty() {
            fix.title = format!(
                "{}, but {}",
                fix.title.replace("loses nothing", "loses no word"),
                series(&broken, "and")
            );
        }
        Ok((fix, !after.iter().any(is_left)))
    };
    // A word that no list has is more likely a slip than meant.
    let written = diagnostic.span.of(analysis.text());
    let is_meant = spelling::is_listed(analysis, written);
    let gives_up =
        |edit: &Edit| edit.span.contains(diagnostic.span) && (is_meant || edit.text.is_empty());
    let mut last = Vec::from_iter(fixes.extract_if(.., |fix| fix.edits.iter().any(gives_up)));
    let mut judged: Vec<(Fix, bool)> = fixes.into_iter().map(judge).collect::<Cancellable<_>>()?;
    // Among paths, new tiles take a long search and change every other word.
    if board.written.game().has_own_words || judged.iter().all(|(_, is_whole)| !is_whole) {
        for (fix, keeps_all) in lay_again::fixes(&boards)? {
            if keeps_all { judged.push(judge(fix)?) } else { last.push(fix) }
        }
    }
    judged.extend(last.into_iter().map(judge).collect::<Cancellable<Vec<_>>>()?);
    judged.sort_by_key(|(_, is_whole)| !is_whole);
    Ok(judged.into_iter().map(|(fix, _)| fix).collect())
}

fn setters_board<'a>(analysis: &'a Analysis, diagnostic: &Diagnostic) -> Option<ScoredBoard<'a>> {
    let board = board_at(analysis, diagnostic.span)?;
    let is_small = analysis.boards().len() <= limits::PAGE_BOARDS
        && board.read().tiles.len() <= limits::PAGE_TILES;
    board
        .scored()
        .filter(|_| OF_LAYOUT.contains(&diagnostic.code) && is_small && !board.was_played())
}

fn board_at(analysis: &Analysis, span: Span) -> Option<WrittenBoard<'_>> {
    let own = analysis.syntax().section_at(span.start()).and_then(|section| section.boards.only());
    analysis.board_at(span.start()).or(own.map(|board| analysis.board(board)))
}

/// The board, and the others that the same change has broken: its copies, or all after a change of a setting.
fn with_same_cause<'a>(
    board: ScoredBoard<'a>,
    diagnostic: &Diagnostic,
    problems: &[Problem],
) -> Cancellable<Vec<ScoredBoard<'a>>> {
    let (written, analysis) = (board.written, board.written.analysis);
    let any_way = Tracer::new(written.read().board, written.rules().movement.for_unwanted_words());
    let word = analysis.word_at(diagnostic.span.start()).filter(|word| !word.key().is_empty());
    let trace = word
        .map(|word| any_way.trace(word.key(), &mut Budget::new(Budget::WORD, &analysis.control)));
    let runs_wrongly = diagnostic.code == Code::UnformableClaim
        && matches!(trace.transpose()?, Some(Trace::Found(_)));
    let keys = |board: WrittenBoard<'a>| {
        board.round().into_iter().flat_map(Round::of_setter).map(|claim| &claim.key)
    };
    let is_alike = |other: &WrittenBoard<'a>| {
        let has_fault =
            problems.iter().any(|own| own.board == other.id && own.code == diagnostic.code);
        let shares_cause = runs_wrongly
            || diagnostic.code == Code::BrokenMessage
            || keys(*other).eq(keys(written));
        other.id == written.id || (has_fault && shares_cause && !other.was_played())
    };
    Ok(analysis.boards().filter(is_alike).filter_map(WrittenBoard::scored).collect())
}

fn problems(analysis: &Analysis) -> Cancellable<Vec<Problem>> {
    let problem = |Finding { span, code, severity, .. }: Finding| {
        let board = board_at(analysis, span)?;
        let is_word = analysis.word_at(span.start()).is_some() || code == Code::UnusedClue;
        Some(Problem {
            board: board.id,
            code,
            word: if is_word { span.of(analysis.text()).to_owned() } else { String::new() },
            stops_the_page: severity == Severity::Error || code == Code::ExcludedWord,
        })
    };
    let Some(first) = analysis.boards().next() else { return Ok(Vec::new()) };
    let all = findings(
        analysis,
        Scope::In(Span::new(first.section().span.start(), analysis.text().len())),
    )?;
    Ok(all
        .into_iter()
        .filter(|found| found.severity <= Severity::Warning && !found.is_players)
        .filter_map(problem)
        .collect())
}

impl Problem {
    /// `None` if the fix's title has said so already.
    fn as_broken_by(&self, title: &str) -> Option<String> {
        let word = quoted(&self.word);
        Some(match self.code {
            Code::UnformableClaim
                if title.contains("loses")
                    && title.to_lowercase().contains(&self.word.to_lowercase()) =>
            {
                return None;
            }
            Code::UnformableClaim => format!("leaves {word} off the board"),
            Code::UnknownClaim => format!("leaves {word} out of the dictionary"),
            Code::BrokenMessage => "breaks the message".to_owned(),
            Code::NoCover => "leaves the words no way to cover the board".to_owned(),
            Code::SeveralCovers => "gives the board a second solution".to_owned(),
            Code::NotSpanning => format!("leaves {word} short of two opposite sides"),
            Code::RepeatedWord => format!("puts {word} in two places"),
            Code::UnusedClue => format!("leaves the clue for {word} unused"),
            Code::MissingClue => format!("leaves {word} without a clue"),
            Code::ExcludedWord => "spells a rude word".to_owned(),
            Code::LimitExceeded => "goes past a limit".to_owned(),
            other => format!("causes {}", other.name()),
        })
    }
}
