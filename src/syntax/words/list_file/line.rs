//! Reads one line of a list that is no spreadsheet.

use super::cells::{
    begins_in_capitals, is_count, is_prose, mostly, split_clue, texts, without_marks,
};
use super::guesses::{Sample, is_name_of_list, lists_after_colon};
use crate::base::Span;
use crate::engine::Folding;
use crate::syntax::lines::{is_comma, is_separator, is_space, trim, unquote};
use crate::syntax::{hunspell, phrases};

/// What a list's lines have in common.
pub struct LineStyle {
    /// Among small letters, `TV set` is a phrase and not a word with its meaning.
    has_capitals: bool,
    is_marked: bool,
    has_clues: bool,
    /// Nobody makes a list of one phrase, so spaces part the words of a single line.
    is_one_line: bool,
}

impl LineStyle {
    pub fn of(sample: Sample) -> Self {
        let is_marked = mostly(sample, |line| without_marks(line, true) != line);
        let in_capitals =
            sample.iter().filter(|(line, _)| begins_in_capitals(without_marks(line, is_marked)));
        Self {
            has_capitals: 2 * in_capitals.count() >= sample.len(),
            is_marked,
            has_clues: mostly(sample, |line| line.contains(": ")),
            is_one_line: sample.len() == 1,
        }
    }

    /// The name of a group that the line begins, as `Week 1:` does, and the rest of the line.
    pub fn heading<'a>(&self, line: &'a str) -> (Option<&'a str>, &'a str) {
        let Some((name, rest)) = line.split_once(':') else { return (None, line) };
        let rest = rest.trim_matches(is_separator);
        let is_heading = match rest.is_empty() {
            true => !self.has_clues || is_name_of_list(name),
            false => {
                (self.is_one_line && lists_after_colon(line))
                    || (is_name_of_list(name) && rest.contains(is_comma))
            }
        };
        if is_heading {
            (Some(trim(name)), rest)
        } else {
            (None, line.strip_suffix(':').unwrap_or(line))
        }
    }

    /// Gives `take` each word or phrase, with its clue.
    pub fn read(&self, line: &str, folding: &Folding, take: &mut impl FnMut(&str, &str)) {
        let line = without_marks(line.trim_matches(is_separator), self.is_marked);
        let (first, rest) =
            line.split_once(is_space).map_or((line, ""), |(first, rest)| (first, trim(rest)));
        let has_meaning = self.has_capitals
            && begins_in_capitals(first)
            && folding.is_word(first)
            && rest.contains(char::is_lowercase);
        let with_clue =
            split_clue(line).filter(|(word, _)| !has_meaning || !word.contains(char::is_lowercase));
        let stem = line.split_once('/').map_or(line, |(stem, _flags)| stem);
        if line.is_empty() {
        } else if let Some((word, clue)) = with_clue {
            take(word, clue);
        } else if let Some(word) =
            only_word(hunspell::without_fields(stem)).filter(|word| folding.is_word(word))
        {
            take(word, "");
        } else if line.contains('\t') {
            let cells: Vec<&str> = texts(line, '\t').into_iter().map(unquote).collect();
            match &cells[..] {
                [_, _, _, ..] if self.is_one_line && !cells.iter().any(|cell| is_prose(cell)) => {
                    cells.iter().for_each(|word| take(word, ""))
                }
                [word, clues @ ..] => take(word, &clues.join(" · ")),
                [] => take(line, ""),
            }
        } else if has_meaning {
            take(first, rest);
        } else if is_second_spelling(first, rest, folding) {
            take(first, "");
        } else if line.contains(is_comma) {
            let cells = || {
                line.split(is_comma).map(|cell| unquote(trim(cell))).filter(|cell| !cell.is_empty())
            };
            match cells().any(is_count) {
                true => take(cells().find(|cell| !is_count(cell)).unwrap_or(line), ""),
                false => cells().for_each(|word| take(word, "")),
            }
        } else if self.is_one_line && !line.contains('.') {
            phrases::split(line, Span::whole(line)).for_each(|word| take(word.of(line), ""));
        } else {
            take(unquote(line), "");
        }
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

fn is_second_spelling(first: &str, second: &str, folding: &Folding) -> bool {
    let is_pair =
        first != second && !second.is_ascii() && first.chars().count() == second.chars().count();
    is_pair && {
        let plain = folding.without_accents("");
        plain.fold(first) == plain.fold(second)
    }
}
