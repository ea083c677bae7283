//! The one reader of word lists as people have them. It cuts the text into a table, and then
//! gives each entry's word or phrase, its clue and its group.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::cells::bare;
use super::entry::{Entry, Reading, Role};
use super::export::Export;
use super::reader;
use super::remark::{Choice, Remarks};
use super::rows::line_ends;
use super::table::{Part, Table};
use crate::base::{Span, limits};
use crate::engine::Folding;
use crate::syntax::lines::{Line, is_space, lines, lines_with, trim};

/// `roles` are those that the user gave the columns, and may be empty. It fails only on JSON that holds no words.
pub fn read(
    text: &str,
    roles: &[Role],
    folding: &Folding,
    take: &mut impl FnMut(Entry),
) -> Result<Reading, String> {
    let start = text.trim_start_matches(is_space);
    if start.starts_with(['[', '{']) && !start.starts_with("[ ] ") {
        return read_json(start, take).map(|()| Reading::default()).map_err(|error| {
            let (line, column) = (error.line() + line_ends(&text[..text.len() - start.len()]), error.column());
            format!("it begins as JSON, but is neither an array of strings nor an object with words as its keys, at line {line}, column {column}")
        });
    }
    // Text from a web page has no-break spaces where it seems to have plain ones.
    let plain = text.contains('\u{A0}').then(|| text.replace('\u{A0}', " "));
    let export = Export::of(plain.as_deref().unwrap_or(text));
    let (mut columns, mut remarks, mut earlier) = (Vec::new(), Remarks::default(), Vec::new());
    let tables = parts(&export, folding).into_iter().map(|part| (part, Table::of(part, roles)));
    let mut tables = Vec::from_iter(tables);
    let has_table = tables.iter().any(|(_, table)| table.columns.len() > 1);
    for (part, table) in tables
        .extract_if(.., |(part, table)| has_table && !part.name.is_empty() && table.is_prose())
    {
        reader::pass_over(&table, part.name, &mut remarks);
    }
    let has_names = tables.iter().filter(|(part, _)| !part.name.is_empty()).count() > 1;
    for (part, mut table) in tables {
        if !has_names && !part.name.is_empty() {
            remarks.add(Choice::Comment, part.name, part.rows.line() - 1);
        }
        // Only the first sheet of a workbook may have a header.
        if table.columns.len() == earlier.len()
            && table.columns.iter().any(|column| column.is_in_doubt)
        {
            table.give(&earlier);
        } else if table.header.is_some() {
            earlier = table.columns.iter().map(|column| column.role).collect();
        }
        let mut has_entries = false;
        reader::read(&table, if has_names { part.name } else { "" }, &mut remarks, &mut |entry| {
            has_entries = true;
            take(entry)
        });
        if columns.is_empty() && (has_entries || part.is_alone) {
            columns = table.columns;
        }
    }
    Ok(Reading { columns, remarks: remarks.0 })
}

/// Headings such as `## Week 1` part several lists, as in a workbook's text. One alone is a comment.
fn parts<'a>(export: &'a Export, folding: &'a Folding) -> Vec<Part<'a>> {
    let text = export.text;
    let name_of = |line: &Line| {
        let name = trim(line.whole.of(text)).strip_prefix("##")?.trim_start_matches('#');
        Some(bare(name.strip_prefix(' ')?.trim_end_matches([',', ';', ':'])))
    };
    let has_rows = |line: &Line| {
        let below = lines(text, Span::new(line.next, text.len()));
        below.take_while(|line| name_of(line).is_none()).any(|line| !line.is_blank(text))
    };
    let marked = lines_with(text, Span::whole(text), |bytes| memchr::memmem::find(bytes, b"## "));
    let mut headings: Vec<Line> = marked
        .filter(|line| name_of(line).is_some() && has_rows(line))
        .take(limits::PAGE_BOARDS + 1)
        .collect();
    if !(2..=limits::PAGE_BOARDS).contains(&headings.len()) {
        headings.clear();
    }
    let (mut parts, mut name, mut start, mut line) = (Vec::new(), "", 0, export.line);
    for next in headings.iter().map(Some).chain([None]) {
        let own = &text[start..next.map_or(text.len(), |next| next.whole.start())];
        parts.push(Part {
            rows: export.rows(own, line),
            name,
            is_alone: headings.is_empty(),
            export,
            folding,
        });
        if let Some(next) = next {
            (name, start, line) =
                (name_of(next).unwrap_or_default(), next.next, line + line_ends(own) + 1);
        }
    }
    parts
}

fn read_json(text: &str, take: &mut impl FnMut(Entry)) -> Result<(), serde_json::Error> {
    #[derive(Deserialize)]
    struct Wrapped {
        words: Vec<String>,
    }
    let array = if text.trim_start_matches(is_space).starts_with('[') {
        Some(serde_json::from_str(text)?)
    } else {
        // In a large object, `words` is one of the words, with its meanings.
        let keys: BTreeMap<String, IgnoredAny> = serde_json::from_str(text)?;
        let wrapped = serde_json::from_str::<Wrapped>(text).ok().filter(|_| keys.len() < 10);
        let clues: BTreeMap<String, String> = serde_json::from_str(text).unwrap_or_default();
        for key in keys.keys().filter(|_| wrapped.is_none()) {
            take(Entry {
                word: trim(key),
                clue: clues.get(key).map_or("", |text| text),
                ..Entry::default()
            });
        }
        wrapped.map(|wrapped| wrapped.words)
    };
    for (word, number) in array.iter().flatten().zip(1..) {
        take(Entry {
            word: trim(word),
            place: Some(("{} (entry {})", number)),
            ..Entry::default()
        });
    }
    Ok(())
}
