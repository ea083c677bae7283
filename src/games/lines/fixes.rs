//! Changes to a word search's filler that leave its words in place where they can.

use super::search::{self, Line};
use super::wording::line_name;
use super::{layout, room};
use crate::base::{Cancellable, Control};
use crate::engine::{Board, Dictionary, Face, Offence, Sighting, Symbol, Tile, WordId};
use crate::games::making::{Layout, Maker, Request, split_into_tiles};

/// Of one word. A word search with more has worse faults.
const MOST_PLACES: usize = 50;
const MOST_TRIES: usize = 50;

/// Takes the line that changes fewest tiles, and adds no repeat and no unwanted word.
pub fn place_word(
    request: &Request,
    key: &[Symbol],
    control: &Control,
) -> Cancellable<Option<(Board, String)>> {
    let (board, rules) = (&request.template, request.rules);
    let letters: Vec<&[Symbol]> = split_into_tiles(key, rules.q_is_qu).collect();
    if letters.concat() != key || letters.iter().any(|letter| letter.len() > u8::MAX.into()) {
        return Ok(None);
    }
    let Ok(words) = Dictionary::of_keys(request.keys().chain([key])) else { return Ok(None) };
    let places_on = |board: &Board| -> Cancellable<Vec<Line>> {
        let (places, _) = search::places(&words, board, rules.movement, MOST_PLACES, control)?;
        Ok(places.into_values().flatten().collect())
    };
    let (places, mut unwanted) = (places_on(board)?, request.unwanted.clone());
    unwanted.wanted.push(key);
    let mut is_used = vec![false; board.tiles.len()];
    places.iter().flat_map(|line| &line.cells).for_each(|&cell| is_used[cell as usize] = true);

    let changes = |line: &Line| -> Vec<(usize, &[Symbol])> {
        let pairs = line.cells.iter().map(|&cell| cell as usize).zip(letters.iter().copied());
        pairs.filter(|&(cell, letter)| board.face(cell) != Face::Letters(letter)).collect()
    };
    let all = search::of_length(board, rules.movement, letters.len());
    let mut free: Vec<Line> =
        all.filter(|line| changes(line).iter().all(|&(cell, _)| !is_used[cell])).collect();
    free.sort_by_cached_key(|line| changes(line).len());
    for line in free.into_iter().take(MOST_TRIES) {
        control.check()?;
        let mut changed = board.clone();
        for (cell, letter) in changes(&line) {
            changed.tiles[cell] = changed.tile_of(letter);
        }
        if places_on(&changed)?.len() == places.len() + 1
            && unwanted.allows_change(board, &changed, rules, control)?
        {
            return Ok(Some((changed, line_name(board, &line))));
        }
    }
    Ok(None)
}

pub fn clear_filler(
    mut request: Request,
    control: &Control,
) -> Cancellable<Option<(Board, usize)>> {
    let board = request.template.clone();
    let Ok(kept) = Dictionary::of_keys(request.keys()) else { return Ok(None) };
    let mut users: Vec<Vec<WordId>> = vec![Vec::new(); board.tiles.len()];
    for (word, places) in
        search::places(&kept, &board, request.rules.movement, MOST_PLACES, control)?.0
    {
        places
            .iter()
            .flat_map(|line| &line.cells)
            .for_each(|&cell| users[cell as usize].push(word));
    }

    // Each fault loses the tile that the fewest words need, which is nearly always filler.

    let mut moved: Vec<WordId> = Vec::new();
    for Sighting { offence, path, .. } in
        request.unwanted.paths_on(&board, request.rules, |_| true, control)?.found
    {
        let cells = path.iter().map(|&cell| cell as usize);
        let cell = cells.clone().min_by_key(|&cell| users[cell].len()).expect("a path has cells");
        let is_mended = cells.clone().any(|cell| request.template.tiles[cell] == Tile::WILDCARD);
        if !is_mended && (offence != Offence::Unseemly || users[cell].is_empty()) {
            request.template.tiles[cell] = Tile::WILDCARD;
            moved.extend(&users[cell]);
        }
    }
    moved.sort_unstable();
    moved.dedup();
    // A word that has to move needs room.
    for (tile, users) in request.template.tiles.iter_mut().zip(&users) {
        if !moved.is_empty() && *tile != Tile::HOLE && users.iter().all(|word| moved.contains(word))
        {
            *tile = Tile::WILDCARD;
        }
    }

    let layout = Layout::new(&request, room::refusal, layout::attempt);
    let Some(mut new) = layout.ok().and_then(|layout| layout.quickly(control)) else {
        return control.check().map(|()| None);
    };
    let is_unfilled = |cell: &usize| board.tiles[*cell] == Tile::WILDCARD && moved.is_empty();
    (0..board.tiles.len()).filter(is_unfilled).for_each(|cell| new.tiles[cell] = Tile::WILDCARD);
    Ok(Some((new, moved.len())))
}
