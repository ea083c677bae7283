//! Goes through a table's rows, and makes each cell an entry, a clue, a group or a remark.

use unicode_normalization::UnicodeNormalization;

use super::cells::{bare, group_key, is_figure};
use super::entry::{Entry, Role};
use super::names::{role_of, unit_of};
use super::pieces::Piece;
use super::remark::{Choice, Remarks};
use super::rows::Row;
use super::table::Table;

/// The parts of the current group's name: the last heading, and the last value in each column of groups.
struct Group {
    /// Each has the line on which it was given, until it has a word.
    parts: Vec<(String, Option<usize>)>,
    name: String,
}

/// `name` is that of the table's group, and may be empty.
pub fn read(table: &Table, name: &str, remarks: &mut Remarks, take: &mut impl FnMut(Entry)) {
    for (choice, row) in &table.doubts {
        remarks.add(*choice, &row.text(), row.line);
    }
    let with = |role| {
        Vec::from_iter((0..table.columns.len()).filter(|&at| table.columns[at].role == role))
    };
    let (words, clues) = (with(Role::Word), with(Role::Clue));
    let are_lists = words.len() > 1
        && words
            .iter()
            .all(|&at| !matches!(role_of(&table.columns[at].heading), Some((Role::Word, ..100))));
    let mut group =
        Group { parts: vec![Default::default(); table.columns.len() + 2], name: String::new() };
    group.set(0, name.to_owned(), table.rows.line() - 1, remarks);
    let (mut rows, mut row) = (table.rows, Row::default());
    while rows.next(&mut row, remarks) {
        let line = row.line;
        if let Some(&(_, choice)) = table.top.iter().find(|(own, _)| *own == line) {
            remarks.add(choice, &row.text(), line);
            continue;
        } else if let Some((heading, is_guess)) = table.prepare(&mut row) {
            if is_guess {
                remarks.add(Choice::Heading, &heading, line);
            }
            group.set(1, heading, line, remarks);
        }
        if table.repeats_header(&row) {
            remarks.add(Choice::Header, &row.text(), line);
            continue;
        } else if is_total(&row) && !{ rows }.next(&mut Row::default(), &mut Remarks::default()) {
            remarks.add(Choice::Total, &row.text(), line);
            continue;
        }
        for (column, cell) in row.cells.iter().enumerate().filter(|(_, cell)| !cell.is_empty()) {
            match table.columns.get(column).map(|own| (own.role, &own.heading)) {
                Some((Role::Group, heading)) => {
                    group.set(column + 2, group_name(cell, heading), line, remarks)
                }
                Some((Role::Word | Role::Clue, _)) => {}
                _ => {
                    let is_plain = table.are_plain.get(column) == Some(&true);
                    remarks.add(Choice::Unused { column, is_plain }, cell, line);
                }
            }
        }
        let mut clue = String::new();
        for cell in clues.iter().map(|&at| bare(row.cell(at))).filter(|cell| !cell.is_empty()) {
            clue.extend([if clue.is_empty() { "" } else { table.between_clues() }, cell]);
        }
        let mut has_word = false;
        for &column in words.iter().filter(|&&at| !row.cell(at).is_empty()) {
            let heading = if are_lists { &table.columns[column].heading[..] } else { "" };
            let own_group =
                (!heading.is_empty()).then(|| joined([&group.name[..], heading].into_iter()));
            table.style.read(row.cell(column), &mut |piece| match piece {
                Piece::Other(choice, text) => remarks.add(choice, text, line),
                Piece::Word(word, own) => {
                    let both =
                        (!own.is_empty() && !clue.is_empty()).then(|| format!("({own}) {clue}"));
                    let clue = both.as_deref().unwrap_or(if own.is_empty() { &clue } else { own });
                    let group = own_group.as_deref().unwrap_or(&group.name);
                    has_word = true;
                    take(Entry {
                        word,
                        clue,
                        group,
                        place: Some(("{} (line {})", line)),
                        row: &row.cells,
                        column,
                    });
                }
            });
        }
        if has_word {
            group.parts.iter_mut().for_each(|(_, unused)| *unused = None);
        } else if !clue.is_empty() {
            remarks.add(Choice::NoWord, &clue, line);
        }
    }
    (0..group.parts.len()).for_each(|at| group.set(at, String::new(), 0, remarks));
}

/// Names all the text of a part that holds no list.
pub fn pass_over(table: &Table, name: &str, remarks: &mut Remarks) {
    let (mut rows, mut row) = (table.rows, Row::default());
    remarks.add(Choice::Prose, name, rows.line() - 1);
    while rows.next(&mut row, remarks) {
        remarks.add(Choice::Prose, &row.text(), row.line);
    }
}

impl Group {
    fn set(&mut self, at: usize, part: String, line: usize, remarks: &mut Remarks) {
        let old = &mut self.parts[at];
        if old.0 == part || group_key(&old.0) == group_key(&part) {
            return;
        } else if let (name, Some(line)) = old {
            remarks.add(Choice::EmptyGroup, name, *line);
        }
        *old = (part, Some(line));
        self.name = joined(self.parts.iter().map(|(part, _)| &part[..]));
    }
}

fn joined<'a>(parts: impl Iterator<Item = &'a str>) -> String {
    Vec::from_iter(parts.filter(|part| !part.is_empty())).join(", ")
}

/// Under the heading `week`, the cell `3` is `Week 3`.
fn group_name(cell: &str, heading: &str) -> String {
    let number = String::from_iter(cell.nfkc()).parse::<f64>().ok();
    let whole = number.filter(|number| number.fract() == 0.0).map(|number| number.to_string());
    let (cell, mut unit) = (whole.as_deref().unwrap_or(cell), unit_of(heading).chars());
    match unit.next().filter(|first| first.is_alphabetic() && is_figure(cell)) {
        Some(first) => format!("{}{} {cell}", first.to_uppercase(), unit.as_str()),
        None => bare(cell).to_owned(),
    }
}

fn is_total(row: &Row) -> bool {
    row.cells.len() > 1 && row.filled().filter(|cell| !is_figure(cell)).eq(["Total"])
}
