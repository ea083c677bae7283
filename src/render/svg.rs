//! Draws figures as SVG.

use std::fmt::Write;

use super::figure::{BLACK, Colour, Figure, Pen, Place, Point, Text};
use crate::base::markup;

/// The layout has the widths of the first.
const FONTS: &str = "'Noto Sans', Arial, Helvetica, 'Liberation Sans', sans-serif";

/// What a picture of this size begins with, where one unit is so many pixels.
pub fn opening_tag((width, height): Point, pixels: f32) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{:.0}" height="{:.0}" viewBox="0 0 {width:.0} {height:.0}" font-family="{FONTS}">"#,
        width * pixels,
        height * pixels
    )
}

pub fn elements(figures: &[Figure]) -> String {
    let mut svg = String::new();
    figures.iter().for_each(|figure| write_figure(&mut svg, figure, &style(figure)));
    svg
}

fn write_figure(svg: &mut String, figure: &Figure, own_style: &str) {
    match figure {
        Figure::Group { class, place, figures } => {
            // A grid's letters all have one style, which is written once.
            let styles = Vec::from_iter(figures.iter().map(style));
            let shared = styles.first().filter(|first| styles.iter().all(|style| style == *first));
            svg.push_str("<g");
            if !class.is_empty() {
                write!(svg, r#" class="{class}""#).ok();
            }
            write!(svg, "{}{}>", transform(*place), shared.map_or("", |style| style)).ok();
            for (figure, style) in figures.iter().zip(&styles) {
                write_figure(svg, figure, if shared.is_some() { "" } else { style });
            }
            write!(svg, "</g>")
        }
        Figure::Lines { runs, .. } => {
            svg.push_str("<path d=\"");
            for (number, &(x, y)) in runs.iter().flat_map(|run| run.iter().enumerate()) {
                write!(svg, "{}{} {}", if number == 0 { 'M' } else { 'L' }, short(x), short(y)).ok();
            }
            write!(svg, "\"{own_style}/>")
        }
        &Figure::Box { corner: (x, y), size: (width, height), radius, .. } => {
            let [x, y, width, height, radius] = [x, y, width, height, radius].map(short);
            write!(svg, r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" rx="{radius}"{own_style}/>"#)
        }
        Figure::Text(Text { text, at: (x, y), width, .. }) => {
            write!(svg, r#"<text x="{}" y="{}"{own_style}"#, short(*x), short(*y)).ok();
            if let Some(width) = width {
                write!(svg, r#" textLength="{width:.1}" lengthAdjust="spacingAndGlyphs""#).ok();
            }
            write!(svg, ">{}</text>", markup(text))
        }
    }
    .ok();
}

/// The attributes that a group can hand down.
fn style(figure: &Figure) -> String {
    let stroke =
        |Pen(colour, width)| format!(r#" stroke="{}" stroke-width="{width}""#, hex(colour));
    match figure {
        Figure::Group { .. } => String::new(),
        // A page has thousands of rules to write on, whose ends nobody sees.
        Figure::Lines { pen, runs } if pen.1 < 1.0 && runs.iter().all(|run| run.len() == 2) => {
            stroke(*pen)
        }
        Figure::Lines { pen, .. } => {
            format!(
                r#" fill="none"{} stroke-linecap="round" stroke-linejoin="round""#,
                stroke(*pen)
            )
        }
        Figure::Box { fill, pen, .. } => {
            format!(
                r#" fill="{}"{}"#,
                fill.map_or("none".to_owned(), hex),
                pen.map(stroke).unwrap_or_default()
            )
        }
        Figure::Text(text) => {
            let mut style = format!(r#" font-size="{}""#, short(text.size));
            style.extend(text.is_bold.then_some(r#" font-weight="bold""#));
            style.extend((text.left_share == 0.5).then_some(r#" text-anchor="middle""#));
            style.extend(
                (text.left_share == f32::from(!text.is_right_to_left))
                    .then_some(r#" text-anchor="end""#),
            );
            style.extend(text.is_right_to_left.then_some(r#" direction="rtl""#));
            style
                .extend((text.colour != BLACK).then(|| format!(r#" fill="{}""#, hex(text.colour))));
            style
        }
    }
}

fn transform(place: Place) -> String {
    let Place { origin: (x, y), unit: (across, down) } = place;
    match place.unit == Place::SAME.unit {
        true if place == Place::SAME => String::new(),
        true => format!(r#" transform="translate({x:.1} {y:.1})""#),
        false => format!(
            r#" transform="matrix({across:.4} {down:.4} {:.4} {across:.4} {x:.1} {y:.1})""#,
            0.0 - down
        ),
    }
}

fn short(length: f32) -> f32 {
    (length * 10.0).round() / 10.0
}

fn hex(colour: Colour) -> String {
    format!("#{colour:06x}")
}
