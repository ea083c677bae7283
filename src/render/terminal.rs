//! A board in box-drawing characters. The figures carry all the meaning, and colour only helps.

use anstyle::{Ansi256Color, AnsiColor, Style};
use unicode_width::UnicodeWidthStr;

use super::{Drawing, Marks};

/// From pale yellow to red, in the 256-colour palette, which works where true colour does not.
const HEAT: [u8; 6] = [230, 229, 222, 215, 209, 203];

pub fn draw(drawing: &Drawing, marks: &Marks, color: bool) -> String {
    let tiles: Vec<String> = (0..drawing.tiles.len()).map(|cell| drawing.written(cell)).collect();
    let is_hole = |cell: usize| drawing.tiles[cell].is_none();
    let notes: Vec<String> = (0..tiles.len())
        .map(|cell| if is_hole(cell) { String::new() } else { marks.note(cell) })
        .collect();
    let widest = |texts: &[String]| texts.iter().map(|text| text.width()).max().unwrap_or(0);
    let tile_width = widest(&tiles);
    let note_width = widest(&notes);
    let note_width = note_width + usize::from(note_width > 0);
    let rule = |left: &str, middle: &str, right: &str| {
        format!(
            "{left}{}{right}\n",
            vec!["─".repeat(tile_width + note_width + 2); drawing.columns].join(middle)
        )
    };
    let warmth = marks.warmth();
    let cell_text = |cell: usize| {
        let tile = if is_hole(cell) { "" } else { &tiles[cell] };
        let style = match (marks, &warmth) {
            _ if !color || is_hole(cell) => Style::new(),
            (_, Some(warmth)) if warmth[cell] == 0.0 => Style::new().dimmed(),
            (_, Some(warmth)) => Ansi256Color(16)
                .on(Ansi256Color(HEAT[(warmth[cell] * (HEAT.len() - 1) as f64).round() as usize])),
            (Marks::Path(path), _) if path.first() == Some(&(cell as u32)) => {
                Ansi256Color(16).on(AnsiColor::BrightGreen).bold()
            }
            (Marks::Path(_), _) if notes[cell].is_empty() => Style::new().dimmed(),
            (Marks::Path(_), _) => Ansi256Color(16).on(AnsiColor::BrightYellow).bold(),
            _ => AnsiColor::Cyan.on_default().bold(),
        };
        format!(
            "{style} {tile}{}{:>note_width$} {style:#}",
            " ".repeat(tile_width - tile.width()),
            notes[cell]
        )
    };
    let row_text = |start: usize| {
        format!(
            "│{}│\n",
            (start..start + drawing.columns).map(cell_text).collect::<Vec<_>>().join("│")
        )
    };
    let rows: Vec<String> = (0..tiles.len()).step_by(drawing.columns).map(row_text).collect();
    [rule("┌", "┬", "┐"), rows.join(&rule("├", "┼", "┤")), rule("└", "┴", "┘")].concat()
}
