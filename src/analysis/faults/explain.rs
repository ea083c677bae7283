//! Says why a word cannot be formed.

use std::collections::HashMap;

use crate::analysis::{Analysis, OpenBoard, WrittenBoard};
use crate::base::{Cancellable, spelled_out};
use crate::engine::{Budget, Face, Movement, Path, Reach, Symbol, symbols};

/// Holds boards open, so that many words can be explained at little cost each.
pub struct Explainer<'a> {
    analysis: &'a Analysis,
    boards: Vec<(OpenBoard<'a>, LetterCounts)>,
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
struct LetterCounts {
    letters: HashMap<Vec<Symbol>, usize>,
    wildcards: usize,
}

/// A reason only has to be true, so a huge document's is taken from its first boards.
const MOST_BOARDS: usize = 64;
const MOST_BYTES: usize = 1 << 20;

impl<'a> Explainer<'a> {
    pub fn for_document(analysis: &'a Analysis) -> Self {
        let mut bytes = 0;
        let affordable = analysis.boards().take(MOST_BOARDS).take_while(|board| {
            let had_room = bytes < MOST_BYTES;
            bytes += board.syntax().span.len();
            had_room
        });
        let mut explainer = Self::new(analysis, affordable);
        explainer.has_every_board = explainer.boards.len() == analysis.boards().len();
        explainer
    }

    pub fn for_board(board: WrittenBoard<'a>) -> Self {
        Self::new(board.analysis, [board].into_iter())
    }

    fn new(analysis: &'a Analysis, boards: impl Iterator<Item = WrittenBoard<'a>>) -> Self {
        let with_stock = |open: OpenBoard<'a>| {
            let stock = LetterCounts::of(&open);
            (open, stock)
        };
        Self {
            analysis,
            boards: boards.filter_map(WrittenBoard::open).map(with_stock).collect(),
            has_every_board: false,
        }
    }

    /// Roughly how many tiles it looks at for one word.
    pub fn cost(&self) -> usize {
        let of_board = |(open, _): &(OpenBoard, LetterCounts)| {
            open.tiles.len() * if open.written.game().near_miss.is_some() { 32 } else { 1 }
        };
        self.boards.iter().map(of_board).sum()
    }

    /// For a word that none of the boards has. `None` when no board can be read.
    pub fn explain(&self, key: &[Symbol]) -> Cancellable<Option<Explanation<'_>>> {
        let mut budget = Budget::new(Budget::WORD / 16, &self.analysis.control);
        let mut reaches = Vec::new();
        for (open, stock) in self.boards.iter().rev() {
            reaches.push((open, stock, open.tracer.reach(key, &mut budget)?));
        }
        let Some((board, stock, reach)) =
            reaches.into_iter().max_by_key(|(_, _, reach)| reach.symbols)
        else {
            return Ok(None);
        };
        let title = board.written.title();
        let rules = board.written.rules();
        let is_short = symbols::letters(key).count() < rules.scoring.min_length;
        let reason = if reach.symbols == key.len() && !is_short {
            format!("it is on {title}, whose rules have no phrases")
        } else if reach.symbols == key.len() {
            format!("it is on {title}, where min-length is {}", rules.scoring.min_length)
        } else if let Some(other) = self.board_with_plain_q(key)? {
            format!(
                "Q is read as Qu under these rules; with q = q, {} would have it",
                other.title()
            )
        } else if let Some(explanation) =
            self.nearest_line(key).filter(|_| board.written.game().near_miss.is_some())
        {
            return Ok(Some(explanation));
        } else if let Some(letter) = self.letter_on_no_board(key) {
            format!("no board has {}", with_article(&symbols::decode(letter)))
        } else if let Some(shortage) = stock.shortage(key, rules.movement, &title) {
            shortage
        } else if board.written.game().near_miss.is_some() {
            format!("no straight line of {title} spells it")
        } else {
            dead_end(board, key, &reach, &title)
        };
        Ok(Some(Explanation { reason, board, path: reach.path }))
    }

    fn nearest_line(&self, key: &[Symbol]) -> Option<Explanation<'_>> {
        const MOST_TILES: usize = 10_000;
        let boards =
            self.boards.iter().map(|(open, _)| open).filter(|open| open.tiles.len() <= MOST_TILES);
        let misses = boards.filter_map(|open| {
            Some((
                open,
                open.written.game().near_miss?(open.board(), open.written.rules().movement, key)?,
            ))
        });
        let (open, miss) = misses.min_by_key(|(_, miss)| miss.lacking)?;
        let on = if self.boards.len() > 1 {
            format!("on {}, ", open.written.title())
        } else {
            String::new()
        };
        let reason = if miss.lacking == 0 {
            on + &miss.description
        } else {
            let cause = match self.letter_on_no_board(key) {
                Some(letter) => format!("no board has {}", with_article(&symbols::decode(letter))),
                None => "no straight line spells it".to_owned(),
            };
            format!("{cause}; {on}{}", miss.description)
        };
        Some(Explanation { reason, board: open, path: miss.path })
    }

    /// A board that lacks the word only because its Q is read as Qu.
    fn board_with_plain_q(&self, key: &[Symbol]) -> Cancellable<Option<WrittenBoard<'a>>> {
        // Each is read again, and there may be many words to explain.
        const MOST_TILES: usize = 10_000;
        for (open, _) in &self.boards {
            if open.tiles.len() <= MOST_TILES && open.has_with_plain_q(key)? {
                return Ok(Some(open.written));
            }
        }
        Ok(None)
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

