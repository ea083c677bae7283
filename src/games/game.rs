//! All that the rest of the program knows of a game. Hints, diagnostics, reuse across edits, Fill,
//! `generate` and `publish` all follow from it.

use super::making::{Maker, Request, TimeLimit};
use super::review::{Arrangement, Checked, NearMiss, Setup};
use super::role::Role;
use crate::base::{Cancellable, Control, Phrase};
use crate::engine::{Board, Movement, Offence, Rules, Symbol};
use crate::syntax::Definition;

pub struct Game {
    /// As the page's script knows it, and as `rules =` chooses it.
    pub name: &'static str,
    /// The settings that mean nothing in other games.
    pub settings: &'static [&'static Definition],
    /// The board is laid out round the setter's words, which need no dictionary.
    pub has_own_words: bool,
    pub has_phrases: bool,
    /// A file that names no list plays with the built-in one.
    pub implies_english: bool,
    /// The words that are written in the dictionary are to be found, as claimed ones are.
    pub hides_written_words: bool,
    pub roles: &'static [&'static Role],
    /// What the board must not spell. It is reported unasked, and stops the page.
    pub forbids: &'static [Offence],
    /// A word "can be traced" on the board, or "read".
    pub verb: &'static str,

    /// Gives each of the setter's words tiles of its own. The dictionary's words are then a bonus.
    pub arrange: Option<Review<Arrangement>>,
    /// What else is wrong with the setter's words together. It is asked only when that is shown.
    pub check: Option<Review<Checked>>,
    pub near_miss: Option<FindNearMiss>,
    pub place_word: Option<PlaceWord>,
    pub clear_filler: Option<ClearFiller>,

    /// Why the template has no room for the hidden words, if it has none.
    pub room_refusal: fn(&Request) -> Option<Phrase>,
    /// Why they could fit only by rare luck, if that is so and a short trial has none.
    pub crowding: fn(&Request, TimeLimit) -> Option<Phrase>,
    /// The side of the first square to try. `None` if the board keeps its size whatever the words.
    pub least_side: Option<fn(&Request) -> usize>,
    /// The templates that the words could fill exactly, the best first.
    pub exact_boards: fn(&Request) -> Vec<Board>,
    pub choose_words: Option<ChooseWords>,
    pub maker: NewMaker,
    /// What to change when time runs out before the hidden words are laid.
    pub remedy: fn() -> Phrase,

    /// The first sentences of the page's instructions.
    pub how_to: fn(&Rules) -> Vec<&'static str>,
    pub look: Look,
    /// Whether the sheet lists the words to find by default, given whether they are all claimed.
    pub lists_words: fn(bool) -> bool,
    /// With no more words than this, the key draws them all though none is claimed.
    pub most_drawn: usize,
}

/// How a board is drawn on paper.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Look {
    /// Each letter is on a die. Paths overlap, so the key draws each by itself.
    Dice,
    /// Bare letters in a frame, and in the key a loop round each word.
    Grid,
    /// Bare letters, and in the key a chain of discs for each word.
    Discs,
}

type Review<Reply> = fn(Setup) -> Cancellable<Reply>;
/// Where a board comes nearest to a word that it lacks.
type FindNearMiss = fn(&Board, Movement, &[Symbol]) -> Option<NearMiss>;
/// The template with one more word and all its hidden ones, and the words that say where it went.
type PlaceWord = fn(&Request, &[Symbol], &Control) -> Cancellable<Option<(Board, String)>>;
/// The template with nothing unwanted on it, and how many hidden words had to move.
type ClearFiller = fn(Request, &Control) -> Cancellable<Option<(Board, usize)>>;
/// Which hidden words to keep, if there are too many and some of them would do.
type ChooseWords = fn(&Request) -> Option<Vec<bool>>;
/// The error says why no board at all can meet the request.
type NewMaker = for<'a> fn(&'a Request<'a>) -> Result<Box<dyn Maker + 'a>, Phrase>;

impl Game {
    pub fn takes(&self, setting: &Definition) -> bool {
        self.settings.contains(&setting)
    }

    pub fn role(&self, setting: &Definition) -> Option<&'static Role> {
        self.roles.iter().copied().find(|role| role.setting == setting)
    }
}
