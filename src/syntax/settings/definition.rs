//! What a row of the settings table holds, and what follows from it.

use chrono::NaiveDate;

use super::forms::{self, Find, Form, Level, Skip, Spelling};
use super::print::Print;
use super::puzzle_forms::{self, Bank, Difficulty};
use crate::engine::{Alphabet, Preset, Rules};

pub struct Definition {
    /// The first is the one that messages use.
    pub names: &'static [&'static str],
    /// For hover and completion.
    pub help: &'static str,
    pub effect: Effect,
}

/// What a setting does, which also decides where it may stand and whether it may be repeated.
#[derive(Clone, Copy)]
pub enum Effect {
    /// Chooses the named set of rules.
    Preset,
    /// Changes one rule of that set.
    Rule {
        field: &'static dyn AnyField<Rules>,
        /// Its value, as a setting gives it.
        value: fn(&Rules) -> String,
        /// The rule in a few words, if it is worth a mention.
        summary: fn(&Rules) -> Option<String>,
        /// What a player has to be told of it: a sentence, and then any alternatives for its `{}`.
        instruction: fn(&Rules) -> Vec<&'static str>,
    },
    /// Holds for the whole file.
    File(&'static dyn AnyField<FileSettings>),
    /// Changes what a published page asks of the player.
    Page(&'static dyn AnyField<PageSettings>),
    /// Names a word list for the dictionary.
    List(ListRole),
    /// Lists words for the dictionary.
    Words(ListRole),
    /// Lists the words claimed for a board.
    Claims { is_one_phrase: bool },
    /// Gives the clue for one of them.
    Clue,
}

/// What some words do to the dictionary.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ListRole {
    Adds,
    Excludes,
    /// They are bonus words, unless something else adds them.
    AddsBonus,
    /// They are bonus words, wherever else they stand.
    MakesBonus,
    /// They are in order of frequency, which decides what a level requires.
    Ranks,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct FileSettings {
    pub alphabet: Alphabet,
    pub level: Level,
    pub skip: Skip,
    pub title: Option<String>,
    pub author: Option<String>,
    pub print: Print,
    pub font: Option<String>,
    pub dice: Option<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct PageSettings {
    /// `None` goes by whether the board has claims.
    pub find: Option<Find>,
    pub instructions: Option<String>,
    /// `None` goes by the game, and by whether the board has clues.
    pub bank: Option<Bank>,
    pub message: Option<String>,
    pub difficulty: Option<Difficulty>,
    pub date: Option<NaiveDate>,
    pub seconds: Option<usize>,
    pub closing: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Place {
    Preamble,
    Dictionary,
    Boards,
    /// A file of bare boards, which is a board section and the whole file at once.
    BareBoards,
}

/// A field of `Target`, and the form in which a setting gives its value. The compiler sees to it that
/// the two have the same type.
pub struct Field<Target, T: 'static> {
    pub form: &'static Form<T>,
    pub at: fn(&mut Target) -> &mut T,
}

/// A [`Field`] of any type.
pub trait AnyField<Target>: Sync {
    fn spelling(&self) -> &'static Spelling;
    fn can_read(&self, value: &str) -> bool;
    /// A value that cannot be read changes nothing.
    fn set(&self, target: &mut Target, value: &str);
}

impl<Target, T> AnyField<Target> for Field<Target, T> {
    fn spelling(&self) -> &'static Spelling {
        &self.form.spelling
    }

    fn can_read(&self, value: &str) -> bool {
        (self.form.read)(value).is_some()
    }

    fn set(&self, target: &mut Target, value: &str) {
        if let Some(value) = (self.form.read)(value) {
            *(self.at)(target) = value;
        }
    }
}

impl Definition {
    pub fn name(&self) -> &'static str {
        self.names[0]
    }

    pub fn spelling(&self) -> &'static Spelling {
        match self.effect {
            Effect::Preset => &forms::PRESET,
            Effect::Rule { field, .. } => field.spelling(),
            Effect::File(field) => field.spelling(),
            Effect::Page(field) => field.spelling(),
            Effect::List(_) => &forms::PATH,
            Effect::Clue => &puzzle_forms::CLUE.spelling,
            Effect::Words(_) | Effect::Claims { .. } => &forms::WORDS,
        }
    }

    /// A value without the quotes round it.
    pub fn bare<'a>(&self, written: &'a str) -> &'a str {
        if self.spelling().keeps_quotes { written } else { forms::bare(written) }
    }

    /// A value from outside a document, or why this setting does not take it.
    pub fn checked(&self, given: &str) -> Result<String, String> {
        if self.can_read(given) && !given.contains(crate::base::is_unprintable) {
            return Ok(self.bare(given).to_owned());
        }
        let takes = self.spelling().expectation();
        Err(format!("{} takes {takes}, not {}", self.name(), crate::base::quoted(given)))
    }

    /// The line that gives this setting a value. Quotes keep a `#` from beginning a comment.
    pub fn line(&self, about: Option<&str>, value: &str) -> String {
        let start =
            about.map_or(self.name().to_owned(), |about| format!("{} {about}", self.name()));
        if self.spelling().is_text && value.contains('#') {
            return format!("{start} = \"{}\"\n", forms::bare(value).replace('"', "'"));
        }
        format!("{start} = {value}\n")
    }

    pub fn can_read(&self, written: &str) -> bool {
        let value = self.bare(written);
        match self.effect {
            Effect::Preset => Preset::named(value).is_some(),
            Effect::Rule { field, .. } => field.can_read(value),
            Effect::File(field) => field.can_read(value),
            Effect::Page(field) => field.can_read(value),
            Effect::List(_) => !value.is_empty() && !value.starts_with('"'),
            Effect::Words(_) | Effect::Claims { .. } => true,
            Effect::Clue => (puzzle_forms::CLUE.read)(value).is_some(),
        }
    }

    pub fn is_allowed(&self, place: Place) -> bool {
        match self.effect {
            Effect::Preset | Effect::Rule { .. } | Effect::Page(_) => place != Place::Dictionary,
            Effect::File(_) => matches!(place, Place::Preamble | Place::BareBoards),
            Effect::List(_) | Effect::Words(_) => place == Place::Dictionary,
            Effect::Claims { .. } | Effect::Clue => {
                matches!(place, Place::Boards | Place::BareBoards)
            }
        }
    }

    /// Where it is allowed, in words.
    pub fn home(&self) -> &'static str {
        match self.effect {
            Effect::Preset | Effect::Rule { .. } | Effect::Page(_) => {
                "above the first section or in a [board] section"
            }
            Effect::File(_) => "above the first section, since it holds for the whole file",
            Effect::List(_) | Effect::Words(_) => "in a [dictionary] section",
            Effect::Claims { .. } | Effect::Clue => "in a [board] section",
        }
    }

    /// Whether a player's name or a word may follow its own name.
    pub fn is_about_something(&self) -> bool {
        matches!(self.effect, Effect::Claims { is_one_phrase: false } | Effect::Clue)
    }

    pub fn is_repeatable(&self) -> bool {
        match self.effect {
            Effect::Preset | Effect::Rule { .. } | Effect::File(_) | Effect::Page(_) => false,
            Effect::List(_) | Effect::Words(_) | Effect::Clue => true,
            Effect::Claims { is_one_phrase } => !is_one_phrase,
        }
    }
}

impl PartialEq for Definition {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl std::fmt::Debug for Definition {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(self.name())
    }
}
