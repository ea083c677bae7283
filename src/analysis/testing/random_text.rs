//! Random documents and edits for the property tests.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

/// Whole lines and fragments of every form, from which random documents and edits are made.
#[rustfmt::skip]
const PIECES: &[&str] = &[
    "rules = word-search\n", "rules = strands\nmin-length = 2\n", "directions = E SW\n", "spangram = c-a\n", "words = \"t s\", 'a\n",
    "[dictionary]\n", "[board]\n", "[Board  Sky 😀 ] # c\n", "[bord", "include = english\n", "INCLUDE: \"my #1 pets.txt\"\n",
    "exclude = cat\n", "rules=Boggle\n", "min-length = 4\n", "wrap = yes\n", "accents = ignore except ñ\n", "language = tr\n",
    "points = 1,2 +3\n", "words = cat, sea; \"tea\" cot\n", "words Ann = cat dog\n", "cat\n", "dog, act\n", "Seat 'éte'\n",
    "C A\nT S\n", "c,a,t\ns,e,a\n", "EQuT\nIASC\n", "CAT/SEA\n", "Th ?  .\n A E T # x\n", "2 2\n", "3\n", "#AT#\n", "# note\n",
    "{\"board\": [[\"c\",\"a\"],[\"t\",\"s\"]], \"words\": [\"ca\", \"dog\"]}", "[[", "]", "\"", "\n", "\n", "\n\n", "\r\n", "\r",
    " ", "\t", "\u{A0}", "\u{FEFF}", ",", "/", "=", ":", "#", "a", "Q", "ß", "e\u{301}", "\u{301}", "한", "😀", "\u{1b}", "4",
];

pub fn random_text(most_pieces: usize) -> impl Strategy<Value = String> {
    let from = |pieces: &'static [&'static str]| {
        vec(select(pieces), 0..=most_pieces).prop_map(|pieces| pieces.concat())
    };
    // Half the texts keep to the whole lines, so that enough of them have results.
    prop_oneof![from(&PIECES[..32]), from(PIECES)]
}

pub fn offset_in(text: &str, place: Index) -> usize {
    text.floor_char_boundary(place.index(text.len() + 1))
}
