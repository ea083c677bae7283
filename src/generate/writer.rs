//! The sections of a new document's boards.

use chrono::NaiveDate;

use super::hidden_words::Topic;
use super::order::Order;
use crate::engine::{Board, Folding};
use crate::games::Roles;
use crate::generate::HiddenWord;
use crate::render::grid;
use crate::syntax::{phrases, table};

pub struct Writer<'a> {
    pub text: String,
    order: &'a Order,
    folding: &'a Folding,
    roles: &'a Roles,
    day: Option<NaiveDate>,
}

impl<'a> Writer<'a> {
    pub fn new(order: &'a Order, folding: &'a Folding, roles: &'a Roles) -> Self {
        Self { text: String::new(), order, folding, roles, day: order.first_day }
    }

    /// `copy` counts the topic's boards from 1.
    pub fn add(&mut self, board: &Board, topic: &Topic, words: &[HiddenWord], copy: u32) {
        // After a space, a # would begin a comment.
        let mut name =
            format!(" {}", topic.name).replace(" #", " ").replace('[', "(").replace(']', ")");
        name.truncate(name.trim_end().len());
        if !name.is_empty() && self.order.count > 1 {
            name += &format!(" ({copy})");
        }
        self.text += &format!("\n[board{name}]\n");
        self.text.extend(self.day.map(|day| table::DATE.line(None, &day.to_string())));
        self.day = self.day.and_then(|day| day.succ_opt());
        self.text += &grid::as_source(board, self.folding);
        let others = words.iter().filter(|word| self.roles.of(&word.key).is_none());
        let written = |word: &HiddenWord| phrases::as_entry(word.spelling).into_owned();
        let claims: Vec<String> = others.map(written).collect();
        self.text.extend((!claims.is_empty()).then(|| table::WORDS.line(None, &claims.join(", "))));
        let with_role =
            |word: &HiddenWord| Some(self.roles.of(&word.key)?.setting.line(None, &written(word)));
        self.text.extend(words.iter().filter_map(with_role));
        for word in words {
            self.text.extend(
                topic.clues.get(&word.key).map(|clue| table::CLUE.line(Some(word.spelling), clue)),
            );
        }
    }
}
