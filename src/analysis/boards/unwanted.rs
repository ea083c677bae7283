//! Which words a board is reported for, and which are kept off its new tiles.

use std::sync::Arc;

use crate::analysis::{Dictionaries, ScoredBoard};
use crate::base::{Cancellable, lock};
use crate::engine::{Dictionary, Offence, Rules, Sightings, Symbol, Unwanted};
use crate::syntax::ListFile;

impl Dictionaries {
    /// What no new tile may spell.
    pub fn avoided(&self) -> Unwanted<'_> {
        self.unwanted(|offence| offence == Offence::Excluded || !self.made_from.skip.allows_rude())
    }

    fn unwanted(&self, counts: impl Fn(Offence) -> bool) -> Unwanted<'_> {
        let rude = &self.made_from.rude;
        let build = |list: &ListFile| {
            let without: Vec<_> = self.excluded.iter().chain([&self.own_rude]).collect();
            Dictionary::new(vec![Arc::clone(&list.words)], &without, None).expect("it is small")
        };
        let list = |offence| match offence {
            Offence::Excluded => self.excluded.as_ref(),
            Offence::Rude => Some(self.bare_rude.get_or_init(|| build(&rude.bare_words))),
            Offence::Unseemly => Some(self.unseemly.get_or_init(|| build(&rude.unseemly))),
        };
        let offences = [Offence::Excluded, Offence::Rude, Offence::Unseemly].into_iter();
        let offences = offences.filter(|&offence| counts(offence));
        Unwanted {
            lists: offences.filter_map(|offence| Some((offence, list(offence)?))).collect(),
            wanted: self.own_rude.words().map(|word| self.own_rude.key(word)).collect(),
            bare: &rude.bare,
        }
    }

    /// A rude word is reported on request, and wherever the game forbids it.
    fn reports(&self, offence: Offence, rules: &Rules) -> bool {
        let skip = self.made_from.skip;
        match offence {
            Offence::Excluded => self.excluded.is_some(),
            Offence::Rude => {
                skip.rude || (rules.kind.game().forbids.contains(&offence) && !skip.none)
            }
            Offence::Unseemly => false,
        }
    }
}

impl<'a> ScoredBoard<'a> {
    pub fn may_have_sightings(self) -> bool {
        let reports = |offence| self.dictionaries.reports(offence, self.written.rules());
        reports(Offence::Excluded) || reports(Offence::Rude)
    }

    /// The excluded and rude words to report, however short they are.
    pub fn sightings(self) -> Cancellable<Sightings> {
        let (rules, control) = (self.written.rules(), &self.written.analysis.control);
        let mut unwanted =
            self.dictionaries.unwanted(|offence| self.dictionaries.reports(offence, rules));
        if unwanted.lists.is_empty() {
            return Ok(Sightings { found: Vec::new(), complete: true });
        }
        let find = |unwanted: &Unwanted| {
            let board = self.written.read().board;
            let board = if self.is_unfilled() { board.without_wildcards() } else { board };
            unwanted.words_on(board, rules, control)
        };
        // What is kept must not depend on the claims, and on most boards there is nothing to forgive.
        let all = self.details().sightings.get_or_try_init(|| find(&unwanted))?;
        if all.found.iter().all(|sighting| sighting.offence == Offence::Excluded) {
            return Ok(all.clone());
        }
        let wanted = self.wanted()?;
        let mut last = lock(&self.details().unforgiven);
        if let Some((_, left)) = last.as_ref().filter(|(keys, _)| *keys == wanted) {
            return Ok(left.clone());
        }
        unwanted.wanted.extend(&wanted);
        let left = find(&unwanted)?;
        *last = Some((wanted.into_iter().map(<[_]>::to_vec).collect(), left.clone()));
        Ok(left)
    }

    /// What no new tile of this board may spell.
    pub fn avoided(self) -> Cancellable<Unwanted<'a>> {
        let mut unwanted = self.dictionaries.avoided();
        unwanted.wanted.extend(self.wanted()?);
        Ok(unwanted)
    }

    /// The words that somebody claimed or wrote, and all that the player of a word search has to find.
    fn wanted(self) -> Cancellable<Vec<&'a [Symbol]>> {
        let (written, vocabulary) = (self.written, &self.written.analysis.vocabulary);
        let claims = written.round().into_iter().flat_map(|round| &round.claims);
        let mut keys: Vec<&[Symbol]> = claims.map(|claim| &claim.key[..]).collect();
        let finds_all = written.game().hides_written_words && self.asks_for_all()?;
        if finds_all || vocabulary.has_listed_words() {
            let found = self.words()?.into_iter().map(|word| word.key);
            keys.extend(found.filter(|key| finds_all || vocabulary.listing_of(key).is_some()));
        }
        keys.retain(|key| !key.is_empty() && !self.is_rude(key));
        keys.sort_unstable();
        keys.dedup();
        Ok(keys)
    }
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::analysis::testing::snapshot::check_results;

    #[test]
    fn a_rude_word_that_the_setter_wrote_is_theirs() {
        check_results(
            &[
                "skip = rude\n[board]\nAS/SX\nwords = ass\n[board]\nAS/SX",
                "skip = rude\n[dictionary]\ninclude = english\nass\n[board]\nAS/SX",
                "skip = rude\n[dictionary]\nsax\nbonus = ass\n[board]\nAS/SX",
                "skip = rude\nAS/SX\nwords Red = ass",
                "skip = rude\n[dictionary]\nclass\n[board]\nCLA/XSS",
            ],
            expect![[r#"
                1: ass
                  1 of 1 pt · 1 of 1 word
                0: -
                information[excluded-word] `A`: the rude word "ass" can be traced from this tile
                ---
                1: ass
                ---
                1: sax
                  bonus: ass
                ---
                0: -
                  0 of 0 pts · 0 of 0 words
                information[excluded-word] `A`: the rude word "ass" can be traced from this tile
                error[unknown-claim] `ass`: "ass" is on the board, but the dictionary excludes it
                ---
                2: class
            "#]],
        );
    }

    #[test]
    fn a_rude_word_in_a_word_search_is_reported_unless_it_is_allowed_or_meant() {
        check_results(
            &[
                "rules = word-search\nCATSSA\nwords = cat",
                "rules = word-search\nskip = none\nCATSSA\nwords = cat",
                "rules = word-search\nCATSSA\nwords = cat, ass",
                "rules = word-search\n[dictionary]\ninclude = english\n[board]\nCLASS",
            ],
            expect![[r#"
                1: cat
                  1 of 1 pt · 1 of 1 word
                warning[excluded-word] `A`: the rude word "ass" can be read from this tile
                ---
                1: cat
                  1 of 1 pt · 1 of 1 word
                ---
                2: ass cat
                  2 of 2 pts · 2 of 2 words
                ---
                2: class ass
            "#]],
        );
    }
}
