//! Asks a board's game about the setter's words, and puts its faults in their places in the text.

use std::collections::HashSet;

use crate::analysis::results::outcomes::Details;
use crate::analysis::{Analysis, Round, ScoredBoard, WrittenBoard};
use crate::base::{Cancellable, Diagnostic, Span, parallel};
use crate::engine::{Path, Symbol};
use crate::games::{Checked, Cure, Fault, Message, SetterWord, Setup};
use crate::syntax::lines::Line;

/// It is done with the analysis, since an arrangement stands in for a board's score.
pub fn arrange_all(analysis: &Analysis) -> Cancellable<()> {
    if analysis.config.kinds.iter().all(|kind| kind.game().arrange.is_none()) {
        return Ok(());
    }
    let waiting = analysis.boards().filter(|board| board.arrangement().is_none());
    let waiting: Vec<_> =
        waiting.filter_map(|board| board.scored().zip(board.game().arrange)).collect();
    let arranged = parallel::try_map(waiting.len(), waiting.len() > 64, |(), index| {
        let (board, arrange) = waiting[index];
        details(board.written).arrangement.get_or_try_init(|| ask(board, arrange)).map(drop)
    });
    arranged.map(drop)
}

pub fn faults(board: ScoredBoard) -> Cancellable<Vec<Diagnostic>> {
    let written = board.written;
    let mut faults = Vec::from_iter(written.arrangement().into_iter().flat_map(|own| &own.faults));
    faults.extend(written.checked()?.into_iter().flat_map(|own| &own.faults));
    let spans = if faults.is_empty() { Vec::new() } else { setter_words(board)?.1 };
    Ok(faults.into_iter().map(|fault| diagnostic(written, fault, &spans)).collect())
}

impl<'a> WrittenBoard<'a> {
    /// `None` if the board has no score, or its game nothing to check.
    pub fn checked(self) -> Cancellable<Option<&'a Checked>> {
        let Some((check, board)) =
            self.game().check.and_then(|check| Some((check, self.scored()?)))
        else {
            return Ok(None);
        };
        details(self).checked.get_or_try_init(|| ask(board, check)).map(Some)
    }

    /// The path that the rules give a word, where not just any will do.
    pub fn own_path(self, key: &[Symbol]) -> Cancellable<Option<&'a Path>> {
        let found = self.scored().and_then(|scored| scored.look_up(key));
        let best = found.map(|(board, word)| Ok(board.scores()?.path(word))).transpose()?;
        Ok(self.given_paths()?(key).or(best.flatten()))
    }

    /// The paths that the game has given the setter's words.
    pub fn given_paths(self) -> Cancellable<impl Fn(&[Symbol]) -> Option<&'a Path>> {
        let (arranged, checked) = (self.arrangement(), self.checked()?);
        Ok(move |key: &[Symbol]| {
            arranged.and_then(|own| own.path(key)).or_else(|| checked?.paths.get(key))
        })
    }

    pub fn message(self) -> Option<Message> {
        self.settings().message(&self.analysis.config.folding)
    }
}

fn details(board: WrittenBoard<'_>) -> &Details {
    board.analysis.outcomes[board.id.index()].result().expect("the board has a score").details()
}

fn ask<T>(scored: ScoredBoard, question: fn(Setup) -> Cancellable<T>) -> Cancellable<T> {
    let (written, words) = (scored.written, &setter_words(scored)?.0);
    question(Setup {
        board: &written.read().board,
        rules: written.rules(),
        words,
        message: written.message().as_ref(),
        control: &written.analysis.control,
    })
}

