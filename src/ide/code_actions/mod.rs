//! Quick fixes for the diagnostics in a range, and what can be done with the board there.

mod accents;
mod board_actions;
mod bonus;
mod claim_lines;
mod clear_filler;
mod fit_word;
mod language;
mod lay_again;
mod missing_headings;
mod near_spelling;
mod place_word;
mod respell;
mod settings;
#[cfg(test)]
mod testing;
mod whole;
mod write_words;

use self::board_actions::edit;
pub use self::board_actions::fill_before_search;
use super::{Task, removal};
use crate::analysis::{Analysis, Scope, WordAt, WrittenBoard, describe, findings, first_findings};
use crate::base::{Cancellable, Code, Diagnostic, Edit, Fix, Span, plural, quoted};
use crate::generate::Analyze;
use crate::syntax::join_double_spaced;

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

/// `analyze` is for trying a fix out.
pub fn code_actions(
    analysis: &Analysis,
    analyze: Analyze,
    range: Span,
) -> Cancellable<Vec<Action>> {
    let diagnostics =
        describe(analysis, &first_findings(analysis, Scope::In(range), MOST_DIAGNOSTICS)?)?;
    let mut actions: Vec<Action> = Vec::new();
    for (index, diagnostic) in diagnostics.iter().enumerate() {
        let fixes = fixes_for(analysis, diagnostic)?;
        let mut fixes = whole::arrange(analysis, analyze, diagnostic, fixes)?;
        if diagnostics[..index].iter().all(|earlier| earlier.code != diagnostic.code) {
            fixes.extend(remove_all(analysis, diagnostic)?);
        }
        // One fix may mend several of the diagnostics.
        fixes.retain(|fix| {
            !actions
                .iter()
                .any(|action| matches!(&action.effect, Effect::Edits(edits) if *edits == fix.edits))
        });
        actions.extend(fixes.into_iter().enumerate().map(|(nth, fix)| Action {
            fixes: Some(Diagnostic { fixes: Vec::new(), ..diagnostic.clone() }),
            is_preferred: nth == 0,
            ..edit(fix)
        }));
    }
    actions.extend(settings::make_room(analysis, range)?);
    actions.extend(bonus::fix(analysis, range.start()).map(edit));
    actions.extend(board_actions::actions(analysis, range.start())?);
    Ok(actions)
}

fn fixes_for(analysis: &Analysis, diagnostic: &Diagnostic) -> Cancellable<Vec<Fix>> {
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
        ) => fixes.extend(word_fixes(analysis, code, word, remove(""))?),
        (Code::ExcludedWord, _) => {
            if let Some(board) = analysis.board_at(span.start()) {
                fixes.extend(clear_filler::fix(analysis, board)?);
            }
        }
        (
            Code::NoCover
            | Code::RepeatedWord
            | Code::SeveralCovers
            | Code::NotSpanning
            | Code::BrokenMessage,
            word,
        ) => {
            let own = analysis
                .syntax()
                .section_at(span.start())
                .and_then(|section| section.boards.only());
            let board = analysis.board_at(span.start()).or(own.map(|board| analysis.board(board)));
            if let Some(board) = board.and_then(WrittenBoard::scored) {
                fixes.extend(lay_again::gentle_fixes(
                    board,
                    word.filter(|_| diagnostic.code == Code::RepeatedWord),
                )?);
            }
        }
        (Code::DoubtfulSpelling, Some(word)) => {
            fixes.extend(respell::take_suggestion(analysis, word)?)
        }
        (Code::OtherLanguage, _) => fixes.extend(language::fix(analysis, diagnostic)),
        (Code::InvalidTile, _) => fixes.extend(settings::write_english_values(analysis, span)),
        (Code::DuplicateWord, _) => fixes.push(remove("the duplicate ")),
        (Code::InvalidWord, _) if analysis.vocabulary.list_at(span).is_none() => {
            fixes.push(remove(""))
        }
        (Code::AmbiguousBoard, _) => {
            fixes.splice(
                ..0,
                analysis.board_at(span.start()).and_then(|board| claim_lines::fix(analysis, board)),
            );
            let join =
                analysis.syntax().boards_in(span).next().and_then(|board| {
                    join_double_spaced(analysis.text(), analysis.syntax(), board)
                });
            fixes.splice(fixes.len().saturating_sub(1)..fixes.len().saturating_sub(1), join);
        }
        _ => {}
    }
    Ok(fixes)
}

/// A player's word is most likely misspelt or wrong, while a setter's is meant as it stands.
fn word_fixes(analysis: &Analysis, code: Code, word: WordAt, remove: Fix) -> Cancellable<Vec<Fix>> {
    let mut of_puzzle = Vec::new();
    let mut of_word = Vec::new();
    if code == Code::ShortWord {
        of_puzzle.extend(settings::lower_min_length(analysis, word));
    } else {
        of_word.extend(near_spelling::fixes(analysis, word)?);
        of_puzzle.extend(accents::fix(analysis, word)?);
    }
    match code {
        Code::UnknownClaim => of_puzzle.extend(settings::add_to_dictionary(analysis, word)),
        Code::UnformableWord | Code::UnformableClaim => {
            of_puzzle.extend(settings::read_q_as_q(analysis, word)?);
            of_puzzle.extend(respell::finish_correction(analysis, word)?);
            let mut changes = fit_word::fixes(analysis, word)?;
            if let Some(placing) = place_word::fix(analysis, word)? {
                // It comes second only to the mending of a single tile.
                let is_typo = changes.first().is_some_and(|fix| fix.edits.len() == 1);
                changes.retain(|fix| fix.edits != placing.edits || is_typo);
                if changes.iter().all(|fix| fix.edits != placing.edits) {
                    changes.insert(usize::from(is_typo), placing);
                }
            }
            of_puzzle.extend(changes);
        }
        _ => {}
    }
    let with_accents = accents::respellings(analysis, word)?;
    of_word.retain(|fix| !with_accents.contains(fix));
    Ok(if word.is_players() {
        [with_accents, of_word, vec![remove], of_puzzle].concat()
    } else {
        [with_accents, of_puzzle, of_word, vec![remove]].concat()
    })
}

