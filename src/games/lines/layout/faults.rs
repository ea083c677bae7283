//! Rids a sheet of repeated and unwanted words, by moving its words and by drawing its filler again.

use rand::prelude::*;

use super::{Sheet, filler};
use crate::engine::{Board, Offence, Path, Tile};
use crate::games::lines::search::{self, Line, MOST_PLACES};
use crate::games::making::chance::{Random, pick};
use crate::games::making::{TimeLimit, clean};
use crate::syntax::Difficulty;

const ROUNDS_OF_FILLING: usize = 60;

impl Sheet<'_> {
    /// Evicts a word from each repeat and each unwanted word. False if there is none.
    pub(super) fn evict_faults(
        &mut self,
        board: &Board,
        message: &[usize],
        random: &mut Random,
        limit: TimeLimit,
    ) -> Option<bool> {
        let faults = self.faults(board, message, limit)?;
        for fault in &faults {
            let users = fault
                .iter()
                .filter(|&&cell| !self.is_given(cell) && !message.contains(&(cell as usize)))
                .map(|&cell| self.users[cell as usize].last().copied());
            match users.collect::<Option<Vec<usize>>>() {
                // An earlier eviction has mended this one too.
                None => {}
                // A word that moves shifts the message.
                Some(users) if users.is_empty() => self.evict_any(random)?,
                Some(users) => {
                    let word = pick(&users, random);
                    self.shyness[word] += 1;
                    self.evict(word);
                }
            }
        }
        Some(!faults.is_empty())
    }

    /// The paths of repeats and of unwanted words, except those that are all given tiles. A word that
    /// is laid inside another is a fault too, while one that can also be read there is none.
    fn faults(&self, board: &Board, message: &[usize], limit: TimeLimit) -> Option<Vec<Path>> {
        let unwanted = clean::faults(self.request, board, limit.control).ok()?;
        let mut faults = Vec::new();
        for fault in unwanted.found {
            // The message is the setter's own, so HELLO may have its first four letters in a row.
            let is_meant = fault.path.iter().all(|&cell| message.contains(&(cell as usize)));
            faults.extend((!is_meant || fault.offence != Offence::Unseemly).then_some(fault.path));
        }
        let movement = self.request.rules.movement;
        let (mut places, is_complete) =
            search::places(&self.hidden, board, movement, MOST_PLACES, limit.control).ok()?;
        let is_inside_a_word = |place: &Line| {
            let users = self.users[place.cells[0] as usize].iter();
            users.flat_map(|&user| &self.lines[user]).any(|host| place.lies_inside(host))
        };
        let laid = self.lines.iter().flatten();
        faults.extend(laid.filter(|own| is_inside_a_word(own)).map(|own| own.cells.clone()));
        for (index, word) in self.request.hidden.iter().enumerate() {
            let own =
                self.lines[index].as_ref().or_else(|| self.lines[self.mirrors[index]?].as_ref());
            let is_repeat = |place: &Line| {
                !own.is_some_and(|own| place.lies_in(own)) && !is_inside_a_word(place)
            };
            let places = self.hidden.find(&word.key).and_then(|id| places.remove(&id));
            faults.extend(places.into_iter().flatten().filter(is_repeat).map(|place| place.cells));
        }
        faults.retain(|path| !path.iter().all(|&cell| self.is_given(cell)));
        (unwanted.complete && is_complete).then_some(faults)
    }

    pub(super) fn fill(
        &self,
        fixed: Board,
        message: &[usize],
        random: &mut Random,
        limit: TimeLimit,
    ) -> Option<Board> {
        let is_free = |cell: &u32| fixed.tiles[*cell as usize] == Tile::WILDCARD;
        let mut board = fixed.clone();
        if self.request.difficulty == Difficulty::Hard {
            filler::add_decoys(&mut board, self.request, self.bag, random);
        }
        let is_blank = |cell: &u32| board.tiles[*cell as usize] == Tile::WILDCARD;
        let mut to_draw: Path = (0..board.tiles.len() as u32).filter(is_blank).collect();
        // On a large board, each round of new letters makes a few new faults.
        for _ in 0..ROUNDS_OF_FILLING + board.tiles.len() / 10 {
            for cell in to_draw.drain(..) {
                board.tiles[cell as usize] = self.bag.letter(random);
            }
            for fault in self.faults(&board, message, limit).filter(|_| !limit.has_run_out())? {
                to_draw.push(fault.into_iter().filter(is_free).choose(random)?);
            }
            if to_draw.is_empty() {
                return Some(board);
            }
        }
        None
    }
}
