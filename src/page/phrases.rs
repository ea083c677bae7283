//! The page's own words, in the player's language. `phrases.tsv` has a column for each language.

use std::collections::BTreeMap;
use std::fmt::Display;

const TABLE: &str = include_str!("phrases.tsv");

/// From English. It is empty for English, and for a language that the table lacks.
#[derive(Clone, serde::Serialize)]
pub struct Phrases(BTreeMap<&'static str, &'static str>);

impl Phrases {
    pub fn of(language: Option<&str>) -> Self {
        let mut rows = TABLE.lines().map(|row| row.split('\t').collect::<Vec<_>>());
        let language = language.and_then(|code| code.split('-').next());
        let column =
            rows.next().and_then(|header| header.iter().position(|&own| Some(own) == language));
        let pair = |row: Vec<&'static str>| Some((row[0], *row.get(column.filter(|&at| at > 0)?)?));
        Self(rows.filter_map(pair).collect())
    }

    pub fn say(&self, english: &'static str) -> &'static str {
        self.0.get(english).unwrap_or(&english)
    }

    /// With the value in place of the phrase's `{}`.
    pub fn with(&self, english: &'static str, value: impl Display) -> String {
        self.say(english).replacen("{}", &value.to_string(), 1)
    }

    pub fn count(&self, count: usize, one: &'static str, several: &'static str) -> String {
        self.with(if count == 1 { one } else { several }, count)
    }
}
