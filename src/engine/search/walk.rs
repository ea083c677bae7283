//! The depth-first search: follow the trie and the board together, from one start cell at a time.
//!
//! A branch of the trie is *closed* once nothing more can be found in it, and is never entered
//! again. That is what keeps large and repetitive boards fast.

use crate::engine::words::trie::{ENDS_WORD, Ending, NodeId, ROOT, Trie};
use crate::engine::{Board, Face, Grid, Symbol, symbols};

/// What a visitor wants after it has seen a word.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum AfterWord {
    CloseWord,
    FindOtherPaths,
    /// The walk ends as if its steps had run out.
    Stop,
}

pub struct Walk<'a, Visitor> {
    trie: &'a Trie,
    board: &'a Board,
    grid: &'a Grid,
    reuse: bool,
    /// For each symbol, the symbols that can come next anywhere on the board.
    follows: [u32; 32],
    closed: &'a mut Closed,
    cells: Vec<Cell>,
    path: Vec<u32>,
    steps_left: i64,
    visitor: Visitor,
}

/// All that a step needs to know of a cell, in one place so that it is one read from memory.
#[derive(Clone, Copy)]
struct Cell {
    /// The symbols that its tile can begin with; none while the path is on it.
    offers: u32,
    /// The symbols that its neighbours can begin with, and [`IS_PLAIN`].
    around: u32,
}

/// The tile is one letter from A to Z, so `offers` says all there is to say about it.
const IS_PLAIN: u32 = 1;

/// For each trie node, the mask bits that are closed. Reused, since it is as long as the trie.
#[derive(Debug, Default)]
pub struct Closed {
    bits: Vec<u32>,
    touched: Vec<NodeId>,
}

impl<'a, Visitor: FnMut(Ending, &[u32]) -> AfterWord> Walk<'a, Visitor> {
    pub fn new(
        trie: &'a Trie,
        board: &'a Board,
        grid: &'a Grid,
        closed: &'a mut Closed,
        visitor: Visitor,
    ) -> Self {
        closed.reset(trie.nodes().len());
        let offers: Vec<u32> = board.faces().map(Face::first_symbols).collect();
        let cell = |cell: usize| {
            let is_plain = u32::from(board.tiles[cell].plain_symbol().is_some());
            Cell {
                offers: offers[cell],
                around: grid.neighbors(cell).fold(is_plain, |around, next| around | offers[next]),
            }
        };
        let cells: Vec<Cell> = (0..offers.len()).map(cell).collect();
        let follows = follows(board, &cells);
        Self {
            trie,
            board,
            grid,
            reuse: grid.movement().reuse,
            follows,
            closed,
            cells,
            path: Vec::new(),
            steps_left: 0,
            visitor,
        }
    }

    /// Visits the words that begin with `symbol` on `cell`. Returns how many of `steps` are left,
    /// or `None` if they were too few.
    pub fn start(&mut self, symbol: Symbol, cell: usize, steps: i64) -> Option<i64> {
        self.steps_left = steps;
        let wanted = self.open(ROOT) & 1 << symbol;
        if self.cells[cell].offers & wanted != 0 {
            self.enter(ROOT, cell, wanted);
        }
        (self.steps_left >= 0).then_some(self.steps_left)
    }

    /// The words beginning with `symbol` that are not closed and whose symbol pairs the board has.
    pub fn open_words(&self, symbol: Symbol) -> Vec<Ending> {
        let mut words = Vec::new();
        let mut branches = vec![(ROOT, 1 << symbol)];
        while let Some((node, wanted)) = branches.pop() {
            let open = self.open(node) & wanted;
            if open & ENDS_WORD != 0 {
                words.push(self.trie.ending(node));
            }
            branches.extend(
                symbols::in_mask(open & !ENDS_WORD).map(|next| {
                    (self.trie.node(node).child(next), self.follows[usize::from(next)])
                }),
            );
        }
        words
    }

    /// Steps onto `cell`, whose tile begins with one of the `wanted` symbols.
    #[inline(always)]
    fn enter(&mut self, node: NodeId, cell: usize, wanted: u32) {
        let Cell { offers, around } = self.cells[cell];
        if around & IS_PLAIN != 0 {
            self.follow(node, offers.trailing_zeros() as Symbol, |walk, child| {
                walk.arrive(child, cell)
            });
        } else if let Face::Letters(key) = self.board.face(cell) {
            self.spell(node, key, cell);
        } else {
            self.spell_any_letter(node, wanted, cell);
        }
    }

    /// Goes down to a child for `visit`, and on the way back closes it if it is used up.
    #[inline(always)]
    fn follow(&mut self, node: NodeId, symbol: Symbol, visit: impl FnOnce(&mut Self, NodeId)) {
        let child = self.trie.node(node).child(symbol);
        visit(self, child);
        if self.open(child) & self.follows[usize::from(symbol & 31)] == 0 {
            self.closed.close(node, 1 << symbol);
        }
    }

