//! Draws figures as PDF, with no transparency and no line too thin to print.
//!
//! The studio compiles this file by itself, so it uses nothing of the program but the figures.

use std::collections::HashMap;
use std::ops::Range;

use krilla::color::{luma, rgb};
use krilla::geom::{self, PathBuilder, Transform};
use krilla::metadata::Metadata;
use krilla::page::PageSettings;
use krilla::paint::{Fill, LineCap, LineJoin, Paint, Stroke};
use krilla::surface::Surface;
use krilla::text::{Font, GlyphId, KrillaGlyph};
use rustybuzz::{Direction, Face, UnicodeBuffer};
use unicode_bidi::{Level, ParagraphBidiInfo};

use super::figure::{Colour, Figure, Pen, Place, Point, Printed, Text};

/// In points. Print-on-demand services ask for this.
const THINNEST_LINE: f32 = 0.75;
pub const PRODUCER: &str = "boggle-lsp";

struct Writer<'a> {
    /// Each family's plain font, and then its bold one.
    fonts: Vec<(Face<'a>, Font)>,
    /// A grid has the same few letters over and over.
    shaped: HashMap<(&'a str, bool), Vec<Run>>,
    /// What has not been drawn yet, since more may follow on the same line.
    pending: Option<Pending>,
}

/// Glyphs of one font, from left to right. Their lengths are in units of the type's size.
struct Run {
    font: usize,
    glyphs: Vec<KrillaGlyph>,
}

struct Pending {
    run: Run,
    text: String,
    start: Point,
    /// Where the glyphs so far end.
    end: f32,
    size: f32,
    colour: Colour,
}

/// A letter comes from the first of the `families` that has it. The error is for a font that cannot be used.
pub fn write(printed: &Printed, families: &[[&[u8]; 2]]) -> Result<Vec<u8>, String> {
    let fonts = families
        .iter()
        .flatten()
        .map(|file| Face::from_slice(file, 0).zip(Font::new(file.to_vec().into(), 0)));
    let fonts = fonts.collect::<Option<_>>().ok_or("the font cannot be read")?;
    let mut writer = Writer { fonts, shaped: HashMap::new(), pending: None };
    let mut document = krilla::Document::new();
    let about = Metadata::new()
        .title(printed.title.clone())
        .authors(Vec::from_iter(printed.author.clone()));
    document.set_metadata(about.language(printed.language.clone()).producer(PRODUCER.to_owned()));
    for figures in &printed.pages {
        let settings =
            PageSettings::from_wh(printed.size.0, printed.size.1).ok_or("the page has no size")?;
        let mut page = document.start_page_with(settings);
        let mut surface = page.surface();
        writer.draw(&mut surface, figures, Place::SAME);
        writer.flush(&mut surface);
    }
    document.finish().map_err(|error| format!("the font cannot be embedded ({error:?})"))
}

impl<'a> Writer<'a> {
    fn draw(&mut self, surface: &mut Surface, figures: &'a [Figure], place: Place) {
        for figure in figures {
            let mut path = PathBuilder::new();
            let (fill, pen) = match figure {
                Figure::Group { place: inner, figures, .. } => {
                    let turned = Place { origin: (0.0, 0.0), ..place };
                    self.draw(
                        surface,
                        figures,
                        Place {
                            origin: on_page(place, inner.origin),
                            unit: on_page(turned, inner.unit),
                        },
                    );
                    continue;
                }
                Figure::Text(text) => {
                    self.add_text(surface, text, place);
                    continue;
                }
                Figure::Lines { runs, pen } => {
                    for (number, &point) in runs.iter().flat_map(|run| run.iter().enumerate()) {
                        let (x, y) = on_page(place, point);
                        if number == 0 { path.move_to(x, y) } else { path.line_to(x, y) }
                    }
                    (None, Some(*pen))
                }
                &Figure::Box { corner, size, radius, fill, pen } => {
                    rounded_box(&mut path, place, corner, size, radius);
                    (fill, pen)
                }
            };
            self.flush(surface);
            surface.set_fill(fill.map(|colour| Fill { paint: paint(colour), ..Fill::default() }));
            surface.set_stroke(pen.map(|Pen(colour, width)| Stroke {
                paint: paint(colour),
                width: (width * scale(place)).max(THINNEST_LINE),
                line_cap: LineCap::Round,
                line_join: LineJoin::Round,
                ..Stroke::default()
            }));
            path.finish().iter().for_each(|path| surface.draw_path(path));
        }
    }

    fn add_text(&mut self, surface: &mut Surface, text: &'a Text, place: Place) {
        let key = (&text.text[..], text.is_bold);
        let runs = self.shaped.remove(&key).unwrap_or_else(|| self.shape(text));
        let ((x, y), size) = (on_page(place, text.at), text.size * scale(place));
        let natural = size
            * runs.iter().flat_map(|run| &run.glyphs).map(|glyph| glyph.x_advance).sum::<f32>();
        let width =
            text.width.map(|width| width * scale(place)).filter(|&width| width < natural - 0.01);
        let mut x = x - text.left_share * width.unwrap_or(natural);
        if let Some(width) = width {
            self.flush(surface);
            surface.push_transform(&Transform::from_row(
                width / natural,
                0.0,
                0.0,
                1.0,
                x - x * width / natural,
                0.0,
            ));
        }
        for run in &runs {
            let goes_on = |line: &Pending| {
                (line.run.font, line.start.1, line.size, line.colour)
                    == (run.font, y, size, text.colour)
            };
            if !self.pending.as_ref().is_some_and(goes_on) {
                self.flush(surface);
            }
            let line = self.pending.get_or_insert_with(|| {
                let run = Run { font: run.font, glyphs: Vec::new() };
                Pending {
                    run,
                    text: String::new(),
                    start: (x, y),
                    end: x,
                    size,
                    colour: text.colour,
                }
            });
            if let Some(last) = line.run.glyphs.last_mut() {
                last.x_advance += (x - line.end) / size;
            }
            let moved = |Range { start, end }| start + line.text.len()..end + line.text.len();
            line.run.glyphs.extend(run.glyphs.iter().map(|glyph| KrillaGlyph {
                text_range: moved(glyph.text_range.clone()),
                ..glyph.clone()
            }));
            line.text += &text.text;
            x += size * run.glyphs.iter().map(|glyph| glyph.x_advance).sum::<f32>();
            line.end = x;
        }
        if width.is_some() {
            self.flush(surface);
            surface.pop();
        }
        self.shaped.insert(key, runs);
    }

    fn flush(&mut self, surface: &mut Surface) {
        let Some(Pending { run, text, start: (x, y), size, colour, .. }) = self.pending.take()
        else {
            return;
        };
        surface.set_stroke(None);
        surface.set_fill(Some(Fill { paint: paint(colour), ..Fill::default() }));
        let font = self.fonts[run.font].1.clone();
        surface.draw_glyphs(geom::Point::from_xy(x, y), &run.glyphs, font, &text, size, false);
    }

    fn shape(&self, Text { text, is_bold, is_right_to_left, .. }: &Text) -> Vec<Run> {
        let fonts = || (usize::from(*is_bold)..self.fonts.len()).step_by(2);
        let font_of = |c| {
            fonts()
                .find(|&font| self.fonts[font].0.glyph_index(c).is_some())
                .unwrap_or(usize::from(*is_bold))
        };
        let direction = if *is_right_to_left { Level::rtl() } else { Level::ltr() };
        let (levels, parts) = match text.is_empty() {
            true => Default::default(),
            false => ParagraphBidiInfo::new(text, Some(direction)).visual_runs(0..text.len()),
        };
        let mut runs = Vec::new();
        for part in parts {
            let is_backwards = levels[part.start].is_rtl();
            let characters =
                text[part.clone()].char_indices().map(|(at, c)| (part.start + at, c, font_of(c)));
            let characters = Vec::from_iter(characters);
            let first = runs.len();
            for own in characters.chunk_by(|a, b| a.2 == b.2) {
                let (last, c, font) = own[own.len() - 1];
                runs.push(self.shape_run(text, own[0].0..last + c.len_utf8(), font, is_backwards));
            }
            if is_backwards {
                runs[first..].reverse();
            }
        }
        runs
    }

    fn shape_run(&self, text: &str, part: Range<usize>, font: usize, is_backwards: bool) -> Run {
        let (face, mut buffer) = (&self.fonts[font].0, UnicodeBuffer::new());
        buffer.push_str(&text[part.clone()]);
        buffer.set_direction(if is_backwards {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        let shaped = rustybuzz::shape(face, &[], buffer);
        let starts = Vec::from_iter(
            shaped.glyph_infos().iter().map(|glyph| part.start + glyph.cluster as usize),
        );
        let glyphs = shaped.glyph_infos().iter().zip(shaped.glyph_positions()).zip(&starts).map(
            |((glyph, at), &start)| {
                let [advance, across, up] = [at.x_advance, at.x_offset, at.y_offset]
                    .map(|length| length as f32 / face.units_per_em() as f32);
                let end =
                    starts.iter().copied().filter(|&next| next > start).min().unwrap_or(part.end);
                KrillaGlyph::new(
                    GlyphId::new(glyph.glyph_id),
                    advance,
                    across,
                    up,
                    0.0,
                    start..end,
                    None,
                )
            },
        );
        Run { font, glyphs: glyphs.collect() }
    }
}

fn on_page(Place { origin, unit }: Place, (x, y): Point) -> Point {
    (origin.0 + x * unit.0 - y * unit.1, origin.1 + x * unit.1 + y * unit.0)
}

fn scale(Place { unit: (across, down), .. }: Place) -> f32 {
    (across * across + down * down).sqrt()
}

fn rounded_box(
    path: &mut PathBuilder,
    place: Place,
    (left, top): Point,
    (width, height): Point,
    radius: f32,
) {
    // With its handles this far from the corner, a curve is nearest to a quarter circle.
    let handle = 0.448 * radius;
    let (right, bottom) = (left + width, top + height);
    let corners = [
        ((right, top), (1.0, 0.0)),
        ((right, bottom), (0.0, 1.0)),
        ((left, bottom), (-1.0, 0.0)),
        ((left, top), (0.0, -1.0)),
    ];
    for (number, ((x, y), (across, down))) in corners.into_iter().enumerate() {
        let before = |length: f32| on_page(place, (x - across * length, y - down * length));
        let after = |length: f32| on_page(place, (x - down * length, y + across * length));
        let [start, first, second, end] =
            [before(radius), before(handle), after(handle), after(radius)];
        if number == 0 {
            path.move_to(start.0, start.1)
        } else {
            path.line_to(start.0, start.1)
        }
        if radius > 0.0 {
            path.cubic_to(first.0, first.1, second.0, second.1, end.0, end.1);
        }
    }
    path.close();
}

/// A grey stays grey, so that a printer takes only black ink for it.
fn paint(colour: Colour) -> Paint {
    match colour.to_be_bytes() {
        [_, red, green, blue] if red == green && green == blue => luma::Color::new(red).into(),
        [_, red, green, blue] => rgb::Color::new(red, green, blue).into(),
    }
}
