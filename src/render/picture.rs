//! The one drawing of a board: for the game, the preview, sheets, keys, pictures to paste and hovers.
//! `page/script/board.js` makes it playable, and finds its parts by their classes.

use serde::Serialize;

use super::block::group;
use super::figure::{BLACK, Colour, Figure, Pen, Place, Point, Text, WHITE};
use super::{Block, Drawing, Marks, Type, fonts};
use crate::engine::{Path, letters};
use crate::games::Look;

/// The side of a tile, in a drawing's own units.
pub const TILE: f32 = 60.0;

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
    let (grid, mut figures) = (Grid(drawing), Vec::new());
    match marks {
        Marks::Answers { paths, black } => {
            // All the shading goes first, so that no loop hides another's outline.
            let shaded = paths.iter().filter(|_| look == Look::Grid);
            figures.extend(shaded.map(|path| grid.line(path, Pen(0xe6_e6e6, 50.0))));
            figures.push(grid.frame());
            figures.extend(paths.iter().enumerate().map(|(number, path)| {
                let is_black = Some(number) == *black;
                let own = if look == Look::Grid {
                    grid.loops_round(path)
                } else {
                    grid.chain(path, is_black)
                };
                group(if is_black { "answer black" } else { "answer" }, Place::SAME, own)
            }));
        }
        Marks::None if look != Look::Dice => figures.push(grid.frame()),
        _ => figures.extend(grid.dice(marks)),
    }
    figures.push(grid.letters(marks));
    figures.extend((!matches!(marks, Marks::Answers { .. })).then(|| grid.corners(marks)));
    let (columns, rows) = (drawing.columns, drawing.tiles.len() / drawing.columns.max(1));
    Block { width: columns as f32 * TILE, height: rows as f32 * TILE, figures }.of_class("grid")
}

struct Grid<'a>(&'a Drawing);

