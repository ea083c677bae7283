//! Boards as SVG: a printable sheet, and a small picture of a word's path.

use svg::Document;
use svg::Node;
use svg::node::element::{Group, Line, Rectangle, Text};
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
const INK: &str = "#1b1b1f";

/// Every tile has its own fill, so the picture reads the same on a light or a dark background.
pub fn path(labels: &Labels, marks: &Marks) -> String {
    const MOST_PIXELS: usize = 200;
    let (width, height) = size(labels);
    let pixels_a_cell = (MOST_PIXELS * CELL / width.max(height)).clamp(22, 40);
    document(width, height)
        .set("width", width * pixels_a_cell / CELL)
        .set("height", height * pixels_a_cell / CELL)
        .add(board(labels, marks))
        .to_string()
}

pub fn sheet(pages: &[Page]) -> String {
    let inner = pages.iter().map(|page| size(&page.tiles).0).max().unwrap_or(0).max(TEXT_WIDTH);
    let (width, mut y) = (inner + 2 * MARGIN, MARGIN);
    let mut content = Group::new();
    let centered = |words: &str, y: usize, size: usize| {
        text(words, width / 2, y, size).set("text-anchor", "middle")
    };
    for page in pages {
        for line in grid::wrap(page.title.split(' '), 40) {
            y += 30;
            content.append(centered(&line, y, 26).set("font-weight", "bold"));
        }
        for line in grid::wrap(page.caption.split(' '), 80) {
            y += 22;
            content.append(centered(&line, y, 14));
        }
        let (board_width, board_height) = size(&page.tiles);
        let place = format!("translate({} {})", (width - board_width) / 2, y + 18);
        content.append(board(&page.tiles, &page.marks).set("transform", place));
        y += board_height + 30;

        let column_width =
            page.answers.iter().map(|answer| answer.width()).max().unwrap_or(0) * 8 + 14;
        let rows = page.answers.len().div_ceil((inner / column_width).max(1));
        for (index, answer) in page.answers.iter().enumerate() {
            content.append(text(
                answer,
                MARGIN + index / rows * column_width,
                y + 16 + index % rows * 17,
                12,
            ));
        }
        y += rows * 17 + MARGIN / 2;
    }
    let height = y + MARGIN / 2;
    let paper = Rectangle::new().set("width", width).set("height", height).set("fill", "white");
    document(width, height)
        .set("width", width)
        .set("height", height)
        .add(paper)
        .add(content)
        .to_string()
}

fn board(labels: &Labels, marks: &Marks) -> Group {
    let corner = |cell: usize| (cell % labels.width * CELL, cell / labels.width * CELL);
    let path = if let Marks::Path(path) = marks { &path[..] } else { &[] };
    let warmth = marks.warmth();
    let (mut tiles, mut letters) = (Group::new(), Group::new());
    for (cell, tile) in labels.tiles.iter().enumerate().filter(|(_, tile)| *tile != ".") {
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
        tiles.append(
            face.set("rx", 8).set("fill", fill).set("stroke", "#70707a").set("stroke-width", 1.5),
        );
        let size = [30, 30, 24, 19].get(tile.width()).copied().unwrap_or(14);
        letters.append(
            text(tile, x + CELL / 2, y + CELL / 2 + size * 3 / 8, size)
                .set("text-anchor", "middle")
                .set("font-weight", "bold"),
        );
        if !note.is_empty() {
            letters.append(text(&note, x + 7, y + 17, 13));
        }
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
            tiles.append(
                line.set("stroke", "#ff9d42").set("stroke-width", 7).set("stroke-linecap", "round"),
            );
        }
    }
    tiles.add(letters)
}

fn size(labels: &Labels) -> (usize, usize) {
    (labels.width * CELL, labels.tiles.len() / labels.width * CELL)
}

fn document(width: usize, height: usize) -> Document {
    Document::new()
        .set("viewBox", (0, 0, width, height))
        .set("font-family", "sans-serif")
        .set("fill", INK)
}

fn text(words: &str, x: usize, y: usize, size: usize) -> Text {
    Text::new(printable(words)).set("x", x).set("y", y).set("font-size", size)
}

/// A colour from pale yellow through orange to red, all light enough for black letters.
fn heat_color(warmth: f64) -> [u8; 3] {
    [255, (250.0 - 150.0 * warmth) as u8, (215.0 - 145.0 * warmth.sqrt()) as u8]
}
