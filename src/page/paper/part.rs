//! The things that stand on a sheet beside its board, each drawn in lines.

use crate::base::is_right_to_left;
use crate::render::figure::{BLACK, Figure, Pen};
use crate::render::{Block, LEADING, Type, picture};

#[derive(Clone)]
pub enum Part {
    /// With the factor by which its type is larger.
    Heading(String, f32),
    Text(String),
    /// A word of a bank, with a box to tick.
    Word(String),
    Numbered(usize, String),
    /// A label, and a rule to write on.
    Line(String),
    /// A short rule for each letter, given how many each word has.
    Blanks(Vec<usize>),
    /// A small board with a word under it.
    Figure(Block, String),
    /// A line of a book's contents, with its page.
    Entry(String, usize),
    Space,
}

/// All these are in units of the type's size.
const BOX: f32 = 1.3;
const NUMBER: f32 = 2.0;
const BLANK: f32 = 1.7;
const LINE_TO_WRITE: f32 = 2.2;
const FIGURE_TILE: f32 = 1.5;
/// A longer text is broken into lines.
const WIDEST_COLUMN: f32 = 17.0;

const PEN: Pen = Pen(BLACK, 0.75);

impl Part {
    /// The width of a column that suits it.
    pub fn width(&self, plain: Type) -> f32 {
        let size = plain.size;
        match self {
            Self::Word(word) => BOX * size + plain.width(word) * 1.05,
            Self::Numbered(_, text) => {
                (NUMBER * size + plain.width(text) * 1.05).min(WIDEST_COLUMN * size)
            }
            Self::Figure(board, word) => {
                (board.width / picture::TILE * FIGURE_TILE * size).max(plain.width(word))
            }
            Self::Entry(text, _) => (2.0 * NUMBER * size + plain.width(text)).max(11.0 * size),
            _ => 9.0 * size,
        }
    }

    pub fn lines(&self, plain: Type, room: f32) -> Vec<Block> {
        let size = plain.size;
        match self {
            // Large print needs no still larger headings.
            Self::Heading(text, factor) => {
                plain.sized((size.min(13.0) * factor).max(size)).bold().lines(text, room)
            }
            Self::Text(text) => plain.lines(text, room),
            Self::Word(word) => {
                let side = 0.7 * size;
                let square = Figure::Box {
                    corner: (0.0, 0.3 * size),
                    size: (side, side),
                    radius: 0.0,
                    fill: None,
                    pen: Some(PEN),
                };
                let mark = Block { figures: vec![square], ..Block::empty(side, 0.0) };
                hanging(&mark, BOX * size, word, plain, room)
                    .into_iter()
                    .map(|line| line.of_class("listed"))
                    .collect()
            }
            Self::Numbered(number, text) => {
                let number = format!("{number}.");
                let indent = (NUMBER * size).max(plain.bold().width(&number) + size / 3.0);
                hanging(
                    &Block::stack(plain.bold().lines(&number, indent)),
                    indent,
                    text,
                    plain,
                    room,
                )
            }
            Self::Line(label) => {
                let (mut line, start) =
                    (Block::empty(room, LINE_TO_WRITE * size), plain.width(label) + size / 2.0);
                line.put(
                    0.0,
                    (LINE_TO_WRITE - LEADING) * size,
                    &Block::stack(plain.lines(label, room)),
                );
                let end = if label.is_empty() { room } else { room.min(24.0 * size) };
                line.figures.push(rule(start, end, (LINE_TO_WRITE - 0.3) * size));
                vec![line]
            }
            Self::Blanks(lengths) => blanks(lengths, size, room),
            Self::Figure(board, word) => {
                let small =
                    board.scaled((FIGURE_TILE * size / picture::TILE).min(room / board.width));
                let mut figure = Block::empty(room, 0.0);
                figure.put((room - small.width) / 2.0, 0.0, &small);
                let caption = plain.centred().lines(word, room);
                vec![Block::stack(
                    [figure].into_iter().chain(caption).chain(Self::Space.lines(plain, room)),
                )]
            }
            Self::Entry(text, page) => {
                let (page, end) = (page.to_string(), room - size);
                let mut entry = Block::stack(plain.lines(text, end - NUMBER * size));
                let number = Block::stack(plain.lines(&page, NUMBER * 2.0 * size));
                entry.put(
                    end - plain.width(&page),
                    entry.height - number.height,
                    &Block { width: 0.0, ..number },
                );
                vec![entry]
            }
            Self::Space => vec![Block::empty(0.0, size / 2.0)],
        }
    }
}

/// Indented text, with a mark before its first line.
fn hanging(mark: &Block, indent: f32, text: &str, plain: Type, room: f32) -> Vec<Block> {
    let (mark_x, text_x) =
        if is_right_to_left(text) { (room - mark.width, 0.0) } else { (0.0, indent) };
    let mut lines = Vec::new();
    for own in plain.lines(text, room - indent) {
        let mut line = Block::default();
        if lines.is_empty() {
            line.put(mark_x, plain.size / 5.0, mark);
        }
        line.put(text_x, if lines.is_empty() { plain.size / 5.0 } else { 0.0 }, &own);
        lines.push(line);
    }
    lines
}

fn blanks(lengths: &[usize], size: f32, room: f32) -> Vec<Block> {
    let (step, mut lines, mut x) = (BLANK * size, Vec::new(), room);
    for &length in lengths {
        for letter in 0..length {
            if x + step * if letter == 0 { length as f32 } else { 1.0 } > room {
                lines.push(Block::empty(room, LINE_TO_WRITE * size));
                x = 0.0;
            }
            if let Some(line) = lines.last_mut() {
                line.figures.push(rule(x, x + 0.8 * step, (LINE_TO_WRITE - 0.3) * size));
            }
            x += step;
        }
        x += step * 0.7;
    }
    lines.into_iter().map(|line| line.of_class("blanks")).collect()
}

fn rule(from: f32, to: f32, y: f32) -> Figure {
    Figure::Lines { runs: vec![vec![(from, y), (to, y)]], pen: PEN }
}
