//! A piece of SVG that knows its size, so that pieces can be put together.

use std::fmt::Write;

const FONTS: &str = "Arial, Helvetica, 'Liberation Sans', sans-serif";

#[derive(Clone, Debug, Default)]
pub struct Block {
    pub width: f32,
    pub height: f32,
    /// Elements, drawn from the top left corner.
    pub svg: String,
}

impl Block {
    pub fn empty(width: f32, height: f32) -> Self {
        Self { width, height, svg: String::new() }
    }

    /// One under another.
    pub fn stack(blocks: impl IntoIterator<Item = Self>) -> Self {
        let mut all = Self::default();
        blocks.into_iter().for_each(|block| all.put(0.0, all.height, &block));
        all
    }

    /// Draws another block on this one, which grows to hold it.
    pub fn put(&mut self, x: f32, y: f32, other: &Self) {
        if (x, y) == (0.0, 0.0) {
            self.svg += &other.svg;
        } else if !other.svg.is_empty() {
            write!(self.svg, r#"<g transform="translate({x:.1} {y:.1})">{}</g>"#, other.svg).ok();
        }
        self.width = self.width.max(x + other.width);
        self.height = self.height.max(y + other.height);
    }

    pub fn scaled(&self, factor: f32) -> Self {
        let svg = format!(r#"<g transform="scale({factor:.4})">{}</g>"#, self.svg);
        Self { width: self.width * factor, height: self.height * factor, svg }
    }

    pub fn of_class(self, class: &str) -> Self {
        Self { svg: format!(r#"<g class="{class}">{}</g>"#, self.svg), ..self }
    }

    /// What a picture of this size begins with, where one unit is so many pixels.
    pub fn opening_tag(&self, pixels: f32) -> String {
        let Self { width, height, .. } = self;
        format!(
            r#"<svg xmlns="http://www.w3.org/2000/svg" width="{:.0}" height="{:.0}" viewBox="0 0 {width:.0} {height:.0}" font-family="{FONTS}">"#,
            width * pixels,
            height * pixels
        )
    }

    pub fn picture(&self, pixels: f32) -> String {
        format!("{}{}</svg>\n", self.opening_tag(pixels), self.svg)
    }
}
