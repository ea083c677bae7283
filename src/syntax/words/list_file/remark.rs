//! What the reader says of the text that it made no word, clue or group of.

use crate::base::{Phrase, phrase, quoted};

/// One choice, with the pieces of text that it was made for.
#[derive(Clone, Debug)]
pub struct Remark {
    pub choice: Choice,
    /// The first few, each with its line.
    pub(super) pieces: Vec<(String, usize)>,
    count: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    Header,
    Comment,
    Count,
    Flags,
    SecondSpelling,
    /// `is_plain` if its heading or its numbers show that it has no words.
    Unused {
        column: usize,
        is_plain: bool,
    },
    Title,
    /// It is read as a phrase, but looks like a title.
    NoTitle,
    /// Only its place and its capitals make it a group's name.
    Heading,
    EmptyGroup,
    NoWord,
    /// One of several sheets has nothing but sentences.
    Prose,
    Total,
    /// With the delimiter.
    Columns(char),
    Spaces,
    Colons,
}

#[derive(Default)]
pub struct Remarks(pub Vec<Remark>);

const MOST_PIECES: usize = if cfg!(test) { 100 } else { 6 };

impl Remarks {
    pub fn add(&mut self, choice: Choice, text: &str, line: usize) {
        let at = self.0.iter().position(|remark| remark.choice == choice).unwrap_or_else(|| {
            self.0.push(Remark { choice, pieces: Vec::new(), count: 0 });
            self.0.len() - 1
        });
        let remark = &mut self.0[at];
        remark.count += 1;
        if remark.count <= MOST_PIECES {
            remark.pieces.push((text.replace(['\t', '\r', '\n'], " "), line));
        }
    }
}

impl Remark {
    /// Whether the whole list could be read in another way, and not just one line.
    pub fn is_doubt(&self) -> bool {
        matches!(self.choice, Choice::Columns(_) | Choice::Spaces | Choice::Colons)
    }

    /// Whether any dictionary may have it, so that it is said only of words to hide.
    pub fn is_routine(&self) -> bool {
        use Choice::{Comment, Count, Flags, Header, SecondSpelling, Unused};
        matches!(
            self.choice,
            Header | Comment | Count | Flags | SecondSpelling | Unused { is_plain: true, .. }
        )
    }

    pub fn applies(&self, has_phrases: bool) -> bool {
        has_phrases || !matches!(self.choice, Choice::NoTitle | Choice::Spaces)
    }

    pub fn line(&self) -> usize {
        self.pieces[0].1
    }

    /// What was done. For a doubt, it is what the two readings are.
    pub fn message(&self, list: &str) -> Phrase {
        let (first, line) = (quoted(&self.pieces[0].0), self.line());
        let forms = match self.choice {
            Choice::Unused { column, .. } => {
                return phrase!(
                    "column {} of {}, which has {} on line {}, is not used",
                    column + 1,
                    list,
                    first,
                    line
                );
            }
            Choice::Header => "{} of {} names the columns|{} of {} name the columns",
            Choice::Comment => "{} of {} is a comment|{} of {} are comments",
            Choice::Count => "{} of {} is read as a count|{} of {} are read as counts",
            Choice::Flags => {
                "{} of {} is read as Hunspell's flags|{} of {} are read as Hunspell's flags"
            }
            Choice::SecondSpelling => {
                "{} of {} is read as a second spelling|{} of {} are read as second spellings"
            }
            Choice::Title => {
                "{} of {} is read as a title; if it is an entry, move it further down|{} of {} are read as titles; if one is an entry, move it further down"
            }
            Choice::NoTitle => {
                "{} of {} is read as an entry; if it is a title, leave an empty line under it|{} of {} are read as entries; if one is a title, leave an empty line under it"
            }
            Choice::Heading => {
                "{} of {} is read as the name of a group|{} of {} are read as the names of groups"
            }
            Choice::EmptyGroup => {
                "{} of {} has no words under it|{} of {} have no words under them"
            }
            Choice::Prose => {
                "{} of {} is not read, since its part has no list|{} of {} are not read, since their part has no list"
            }
            Choice::NoWord => "{} of {} is a clue without a word|{} of {} are clues without words",
            Choice::Total => {
                "{} of {} is read as a sum; if it is an entry, move it further up|{} of {} are read as sums"
            }
            Choice::Columns(_) => {
                "{} of {} may be a word with its clue, or several words|{} of {} may be words with their clues, or just words"
            }
            Choice::Spaces => {
                "{} of {} may be one phrase or several words|{} of {} may be phrases or separate words"
            }
            Choice::Colons => {
                "{} of {} may be a word with its clue, or a heading with its words|{} of {} may be words with their clues, or headings with their words"
            }
        };
        let placed = |(text, line): &(String, usize)| phrase!("{} (line {})", quoted(text), *line);
        phrase!(
            forms,
            Phrase::some_of(self.pieces.iter().map(placed), self.count),
            list,
            self.count
        )
    }

    /// How the list itself can settle a doubt.
    pub fn advice(&self) -> String {
        match self.choice {
            Choice::Columns('\t') => {
                "; add a first row that names the columns, such as word and clue, or word and word"
                    .to_owned()
            }
            Choice::Columns(sign) => format!(
                "; add a first row that names the columns, such as word{sign}clue or word{sign}word"
            ),
            Choice::Spaces => {
                "; put commas between words, a dash before a clue, or quotes round a phrase"
                    .to_owned()
            }
            Choice::Colons => {
                "; put a dash before a clue, or a heading on a line of its own".to_owned()
            }
            _ => String::new(),
        }
    }
}
