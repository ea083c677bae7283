//! Which boards each word is on.

use super::Analysis;
use crate::engine::WordId;
use crate::parallel;

#[derive(Debug, Default)]
pub struct Occurrences {
    /// For each word, 0 if it is on no board, and else one more than its index in `found`.
    slots: Vec<u32>,
    found: Vec<Boards>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Boards {
    pub count: u32,
    first: [u32; 4],
}

impl Analysis {
    pub fn occurrences(&self) -> &Occurrences {
        // Boards whose words were not kept are solved again, a bounded number at a time.
        const CHUNK: usize = 8_192;
        self.occurrences.get_or_init(|| {
            let words = self.dictionary().map_or(0, |dictionary| dictionary.len());
            let mut occurrences = Occurrences { slots: vec![0; words], found: Vec::new() };
            for start in (0..self.board_count()).step_by(CHUNK) {
                let count = CHUNK.min(self.board_count() - start);
                let lists =
                    parallel::map(count, count > CHUNK / 2, |(), at| self.words(start + at));
                for (board, words) in (start as u32..).zip(lists) {
                    words.iter().for_each(|&word| occurrences.add(word, board));
                }
            }
            occurrences
        })
    }

    /// Every board on which a word was found.
    pub fn boards_with(&self, word: WordId) -> impl Iterator<Item = usize> {
        let boards = self.occurrences().of(word).copied().unwrap_or_default();
        let has_word = move |&board: &usize| self.words(board).binary_search(&word).is_ok();
        let later =
            (boards.first().last().map_or(0, |last| last + 1)..self.board_count()).filter(has_word);
        boards.first().collect::<Vec<_>>().into_iter().chain(later).take(boards.count as usize)
    }
}

impl Occurrences {
    pub fn of(&self, word: WordId) -> Option<&Boards> {
        self.found.get((self.slots[word as usize] as usize).checked_sub(1)?)
    }

    fn add(&mut self, word: WordId, board: u32) {
        let slot = &mut self.slots[word as usize];
        if *slot == 0 {
            self.found.push(Boards::default());
            *slot = self.found.len() as u32;
        }
        let boards = &mut self.found[*slot as usize - 1];
        if let Some(free) = boards.first.get_mut(boards.count as usize) {
            *free = board;
        }
        boards.count += 1;
    }
}

impl Boards {
    /// The first few.
    pub fn first(&self) -> impl Iterator<Item = usize> {
        self.first.iter().take(self.count as usize).map(|&board| board as usize)
    }
}
