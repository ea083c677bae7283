//! Some figures that know their size, so that they can be put together.

use super::figure::{Figure, Place, Text};
use super::svg;

#[derive(Clone, Debug, Default)]
pub struct Block {
    pub width: f32,
    pub height: f32,
    /// From the top left corner.
    pub figures: Vec<Figure>,
}

impl Block {
    pub fn empty(width: f32, height: f32) -> Self {
        Self { width, height, figures: Vec::new() }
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
            self.figures.extend_from_slice(&other.figures);
        } else if !other.figures.is_empty() {
            self.figures.push(group(
                "",
                Place { origin: (x, y), ..Place::SAME },
                other.figures.clone(),
            ));
        }
        self.width = self.width.max(x + other.width);
        self.height = self.height.max(y + other.height);
    }

    pub fn scaled(&self, factor: f32) -> Self {
        let figures =
            vec![group("", Place { unit: (factor, 0.0), ..Place::SAME }, self.figures.clone())];
        Self { width: self.width * factor, height: self.height * factor, figures }
    }

    pub fn of_class(self, class: &str) -> Self {
        Self { figures: vec![group(class, Place::SAME, self.figures)], ..self }
    }

    /// As SVG, where one unit is so many pixels.
    pub fn picture(&self, pixels: f32) -> String {
        format!(
            "{}{}</svg>\n",
            svg::opening_tag((self.width, self.height), pixels),
            svg::elements(&self.figures)
        )
    }

    /// The first thing that is found in any of its texts.
    pub fn find_in_texts<T>(&self, find: &impl Fn(&Text) -> Option<T>) -> Option<T> {
        find_in(&self.figures, find)
    }
}

pub fn group(class: &str, place: Place, figures: Vec<Figure>) -> Figure {
    Figure::Group { class: class.to_owned(), place, figures: figures.into() }
}

fn find_in<T>(figures: &[Figure], find: &impl Fn(&Text) -> Option<T>) -> Option<T> {
    figures.iter().find_map(|figure| match figure {
        Figure::Group { figures, .. } => find_in(figures, find),
        Figure::Text(text) => find(text),
        Figure::Lines { .. } | Figure::Box { .. } => None,
    })
}
