//! A message that a board spells with the tiles that no word uses.

use crate::base::is_right_to_left;
use crate::engine::{Board, Folding, Symbol, Tile, WordList, clusters, letters, symbols};

#[derive(Clone, Debug)]
pub struct Message {
    pub text: String,
    /// Its letters alone.
    pub key: Vec<Symbol>,
    /// How many of them each of its words has.
    pub lengths: Vec<usize>,
}

impl Message {
    /// `None` if it has no letters.
    pub fn new(text: &str, folding: &Folding) -> Option<Self> {
        let (mut key, mut lengths) = (Vec::new(), Vec::new());
        for word in text.split_whitespace() {
            let word: String = letters(word).filter(|letter| folding.is_word(letter)).collect();
            if let Ok((own, _)) = WordList::key_of(&word, folding) {
                lengths.push(clusters(&symbols::decode(&own)).count());
                key.extend(own);
            }
        }
        (!key.is_empty()).then(|| Self { text: text.to_owned(), key, lengths })
    }

    /// The cells that could hold it, in the order in which its script is read.
    pub fn cells(&self, board: &Board, is_used: impl Fn(usize) -> bool) -> Vec<usize> {
        let is_left = |&cell: &usize| board.tiles[cell] != Tile::HOLE && !is_used(cell);
        let mut cells: Vec<usize> = (0..board.tiles.len()).filter(is_left).collect();
        if is_right_to_left(&self.text) {
            cells.chunk_by_mut(|a, b| a / board.width == b / board.width).for_each(<[_]>::reverse);
        }
        cells
    }
}
