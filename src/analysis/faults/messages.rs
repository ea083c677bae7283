//! Chooses which findings to show, and writes their messages.

use std::sync::OnceLock;

use super::findings::{Subject, find};
use crate::analysis::{Analysis, Explainer, Finding, Scope, Typing, Verdict};
use crate::base::{Cancellable, Code, Diagnostic, parallel, plural, quoted};
use crate::engine::RudeWord;
use crate::engine::{Offence, Symbol};
use crate::syntax::WordRun;
use crate::syntax::lines::Line;

/// Opens boards only when a message needs them, and then once for all messages.
struct Writer<'a> {
    analysis: &'a Analysis,
    of_document: OnceLock<Explainer<'a>>,
    of_round: Vec<OnceLock<Explainer<'a>>>,
}

/// Saying why a word cannot be formed takes a search. Once this much has gone into those, the other
/// words get no reason. No one search counts for more than an editor's share of it.
const MOST_WORK: usize = 200_000_000;
const MOST_WORK_A_WORD: usize = MOST_WORK / 500;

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
    describe_each(analysis, findings).collect::<Cancellable<Vec<_>>>().map(|parts| parts.concat())
}

/// The same a part at a time, so that millions need not be in memory at once.
pub fn describe_each<'a>(
    analysis: &'a Analysis,
    findings: &'a [Finding],
) -> impl Iterator<Item = Cancellable<Vec<Diagnostic>>> {
    const PART: usize = 1 << 15;
    let of_round = analysis.rounds.iter().map(|_| OnceLock::new()).collect();
    let writer = Writer { analysis, of_document: OnceLock::new(), of_round };
    let mut work = 0;
    findings.chunks(PART).map(move |part| {
        let is_affordable = |finding| {
            work += writer.cost(finding);
            work <= MOST_WORK
        };
        let explained = part.iter().map(is_affordable).collect::<Vec<_>>();
        parallel::try_map(part.len(), part.len() > 2_000, |(), index| {
            let diagnostic = writer.diagnostic(&part[index], explained[index])?;
            Ok(Diagnostic { severity: part[index].severity, ..diagnostic })
        })
    })
}

impl<'a> Writer<'a> {
    fn cost(&self, finding: &Finding) -> usize {
        self.explainer(finding).map_or(0, |explainer| explainer.cost().min(MOST_WORK_A_WORD))
    }

    /// For a word that cannot be formed.
    fn explainer(&self, finding: &Finding) -> Option<&Explainer<'a>> {
        let analysis = self.analysis;
        match finding.subject {
            Subject::UnformableWord(_) => {
                Some(self.of_document.get_or_init(|| Explainer::for_document(analysis)))
            }
            Subject::Claim { round, .. } if finding.code == Code::UnformableClaim => {
                let board = analysis.board(analysis.rounds[round as usize].board);
                Some(self.of_round[round as usize].get_or_init(|| Explainer::for_board(board)))
            }
            _ => None,
        }
    }

    fn diagnostic(&self, finding: &Finding, is_explained: bool) -> Cancellable<Diagnostic> {
        let analysis = self.analysis;
        let vocabulary = &analysis.vocabulary;
        let word = quoted(finding.span.of(analysis.text()));
        let explainer = self.explainer(finding).filter(|_| is_explained);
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
                unformable(&word, dictionary.key(id), explainer)?
            }
            Subject::Claim { round, claim } => {
                self.fault_of_claim(round as usize, claim as usize, &word, explainer)?
            }
            Subject::Unwanted { board, offence, word } => {
                let board = analysis.board(board).scored().expect("the finding came from it");
                let unwanted = board.dictionaries.avoided();
                let spelling =
                    unwanted.list(offence).expect("the word came from it").spelling(word);
                let verb = board.written.game().verb;
                let masked = RudeWord::mask(spelling);
                let (kind, shown) = match offence {
                    Offence::Excluded => ("excluded", spelling),
                    _ => ("rude", if analysis.masks_rude_words { &masked } else { spelling }),
                };
                format!("the {kind} word {} can be {verb} from this tile", quoted(shown))
            }
            Subject::DeadTile => "no word uses this tile".to_owned(),
        };
        Ok(Diagnostic {
            first: finding.repeats(),
            ..Diagnostic::new(finding.code, finding.span, message)
        })
    }

    fn fault_of_claim(
        &self,
        round: usize,
        claim: usize,
        word: &str,
        explainer: Option<&Explainer>,
    ) -> Cancellable<String> {
        let board = self.analysis.board(self.analysis.rounds[round].board);
        let claim = &self.analysis.rounds[round].claims[claim];
        Ok(match claim.verdict {
            Verdict::Unformable => unformable(word, &claim.key, explainer)?,
            Verdict::Short => too_short(word, claim.length, board.rules().scoring.min_length),
            Verdict::Unknown
                if board.scored().is_some_and(|board| board.dictionaries.excludes(&claim.key)) =>
            {
                format!("{word} is on the board, but the dictionary excludes it")
            }
            Verdict::Unknown => format!("{word} is on the board, but not in the dictionary"),
            _ => format!(
                "the search for {word} reached its limit on work, so the claim is not counted"
            ),
        })
    }
}

fn unformable(word: &str, key: &[Symbol], explainer: Option<&Explainer>) -> Cancellable<String> {
    let Some(explainer) = explainer else { return Ok(format!("{word} cannot be formed")) };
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
