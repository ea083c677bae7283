//! One row for each setting. A row has a name of its own only if other code refers to that setting.

use super::definition::{Definition, Effect, Field, FileSettings, ListRole, PageSettings, Place};
use super::forms;
pub use super::puzzle_table::*;
use crate::engine::{Directions, Rules};

/// In the order in which they are offered and described.
static FIRST_ROWS: &[&Definition] = &[
    &RULES,
    &Definition {
        names: &["neighbors", "neighbours"],
        help: "8 lets a word step diagonally; 4 only up, down, left and right.",
        effect: Effect::Rule {
            field: &Field {
                form: &forms::EIGHT_OR_FOUR,
                at: |rules: &mut Rules| &mut rules.movement.diagonals,
            },
            value: |rules| if rules.movement.diagonals { "8" } else { "4" }.to_owned(),
            summary: |rules| {
                let count = if rules.movement.diagonals { 8 } else { 4 };
                rules.movement.lines.is_none().then(|| format!("{count} neighbours"))
            },
            instruction: |rules| {
                let is_told = !rules.movement.diagonals && rules.movement.lines.is_none();
                Vec::from_iter(is_told.then_some("No diagonal steps."))
            },
        },
    },
    &DIRECTIONS,
    &MIN_LENGTH,
    &Q,
    &Definition {
        names: &["wrap"],
        help: "yes joins the board's opposite edges.",
        effect: Effect::Rule {
            field: &Field {
                form: &forms::YES_OR_NO,
                at: |rules: &mut Rules| &mut rules.movement.wrap,
            },
            value: |rules| yes_or_no(rules.movement.wrap),
            summary: |rules| rules.movement.wrap.then(|| "edges wrap".to_owned()),
            instruction: |rules| {
                Vec::from_iter(rules.movement.wrap.then_some("Opposite edges are joined."))
            },
        },
    },
    &Definition {
        names: &["reuse"],
        help: "yes lets a word return to a tile, though never twice in a row.",
        effect: Effect::Rule {
            field: &Field {
                form: &forms::YES_OR_NO,
                at: |rules: &mut Rules| &mut rules.movement.reuse,
            },
            value: |rules| yes_or_no(rules.movement.reuse),
            summary: |rules| rules.movement.reuse.then(|| "tiles can be reused".to_owned()),
            instruction: |rules| {
                Vec::from_iter(rules.movement.reuse.then_some("A word may return to a tile."))
            },
        },
    },
    &Definition {
        names: &["points"],
        help: "The points for words of 1, 2, 3 letters and so on. The last figure repeats, or grows by +N a letter.",
        effect: Effect::Rule {
            field: &Field {
                form: &forms::POINTS,
                at: |rules: &mut Rules| &mut rules.scoring.points,
            },
            value: |rules| rules.scoring.points.to_string(),
            summary: |rules| Some(format!("points {}", rules.scoring.points)),
            instruction: |_| Vec::new(),
        },
    },
    &ACCENTS,
    &LANGUAGE,
    &FOLD,
    &Definition {
        names: &["letters"],
        help: "Lets these characters be letters, such as the apostrophe.",
        effect: Effect::File(&Field {
            form: &forms::EXTRA_LETTERS,
            at: |file: &mut FileSettings| &mut file.alphabet.extra_letters,
        }),
    },
    &LEVEL,
    &SKIP,
    &TITLE,
    &Definition {
        names: &["instructions"],
        help: "What the published page tells the player, in place of its own how-to.",
        effect: Effect::Page(&Field {
            form: &forms::INSTRUCTIONS,
            at: |page: &mut PageSettings| &mut page.instructions,
        }),
    },
    &FIND,
    &Definition {
        names: &["include"],
        help: "Adds a word list: a built-in one such as english or spanish, or a path, absolute or relative to this document.",
        effect: Effect::List(ListRole::Adds),
    },
    &Definition {
        names: &["include-bonus"],
        help: "Adds a list of bonus words, which a player may claim but does not have to find.",
        effect: Effect::List(ListRole::AddsBonus),
    },
    &Definition {
        names: &["bonus"],
        help: "Makes these bonus words, wherever else they stand.",
        effect: Effect::Words(ListRole::MakesBonus),
    },
    &Definition {
        names: &["exclude"],
        help: "Takes these words out of the dictionary, and reports any that a board can spell.",
        effect: Effect::Words(ListRole::Excludes),
    },
    &Definition {
        names: &["exclude-file"],
        help: "Takes this list's words out of the dictionary, and reports any that a board can spell.",
        effect: Effect::List(ListRole::Excludes),
    },
    &FREQUENCY_LIST,
    &WORDS,
    &SPANGRAM,
];

