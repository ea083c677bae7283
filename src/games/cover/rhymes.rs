//! Lists such as cake, lake, make and take, for which nearly every layout has a word in a second place.

use std::collections::BTreeMap;

use super::layout;
use crate::base::{Phrase, phrase, quoted};
use crate::games::making::{Layout, Request, TimeLimit, split_into_tiles};

const RUN: usize = 3;
const NAMED: usize = 3;
/// Most such lists that outlast these would outlast the usual time limit too.
const ATTEMPTS: usize = 200;

/// The words are too alike if the copies of one run of letters take over two tiles in five.
pub fn crowding(request: &Request, limit: TimeLimit) -> Option<Phrase> {
    let tiles = |key| Vec::from_iter(split_into_tiles(key, request.rules.q_is_qu));
    let words = Vec::from_iter(request.keys().map(tiles));
    let mut copies = BTreeMap::<_, Vec<&str>>::new();
    for (tiles, word) in words.iter().zip(&request.hidden) {
        tiles.windows(RUN).for_each(|run| copies.entry(run).or_default().push(word.spelling));
    }
    let mut alike = copies.into_values().max_by_key(Vec::len)?;
    let is_crowded = 5 * RUN * alike.len() > 2 * request.template.tile_count();
    alike.dedup();
    let names = Phrase::some_of(alike.iter().take(NAMED).map(|word| quoted(word)), alike.len());
    let layout = || Layout::new(request, layout::room_refusal, layout::attempt);
    (is_crowded && alike.len() > NAMED && layout().ok()?.fails(ATTEMPTS, limit)).then(|| {
        phrase!("{} are too alike to be kept apart on one board; replace some of them", names)
    })
}
