//! Finds a board again after the text has changed, where its number would lead to another.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use crate::analysis::ParsedText;
use crate::syntax::{BoardId, split_words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardMark {
    /// Of its name, rows and claims, in halves that any client's JSON numbers can hold.
    hash: [u32; 2],
    /// Which it is of the boards with that hash, counting from the top, and how many there are.
    nth: usize,
    of: usize,
}

impl BoardMark {
    pub fn new(parsed: &ParsedText, board: BoardId) -> Self {
        Self::of_each(parsed, &[board])[0]
    }

    /// `boards` are in order.
    pub fn of_each(parsed: &ParsedText, boards: &[BoardId]) -> Vec<Self> {
        let mut counts: HashMap<[u32; 2], usize> =
            boards.iter().map(|&board| (hash(parsed, board), 0)).collect();
        let mut marks = Vec::new();
        for board in parsed.syntax.board_ids() {
            let hash = hash(parsed, board);
            let Some(count) = counts.get_mut(&hash) else { continue };
            if boards.binary_search(&board).is_ok() {
                marks.push(Self { hash, nth: *count, of: 0 });
            }
            *count += 1;
        }
        marks.into_iter().map(|mark| Self { of: counts[&mark.hash], ..mark }).collect()
    }

    /// `None` if the board has changed, or can no longer be told from its twins.
    pub fn find(self, parsed: &ParsedText) -> Option<BoardId> {
        let alike: Vec<BoardId> =
            parsed.syntax.board_ids().filter(|&board| hash(parsed, board) == self.hash).collect();
        alike.get(self.nth).copied().filter(|_| alike.len() == self.of)
    }
}

fn hash(parsed: &ParsedText, board: BoardId) -> [u32; 2] {
    let text = &parsed.text;
    let section = parsed.syntax.section_of(board);
    let mut hasher = DefaultHasher::new();
    parsed.syntax.board(board).rows.of(text).hash(&mut hasher);
    section.name.map(|name| name.of(text)).hash(&mut hasher);
    if section.boards.len() == 1 {
        for line in section.claim_lines() {
            for word in split_words(text, line.value_span) {
                (line.about.map(|name| name.of(text)), word.of(text)).hash(&mut hasher);
            }
        }
    }
    let hash = hasher.finish();
    [hash as u32, (hash >> 32) as u32]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_board_is_found_again_only_while_it_is_certainly_the_same() {
        let twins = ParsedText::new("[board]\nAB/CD\n[board]\nAB/CD".to_owned());
        let mark = BoardMark::new(&twins, twins.syntax.board_ids().last().unwrap());
        let found = [
            "[board]\nXX/XX\n[board]\nAB/CD\n# moved\n[board]\nAB/CD",
            "[board]\nAB/CD",
            "[board]\nAB/CD\n[board]\nAB/CE",
            "[board]\nAB/CD\n[board]\nAB/CD\nwords = bad",
        ]
        .map(|text| mark.find(&ParsedText::new(text.to_owned())).map(BoardId::index));
        assert_eq!(found, [Some(2), None, None, None]);
    }
}
