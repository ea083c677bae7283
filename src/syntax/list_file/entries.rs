//! Finds the words in a list as people have it: with counts, meanings, columns or commas, or as JSON.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde::de::IgnoredAny;

use crate::base::Span;
use crate::engine::Folding;
use crate::syntax::hunspell;
use crate::syntax::lines::{self, is_comma, is_separator, is_space, lines, trim, unquote};

pub struct Entry<'a> {
    /// It may still turn out to be no word.
    pub word: &'a str,
    /// Empty if the list gives none.
    pub meaning: &'a str,
    /// The unit and the number by which a message can point to it.
    pub place: Option<(&'static str, usize)>,
}

/// The names that a header may have for its columns, the most telling first.
const WORD_COLUMNS: &[&str] = &[
    "word", "words", "headword", "spelling", "lemma", "term", "entry", "wort", "mot", "palabra",
    "parola",
];
const MEANING_COLUMNS: &[&str] =
    &["meaning", "definition", "description", "gloss", "translation", "clue"];
const OTHER_COLUMNS: &[&str] = &[
    "count",
    "frequency",
    "freq",
    "rank",
    "kind",
    "type",
    "pos",
    "id",
    "score",
    "points",
    "level",
    "length",
];
const SAMPLED_LINES: usize = 200;

/// Fails only on JSON that holds no words.
pub fn read(
    text: &str,
    folding: &Folding,
    take: &mut impl FnMut(Entry),
) -> Result<(), serde_json::Error> {
    let start = text.trim_start_matches(is_space);
    if start.starts_with(['[', '{']) {
        return read_json(text, take);
    }
    match Header::find(text, folding) {
        Some(header) => header.read_rows(text, take),
        None => read_lines(text, folding, take),
    }
    Ok(())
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
        let meanings: BTreeMap<String, String> = serde_json::from_str(text).unwrap_or_default();
        for key in keys.keys().filter(|_| wrapped.is_none()) {
            take(Entry {
                word: trim(key),
                meaning: meanings.get(key).map_or("", |text| text),
                place: None,
            });
        }
        wrapped.map(|wrapped| wrapped.words)
    };
    for (word, number) in array.iter().flatten().zip(1..) {
        take(Entry { word: trim(word), meaning: "", place: Some(("entry", number)) });
    }
    Ok(())
}

/// Each line that is not blank, with its number.
fn numbered_lines(text: &str) -> impl Iterator<Item = (&str, usize)> {
    let all = lines(text, Span::whole(text)).zip(1..);
    all.filter(|(line, _)| !line.is_blank(text))
        .map(|(line, number)| (line.content.of(text), number))
}

/// The first line of a spreadsheet.
struct Header {
    /// Where it starts in the text, and its line's number.
    start: usize,
    number: usize,
    delimiter: u8,
    word: usize,
    meaning: Option<usize>,
}

impl Header {
    fn find(text: &str, folding: &Folding) -> Option<Self> {
        // A title may stand above it.
        let first: Vec<(&str, usize)> = numbered_lines(text).take(3).collect();
        first.windows(2).find_map(|pair| Self::read(text, pair[0], pair[1].0, folding))
    }

    fn read(
        text: &str,
        (line, number): (&str, usize),
        next: &str,
        folding: &Folding,
    ) -> Option<Self> {
        let whole = lines::Line::around(text, Span::locate(line, text).start()).whole;
        let delimiter = whole.of(text).chars().find(|c| matches!(c, ',' | ';' | '\t'))?;
        let names: Vec<String> = whole
            .of(text)
            .split(delimiter)
            .map(|name| unquote(trim(name)).to_lowercase())
            .collect();
        let column = |known: &[&str]| {
            known.iter().find_map(|known| names.iter().position(|name| name == known))
        };
        let (word, meaning) = (column(WORD_COLUMNS)?, column(MEANING_COLUMNS));
        // Otherwise it may be a line of words, one of which is `word`.
        let is_table = meaning.or(column(OTHER_COLUMNS)).is_some()
            || (delimiter == '\t' && next.contains('\t'))
            || next.split(delimiter).any(|field| is_count(trim(field)) && !field.is_empty())
            || names.iter().any(|name| !name.is_empty() && !folding.is_word(name));
        // `word`, a tab and `a unit of language` is an entry.
        let is_short = names.iter().all(|name| name.split(' ').count() <= 3);
        let is_entry = names.iter().any(|name| is_count(name) && !name.is_empty());
        (is_table && is_short && !is_entry).then_some(Self {
            start: whole.start(),
            number,
            delimiter: delimiter as u8,
            word,
            meaning,
        })
    }

