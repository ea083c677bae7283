//! Everything to report about a document. A [`Finding`] is a diagnostic without its message, which
//! can take a search to write and is wanted for only a few of perhaps 300,000.

use std::sync::OnceLock;

use super::{Analysis, Claim, Explainer, Round, Typing, Verdict};
use crate::diagnostic::{Code, Diagnostic, Severity};
use crate::engine::{BadWord, WordId};
use crate::parallel;
use crate::span::Span;
use crate::syntax::WordRun;
use crate::wording::{plural, quoted};

#[derive(Clone, Debug)]
pub struct Finding {
    pub span: Span,
    pub code: Code,
    pub severity: Severity,
    /// Where more typing could cure it, when that follows from the text alone.
    pub cure: Option<Span>,
    subject: Subject,
}

#[derive(Clone, Debug)]
enum Subject {
    Ready(Box<Diagnostic>),
    /// One of a board's own errors. A file may have millions, so each is read again when wanted.
    OfBoard {
        board: u32,
        problem: u32,
    },
    NoWord(BadWord),
    Listed(WordId),
    Repeats(Span),
    Claim {
        round: u32,
        claim: u32,
    },
    Excluded(WordId),
    DeadTile,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    All,
    /// Errors, and the warnings that the input may have been misread.
    Misreadings,
    /// Those that meet a span, dead tiles and excluded words aside.
    In(Span),
}

/// Dead tiles take a second search of each board, so a file of more boards gets them for these.
const MOST_BOARDS_WITH_DEAD_TILES: usize = 10_000;

impl Finding {
    fn new(span: Span, code: Code, subject: Subject) -> Self {
        let is_claim = matches!(subject, Subject::Claim { .. });
        let severity = if is_claim { Severity::Error } else { code.severity() };
        Self { span, code, severity, cure: None, subject }
    }

    fn of(problem: &Diagnostic, subject: Subject) -> Self {
        let Diagnostic { span, code, severity, cure, .. } = *problem;
        Self { span, code, severity, cure, subject }
    }

    fn ready(problem: &Diagnostic) -> Self {
        Self::of(problem, Subject::Ready(Box::new(problem.clone())))
    }

    /// For a duplicate, where the word first stands.
    pub fn repeats(&self) -> Option<Span> {
        if let Subject::Repeats(first) = self.subject { Some(first) } else { None }
    }
}

impl Analysis {
    /// In order of place.
    pub fn findings(&self, scope: Scope) -> Vec<Finding> {
        self.first_findings(scope, usize::MAX)
    }

    /// The first `most` in order of place, in memory for about that many.
    pub fn first_findings(&self, scope: Scope, most: usize) -> Vec<Finding> {
        let keep_first = |findings: &mut Vec<Finding>| {
            findings.sort_by_key(|finding| (finding.span.start(), finding.severity));
            findings.truncate(most);
        };
        let mut findings = Vec::new();
        self.find(scope, &mut |finding| {
            findings.push(finding);
            if findings.len() / 64 > most {
                keep_first(&mut findings);
            }
        });
        keep_first(&mut findings);
        findings
    }

    /// At most `most` diagnostics, the most severe and then the nearest to `offset`, in order of
    /// place; and after them one that says how many were left out.
    pub fn diagnostics_near(
        &self,
        offset: usize,
        most: usize,
        typing: Option<&Typing>,
    ) -> Vec<Diagnostic> {
        self.control.unwind_if_cancelled();
        let rank = |finding: &Finding| {
            let distance = finding
                .span
                .start()
                .saturating_sub(offset)
                .max(offset.saturating_sub(finding.span.end()));
            (finding.severity, distance, finding.span, finding.code)
        };
        // Returns the best rank that was cut, which any later finding has to beat.
        let cut = |kept: &mut Vec<Finding>| {
            let bar =
                (kept.len() > most).then(|| rank(kept.select_nth_unstable_by_key(most, rank).1));
            kept.truncate(most);
            bar
        };
        let (mut kept, mut total, mut bar) = (Vec::new(), 0, None);
        self.find(Scope::All, &mut |mut finding| {
            if let Some(typing) = typing {
                let Some(severity) = typing.severity_of(&finding) else { return };
                finding.severity = severity;
            }
            total += 1;
            if bar.is_none_or(|bar| rank(&finding) < bar) {
                kept.push(finding);
            }
            if kept.len() > 16 * most {
                self.control.unwind_if_cancelled();
                bar = cut(&mut kept);
            }
        });
        cut(&mut kept);
        kept.sort_by_key(|finding| (finding.span.start(), finding.severity));
        let mut diagnostics = self.describe(&kept);
        if total > most {
            let first_line = crate::syntax::lines::Line::around(self.text(), 0).content;
            let message = format!(
                "{} not shown; hover gives the verdict for any word, and boggle-lsp check lists them all",
                plural(total - most, "more diagnostic")
            );
            diagnostics.push(Diagnostic::new(Code::MoreDiagnostics, first_line, message));
        }
        diagnostics
    }

