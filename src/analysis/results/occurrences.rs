//! Which boards each word is on.

use std::sync::Arc;

use super::outcomes::Outcome;
use super::puzzle::Puzzle;
use crate::base::{Cancellable, parallel};
use crate::engine::{Dictionary, WordId};
use crate::syntax::BoardId;

#[derive(Debug, Default)]
pub struct Occurrences {
    /// For each word, 0 if it is on no board, and else one more than its index in `found`.
    slots: Vec<u32>,
    /// A bit for each slot that is not 0. Unlike the slots, these fit in the cache.
    taken: Vec<u64>,
    found: Vec<Boards>,
    /// The word of each of those.
    words: Vec<WordId>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Boards {
    pub count: usize,
    first: [BoardId; 4],
}

/// Boards whose words were not kept are solved again, this many at a time.
const CHUNK: usize = 8_192;

impl Occurrences {
    pub fn new(puzzle: Puzzle, outcomes: &[Outcome]) -> Cancellable<Self> {
        let mut occurrences = Self::default();
        let Some(dictionary) = puzzle.vocabulary.dictionary() else { return Ok(occurrences) };
        occurrences.slots = vec![0; dictionary.slots()];
        occurrences.taken = vec![0; dictionary.slots().div_ceil(64)];
        let boards: Vec<BoardId> = puzzle.parsed.syntax.board_ids().collect();
        for chunk in boards.chunks(CHUNK) {
            let lists = parallel::try_map(chunk.len(), chunk.len() > CHUNK / 2, |(), at| {
                words_on(puzzle, chunk[at], &outcomes[chunk[at].index()], dictionary)
            })?;
            for (&board, words) in chunk.iter().zip(lists) {
                for &word in words.iter().flat_map(|words| words.iter()) {
                    occurrences.add(word, board);
                }
            }
        }
        Ok(occurrences)
    }

    #[inline]
    pub fn of(&self, word: WordId) -> Option<&Boards> {
        let is_taken = self.taken[word.index() / 64] >> (word.index() % 64) & 1 == 1;
        is_taken.then(|| &self.found[self.slots[word.index()] as usize - 1])
    }

    /// The words that are on some board.
    pub fn words(&self) -> &[WordId] {
        &self.words
    }

    fn add(&mut self, word: WordId, board: BoardId) {
        let slot = &mut self.slots[word.index()];
        if *slot == 0 {
            self.found.push(Boards::default());
            self.words.push(word);
            self.taken[word.index() / 64] |= 1 << (word.index() % 64);
            *slot = self.found.len() as u32;
        }
        let boards = &mut self.found[*slot as usize - 1];
        if let Some(free) = boards.first.get_mut(boards.count) {
            *free = board;
        }
        boards.count += 1;
    }
}

/// A board's words by their ids in the document's dictionary, which need not be the board's own.
fn words_on(
    puzzle: Puzzle,
    board: BoardId,
    outcome: &Outcome,
    document: &Dictionary,
) -> Cancellable<Option<Arc<[WordId]>>> {
    let Some((result, own)) = outcome.result().zip(puzzle.dictionary_for(board)) else {
        return Ok(None);
    };
    let words = result.words(puzzle, board, own)?;
    if std::ptr::eq(own, document) {
        return Ok(Some(words));
    }
    Ok(Some(words.iter().filter_map(|&word| document.find(own.key(word))).collect()))
}

impl Boards {
    /// The first few, and at least one.
    pub fn first(&self) -> &[BoardId] {
        &self.first[..self.count.min(self.first.len())]
    }
}