    /// Follows a tile of several symbols.
    #[inline(never)]
    fn spell(&mut self, node: NodeId, key: &[Symbol], cell: usize) {
        self.follow(node, key[0], |walk, child| match key.get(1) {
            None => walk.arrive(child, cell),
            Some(next) if walk.open(child) >> next & 1 == 1 => walk.spell(child, &key[1..], cell),
            Some(_) => {}
        });
    }

    #[inline(never)]
    fn spell_any_letter(&mut self, node: NodeId, wanted: u32, cell: usize) {
        let is_plain = |walk: &Self, symbol: Symbol| {
            let after = walk.trie.node(walk.trie.node(node).child(symbol));
            symbol <= symbols::Z && after.mask & !(symbols::ASCII_BITS | ENDS_WORD) == 0
        };
        for symbol in symbols::in_mask(wanted & !ENDS_WORD) {
            if is_plain(self, symbol) {
                self.spell(node, &[symbol], cell);
            } else {
                for letter in self.trie.letters_after(node, 1 << symbol) {
                    self.spell(node, &letter, cell);
                }
            }
        }
    }

    /// The path with `cell` spells the prefix at `node`. Most such paths end right here.
    #[inline(always)]
    fn arrive(&mut self, node: NodeId, cell: usize) {
        let open = self.open(node);
        if open & (self.cells[cell].around | ENDS_WORD) != 0 {
            self.explore(node, open, cell);
        }
    }

    /// Reports the word at `node`, if there is one, and tries each neighbour.
    fn explore(&mut self, node: NodeId, open: u32, cell: usize) {
        self.steps_left -= 1;
        if self.steps_left < 0 {
            return;
        }
        let offer = self.cells[cell].offers;
        if !self.reuse {
            self.cells[cell].offers = 0;
        }
        self.path.push(cell as u32);
        if open & ENDS_WORD != 0 {
            match (self.visitor)(self.trie.ending(node), &self.path) {
                AfterWord::CloseWord => self.closed.close(node, ENDS_WORD),
                AfterWord::FindOtherPaths => {}
                AfterWord::Stop => self.steps_left = -1,
            }
        }
        // Most neighbours do not fit, and which do is unpredictable: test them all without a branch.
        let steps = self.grid.steps(cell);
        let fits = |fitting: u32, &step: &isize| {
            fitting << 1 | u32::from(self.cells[cell.wrapping_add_signed(step)].offers & open != 0)
        };
        // With a known count, the usual case is unrolled.
        let mut fitting = match steps.first_chunk::<8>() {
            Some(all) => all.iter().rev().fold(0, fits),
            None => steps.iter().rev().fold(0, fits),
        };
        if let Some(ahead) = self.grid.forced_step(&self.path) {
            let index =
                steps.iter().position(|&step| Some(cell.wrapping_add_signed(step)) == ahead);
            fitting &= index.map_or(0, |index| 1 << index);
        }
        while fitting != 0 {
            let next = cell.wrapping_add_signed(steps[fitting.trailing_zeros() as usize]);
            fitting &= fitting - 1;
            self.enter(node, next, open);
        }
        self.path.pop();
        self.cells[cell].offers = offer;
    }

    #[inline(always)]
    fn open(&self, node: NodeId) -> u32 {
        self.trie.node(node).mask & !self.closed.bits[node as usize]
    }
}

/// Lends the thread's own, since a board takes less time than allocating one would.
pub fn with_closed<T>(work: impl FnOnce(&mut Closed) -> T) -> T {
    thread_local!(static IDLE: std::cell::Cell<Closed> = std::cell::Cell::default());
    let mut closed = IDLE.take();
    let result = work(&mut closed);
    IDLE.set(closed);
    result
}

impl Closed {
    fn reset(&mut self, nodes: usize) {
        for node in self.touched.drain(..) {
            self.bits[node as usize] = 0;
        }
        if self.bits.len() < nodes {
            self.bits = vec![0; nodes];
        }
    }

    fn close(&mut self, node: NodeId, bit: u32) {
        let bits = &mut self.bits[node as usize];
        if *bits == 0 {
            self.touched.push(node);
        }
        *bits |= bit;
    }
}

/// For each symbol, the end of a word and every symbol that follows it in a tile or on a neighbour.
fn follows(board: &Board, cells: &[Cell]) -> [u32; 32] {
    let mut follows = [ENDS_WORD; 32];
    for (cell, face) in board.faces().enumerate() {
        match face {
            Face::Hole => {}
            Face::Wildcard => return [u32::MAX; 32],
            Face::Letters(key) => {
                key.windows(2).for_each(|pair| follows[usize::from(pair[0])] |= 1 << pair[1]);
                follows[usize::from(key[key.len() - 1])] |= cells[cell].around;
            }
        }
    }
    follows
}