    pub fn describe(&self, findings: &[Finding]) -> Vec<Diagnostic> {
        let explainer = OnceLock::new();
        let of_round: Vec<OnceLock<Explainer>> =
            self.rounds.iter().map(|_| OnceLock::new()).collect();
        parallel::map(findings.len(), findings.len() > 2_000, |(), index| {
            let Finding { span, code, severity, ref subject, .. } = findings[index];
            let word = quoted(span.of(self.text()));
            let unformable = |explainer: &Explainer, key| {
                let reason = explainer.explain(key).map_or_else(
                    || "it is on no board".to_owned(),
                    |explanation| explanation.reason,
                );
                format!("{word} cannot be formed: {reason}")
            };
            let message = match *subject {
                Subject::Ready(ref ready) => return Diagnostic { severity, ..(**ready).clone() },
                Subject::OfBoard { board, problem } => {
                    let mut problems = self.read_board(board as usize).problems;
                    return Diagnostic { severity, ..problems.swap_remove(problem as usize) };
                }
                Subject::NoWord(reason) => {
                    return Diagnostic {
                        severity,
                        ..WordRun::complaint(self.text(), span, reason)
                    };
                }
                Subject::Repeats(first) => {
                    return Diagnostic {
                        first: Some(first),
                        ..Diagnostic::new(
                            code,
                            span,
                            format!("{word} is already listed, and counts once"),
                        )
                    };
                }
                Subject::Listed(id) => {
                    let (length, key) = self.dictionary().map_or((0, &[][..]), |dictionary| {
                        (dictionary.length(id), dictionary.key(id))
                    });
                    match code {
                        Code::ShortWord => too_short(&word, length, self.config.shortest_word),
                        _ => {
                            unformable(explainer.get_or_init(|| Explainer::for_document(self)), key)
                        }
                    }
                }
                Subject::Claim { round: index, claim } => {
                    let round = &self.rounds[index as usize];
                    let claim = &round.claims[claim as usize];
                    match claim.verdict {
                        Verdict::Unformable => unformable(
                            of_round[index as usize]
                                .get_or_init(|| Explainer::for_board(self, round.board)),
                            &claim.key,
                        ),
                        _ => self.fault_of_claim(round, claim, &word),
                    }
                }
                Subject::Excluded(id) => {
                    let spelling =
                        self.vocabulary.excluded().map_or("", |excluded| excluded.spelling(id));
                    format!("the excluded word {} can be traced from this tile", quoted(spelling))
                }
                Subject::DeadTile => "no word uses this tile".to_owned(),
            };
            Diagnostic { severity, ..Diagnostic::new(code, span, message) }
        })
    }

    fn fault_of_claim(&self, round: &Round, claim: &Claim, word: &str) -> String {
        match claim.verdict {
            Verdict::Short => too_short(word, claim.length, self.rules(round.board).min_length),
            Verdict::Unknown if self.vocabulary.is_excluded(&claim.key) => {
                format!("{word} is on the board, but the dictionary excludes it")
            }
            Verdict::Unknown => format!("{word} is on the board, but not in the dictionary"),
            _ => format!(
                "the search for {word} reached its limit on work, so the claim is not counted"
            ),
        }
    }

    fn find(&self, scope: Scope, sink: &mut impl FnMut(Finding)) {
        let range = if let Scope::In(span) = scope { span } else { Span::whole(self.text()) };
        let mut add = |finding: Finding| {
            let is_wanted = scope != Scope::Misreadings || finding.severity <= Severity::Warning;
            if is_wanted && finding.span.meets(range) {
                sink(finding);
            }
        };
        for problem in self.syntax().problems.iter().chain(&self.vocabulary.problems) {
            add(Finding::ready(problem));
        }
        self.find_in_boards(scope, &mut add);
        self.find_in_claims(&mut add);
        for source in self.vocabulary.sources.iter().chain(&self.vocabulary.exclusions) {
            for &(span, reason) in source.run().into_iter().flat_map(|run| &run.rejected) {
                let span = span.moved(source.span.start() as isize);
                add(Finding::new(span, code_of(reason), Subject::NoWord(reason)));
            }
        }
        if scope != Scope::Misreadings {
            self.find_in_listed_words(range, &mut add);
        }
    }

