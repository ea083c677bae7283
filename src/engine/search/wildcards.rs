//! The search for a small board with many wildcards, where a word has too many paths to walk.
//!
//! It goes through the trie once. For each prefix and each number of wildcards it keeps the set of
//! cells on which the prefix could end, as if tiles could be used twice. Those sets, and a count of the
//! letters, rule out most branches. For a word that is left, one path is sought backwards within them.

use super::bits::bits as cells;
use super::budget::Budget;
use crate::base::Cancellable;
use crate::engine::words::trie::{ENDS_WORD, Ending, NodeId, ROOT, Trie};
use crate::engine::{Face, Path, Symbol, Tile, Tracer, symbols};

/// A bit for each cell.
type Cells = u64;
/// A letter's index among those of the board. All the letters that it lacks are 0.
type Letter = usize;

struct WildcardWalk<'a, Found> {
    trie: &'a Trie,
    /// For each byte of a set and each value of it, the cells that touch those.
    touching: Vec<[Cells; 256]>,
    neighbors: [Cells; 64],
    /// The letters beyond A to Z that the board has. They follow those in the numbering.
    other_letters: Vec<Vec<Symbol>>,
    /// For each letter, the cells that hold just that.
    cells_of: Vec<Cells>,
    long_tiles: Vec<(Vec<Letter>, Cells)>,
    wildcards: Cells,
    /// A path on wildcards alone, which spells any word that is no longer.
    free_path: Path,
    /// For each letter, how many the unused tiles have, less those that the prefix needs.
    spare: Vec<i32>,
    prefix: Vec<Letter>,
    /// For each length of the prefix a row, with a set for each number of wildcards that may be used.
    ends: Vec<Cells>,
    /// The same rows, with the cells that may come next.
    nexts: Vec<Cells>,
    row: usize,
    path: Path,
    steps_left: u32,
    work: u64,
    unsettled: Vec<Ending>,
    found: Found,
}

/// With fewer, a board is still quick to walk.
pub const MANY_WILDCARDS: usize = 3;
/// A word that takes more is left to the tracer.
const MOST_STEPS: u32 = 20_000;
const STEP_COST: u64 = 8;

pub fn suits(tracer: &Tracer) -> bool {
    let (tiles, movement) = (&tracer.board().tiles, tracer.grid().movement());
    tiles.len() <= Cells::BITS as usize
        && !movement.reuse
        && movement.lines.is_none()
        && tiles.iter().filter(|&&tile| tile == Tile::WILDCARD).count() >= MANY_WILDCARDS
}

/// Reports each word once, with a path, and returns those that it gave up on.
pub fn search(
    trie: &Trie,
    tracer: &Tracer,
    budget: &mut Budget,
    found: impl FnMut(Ending, &[u32]),
) -> Cancellable<Vec<Ending>> {
    let mut search = WildcardWalk::new(trie, tracer, found);
    search.visit(ROOT, search.row - 1, budget)?;
    budget.note(search.work * STEP_COST);
    Ok(search.unsettled)
}

impl<'a, Found: FnMut(Ending, &[u32])> WildcardWalk<'a, Found> {
    fn new(trie: &'a Trie, tracer: &Tracer, found: Found) -> Self {
        let board = tracer.board();
        let mut neighbors = [0; 64];
        for (cell, set) in neighbors.iter_mut().enumerate().take(board.tiles.len()) {
            *set = tracer.grid().neighbors(cell).fold(0, |set, next| set | 1 << next);
        }
        let table = |byte: &[Cells]| {
            std::array::from_fn(|value| cells(value as Cells).fold(0, |set, bit| set | byte[bit]))
        };
        let mut search = Self {
            trie,
            touching: neighbors.chunks(8).take(board.tiles.len().div_ceil(8)).map(table).collect(),
            neighbors,
            other_letters: Vec::new(),
            cells_of: vec![0; 27],
            long_tiles: Vec::new(),
            wildcards: 0,
            free_path: Path::new(),
            spare: vec![0; 27],
            prefix: Vec::new(),
            ends: Vec::new(),
            nexts: Vec::new(),
            row: 0,
            path: Path::new(),
            steps_left: 0,
            work: 0,
            unsettled: Vec::new(),
            found,
        };
        board.faces().enumerate().for_each(|(cell, face)| search.add_tile(1 << cell, face));
        search.row = search.wildcards.count_ones() as usize + 1;
        search.ends = vec![0; search.row * (crate::base::limits::WORD_LETTERS + 2)];
        search.nexts = search.ends.clone();
        search.nexts[..search.row].fill(Cells::MAX);
        search.free_path = cells(search.wildcards)
            .map(|start| search.wander(start))
            .max_by_key(Vec::len)
            .unwrap_or_default();
        search
    }

