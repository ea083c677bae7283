//! Hides the letters of rude built-in words that the user did not write. No figure changes.

use std::collections::HashSet;

use crate::analysis::Analysis;
use crate::base::Span;
use crate::engine::symbols;

impl Analysis {
    /// What to show in place of a word from the built-in lists, if it has to be masked.
    pub fn mask(&self, word: &str) -> Option<&'static str> {
        let rude = self.masks_rude_words.then(|| self.vocabulary.built_in.rude(word))??;
        let written = self.written_rude_words.get_or_init(|| self.find_written_rude_words());
        (!written.contains(rude.word)).then_some(&rude.masked)
    }

    fn find_written_rude_words(&self) -> HashSet<&'static str> {
        let listed = self.vocabulary.listed_in(Span::whole(self.text())).map(|word| word.key());
        let claims = self.rounds.iter().flat_map(|round| &round.claims);
        let bonus = self.vocabulary.bonus_sources.iter().filter_map(|source| source.run());
        let bonus = bonus.flat_map(|run| (0..run.words.len()).map(|entry| run.words.key(entry)));
        let rude =
            |key| self.vocabulary.built_in.rude(&self.config.folding.lower(&symbols::decode(key)));
        let keys = listed.chain(claims.map(|claim| &claim.key[..])).chain(bonus);
        keys.filter_map(rude).map(|rude| rude.word).collect()
    }
}

#[cfg(test)]
mod tests {
    use crate::analysis::testing::{analyze, summarize};

    fn masked(text: &str) -> String {
        let mut analysis = analyze(text);
        analysis.masks_rude_words = true;
        summarize(&analysis)
    }

    #[test]
    fn a_rude_word_is_masked_until_the_user_writes_it() {
        assert_eq!(masked("AS/SX"), "1: a**\n");
        assert!(masked("AS/SX\nwords = ASS").starts_with("1: ass\n"));
        assert_eq!(masked("[dictionary]\ninclude = english\nAss\n[board]\nAS/SX"), "1: ass\n");
        assert!(masked("skip = rude\nAS/SX").contains("the rude word \"a**\""));
    }
}
