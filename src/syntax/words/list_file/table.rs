//! Decides from a list's first rows how it is cut into a table, and what the table's rows and columns are.

use std::borrow::Cow;

use super::cells::{
    begins_in_capitals, has_parts, is_figure, is_prose, label, lists_after_colon, mostly,
    split_clue, without_marks, word_count,
};
use super::columns::{self, Holding};
use super::entry::{Column, Role};
use super::export::Export;
use super::headings::{self, Headings};
use super::names::role_of;
use super::pieces::{Style, numbered_items};
use super::remark::{Choice, Remarks};
use super::rows::{Row, Rows};
use crate::engine::Folding;
use crate::syntax::lines::{is_quote, number};

const SAMPLED_ROWS: usize = 1_000;

/// A list, or one of several in a text.
#[derive(Clone, Copy)]
pub struct Part<'a> {
    pub rows: Rows<'a>,
    /// Empty if it has none.
    pub name: &'a str,
    pub is_alone: bool,
    pub export: &'a Export<'a>,
    pub folding: &'a Folding,
}

pub struct Table<'a> {
    pub rows: Rows<'a>,
    pub headings: Headings,
    pub style: Style<'a>,
    /// It is typed, with a dash or the like between two columns.
    pub has_signs: bool,
    pub header: Option<Row<'a>>,
    /// The lines of the titles and the like, with what they are.
    pub top: Vec<(usize, Choice)>,
    pub columns: Vec<Column>,
    /// For each column, whether it is plain that it holds no words.
    pub are_plain: Vec<bool>,
    /// What is in doubt, with a row that shows it.
    pub doubts: Vec<(Choice, Row<'a>)>,
    /// The rows between the top and the end of the sample, without the names of groups.
    body: Vec<Row<'a>>,
}

impl<'a> Table<'a> {
    /// `roles` are the user's, and may be empty.
    pub fn of(part: Part<'a>, roles: &[Role]) -> Self {
        let cut = |delimiter| {
            let mut rows = part.rows;
            rows.delimiter = delimiter;
            Self::cut(Part { rows, ..part })
        };
        let mut table = cut(part.rows.delimiter);
        if part.rows.delimiter.is_none() && !table.has_flags() {
            let lines_with = |&sign: &u8| {
                let mut rows = part.rows;
                rows.delimiter = Some(sign);
                sample(rows).iter().filter(|row| row.cells.len() > 1).count()
            };
            let mut signs = b"\t|;,".map(|sign| (lines_with(&sign), sign));
            signs.sort_by_key(|&(lines, sign)| {
                std::cmp::Reverse(if sign == b'\t' { 2 * lines } else { lines })
            });
            let is_wanted = |other: &Self| {
                other.is_table() || (table.columns.len() < roles.len() && other.columns.len() > 1)
            };
            let mut others =
                signs.into_iter().filter(|&(lines, _)| lines > 0).map(|(_, sign)| cut(Some(sign)));
            table = others.find(is_wanted).unwrap_or(table);
        }
        table.give(roles);
        table
    }

    pub fn give(&mut self, roles: &[Role]) {
        if !roles.is_empty() {
            self.doubts.retain(|(choice, _)| *choice == Choice::NoTitle);
            self.are_plain.fill(true);
            for (at, column) in self.columns.iter_mut().enumerate() {
                (column.role, column.is_in_doubt) =
                    (roles.get(at).copied().unwrap_or(Role::Unused), false);
            }
        }
    }

    /// Takes a group's name out of the row, and parts a typed word from its clue.
    pub fn prepare(&self, row: &mut Row<'a>) -> Option<(String, bool)> {
        let heading = self
            .headings
            .find(row)
            .map(|found| (found.name.to_owned(), found.rest.to_owned(), found.is_guess));
        let heading = heading.map(|(name, rest, is_guess)| {
            row.cells = vec![rest.into()];
            (name, is_guess)
        });
        if self.has_signs
            && let Some((word, clue)) = self.style.split(row.cell(0))
        {
            row.cells = vec![Cow::Owned(word.to_owned()), Cow::Owned(clue.to_owned())];
        }
        heading
    }

