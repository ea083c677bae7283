//! Hunspell dictionaries: the forms that can be listed, and a judge for those that cannot.

mod affixes;
mod forms;

use std::sync::OnceLock;

use self::affixes::Affixes;
pub use self::forms::{Unlisted, without_fields};
use crate::base::Control;

pub struct Hunspell {
    /// As its `LANG` line names it.
    pub language: Option<String>,
    /// With its prefixes, it would have too many forms to list. Hebrew attaches whole words that way.
    pub lacks_prefixes: bool,
    /// The `.aff` and `.dic` texts, if they allow words that are not listed.
    texts: Option<(String, String)>,
    checker: OnceLock<Option<spellbook::Dictionary>>,
}

/// The ways to split a word into parts multiply with its length.
const LONGEST_COMPOUND: usize = 64;

impl Hunspell {
    /// Also gives the forms, one to a line.
    pub fn read(aff: &str, dic: &str, control: &Control) -> Result<(Self, String), Unlisted> {
        let mut affixes = Affixes::parse(aff);
        let (forms, lacks_prefixes) = match forms::all_forms(&affixes, dic, control) {
            Err(Unlisted::TooManyForms) if affixes.drop_prefixes() => {
                (forms::all_forms(&affixes, dic, control)?, true)
            }
            forms => (forms?, false),
        };
        let texts =
            (affixes.has_compounds || lacks_prefixes).then(|| (aff.to_owned(), dic.to_owned()));
        let forms = affixes.convert(forms);
        Ok((
            Self { language: affixes.language, lacks_prefixes, texts, checker: OnceLock::new() },
            forms,
        ))
    }

    /// For a word in lower case that is not among the forms: its spelling, if Hunspell accepts it.
    pub fn spelling_of(&self, word: &str) -> Option<String> {
        let (aff, dic) = self.texts.as_ref().filter(|_| word.len() <= LONGEST_COMPOUND)?;
        let checker =
            self.checker.get_or_init(|| spellbook::Dictionary::new(aff, dic).ok()).as_ref()?;
        let mut letters = word.chars();
        let capitalised: String = letters.next()?.to_uppercase().chain(letters).collect();
        // Hunspell takes any word with a capital, so one question rules out what is no word at all.
        checker
            .check(&capitalised)
            .then(|| if checker.check(word) { word.to_owned() } else { capitalised })
    }
}

impl std::fmt::Debug for Hunspell {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str("Hunspell")
    }
}
