//! The sections of a new document's boards.

use chrono::NaiveDate;

use super::hidden_words::Topic;
use super::order::Order;
use crate::engine::{Board, Folding, Symbol};
use crate::generate::HiddenWord;
use crate::render::grid;
use crate::syntax::{phrases, table};

pub struct Writer<'a> {
    pub text: String,
    order: &'a Order,
    folding: &'a Folding,
    spangram: Option<&'a [Symbol]>,
    day: Option<NaiveDate>,
}

impl<'a> Writer<'a> {
    pub fn new(order: &'a Order, folding: &'a Folding, spangram: Option<&'a [Symbol]>) -> Self {
        Self { text: String::new(), order, folding, spangram, day: order.first_day }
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
        let (spangram, others): (Vec<&HiddenWord>, _) =
            words.iter().partition(|word| Some(&word.key[..]) == self.spangram);
        let written = |word: &HiddenWord| phrases::as_entry(word.spelling).into_owned();
        let claims: Vec<String> = others.into_iter().map(written).collect();
        self.text.extend((!claims.is_empty()).then(|| table::WORDS.line(None, &claims.join(", "))));
        self.text.extend(spangram.iter().map(|word| table::SPANGRAM.line(None, &written(word))));
        for word in words {
            self.text.extend(
                topic.clues.get(&word.key).map(|clue| table::CLUE.line(Some(word.spelling), clue)),
            );
        }
    }
}
