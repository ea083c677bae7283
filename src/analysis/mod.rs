//! Text and included lists in, one immutable snapshot out. The command line and the server both
//! show an [`Analysis`], so they cannot disagree.
//!
//! A snapshot holds every board's totals. What is costly and seldom wanted, such as paths and the
//! reasons for unformable words, is worked out on request. There is no I/O here.

mod better_letters;
mod board;
mod board_words;
mod claims;
mod collect;
mod config;
mod cover_faults;
mod dictionary_cache;
mod explain;
mod findings;
mod list_notes;
mod lists;
mod masking;
mod messages;
mod occurrences;
mod open_board;
mod outcomes;
mod own_words;
mod parsed_text;
pub mod places;
mod puzzle;
#[cfg(test)]
pub mod random_text;
mod repeated_words;

mod run_reader;
mod scored_board;
#[cfg(test)]
pub mod snapshot;
mod standings;
mod strands;
#[cfg(any(test, fuzzing))]
pub mod testing;
mod typing;
mod unwanted;
mod vocabulary;

use std::collections::HashSet;
use std::sync::Arc;

use once_cell::sync::OnceCell;

pub use self::better_letters::{better_letters, letter_scores};
pub use self::board::WrittenBoard;
pub use self::claims::{Claim, Player, Round, Verdict};
pub use self::config::{Config, Forced, Game};
pub use self::cover_faults::letter_mismatch;
pub use self::dictionary_cache::{Dictionaries, DictionaryCache};
pub use self::explain::Explainer;
pub use self::findings::{Finding, Scope, findings, first_error, first_findings};
pub use self::lists::{
    BuiltInList, BuiltInWords, Included, ListError, Lists, Replacement, RudeWord,
};
pub use self::messages::{describe, describe_each, diagnostics_near};
use self::occurrences::Occurrences;
pub use self::open_board::OpenBoard;
use self::outcomes::Outcome;
pub use self::parsed_text::ParsedText;
use self::puzzle::Puzzle;

pub use self::scored_board::{FoundWord, ScoredBoard};
pub use self::standings::Standings;
pub use self::strands::Strands;
pub use self::typing::Typing;
pub use self::vocabulary::{ListedWord, Vocabulary};
use crate::control::{Cancellable, Control};
use crate::engine::symbols::Symbol;
use crate::span::Span;
use crate::syntax::{BoardId, Syntax};

#[derive(Debug)]
pub struct Analysis {
    pub parsed: Arc<ParsedText>,
    pub config: Config,
    pub vocabulary: Vocabulary,
    /// One for each board that has claims, in order.
    pub rounds: Vec<Round>,
    /// Once this is cancelled, whatever needs a search fails.
    pub control: Arc<Control>,
    outcomes: Vec<Outcome>,
    occurrences: OnceCell<Occurrences>,
    masks_rude_words: bool,
    written_rude_words: OnceCell<HashSet<&'static str>>,
}

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    pub forced: Option<&'a Forced>,
    pub dictionary: Option<Replacement<'a>>,
    /// Rude built-in words that the document does not write are shown as `j****`.
    pub masks_rude_words: bool,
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

impl Analysis {
    pub fn new(
        parsed: Arc<ParsedText>,
        lists: &dyn Lists,
        options: Options,
        control: Arc<Control>,
    ) -> Cancellable<Self> {
        let config = Config::new(&parsed, options.forced.unwrap_or(&Forced::default()));
        let previous =
            options.previous.filter(|previous| previous.config.folding == config.folding);
        let mut rounds = claims::read_all(&parsed, &config);
        let vocabulary =
            collect::vocabulary(&parsed, &config, &rounds, lists, Options { previous, ..options });
        let puzzle =
            Puzzle { parsed: &parsed, config: &config, vocabulary: &vocabulary, control: &control };
        let earlier = previous.map(|previous| (previous.puzzle(), &previous.outcomes[..]));
        let outcomes = outcomes::solve_all(puzzle, earlier, options.totals_only)?;
        claims::judge_all(puzzle, &outcomes, &mut rounds)?;
        Ok(Self {
            parsed,
            config,
            vocabulary,
            rounds,
            control,
            outcomes,
            occurrences: OnceCell::new(),
            masks_rude_words: options.masks_rude_words,
            written_rude_words: OnceCell::new(),
        })
    }

    pub fn text(&self) -> &str {
        &self.parsed.text
    }

    pub fn syntax(&self) -> &Syntax {
        &self.parsed.syntax
    }

    pub fn board(&self, id: BoardId) -> WrittenBoard<'_> {
        WrittenBoard { analysis: self, id }
    }

    pub fn boards(&self) -> impl ExactSizeIterator<Item = WrittenBoard<'_>> + Clone {
        self.syntax().board_ids().map(|id| self.board(id))
    }

    /// The board whose rows the cursor is in.
    pub fn board_at(&self, offset: usize) -> Option<WrittenBoard<'_>> {
        Some(self.board(self.syntax().boards_in(Span::at(offset)).next()?))
    }

    pub fn word_at(&self, offset: usize) -> Option<WordAt<'_>> {
        if let Some(listed) = self.vocabulary.listed_in(Span::at(offset)).next() {
            return Some(WordAt::Listed(listed));
        }
        let round = self.board(self.syntax().section_at(offset)?.boards.only()?).round()?;
        Some(WordAt::Claimed(round, round.claims.iter().find(|claim| claim.span.touches(offset))?))
    }

    /// Whether a word that was not found is certainly on no board.
    pub fn is_fully_searched(&self) -> bool {
        let is_complete =
            |outcome: &Outcome| outcome.result().is_some_and(|result| result.tally.complete);
        !self.outcomes.is_empty() && self.outcomes.iter().all(is_complete)
    }

    /// Which boards each word is on.
    pub fn occurrences(&self) -> Cancellable<&Occurrences> {
        self.occurrences.get_or_try_init(|| Occurrences::new(self.puzzle(), &self.outcomes))
    }

    fn puzzle(&self) -> Puzzle<'_> {
        Puzzle {
            parsed: &self.parsed,
            config: &self.config,
            vocabulary: &self.vocabulary,
            control: &self.control,
        }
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
        matches!(self, Self::Claimed(round, claim) if round.player_of(claim).name.is_some())
    }

    /// Empty for a claim that is no word.
    pub fn key(self) -> &'a [Symbol] {
        match self {
            Self::Listed(word) => word.key(),
            Self::Claimed(_, claim) => &claim.key,
        }
    }
}
