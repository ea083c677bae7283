//! The one reader of word lists as people have them. It gives each entry's word or phrase, its clue and its group.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use super::entry::{Entry, Remark};
use super::guesses::{self, Sample};
use super::line::LineStyle;
use super::table::Table;
use crate::base::Span;
use crate::engine::Folding;
use crate::syntax::lines::{is_space, lines, trim};

const SAMPLED_LINES: usize = 200;

/// Returns what a user should know of how the list was read. It fails only on JSON that holds no words.
pub fn read(
    text: &str,
    folding: &Folding,
    take: &mut impl FnMut(Entry),
) -> Result<Vec<Remark>, String> {
    if text.trim_start_matches(is_space).starts_with(['[', '{']) {
        return read_json(text.trim_start_matches('\u{FEFF}'), take).map(|()| Vec::new()).map_err(|error| {
            let (line, column) = (error.line(), error.column());
            format!("it begins as JSON, but is neither an array of strings nor an object with words as its keys, at line {line}, column {column}")
        });
    }
    // Text from a web page has no-break spaces where it seems to have plain ones.
    let plain = text.contains('\u{A0}').then(|| text.replace('\u{A0}', " "));
    let text = plain.as_deref().unwrap_or(text);
    let sample: Vec<_> = numbered_lines(text).take(SAMPLED_LINES).collect();
    if let Some(table) = Table::with_header(text, &sample, folding) {
        return Ok(Vec::from_iter(table.read(text, take)));
    }
    let mut remarks = Vec::new();
    let body: Sample = guesses::below_titles(&sample, &mut remarks);
    if let Some(table) = Table::with_clues(text, body) {
        remarks.extend(table.read(text, take));
        return Ok(remarks);
    }
    remarks.extend(guesses::doubt(body));
    let (style, mut group) = (LineStyle::of(body), "");
    for (line, number) in numbered_lines(text).skip(sample.len() - body.len()) {
        let place = Some(("line", number));
        // Nearly every line is a plain word, and a list may hold millions.
        if line.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            take(Entry { word: line, clue: "", group, place });
        } else {
            let (heading, rest) = style.heading(line);
            group = heading.unwrap_or(group);
            style.read(rest, folding, &mut |word, clue| take(Entry { word, clue, group, place }));
        }
    }
    Ok(remarks)
}

/// Each line that is not blank, with its number.
fn numbered_lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let all = lines(text, Span::whole(text)).zip(1..);
    all.filter(|(line, _)| !line.is_blank(text))
        .map(|(line, number)| (line.content.of(text), number))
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
        take(Entry { word: trim(word), place: Some(("entry", number)), ..Entry::default() });
    }
    Ok(())
}
