//! Gives each column of a table its role, by what it holds. A heading settles what that leaves open.

use std::collections::HashSet;

use super::cells::{
    group_key, has_mark, is_article, is_capitalised, is_figure, is_prose, is_sentence, label,
    mostly, word_count,
};
use super::entry::Role;
use super::names::role_of;
use super::rows::Row;

/// What one column holds.
pub struct Holding<'a> {
    heading: &'a str,
    /// What its heading says, and how telling that is.
    named: Option<(Role, usize)>,
    /// Those that are not empty.
    cells: Vec<&'a str>,
    distinct: usize,
    /// Equal cells stand together, with nothing but empty ones between.
    is_in_runs: bool,
    /// A value stands only beside the first of its rows.
    is_sparse: bool,
}

impl<'a> Holding<'a> {
    pub fn all(header: Option<&'a Row>, body: &'a [Row]) -> Vec<Self> {
        let rows = || header.into_iter().chain(body);
        let width =
            rows().filter_map(|row| row.cells.iter().rposition(|cell| !cell.is_empty())).max();
        let column = |at| Self::of(header.map_or("", |header| header.cell(at)), body, at);
        (0..=width.unwrap_or(0)).map(column).collect()
    }

    fn of(heading: &'a str, body: &'a [Row], at: usize) -> Self {
        let cells =
            Vec::from_iter(body.iter().map(|row| row.cell(at)).filter(|cell| !cell.is_empty()));
        let mut values = Vec::from_iter(cells.iter().map(|cell| group_key(cell)));
        values.dedup();
        let distinct = HashSet::<&String>::from_iter(&values).len();
        let is_filled = |row: &Row| !row.cell(at).is_empty();
        let is_sparse = body.first().is_some_and(is_filled)
            && 3 * cells.len() <= 2 * body.len()
            && body.iter().skip_while(|row| is_filled(row)).any(is_filled);
        Self {
            heading,
            named: role_of(heading),
            distinct,
            is_in_runs: values.len() == distinct,
            is_sparse,
            cells,
        }
    }

    fn mostly(&self, test: fn(&str) -> bool) -> bool {
        mostly(&self.cells, |cell| test(cell))
    }

    pub fn has_figures(&self) -> bool {
        self.mostly(is_figure)
    }

    fn has_text(&self) -> bool {
        self.cells.iter().any(|cell| cell.contains(char::is_alphabetic)) && !self.has_figures()
    }

    /// Some words may lack a clue, and some clues may be short.
    pub fn has_prose(&self) -> bool {
        self.has_text() && !self.mostly(|cell| !is_prose(cell))
    }

    pub fn has_single_words(&self) -> bool {
        self.has_text() && self.mostly(|cell| word_count(cell) == 1)
    }

    /// As `Week 1` and `Week 2` are.
    pub fn has_labels(&self) -> bool {
        let stem = |cell| label(cell).map(|(stem, _)| stem.to_lowercase());
        let first = self.cells.first().and_then(|cell| stem(cell));
        first.as_deref().is_some_and(|first| self.cells.len() > 1 || is_named(first, Role::Group))
            && self.cells.iter().all(|cell| stem(cell) == first)
    }

    fn repeats(&self) -> bool {
        !self.cells.is_empty() && 3 * self.distinct <= 2 * self.cells.len()
    }

    /// Whether its cells could name groups. They are far more often before the words than after them.
    fn has_groups(&self, is_before_words: bool) -> bool {
        let numbers = Vec::from_iter(self.cells.iter().filter_map(|cell| cell.parse::<u32>().ok()));
        if self.has_figures() {
            // Counts repeat too, but they fall. After the words, so do their lengths.
            let counts_up = numbers.is_sorted() && (is_before_words || numbers.first() == Some(&1));
            (self.repeats() || self.is_sparse)
                && (counts_up || numbers.first() == Some(&1))
                && (self.is_in_runs || numbers.first() == Some(&1) && is_before_words)
        } else if is_before_words {
            self.has_labels() || ((self.repeats() || self.is_sparse) && !self.mostly(is_article))
        } else {
            self.has_labels() || (self.are_kinds() && self.is_in_runs && self.distinct > 1)
        }
    }

    /// Whether it has a few short values, such as parts of speech.
    fn are_kinds(&self) -> bool {
        self.mostly(is_article)
            || (2 * self.distinct <= self.cells.len() && !self.mostly(is_sentence))
    }

    /// Whether its heading or its cells show that it has no words.
    pub fn is_plainly_unused(&self) -> bool {
        self.has_figures() || matches!(self.named, Some((Role::Unused, _)))
    }
}

fn is_named(heading: &str, role: Role) -> bool {
    role_of(heading).is_some_and(|(own, _)| own == role)
}