    fn add_tile(&mut self, cell: Cells, face: Face) {
        self.wildcards |= if face == Face::Wildcard { cell } else { 0 };
        let Face::Letters(key) = face else { return };
        for letter in symbols::letters(key) {
            if self.letter(letter) == 0 {
                self.other_letters.push(letter.to_vec());
                self.cells_of.push(0);
                self.spare.push(0);
            }
        }
        let letters: Vec<Letter> =
            symbols::letters(key).map(|letter| self.letter(letter)).collect();
        letters.iter().for_each(|&letter| self.spare[letter] += 1);
        match letters[..] {
            [only] => self.cells_of[only] |= cell,
            _ => self.long_tiles.push((letters, cell)),
        }
    }

    fn letter(&self, key: &[Symbol]) -> Letter {
        match key {
            &[plain] => plain.into(),
            _ => self.other_letters.iter().position(|other| other == key).map_or(0, |at| 27 + at),
        }
    }

    /// A long path on wildcards, which takes the cell with the fewest ways on.
    fn wander(&self, start: usize) -> Path {
        let (mut path, mut free, mut next) = (Path::new(), self.wildcards, Some(start));
        while let Some(cell) = next {
            path.push(cell as u32);
            free &= !(1 << cell);
            next = cells(self.neighbors[cell] & free)
                .min_by_key(|&next| (self.neighbors[next] & free).count_ones().wrapping_sub(1));
        }
        path
    }

    /// `slack` is the number of wildcards beyond those for the letters that the board is short of.
    fn visit(&mut self, id: NodeId, slack: usize, budget: &Budget) -> Cancellable<()> {
        let node = self.trie.node(id);
        if node.mask & ENDS_WORD != 0 {
            budget.control().check()?;
            self.settle(self.trie.ending(id), slack);
        }
        for symbol in symbols::in_mask(node.mask & !ENDS_WORD) {
            let child = node.child(symbol);
            if symbol <= symbols::Z
                && self.trie.node(child).mask & !(symbols::ASCII_BITS | ENDS_WORD) == 0
            {
                self.extend(symbol.into(), child, slack, budget)?;
                continue;
            }
            for key in self.trie.letters_after(id, 1 << symbol) {
                let child = key.iter().fold(id, |id, &symbol| self.trie.node(id).child(symbol));
                self.extend(self.letter(&key), child, slack, budget)?;
            }
        }
        Ok(())
    }

    fn extend(
        &mut self,
        letter: Letter,
        id: NodeId,
        slack: usize,
        budget: &Budget,
    ) -> Cancellable<()> {
        let Some(slack) = slack.checked_sub(usize::from(self.spare[letter] <= 0)) else {
            return Ok(());
        };
        self.spare[letter] -= 1;
        self.prefix.push(letter);
        self.work += 4;
        if self.add_row(letter) {
            self.visit(id, slack, budget)?;
        }
        self.prefix.pop();
        self.spare[letter] += 1;
        Ok(())
    }

