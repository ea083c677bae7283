//! What a picture or a printed page is made of. It is drawn as SVG or as PDF.
//!
//! The studio compiles this file with the PDF writer, so it uses nothing else of the program.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

/// Red, green and blue, as in `0xff9d42`.
pub type Colour = u32;
pub type Point = (f32, f32);

pub const BLACK: Colour = 0;
pub const WHITE: Colour = 0xff_ffff;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Figure {
    /// The page's script and style find parts by their class.
    Group {
        #[serde(skip)]
        class: String,
        place: Place,
        figures: Arc<[Figure]>,
    },
    /// Each run is a line through its points, with round ends.
    Lines {
        runs: Vec<Vec<Point>>,
        pen: Pen,
    },
    Box {
        corner: Point,
        size: Point,
        radius: f32,
        fill: Option<Colour>,
        pen: Option<Pen>,
    },
    Text(Text),
}

/// A group is scaled and turned about its origin, which then moves.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Place {
    pub origin: Point,
    /// Where its point (1, 0) lies from there.
    pub unit: Point,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub struct Pen(pub Colour, pub f32);

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Text {
    pub text: String,
    /// On its baseline.
    pub at: Point,
    pub size: f32,
    /// How much of its width is left of that point: 0, a half or 1.
    pub left_share: f32,
    pub is_bold: bool,
    pub is_right_to_left: bool,
    pub colour: Colour,
    /// It has to keep to this width, whatever the font.
    pub width: Option<f32>,
}

/// All that a PDF file has, apart from its fonts. Lengths are in points.
#[derive(Debug, Serialize, Deserialize)]
pub struct Printed {
    pub title: String,
    pub author: Option<String>,
    pub language: String,
    pub size: Point,
    pub pages: Vec<Vec<Figure>>,
}

impl Place {
    pub const SAME: Self = Self { origin: (0.0, 0.0), unit: (1.0, 0.0) };
}
