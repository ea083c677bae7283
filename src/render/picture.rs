//! Boards as SVG: one under another, or a small picture of a word's path.
//!
//! Each element is written as soon as it is made, since a picture may have millions.

use std::io::{self, Write};

use svg::node::element::{Line, Rectangle, Text, Title};
use unicode_width::UnicodeWidthStr;

use super::{Labels, Marks};
use crate::base::printable;

const CELL: usize = 60;
const GAP: usize = 40;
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

/// The boards one under another, each with its name as a tooltip.
pub fn write_all(boards: &[(String, Labels, Marks)], out: &mut impl Write) -> io::Result<()> {
    let sizes = || boards.iter().map(|(_, labels, _)| size(labels));
    let width = sizes().map(|(width, _)| width).max().unwrap_or(0);
    let height = sizes().map(|(_, height)| height + GAP).sum::<usize>().saturating_sub(GAP);
    write!(out, "{}", opening_tag((width, height), (width, height)))?;
    let mut top = 0;
    for (name, labels, marks) in boards {
        let group = format!("<g transform=\"translate(0 {top})\">{}", Title::new(printable(name)));
        write_board(labels, marks, &group, out)?;
        top += size(labels).1 + GAP;
    }
    writeln!(out, "</svg>")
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