/// Whether a row names the columns of those below it. `is_lenient` is for a delimiter that nobody
/// types between words.
pub fn is_header(row: &Row, body: &[Row], is_lenient: bool) -> bool {
    let names = Vec::from_iter(row.filled().filter(|&name| name != "#"));
    let known = names.iter().filter(|name| role_of(name).is_some()).count();
    let has = |role| names.iter().any(|name| is_named(name, role));
    let is_typed = row.is_spaced && !is_lenient;
    let has_questions = body.iter().any(|row| row.filled().any(|cell| cell.ends_with('?')));
    let is_name = |name: &&str| {
        let is_question = name.ends_with('?') && !has_questions;
        !is_prose(name) || (is_capitalised(name) && (role_of(name).is_some() || is_question))
    };
    if names.iter().any(|name| is_figure(name))
        || (names.len() < 2 && row.lone() == Some(row.cell(0)))
    {
        return false;
    } else if body.is_empty() {
        return !is_typed
            && names.iter().all(is_name)
            && has(Role::Word)
            && (known > 1 || names.iter().all(|name| is_capitalised(name)));
    }
    let columns = Holding::all(Some(row), body);
    let some = |test: &dyn Fn(&Holding) -> bool| {
        columns.iter().any(|column| !column.heading.is_empty() && test(column))
    };
    let are_short = names.iter().all(is_name);
    let is_telling =
        has(Role::Word) || row.cells.iter().skip(1).any(|name| is_named(name, Role::Clue));
    let has_structure =
        some(&|column| column.has_figures() || column.has_prose() || column.has_labels());
    let by_names = are_short
        && ((known == names.len() && (is_telling || !is_typed))
            || (is_telling && !is_typed && (known > 1 || is_lenient || has_structure)));
    let is_long_enough =
        |column: &Holding| column.cells.len() > 1 || (known > 0 && !column.cells.is_empty());
    let has_small_letters = |column: &Holding| {
        is_long_enough(column) && column.mostly(|cell| cell.starts_with(char::is_lowercase))
    };
    let has_only_prose =
        |column: &Holding| is_long_enough(column) && column.cells.iter().all(|cell| is_prose(cell));
    let by_capitals = names.iter().all(|name| is_capitalised(name))
        && (are_short || known > 0)
        && ((some(&has_small_letters) && (!is_typed || known > 1))
            || (are_short && some(&has_only_prose)));
    let by_numbers = are_short
        && !is_typed
        && some(&|column| {
            column.heading != "#"
                && column.cells.iter().all(|cell| is_figure(cell))
                && is_long_enough(column)
        });
    let are_groups = names.iter().all(|name| label(name).is_some())
        && !columns.iter().any(|column| column.has_labels());
    by_names || by_capitals || by_numbers || are_groups
}

/// The role of each column. `None` is for more words beside the first column of them, which could as
/// well be their clues.
pub fn roles(columns: &[Holding]) -> Vec<Option<Role>> {
    let has_header = columns.iter().any(|column| !column.heading.is_empty());
    let names_group = |column: &Holding| {
        !is_named(column.heading, Role::Word)
            && (label(column.heading).is_some() || is_named(column.heading, Role::Group))
    };
    let with_text = Vec::from_iter(columns.iter().filter(|column| column.has_text()));
    let are_lists = with_text.len() > 1
        && (with_text.iter().all(|column| names_group(column) && !column.has_groups(true))
            || with_text.iter().all(|column| column.mostly(has_mark)));
    if are_lists {
        return columns
            .iter()
            .map(|column| Some(if column.has_text() { Role::Word } else { Role::Unused }))
            .collect();
    }
    let word = word_column(columns);
    let named_clues =
        columns.iter().enumerate().filter(|&(at, _)| at != word).filter_map(|(at, column)| {
            column
                .named
                .filter(|(role, _)| *role == Role::Clue)
                .map(|(_, rank)| (column.cells.is_empty(), rank, at))
        });
    let is_clue = |at: usize| {
        let column = &columns[at];
        column.named.is_none()
            && if at > word {
                column.has_prose() && !(column.are_kinds() && has_header)
            } else {
                column.mostly(is_sentence) && !column.has_groups(true)
            }
    };
    let clue = named_clues
        .min()
        .map(|(.., at)| at)
        .or((0..columns.len()).find(|&at| at != word && is_clue(at)));
    let role = |(at, column): (usize, &Holding)| match column.named {
        _ if at == word => Some(Role::Word),
        _ if Some(at) == clue => Some(Role::Clue),
        Some((Role::Group, _)) => Some(Role::Group),
        Some((Role::Unused | Role::Clue, _)) => Some(Role::Unused),
        Some(_) if column.named == columns[word].named => Some(Role::Word),
        // A comma in a clue that has no quotes round it makes one more cell.
        _ if column.heading.is_empty()
            && clue.is_some_and(|clue| word < clue && clue < at)
            && !column.has_figures()
            && !column.has_groups(false) =>
        {
            Some(Role::Clue)
        }
        _ if column.has_groups(at < word) => Some(Role::Group),
        _ if !column.has_text() || column.are_kinds() || columns[word].named.is_some() => {
            Some(Role::Unused)
        }
        _ if clue.is_some() => {
            Some(if has_header || at < word { Role::Unused } else { Role::Clue })
        }
        _ => None,
    };
    columns.iter().enumerate().map(role).collect()
}

/// The first of those that are most likely to hold the words.
fn word_column(columns: &[Holding]) -> usize {
    let doubts = |&at: &usize| {
        let column = &columns[at];
        let has_others =
            columns[at + 1..].iter().any(|other| other.has_text() && !other.mostly(is_sentence));
        let by_name = match column.named {
            Some((Role::Word, rank)) => rank,
            None => 1000,
            Some((role, _)) => 1000 + role as usize,
        };
        let is_other = !column.has_text() || column.has_labels();
        (
            is_other,
            (has_others && column.has_groups(true)) || column.mostly(is_article),
            by_name,
            column.mostly(is_sentence),
        )
    };
    (0..columns.len()).min_by_key(doubts).unwrap_or(0)
}
