//! The one drawing of a board: for the game, the preview, sheets, keys, pictures to paste and hovers.
//! `page/script/board.js` makes it playable, and finds its parts by their classes.

use std::fmt::Write;

use serde::Serialize;

use super::text::{Type, squeezed_to};
use super::{Block, Drawing, Marks};
use crate::base::markup;
use crate::engine::{Path, letters};
use crate::games::Look;

/// The side of a tile, in a drawing's own units.
pub const TILE: f32 = 60.0;
const CELL: usize = TILE as usize;

/// A board for an editor to show.
#[derive(Debug, Default, Serialize)]
pub struct Pictured {
    #[serde(flatten)]
    pub drawing: Drawing,
    pub svg: String,
}

impl Pictured {
    pub fn new(drawing: Drawing, look: Look) -> Self {
        Self { svg: board(&drawing, look, &Marks::None).picture(1.0), drawing }
    }
}

/// Each die has its own fill, so the picture reads the same on a light or a dark background.
pub fn path(drawing: &Drawing, marks: &Marks) -> String {
    let block = board(drawing, Look::Dice, marks);
    block.picture((200.0 / block.width.max(block.height)).clamp(22.0 / TILE, 40.0 / TILE))
}

pub fn board(drawing: &Drawing, look: Look, marks: &Marks) -> Block {
    let mut pen = Pen { drawing, svg: String::new() };
    match marks {
        Marks::Answers { paths, black } => {
            pen.frame();
            for (number, path) in paths.iter().enumerate() {
                let is_black = Some(number) == *black;
                pen.svg +=
                    if is_black { r#"<g class="answer black">"# } else { r#"<g class="answer">"# };
                if look == Look::Grid {
                    pen.loop_round(path)
                } else {
                    pen.chain(path, is_black)
                }
                pen.svg += "</g>";
            }
        }
        Marks::None if look != Look::Dice => pen.frame(),
        _ => pen.dice(marks),
    }
    pen.letters(marks);
    if !matches!(marks, Marks::Answers { .. }) {
        pen.corners(marks);
    }
    let (columns, rows) = (drawing.columns, drawing.tiles.len() / drawing.columns.max(1));
    Block { width: columns as f32 * TILE, height: rows as f32 * TILE, svg: pen.svg }
        .of_class("grid")
}

struct Pen<'a> {
    drawing: &'a Drawing,
    svg: String,
}

