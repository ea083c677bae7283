//! The parts of a list's line: its number or bullet, its cells and its clue.

use crate::syntax::lines::{is_space, trim, unquote};

/// The last two are what Word's bullets become in plain text.
const BULLETS: &str = "•◦▪▫‣·–—○●■□☐☑✓➢►\u{F0B7}\u{F0A7}";
const BEFORE_A_CLUE: [&str; 8] = [" - ", " -- ", " – ", "—", " = ", ": ", "- ", "– "];
const ARTICLES: [&str; 14] =
    ["a", "an", "the", "to", "un", "una", "une", "el", "la", "le", "ein", "eine", "een", "um"];

/// A line without its bullet or number. Marks that could be part of an entry, as in `A. Lincoln`,
/// count only if the list `is_marked` throughout.
pub fn without_marks(mut line: &str, is_marked: bool) -> &str {
    for _ in 0..2 {
        line =
            after_mark(line, is_marked).map(trim).filter(|rest| !rest.is_empty()).unwrap_or(line);
    }
    line
}

fn after_mark(line: &str, is_marked: bool) -> Option<&str> {
    let signs = line
        .strip_prefix(['-', '*', '+', '>'])
        .filter(|rest| is_marked || rest.starts_with(is_space));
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
    let brackets = line.strip_suffix(')').and_then(|rest| rest.split_once(" ("));
    let (word, clue) = signs.chain(brackets).min_by_key(|(word, _)| word.len())?;
    (!word.contains([',', ';', '\t'])).then(|| (unquote(trim(word)), unquote(trim(clue))))
}

/// The cells that hold text, and not a number or nothing.
pub fn texts(line: &str, delimiter: char) -> Vec<&str> {
    let mut is_quoted = false;
    let ends_cell = move |c| {
        is_quoted ^= c == '"' && delimiter != '\t';
        c == delimiter && !is_quoted
    };
    line.split(ends_cell)
        .map(|cell| trim(cell).trim_matches('"'))
        .filter(|cell| !is_count(cell))
        .collect()
}

/// Also true of an empty cell.
pub fn is_count(cell: &str) -> bool {
    cell.is_empty()
        || (cell.starts_with(|c: char| c.is_ascii_digit()) && cell.parse::<f64>().is_ok())
}

pub fn word_count(text: &str) -> usize {
    text.split(is_space).filter(|word| !word.is_empty()).count()
}

/// Whether it reads like a clue, and not like a word or a phrase to find.
pub fn is_prose(cell: &str) -> bool {
    let has_article = cell
        .split_once(' ')
        .is_some_and(|(first, _)| ARTICLES.contains(&&first.to_lowercase()[..]));
    has_article || word_count(cell) > 2
}

pub fn begins_in_capitals(line: &str) -> bool {
    let first = line.split(is_space).next().unwrap_or(line);
    first.chars().filter(|c| c.is_uppercase()).count() > 1 && !first.contains(char::is_lowercase)
}

/// Whether more than half of some lines pass a test.
pub fn mostly(lines: &[(&str, usize)], test: impl Fn(&str) -> bool) -> bool {
    2 * lines.iter().filter(|(line, _)| test(line)).count() > lines.len()
}
