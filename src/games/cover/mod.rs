//! Strands: the setter's words share out all the tiles among them.

mod arrange;
mod choice;
mod layout;
mod rhymes;
pub(super) mod search;
mod shape;
mod weave;

use super::game::{Game, Look};
use super::making::Layout;
use super::paths::how_to_move;
use super::role::Role;
use crate::base::phrase;
use crate::syntax::table;

const ONE_WORD_A_LETTER: &str = "Each letter belongs to exactly one word, and no two words cross.";

static SPANGRAM: Role = Role {
    setting: &table::SPANGRAM,
    instruction: "The spangram names the theme, and touches two opposite sides.",
    in_key: "{} (the spangram, in black)",
};

pub static GAME: Game = Game {
    name: "strands",
    settings: &[&table::SPANGRAM],
    has_own_words: true,
    has_phrases: true,
    implies_english: true,
    hides_written_words: false,
    roles: &[&SPANGRAM],
    forbids: &[],
    verb: "traced",
    arrange: Some(arrange::arrange),
    check: None,
    near_miss: None,
    place_word: None,
    clear_filler: None,
    room_refusal: layout::room_refusal,
    crowding: rhymes::crowding,
    least_side: None,
    choose_words: Some(choice::choose_words),
    maker: |request| Ok(Box::new(Layout::new(request, layout::room_refusal, layout::attempt)?)),
    exact_boards: choice::exact_boards,
    remedy: || phrase!("replace a word that has many letters in common with the others"),
    how_to: |rules| vec![how_to_move(rules), ONE_WORD_A_LETTER],
    look: Look::Discs,
    lists_words: |_| false,
    most_drawn: 20,
};
