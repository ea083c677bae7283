//! Word search: the player finds the setter's words, each in one straight line among filler.

mod check;
mod fixes;
mod layout;
mod room;
pub(super) mod search;
mod wording;

use super::game::{Game, Look};
use super::making::{Layout, needs};
use crate::engine::Offence;
use crate::syntax::table;

pub static GAME: Game = Game {
    name: "word-search",
    settings: &[&table::DIRECTIONS, &table::DIFFICULTY, &table::MESSAGE],
    has_own_words: true,
    has_phrases: true,
    implies_english: false,
    hides_written_words: true,
    roles: &[],
    // A rude path is seldom noticed, but a straight line is.
    forbids: &[Offence::Rude],
    verb: "read",
    arrange: None,
    check: Some(check::check),
    near_miss: Some(wording::near_miss),
    place_word: Some(fixes::place_word),
    clear_filler: Some(fixes::clear_filler),
    room_refusal: room::refusal,
    crowding: room::crowding,
    least_side: Some(|request| room::airy_side(request).max(request.template.width)),
    choose_words: None,
    maker: |request| Ok(Box::new(Layout::new(request, room::refusal, layout::attempt)?)),
    exact_boards: room::exact_boards,
    remedy: needs::more_room,
    how_to: |_| Vec::new(),
    look: Look::Grid,
    lists_words: |_| true,
    most_drawn: 150,
};
