//! What a game is told of a board, and what it says back. A reply has no place in the text, so it
//! stays true wherever the board moves.

use std::collections::HashMap;

use super::message::Message;
use super::role::Role;
use crate::base::{Code, Control};
use crate::engine::{Board, Path, Rules, Symbol};
use crate::syntax::Definition;

#[derive(Clone, Copy)]
pub struct Setup<'a> {
    pub board: &'a Board,
    pub rules: &'a Rules,
    pub words: &'a [SetterWord<'a>],
    pub message: Option<&'a Message>,
    pub control: &'a Control,
}

pub struct SetterWord<'a> {
    pub spelling: &'a str,
    pub key: &'a [Symbol],
    pub length: usize,
    pub role: Option<&'static Role>,
    /// It is on the board, long enough, and not excluded.
    pub counts: bool,
}

#[derive(Debug)]
pub struct Arrangement {
    /// It takes the place of the board's score.
    pub summary: String,
    /// The key and the path of each word that has room. `None` if the board is not ready for that.
    pub paths: Option<Vec<(Vec<Symbol>, Path)>>,
    pub faults: Vec<Fault>,
}

#[derive(Debug, Default)]
pub struct Checked {
    pub faults: Vec<Fault>,
    /// For the key of a word that stands in several places, the one that is its own.
    pub paths: HashMap<Vec<Symbol>, Path>,
    /// More tiles are left over than the message needs.
    pub has_filler_after_message: bool,
}

#[derive(Debug)]
pub struct Fault {
    pub code: Code,
    /// Which of the setter's words it is about, unless it is about the whole board.
    pub word: Option<usize>,
    /// The setting that it is about, if it is about one.
    pub setting: Option<&'static Definition>,
    pub message: String,
    /// Places on the board. They follow the message, and the board's name if there are several.
    pub places: Option<String>,
    pub cure: Option<Cure>,
}

/// Where more typing could cure a fault.
#[derive(Clone, Copy, Debug)]
pub enum Cure {
    InSection,
    InWord,
    AfterWord,
    MoreWords,
    MoreRows,
}

pub struct NearMiss {
    pub path: Path,
    /// How many of the word's letters are not in their places.
    pub lacking: usize,
    pub description: String,
}

impl Arrangement {
    pub fn path(&self, key: &[Symbol]) -> Option<&Path> {
        self.paths.iter().flatten().find(|(own, _)| own == key).map(|(_, path)| path)
    }
}

impl Fault {
    pub fn new(code: Code, message: impl Into<String>) -> Self {
        Self { code, word: None, setting: None, message: message.into(), places: None, cure: None }
    }
}