    /// False if no word can begin with the prefix.
    fn add_row(&mut self, letter: Letter) -> bool {
        let (length, row) = (self.prefix.len(), self.row);
        let (before, own) = ((length - 1) * row, length * row);
        let mut with_wildcard = 0;
        for used in 0..row {
            let next = self.nexts[before + used];
            self.ends[own + used] = next & self.cells_of[letter] | with_wildcard;
            with_wildcard = next & self.wildcards;
        }
        let mut is_inside_tile = false;
        for (letters, cell) in &self.long_tiles {
            is_inside_tile |= letters[..letters.len() - 1].contains(&letter);
            if letters[letters.len() - 1] == letter && self.prefix.ends_with(letters) {
                (0..row).for_each(|used| {
                    self.ends[own + used] |= self.nexts[own - letters.len() * row + used] & cell
                });
            }
        }
        let (mut last, mut around) = (0, 0);
        for at in own..own + row {
            if self.ends[at] != last {
                last = self.ends[at];
                around = self.around(last);
            }
            self.nexts[at] = around;
        }
        last != 0 || is_inside_tile
    }

    #[inline]
    fn around(&self, set: Cells) -> Cells {
        self.touching
            .iter()
            .zip(set.to_le_bytes())
            .fold(0, |all, (table, byte)| all | table[usize::from(byte)])
    }

    fn settle(&mut self, word: Ending, slack: usize) {
        if let Some(path) = self.free_path.get(..self.prefix.len()) {
            return (self.found)(word, path);
        }
        self.path.clear();
        self.steps_left = MOST_STEPS;
        if self.go_back(self.prefix.len(), Cells::MAX, Cells::MAX, slack) {
            (self.found)(word, &self.path);
        } else if self.steps_left == 0 {
            self.unsettled.push(word);
        }
        self.work += u64::from(MOST_STEPS - self.steps_left);
    }

    /// Finds a path on `free` cells for the first `length` letters, which ends on one of `wanted`.
    fn go_back(&mut self, length: usize, wanted: Cells, free: Cells, slack: usize) -> bool {
        let Some(&letter) = self.prefix[..length].last() else { return true };
        let choices = wanted
            & free
            & self.ends[length * self.row + (self.wildcards & free).count_ones() as usize];
        if choices == 0 || self.steps_left == 0 {
            return false;
        }
        self.steps_left -= 1;
        if MOST_STEPS - self.steps_left > 2 * self.prefix.len() as u32
            && !self.could_reach(length, choices, free)
        {
            return false;
        }
        if cells(choices & self.cells_of[letter])
            .any(|cell| self.enter(cell, length - 1, free, slack))
        {
            return true;
        }
        for index in 0..self.long_tiles.len() {
            let (letters, cell) = &self.long_tiles[index];
            if cell & choices != 0
                && self.prefix[..length].ends_with(letters)
                && self.enter(cell.trailing_zeros() as usize, length - letters.len(), free, slack)
            {
                return true;
            }
        }
        // A wildcard is spare, unless it stands for a letter that the board is short of.
        let Some(slack) = slack.checked_sub(usize::from(self.spare[letter] >= 0)) else {
            return false;
        };
        self.spare[letter] += 1;
        let is_found =
            cells(choices & self.wildcards).any(|cell| self.enter(cell, length - 1, free, slack));
        self.spare[letter] -= 1;
        is_found
    }

    /// Once a search has had to turn back, it pays to see first whether the free cells still lead
    /// to the word's start, and are enough.
    fn could_reach(&self, length: usize, mut last: Cells, free: Cells) -> bool {
        let (wildcards, mut reached, mut before) =
            ((self.wildcards & free).count_ones() as usize, last, [0; 2]);
        let is_plain = self.long_tiles.is_empty();
        for at in (1..length).rev() {
            // A tile of several letters lets a path pass over some lengths.
            let from = if is_plain { last } else { last | before[0] | before[1] };
            before = [last, before[0]];
            last = self.around(from) & free & self.ends[at * self.row + wildcards];
            reached |= last;
            if last == 0 && is_plain {
                return false;
            }
        }
        let more: usize = self
            .long_tiles
            .iter()
            .filter(|(_, cell)| cell & reached != 0)
            .map(|(letters, _)| letters.len() - 1)
            .sum();
        reached.count_ones() as usize + more >= length
    }

    #[inline]
    fn enter(&mut self, cell: usize, rest: usize, free: Cells, slack: usize) -> bool {
        let is_found = self.go_back(rest, self.neighbors[cell], free & !(1 << cell), slack);
        self.path.extend(is_found.then_some(cell as u32));
        is_found
    }
}
