//! Adds up what a board's words get for their best paths, from the paths that a kernel followed anyway.

use super::bits::bits;
use crate::engine::words::dictionary::Part;
use crate::engine::words::trie::NodeId;
use crate::engine::{Board, Rules, Worth};

#[derive(Default)]
pub struct PathSum {
    worth: Worth,
    /// For each node of a trie, the points of its best path so far. They are all 0 between boards.
    best: Vec<u64>,
}

impl PathSum {
    /// `paths` has the last node and the set of tiles of every path, if the kernel got that far. `None`
    /// if that does not settle the sum: a tile may be used twice, or a word is past the cap.
    pub fn of(
        &mut self,
        part: Part,
        board: &Board,
        rules: &Rules,
        paths: Option<&[(NodeId, u64)]>,
    ) -> Option<u64> {
        let Some(values) = &rules.scoring.values else { return Some(0) };
        let (paths, mut sum, mut most) = (paths.filter(|_| !rules.movement.reuse)?, 0, 0);
        self.worth.load(board, values);
        self.best.resize(self.best.len().max(part.trie.nodes().len()), 0);
        for &(node, tiles) in paths {
            let best = &mut self.best[node as usize];
            *best = self.worth.of_cells(bits(tiles)).max(*best);
        }
        let counts = |node| {
            part.word(part.trie.ending(node))
                .is_some_and(|word| word.length() >= rules.scoring.min_length)
        };
        for &(node, _) in paths {
            let points = std::mem::take(&mut self.best[node as usize]);
            if points > 0 && counts(node) {
                (sum, most) = (sum + points, most.max(points));
            }
        }
        (most < Worth::MOST).then_some(sum)
    }
}
