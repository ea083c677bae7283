//! The sections of a new document's boards.

use chrono::NaiveDate;

use super::order::Order;
use super::topic::Topic;
use crate::engine::{Board, Folding, Symbol};
use crate::games::Roles;
use crate::generate::HiddenWord;
use crate::render::grid;
use crate::syntax::{Definition, phrases, table};

pub struct Writer<'a> {
    pub text: String,
    order: &'a Order,
    folding: &'a Folding,
    roles: &'a Roles,
    day: Option<NaiveDate>,
}

/// All that a board's section says of one of the setter's words.
#[derive(Clone, PartialEq)]
pub struct WrittenWord {
    pub spelling: String,
    pub key: Vec<Symbol>,
    pub clue: Option<String>,
    /// The setting that gives it a role.
    pub role: Option<&'static Definition>,
}

impl<'a> Writer<'a> {
    pub fn new(order: &'a Order, folding: &'a Folding, roles: &'a Roles) -> Self {
        Self { text: String::new(), order, folding, roles, day: order.first_day }
    }

    /// `copy` counts the topic's boards from 1, and `settings` are whole lines.
    pub fn add(
        &mut self,
        board: &Board,
        topic: &Topic,
        words: &[HiddenWord],
        copy: u32,
        settings: &str,
    ) {
        self.text += &format!("\n{}\n{settings}", heading(&topic.name, copy, self.order.count));
        self.text.extend(self.day.map(|day| table::DATE.line(None, &day.to_string())));
        self.day = self.day.and_then(|day| day.succ_opt());
        self.text += &grid::as_source(board, self.folding);
        let words =
            Vec::from_iter(words.iter().map(|word| WrittenWord::new(word, topic, self.roles)));
        self.text += &claim_lines(&words);
        self.text.extend(words.iter().filter_map(WrittenWord::clue_line));
    }
}

impl WrittenWord {
    pub fn new(word: &HiddenWord, topic: &Topic, roles: &Roles) -> Self {
        Self {
            spelling: word.spelling.to_owned(),
            key: word.key.clone(),
            clue: topic.clues.get(&word.key).map(|&clue| clue.to_owned()),
            role: roles.of(&word.key).map(|role| role.setting),
        }
    }

    pub fn clue_line(&self) -> Option<String> {
        self.clue.as_ref().map(|clue| table::CLUE.line(Some(&self.spelling), clue))
    }
}

/// Of one of a topic's `count` boards.
pub fn heading(topic: &str, copy: u32, count: u32) -> String {
    // After a space, a # would begin a comment.
    let mut name = format!(" {topic}").replace(" #", " ").replace('[', "(").replace(']', ")");
    name.truncate(name.trim_end().len());
    if !name.is_empty() && count > 1 {
        name += &format!(" ({copy})");
    }
    format!("[board{name}]")
}

pub fn claim_lines(words: &[WrittenWord]) -> String {
    let entry = |word: &WrittenWord| phrases::as_entry(&word.spelling).into_owned();
    let plain = Vec::from_iter(words.iter().filter(|word| word.role.is_none()).map(entry));
    let plain = (!plain.is_empty()).then(|| table::WORDS.line(None, &plain.join(", ")));
    let with_roles = words.iter().filter_map(|word| Some(word.role?.line(None, &entry(word))));
    plain.into_iter().chain(with_roles).collect()
}
