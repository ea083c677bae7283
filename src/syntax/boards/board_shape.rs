//! Checks that a board is a rectangle of the stated size, and notices one that is only unfinished.

use std::collections::HashMap;

use super::board_text::{BoardText, MOST_PROBLEMS};
use crate::base::{Code, Diagnostic, Edit, Span, plural};
use crate::syntax::{BoardSyntax, Layout, tiles};

/// The size that a board has to have.
#[derive(Clone, Copy)]
struct Stated {
    rows: usize,
    columns: usize,
    /// The start of a sentence that says so.
    by: &'static str,
}

pub fn check(text: &str, syntax: &BoardSyntax, read: &mut BoardText) {
    let stated = stated_size(text, syntax, read);
    let is_rectangle = read.widths().all(|width| width == read.board.width);
    let size = (read.rows.len(), read.board.width);
    if is_rectangle && stated.is_none_or(|stated| (stated.rows, stated.columns) == size) {
        return;
    }
    let widths: Vec<usize> = read.widths().collect();
    let (lack, cure) = what_is_lacking(text, syntax, read, &widths, stated).unzip();
    read.lack = lack;
    if let Some(stated) = stated.filter(|stated| is_rectangle || stated.rows != size.0) {
        let problem = wrong_size(syntax, read, stated, is_rectangle);
        return read.complain(|| problem.curable_in(cure));
    }
    let (width, by) = match stated {
        Some(stated) => (stated.columns, stated.by),
        None => (commonest(&widths), "other rows have"),
    };
    let shortest = (0..widths.len()).min_by_key(|&row| widths[row]);
    let has_gaps =
        syntax.layout == Layout::Lines && shortest.is_some_and(|row| has_gap(text, read, row));
    let odd_rows = widths.iter().enumerate().filter(|(_, odd)| **odd != width);
    for (index, &odd) in odd_rows.take(MOST_PROBLEMS) {
        let mut message =
            format!("row {} has {}, but {by} {width}", index + 1, plural(odd, "tile"));
        if has_gaps {
            message += "; spaces make no hole, so write one as .";
        }
        let problem =
            Diagnostic::new(Code::RaggedBoard, read.rows[index], message).curable_in(cure);
        read.complain(|| problem);
    }
}

/// Whether a row has spaces before it or inside it that some other row lacks.
fn has_gap(text: &str, read: &BoardText, row: usize) -> bool {
    let spacing = |row: &Span| {
        let before = text[..row.start()].bytes().rev().take_while(|&byte| byte == b' ').count();
        let gaps = row.of(text).split(|c| c != ' ').map(str::len);
        (before, gaps.max().unwrap_or(0))
    };
    let (before, inside) = spacing(&read.rows[row]);
    read.rows.iter().map(spacing).any(|other| other.0 < before || other.1 < inside)
}

fn stated_size(text: &str, syntax: &BoardSyntax, read: &BoardText) -> Option<Stated> {
    if syntax.layout == Layout::Contest {
        return Some(Stated { rows: 4, columns: 4, by: "a contest board has" });
    }
    let (rows, columns) = tiles::size_line(read.size_line?.of(text))?;
    Some(Stated { rows, columns, by: "the size line says" })
}

/// For a board that more typing in one place would mend, what it lacks and that place.
fn what_is_lacking(
    text: &str,
    syntax: &BoardSyntax,
    read: &BoardText,
    widths: &[usize],
    stated: Option<Stated>,
) -> Option<(String, Span)> {
    let widest = *widths.iter().max()?;
    let (rows, columns) =
        stated.map_or((widths.len(), widest), |stated| (stated.rows, stated.columns));
    let tiles = rows.saturating_mul(columns);
    if syntax.is_lone_row(text) && (columns + 1..tiles).contains(&widest) {
        return Some((format!("{widest} of {tiles} tiles"), read.rows[0]));
    }
    if widths.len() > rows || widest > columns {
        return None;
    }
    let mut short_rows = (0..widths.len()).filter(|&row| widths[row] < columns);
    match (short_rows.next(), short_rows.next()) {
        (Some(row), None) => {
            let lack = format!("row {} has {} of {columns} tiles", row + 1, widths[row]);
            Some((lack, read.rows[row]))
        }
        (None, _) => Some((format!("{} of {rows} rows", widths.len()), syntax.growing_end(text))),
        (Some(_), Some(_)) => None,
    }
}

fn wrong_size(
    syntax: &BoardSyntax,
    read: &BoardText,
    Stated { rows, columns, by }: Stated,
    is_rectangle: bool,
) -> Diagnostic {
    let (height, width) = (read.rows.len(), read.board.width);
    let has = if is_rectangle { format!(" of {width}") } else { String::new() };
    let message = format!(
        "{by} {} of {columns}, but this board has {}{has}",
        plural(rows, "row"),
        plural(height, "row")
    );
    let problem =
        Diagnostic::new(Code::RaggedBoard, read.size_line.unwrap_or(syntax.rows), message);
    match read.size_line {
        Some(line) if is_rectangle => {
            let size = format!("{height} {width}");
            problem.with_fix(format!("Change the size line to {size}"), Edit::replace(line, size))
        }
        _ => problem,
    }
}

/// The most frequent width; of several, the one nearest the top.
fn commonest(widths: &[usize]) -> usize {
    let mut counts = HashMap::new();
    for width in widths {
        *counts.entry(width).or_insert(0) += 1;
    }
    widths.iter().rev().max_by_key(|width| counts[width]).copied().unwrap_or(0)
}
