//! Which boards each word is on.

use std::sync::Arc;

use super::contents::Contents;
use super::outcomes::Outcome;
use crate::base::{Cancellable, parallel};
use crate::engine::search::bits::bits;
use crate::engine::{Dictionary, WordId};
use crate::syntax::BoardId;

#[derive(Debug, Default)]
pub struct Occurrences {
    /// A bit for each word that is on some board. Bits fit in the cache, where an index for each word would not.
    taken: Vec<u64>,
    /// For each 64 of those bits, how many earlier ones are set.
    before: Vec<u32>,
    /// The words of the set bits, and the boards of each.
    words: Vec<WordId>,
    found: Vec<Boards>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Boards {
    pub count: usize,
    first: [BoardId; 4],
}

/// Boards whose words were not kept are solved again, this many at a time. Tests have few boards.
const CHUNK: usize = if cfg!(test) { 2 } else { 8_192 };

impl Occurrences {
    pub fn new(contents: Contents, outcomes: &[Outcome]) -> Cancellable<Self> {
        let mut occurrences = Self::default();
        let Some(dictionary) = contents.vocabulary.dictionary() else { return Ok(occurrences) };
        occurrences.taken = vec![0; dictionary.slots().div_ceil(64)];
        let boards: Vec<BoardId> = contents.parsed.syntax.board_ids().collect();
        for chunk in boards.chunks(CHUNK) {
            let lists = parallel::try_map(chunk.len(), chunk.len() > 4_096, |(), at| {
                words_on(contents, chunk[at], &outcomes[chunk[at].index()], dictionary)
            })?;
            occurrences.make_room(&lists);
            for (&board, words) in chunk.iter().zip(lists) {
                words.iter().for_each(|&word| occurrences.add(word, board));
            }
        }
        Ok(occurrences)
    }

    #[inline]
    pub fn of(&self, word: WordId) -> Option<&Boards> {
        let is_taken = self.taken[word.index() / 64] >> (word.index() % 64) & 1 == 1;
        is_taken.then(|| &self.found[self.index(word)])
    }

    /// The words that are on some board.
    pub fn words(&self) -> &[WordId] {
        &self.words
    }

    #[inline]
    fn index(&self, word: WordId) -> usize {
        let (block, bit) = (word.index() / 64, word.index() % 64);
        (self.before[block] + (self.taken[block] & ((1 << bit) - 1)).count_ones()) as usize
    }

    fn make_room(&mut self, lists: &[Arc<[WordId]>]) {
        let known =
            std::mem::take(&mut self.words).into_iter().zip(std::mem::take(&mut self.found));
        for word in lists.iter().flat_map(|words| words.iter()) {
            self.taken[word.index() / 64] |= 1 << (word.index() % 64);
        }
        self.before.clear();
        for (block, &taken) in self.taken.iter().enumerate() {
            self.before.push(self.words.len() as u32);
            self.words.extend(bits(taken).map(|bit| WordId((64 * block + bit) as u32)));
        }
        self.found = vec![Boards::default(); self.words.len()];
        for (word, boards) in known {
            let index = self.index(word);
            self.found[index] = boards;
        }
    }

    fn add(&mut self, word: WordId, board: BoardId) {
        let index = self.index(word);
        let boards = &mut self.found[index];
        if let Some(free) = boards.first.get_mut(boards.count) {
            *free = board;
        }
        boards.count += 1;
    }
}

/// A board's words by their ids in the document's dictionary, which need not be the board's own.
fn words_on(
    contents: Contents,
    board: BoardId,
    outcome: &Outcome,
    document: &Dictionary,
) -> Cancellable<Arc<[WordId]>> {
    let Some((result, own)) = outcome.result().zip(contents.dictionary_for(board)) else {
        return Ok(Arc::default());
    };
    let words = result.words(contents, board, own)?;
    if std::ptr::eq(own, document) {
        return Ok(words);
    }
    Ok(words.iter().filter_map(|&word| document.find(own.key(word))).collect())
}

impl Boards {
    /// The first few, and at least one.
    pub fn first(&self) -> &[BoardId] {
        &self.first[..self.count.min(self.first.len())]
    }
}

#[cfg(test)]
mod tests {
    use crate::analysis::testing::analyze;

    #[test]
    fn words_keep_their_boards_when_later_boards_add_words_round_them() {
        let boards = ["MA/PX", "PA/MX", "CA/TX", "ZO/OX", "MA/PT", "MA/PX", "AP/MX"];
        let others = Vec::from_iter((1..=64).map(|length| "d".repeat(length))).join(" ");
        let text =
            format!("[dictionary]\ncat map zoo {others}\n[board]\n{}", boards.join("\n[board]\n"));
        let analysis = analyze(&text);
        let (all, words) = (analysis.occurrences().unwrap(), analysis.vocabulary.dictionary());
        let facts = all.words().iter().map(|&word| {
            let boards = all.of(word).unwrap();
            let first = Vec::from_iter(boards.first().iter().map(|board| board.index()));
            (words.unwrap().spelling(word), boards.count, first)
        });
        assert_eq!(
            Vec::from_iter(facts),
            [("cat", 1, vec![2]), ("map", 5, vec![0, 1, 4, 5]), ("zoo", 1, vec![3])]
        );
    }
}
