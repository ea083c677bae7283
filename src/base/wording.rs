//! Small pieces of English, and users' text made safe to put among them.

use std::borrow::Cow;
use std::fmt::Display;

/// `1 word`, `2 words`.
pub fn plural<N: Display>(count: N, noun: &str) -> String {
    let count = count.to_string();
    let ending = if count == "1" { "" } else { "s" };
    format!("{count} {noun}{ending}")
}

/// A small number as a word.
pub fn spelled_out(number: usize) -> String {
    const NAMES: [&str; 10] =
        ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    NAMES.get(number).map_or_else(|| number.to_string(), |&name| name.to_owned())
}

/// `a, b or c`, with the given word before the last.
pub fn series<S: AsRef<str>>(items: &[S], conjunction: &str) -> String {
    let items: Vec<&str> = items.iter().map(AsRef::as_ref).collect();
    match items.split_last() {
        Some((last, others)) if !others.is_empty() => {
            format!("{} {conjunction} {last}", others.join(", "))
        }
        _ => items.concat(),
    }
}

/// The first few of `total` items, and how many more there are.
pub fn some_of<S: AsRef<str>>(shown: &[S], total: usize) -> String {
    let listed = shown.iter().map(AsRef::as_ref).collect::<Vec<_>>().join(", ");
    if total > shown.len() { format!("{listed} and {} more", total - shown.len()) } else { listed }
}

/// Whether a character would act on a terminal or reorder a line, or is not allowed in XML.
pub fn is_unprintable(c: char) -> bool {
    c.is_control()
        || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}' | '\u{FFFE}' | '\u{FFFF}')
}

/// The text with each unprintable character written out, as in `\u{1b}`.
pub fn printable(text: &str) -> Cow<'_, str> {
    if !text.contains(is_unprintable) {
        return text.into();
    }
    let written =
        |c: char| if is_unprintable(c) { c.escape_default().to_string() } else { c.to_string() };
    text.chars().map(written).collect()
}

/// The same JSON with each unprintable character escaped.
pub fn printable_json(json: String) -> String {
    if !json.contains(is_unprintable) {
        return json;
    }
    json.chars()
        .map(|c| if is_unprintable(c) { format!("\\u{:04x}", c as u32) } else { c.into() })
        .collect()
}

/// A user's text, printable and short enough for a message.
pub fn excerpt(text: &str) -> String {
    const MOST_CHARACTERS: usize = 60;
    match text.char_indices().nth(MOST_CHARACTERS) {
        Some((end, _)) => format!("{}…", printable(&text[..end])),
        None => printable(text).into_owned(),
    }
}

pub fn quoted(text: &str) -> String {
    format!("\"{}\"", excerpt(text))
}

/// The candidate that takes the fewest edits to reach from `text`, with their number.
pub fn nearest<'a>(
    text: &str,
    candidates: impl IntoIterator<Item = &'a str>,
) -> Option<(usize, &'a str)> {
    let text: String = text.chars().take(40).flat_map(char::to_lowercase).collect();
    candidates
        .into_iter()
        .map(|name| (strsim::osa_distance(&text, name), name))
        .min_by_key(|pair| pair.0)
}

pub fn at_least(is_exact: bool) -> &'static str {
    if is_exact { "" } else { "at least " }
}

/// Whether its first letter is of a script such as Hebrew or Arabic.
pub fn is_right_to_left(text: &str) -> bool {
    let first = text.chars().find(|c| c.is_alphabetic());
    matches!(first, Some('\u{590}'..='\u{8FF}' | '\u{FB1D}'..='\u{FDFF}' | '\u{FE70}'..='\u{FEFC}'))
}

/// A user's text as it may stand between tags of HTML or SVG.
pub fn markup(text: &str) -> String {
    printable(text).replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
