//! One board of a document, whether or not it can be read or has a score.

use std::borrow::Cow;

use crate::analysis::results::outcomes::Outcome;
use crate::analysis::{Analysis, BoardSettings, Round};
use crate::base::{Phrase, Span, excerpt, phrase};
use crate::engine::Rules;
use crate::games::{Arrangement, Game};
use crate::syntax::{BoardId, BoardReader, BoardSyntax, BoardText, Section};

#[derive(Clone, Copy, Debug)]
pub struct WrittenBoard<'a> {
    pub analysis: &'a Analysis,
    pub id: BoardId,
}

impl<'a> WrittenBoard<'a> {
    pub fn syntax(self) -> &'a BoardSyntax {
        self.analysis.syntax().board(self.id)
    }

    pub fn section(self) -> &'a Section {
        self.analysis.syntax().section_of(self.id)
    }

    pub fn first_line(self) -> Span {
        self.syntax().first_line(self.analysis.text())
    }

    pub fn game(self) -> &'static Game {
        self.rules().kind.game()
    }

    /// A word or, where the game allows one, a phrase as a single word.
    pub fn as_word<'s>(self, spelling: &'s str) -> Cow<'s, str> {
        self.analysis.config.as_word(spelling, self.rules().kind)
    }

    pub fn settings(self) -> &'a BoardSettings {
        self.analysis.contents().settings(self.id)
    }

    pub fn rules(self) -> &'a Rules {
        &self.settings().rules
    }

    pub fn reader(self) -> BoardReader<'a> {
        self.analysis.contents().reader(self.id)
    }

    pub fn read(self) -> BoardText {
        self.analysis.contents().read(self.id)
    }

    /// Whether it has no errors of its own.
    pub fn is_readable(self) -> bool {
        !matches!(self.analysis.outcomes[self.id.index()], Outcome::Unreadable)
    }

    /// What is claimed for it, if anything is.
    pub fn round(self) -> Option<&'a Round> {
        let rounds = &self.analysis.rounds;
        rounds.binary_search_by_key(&self.id, |round| round.board).ok().map(|index| &rounds[index])
    }

    pub fn arrangement(self) -> Option<&'a Arrangement> {
        self.analysis.outcomes[self.id.index()].result()?.known_details()?.arrangement.get()
    }

    pub fn has_claims(self) -> bool {
        self.round().is_some_and(|round| !round.claims.is_empty())
    }

    /// Whether named players have found words on it, so that its tiles are a matter of record.
    pub fn was_played(self) -> bool {
        self.round().is_some_and(|round| round.players.iter().any(|player| player.name.is_some()))
    }

    /// The name in its section's heading.
    pub fn name(self) -> Option<&'a str> {
        self.section().name.map(|name| name.of(self.analysis.text()))
    }

    /// Its name, numbered if its section has several boards; or else its number in the document.
    pub fn label(self) -> String {
        let boards = self.section().boards.indices();
        match self.name().map(excerpt) {
            Some(name) if boards.len() == 1 => name,
            Some(name) => format!("{name} {}", self.id.index() - boards.start + 1),
            None => (self.id.index() + 1).to_string(),
        }
    }

    /// The label as it reads in a sentence: `Warm-up`, or `board 3`.
    pub fn title(self) -> String {
        self.titled().to_string()
    }

    pub fn titled(self) -> Phrase {
        if self.name().is_some() { self.label().into() } else { phrase!("board {}", self.label()) }
    }

    /// The label as it reads on its own: `Warm-up`, or `Board 3`.
    pub fn heading(self) -> String {
        if self.name().is_some() { self.label() } else { format!("Board {}", self.label()) }
    }
}
