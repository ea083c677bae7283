//! Text in a picture. SVG breaks no lines, so they are measured and broken here.

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use super::Block;
use crate::base::{is_right_to_left, markup};
use crate::engine::letters;

#[derive(Clone, Copy)]
pub struct Type {
    pub size: f32,
    pub is_bold: bool,
    pub is_centred: bool,
}

/// Of the printable ASCII characters in Helvetica and Arial, in hundredths of the type's size.
const WIDTHS: [u8; 95] = [
    28, 28, 36, 56, 56, 89, 67, 19, 33, 33, 39, 58, 28, 33, 28, 28, 56, 56, 56, 56, 56, 56, 56, 56,
    56, 56, 28, 28, 58, 58, 58, 56, 102, 67, 67, 72, 72, 67, 61, 78, 72, 28, 50, 67, 56, 83, 72,
    78, 67, 78, 72, 67, 61, 72, 67, 94, 67, 67, 61, 28, 28, 28, 47, 56, 33, 56, 56, 50, 56, 56, 28,
    56, 56, 22, 22, 50, 22, 83, 56, 56, 56, 56, 33, 50, 28, 56, 50, 72, 50, 50, 50, 33, 26, 33, 58,
];
/// How much wider the widest usual stand-in for those fonts is.
const WIDER_FONT: f32 = 1.25;
pub const LEADING: f32 = 1.35;

impl Type {
    pub fn plain(size: f32) -> Self {
        Self { size, is_bold: false, is_centred: false }
    }

    pub fn bold(size: f32) -> Self {
        Self { is_bold: true, ..Self::plain(size) }
    }

    pub fn centred(self) -> Self {
        Self { is_centred: true, ..self }
    }

    pub fn width(self, text: &str) -> f32 {
        let hundredths: u32 = text.chars().map(width_of).sum();
        hundredths as f32 / 100.0 * self.size * if self.is_bold { 1.07 } else { 1.0 }
    }

    /// Broken at spaces, and inside a word only if that is too long for a line.
    pub fn lines(self, text: &str, room: f32) -> Vec<Block> {
        let (mut lines, mut used) = (vec![String::new()], 0.0);
        for word in text.split(' ') {
            let parts = if self.width(word) > room { letters(word).collect() } else { vec![word] };
            for (number, part) in parts.into_iter().enumerate() {
                let space = if number == 0 && used > 0.0 { " " } else { "" };
                let width = self.width(space) + self.width(part);
                match lines.last_mut().filter(|_| used == 0.0 || used + width <= room) {
                    Some(line) => {
                        line.extend([space, part]);
                        used += width;
                    }
                    None => {
                        lines.push(part.to_owned());
                        used = self.width(part);
                    }
                }
            }
        }
        lines.iter().map(|line| self.line(line, room, is_right_to_left(text))).collect()
    }

    fn line(self, text: &str, room: f32, is_right_to_left: bool) -> Block {
        let Self { size, is_bold, is_centred } = self;
        let x = if is_centred { room / 2.0 } else { room * f32::from(is_right_to_left) };
        let mut svg = format!(r#"<text x="{x:.1}" y="{size:.1}" font-size="{size:.1}""#);
        svg.extend(is_bold.then_some(r#" font-weight="bold""#));
        svg.extend(is_centred.then_some(r#" text-anchor="middle""#));
        svg.extend(is_right_to_left.then_some(r#" direction="rtl""#));
        // A line that is nearly full keeps its length in any font. Other scripts have room to spare.
        if self.width(text) * WIDER_FONT > room && text.chars().all(|c| known_width(c).is_some()) {
            svg += &squeezed_to(self.width(text));
        }
        Block { width: room, height: size * LEADING, svg: format!("{svg}>{}</text>", markup(text)) }
    }
}

pub fn squeezed_to(width: f32) -> String {
    format!(r#" textLength="{width:.1}" lengthAdjust="spacingAndGlyphs""#)
}

fn width_of(c: char) -> u32 {
    known_width(c).unwrap_or_else(|| match c.width().unwrap_or(1) {
        0 => 0,
        1 if c.is_uppercase() || !c.is_alphabetic() => 90,
        1 => 72,
        _ => 125,
    })
}

/// An accent makes a letter no wider.
fn known_width(c: char) -> Option<u32> {
    let base = match c {
        '‘' | '’' | '·' | '\u{a0}' => ',',
        '“' | '”' | '¡' => '(',
        '–' | 'ß' | '¿' | '«' | '»' => 'n',
        _ if c.is_ascii() => c,
        _ => c.nfd().next()?,
    };
    WIDTHS.get((base as usize).checked_sub(32)?).map(|&width| width.into())
}
