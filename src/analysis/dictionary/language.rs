//! The languages that have built-in words and a rude list.

use crate::engine::Rules;
use crate::syntax::{Definition, table};

#[derive(Debug, PartialEq, Eq, Hash)]
pub struct Language {
    pub code: &'static str,
    /// What `include` calls its words.
    pub list: &'static str,
    /// The values that its puzzles usually have for [`Self::SETTINGS`]. An empty one is the default.
    values: [&'static str; 3],
}

impl Language {
    pub const SETTINGS: [&Definition; 3] = [&table::ACCENTS, &table::FOLD, &table::Q];
    pub const ENGLISH: &Self = &Self::ALL[0];
    pub const ALL: &[Self] = &[
        Self { code: "en", list: "english", values: ["", "", ""] },
        Self { code: "es", list: "spanish", values: ["ignore except ñ", "", ""] },
        // Its Q often stands alone, as in `cinq` and `coq`.
        Self { code: "fr", list: "french", values: ["ignore", "œ oe, æ ae", "q"] },
        Self { code: "de", list: "german", values: ["ignore except ä ö ü", "", ""] },
        Self { code: "it", list: "italian", values: ["ignore", "", ""] },
        Self { code: "nl", list: "dutch", values: ["ignore", "", ""] },
        Self { code: "pt", list: "portuguese", values: ["ignore except ç", "", ""] },
    ];

    /// For a code such as `pt` or `pt-BR`.
    pub fn of(tag: &str) -> Option<&'static Self> {
        let code = tag.split(['-', '_']).next()?;
        Self::ALL.iter().find(|language| language.code.eq_ignore_ascii_case(code))
    }

    pub fn or_english(tag: Option<&str>) -> &'static Self {
        tag.and_then(Self::of).unwrap_or(Self::ENGLISH)
    }

    pub fn of_list(name: &str) -> Option<&'static Self> {
        Self::ALL.iter().find(|language| language.list.eq_ignore_ascii_case(name))
    }

    /// What a new puzzle with these rules sets besides the language.
    pub fn usual(
        &self,
        rules: &Rules,
    ) -> impl Iterator<Item = (&'static Definition, &'static str)> {
        let is_needed =
            |&(own, value): &(_, &str)| !value.is_empty() && (own != &table::Q || rules.q_is_qu);
        Self::SETTINGS.into_iter().zip(self.values).filter(is_needed)
    }
}

/// Some of them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Languages(u8);

impl Languages {
    pub const ALL: Self = Self((1 << Language::ALL.len()) - 1);

    pub fn among(codes: &[impl AsRef<str>]) -> Self {
        let is_named = |own: &Language| codes.iter().any(|code| code.as_ref() == own.code);
        Self((0..).zip(Language::ALL).map(|(bit, own)| u8::from(is_named(own)) << bit).sum())
    }

    pub fn without(self, others: Self) -> Self {
        Self(self.0 & !others.0)
    }

    pub fn has(self, code: &str) -> bool {
        self.0 & Self::among(&[code]).0 != 0
    }
}
