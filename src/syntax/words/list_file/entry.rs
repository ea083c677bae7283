//! What the reader of lists gives back.

use std::borrow::Cow;

use super::remark::Remark;
use crate::base::{Phrase, phrase, quoted, series};

#[derive(Default)]
pub struct Entry<'a> {
    /// A word or a phrase. It may still turn out to be neither.
    pub word: &'a str,
    /// These two are empty if the list gives none.
    pub clue: &'a str,
    pub group: &'a str,
    /// The phrase and the number by which a message can point to it.
    pub place: Option<(&'static str, usize)>,
    /// The cells of its row, and which of them it is in.
    pub row: &'a [Cow<'a, str>],
    pub column: usize,
}

#[derive(Debug, Default)]
pub struct Reading {
    pub columns: Vec<Column>,
    /// They name all of the text that is no word, clue or group.
    pub remarks: Vec<Remark>,
}

#[derive(Clone, Debug)]
pub struct Column {
    /// Empty if it has none.
    pub heading: String,
    pub role: Role,
    /// It could as well have another role.
    pub is_in_doubt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    Word,
    Clue,
    Group,
    Unused,
}

impl Entry<'_> {
    /// `"sea lion" (line 3)`.
    pub fn describe(&self) -> Phrase {
        match self.place {
            Some((form, number)) => phrase!(form, quoted(self.word), number),
            None => quoted(self.word).into(),
        }
    }
}

impl Role {
    const ALL: [Self; 4] = [Self::Word, Self::Clue, Self::Group, Self::Unused];

    pub fn name(self) -> &'static str {
        ["word", "clue", "group", "-"][self as usize]
    }

    /// Reads `group,word,clue`.
    pub fn list(text: &str) -> Result<Vec<Self>, String> {
        let role = |name: &str| {
            let single = name.trim().trim_end_matches(['s', 'S']);
            Self::ALL.into_iter().find(|role| role.name().eq_ignore_ascii_case(single)).ok_or_else(
                || {
                    let names = series(&Self::ALL.map(Self::name), "or");
                    format!("{} is no role for a column; write {names}", quoted(name.trim()))
                },
            )
        };
        text.split(',').map(role).collect()
    }
}
