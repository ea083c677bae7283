//! Judges the words claimed for a board, and scores the players.

use std::collections::HashMap;

use super::contents::Contents;
use super::outcomes::{BoardResult, Outcome, OwnWords};
use crate::analysis::{Round, Verdict};
use crate::base::{Cancellable, parallel};
use crate::engine::{Budget, Trace, Tracer, WordId, WordList};

pub fn judge_all(
    contents: Contents,
    outcomes: &[Outcome],
    rounds: &mut [Round],
) -> Cancellable<()> {
    let is_heavy = rounds.len() > 256;
    parallel::try_for_each(rounds, is_heavy, |round| {
        let Some(result) = outcomes[round.board.index()].result() else { return Ok(()) };
        let own_words = match round.adds_words {
            true => result
                .details()
                .own_words
                .get_or_try_init(|| round.own_words(contents, result))?
                .as_deref(),
            false => None,
        };
        round.judge(contents, result, own_words)?;
        round.add_up();
        Ok(())
    })
}

impl Round {
    fn own_words(
        &self,
        contents: Contents,
        result: &BoardResult,
    ) -> Cancellable<Option<Box<OwnWords>>> {
        let Some(words) = contents.words_for(self.board) else {
            return Ok(None);
        };
        let mut claimed = WordList::default();
        for claim in self.of_setter().filter(|claim| !words.excludes(&claim.key)) {
            claimed.push_key(&claim.key, claim.span.of(&contents.parsed.text));
        }
        Ok(OwnWords::new(contents, self.board, result, claimed)?.map(Box::new))
    }

    fn judge(
        &mut self,
        contents: Contents,
        result: &BoardResult,
        own: Option<&OwnWords>,
    ) -> Cancellable<()> {
        let board = self.board;
        let (dictionary, bonus, result) = match (own, contents.dictionary_for(board)) {
            (Some(own), _) => (&own.dictionary, own.bonus.as_ref(), &own.result),
            (None, Some(dictionary)) => (dictionary, contents.bonus_for(board), result),
            (None, None) => return Ok(()),
        };
        let rules = &contents.settings(board).rules;
        let required = (dictionary, result, result.words(contents, board, dictionary)?);
        let bonus = match bonus.zip(result.bonus.as_deref()) {
            Some((words, result)) => Some((words, result, result.words(contents, board, words)?)),
            None => None,
        };
        let tracer =
            std::cell::LazyCell::new(|| Tracer::new(contents.read(board).board, rules.movement));
        let mut budget = Budget::for_board(contents.control);
        for claim in self.claims.iter_mut().filter(|claim| claim.verdict == Verdict::Unjudged) {
            if rules.scoring.worth(claim.length).is_none() {
                claim.verdict = Verdict::Short;
                continue;
            }
            let as_bonus = bonus.as_ref().filter(|(words, ..)| words.find(&claim.key).is_some());
            let (dictionary, result, found) = as_bonus.unwrap_or(&required);
            claim.is_bonus = as_bonus.is_some();
            claim.verdict = match dictionary.find(&claim.key) {
                Some(word) if found.binary_search(&word).is_ok() => {
                    claim.points =
                        result.scores(contents, board, dictionary)?.points(word).unwrap_or(0);
                    Verdict::Scores(word)
                }
                Some(_) if result.tally.complete => Verdict::Unformable,
                Some(_) => Verdict::Unsettled,
                None => {
                    match budget.portion(Budget::WORD, |budget| tracer.trace(&claim.key, budget))? {
                        Trace::Found(_) => Verdict::Unknown,
                        Trace::Absent => Verdict::Unformable,
                        Trace::Unknown => Verdict::Unsettled,
                    }
                }
            };
        }
        Ok(())
    }

    /// Cancels the words that several named players have, and totals the rest.
    fn add_up(&mut self) {
        let mut claimants: HashMap<(WordId, bool), usize> = HashMap::new();
        for claim in self.claims.iter().filter(|claim| self.player_of(claim).name.is_some()) {
            if let Verdict::Scores(word) = claim.verdict {
                *claimants.entry((word, claim.is_bonus)).or_default() += 1;
            }
        }
        for claim in &mut self.claims {
            let player = &mut self.players[claim.player];
            match claim.verdict {
                Verdict::Scores(word)
                    if player.name.is_some() && claimants[&(word, claim.is_bonus)] > 1 =>
                {
                    claim.verdict = Verdict::Shared(word);
                    claim.points = 0;
                    player.shared += 1;
                }
                Verdict::Scores(_) => {
                    player.points += claim.points;
                    player.words += usize::from(!claim.is_bonus);
                    player.bonus_words += usize::from(claim.is_bonus);
                }
                Verdict::Unsettled => player.is_unsettled = true,
                _ => {}
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::analysis::testing::snapshot::check_results;

    #[test]
    fn claims_and_players() {
        check_results(
            &[
                "CA/TS\nwords = cats, at, dog, tac, Cats, c4t\nwords Ann = cat act\nwords Bob = cat sat\nwords ann = scat",
                "CA/TS\nSE/AT\nwords = cat",
            ],
            expect![[r#"
            5: cats scat act cat sat
              1 of 5 pts · 1 of 5 words
              2 of 5 pts · 2 of 5 words · 1 shared
              1 of 5 pts · 1 of 5 words · 1 shared
            error[short-word] `at`: "at" has 2 letters, and min-length is 3
            error[unformable-claim] `dog`: "dog" cannot be formed: board 1 has no D
            error[unknown-claim] `tac`: "tac" is on the board, but not in the dictionary
            hint[duplicate-word] `Cats`: "Cats" is already listed, and counts once
            warning[invalid-word] `c4t`: "c4t" is left out: "4" is not a letter
            ---
            error
            error
            error[invalid-setting] `words`: words needs a section with exactly one board, and this one has 2; give each its own [board] heading
        "#]],
        );
    }
}
