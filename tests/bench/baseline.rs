//! The usual fast solver, to measure against and to check answers with: a recursive search of a
//! popcount trie, for clean A to Z input. Its command line is `contest INPUT` or `boards WORDS BOARDS`.

use std::fmt::Write;
use std::fs::read_to_string;

#[derive(Clone, Copy, Default)]
struct Node {
    letters: u32,
    children: u32,
    /// One more than the word's index, or 0.
    word: u32,
}

struct Search<'a> {
    nodes: &'a [Node],
    neighbors: &'a [Vec<usize>],
    /// Each cell's letter as a bit, cleared while the path is on it.
    tiles: Vec<u32>,
    last_seen_on: &'a mut [usize],
    board: usize,
    found: Vec<u32>,
}

pub fn run(arguments: &[String]) {
    let texts: Vec<String> =
        arguments[1..].iter().map(|path| read_to_string(path).unwrap()).collect();
    let fields: Vec<&str> = texts[0].split_whitespace().collect();
    let (mut words, boards): (Vec<(String, &str)>, Vec<Vec<&str>>) = if arguments[0] == "contest" {
        let (words, rows) = fields[1..].split_at(fields[0].parse().unwrap());
        (
            words.iter().map(|&word| (word.to_owned(), word)).collect(),
            rows[1..].chunks(4).map(<[_]>::to_vec).collect(),
        )
    } else {
        let playable = fields
            .into_iter()
            .filter(|word| word.len() > 2 && !word.replace("qu", "").contains('q'));
        (
            playable.map(|word| (word.replace("qu", "q"), word)).collect(),
            texts[1].lines().map(|line| line.split('/').collect()).collect(),
        )
    };
    words.sort_unstable();
    words.dedup();
    let mut nodes = vec![Node::default()];
    build(&mut nodes, 0, &words, 0..words.len(), 0);

    let (height, width) = (boards[0].len(), boards[0][0].len());
    let near = |at: usize, size: usize| at.saturating_sub(1)..size.min(at + 2);
    let around = |cell: usize| {
        near(cell / width, height)
            .flat_map(move |row| near(cell % width, width).map(move |column| row * width + column))
    };
    let neighbors: Vec<Vec<usize>> = (0..height * width)
        .map(|cell| around(cell).filter(|&other| other != cell).collect())
        .collect();
    let (mut last_seen_on, mut output) = (vec![0; words.len() + 1], String::new());
    for (board, rows) in (1..).zip(&boards) {
        let tiles =
            rows.iter().flat_map(|row| row.bytes()).map(|letter| 1 << (letter & 31)).collect();
        let mut search = Search {
            nodes: &nodes,
            neighbors: &neighbors,
            tiles,
            last_seen_on: &mut last_seen_on,
            board,
            found: Vec::new(),
        };
        (0..height * width).for_each(|cell| search.step(nodes[0], cell));
        let found = || search.found.iter().map(|&word| words[word as usize - 1].1);
        let score: usize =
            found().map(|word| [0, 0, 0, 1, 1, 2, 3, 5, 11][word.len().min(8)]).sum();
        let longest =
            found().min_by_key(|word| (std::cmp::Reverse(word.len()), *word)).unwrap_or("-");
        writeln!(output, "{score} {longest} {}", search.found.len()).unwrap();
    }
    print!("{output}");
}

fn build(
    nodes: &mut Vec<Node>,
    id: usize,
    words: &[(String, &str)],
    mut range: std::ops::Range<usize>,
    depth: usize,
) {
    if words[range.start].0.len() == depth {
        range.start += 1;
        nodes[id].word = range.start as u32;
    }
    let letter = |word: &(String, &str)| word.0.as_bytes()[depth] & 31;
    let groups = || words[range.clone()].chunk_by(|a, b| letter(a) == letter(b));
    let first = nodes.len();
    nodes.resize(first + groups().count(), Node::default());
    nodes[id].children = first as u32;
    let mut start = range.start;
    for (child, group) in (first..).zip(groups()) {
        nodes[id].letters |= 1 << letter(&group[0]);
        build(nodes, child, words, start..start + group.len(), depth + 1);
        start += group.len();
    }
}

impl Search<'_> {
    #[inline(always)]
    fn step(&mut self, from: Node, cell: usize) {
        let letter = self.tiles[cell];
        if from.letters & letter != 0 {
            self.tiles[cell] = 0;
            self.visit(
                self.nodes[(from.children + (from.letters & (letter - 1)).count_ones()) as usize],
                cell,
            );
            self.tiles[cell] = letter;
        }
    }

    fn visit(&mut self, node: Node, cell: usize) {
        if node.word != 0
            && std::mem::replace(&mut self.last_seen_on[node.word as usize], self.board)
                != self.board
        {
            self.found.push(node.word);
        }
        self.neighbors[cell].iter().for_each(|&next| self.step(node, next));
    }
}