pub static RULES: Definition = Definition {
    names: &["rules"],
    help: "The game: contest, leetcode, boggle, big, super-big, word-hunt, ruzzle, word-blitz, spellcast, word-search or strands. Other settings change its rules one by one.",
    effect: Effect::Preset,
};

pub static DIRECTIONS: Definition = Definition {
    names: &["directions"],
    help: "The ways that a word may run in a word search: all, or a list such as E S SE NE.",
    effect: Effect::Rule {
        field: &Field {
            form: &forms::DIRECTIONS,
            at: |rules: &mut Rules| &mut rules.movement.lines,
        },
        value: |rules| rules.movement.lines.map_or(String::new(), |all| all.to_string()),
        summary: |rules| {
            rules
                .movement
                .lines
                .map(|_| format!("straight lines, directions {}", rules.movement.directions()))
        },
        instruction: |rules| {
            const WAYS: [&str; 8] = [
                "right",
                "down",
                "left",
                "up",
                "down to the right",
                "down to the left",
                "up to the right",
                "up to the left",
            ];
            match rules.movement.lines.map(|_| rules.movement.directions()) {
                None => Vec::new(),
                Some(Directions::ALL) => {
                    vec!["Words run in straight lines in any direction, also backwards."]
                }
                Some(some) => {
                    let ways = some.iter().map(|way| WAYS[way.index()]);
                    ["Words run in straight lines: {}."].into_iter().chain(ways).collect()
                }
            }
        },
    },
};

pub static MIN_LENGTH: Definition = Definition {
    names: &["min-length"],
    help: "The fewest letters that a word needs to count.",
    effect: Effect::Rule {
        field: &Field {
            form: &forms::LENGTH,
            at: |rules: &mut Rules| &mut rules.scoring.min_length,
        },
        value: |rules| rules.scoring.min_length.to_string(),
        summary: |rules| {
            (rules.scoring.min_length > 1)
                .then(|| format!("{} letters or more", rules.scoring.min_length))
        },
        // A player hears of it along with how many words there are to find.
        instruction: |_| Vec::new(),
    },
};

pub static Q: Definition = Definition {
    names: &["q"],
    help: "qu reads a lone Q tile as Qu; q reads it as one letter.",
    effect: Effect::Rule {
        field: &Field { form: &forms::QU_OR_Q, at: |rules: &mut Rules| &mut rules.q_is_qu },
        value: |rules| if rules.q_is_qu { "qu" } else { "q" }.to_owned(),
        summary: |rules| rules.q_is_qu.then(|| "Q is Qu".to_owned()),
        instruction: |_| Vec::new(),
    },
};

pub static LEVEL: Definition = Definition {
    names: &["level"],
    help: "Which words are required: easy, common, all, or a number of the most frequent. The rest are bonus words. Any list but a built-in one needs a frequency-list.",
    effect: Effect::File(&Field {
        form: &forms::LEVEL,
        at: |file: &mut FileSettings| &mut file.level,
    }),
};

pub static SKIP: Definition = Definition {
    names: &["skip"],
    help: "rude stops slurs and obscenities from counting. none allows them even on new tiles and published pages. names and abbreviations drop an included list's entries that have capitals.",
    effect: Effect::File(&Field {
        form: &forms::SKIP,
        at: |file: &mut FileSettings| &mut file.skip,
    }),
};

