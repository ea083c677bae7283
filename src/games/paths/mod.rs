//! Boggle and its kin: the player finds any word of the dictionary, along any path.

mod anneal;
mod attempts;
mod breeding;
mod forecast;
mod hide;
mod lay;
mod rating;

use self::attempts::Generator;
use super::game::{Game, Look};
use super::making::needs;
use crate::engine::Rules;
use crate::syntax::table;

pub static GAME: Game = Game {
    name: "boggle",
    settings: &[&table::VALUES, &table::DICE],
    has_own_words: false,
    has_phrases: false,
    implies_english: true,
    hides_written_words: false,
    roles: &[],
    forbids: &[],
    verb: "traced",
    arrange: None,
    check: None,
    near_miss: None,
    place_word: None,
    clear_filler: None,
    room_refusal: needs::too_few_tiles,
    crowding: |_, _| None,
    least_side: Some(|request| request.template.width),
    choose_words: None,
    maker: |request| Ok(Box::new(Generator::new(request)?)),
    exact_boards: |_| Vec::new(),
    remedy: needs::more_room,
    how_to,
    look: Look::Dice,
    lists_words: |are_claimed| are_claimed,
    most_drawn: 20,
};

pub fn how_to_move(rules: &Rules) -> &'static str {
    match rules.movement.diagonals {
        true => "Make words from letters that touch, in any direction.",
        false => "Make words from letters that touch.",
    }
}

fn how_to(rules: &Rules) -> Vec<&'static str> {
    let once = (!rules.movement.reuse).then_some("Use a tile only once in each word.");
    [how_to_move(rules)].into_iter().chain(once).collect()
}
