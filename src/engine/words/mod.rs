//! From letters to lists of words, and from those to a dictionary with its trie.

pub mod built_in;
pub mod dictionary;
pub mod entries;
pub mod layer;
pub mod letter_sets;
pub mod letters;
pub mod prebuilt;
pub mod sieve;
mod simple_key;
pub mod spellings;
pub mod symbols;
pub mod table;
pub mod trie;
pub mod trie_layout;
pub mod word_id;
pub mod word_list;
pub mod word_order;
