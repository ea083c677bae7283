//! Which line is each word's own, which words have more than one, and what the other tiles spell.

use std::collections::HashMap;

use super::search::{self, Line, MOST_PLACES};
use super::wording::line_name;
use crate::base::{Cancellable, Code, plural, quoted, series};
use crate::engine::{self, Board, Dictionary, Tile, symbols};
use crate::games::places::cell_name;
use crate::games::{Checked, Cure, Fault, Message, Setup};
use crate::syntax::table;

const MOST_NAMED: usize = 3;

pub fn check(Setup { board, rules, words, message, control }: Setup) -> Cancellable<Checked> {
    let counting = || words.iter().enumerate().filter(|(_, word)| word.counts);
    let mut checked = Checked::default();
    let Ok(hidden) = Dictionary::of_keys(counting().map(|(_, word)| word.key)) else {
        return Ok(checked);
    };
    let (all, is_complete) = search::places(&hidden, board, rules.movement, MOST_PLACES, control)?;
    let places_of =
        |key| hidden.find(key).and_then(|word| all.get(&word)).map_or(&[][..], |own| own);
    let mut through: HashMap<u32, Vec<&Line>> = HashMap::new();
    for (_, word) in counting() {
        for line in places_of(word.key) {
            line.cells.iter().for_each(|&cell| through.entry(cell).or_default().push(line));
        }
    }
    if !is_complete {
        let message =
            "the search for repeated words reached its limit on work, so some may not be reported";
        checked.faults.push(Fault::new(Code::SearchIncomplete, message));
    }
    for (index, word) in counting().filter(|(_, word)| places_of(word.key).len() > 1) {
        control.check()?;
        let is_free =
            |place: &&Line| through[&place.cells[0]].iter().all(|line| !place.lies_inside(line));
        let mut free: Vec<&Line> =
            places_of(word.key).iter().filter(is_free).take(MOST_NAMED + 1).collect();
        free.sort_by_key(|line| (line.cells.iter().min(), line.cells.iter().max()));
        checked.paths.extend(free.first().map(|line| (word.key.to_vec(), line.cells.clone())));
        if free.len() > 1 {
            let mut names: Vec<String> =
                free.iter().take(MOST_NAMED).map(|place| line_name(board, place)).collect();
            names.extend((free.len() > MOST_NAMED).then(|| "elsewhere".to_owned()));
            let message = format!("{} stands in more than one place", quoted(word.spelling));
            checked.faults.push(Fault {
                word: Some(index),
                places: Some(series(&names, "and")),
                cure: Some(Cure::AfterWord),
                ..Fault::new(Code::RepeatedWord, message)
            });
        }
    }
    let is_ready = words.iter().all(|word| word.counts) && !board.tiles.contains(&Tile::WILDCARD);
    if let Some(message) = message.filter(|_| is_ready && is_complete) {
        let cells = message.cells(board, |cell| through.contains_key(&(cell as u32)));
        match read_message(board, message, &cells) {
            Ok(taken) => checked.has_filler_after_message = taken < cells.len(),
            Err(places) => checked.faults.push(Fault {
                setting: Some(&table::MESSAGE),
                places: Some(places),
                cure: Some(Cure::MoreWords),
                ..Fault::new(Code::BrokenMessage, "the unused tiles do not spell the message")
            }),
        }
    }
    Ok(checked)
}

/// How many of the cells the message takes, or where it breaks off.
fn read_message(board: &Board, message: &Message, cells: &[usize]) -> Result<usize, String> {
    let (mut rest, letters) = (&message.key[..], message.lengths.iter().sum::<usize>());
    let room =
        cells.iter().map(|&cell| engine::clusters(&board.face(cell).text()).count()).sum::<usize>();
    if letters > room {
        let (letters, room) = (plural(letters, "letter"), plural(room, "tile"));
        return Err(format!("it has {letters}, and the words leave only {room}"));
    }
    for (taken, &cell) in (1..).zip(cells) {
        let Some(width) = board.face(cell).take(rest) else {
            let wanted = symbols::decode(&rest[..symbols::letter_width(rest)]);
            let (place, tile) = (cell_name(board, cell as u32), board.face(cell).text());
            return Err(format!("{place} has {tile}, where its next letter is {wanted}"));
        };
        rest = &rest[width..];
        if rest.is_empty() {
            return Ok(taken);
        }
    }
    Err(format!("they end {} too soon", plural(symbols::letters(rest).count(), "letter")))
}
