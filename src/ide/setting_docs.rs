//! What each setting means, for hover and completion.

use crate::syntax::Key;

pub fn describe(key: Key) -> &'static str {
    match key {
        Key::Rules => {
            "The game: contest, leetcode, boggle, big, super-big or word-hunt. Other settings change its rules one by one."
        }
        Key::Neighbors => "8 lets a word step diagonally; 4 only up, down, left and right.",
        Key::MinLength => "The fewest letters that a word needs to count.",
        Key::Points => {
            "The points for words of 1, 2, 3 letters and so on. The last figure repeats, or grows by +N a letter."
        }
        Key::Q => "qu reads a lone Q tile as Qu; q reads it as one letter.",
        Key::Wrap => "yes joins the board's opposite edges.",
        Key::Reuse => "yes lets a word return to a tile, though never twice in a row.",
        Key::Accents => {
            "keep tells E from É; ignore does not. ignore except ñ keeps the accents of the letters named."
        }
        Key::Language => {
            "The code of a language with its own upper case, such as tr, where I is the capital of ı."
        }
        Key::Include => {
            "Adds a word list: english for the built-in one, or a path, absolute or relative to this document."
        }
        Key::Exclude => {
            "Takes these words out of the dictionary, and reports any that a board can spell."
        }
        Key::ExcludeFile => {
            "Takes this list's words out of the dictionary, and reports any that a board can spell."
        }
        Key::Words => {
            "Words claimed for this board. With a name, as in words Ann =, they are one player's, and a word that two players claim scores for neither."
        }
    }
}