    fn find_in_boards(&self, scope: Scope, add: &mut impl FnMut(Finding)) {
        for (board, syntax) in self.syntax().boards.iter().enumerate() {
            if matches!(scope, Scope::In(range) if !range.meets(syntax.span) && !range.meets(syntax.rows))
            {
                continue;
            }
            if !self.is_readable(board) {
                for (index, problem) in (0..).zip(&self.read_board(board).problems) {
                    add(Finding::of(
                        problem,
                        Subject::OfBoard { board: board as u32, problem: index },
                    ));
                }
            }
            if self.tally(board).is_some_and(|tally| !tally.complete) {
                add(self.cut_short(board, "the search reached its limit on work, because the board starts some words in too many ways; its figures are lower bounds"));
            }
        }
        if scope != Scope::All {
            return;
        }
        let searched = if self.vocabulary.excluded().is_some() {
            self.board_count()
        } else {
            self.board_count().min(MOST_BOARDS_WITH_DEAD_TILES)
        };
        let notes = parallel::map(searched, searched > 256, |(), board| {
            let has_dead_tiles = board < MOST_BOARDS_WITH_DEAD_TILES
                && self.tally(board).is_some_and(|tally| tally.complete);
            (if has_dead_tiles { self.dead_tiles(board) } else { &[] }, self.excluded_on(board))
        });
        for (board, (dead, excluded)) in notes.into_iter().enumerate() {
            if excluded.is_some_and(|excluded| !excluded.complete) {
                add(self.cut_short(board, "the search for excluded words reached its limit on work, so the board may spell some that are not reported"));
            }
            let excluded = excluded.map_or(&[][..], |excluded| &excluded.found);
            if dead.is_empty() && excluded.is_empty() {
                continue;
            }
            let tiles = self.read_board(board).tiles;
            for &cell in dead {
                add(Finding::new(tiles[cell as usize], Code::DeadTile, Subject::DeadTile));
            }
            for (word, path) in excluded {
                let first_tile = tiles[path[0] as usize];
                add(Finding::new(first_tile, Code::ExcludedWord, Subject::Excluded(*word)));
            }
        }
    }

    fn cut_short(&self, board: usize, message: &str) -> Finding {
        let first_row = self.syntax().boards[board].first_line(self.text());
        Finding::ready(&Diagnostic::new(Code::SearchIncomplete, first_row, message))
    }

    fn find_in_claims(&self, add: &mut impl FnMut(Finding)) {
        for (round, claims) in (0..).zip(self.rounds.iter().map(|round| &round.claims)) {
            for (index, claim) in (0..).zip(claims) {
                let subject = Subject::Claim { round, claim: index };
                let (code, subject) = match claim.verdict {
                    Verdict::Scores(_) | Verdict::Shared(_) | Verdict::Unjudged => continue,
                    Verdict::Repeated(first) => (Code::DuplicateWord, Subject::Repeats(first)),
                    Verdict::NoWord(reason) => (code_of(reason), Subject::NoWord(reason)),
                    Verdict::Short => (Code::ShortWord, subject),
                    Verdict::Unformable => (Code::UnformableClaim, subject),
                    Verdict::Unknown => (Code::UnknownClaim, subject),
                    Verdict::Unsettled => (Code::SearchIncomplete, subject),
                };
                add(Finding::new(claim.span, code, subject));
            }
        }
    }

    fn find_in_listed_words(&self, range: Span, add: &mut impl FnMut(Finding)) {
        let vocabulary = &self.vocabulary;
        let occurrences =
            (vocabulary.has_listed_words() && self.is_fully_searched()).then(|| self.occurrences());
        let mut repeats = vocabulary.repeats();
        for listed in vocabulary.listed_in(range) {
            while repeats.first().is_some_and(|repeat| repeat.0 < listed.entry) {
                repeats = &repeats[1..];
            }
            let repeated = repeats.first().filter(|repeat| repeat.0 == listed.entry);
            match (repeated.and_then(|repeat| vocabulary.span_of_entry(repeat.1)), listed.word) {
                (Some(first), _) => {
                    add(Finding::new(listed.span, Code::DuplicateWord, Subject::Repeats(first)))
                }
                (None, Some(word)) if listed.length() < self.config.shortest_word => {
                    add(Finding::new(listed.span, Code::ShortWord, Subject::Listed(word)))
                }
                (None, Some(word)) if occurrences.is_some_and(|all| all.of(word).is_none()) => {
                    add(Finding::new(listed.span, Code::UnformableWord, Subject::Listed(word)));
                }
                _ => {}
            }
        }
    }
}

fn code_of(reason: BadWord) -> Code {
    if reason == BadWord::TooLong { Code::LimitExceeded } else { Code::InvalidWord }
}

fn too_short(word: &str, length: usize, min_length: usize) -> String {
    format!("{word} has {}, and min-length is {min_length}", plural(length, "letter"))
}