    fn read_rows(&self, text: &str, take: &mut impl FnMut(Entry)) {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(self.delimiter)
            // Where tabs part the fields, a quote is as a rule just a character.
            .quoting(self.delimiter != b'\t')
            .flexible(true)
            .from_reader(&text.as_bytes()[self.start..]);
        for (row, number) in reader.records().flatten().zip(self.number + 1..) {
            let field = |column| unquote(trim(row.get(column).unwrap_or_default()));
            if row.iter().any(|field| !trim(field).is_empty()) && !field(0).starts_with("# ") {
                let meaning = self.meaning.map_or("", field);
                take(Entry { word: field(self.word), meaning, place: Some(("row", number)) });
            }
        }
    }
}

fn read_lines(text: &str, folding: &Folding, take: &mut impl FnMut(Entry)) {
    let sample: Vec<(&str, usize)> = numbered_lines(text).take(SAMPLED_LINES).collect();
    // Among small letters, `TV set` is a phrase and not a word with its meaning.
    let in_capitals = sample.iter().filter(|(line, _)| begins_in_capitals(line)).count();
    let has_capitals = 2 * in_capitals >= sample.len();
    let has_title = match sample[..] {
        [(first, _), ..] if lines::number(first).is_some() => true,
        [(first, 1), (_, 3), (_, 4), ..] => {
            has_capitals && first.contains(' ') && first.contains(char::is_lowercase)
        }
        _ => false,
    };
    for (line, number) in numbered_lines(text).skip(has_title.into()) {
        let mut take = |word: &str, meaning: &str| {
            take(Entry { word, meaning, place: Some(("line", number)) })
        };
        // Nearly every line is a plain word, and a list may hold millions.
        if line.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            take(line, "");
        } else {
            read_line(line.trim_matches(is_separator), has_capitals, folding, &mut take);
        }
    }
}

fn read_line(line: &str, has_capitals: bool, folding: &Folding, take: &mut impl FnMut(&str, &str)) {
    let stem = line.split_once('/').map_or(line, |(stem, _flags)| stem);
    if let Some(word) =
        only_word(hunspell::without_fields(stem)).filter(|word| folding.is_word(word))
    {
        return take(word, "");
    }
    let fields = |is_gap: fn(char) -> bool| {
        line.split(is_gap).map(|field| unquote(trim(field))).filter(|field| !field.is_empty())
    };
    let (first, rest) =
        line.split_once(is_space).map_or((line, ""), |(first, rest)| (first, trim(rest)));
    if line.contains('\t') {
        let mut texts = fields(|c| c == '\t').filter(|field| !is_count(field));
        take(texts.next().unwrap_or(line), &texts.collect::<Vec<_>>().join(" · "));
    } else if folding.is_word(first)
        && has_capitals
        && begins_in_capitals(first)
        && rest.contains(char::is_lowercase)
    {
        take(first, rest);
    } else if is_second_spelling(first, rest, folding) {
        take(first, "");
    } else if !line.contains(is_comma) {
        take(unquote(line), "");
    } else if fields(is_comma).any(is_count) {
        take(fields(is_comma).find(|field| !is_count(field)).unwrap_or(line), "");
    } else {
        fields(is_comma).for_each(|word| take(word, ""));
    }
}

/// The one field of a line that is no count.
fn only_word(line: &str) -> Option<&str> {
    // A quoted count such as `"1,200"` falls into two parts here.
    let mut words = line.split(is_separator).filter(|field| !is_count(field.trim_matches('"')));
    let word = words.next().filter(|_| words.next().is_none())?;
    // A count before a word is not mistaken for part of it, as the `2` of `2 by 4` would be.
    let is_inside =
        !line.starts_with(word) && !line.ends_with(word) && !line.contains(['\t', ',', ';']);
    (!is_inside || line.contains("  ")).then(|| unquote(word))
}

/// Also true of an empty field.
fn is_count(field: &str) -> bool {
    field.is_empty()
        || (field.starts_with(|c: char| c.is_ascii_digit()) && field.parse::<f64>().is_ok())
}

fn begins_in_capitals(line: &str) -> bool {
    let first = line.split(is_space).next().unwrap_or(line);
    first.chars().filter(|c| c.is_uppercase()).count() > 1 && !first.contains(char::is_lowercase)
}

fn is_second_spelling(first: &str, second: &str, folding: &Folding) -> bool {
    let is_pair =
        first != second && !second.is_ascii() && first.chars().count() == second.chars().count();
    is_pair && {
        let plain = folding.without_accents();
        plain.fold(first) == plain.fold(second)
    }
}
