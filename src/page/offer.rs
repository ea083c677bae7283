//! What a player is given of one board, on the screen and on paper alike.

use std::collections::HashMap;

use super::words::Words;
use crate::analysis::{FoundWord, OpenBoard, ScoredBoard, WrittenBoard};
use crate::base::{Cancellable, Phrase, Phrases, phrase};
use crate::engine::{Face, Symbol};
use crate::games::{Look, Message, Roles};
use crate::syntax::{Bank, Effect, table};

pub struct Offer<'a> {
    pub open: OpenBoard<'a>,
    pub words: Words<'a>,
    pub phrases: Phrases,
    /// What the player is given of the words.
    pub bank: Bank,
    pub message: Option<Message>,
    pub roles: Roles,
    /// In a pack with several levels, it tells the teacher the level and the copy.
    pub mark: String,
    clues: HashMap<Vec<Symbol>, String>,
}

impl<'a> Offer<'a> {
    pub fn new(board: ScoredBoard<'a>, phrases: Phrases, allows_rude: bool) -> Cancellable<Self> {
        let (written, words) = (board.written, Words::of(board, allows_rude)?);
        // A bank would give a daily puzzle away, while a word search is nothing without one.
        let usual = if (written.game().lists_words)(words.are_all_hidden) {
            Bank::Words
        } else {
            Bank::None
        };
        let bank = written.bank().unwrap_or(usual);
        Ok(Self {
            open: board.open(),
            words,
            phrases,
            bank,
            message: written.message(),
            roles: written.round().map(|round| round.roles.clone()).unwrap_or_default(),
            mark: String::new(),
            clues: written.clues(),
        })
    }

    /// On a screen a word counts as soon as it is typed, so only a word search lists them unasked.
    pub fn for_play(self) -> Self {
        let written = self.written();
        let has_bank = written.bank().is_some() || (written.game().lists_words)(false);
        Self { bank: if has_bank { self.bank } else { Bank::None }, ..self }
    }

    pub fn written(&self) -> WrittenBoard<'a> {
        self.open.written
    }

    /// Its name, or else its date or its number.
    pub fn heading(&self) -> String {
        let written = self.written();
        match (written.name(), written.settings().page.date) {
            (Some(_), _) => written.label(),
            (None, Some(date)) => date.to_string(),
            (None, None) => self.phrases.with("Puzzle {}", written.label()),
        }
    }

    /// The words that the key draws.
    pub fn drawn(&self) -> &[FoundWord<'a>] {
        let Words { hidden, to_find, .. } = &self.words;
        if hidden.is_empty() && to_find.len() <= self.written().game().most_drawn {
            to_find
        } else {
            hidden
        }
    }

    /// The setter's words in the setter's order, each with its clue and its length: `A river mammal (5)`.
    /// A word without a clue stands for itself.
    pub fn clues(&self) -> Vec<(&FoundWord<'a>, String)> {
        let folding = &self.written().analysis.config.folding;
        let with_clue = |word: &FoundWord| {
            let Some(clue) = self.clues.get(word.key) else { return word.spelling.to_owned() };
            let parts =
                Message::new(word.spelling, folding).map_or(Vec::new(), |parts| parts.lengths);
            format!(
                "{clue} ({})",
                parts.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
            )
        };
        let words = if self.bank.has_clues() { &self.words.hidden[..] } else { &[] };
        words.iter().map(|word| (word, with_clue(word))).collect()
    }

    /// The setter's instructions, or else the rules.
    pub fn how_to(&self) -> String {
        let (written, phrases) = (self.written(), self.phrases);
        let (rules, game) = (written.rules(), written.game());
        if let Some(own) = &written.settings().page.instructions {
            return own.clone();
        }
        let mut sentences: Vec<String> =
            (game.how_to)(rules).into_iter().map(|own| phrases.say(own).to_owned()).collect();
        for definition in table::all() {
            if let Effect::Rule { instruction, .. } = definition.effect
                && let [sentence, alternatives @ ..] = &instruction(rules)[..]
            {
                let mut all = Vec::from_iter(alternatives.iter().map(|own| phrase!(own)));
                let choice = match all.pop() {
                    Some(last) if !all.is_empty() => phrase!("{} or {}", Phrase::List(all), last),
                    last => Phrase::List(Vec::from_iter(last)),
                };
                sentences.push(phrases.with(sentence, choice));
            }
        }
        sentences
            .extend(self.roles.0.iter().map(|(role, _)| phrases.say(role.instruction).to_owned()));
        if self.open.board().faces().any(|face| face == Face::Wildcard) {
            sentences.push(phrases.say("A ? stands for any letter.").to_owned());
        }
        if rules.scoring.min_length > 1 && !self.words.is_selection && game.look != Look::Grid {
            sentences
                .push(phrases.with("Words have {} letters or more.", rules.scoring.min_length));
        }
        sentences.join(" ")
    }
}

/// A dot for each step of the level, and the number of the copy among those of that level.
pub fn mark_levels(offers: &mut [Offer]) {
    let level = |offer: &Offer| offer.written().settings().page.difficulty;
    if offers.iter().all(|offer| level(offer) == level(&offers[0])) {
        return;
    }
    let mut counts = HashMap::new();
    for offer in offers {
        let Some(steps) = level(offer).map(|level| level as usize + 1) else { continue };
        let words = Vec::from_iter(offer.words.hidden.iter().map(|word| word.key));
        let copy = counts.entry((steps, words)).and_modify(|count| *count += 1).or_insert(1);
        offer.mark = format!("{}\u{a0}{copy}", "•".repeat(steps));
    }
}
