//! What one cell of a list looks like: its number or bullet, its clue, and its kind of text.

use unicode_normalization::UnicodeNormalization;

use crate::syntax::lines::{is_comma, is_separator, is_space, trim, unquote};
use crate::syntax::phrases::is_exclamation;

/// The last two are what Word's bullets become in plain text.
const BULLETS: &str = "•◦▪▫‣·–—○●■□☐☑✓➢►\u{F0B7}\u{F0A7}";
const BEFORE_A_CLUE: [&str; 8] = [" - ", " -- ", " – ", "—", " = ", ": ", "- ", "– "];
const ARTICLES: [&str; 22] = [
    "a", "an", "the", "to", "un", "una", "une", "el", "la", "le", "les", "il", "der", "die", "das",
    "ein", "eine", "de", "het", "een", "um", "uma",
];

/// A line without its bullet or number. Marks that could be part of an entry, as in `A. Lincoln`,
/// count only if the list `is_marked` throughout.
pub fn without_marks(mut line: &str, is_marked: bool) -> &str {
    for _ in 0..2 {
        line =
            after_mark(line, is_marked).map(trim).filter(|rest| !rest.is_empty()).unwrap_or(line);
    }
    line
}

pub fn has_mark(line: &str) -> bool {
    without_marks(line, true) != line
}

/// Whether it is nothing but a bullet, or a number with its dot or bracket.
pub fn is_mark(cell: &str) -> bool {
    (1..8).contains(&cell.len())
        && cell != "-"
        && !cell.ends_with(|c: char| c.is_ascii_digit())
        && after_mark(&format!("{cell}\t"), true).is_some_and(|rest| trim(rest).is_empty())
}

fn after_mark(line: &str, is_marked: bool) -> Option<&str> {
    let signs = line
        .strip_prefix(['-', '*', '+', '>'])
        .filter(|rest| (is_marked && !rest.starts_with('*')) || rest.starts_with(is_space));
    let boxes =
        || line.strip_prefix("[ ]").or_else(|| line.strip_prefix("o\t").filter(|_| is_marked));
    if let Some(rest) = line.strip_prefix(|c| BULLETS.contains(c)).or(signs).or_else(boxes) {
        return Some(rest);
    }
    let inner = line.strip_prefix('(').unwrap_or(line);
    let rest = inner.trim_start_matches(|c: char| c.is_ascii_digit());
    if rest.len() < inner.len() {
        let rest = rest
            .strip_prefix(['.', ')', ':'])
            .or_else(|| rest.strip_prefix(is_space).filter(|_| is_marked))?;
        return (!rest.starts_with(|c: char| c.is_ascii_digit())).then_some(rest);
    }
    let rest = inner.strip_prefix(|c: char| c.is_ascii_alphabetic())?;
    rest.strip_prefix(')').or(rest.strip_prefix('.').filter(|_| is_marked))?.strip_prefix(is_space)
}

/// The word and the clue of `otter - a river mammal`, `otter: a mammal` or `otter (a mammal)`.
pub fn split_clue(line: &str) -> Option<(&str, &str)> {
    let signs = BEFORE_A_CLUE.iter().filter_map(|sign| line.split_once(sign));
    // In `niño (m) = the boy (or child)`, the first bracket is not the last one's partner.
    let brackets = line
        .strip_suffix(')')
        .and_then(|rest| rest.split_once(" ("))
        .filter(|(_, clue)| clue.find(')').is_none_or(|at| clue[..at].contains('(')));
    let (word, clue) = signs.chain(brackets).min_by_key(|(word, _)| word.len())?;
    (!word.contains([',', ';', '\t']) || is_exclamation(word)).then(|| (bare(word), bare(clue)))
}

/// Without the white space, the quotes or Markdown's stars round it.
pub fn bare(text: &str) -> &str {
    let text = trim(text);
    unquote(text.strip_prefix("**").and_then(|rest| rest.strip_suffix("**")).unwrap_or(text))
}

