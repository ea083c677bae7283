//! The usual fast solver, to measure against and to check answers with: a recursive search of a
//! popcount trie, for clean A to Z input. Its command line is `contest INPUT` or `boards WORDS BOARDS`.
//!
//! It is a program of its own, which the benchmark compiles for this very processor.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::fmt::Write;
use std::fs::read_to_string;

/// The tiles that spell a word, from 1 to 26, and the word.
type Word<'a> = (Vec<u8>, &'a str);

#[derive(Clone, Copy)]
struct Node {
    /// Bit 0 says that a word ends here.
    letters: u32,
    children: u32,
}

#[derive(Clone, Copy)]
struct Mark {
    word: u32,
    length: u32,
    last_board: u32,
}

#[derive(Default)]
struct Search {
    nodes: Vec<Node>,
    marks: Vec<Mark>,
    /// Each cell's letter as a bit, cleared while the path is on it.
    tiles: Vec<u32>,
    board: u32,
    score: u32,
    count: u32,
    longest: (u32, Reverse<u32>),
}

fn main() {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let texts: Vec<String> =
        arguments[1..].iter().map(|path| read_to_string(path).unwrap()).collect();
    let fields: Vec<&str> = texts[0].split_ascii_whitespace().collect();
    let tiles = |word: &str| word.bytes().map(|letter| letter & 31).collect();
    if arguments[0] == "contest" {
        let (words, rows) = fields[1..].split_at(fields[0].parse().unwrap());
        let words = words.iter().map(|&word| (tiles(word), word));
        solve(words.collect(), rows[1..].chunks(4).map(<[_]>::to_vec));
    } else {
        let has_lone_q = |word: &str| word.split('q').skip(1).any(|rest| !rest.starts_with('u'));
        let playable = fields.into_iter().filter(|word| word.len() > 2 && !has_lone_q(word));
        let words = playable.map(|word| (tiles(&word.replace("qu", "q")), word));
        solve(words.collect(), texts[1].lines().map(|line| line.split('/').collect()));
    }
}

/// The boards all have one shape.
fn solve<'a>(mut words: Vec<Word>, boards: impl Iterator<Item = Vec<&'a str>>) {
    words.sort_unstable();
    words.dedup();
    let (mut search, mut neighbors, mut output) = (Search::new(&words), Vec::new(), String::new());
    for rows in boards {
        if neighbors.is_empty() {
            neighbors = neighbors_in(rows.len(), rows[0].len());
        }
        search.tiles.clear();
        search.tiles.extend(rows.iter().flat_map(|row| row.bytes()).map(|tile| 1 << (tile & 31)));
        search.board += 1;
        (search.score, search.count, search.longest) = Default::default();
        (0..neighbors.len()).for_each(|cell| search.step(search.nodes[0], cell, &neighbors));
        let longest = if search.count == 0 { "-" } else { words[search.longest.1.0 as usize].1 };
        writeln!(output, "{} {longest} {}", search.score, search.count).unwrap();
    }
    print!("{output}");
}

fn neighbors_in(height: usize, width: usize) -> Vec<Vec<usize>> {
    let near = |at: usize, size: usize| at.saturating_sub(1)..size.min(at + 2);
    let around = |cell: usize| {
        let in_row = move |row| near(cell % width, width).map(move |column| row * width + column);
        near(cell / width, height).flat_map(in_row).filter(|&other| other != cell).collect()
    };
    (0..height * width).map(around).collect()
}

impl Search {
    /// Lays the trie out by depth.
    fn new(words: &[Word]) -> Self {
        let mut search = Self::default();
        let mut waiting = VecDeque::from([(0, words, 0)]);
        while let Some((first, words, depth)) = waiting.pop_front() {
            let ended = usize::from(words[0].0.len() == depth);
            let children = (search.nodes.len() + waiting.len() + 1 - ended) as u32;
            let (mut letters, mut next) = (ended as u32, first + ended);
            for group in words[ended..].chunk_by(|a, b| a.0[depth] == b.0[depth]) {
                letters |= 1 << group[0].0[depth];
                waiting.push_back((next, group, depth + 1));
                next += group.len();
            }
            search.nodes.push(Node { letters, children });
            let length = words[0].1.len() as u32;
            search.marks.push(Mark { word: first as u32, length, last_board: 0 });
        }
        search
    }

    #[inline(always)]
    fn step(&mut self, from: Node, cell: usize, neighbors: &[Vec<usize>]) {
        let letter = self.tiles[cell];
        if from.letters & letter != 0 {
            let child = from.children + (from.letters & (letter - 1)).count_ones();
            self.visit(child as usize, cell, neighbors);
        }
    }

    fn visit(&mut self, id: usize, cell: usize, neighbors: &[Vec<usize>]) {
        let node = self.nodes[id];
        if node.letters & 1 == 1 && self.marks[id].last_board != self.board {
            let mark = &mut self.marks[id];
            mark.last_board = self.board;
            self.score += [0, 0, 0, 1, 1, 2, 3, 5, 11][mark.length.min(8) as usize];
            self.count += 1;
            self.longest = self.longest.max((mark.length, Reverse(mark.word)));
        }
        let letter = std::mem::take(&mut self.tiles[cell]);
        neighbors[cell].iter().for_each(|&next| self.step(node, next, neighbors));
        self.tiles[cell] = letter;
    }
}
