//! The sizes past which input is refused. `docs/format.md` lists them for users.

/// Bytes in a document or an included list.
pub const FILE_BYTES: usize = 64 << 20;
pub const BOARD_TILES: usize = 1_000_000;
pub const WORD_LETTERS: usize = 255;
pub const TILE_LETTERS: usize = 3;
pub const DOCUMENT_BOARDS: usize = 4_000_000;
/// Headings, settings and stray lines in a document, each of which costs far more memory than text.
pub const DOCUMENT_ITEMS: usize = 500_000;
pub const DOCUMENT_CLAIMS: usize = 1_000_000;
/// Words in a dictionary, repeats included. The trie keeps a word's number in 24 bits.
pub const DICTIONARY_WORDS: usize = 16_000_000;
pub const DICTIONARY_BYTES: usize = 128 << 20;
/// Forms of one Hunspell dictionary. Polish has about four million.
pub const HUNSPELL_FORMS: usize = 10_000_000;
pub const TRIE_NODES: usize = 40_000_000;
/// Bytes in a protocol message: room for the largest document once JSON has escaped its line ends.
pub const FRAME_BYTES: usize = 160 << 20;
/// With these, a worksheet still has room for its board.
pub const TITLE_CHARACTERS: usize = 120;
pub const INSTRUCTION_CHARACTERS: usize = 600;
pub const MESSAGE_CHARACTERS: usize = 120;
pub const CLUE_CHARACTERS: usize = 300;
pub const PAGE_BOARDS: usize = 1_000;
/// Tiles of a board that is published or previewed.
pub const PAGE_TILES: usize = 2_500;
/// Required and bonus words of all the boards of a page together.
pub const PAGE_WORDS: usize = 500_000;
/// The search for a Strands cover goes one call deeper for each.
pub const THEME_WORDS: usize = 500;
/// Each set of rude words that some board claims needs dictionaries of its own.
pub const RUDE_CLAIM_SETS: usize = 1_000;
/// Words to hide in one generated board.
pub const HIDDEN_WORDS: usize = 5_000;
