//! The table's rows for letter values and dice, for what a puzzle tells its player, and for how it is printed.

use super::definition::{Definition, Effect, Field, FileSettings, PageSettings};
use super::{forms, puzzle_forms};
use crate::engine::Rules;

/// Files of format 2 may have titles such as `Book: 3`. Where a title can stand, these need their `=`.
pub static ROWS: &[&Definition] = &[
    &VALUES,
    &DICE,
    &DIFFICULTY,
    &MESSAGE,
    &CLUE,
    &BANK,
    &DATE,
    &TIMER,
    &CLOSING,
    &BOOK,
    &PAPER,
    &PER_PAGE,
    &LARGE_PRINT,
    &LOWER_CASE,
    &FONT,
    &AUTHOR,
];

pub static VALUES: Definition = Definition {
    names: &["values"],
    help: "What each letter is worth, as in a 1, b 4, qu 10. A word scores its best path, tiles can have the marks DL, TL, DW and TW, and points adds the bonus for length.",
    effect: Effect::Rule {
        field: &Field {
            form: &puzzle_forms::VALUES,
            at: |rules: &mut Rules| &mut rules.scoring.values,
        },
        value: |rules| rules.scoring.values.as_ref().map_or(String::new(), ToString::to_string),
        summary: |rules| rules.scoring.values.as_ref().map(|_| "letters have values".to_owned()),
        instruction: |rules| {
            const TOLD: &str = "Each letter scores its value. DL and TL double and triple a letter, and DW and TW the word.";
            Vec::from_iter(rules.scoring.values.as_ref().map(|_| TOLD))
        },
    },
};

pub static DICE: Definition = Definition {
    names: &["dice"],
    help: "The dice for Insert a Rolled Board: the name of a set, or the path of a file with one die to a line.",
    effect: Effect::File(&Field {
        form: &puzzle_forms::DICE,
        at: |file: &mut FileSettings| &mut file.dice,
    }),
};

pub static DIFFICULTY: Definition = Definition {
    names: &["difficulty"],
    help: "For a word search: easy runs across and down, medium also diagonally, and hard every way. It also decides how Fill crosses the words and chooses the filler.",
    effect: Effect::Page(&Field {
        form: &puzzle_forms::DIFFICULTY,
        at: |page: &mut PageSettings| &mut page.difficulty,
    }),
};

pub static MESSAGE: Definition = Definition {
    names: &["message"],
    help: "In a word search, what the tiles that no word uses spell, in reading order.",
    effect: Effect::Page(&Field {
        form: &puzzle_forms::MESSAGE,
        at: |page: &mut PageSettings| &mut page.message,
    }),
};

pub static CLUE: Definition = Definition {
    names: &["clue"],
    help: "What the player is told in place of a claimed word, as in clue otter = A river mammal.",
    effect: Effect::Clue,
};

pub static BANK: Definition = Definition {
    names: &["bank"],
    help: "What the player is given: the words, their clues, both, or none. By default, the clues if there are any.",
    effect: Effect::Page(&Field {
        form: &puzzle_forms::BANK,
        at: |page: &mut PageSettings| &mut page.bank,
    }),
};

pub static DATE: Definition = Definition {
    names: &["date"],
    help: "The day, as in 2027-01-04, on which the published page opens on this board. It is not offered earlier.",
    effect: Effect::Page(&Field {
        form: &puzzle_forms::DATE,
        at: |page: &mut PageSettings| &mut page.date,
    }),
};

pub static TIMER: Definition = Definition {
    names: &["timer"],
    help: "How long a player of the published page has, in minutes and seconds, as in 3:00.",
    effect: Effect::Page(&Field {
        form: &puzzle_forms::TIMER,
        at: |page: &mut PageSettings| &mut page.seconds,
    }),
};

pub static CLOSING: Definition = Definition {
    names: &["closing"],
    help: "What the published page says when the puzzle is solved, as in Happy birthday!",
    effect: Effect::Page(&Field {
        form: &forms::INSTRUCTIONS,
        at: |page: &mut PageSettings| &mut page.closing,
    }),
};

pub static BOOK: Definition = Definition {
    names: &["book"],
    help: "yes prints one book in place of worksheets: a title page, numbered puzzles and pages, and the solutions at the back.",
    effect: Effect::File(&Field {
        form: &forms::YES_OR_NO,
        at: |file: &mut FileSettings| &mut file.print.is_book,
    }),
};

pub static PAPER: Definition = Definition {
    names: &["paper"],
    help: "The size of a printed page. Without it, a page suits both A4 and Letter.",
    effect: Effect::File(&Field {
        form: &puzzle_forms::PAPER,
        at: |file: &mut FileSettings| &mut file.print.paper,
    }),
};

pub static PER_PAGE: Definition = Definition {
    names: &["per-page"],
    help: "How many puzzles share a printed page.",
    effect: Effect::File(&Field {
        form: &puzzle_forms::PER_PAGE,
        at: |file: &mut FileSettings| &mut file.print.per_page,
    }),
};

pub static LARGE_PRINT: Definition = Definition {
    names: &["large-print"],
    help: "yes prints every letter of a puzzle in 16 points or more.",
    effect: Effect::File(&Field {
        form: &forms::YES_OR_NO,
        at: |file: &mut FileSettings| &mut file.print.is_large,
    }),
};

pub static LOWER_CASE: Definition = Definition {
    names: &["lower-case"],
    help: "yes shows the tiles and the words in small letters, on the page, on paper and in pictures.",
    effect: Effect::File(&Field {
        form: &forms::YES_OR_NO,
        at: |file: &mut FileSettings| &mut file.print.is_lower_case,
    }),
};

pub static FONT: Definition = Definition {
    names: &["font"],
    help: "The font of a PDF: sans, school with the a and g that small children learn, or the path of a .ttf or .otf file.",
    effect: Effect::File(&Field {
        form: &puzzle_forms::FONT,
        at: |file: &mut FileSettings| &mut file.font,
    }),
};

pub static AUTHOR: Definition = Definition {
    names: &["author"],
    help: "The name on a book's title page and in its copyright notice.",
    effect: Effect::File(&Field {
        form: &forms::TITLE,
        at: |file: &mut FileSettings| &mut file.author,
    }),
};
