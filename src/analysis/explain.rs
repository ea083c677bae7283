//! Says why a word cannot be formed.

use std::collections::HashMap;

use super::{Analysis, OpenBoard};
use crate::engine::symbols::{self, Symbol};
use crate::engine::{Budget, Face, Path, Reach};
use crate::wording::spelled_out;

/// Holds boards open, so that many words can be explained at little cost each.
pub struct Explainer<'a> {
    analysis: &'a Analysis,
    boards: Vec<(OpenBoard<'a>, Stock)>,
    /// Whether `boards` is all that the document has.
    has_every_board: bool,
}

pub struct Explanation<'a> {
    pub reason: String,
    /// The board that comes nearest, and the path as far as it gets there.
    pub board: &'a OpenBoard<'a>,
    pub path: Path,
}

/// How many of each letter a board has.
#[derive(Default)]
struct Stock {
    letters: HashMap<Vec<Symbol>, usize>,
    wildcards: usize,
}

/// A reason only has to be true, so a huge document's is taken from its first boards.
const MOST_BOARDS: usize = 64;
const MOST_BYTES: usize = 1 << 20;

impl<'a> Explainer<'a> {
    pub fn for_document(analysis: &'a Analysis) -> Self {
        let mut bytes = 0;
        let affordable = analysis.syntax().boards.iter().take(MOST_BOARDS).take_while(|board| {
            let had_room = bytes < MOST_BYTES;
            bytes += board.span.len();
            had_room
        });
        let mut explainer = Self::new(analysis, 0..affordable.count());
        explainer.has_every_board = explainer.boards.len() == analysis.board_count();
        explainer
    }

    pub fn for_board(analysis: &'a Analysis, board: usize) -> Self {
        Self::new(analysis, board..board + 1)
    }

    fn new(analysis: &'a Analysis, boards: std::ops::Range<usize>) -> Self {
        let with_stock = |open: OpenBoard<'a>| {
            let stock = Stock::of(&open);
            (open, stock)
        };
        Self {
            analysis,
            boards: boards.filter_map(|board| analysis.open_board(board)).map(with_stock).collect(),
            has_every_board: false,
        }
    }

    /// For a word that none of the boards has. `None` when no board can be read.
    pub fn explain(&self, key: &[Symbol]) -> Option<Explanation<'_>> {
        let mut budget = Budget::new(Budget::WORD / 16, self.analysis.control());
        let reaches = self
            .boards
            .iter()
            .rev()
            .map(|(open, stock)| (open, stock, open.tracer.reach(key, &mut budget)));
        let (board, stock, reach) = reaches.max_by_key(|(_, _, reach)| reach.symbols)?;
        self.analysis.control().unwind_if_cancelled();
        let title = self.analysis.parsed.board_title(board.index);
        let rules = self.analysis.rules(board.index);
        let reason = if reach.symbols == key.len() {
            format!("it is on {title}, where min-length is {}", rules.min_length)
        } else if let Some(open) = self.board_with_plain_q(key) {
            let title = self.analysis.parsed.board_title(open.index);
            format!("Q is read as Qu under these rules; with q = q, {title} would have it")
        } else if let Some(letter) = self.letter_on_no_board(key) {
            format!("no board has {}", with_article(&symbols::decode(letter)))
        } else {
            stock
                .shortage(key, rules.reuse, &title)
                .unwrap_or_else(|| dead_end(board, key, &reach, rules.reuse, &title))
        };
        Some(Explanation { reason, board, path: reach.path })
    }

    /// A board that lacks the word only because its Q is read as Qu.
    pub fn board_with_plain_q(&self, key: &[Symbol]) -> Option<&OpenBoard<'a>> {
        // Each is read again, and there may be many words to explain.
        const MOST_TILES: usize = 10_000;
        let mut boards = self.boards.iter().map(|(open, _)| open);
        boards.find(|open| open.tiles.len() <= MOST_TILES && open.has_with_plain_q(key))
    }

    fn letter_on_no_board<'k>(&self, key: &'k [Symbol]) -> Option<&'k [Symbol]> {
        let is_lacking = |letter: &&[Symbol]| {
            self.boards
                .iter()
                .all(|(_, stock)| stock.wildcards == 0 && !stock.letters.contains_key(*letter))
        };
        symbols::letters(key).find(is_lacking).filter(|_| self.has_every_board)
    }
}

impl Stock {
    fn of(open: &OpenBoard) -> Self {
        let mut stock = Self::default();
        for face in open.board().faces() {
            match face {
                Face::Hole => {}
                Face::Wildcard => stock.wildcards += 1,
                Face::Letters(key) => {
                    symbols::letters(key).for_each(|letter| match stock.letters.get_mut(letter) {
                        Some(count) => *count += 1,
                        None => drop(stock.letters.insert(letter.to_vec(), 1)),
                    })
                }
            }
        }
        stock
    }

    fn shortage(&self, key: &[Symbol], reuse: bool, title: &str) -> Option<String> {
        symbols::letters(key).find_map(|letter| {
            let has = self.letters.get(letter).copied().unwrap_or(0);
            let needs = if reuse {
                1
            } else {
                symbols::letters(key).filter(|&other| other == letter).count()
            };
            let letter = (needs > has + self.wildcards).then(|| symbols::decode(letter))?;
            let (needs, tiles) = (spelled_out(needs), spelled_out(has));
            Some(match (has, self.wildcards) {
                (0, 0) => format!("{title} has no {letter}"),
                (_, 0) => format!("needs {needs} {letter} tiles; {title} has {tiles}"),
                _ => format!(
                    "needs {needs} {letter} tiles; {title} has {}, counting wildcards",
                    spelled_out(has + self.wildcards)
                ),
            })
        })
    }
}

fn dead_end(open: &OpenBoard, key: &[Symbol], reach: &Reach, reuse: bool, title: &str) -> String {
    let (start, rest) = key.split_at(reach.symbols);
    let next = &rest[..symbols::letter_width(rest)];
    let (board, letter) = (open.board(), symbols::decode(next));
    let hides_letter = |cell: &usize| match board.face(*cell) {
        Face::Letters(tile) => symbols::letters(tile).any(|part| part == next) && tile != next,
        _ => false,
    };
    let Some(&last) = reach.path.last() else {
        return match (0..board.tiles.len()).find(hides_letter) {
            Some(cell) => format!(
                "{title} has {letter} only as part of a tile, such as {}",
                board.face(cell).text()
            ),
            None => format!("{title} has no path for it"),
        };
    };
    let start = symbols::decode(start);
    if !reach.is_furthest {
        return format!("{title} gets at least as far as {start}, but has no path for all of it");
    }
    let (unused, last_tile) =
        (if reuse { "" } else { "unused " }, board.face(last as usize).text());
    let beside = open
        .tracer
        .grid()
        .neighbors(last as usize)
        .filter(|&cell| reuse || !reach.path.contains(&(cell as u32)))
        .find(hides_letter);
    let caveat =
        beside.map_or(String::new(), |cell| format!(" ({} is one tile)", board.face(cell).text()));
    format!(
        "{title} gets as far as {start}, with no {unused}{letter} next to that {last_tile}{caveat}"
    )
}

fn with_article(letter: &str) -> String {
    let sounds_like_vowel = letter.len() == 1 && "AEFHILMNORSX".contains(letter);
    match (letter.is_ascii(), sounds_like_vowel) {
        (false, _) => format!("the letter {letter}"),
        (true, true) => format!("an {letter}"),
        (true, false) => format!("a {letter}"),
    }
}