impl LetterCounts {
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

    fn shortage(&self, key: &[Symbol], movement: Movement, title: &str) -> Option<String> {
        let letters: Vec<&[Symbol]> = symbols::letters(key).collect();
        letters.iter().find_map(|letter| {
            let has = self.letters.get(*letter).copied().unwrap_or(0);
            let needs = movement.copies_needed(letter, &letters);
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

fn dead_end(open: &OpenBoard, key: &[Symbol], reach: &Reach, title: &str) -> String {
    let movement = open.tracer.grid().movement();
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
    let unused = if movement.reuse { "" } else { "unused " };
    let last_tile = board.face(last as usize).text();
    let beside = open
        .tracer
        .grid()
        .neighbors(last as usize)
        .filter(|&cell| movement.may_enter(cell, &reach.path))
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

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::analysis::testing::snapshot::check_results;

    #[test]
    fn reasons() {
        check_results(
            &[
                "[dictionary]\nzap acacac contst maze\n[board Warm-up]\nACMA/APCA/TOGI/NEST",
                "rules = boggle\n[dictionary]\nqat at uit sit\n[board]\nQI/AT\n[board]\nSX/XX",
                "[dictionary]\ndog\n[board]\nCA/TS\n[board]\nCA/T",
                "[dictionary]\ndog",
            ],
            expect![[r#"
                0: -
                warning[unformable-word] `zap`: "zap" cannot be formed: no board has a Z
                warning[unformable-word] `acacac`: "acacac" cannot be formed: needs three C tiles; Warm-up has two
                warning[unformable-word] `contst`: "contst" cannot be formed: Warm-up gets as far as CONT, with no unused S next to that T
                warning[unformable-word] `maze`: "maze" cannot be formed: no board has a Z
                ---
                0: -
                0: -
                warning[unformable-word] `qat`: "qat" cannot be formed: Q is read as Qu under these rules; with q = q, board 1 would have it
                warning[short-word] `at`: "at" has 2 letters, and min-length is 3
                warning[unformable-word] `uit`: "uit" cannot be formed: board 1 has U only as part of a tile, such as QU
                warning[unformable-word] `sit`: "sit" cannot be formed: board 2 has no I
                ---
                0: -
                error
                error[ragged-board] `T`: row 2 has 1 tile, but other rows have 2
                ---
            "#]],
        );
    }
}
