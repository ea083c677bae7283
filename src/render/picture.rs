//! Boards as SVG: a printable sheet, and a small picture of a word's path.
//!
//! Each element is written as soon as it is made, since a sheet may have millions.

use std::io::{self, Write};

use svg::node::element::{Line, Rectangle, Text};
use unicode_width::UnicodeWidthStr;

use super::{Labels, Marks, grid};
use crate::wording::printable;

/// One board of a sheet.
pub struct Page {
    pub title: String,
    pub caption: String,
    pub tiles: Labels,
    pub marks: Marks,
    pub answers: Vec<String>,
}

const CELL: usize = 60;
const MARGIN: usize = 40;
const TEXT_WIDTH: usize = 640;
const TITLE_LINE: usize = 30;
const CAPTION_LINE: usize = 22;
const ANSWER_LINE: usize = 17;
const INK: &str = "#1b1b1f";

/// Every tile has its own fill, so the picture reads the same on a light or a dark background.
pub fn path(labels: &Labels, marks: &Marks) -> String {
    const MOST_PIXELS: usize = 200;
    let (width, height) = size(labels);
    let pixels_a_cell = (MOST_PIXELS * CELL / width.max(height)).clamp(22, 40);
    let pixels = (width * pixels_a_cell / CELL, height * pixels_a_cell / CELL);
    let mut svg = opening_tag((width, height), pixels).into_bytes();
    write_board(labels, marks, "<g>", &mut svg).expect("a vector takes any bytes");
    String::from_utf8_lossy(&svg).into_owned() + "</svg>"
}

/// `pages` is run through twice: to measure the sheet, and to write it.
pub fn write_sheet(
    pages: impl Iterator<Item = io::Result<Page>> + Clone,
    most_columns: usize,
    out: &mut impl Write,
) -> io::Result<()> {
    let inner = (most_columns * CELL).max(TEXT_WIDTH);
    let height_of = |page: io::Result<Page>| Ok(Arrangement::of(&page?, inner).height);
    let heights: Vec<usize> = pages.clone().map(height_of).collect::<io::Result<_>>()?;
    let width = inner + 2 * MARGIN;
    let height = heights.iter().sum::<usize>() + MARGIN * 3 / 2;
    let paper = Rectangle::new().set("width", width).set("height", height).set("fill", "white");
    writeln!(out, "{}{paper}\n<g>", opening_tag((width, height), (width, height)))?;
    let mut top = MARGIN;
    for (page, height) in pages.zip(heights) {
        write_page(&page?, inner, top, out)?;
        top += height;
    }
    writeln!(out, "</g>\n</svg>")
}

/// Where the parts of a page go, measured from its top.
struct Arrangement {
    title: Vec<String>,
    caption: Vec<String>,
    board_top: usize,
    answers_top: usize,
    answer_width: usize,
    answer_rows: usize,
    height: usize,
}

impl Arrangement {
    fn of(page: &Page, inner: usize) -> Self {
        let title = grid::wrap(page.title.split(' '), 40);
        let caption = grid::wrap(page.caption.split(' '), 80);
        let board_top = title.len() * TITLE_LINE + caption.len() * CAPTION_LINE + 18;
        let answers_top = board_top + size(&page.tiles).1 + 12;
        let answer_width =
            page.answers.iter().map(|answer| answer.width()).max().unwrap_or(0) * 8 + 14;
        let answer_rows = page.answers.len().div_ceil((inner / answer_width).max(1));
        let height = answers_top + answer_rows * ANSWER_LINE + MARGIN / 2;
        Self { title, caption, board_top, answers_top, answer_width, answer_rows, height }
    }
}

fn write_page(page: &Page, inner: usize, top: usize, out: &mut impl Write) -> io::Result<()> {
    let parts = Arrangement::of(page, inner);
    let width = inner + 2 * MARGIN;
    let centered = |words: &str, y: usize, size: usize| {
        text(words, width / 2, y, size).set("text-anchor", "middle")
    };
    let mut y = top;
    for line in &parts.title {
        y += TITLE_LINE;
        writeln!(out, "{}", centered(line, y, 26).set("font-weight", "bold"))?;
    }
    for line in &parts.caption {
        y += CAPTION_LINE;
        writeln!(out, "{}", centered(line, y, 14))?;
    }
    let x = (width - size(&page.tiles).0) / 2;
    let y = top + parts.board_top;
    write_board(&page.tiles, &page.marks, &format!("<g transform=\"translate({x} {y})\">"), out)?;
    for (index, answer) in page.answers.iter().enumerate() {
        let x = MARGIN + index / parts.answer_rows * parts.answer_width;
        let y = top + parts.answers_top + 16 + index % parts.answer_rows * ANSWER_LINE;
        writeln!(out, "{}", text(answer, x, y, 12))?;
    }
    Ok(())
}

