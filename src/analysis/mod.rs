//! Text and included lists in, one immutable snapshot out. The command line and the server both
//! show an [`Analysis`], so they cannot disagree.
//!
//! A snapshot holds every board's totals. What is costly and seldom wanted, such as paths and the
//! reasons for unformable words, is worked out on request. There is no I/O here.

mod better_letters;
mod boards;
mod claims;
mod collect;
mod config;
mod dictionary_cache;
mod explain;
mod findings;
mod occurrences;
#[cfg(test)]
pub mod random_text;
#[cfg(any(test, fuzzing))]
pub mod testing;
#[cfg(test)]
mod tests;
mod typing;
mod vocabulary;

use std::path::PathBuf;
use std::sync::{Arc, OnceLock};

pub use self::better_letters::better_letters;
pub use self::boards::OpenBoard;
pub use self::claims::{Claim, Player, Round, Verdict};
pub use self::config::{Config, Game};
pub use self::dictionary_cache::DictionaryCache;
pub use self::explain::Explainer;
pub use self::findings::{Finding, Scope};
pub use self::occurrences::Occurrences;
pub use self::typing::Typing;
pub use self::vocabulary::{ListedWord, Vocabulary};
use crate::control::Control;
use crate::diagnostic::Code;
use crate::engine::{Dictionary, Folding, Preset};
use crate::span::Span;
use crate::syntax::{ListFile, Syntax};

/// A document's text with its outline.
#[derive(Debug)]
pub struct ParsedText {
    pub text: String,
    pub syntax: Syntax,
}

#[derive(Debug)]
pub struct Analysis {
    pub parsed: Arc<ParsedText>,
    pub config: Config,
    pub vocabulary: Vocabulary,
    /// One for each board that has claims, in order.
    pub rounds: Vec<Round>,
    outcomes: Vec<boards::Outcome>,
    occurrences: OnceLock<Occurrences>,
    /// Once this is cancelled, anything that needs a search unwinds.
    control: Arc<Control>,
}

/// Where the word lists come from.
pub trait Lists {
    fn english(&self, folding: &Folding) -> Arc<ListFile>;
    fn file(&self, written: &str, folding: &Folding) -> Result<Included, ListError>;
    fn cache(&self) -> &DictionaryCache;
}

#[derive(Clone, Debug)]
pub struct Included {
    pub name: String,
    /// `None` for the built-in list.
    pub path: Option<PathBuf>,
    pub list: Arc<ListFile>,
}

#[derive(Clone, Debug)]
pub struct ListError {
    pub code: Code,
    pub cause: String,
}

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    /// Takes the place of every `rules` setting.
    pub rules: Option<Preset>,
    /// Takes the place of the document's dictionary.
    pub dictionary: Option<&'a dyn Fn(&Folding) -> Included>,
    /// The caller wants each board's totals, and seldom its words.
    pub totals_only: bool,
    /// An analysis of similar text. It saves work, and never changes the result.
    pub previous: Option<&'a Analysis>,
}

/// A word written in the dictionary or claimed for a board.
#[derive(Clone, Copy, Debug)]
pub enum WordAt<'a> {
    Listed(ListedWord<'a>),
    Claimed(&'a Round, &'a Claim),
}

impl Included {
    pub fn english(list: Arc<ListFile>) -> Self {
        Self { name: "english".to_owned(), path: None, list }
    }
}

impl ParsedText {
    pub fn new(text: String) -> Arc<Self> {
        Arc::new(Self { syntax: Syntax::parse(&text), text })
    }

    /// For text that someone is typing at `cursor`.
    pub fn while_typing(text: String, cursor: usize) -> Arc<Self> {
        Arc::new(Self { syntax: Syntax::parse_while_typing(&text, cursor), text })
    }

    /// For a document whose text is past the limit, and was not kept.
    pub fn too_large() -> Arc<Self> {
        Arc::new(Self { syntax: Syntax::too_large(), text: String::new() })
    }

    /// The board's name, numbered if its section has several; or else its number in the document.
    pub fn board_label(&self, board: usize) -> String {
        let section = self.syntax.section_of(board);
        match section.name.map(|name| crate::wording::excerpt(name.of(&self.text))) {
            Some(name) if section.boards.len() == 1 => name,
            Some(name) => format!("{name} {}", board - section.boards.start + 1),
            None => (board + 1).to_string(),
        }
    }

    /// The label as it reads in a sentence: `Warm-up`, or `board 3`.
    pub fn board_title(&self, board: usize) -> String {
        let prefix = if self.syntax.section_of(board).name.is_some() { "" } else { "board " };
        format!("{prefix}{}", self.board_label(board))
    }
}

impl Analysis {
    /// Unwinds with [`crate::control::Cancelled`] if `control` is cancelled meanwhile.
    pub fn new(
        parsed: Arc<ParsedText>,
        lists: &dyn Lists,
        options: Options,
        control: Arc<Control>,
    ) -> Self {
        let config = Config::new(&parsed, options.rules);
        let previous =
            options.previous.filter(|previous| previous.config.folding == config.folding);
        let options = Options { previous, ..options };
        let vocabulary = collect::vocabulary(&parsed, &config.folding, lists, options);
        let (rounds, outcomes, occurrences) = Default::default();
        let mut analysis =
            Self { parsed, config, vocabulary, rounds, outcomes, occurrences, control };
        analysis.outcomes = analysis.solve_boards(options);
        analysis.rounds = claims::judge_all(&analysis);
        analysis
    }

    pub fn text(&self) -> &str {
        &self.parsed.text
    }

    pub fn syntax(&self) -> &Syntax {
        &self.parsed.syntax
    }

    pub fn control(&self) -> &Control {
        &self.control
    }

    /// `None` when it failed to load.
    pub fn dictionary(&self) -> Option<&Dictionary> {
        self.vocabulary.dictionary()
    }

    pub fn round(&self, board: usize) -> Option<&Round> {
        self.rounds
            .binary_search_by_key(&board, |round| round.board)
            .ok()
            .map(|index| &self.rounds[index])
    }

    /// Whether named players have found words on the board, so that its tiles are a matter of record.
    pub fn was_played(&self, board: usize) -> bool {
        self.round(board)
            .is_some_and(|round| round.players.iter().any(|player| player.name.is_some()))
    }

    pub fn word_at(&self, offset: usize) -> Option<WordAt<'_>> {
        if let Some(listed) = self.vocabulary.listed_in(Span::at(offset)).next() {
            return Some(WordAt::Listed(listed));
        }
        let round = self.round(self.syntax().section_at(offset)?.boards.start)?;
        Some(WordAt::Claimed(round, round.claims.iter().find(|claim| claim.span.touches(offset))?))
    }
}

impl<'a> WordAt<'a> {
    pub fn span(self) -> Span {
        match self {
            Self::Listed(word) => word.span,
            Self::Claimed(_, claim) => claim.span,
        }
    }

    /// Whether a named player claimed it.
    pub fn is_players(self) -> bool {
        matches!(self, Self::Claimed(round, claim) if round.players[claim.player].name.is_some())
    }

    /// Empty for a claim that is no word.
    pub fn key(self) -> &'a [u8] {
        match self {
            Self::Listed(word) => word.key(),
            Self::Claimed(_, claim) => &claim.key,
        }
    }
}