    fn cut(part: Part<'a>) -> Self {
        let (mut body, is_typed) = (sample(part.rows), part.rows.delimiter.is_none());
        let mut table = Self {
            rows: part.rows,
            headings: Headings::of(&body),
            style: Style::of(&[], is_typed, part.folding),
            has_signs: false,
            header: None,
            top: Vec::new(),
            columns: Vec::new(),
            are_plain: Vec::new(),
            doubts: Vec::new(),
            body: Vec::new(),
        };
        let is_counted = body.len() > 1 && body[0].lone().and_then(number).is_some();
        table
            .top
            .extend(body.drain(..usize::from(is_counted)).map(|row| (row.line, Choice::Count)));
        let mut grouped_from = (!part.is_alone && part.name.is_empty()).then_some(usize::MAX);
        let is_one_line = part.is_alone && body.len() == 1 && !body[0].is_quoted;
        body.retain_mut(|row| {
            if table.prepare(row).is_some() {
                grouped_from = Some(grouped_from.unwrap_or(usize::MAX).min(row.line));
            }
            row.filled().next().is_some()
        });
        let header =
            headings::header(&body, part.rows.delimiter).filter(|_| !part.export.has_cards);
        let titles = header.unwrap_or_else(|| headings::titles(&body, grouped_from));
        table.top.extend(body.drain(..titles).map(|row| (row.line, Choice::Title)));
        table.header = header.map(|_| body.remove(0));
        table.style = Style::of(&body, is_typed, part.folding);
        (table.style.is_one_line, table.style.is_counted) = (
            is_typed && (is_one_line || (titles > 0 && body.len() == 1 && !body[0].is_quoted)),
            is_counted,
        );
        if is_typed {
            table.doubts.extend(doubt_of_lines(&body));
            table.doubts.extend(
                headings::looks_like_title(&body).then(|| (Choice::NoTitle, body[0].clone())),
            );
            table.has_signs = mostly(&body, |row| {
                numbered_items(row.cell(0)).nth(1).is_none()
                    && table.style.split(row.cell(0)).is_some()
            });
            body.iter_mut().filter(|_| table.has_signs).for_each(|row| drop(table.prepare(row)));
            let is_named = |row: &Row| {
                row.lone().is_none() && row.filled().all(|name| role_of(name).is_some())
            };
            if body.len() > 1 && is_named(&body[0]) {
                table.header = Some(body.remove(0));
            }
        }
        body.retain(|row| !table.repeats_header(row));
        table.body = body;
        table.choose_roles(part.export);
        table
    }

    /// Whether it is some lines of text, as on a workbook's sheet of instructions.
    pub fn is_prose(&self) -> bool {
        self.columns.len() == 1
            && self.body.iter().all(|row| is_prose(row.cell(0)) && !row.cell(0).contains(','))
    }

