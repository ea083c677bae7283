//! Text and included lists in, one immutable snapshot out. The command line and the server both
//! show an [`Analysis`], so they cannot disagree.
//!
//! A snapshot holds every board's totals. What is costly and seldom wanted, such as paths and the
//! reasons for unformable words, is worked out on request. There is no I/O here.

mod boards;
mod dictionary;
mod faults;
mod input;
mod results;
#[cfg(any(test, fuzzing))]
pub mod testing;

use std::collections::HashSet;
use std::sync::Arc;

use once_cell::sync::OnceCell;

pub use self::boards::better_letters::{better_letters, letter_scores};
pub use self::boards::written::WrittenBoard;
pub use self::input::claims::{Claim, Player, Round, Verdict};
pub use self::input::config::{BoardSettings, Config, Forced};

pub use self::boards::open::OpenBoard;
use self::boards::review;
pub use self::dictionary::cache::{Dictionaries, DictionaryCache};
use self::dictionary::collect;
pub use self::dictionary::lists::{
    BuiltInList, GivenList, Included, ListError, Lists, Replacement,
};
pub use self::faults::explain::Explainer;
pub use self::faults::findings::{Finding, Scope, findings, first_error, first_findings};
pub use self::faults::messages::{describe, describe_each, diagnostics_near};
use self::input::claims;
pub use self::input::parsed_text::ParsedText;
use self::results::contents::Contents;
use self::results::occurrences::Occurrences;
use self::results::outcomes::{self, Outcome};
use crate::base::{Cancellable, Control, Diagnostic, Span};
use crate::engine::Symbol;
use crate::games::making::DiceSet;
use crate::syntax::{BoardId, Syntax};

pub use self::boards::scored::{FoundWord, ScoredBoard};
pub use self::results::standings::Standings;

pub use self::boards::summary;
pub use self::dictionary::language::{Language, Languages};
pub use self::dictionary::vocabulary::{ListedWord, Vocabulary};
pub use self::faults::typing::Typing;
pub use self::faults::{capitals, spelling};

#[derive(Debug)]
pub struct Analysis {
    pub parsed: Arc<ParsedText>,
    pub config: Config,
    pub vocabulary: Vocabulary,
    /// One for each board that has claims, in order.
    pub rounds: Vec<Round>,
    /// Once this is cancelled, whatever needs a search fails.
    pub control: Arc<Control>,
    pub named_dice: Option<Result<DiceSet, Diagnostic>>,
    own_font: Option<Result<Vec<u8>, Diagnostic>>,
    outcomes: Vec<Outcome>,
    occurrences: OnceCell<Occurrences>,
    masks_rude_words: bool,
    written_rude_words: OnceCell<HashSet<&'static str>>,
    doubtful_words: OnceCell<Vec<(Span, String)>>,
}

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    pub forced: Option<&'a Forced>,
    pub dictionary: Option<Replacement<'a>>,
    pub frequency_list: Option<GivenList<'a>>,
    /// Rude built-in words that the document does not write are shown as `j****`.
    pub masks_rude_words: bool,
    /// The caller wants each board's totals, and seldom its words.
    pub totals_only: bool,
    /// The caller wants only the boards' words and the misreadings, so a long dictionary may lack the rest.
    /// Such an analysis must not be the `previous` of another.
    pub may_sieve: bool,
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
        let unforced = Forced::default();
        let forced = options.forced.unwrap_or(&unforced);
        let mut config = Config::new(&parsed, forced, None);
        let previous =
            options.previous.filter(|previous| previous.config.folding == config.folding);
        let mut rounds = claims::read_all(&parsed, &config);
        let vocabulary =
            collect::vocabulary(&parsed, &config, &rounds, lists, Options { previous, ..options });
        // A list that was cancelled looks as if it could not be read.
        control.check()?;
        // Letter values go by the language, which perhaps only the lists tell.
        if vocabulary.language.as_deref() != config.folding.language() {
            config = Config::new(&parsed, forced, vocabulary.language.as_deref());
        }
        let contents = Contents {
            parsed: &parsed,
            config: &config,
            vocabulary: &vocabulary,
            control: &control,
        };
        let earlier = previous.map(|previous| (previous.contents(), &previous.outcomes[..]));
        let outcomes = outcomes::solve_all(contents, earlier, options.totals_only)?;
        results::judging::judge_all(contents, &outcomes, &mut rounds)?;
        let analysis = Self {
            named_dice: input::dice::load(&parsed, &config, lists),
            own_font: input::font::load(&parsed, &config, lists),
            parsed,
            config,
            vocabulary,
            rounds,
            control,
            outcomes,
            occurrences: OnceCell::new(),
            masks_rude_words: options.masks_rude_words,
            written_rude_words: OnceCell::new(),
            doubtful_words: OnceCell::new(),
        };
        review::arrange_all(&analysis)?;
        Ok(analysis)
    }

    pub fn text(&self) -> &str {
        &self.parsed.text
    }

    pub fn dice(&self) -> Option<&DiceSet> {
        self.named_dice.as_ref()?.as_ref().ok()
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
        self.occurrences.get_or_try_init(|| Occurrences::new(self.contents(), &self.outcomes))
    }

    fn contents(&self) -> Contents<'_> {
        Contents {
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
