//! What the reader of lists gives back.

use crate::base::quoted;

#[derive(Default)]
pub struct Entry<'a> {
    /// A word or a phrase. It may still turn out to be neither.
    pub word: &'a str,
    /// These two are empty if the list gives none.
    pub clue: &'a str,
    pub group: &'a str,
    /// The unit and the number by which a message can point to it.
    pub place: Option<(&'static str, usize)>,
}

/// A choice that the reader had to make about a line.
#[derive(Clone, Debug)]
pub struct Remark {
    pub choice: Choice,
    line: usize,
    text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Title,
    /// It is read as a phrase, but looks like a title.
    NoTitle,
    Total,
    /// With the delimiter.
    Columns(char),
    Spaces,
    Colons,
}

impl Entry<'_> {
    /// `"sea lion" (line 3)`.
    pub fn describe(&self) -> String {
        let place = self.place.map(|(unit, number)| format!(" ({unit} {number})"));
        quoted(self.word) + &place.unwrap_or_default()
    }
}

impl Remark {
    pub(super) fn new(choice: Choice, (text, line): (&str, usize)) -> Self {
        Self { choice, line, text: quoted(&text.replace('\t', "  ")) }
    }

    /// Whether the whole list could be read in another way, and not just one line.
    pub fn is_doubt(&self) -> bool {
        !matches!(self.choice, Choice::Title | Choice::NoTitle | Choice::Total)
    }

    pub fn applies(&self, has_phrases: bool) -> bool {
        has_phrases || !matches!(self.choice, Choice::NoTitle | Choice::Spaces)
    }

    pub fn message(&self, list: &str) -> String {
        let what = match self.choice {
            Choice::Title => "is read as a title; if it is an entry, move it further down".to_owned(),
            Choice::NoTitle => "is read as an entry; if it is a title, leave an empty line under it".to_owned(),
            Choice::Total => "is read as a sum; if it is an entry, move it further up".to_owned(),
Choice::Columns(delimiter) => {
                let names = match delimiter {
                    '\t' => "word and clue, or word and word".to_owned(),
                    _ => format!("word{delimiter}clue or word{delimiter}word"),
                };
                format!("may be a word with its clue, or several words; add a first row that names the columns, such as {names}")
            }
            Choice::Spaces => "may be one phrase or several words; put commas between words, a dash before a clue, or quotes round a phrase".to_owned(),
            Choice::Colons => "may be a word with its clue, or a heading with its words; put a dash before a clue, or a heading on a line of its own".to_owned(),
        };
        format!("{} on line {} of {list} {what}", self.text, self.line)
    }
}
