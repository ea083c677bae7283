//! The tiles from which a word search or a Strands is laid out.

use std::collections::BTreeMap;

use super::{Request, split_into_tiles};
use crate::engine::symbols::Symbol;
use crate::engine::{Board, Face, Tile};

/// Equal letters are equal tiles here, in any alphabet.
pub struct Stock {
    /// The template, which has made all the tiles.
    pub blank: Board,
    /// Each hidden word's tiles, in the request's order.
    pub words: Vec<Vec<Tile>>,
    /// Letters for the cells that no word uses, each as often as it should be drawn.
    pub filling: Vec<Tile>,
}

impl Stock {
    pub fn new(request: &Request) -> Self {
        let (mut blank, q_is_qu) = (request.template.clone(), request.rules.q_is_qu);
        let mut known: BTreeMap<Vec<Symbol>, Tile> = BTreeMap::new();
        for (cell, face) in request.template.faces().enumerate() {
            if let Face::Letters(letters) = face {
                blank.tiles[cell] = *known.entry(letters.to_vec()).or_insert(blank.tiles[cell]);
            }
        }
        let mut tile = |letter: &[Symbol]| {
            *known.entry(letter.to_vec()).or_insert_with(|| blank.tile_of(letter))
        };
        let words: Vec<Vec<Tile>> = request
            .hidden
            .iter()
            .map(|word| split_into_tiles(&word.key, q_is_qu).map(&mut tile).collect())
            .collect();
        // The words' own letters keep them from standing out, and the rest of the alphabet adds variety.
        let mut filling = words.concat();
        if filling.iter().any(|tile| tile.plain_symbol().is_some()) {
            let rounds = filling.len().div_ceil(78);
            let tile =
                |letter| if letter == b'Q' && q_is_qu { Tile::QU } else { Tile::ascii(letter) };
            filling.extend((b'A'..=b'Z').map(tile).cycle().take(26 * rounds));
        }
        Self { blank, words, filling }
    }
}
