//! Finds a board again after the text has changed, where its number would lead to another.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};

use serde::{Deserialize, Serialize};

use crate::analysis::ParsedText;
use crate::syntax::{Key, split_words};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct BoardMark {
    /// Of its name, rows and claims, in halves that any client's JSON numbers can hold.
    hash: [u32; 2],
    /// Which it is of the boards with that hash, counting from the top, and how many there are.
    nth: usize,
    of: usize,
}

impl BoardMark {
    pub fn new(parsed: &ParsedText, board: usize) -> Self {
        Self::of_each(parsed, board..board + 1)[0]
    }

    pub fn of_each(parsed: &ParsedText, boards: std::ops::Range<usize>) -> Vec<Self> {
        let mut counts: HashMap<[u32; 2], usize> =
            boards.clone().map(|board| (hash(parsed, board), 0)).collect();
        let mut marks = Vec::new();
        for board in 0..parsed.syntax.boards.len() {
            let hash = hash(parsed, board);
            let Some(count) = counts.get_mut(&hash) else { continue };
            if boards.contains(&board) {
                marks.push(Self { hash, nth: *count, of: 0 });
            }
            *count += 1;
        }
        marks.into_iter().map(|mark| Self { of: counts[&mark.hash], ..mark }).collect()
    }

    /// `None` if the board has changed, or can no longer be told from its twins.
    pub fn find(self, parsed: &ParsedText) -> Option<usize> {
        let alike: Vec<usize> = (0..parsed.syntax.boards.len())
            .filter(|&board| hash(parsed, board) == self.hash)
            .collect();
        alike.get(self.nth).copied().filter(|_| alike.len() == self.of)
    }
}

fn hash(parsed: &ParsedText, board: usize) -> [u32; 2] {
    let (text, section) = (&parsed.text, parsed.syntax.section_of(board));
    let mut hasher = DefaultHasher::new();
    parsed.syntax.boards[board].rows.of(text).hash(&mut hasher);
    section.name.map(|name| name.of(text)).hash(&mut hasher);
    if section.boards.len() == 1 {
        for line in section.settings_for(Key::Words) {
            for word in split_words(text, line.value_span) {
                (line.player.map(|name| name.of(text)), word.of(text)).hash(&mut hasher);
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
        let mark = BoardMark::new(&ParsedText::new("[board]\nAB/CD\n[board]\nAB/CD".to_owned()), 1);
        let found = [
            "[board]\nXX/XX\n[board]\nAB/CD\n# moved\n[board]\nAB/CD",
            "[board]\nAB/CD",
            "[board]\nAB/CD\n[board]\nAB/CE",
            "[board]\nAB/CD\n[board]\nAB/CD\nwords = bad",
        ]
        .map(|text| mark.find(&ParsedText::new(text.to_owned())));
        assert_eq!(found, [Some(2), None, None, None]);
    }
}
