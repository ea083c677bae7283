//! What the page and the form say, in the reader's language. `phrases.tsv` has a column for each language.
//!
//! A phrase is known by its English. Each `{}` takes the next value, and `{2}` the second, so that a translation
//! can change their order or leave one out. In `one|several`, the last value that is a count chooses.

use std::collections::{BTreeMap, HashMap};
use std::fmt::{self, Display};
use std::sync::LazyLock;

use icu_locale_core::LanguageIdentifier;
use icu_plurals::{PluralCategory, PluralRules};

const TABLE: &str = include_str!("phrases.tsv");

/// A phrase with its values. It is shown in English unless [`Phrases`] tell it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Phrase {
    Known(&'static str, Vec<Phrase>),
    Count(usize),
    /// A user's text, or English that only the command line shows.
    Text(String),
    List(Vec<Phrase>),
}

/// `phrase!("{} word|{} words", count)`.
macro_rules! phrase {
    ($english:expr $(, $value:expr)* $(,)?) => {
        $crate::base::Phrase::Known($english, vec![$($crate::base::Phrase::from($value)),*])
    };
}
pub(crate) use phrase;

/// One language's column. It is the English one for a language that the table lacks.
#[derive(Clone, Copy, Default)]
pub struct Phrases(usize);

impl Phrases {
    pub fn of(language: Option<&str>) -> Self {
        let code = language.and_then(|tag| tag.split('-').next());
        Self(Self::row("en").iter().position(|&own| Some(own) == code).unwrap_or(0))
    }

    pub fn say(self, english: &'static str) -> &'static str {
        if self.0 == 0 { english } else { Self::row(english).get(self.0).unwrap_or(&english) }
    }

    pub fn with(self, english: &'static str, value: impl Into<Phrase>) -> String {
        self.tell(&Phrase::Known(english, vec![value.into()]))
    }

    pub fn tell(self, phrase: &Phrase) -> String {
        match phrase {
            Phrase::Known(english, values) => {
                self.fill(self.form(self.say(english), values), values)
            }
            Phrase::Count(count) => count.to_string(),
            Phrase::Text(text) => text.clone(),
            Phrase::List(items) => {
                Vec::from_iter(items.iter().map(|item| self.tell(item))).join(", ")
            }
        }
    }

    /// From English, for those that a script says. There are none in English.
    pub fn used_in(self, script: &str) -> BTreeMap<&'static str, &'static str> {
        let all = TABLE.lines().filter_map(|row| row.split('\t').next());
        let used = all.filter(|english| self.0 > 0 && script.contains(&format!("\"{english}\"")));
        used.map(|english| (english, self.say(english))).collect()
    }

    pub fn code(self) -> &'static str {
        self.say("en")
    }

    fn row(english: &str) -> &'static [&'static str] {
        static ROWS: LazyLock<HashMap<&str, Vec<&str>>> = LazyLock::new(|| {
            let rows = TABLE.lines().map(|row| Vec::from_iter(row.split('\t')));
            rows.map(|row| (row[0], row)).collect()
        });
        ROWS.get(english).map_or(&[], Vec::as_slice)
    }

    fn form<'a>(self, forms: &'a str, values: &[Phrase]) -> &'a str {
        let Some((one, several)) = forms.split_once('|') else { return forms };
        let language: LanguageIdentifier =
            self.code().parse().expect("the table's codes are valid");
        let rules = PluralRules::try_new_cardinal(language.into()).expect("the data is built in");
        match values.iter().rfind(|value| matches!(value, Phrase::Count(_))) {
            Some(&Phrase::Count(count)) if rules.category_for(count) == PluralCategory::One => one,
            _ => several,
        }
    }

    fn fill(self, form: &str, values: &[Phrase]) -> String {
        let mut parts = form.split(['{', '}']);
        let mut text = String::from_iter(parts.next());
        for next in 0.. {
            let Some(gap) = parts.next() else { break };
            let at = gap.parse().map_or(next, |number: usize| number - 1);
            text.extend(values.get(at).map(|value| self.tell(value)));
            text.extend(parts.next());
        }
        text
    }
}

impl Phrase {
    /// The first few of `total` items, and how many more there are.
    pub fn some_of(shown: impl IntoIterator<Item = impl Into<Self>>, total: usize) -> Self {
        let shown = Vec::from_iter(shown.into_iter().map(Into::into));
        match total - shown.len() {
            0 => Self::List(shown),
            more => phrase!("{} and {} more", Self::List(shown), more),
        }
    }
}

impl Display for Phrase {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&Phrases::default().tell(self))
    }
}

impl From<usize> for Phrase {
    fn from(count: usize) -> Self {
        Self::Count(count)
    }
}

impl From<String> for Phrase {
    fn from(text: String) -> Self {
        Self::Text(text)
    }
}

impl From<&str> for Phrase {
    fn from(text: &str) -> Self {
        Self::Text(text.to_owned())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_counts_in_its_own_way() {
        let points =
            |code| [0, 1, 2].map(|count| Phrases::of(Some(code)).with("{} point|{} points", count));
        assert_eq!(points("fr-CA"), ["0 point", "1 point", "2 points"]);
        assert_eq!(points("de"), ["0 Punkte", "1 Punkt", "2 Punkte"]);
        assert_eq!(points("tr"), ["0 points", "1 point", "2 points"]);
    }

    #[test]
    fn a_value_stays_text() {
        assert_eq!(
            phrase!("{2}, {1}", "{}|{2}", phrase!("page {}", 3)).to_string(),
            "page 3, {}|{2}"
        );
    }
}
