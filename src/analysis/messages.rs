//! Chooses which findings to show, and writes their messages.

use std::sync::OnceLock;

use super::findings::{Subject, find};
use super::{Analysis, Explainer, Finding, Scope, Typing, Verdict};
use crate::control::Cancellable;
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::symbols::Symbol;
use crate::parallel;
use crate::syntax::WordRun;
use crate::syntax::lines::Line;
use crate::wording::{plural, quoted};

/// Opens boards only when a message needs them, and then once for all messages.
struct Writer<'a> {
    analysis: &'a Analysis,
    of_document: OnceLock<Explainer<'a>>,
    of_round: Vec<OnceLock<Explainer<'a>>>,
}

/// At most `most` diagnostics, the most severe and then the nearest to `offset`, in order of place;
/// and after them one that says how many were left out.
pub fn diagnostics_near(
    analysis: &Analysis,
    offset: usize,
    most: usize,
    typing: Option<&Typing>,
) -> Cancellable<Vec<Diagnostic>> {
    let rank = |finding: &Finding| {
        let before = finding.span.start().saturating_sub(offset);
        let after = offset.saturating_sub(finding.span.end());
        (finding.severity, before.max(after), finding.span, finding.code)
    };
    // Returns the best rank that was cut, which any later finding has to beat.
    let cut = |kept: &mut Vec<Finding>| {
        let bar = (kept.len() > most).then(|| rank(kept.select_nth_unstable_by_key(most, rank).1));
        kept.truncate(most);
        bar
    };
    let mut kept = Vec::new();
    let mut total = 0;
    let mut bar = None;
    find(analysis, Scope::All, &mut |mut finding| {
        if let Some(typing) = typing {
            let Some(severity) = typing.severity_of(&finding) else { return };
            finding.severity = severity;
        }
        total += 1;
        if bar.is_none_or(|bar| rank(&finding) < bar) {
            kept.push(finding);
        }
        if kept.len() > 16 * most {
            bar = cut(&mut kept);
        }
    })?;
    cut(&mut kept);
    kept.sort_by_key(|finding| (finding.span.start(), finding.severity));
    let mut diagnostics = describe(analysis, &kept)?;
    if total > most {
        let message = format!(
            "{} not shown; hover gives the verdict for any word, and boggle-lsp check lists them all",
            plural(total - most, "more diagnostic")
        );
        diagnostics.push(Diagnostic::new(
            Code::MoreDiagnostics,
            Line::around(analysis.text(), 0).content,
            message,
        ));
    }
    Ok(diagnostics)
}

pub fn describe(analysis: &Analysis, findings: &[Finding]) -> Cancellable<Vec<Diagnostic>> {
    let of_round = analysis.rounds.iter().map(|_| OnceLock::new()).collect();
    let writer = Writer { analysis, of_document: OnceLock::new(), of_round };
    parallel::try_map(findings.len(), findings.len() > 2_000, |(), index| {
        Ok(Diagnostic {
            severity: findings[index].severity,
            ..writer.diagnostic(&findings[index])?
        })
    })
}

impl Writer<'_> {
    fn diagnostic(&self, finding: &Finding) -> Cancellable<Diagnostic> {
        let analysis = self.analysis;
        let vocabulary = &analysis.vocabulary;
        let word = quoted(finding.span.of(analysis.text()));
        let message = match finding.subject {
            Subject::Ready(ref ready) => return Ok((**ready).clone()),
            Subject::OfBoard { board, problem } => {
                return Ok(analysis.board(board).read().problems.swap_remove(problem as usize));
            }
            Subject::NoteOnBoard(board) => {
                return Ok(analysis.board(board).read().note.expect("the finding came from it"));
            }
            Subject::NoWord(reason) => {
                return Ok(WordRun::complaint(analysis.text(), finding.span, reason));
            }
            Subject::Repeats(_) => format!("{word} is already listed, and counts once"),
            Subject::ShortWord(length) => too_short(&word, length, analysis.config.shortest_word),
            Subject::UnformableWord(id) => {
                let dictionary = vocabulary.dictionary().expect("the word came from it");
                let explainer = self.of_document.get_or_init(|| Explainer::for_document(analysis));
                unformable(&word, dictionary.key(id), explainer)?
            }
            Subject::Claim { round, claim } => {
                self.fault_of_claim(round as usize, claim as usize, &word)?
            }
            Subject::Excluded(id) => {
                let excluded = vocabulary.excluded().expect("the word came from it");
                let spelling = excluded.dictionary.spelling(id);
                let mask = excluded.is_only_rude(id).then(|| analysis.mask(spelling)).flatten();
                let word = quoted(mask.unwrap_or(spelling));
                format!("the excluded word {word} can be traced from this tile")
            }
            Subject::DeadTile => "no word uses this tile".to_owned(),
        };
        Ok(Diagnostic {
            first: finding.repeats(),
            ..Diagnostic::new(finding.code, finding.span, message)
        })
    }

    fn fault_of_claim(&self, round: usize, claim: usize, word: &str) -> Cancellable<String> {
        let board = self.analysis.board(self.analysis.rounds[round].board);
        let claim = &self.analysis.rounds[round].claims[claim];
        Ok(match claim.verdict {
            Verdict::Unformable => unformable(
                word,
                &claim.key,
                self.of_round[round].get_or_init(|| Explainer::for_board(board)),
            )?,
            Verdict::Short => too_short(word, claim.length, board.rules().scoring.min_length),
            Verdict::Unknown if self.analysis.vocabulary.is_excluded(&claim.key) => {
                format!("{word} is on the board, but the dictionary excludes it")
            }
            Verdict::Unknown => format!("{word} is on the board, but not in the dictionary"),
            _ => format!(
                "the search for {word} reached its limit on work, so the claim is not counted"
            ),
        })
    }
}

fn unformable(word: &str, key: &[Symbol], explainer: &Explainer) -> Cancellable<String> {
    Ok(match explainer.explain(key)? {
        Some(explanation) => format!("{word} cannot be formed: {}", explanation.reason),
        None => format!("{word} cannot be formed: it is on no board"),
    })
}

fn too_short(word: &str, length: usize, min_length: usize) -> String {
    format!("{word} has {}, and min-length is {min_length}", plural(length, "letter"))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::testing::analyze;

    #[test]
    fn the_cap_keeps_errors_and_then_what_is_nearest() {
        let text = "[dictionary]\nxa xb xc xd xe\n[board]\nA\nwords = xy";
        let shown =
            diagnostics_near(&analyze(text), text.find("xd").unwrap() + 1, 2, None).unwrap();
        let shown: Vec<_> =
            shown.iter().map(|found| (found.code.name(), found.span.of(text))).collect();
        assert_eq!(
            shown,
            [
                ("unformable-word", "xd"),
                ("unformable-claim", "xy"),
                ("more-diagnostics", "[dictionary]")
            ]
        );
    }
}
