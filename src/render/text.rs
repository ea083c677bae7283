//! Text in a picture or on a page. Its lines are measured and broken here.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;
use unicode_width::UnicodeWidthChar;

use super::figure::{Figure, Text};
use super::{Block, Fonts};
use crate::base::{is_right_to_left, printable};
use crate::engine::{clusters, is_invisible};

#[derive(Clone, Copy)]
pub struct Type<'a> {
    pub fonts: &'a Fonts<'a>,
    pub size: f32,
    pub is_bold: bool,
    pub is_centred: bool,
}

/// How much wider the widest font is that a browser usually takes in place of ours.
const WIDER_FONT: f32 = 1.2;
pub const LEADING: f32 = 1.35;

impl<'a> Type<'a> {
    pub fn new(fonts: &'a Fonts<'a>, size: f32) -> Self {
        Self { fonts, size, is_bold: false, is_centred: false }
    }

    pub fn sized(self, size: f32) -> Self {
        Self { size, ..self }
    }

    pub fn bold(self) -> Self {
        Self { is_bold: true, ..self }
    }

    pub fn centred(self) -> Self {
        Self { is_centred: true, ..self }
    }

    pub fn width(self, text: &str) -> f32 {
        let width = |c| self.fonts.width(c, self.is_bold).unwrap_or_else(|| guessed_width(c));
        self.size * as_drawn(text).chars().map(width).sum::<f32>()
    }

    /// Broken at spaces, and inside a word only if that is too long for a line.
    pub fn lines(self, text: &str, room: f32) -> Vec<Block> {
        let (mut lines, mut used) = (vec![String::new()], 0.0);
        for word in text.split(' ') {
            let parts = if self.width(word) > room { clusters(word).collect() } else { vec![word] };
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
        let Self { size, is_bold, is_centred, fonts } = self;
        let left_share = if is_centred { 0.5 } else { f32::from(is_right_to_left) };
        // A line that is nearly full keeps its length in any font. Other scripts have room to spare.
        let is_known = || text.chars().all(|c| fonts.width(c, is_bold).is_some());
        let width = Some(self.width(text)).filter(|width| width * WIDER_FONT > room && is_known());
        let (text, at) = (as_drawn(text).into_owned(), (room * left_share, size));
        let text = Text {
            text,
            at,
            size,
            left_share,
            is_bold,
            is_right_to_left,
            width,
            ..Text::default()
        };
        Block { width: room, height: size * LEADING, figures: vec![Figure::Text(text)] }
    }
}

/// With each accent joined to its letter, as fonts have them.
fn as_drawn(text: &str) -> Cow<'_, str> {
    let text = printable(text);
    // The joiners change the shapes of letters in some scripts.
    let is_kept = |&c: &char| !is_invisible(c) || matches!(c, '\u{200C}' | '\u{200D}');
    if text.is_ascii() { text } else { text.nfc().filter(is_kept).collect() }
}

fn guessed_width(c: char) -> f32 {
    match c.width().unwrap_or(1) {
        0 => 0.0,
        1 if c.is_uppercase() || !c.is_alphabetic() => 0.9,
        1 => 0.72,
        _ => 1.25,
    }
}
