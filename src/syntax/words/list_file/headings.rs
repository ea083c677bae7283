//! The rows that hold no entries: titles, the header, and the lines that name a group.

use super::cells::{
    bare, has_mark, has_parts, is_capitalised, label, lists_after_colon, mostly, split_clue,
};
use super::columns::is_header;
use super::entry::Role;
use super::names::{is_name_of_list, role_of};
use super::rows::Row;
use crate::syntax::lines::{is_comma, is_separator};

const MOST_TITLES: usize = 3;

/// What all the entries of a list may have in common, so that a row without it stands out.
const ENTRIES: [fn(&Row) -> bool; 4] = [
    |row| row.filled().any(has_mark),
    |row| row.lone().is_none_or(has_parts),
    |row| !row.filled().any(is_capitalised),
    |row| row.filled().any(|cell| cell.contains(char::is_lowercase)),
];

/// How a list names its groups.
#[derive(Default)]
pub struct Headings {
    /// The `week` of `Week 1` and `Week 2`.
    stems: Vec<String>,
    /// After a gap, a row that fails this is a heading.
    is_entry: Option<fn(&Row) -> bool>,
    /// Then a colon at the end of a line is just a clue that is missing.
    has_clues: bool,
    is_one_line: bool,
}

pub struct Heading<'a> {
    pub name: &'a str,
    /// The words that follow on its line.
    pub rest: &'a str,
    /// It could as well be a word.
    pub is_guess: bool,
}

impl Headings {
    pub fn of(sample: &[Row]) -> Self {
        let labels = Vec::from_iter(sample.iter().filter_map(|row| stem_of(row.lone()?)));
        let is_repeated = |stem: &&String| labels.iter().filter(|own| own == stem).count() > 1;
        let are_few = 2 * labels.len() <= sample.len() + 1;
        let mut stems =
            Vec::from_iter(labels.iter().filter(|stem| are_few && is_repeated(stem)).cloned());
        stems.dedup();
        let has_blocks = |&is_entry: &fn(&Row) -> bool| {
            let stands_out =
                |row: &Row| row.is_after_gap && could_be_heading(row) && !is_entry(row);
            let entries = Vec::from_iter(
                sample.iter().skip_while(|row| !stands_out(row)).filter(|row| !stands_out(row)),
            );
            let headings =
                sample.windows(2).filter(|pair| stands_out(&pair[0]) && is_entry(&pair[1])).count();
            headings > 1
                && 5 * entries.iter().filter(|row| is_entry(row)).count() >= 4 * entries.len()
                && entries.iter().filter(|row| !row.is_after_gap).count() >= headings
        };
        Self {
            stems,
            is_entry: ENTRIES.into_iter().find(has_blocks),
            has_clues: mostly(sample, |row| row.cell(0).contains(": ")),
            is_one_line: sample.len() == 1,
        }
    }

    pub fn find<'a>(&self, row: &'a Row) -> Option<Heading<'a>> {
        let line = bare(row.lone()?.trim_end_matches(is_separator));
        let is_numbered =
            !self.stems.is_empty() && stem_of(line).is_some_and(|stem| self.stems.contains(&stem));
        if let Some((name, rest)) = line.split_once(':') {
            let (name, rest) = (bare(name), rest.trim_matches(is_separator));
            let is_name = is_numbered || is_name_of_list(name);
            let has_words = (is_name && rest.contains(is_comma))
                || (self.is_one_line && lists_after_colon(line));
            if has_words || (rest.is_empty() && (is_name || !self.has_clues)) {
                return Some(Heading { name, rest, is_guess: false });
            }
        }
        let stands_out = row.is_after_gap
            && self.is_entry.is_some_and(|is_entry| could_be_heading(row) && !is_entry(row));
        (is_numbered || stands_out).then(|| Heading {
            name: line,
            rest: "",
            is_guess: label(line).is_none(),
        })
    }
}

fn stem_of(line: &str) -> Option<String> {
    let (stem, rest) = label(bare(line))?;
    (!rest.starts_with(|c| is_comma(c) || c == '\t')).then(|| stem.to_lowercase())
}