impl Pen<'_> {
    fn middle(&self, cell: usize) -> (usize, usize) {
        let columns = self.drawing.columns;
        (cell % columns * CELL + CELL / 2, cell / columns * CELL + CELL / 2)
    }

    /// The middles of a path's tiles, parted where it steps over a joined edge.
    fn runs(&self, path: &Path) -> Vec<Vec<(usize, usize)>> {
        let middles: Vec<_> = path.iter().map(|&cell| self.middle(cell as usize)).collect();
        let runs = middles.chunk_by(|a, b| a.0.abs_diff(b.0) <= CELL && a.1.abs_diff(b.1) <= CELL);
        runs.map(<[_]>::to_vec).collect()
    }

    fn line(&mut self, path: &Path, colour: &str, width: usize) {
        let mut steps = String::new();
        for (number, (x, y)) in
            self.runs(path).into_iter().flat_map(|run| run.into_iter().enumerate())
        {
            write!(steps, "{}{x} {y}", if number == 0 { 'M' } else { 'L' }).ok();
        }
        self.stroke(&steps, colour, width);
    }

    fn stroke(&mut self, steps: &str, colour: &str, width: usize) {
        let ends = r#"stroke-linecap="round" stroke-linejoin="round""#;
        write!(
            self.svg,
            r#"<path d="{steps}" fill="none" stroke="{colour}" stroke-width="{width}" {ends}/>"#
        )
        .ok();
    }

    /// It follows the holes, and so shows the board's shape.
    fn frame(&mut self) {
        let (Drawing { columns: width, tiles, .. }, mut steps) = (self.drawing, String::new());
        let is_open =
            |cell: Option<usize>| cell.and_then(|cell| tiles.get(cell)).is_none_or(Option::is_none);
        for (cell, _) in self.drawing.labels() {
            let (x, y) = (cell % width * CELL, cell / width * CELL);
            let sides = [
                (cell.checked_sub(*width), (x, y), 'h'),
                (Some(cell + width), (x, y + CELL), 'h'),
                ((x > 0).then(|| cell - 1), (x, y), 'v'),
                (Some(cell + 1).filter(|next| next % width > 0), (x + CELL, y), 'v'),
            ];
            for (_, (x, y), way) in sides.into_iter().filter(|side| is_open(side.0)) {
                write!(steps, "M{x} {y}{way}{CELL}").ok();
            }
        }
        self.svg += r#"<g class="frame">"#;
        self.stroke(&steps, "#000", 2);
        self.svg += "</g>";
    }

    fn loop_round(&mut self, path: &Path) {
        for run in self.runs(path) {
            let [(x, y), (to_x, to_y)] =
                [run[0], run[run.len() - 1]].map(|(x, y)| (x as f32, y as f32));
            let (length, angle) =
                ((to_x - x).hypot(to_y - y) + 50.0, (to_y - y).atan2(to_x - x).to_degrees());
            write!(
                self.svg,
                r##"<rect x="-25" y="-25" width="{length:.0}" height="50" rx="25" transform="translate({x} {y}) rotate({angle:.0})" fill="#000" fill-opacity=".1" stroke="#000" stroke-width="2.5"/>"##
            ).ok();
        }
    }

    /// A ring marks its start.
    fn chain(&mut self, path: &Path, is_dark: bool) {
        let colour = if is_dark { "#333" } else { "#ccc" };
        self.line(path, colour, 16);
        for (step, &cell) in path.iter().enumerate() {
            let (x, y) = self.middle(cell as usize);
            let ring = if step == 0 { r##" stroke="#000" stroke-width="3""## } else { "" };
            write!(self.svg, r#"<circle cx="{x}" cy="{y}" r="25" fill="{colour}"{ring}/>"#).ok();
        }
    }

    fn dice(&mut self, marks: &Marks) {
        let (path, warmth) =
            (if let Marks::Path(path) = marks { path } else { &Vec::new() }, marks.warmth());
        self.svg += r##"<g class="dice" fill="#fff" stroke="#444" stroke-width="1.5">"##;
        for (cell, _) in self.drawing.labels() {
            let fill = match &warmth {
                Some(warmth) => Some(heat_colour(warmth[cell])),
                None if path.first() == Some(&(cell as u32)) => Some("#a5e8b0".to_owned()),
                None => path.contains(&(cell as u32)).then(|| "#ffe58a".to_owned()),
            };
            let ((x, y), fill) = (
                self.middle(cell),
                fill.map_or(String::new(), |fill| format!(r#" fill="{fill}""#)),
            );
            write!(
                self.svg,
                r#"<rect x="{}" y="{}" width="54" height="54" rx="8"{fill}/>"#,
                x - 27,
                y - 27
            )
            .ok();
        }
        self.svg += "</g>";
        if !path.is_empty() {
            self.line(path, "#ff9d42", 7);
        }
    }

    fn letters(&mut self, marks: &Marks) {
        let (size, on_dark) = match marks {
            Marks::Answers { paths, black } => (40, black.map(|number| &paths[number])),
            Marks::None if self.drawing.corners.is_empty() => (40, None),
            Marks::None | Marks::Path(_) | Marks::Heat(_) => (30, None),
        };
        write!(self.svg, r#"<g class="letters" font-size="{size}" text-anchor="middle">"#).ok();
        for (cell, tile) in self.drawing.labels() {
            let (x, y) = self.middle(cell);
            write!(self.svg, r#"<text x="{x}" y="{}""#, y + size * 9 / 25).ok();
            if letters(tile).count() > 1 && Type::plain(size as f32).width(tile) > 44.0 {
                self.svg += &squeezed_to(44.0);
            }
            if on_dark.is_some_and(|path| path.contains(&(cell as u32))) {
                self.svg += r##" fill="#fff""##;
            }
            write!(self.svg, ">{}</text>", markup(tile)).ok();
        }
        self.svg += "</g>";
    }

    /// A tile's step or count, its bonus square and its value.
    fn corners(&mut self, marks: &Marks) {
        self.svg += r#"<g class="corners" font-size="12">"#;
        for (cell, _) in self.drawing.labels() {
            let ((x, y), note) = (self.middle(cell), marks.note(cell));
            if !note.is_empty() {
                write!(self.svg, r#"<text x="{}" y="{}">{note}</text>"#, x - 23, y - 14).ok();
            }
            let Some(&(mark, value)) = self.drawing.corners.get(cell) else { continue };
            write!(
                self.svg,
                r#"<text x="{}" y="{}" text-anchor="end">{value}</text>"#,
                x + 23,
                y + 22
            )
            .ok();
            if !mark.is_empty() {
                let colour = if mark.ends_with('W') { "#b83227" } else { "#1d63b8" };
                write!(
                    self.svg,
                    r##"<g transform="translate({x} {y})"><rect x="3" y="-29" width="26" height="15" rx="7" fill="{colour}"/><text x="16" y="-17" text-anchor="middle" fill="#fff">{mark}</text></g>"##
                ).ok();
            }
        }
        self.svg += "</g>";
    }
}

/// Grey for none, and then from pale yellow through orange to red, all light enough for black letters.
fn heat_colour(warmth: f64) -> String {
    let (green, blue) = ((250.0 - 150.0 * warmth) as u8, (215.0 - 145.0 * warmth.sqrt()) as u8);
    if warmth == 0.0 { "#d9d9de".to_owned() } else { format!("#ff{green:02x}{blue:02x}") }
}