/// The boards on which a word is wanted. Of a very long document, only the first are tried.
fn boards_for<'a>(analysis: &'a Analysis, word: WordAt) -> Vec<WrittenBoard<'a>> {
    const MOST_BOARDS: usize = 64;
    match word {
        WordAt::Claimed(round, _) => vec![analysis.board(round.board)],
        WordAt::Listed(_) => analysis.boards().take(MOST_BOARDS).collect(),
    }
}

fn remove_all(analysis: &Analysis, diagnostic: &Diagnostic) -> Cancellable<Option<Fix>> {
    let (scope, noun) = match (diagnostic.code, analysis.word_at(diagnostic.span.start())) {
        (Code::UnformableWord, Some(WordAt::Listed(_))) => {
            (Span::whole(analysis.text()), "unformable word")
        }
        (Code::UnformableClaim, Some(WordAt::Claimed(round, _))) => {
            (analysis.board(round.board).section().span, "unformable claim")
        }
        _ => return Ok(None),
    };
    // A repeat goes with its first, or it would be the next to be underlined.
    let mut spans: Vec<Span> = Vec::new();
    for finding in findings(analysis, Scope::In(scope))? {
        if finding.code == diagnostic.code
            || finding.repeats().is_some_and(|first| spans.binary_search(&first).is_ok())
        {
            spans.push(finding.span);
        }
    }
    let title = format!("Remove all {}", plural(spans.len(), noun));
    Ok((spans.len() > 1).then(|| Fix::new(title, removal::remove(analysis, &spans))))
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use super::testing::check;

    #[test]
    fn fixing_the_form() {
        check(
            &[
                "$09\nCAT\n\n1\nCATX\nXXXX\nXXXX\nXXXX",
                "min-l$0enght = 3\nCA/TS",
                "rules = bog$0le\nCA/TS",
                "[bo$0rd Sky]\nCA/TS",
                "CATS$0EADOG",
                "CAT$0 SEA DOG",
                "CA$0T\n\nSEA\n\n\nDOG\n\nXXX",
                "#A$0T#\nCSEA",
            ],
            expect![[r#"
            Change the count to 1
                1⏎CAT⏎⏎1⏎CATX⏎XXXX⏎XXXX⏎XXXX
            ---
            Change to min-length
                min-length = 3⏎CA/TS
            ---
            Change to boggle
                rules = boggle⏎CA/TS
            ---
            Change to [board Sky]
                [board Sky]⏎CA/TS
            ---
            Split it into 3 rows
                CAT⏎SEA⏎DOG
            Keep it as it is, with the size line 1 9
                1 9⏎CATSEADOG
            ---
            Split it into 3 rows
                CAT⏎SEA⏎DOG
            Keep it as it is, with the size line 1 3
                1 3⏎CAT SEA DOG
            ---
            Join the rows into one board
                CAT⏎SEA⏎⏎⏎DOG⏎XXX
            Keep it as it is, with the size line 1 3
                1 3⏎CAT⏎⏎SEA⏎⏎⏎DOG⏎⏎XXX
            ---
            Write the holes as .
                .AT.⏎CSEA
            Keep it as it is, with the size line 1 4
                #AT#⏎1 4⏎CSEA
        "#]],
        );
    }

    #[test]
    fn a_played_board_is_never_changed() {
        check(
            &[
                "CA/TS\nwords Ann = c$0atz",
                "CA/TS\nwords Ann = t$0ac",
                "CA/TS\nwords Ann = a$0t",
                "[dictionary]\ncat, c$0ot\n[board]\nCA/TS\nwords Ann = cat",
                "CA/T$0X\nwords Ann = cat",
            ],
            expect![[r#"
                Replace with "cats"
                    CA/TS⏎words Ann = cats
                Replace with "cat"
                    CA/TS⏎words Ann = cat
                Remove "catz"
                    CA/TS⏎words Ann =
                ---
                Remove "tac"
                    CA/TS⏎words Ann =
                Add "tac" to the dictionary
                    rules = boggle⏎⏎[dictionary]⏎include = english⏎tac⏎⏎[board]⏎CA/TS⏎words Ann = tac
                ---
                Remove "at"
                    CA/TS⏎words Ann =
                Lower min-length to 2
                    min-length = 2⏎CA/TS⏎words Ann = at
                ---
                Replace with "cat"
                    [dictionary]⏎cat, cat⏎[board]⏎CA/TS⏎words Ann = cat
                Remove "cot"
                    [dictionary]⏎cat⏎[board]⏎CA/TS⏎words Ann = cat
                ---
                Show all the words: ShowReport(BoardId(0))
                Write the 2 found words into words =
                    CA/TX⏎words Ann = cat⏎words = act, cat
                Play in a browser: OpenPage(Game)
                Print worksheets: OpenPage(Worksheets)
                Print answers: OpenPage(Answers)
            "#]],
        );
    }
}