fn could_be_heading(row: &Row) -> bool {
    row.lone().is_some_and(|line| is_capitalised(line) && !has_mark(line) && !has_parts(line))
}

/// Which of the first rows names the columns. Those above it are titles.
pub fn header(rows: &[Row], delimiter: Option<u8>) -> Option<usize> {
    let is_header = |&at: &usize| {
        let others = rows[at + 1..].iter().filter(|other| other.cells != rows[at].cells);
        is_header(&rows[at], &Vec::from_iter(others.take(50).cloned()), delimiter != Some(b','))
    };
    let roles =
        |at: usize| Vec::from_iter(rows[at].filled().filter_map(role_of).map(|(role, _)| role));
    let is_certain = |&at: &usize| {
        let roles = roles(at);
        roles.contains(&Role::Word) && (roles.contains(&Role::Clue) || roles.contains(&Role::Group))
    };
    // Under other rows, a few words could look like a header by chance.
    let is_under_titles = |&at: &usize| {
        rows[..at].iter().all(|row| row.lone().is_some() || row.is_spaced)
            && (at < 2 || !roles(at).is_empty())
    };
    let places = 0..rows.len().min(MOST_TITLES + 2);
    places.clone().filter(is_certain).chain(places.filter(is_under_titles)).find(is_header)
}

/// How many of the first rows are titles. `grouped_from` is the line of the first group's name.
pub fn titles(sample: &[Row], grouped_from: Option<usize>) -> usize {
    let above = grouped_from.map_or(0, |line| sample.partition_point(|row| row.line < line));
    if (1..=MOST_TITLES).contains(&above)
        && sample[..above].iter().all(|row| {
            row.lone().is_some_and(|line| {
                is_capitalised(line)
                    && (above == 1 || line.contains(' '))
                    && !line.contains(is_comma)
            })
        })
    {
        return above;
    }
    (0..sample.len().saturating_sub(1).min(MOST_TITLES))
        .take_while(|&at| is_title(&sample[at], &sample[at + 1..]))
        .count()
}

fn is_title(row: &Row, rest: &[Row]) -> bool {
    let Some(line) = row.lone().map(|line| line.trim_end_matches(is_separator)) else {
        return false;
    };
    // The last of a few titles has the list right under it, so the lines in between do not count.
    let all = |test: fn(&Row) -> bool| {
        rest.len() > 1 && mostly(rest, test) && rest.iter().skip(MOST_TITLES).all(test)
    };
    let [are_marked, have_parts, ..] = ENTRIES;
    if has_mark(line) {
        false
    } else if line.contains("___") || matches!(role_of(line), Some((Role::Word, 0))) {
        true
    } else if has_parts(line) {
        let names_list =
            |(name, rest): (&str, &str)| is_name_of_list(name) && !rest.contains(is_comma);
        let is_only_one = !rest.iter().any(|row| label(row.cell(0)).is_some());
        (is_only_one && split_clue(line).is_some_and(names_list)) || all(are_marked)
    } else {
        let stands_apart =
            matches!(rest, [second, third, ..] if second.is_after_gap && !third.is_after_gap);
        let names_words = matches!(role_of(line), Some((Role::Word, ..100)))
            && rest.iter().all(|row| !is_capitalised(row.cell(0)));
        is_name_of_list(line)
            || all(are_marked)
            || (is_capitalised(line)
                && (line.contains(char::is_lowercase) || line.contains(' '))
                && (stands_apart || names_words || all(have_parts)))
    }
}

/// Whether the first row is a phrase with a capital, above entries that have none.
pub fn looks_like_title(sample: &[Row]) -> bool {
    matches!(sample, [first, rest @ ..] if rest.len() > 1
        && first.lone().is_some_and(|line| is_capitalised(line) && !has_parts(line))
        && first.cell(0).contains(' ')
        && rest.iter().all(|row| row.cell(0).starts_with(char::is_lowercase)))
}