pub static TITLE: Definition = Definition {
    names: &["title"],
    help: "The title of the published page and of its worksheets.",
    effect: Effect::File(&Field {
        form: &forms::TITLE,
        at: |file: &mut FileSettings| &mut file.title,
    }),
};

pub static FIND: Definition = Definition {
    names: &["find"],
    help: "What a player of the published page has to find: the claimed words, or all the required ones. By default, the claimed words if the board has any.",
    effect: Effect::Page(&Field {
        form: &forms::FIND,
        at: |page: &mut PageSettings| &mut page.find,
    }),
};

pub static ACCENTS: Definition = Definition {
    names: &["accents"],
    help: "keep tells E from É; ignore does not. ignore except ñ keeps the accents of the letters named.",
    effect: Effect::File(&Field {
        form: &forms::ACCENTS,
        at: |file: &mut FileSettings| &mut file.alphabet.ignore_accents_except,
    }),
};

pub static FOLD: Definition = Definition {
    names: &["fold"],
    help: "Reads letters as others, in words and on tiles: pairs such as ä ae, œ oe, or the sets german, hebrew and kana.",
    effect: Effect::File(&Field {
        form: &forms::FOLDS,
        at: |file: &mut FileSettings| &mut file.alphabet.folds,
    }),
};

pub static LANGUAGE: Definition = Definition {
    names: &["language"],
    help: "The code of the puzzle's language, such as es. It decides which words are rude, the letters of filler, and the rules for capitals.",
    effect: Effect::File(&Field {
        form: &forms::LANGUAGE,
        at: |file: &mut FileSettings| &mut file.alphabet.language,
    }),
};

pub static FREQUENCY_LIST: Definition = Definition {
    names: &["frequency-list"],
    help: "A list with the most frequent words first. It adds no words, and lets level choose among those of the included lists.",
    effect: Effect::List(ListRole::Ranks),
};

pub static WORDS: Definition = Definition {
    names: &["words"],
    help: "Words claimed for this board. With a name, as in words Ann =, they are one player's, and a word that two players claim scores for neither.",
    effect: Effect::Claims { is_one_phrase: false },
};

pub static SPANGRAM: Definition = Definition {
    names: &["spangram"],
    help: "In Strands, the one more word or phrase that touches two opposite sides of the board.",
    effect: Effect::Claims { is_one_phrase: true },
};

fn yes_or_no(is_on: bool) -> String {
    if is_on { "yes" } else { "no" }.to_owned()
}

pub fn all() -> impl Iterator<Item = &'static Definition> + Clone {
    FIRST_ROWS.iter().chain(ROWS).copied()
}

pub fn named(name: &str) -> Option<&'static Definition> {
    all().find(|definition| definition.names.iter().any(|own| own.eq_ignore_ascii_case(name)))
}

/// A setting that can be given from outside a document, where `rules` is given apart.
pub fn from_outside(name: &str) -> Option<&'static Definition> {
    named(name).filter(|&definition| definition != &RULES && definition.is_allowed(Place::Preamble))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::Preset;

    #[test]
    fn every_value_that_is_offered_can_be_read_and_stays_readable_when_tidied() {
        for definition in all() {
            let spelling = definition.spelling();
            for value in [spelling.choices, spelling.examples, spelling.synonyms].concat() {
                assert!(definition.can_read(value), "{definition:?} = {value}");
                assert!(definition.can_read(&(spelling.tidy)(value)), "{definition:?} = {value}");
            }
        }
    }

    #[test]
    fn every_rule_gives_back_the_value_that_it_was_set_to() {
        for definition in all() {
            let Effect::Rule { field, value: written, .. } = definition.effect else { continue };
            for value in [definition.spelling().choices, definition.spelling().examples].concat() {
                let mut rules = Preset::Boggle.rules();
                field.set(&mut rules, value);
                assert_eq!(written(&rules), value, "{definition:?}");
            }
        }
    }
}
