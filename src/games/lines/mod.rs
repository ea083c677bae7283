//! Word search: the player finds the setter's words, each in one straight line among filler.

mod fixes;
mod layout;
mod repeats;
pub(super) mod search;
mod wording;

use super::game::Game;
use super::making::Layout;
use crate::syntax::table;

pub static GAME: Game = Game {
    name: "word-search",
    settings: &[&table::DIRECTIONS],
    has_own_words: true,
    hides_dictionary: true,
    arrange: None,
    check: Some(repeats::check),
    near_miss: Some(wording::near_miss),
    place_word: Some(fixes::place_word),
    clear_filler: Some(fixes::clear_filler),
    room_refusal: layout::room_refusal,
    least_side: Some(|request| layout::airy_side(request).max(request.template.width)),
    maker: |request| Ok(Box::new(Layout::new(request, layout::room_refusal, layout::attempt)?)),
    notes: layout::nested_words,
    how_to: |_| Vec::new(),
    has_word_bank: true,
    most_drawn: 150,
};