fn write_board(
    labels: &Labels,
    marks: &Marks,
    group: &str,
    out: &mut impl Write,
) -> io::Result<()> {
    let corner = |cell: usize| (cell % labels.width * CELL, cell / labels.width * CELL);
    let path = if let Marks::Path(path) = marks { &path[..] } else { &[] };
    let warmth = marks.warmth();
    let tiles = || labels.tiles.iter().enumerate().filter(|(_, tile)| *tile != ".");
    writeln!(out, "{group}")?;
    for (cell, _) in tiles() {
        let ((x, y), note) = (corner(cell), marks.note(cell));
        let fill = match &warmth {
            Some(warmth) if warmth[cell] == 0.0 => "#d9d9de".to_owned(),
            Some(warmth) => heat_color(warmth[cell])
                .iter()
                .fold("#".to_owned(), |hex, channel| format!("{hex}{channel:02x}")),
            None if path.first() == Some(&(cell as u32)) => "#a5e8b0".to_owned(),
            None if note.is_empty() => "white".to_owned(),
            None => "#ffe58a".to_owned(),
        };
        let face = Rectangle::new()
            .set("x", x + 3)
            .set("y", y + 3)
            .set("width", CELL - 6)
            .set("height", CELL - 6);
        let face = face.set("rx", 8).set("fill", fill).set("stroke", "#70707a");
        writeln!(out, "{}", face.set("stroke-width", 1.5))?;
    }
    for step in path.windows(2) {
        let ((x1, y1), (x2, y2)) = (corner(step[0] as usize), corner(step[1] as usize));
        // A step across a wrapped edge would cross the whole board; the numbers show it.
        if x1.abs_diff(x2) <= CELL && y1.abs_diff(y2) <= CELL {
            let line = Line::new()
                .set("x1", x1 + CELL / 2)
                .set("y1", y1 + CELL / 2)
                .set("x2", x2 + CELL / 2)
                .set("y2", y2 + CELL / 2);
            let line = line.set("stroke", "#ff9d42").set("stroke-width", 7);
            writeln!(out, "{}", line.set("stroke-linecap", "round"))?;
        }
    }
    writeln!(out, "<g>")?;
    for (cell, tile) in tiles() {
        let ((x, y), note) = (corner(cell), marks.note(cell));
        let size = [30, 30, 24, 19].get(tile.width()).copied().unwrap_or(14);
        let letters = text(tile, x + CELL / 2, y + CELL / 2 + size * 3 / 8, size);
        writeln!(out, "{}", letters.set("text-anchor", "middle").set("font-weight", "bold"))?;
        if !note.is_empty() {
            writeln!(out, "{}", text(&note, x + 7, y + 17, 13))?;
        }
    }
    writeln!(out, "</g>\n</g>")
}

fn size(labels: &Labels) -> (usize, usize) {
    (labels.width * CELL, labels.tiles.len() / labels.width * CELL)
}

fn opening_tag((width, height): (usize, usize), pixels: (usize, usize)) -> String {
    format!(
        "<svg fill=\"{INK}\" font-family=\"sans-serif\" height=\"{}\" viewBox=\"0 0 {width} {height}\" width=\"{}\" xmlns=\"http://www.w3.org/2000/svg\">\n",
        pixels.1, pixels.0
    )
}

fn text(words: &str, x: usize, y: usize, size: usize) -> Text {
    Text::new(printable(words)).set("x", x).set("y", y).set("font-size", size)
}

/// A colour from pale yellow through orange to red, all light enough for black letters.
fn heat_color(warmth: f64) -> [u8; 3] {
    [255, (250.0 - 150.0 * warmth) as u8, (215.0 - 145.0 * warmth.sqrt()) as u8]
}