impl Grid<'_> {
    fn middle(&self, cell: usize) -> Point {
        let along = |at: usize| (at as f32 + 0.5) * TILE;
        (along(cell % self.0.columns), along(cell / self.0.columns))
    }

    /// The middles of a path's tiles, parted where it steps over a joined edge.
    fn runs(&self, path: &Path) -> Vec<Vec<Point>> {
        let middles: Vec<_> = path.iter().map(|&cell| self.middle(cell as usize)).collect();
        let runs = middles.chunk_by(|a, b| (a.0 - b.0).abs() <= TILE && (a.1 - b.1).abs() <= TILE);
        runs.map(<[_]>::to_vec).collect()
    }

    fn line(&self, path: &Path, pen: Pen) -> Figure {
        Figure::Lines { runs: self.runs(path), pen }
    }

    /// It follows the holes, and so shows the board's shape.
    fn frame(&self) -> Figure {
        let (Drawing { columns: width, tiles, .. }, mut runs) = (self.0, Vec::new());
        let is_open =
            |cell: Option<usize>| cell.and_then(|cell| tiles.get(cell)).is_none_or(Option::is_none);
        for (cell, _) in self.0.labels() {
            let (x, y) = self.middle(cell);
            let [left, top, right, bottom] = [x, y, x + TILE, y + TILE].map(|at| at - TILE / 2.0);
            let sides = [
                (cell.checked_sub(*width), [(left, top), (right, top)]),
                (Some(cell + width), [(left, bottom), (right, bottom)]),
                ((cell % width > 0).then(|| cell - 1), [(left, top), (left, bottom)]),
                (Some(cell + 1).filter(|next| next % width > 0), [(right, top), (right, bottom)]),
            ];
            runs.extend(
                sides.into_iter().filter(|side| is_open(side.0)).map(|(_, ends)| ends.to_vec()),
            );
        }
        group("frame", Place::SAME, vec![Figure::Lines { runs, pen: Pen(BLACK, 2.0) }])
    }

    fn loops_round(&self, path: &Path) -> Vec<Figure> {
        let round = |run: Vec<Point>| {
            let (origin, end) = (run[0], run[run.len() - 1]);
            let (across, down) = (end.0 - origin.0, end.1 - origin.1);
            let length = (across * across + down * down).sqrt();
            let unit =
                if length > 0.0 { (across / length, down / length) } else { Place::SAME.unit };
            let (size, pen) = ((length + 50.0, 50.0), Some(Pen(BLACK, 2.5)));
            group(
                "",
                Place { origin, unit },
                vec![Figure::Box { corner: (-25.0, -25.0), size, radius: 25.0, fill: None, pen }],
            )
        };
        self.runs(path).into_iter().map(round).collect()
    }

    /// A ring marks its start.
    fn chain(&self, path: &Path, is_dark: bool) -> Vec<Figure> {
        let colour = if is_dark { 0x33_3333 } else { 0xcc_cccc };
        let discs = path.iter().enumerate().map(|(step, &cell)| {
            self.square(cell as usize, 50.0, 25.0, colour, (step == 0).then_some(Pen(BLACK, 3.0)))
        });
        [self.line(path, Pen(colour, 16.0))].into_iter().chain(discs).collect()
    }

    fn square(
        &self,
        cell: usize,
        side: f32,
        radius: f32,
        fill: Colour,
        pen: Option<Pen>,
    ) -> Figure {
        let (x, y) = self.middle(cell);
        Figure::Box {
            corner: (x - side / 2.0, y - side / 2.0),
            size: (side, side),
            radius,
            fill: Some(fill),
            pen,
        }
    }

    fn dice(&self, marks: &Marks) -> Vec<Figure> {
        let (path, warmth) =
            (if let Marks::Path(path) = marks { path } else { &Vec::new() }, marks.warmth());
        let dice = self.0.labels().map(|(cell, _)| {
            let fill = match &warmth {
                Some(warmth) => heat_colour(warmth[cell]),
                None if path.first() == Some(&(cell as u32)) => 0xa5_e8b0,
                None if path.contains(&(cell as u32)) => 0xff_e58a,
                None => WHITE,
            };
            self.square(cell, 54.0, 8.0, fill, Some(Pen(0x44_4444, 1.5)))
        });
        let line = (!path.is_empty()).then(|| self.line(path, Pen(0xff_9d42, 7.0)));
        [group("dice", Place::SAME, dice.collect())].into_iter().chain(line).collect()
    }

    fn letters(&self, marks: &Marks) -> Figure {
        let (size, on_dark) = match marks {
            Marks::Answers { paths, black } => (40.0, black.map(|number| &paths[number])),
            Marks::None if self.0.corners.is_empty() => (40.0, None),
            Marks::None | Marks::Path(_) | Marks::Heat(_) => (30.0, None),
        };
        let letter = |(cell, tile): (usize, &str)| {
            let (x, y) = self.middle(cell);
            let is_wide = letters(tile).count() > 1
                && Type::new(&fonts::USUAL, size).bold().width(tile) > 44.0;
            let is_light = on_dark.is_some_and(|path| path.contains(&(cell as u32)));
            // Small letters sit a little higher, which leaves room for their tails.
            let drop = if tile.starts_with(char::is_lowercase) { 0.3 } else { 0.36 };
            Figure::Text(Text {
                is_bold: true,
                colour: if is_light { WHITE } else { BLACK },
                width: is_wide.then_some(44.0),
                ..text(tile, (x, (y + size * drop).floor()), size, 0.5)
            })
        };
        group("letters", Place::SAME, self.0.labels().map(letter).collect())
    }

    /// A tile's step or count, its bonus square and its value.
    fn corners(&self, marks: &Marks) -> Figure {
        let mut figures = Vec::new();
        for (cell, _) in self.0.labels() {
            let ((x, y), note) = (self.middle(cell), marks.note(cell));
            figures.extend(
                (!note.is_empty())
                    .then(|| Figure::Text(text(&note, (x - 23.0, y - 14.0), 12.0, 0.0))),
            );
            let Some(&(mark, value)) = self.0.corners.get(cell) else { continue };
            figures.push(Figure::Text(text(&value.to_string(), (x + 23.0, y + 22.0), 12.0, 1.0)));
            if !mark.is_empty() {
                let fill = Some(if mark.ends_with('W') { 0xb8_3227 } else { 0x1d_63b8 });
                figures.push(Figure::Box {
                    corner: (x + 3.0, y - 29.0),
                    size: (26.0, 15.0),
                    radius: 7.0,
                    fill,
                    pen: None,
                });
                figures.push(Figure::Text(Text {
                    colour: WHITE,
                    ..text(mark, (x + 16.0, y - 17.0), 12.0, 0.5)
                }));
            }
        }
        group("corners", Place::SAME, figures)
    }
}

fn text(text: &str, at: Point, size: f32, left_share: f32) -> Text {
    Text { text: text.to_owned(), at, size, left_share, ..Text::default() }
}

/// Grey for none, and then from pale yellow through orange to red, all light enough for black letters.
fn heat_colour(warmth: f64) -> Colour {
    let (green, blue) = ((250.0 - 150.0 * warmth) as u8, (215.0 - 145.0 * warmth.sqrt()) as u8);
    if warmth == 0.0 { 0xd9_d9de } else { Colour::from_be_bytes([0, 0xff, green, blue]) }
}