    /// What joins the cells of one clue.
    pub fn between_clues(&self) -> &'static str {
        match self.rows.delimiter {
            Some(b',') => ", ",
            Some(b';') => "; ",
            _ => " · ",
        }
    }

    pub fn repeats_header(&self, row: &Row) -> bool {
        self.header.as_ref().is_some_and(|header| header.filled().eq(row.filled()))
    }

    fn choose_roles(&mut self, export: &Export) {
        let holdings = Holding::all(self.header.as_ref(), &self.body);
        let mut roles = columns::roles(&holdings);
        if export.has_cards {
            let mut fields = [Role::Word, Role::Clue].into_iter();
            for (at, role) in roles.iter_mut().enumerate() {
                let named = export.others.iter().find(|(own, _)| *own == at).map(|&(_, role)| role);
                // The name of the only deck, which is often `Default`, is no heading for a sheet.
                let is_constant = self.body.iter().all(|row| row.cell(at) == self.body[0].cell(at));
                let named = named.map(|role| if is_constant { Role::Unused } else { role });
                *role = named.or_else(|| fields.next()).or(Some(Role::Unused));
            }
        }
        let open = Vec::from_iter((0..roles.len()).filter(|&at| roles[at].is_none()));
        let (usual, is_in_doubt) = self.settle(&holdings, &open);
        let doubt = self.body.iter().find(|row| is_in_doubt && row.lone().is_none()).cloned();
        let sign = self.rows.delimiter.map_or(' ', char::from);
        self.doubts.extend(doubt.map(|row| (Choice::Columns(sign), row)));
        let is_all_in_doubt =
            self.doubts.iter().any(|(choice, _)| matches!(choice, Choice::Spaces | Choice::Colons));
        let column = |(at, role): (usize, &Option<Role>)| Column {
            heading: self.header.as_ref().map_or("", |header| header.cell(at)).to_owned(),
            role: role.unwrap_or(usual),
            is_in_doubt: (role.is_none() && is_in_doubt)
                || (is_all_in_doubt && at + 1 == roles.len()),
        };
        self.columns = roles.iter().enumerate().map(column).collect();
        self.are_plain =
            holdings.iter().map(|column| export.has_cards || column.is_plainly_unused()).collect();
    }

    /// The role of the `open` columns, which have more words, and whether that is in doubt.
    fn settle(&self, holdings: &[Holding], open: &[usize]) -> (Role, bool) {
        let Some(&first) = open.first() else { return (Role::Word, false) };
        let are_full = mostly(&self.body, |row| !row.cell(first).is_empty());
        let are_numbered = |&at: &usize| at > 0 && holdings[at - 1].has_figures();
        let width = self.body[0].cells.len();
        if self.has_signs {
            (Role::Clue, false)
        } else if (self.header.is_some() && open.len() > 1)
            || (holdings[0].has_figures() && open.iter().all(are_numbered))
            || (self.body.len() == 1 && open.len() > 1)
            || (open.len() > 1 && self.header.is_none() && holdings[0].has_labels())
        {
            (Role::Word, false)
        } else if self.rows.delimiter == Some(b'\t') || self.rows.delimiter == Some(b'|') {
            (Role::Clue, are_full && holdings[first].has_single_words())
        } else {
            // People type a space after a comma, and as many words on a line as come to mind.
            let is_regular = self.body.len() > 1
                && self.body.iter().all(|row| row.cells.len() == width)
                && (width == 2 || !self.is_spaced());
            let has_counts = !self.is_spaced() && holdings.iter().any(Holding::has_figures);
            (if has_counts { Role::Unused } else { Role::Word }, are_full && is_regular)
        }
    }

    fn is_spaced(&self) -> bool {
        mostly(&Vec::from_iter(self.body.iter().filter(|row| row.lone().is_none())), |row| {
            row.is_spaced
        })
    }

    /// Whether it is a Hunspell dictionary, whose tabs and commas part no columns.
    fn has_flags(&self) -> bool {
        self.style.is_counted
            && self
                .body
                .iter()
                .any(|row| row.cell(0).contains('/') || row.cell(0).contains("\tpo:"))
    }

    /// Whether its delimiter parts columns, and not just words or a clue's phrases.
    fn is_table(&self) -> bool {
        let has = |role| self.columns.iter().any(|column| column.role == role);
        let full = Vec::from_iter(self.body.iter().filter(|row| row.lone().is_none()));
        let texts = |row: &Row| row.filled().filter(|cell| !is_figure(cell)).count();
        if self.header.is_some() {
            return true;
        } else if matches!(self.rows.delimiter, Some(b'\t' | b'|')) {
            return has(Role::Group) || self.body.iter().any(|row| texts(row) > 1);
        }
        let has_own_clue = |row: &&Row| {
            let first = without_marks(row.cell(0), false);
            let is_open = first.contains(" (") && !first.ends_with(')');
            !row.is_quoted
                && (is_open
                    || (has_parts(first) && !first.ends_with(')'))
                    || (begins_in_capitals(first) && first.contains(char::is_lowercase)))
        };
        if full.is_empty() && !has(Role::Group)
            || mostly(&full, has_own_clue)
                && !(self.columns[0].role == Role::Group
                    && full.windows(2).any(|pair| pair[0].cell(0) == pair[1].cell(0)))
        {
            return false;
        } else if let [only] = full[..]
            && !has(Role::Group)
        {
            let is_typed =
                only.is_spaced && (self.body.len() == 1 || self.rows.delimiter == Some(b','));
            return has(Role::Clue) && texts(only) == 2 && !is_typed;
        }
        let word = self.columns.iter().position(|column| column.role == Role::Word).unwrap_or(0);
        if self.is_spaced() && self.columns.len() > 2 {
            let prose = full.iter().filter(|row| is_prose(row.cell(word + 1))).count();
            2 * prose >= full.len()
                || (word > 0 && has(Role::Group) && self.columns.len() == word + 1)
        } else {
            let has_counts = self.are_plain.contains(&true) && 2 * full.len() > self.body.len();
            has(Role::Clue) || has(Role::Group) || has_counts || !self.doubts.is_empty()
        }
    }
}

fn sample(mut rows: Rows) -> Vec<Row> {
    let (mut row, mut remarks) = Default::default();
    std::iter::from_fn(|| {
        rows.next(&mut row, &mut remarks as &mut Remarks).then(|| Row::clone(&row))
    })
    .take(SAMPLED_ROWS)
    .collect()
}

/// For a typed list.
fn doubt_of_lines<'a>(body: &[Row<'a>]) -> Option<(Choice, Row<'a>)> {
    let is_run: fn(&Row) -> bool = |row| {
        let line = without_marks(row.cell(0), true);
        let has_meaning = begins_in_capitals(line) && line.contains(char::is_lowercase);
        let is_phrase = row.is_quoted
            || line.starts_with(is_quote)
            || line.ends_with(['?', '!'])
            || line.contains(". ");
        !has_parts(line)
            && !has_meaning
            && !is_phrase
            && line.split(' ').filter(|word| !is_figure(word) && word_count(word) > 0).count() > 2
    };
    let has_heading: fn(&Row) -> bool = |row| {
        lists_after_colon(row.cell(0))
            && split_clue(row.cell(0)).is_none_or(|(name, _)| label(name).is_none())
    };
    [(Choice::Colons, has_heading), (Choice::Spaces, is_run)].into_iter().find_map(
        |(choice, test)| {
            let first = body.iter().find(|row| test(row))?;
            (body.len() > 1 && mostly(body, test)).then(|| (choice, first.clone()))
        },
    )
}