/// Whether it is a number, a date or the like.
pub fn is_figure(cell: &str) -> bool {
    cell.contains(char::is_numeric)
        && (!cell.contains(char::is_alphabetic) || cell.parse::<f64>().is_ok())
}

/// The `Week` of `Week 3`, `Week #3` or `Week 3: Birds`, and what follows the number.
pub fn label(cell: &str) -> Option<(&str, &str)> {
    let (stem, number) = cell.split_at(cell.find(|c: char| c.is_ascii_digit())?);
    let stem = stem.trim_end_matches([' ', '#', '.', '°']);
    let rest = number.trim_start_matches(|c: char| c.is_ascii_digit() || c == '.');
    let is_name = stem.starts_with(char::is_alphabetic)
        && word_count(stem) <= 3
        && stem.chars().all(|c| c.is_alphabetic() || matches!(c, ' ' | '.'));
    (is_name && !trim(rest).starts_with(char::is_alphanumeric)).then_some((stem, rest))
}

/// Names that differ only in case or in how an accent is encoded are one group's.
pub fn group_key(name: &str) -> String {
    name.to_lowercase().nfc().collect()
}

pub fn word_count(text: &str) -> usize {
    text.split(is_space).filter(|word| word.contains(char::is_alphanumeric)).count()
}

pub fn is_article(word: &str) -> bool {
    ARTICLES.iter().any(|article| article.eq_ignore_ascii_case(word))
}

fn has_article(cell: &str) -> bool {
    cell.split_once(' ').is_some_and(|(first, _)| is_article(first))
}

/// Whether it could be a clue rather than a word or a phrase to find.
pub fn is_prose(cell: &str) -> bool {
    word_count(cell) + usize::from(has_article(cell)) > 2
}

/// Whether it could hardly be anything but a clue.
pub fn is_sentence(cell: &str) -> bool {
    word_count(cell) + usize::from(has_article(cell)) > 3
}

/// Whether it has several entries, or an entry and its clue.
pub fn has_parts(line: &str) -> bool {
    let line = line.trim_matches(is_separator);
    line.contains(|c| c == '\t' || is_comma(c)) || split_clue(line).is_some()
}

/// Whether it is `NAME: word, word, word`.
pub fn lists_after_colon(line: &str) -> bool {
    let items = || line.split_once(':').map_or("", |(_, rest)| rest).split(',').map(trim);
    items().filter(|item| !item.is_empty()).count() > 2 && !items().any(is_prose)
}

pub fn is_capitalised(cell: &str) -> bool {
    bare(cell).starts_with(char::is_uppercase)
}

pub fn begins_in_capitals(line: &str) -> bool {
    let first = line.split(is_space).next().unwrap_or(line);
    first.chars().filter(|c| c.is_uppercase()).count() > 1 && !first.contains(char::is_lowercase)
}

/// Whether more than half of some items pass a test.
pub fn mostly<T>(items: &[T], test: impl Fn(&T) -> bool) -> bool {
    2 * items.iter().filter(|item| test(item)).count() > items.len()
}

/// The text of one of Anki's fields. Anki escapes no other characters than these.
pub fn without_html(cell: &str) -> String {
    const ESCAPES: [(&str, &str); 7] = [
        ("&nbsp;", " "),
        ("&lt;", "<"),
        ("&gt;", ">"),
        ("&quot;", "\""),
        ("&#x27;", "'"),
        ("&#39;", "'"),
        ("&amp;", "&"),
    ];
    let mut text = cell.to_owned();
    for (opening, closing) in [("<", '>'), ("[sound:", ']')] {
        let mut parts = text.split(opening);
        let mut plain = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let Some((tag, rest)) = part.split_once(closing) else {
                plain.extend([opening, part]);
                continue;
            };
            let name = tag.split([' ', '/']).find(|name| !name.is_empty());
            plain.extend([
                if matches!(name, Some("br" | "div" | "p" | "li")) { " " } else { "" },
                rest,
            ]);
        }
        text = plain;
    }
    let text = ESCAPES.iter().fold(text, |text, (from, to)| text.replace(from, to));
    Vec::from_iter(text.split_whitespace()).join(" ")
}
