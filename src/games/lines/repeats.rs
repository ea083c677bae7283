//! The words that stand in more than one place of a word search.

use std::collections::HashMap;

use super::search::{self, Line};
use super::wording::line_name;
use crate::base::{Cancellable, Code, quoted, series};
use crate::engine::Dictionary;
use crate::games::{Cure, Fault, Setup};

const MOST_NAMED: usize = 3;

pub fn check(Setup { board, rules, words, control }: Setup) -> Cancellable<Vec<Fault>> {
    let counting = || words.iter().enumerate().filter(|(_, word)| word.counts);
    let Ok(hidden) = Dictionary::of_keys(counting().map(|(_, word)| word.key)) else {
        return Ok(Vec::new());
    };
    let (all, is_complete) =
        search::places(&hidden, board, rules.movement, MOST_NAMED + 1, control)?;
    let places_of =
        |key| hidden.find(key).and_then(|word| all.get(&word)).map_or(&[][..], |own| own);
    let mut through: HashMap<u32, Vec<(usize, &Line)>> = HashMap::new();
    for (index, word) in counting() {
        for line in places_of(word.key) {
            line.cells
                .iter()
                .for_each(|&cell| through.entry(cell).or_default().push((index, line)));
        }
    }
    let mut faults = Vec::new();
    if !is_complete {
        let message =
            "the search for repeated words reached its limit on work, so some may not be reported";
        faults.push(Fault::new(Code::SearchIncomplete, message));
    }
    for (index, word) in counting() {
        let places = places_of(word.key);
        if places.len() < 2 {
            continue;
        }
        let name = |place: &Line| {
            let holds = |&&(host, line): &&(usize, &Line)| {
                words[host].length > word.length && place.lies_in(line)
            };
            match through[&place.cells[0]].iter().find(holds) {
                Some(&(host, _)) => format!("inside {}", quoted(words[host].spelling)),
                None => line_name(board, place),
            }
        };
        let mut names: Vec<String> = places.iter().take(MOST_NAMED).map(name).collect();
        names.extend((places.len() > MOST_NAMED).then(|| "elsewhere".to_owned()));
        let message = format!("{} stands in more than one place", quoted(word.spelling));
        let (word, places, cure) =
            (Some(index), Some(series(&names, "and")), Some(Cure::AfterWord));
        faults.push(Fault { code: Code::RepeatedWord, word, message, places, cure });
    }
    Ok(faults)
}
