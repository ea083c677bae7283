//! The things that stand on a sheet beside its board, each drawn in lines.

use crate::base::is_right_to_left;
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

impl Part {
    /// The width of a column that suits it.
    pub fn width(&self, size: f32) -> f32 {
        let plain = Type::plain(size);
        match self {
            Self::Word(word) => BOX * size + plain.width(word) * 1.1,
            Self::Numbered(_, text) => {
                (NUMBER * size + plain.width(text) * 1.1).min(WIDEST_COLUMN * size)
            }
            Self::Figure(board, word) => {
                (board.width / picture::TILE * FIGURE_TILE * size).max(plain.width(word))
            }
            _ => 9.0 * size,
        }
    }

    pub fn lines(&self, size: f32, room: f32) -> Vec<Block> {
        let plain = Type::plain(size);
        match self {
            // Large print needs no still larger headings.
            Self::Heading(text, factor) => {
                Type::bold((size.min(13.0) * factor).max(size)).lines(text, room)
            }
            Self::Text(text) => plain.lines(text, room),
            Self::Word(word) => {
                let svg = format!(
                    r##"<rect y="{:.1}" width="{1:.1}" height="{1:.1}" fill="none" stroke="#000" stroke-width=".7"/>"##,
                    0.3 * size,
                    0.7 * size
                );
                hanging(
                    &Block { svg, ..Block::empty(0.7 * size, 0.0) },
                    BOX * size,
                    word,
                    size,
                    room,
                )
                .into_iter()
                .map(|line| line.of_class("listed"))
                .collect()
            }
            Self::Numbered(number, text) => {
                let number = format!("{number}.");
                let indent = (NUMBER * size).max(Type::bold(size).width(&number) + size / 3.0);
                hanging(
                    &Block::stack(Type::bold(size).lines(&number, indent)),
                    indent,
                    text,
                    size,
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
                line.svg += &rule(start, room.min(24.0 * size), (LINE_TO_WRITE - 0.3) * size);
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
                    [figure].into_iter().chain(caption).chain(Self::Space.lines(size, room)),
                )]
            }
            Self::Space => vec![Block::empty(0.0, size / 2.0)],
        }
    }
}

/// Indented text, with a mark before its first line.
fn hanging(mark: &Block, indent: f32, text: &str, size: f32, room: f32) -> Vec<Block> {
    let (mark_x, text_x) =
        if is_right_to_left(text) { (room - mark.width, 0.0) } else { (0.0, indent) };
    let mut lines = Vec::new();
    for own in Type::plain(size).lines(text, room - indent) {
        let mut line = Block::default();
        if lines.is_empty() {
            line.put(mark_x, size / 5.0, mark);
        }
        line.put(text_x, if lines.is_empty() { size / 5.0 } else { 0.0 }, &own);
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
                line.svg += &rule(x, x + 0.8 * step, (LINE_TO_WRITE - 0.3) * size);
            }
            x += step;
        }
        x += step * 0.7;
    }
    lines.into_iter().map(|line| line.of_class("blanks")).collect()
}

fn rule(from: f32, to: f32, y: f32) -> String {
    format!(r##"<path d="M{from:.1} {y:.1}H{to:.1}" stroke="#000" stroke-width=".7"/>"##)
}