/// The words, and where each is written.
fn setter_words(board: ScoredBoard<'_>) -> Cancellable<(Vec<SetterWord<'_>>, Vec<Span>)> {
    let (round, text) = (board.written.round(), board.written.analysis.text());
    let word = |span: Span, key, length, counts| {
        (
            SetterWord {
                spelling: span.of(text),
                key,
                length,
                role: round.and_then(|round| round.roles.of(key)),
                counts,
            },
            span,
        )
    };
    let claims = round.into_iter().flat_map(Round::of_setter);
    let mut words: Vec<_> = claims
        .map(|claim| word(claim.span, &claim.key[..], claim.length, claim.is_good()))
        .collect();
    let claimed: HashSet<Span> = words.iter().map(|&(_, span)| span).collect();
    let listed = board.hidden_words()?.into_iter().filter(|(_, span)| !claimed.contains(span));
    words.extend(listed.map(|(found, span)| word(span, found.key, found.length, true)));
    Ok(words.into_iter().unzip())
}

fn diagnostic(board: WrittenBoard, fault: &Fault, words: &[Span]) -> Diagnostic {
    let (text, section) = (board.analysis.text(), board.section());
    let setting = fault.setting.and_then(|definition| section.settings_for(definition).next());
    let span = fault.word.map(|word| words[word]).or(setting.map(|setting| setting.value_span));
    let span = span.unwrap_or_else(|| board.first_line());
    let message = match &fault.places {
        None => fault.message.clone(),
        Some(places) if board.analysis.boards().len() == 1 => {
            format!("{}: {places}", fault.message)
        }
        Some(places) => format!("{} of {}: {places}", fault.message, board.title()),
    };
    let cure = fault.cure.and_then(|cure| match cure {
        Cure::InSection => Some(section.span),
        Cure::InWord => Some(span),
        Cure::AfterWord => Some(Span::at(span.end())),
        Cure::MoreWords => Some(
            section
                .claim_lines()
                .next()?
                .span
                .through(Line::around(text, section.span.end()).whole),
        ),
        Cure::MoreRows => Some(board.syntax().growing_end(text)),
    });
    Diagnostic::new(fault.code, span, message).curable_in(cure)
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::analysis::testing::snapshot::check_results;
    use crate::analysis::testing::{analyze, reanalyze, summarize};

    #[test]
    fn a_missing_cover_is_explained() {
        check_results(
            &[
                "rules = strands\nCATS\nDOGE\nwords = cats\nspangram = doge",
                "rules = strands\nCATS\nDOGE\nwords = cats",
                "rules = strands\nCATS\nDOGE\nwords = cats, doge, goats",
                "rules = strands\nCATS\nDOGE\nwords = cats, dogs",
                "rules = strands\nCATS\nDOGE\nwords = cats, frog",
                "rules = strands\nABGH\nEFCD\nwords = abcd, efgh",
                "rules = strands\nCATS\nDOGE",
                "rules = strands\n????\n????\nwords = cats, doge",
            ],
            expect![[r#"
                2: cats doge
                  bonus: coat taco
                  2 of 2 pts · 2 of 2 words
                ---
                1: cats
                  bonus: coat taco
                  1 of 1 pt · 1 of 1 word
                error[no-cover] `CATS`: the words have 4 letters and the board has 8, so add 4 letters; 4 tiles are left over: D (row 2, column 1), O (row 2, column 2), G (row 2, column 3), E (row 2, column 4)
                ---
                3: goats cats doge
                  bonus: coat taco
                  3 of 3 pts · 3 of 3 words
                error[no-cover] `CATS`: the words have 13 letters and the board has 8, so remove 5 letters; "goats" and "doge" compete for the G at row 2, column 3
                ---
                2: cats dogs
                  bonus: coat taco
                  2 of 2 pts · 2 of 2 words
                error[no-cover] `CATS`: "dogs" and "cats" compete for the S at row 1, column 4; 4 tiles are left over: D (row 2, column 1), O (row 2, column 2), G (row 2, column 3), E (row 2, column 4)
                ---
                1: cats
                  bonus: coat taco
                  1 of 1 pt · 1 of 1 word
                error[no-cover] `CATS`: "frog" is not on the board; 4 tiles are left over: D (row 2, column 1), O (row 2, column 2), G (row 2, column 3), E (row 2, column 4)
                error[unformable-claim] `frog`: "frog" cannot be formed: board 1 has no F
                ---
                2: abcd efgh
                  2 of 2 pts · 2 of 2 words
                error[no-cover] `ABGH`: "efgh" would cross "abcd" next to the F at row 2, column 2; 4 tiles are left over: G (row 1, column 3), H (row 1, column 4), E (row 2, column 1), F (row 2, column 2)
                ---
                3: cats coat taco
                error[no-cover] `CATS`: this board has no theme words; list them under it with words = and spangram =
                ---
                2: cats doge
                  2 of 2 pts · 2 of 2 words
                error[no-cover] `????`: the board still has ? tiles; the action Fill lays the words out
            "#]],
        );
    }

    #[test]
    fn the_spangram_spans_and_the_cover_is_the_only_one() {
        check_results(
            &[
                "rules = strands\nABEF\nDCHG\nIJKL\nwords = efgh, ijkl\nspangram = abcd",
                "rules = strands\nCATS\nDOGS\nwords = cats\nspangram = \"dog s\"",
                "rules = strands\nABC.\n.SS.\nGFE.\nwords = abcs, gfes",
                "rules = strands\nBOOK\nwords = book",
            ],
            expect![[r#"
                3: abcd efgh ijkl
                  3 of 3 pts · 3 of 3 words
                error[not-spanning] `abcd`: the spangram "abcd" has to touch two opposite sides of the board, and does not
                ---
                2: cats dog s
                  bonus: coat taco
                  2 of 2 pts · 2 of 2 words
                warning[repeated-word] `cats`: "cats" can also be traced on the wrong tiles: it can use S (row 2, column 4)
                warning[repeated-word] `dog s`: "dog s" can also be traced on the wrong tiles: it can use S (row 1, column 4)
                ---
                2: abcs gfes
                  2 of 2 pts · 2 of 2 words
                warning[several-covers] `abcs`: "abcs" and "gfes" can share out their tiles in more than one way: "abcs" can use S (row 2, column 2), or else S (row 2, column 3)
                ---
                1: book
                  1 of 1 pt · 1 of 1 word
            "#]],
        );
    }

    #[test]
    fn an_unchanged_board_keeps_its_results_and_a_changed_claim_renews_them() {
        for rules in ["strands", "word-search"] {
            let text = format!(
                "rules = {rules}\n[board]\nCATSTAC\nwords = cats, tac\n[board]\nDOGS\nwords = dogs\n"
            );
            let before = analyze(&text);
            summarize(&before);
            let edited =
                text.replacen("[board]", "[board]\nEAST\n[board]", 1).replace("= dogs", "= dog");
            let after = reanalyze(&edited, Some(&before));
            let (old, new) = (Vec::from_iter(before.boards()), Vec::from_iter(after.boards()));
            let kept = super::details(new[1]);
            assert!(std::ptr::eq(kept, super::details(old[0])));
            assert!(kept.arrangement.get().is_some() || kept.checked.get().is_some());
            assert!(!std::ptr::eq(super::details(new[2]), super::details(old[1])));
            assert_eq!(summarize(&after), summarize(&analyze(&edited)));
        }
    }

    #[test]
    fn a_word_has_one_place() {
        check_results(
            &[
                "rules = word-search\nCATAC\nwords = cat",
                "rules = word-search\nLEVEL\nwords = level",
                "rules = word-search\nRAINBOW\nwords = rain, rainbow",
                "rules = word-search\n[dictionary]\nrain, rainbow\n[board]\nRAINBOW\nXXXNIAR",
                "rules = word-search\nCAT??\nwords = cat",
            ],
            expect![[r#"
                1: cat
                  1 of 1 pt · 1 of 1 word
                warning[repeated-word] `cat`: "cat" stands in more than one place: from row 1, column 1 going east and from row 1, column 5 going west
                ---
                1: level
                  1 of 1 pt · 1 of 1 word
                ---
                2: rainbow rain
                  2 of 2 pts · 2 of 2 words
                ---
                2: rainbow rain
                ---
                1: cat
                  1 of 1 pt · 1 of 1 word
            "#]],
        );
    }
}
