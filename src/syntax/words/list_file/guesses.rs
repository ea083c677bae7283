//! What a list without a header leaves open: whether it has a title, and what its columns are.

use std::collections::HashSet;

use super::cells::{
    self, begins_in_capitals, is_count, is_prose, mostly, split_clue, texts, word_count,
};
use super::entry::{Choice, Remark};
use super::table::names_words;
use crate::syntax::lines::{self, is_comma, is_quote, is_separator};

/// The first lines that are not blank, with their numbers.
pub type Sample<'a> = &'a [(&'a str, usize)];

const TITLE_WORDS: [&str; 9] =
    ["words", "list", "week", "spelling", "spellings", "vocabulary", "unit", "lesson", "grade"];
const MOST_TITLES: usize = 3;

pub fn below_titles<'a>(mut sample: Sample<'a>, remarks: &mut Vec<Remark>) -> Sample<'a> {
    for nth in 0..MOST_TITLES {
        let [first, rest @ ..] = sample else { break };
        // A spreadsheet program may begin a file by naming its delimiter.
        if first.0.starts_with("sep=") || (nth == 0 && lines::number(first.0).is_some()) {
            sample = rest;
        } else if !rest.is_empty() && is_title(*first, rest) {
            remarks.push(Remark::new(Choice::Title, *first));
            sample = rest;
        } else {
            let is_odd = first.0.starts_with(char::is_uppercase)
                && !has_parts(first.0)
                && first.0.contains(' ');
            if is_odd
                && rest.len() > 1
                && rest.iter().all(|(line, _)| line.starts_with(char::is_lowercase))
            {
                remarks.push(Remark::new(Choice::NoTitle, *first));
            }
            break;
        }
    }
    sample
}

fn is_title((line, number): (&str, usize), rest: Sample) -> bool {
    let line = line.trim_end_matches(is_separator);
    let is_marked = |line: &str| cells::without_marks(line, true) != line;
    if line.ends_with(':') || is_marked(line) {
        return false;
    } else if names_words(lines::unquote(line)) || line.contains("___") {
        return true;
    }
    let is_capitalised = lines::unquote(line).starts_with(char::is_uppercase)
        && (line.contains(char::is_lowercase) || line.contains(' '));
    // The last of a few titles has the list right under it, so the lines in between do not count.
    let all = |test: &dyn Fn(&str) -> bool| {
        rest.len() > 1
            && mostly(rest, test)
            && rest.iter().skip(MOST_TITLES).all(|(line, _)| test(line))
    };
    if has_parts(line) {
        let is_like_header = |delimiter: char| {
            let names = texts(line, delimiter);
            names.len() > 1
                && names.iter().all(|name| name.starts_with(char::is_uppercase) && !is_prose(name))
                && rest.len() > 1
                && rest.iter().all(|(line, _)| {
                    texts(line, delimiter).iter().skip(1).any(|cell| is_prose(cell))
                })
        };
        let names_list = split_clue(line)
            .is_some_and(|(name, rest)| is_name_of_list(name) && !rest.contains(is_comma));
        return names_list || all(&is_marked) || [',', ';', '\t'].into_iter().any(is_like_header);
    }
    let stands_apart = matches!(rest, [(_, second), (_, third), ..] if *second > number + 1 && *third == second + 1);
    is_name_of_list(line)
        || all(&is_marked)
        || (is_capitalised && (stands_apart || all(&has_parts)))
}

/// `Spelling words` or `Week 3`.
pub fn is_name_of_list(line: &str) -> bool {
    let is_title_word = |word: &str| TITLE_WORDS.iter().any(|own| own.eq_ignore_ascii_case(word));
    let is_entry = begins_in_capitals(line) && line.contains(char::is_lowercase);
    line.starts_with(char::is_uppercase)
        && line.contains(' ')
        && !is_entry
        && line.split(' ').any(is_title_word)
}

fn has_parts(line: &str) -> bool {
    let line = line.trim_matches(is_separator);
    line.contains(|c| c == '\t' || is_comma(c)) || split_clue(line).is_some()
}

/// Whether it is `NAME: word, word, word`.
pub fn lists_after_colon(line: &str) -> bool {
    let items = line.split_once(':').map_or(Vec::new(), |(_, rest)| texts(rest, ','));
    items.len() > 2 && !items.iter().any(|item| is_prose(item))
}

pub fn doubt(sample: Sample) -> Option<Remark> {
    let remark = |choice, test: &dyn Fn(&str) -> bool| {
        let first = sample.iter().find(|(line, _)| test(line))?;
        mostly(sample, test).then(|| Remark::new(choice, *first))
    };
    let is_run = |line: &str| {
        let line = cells::without_marks(line, true);
        let has_meaning = begins_in_capitals(line) && line.contains(char::is_lowercase);
        !has_parts(line)
            && !has_meaning
            && !line.starts_with(is_quote)
            && line.split(' ').filter(|word| !is_count(word)).count() > 2
    };
    let has_heading = |line: &str| {
        lists_after_colon(line) && !line.split(':').next().is_some_and(is_name_of_list)
    };
    let mut delimiters =
        ['\t', ';', ','].into_iter().filter(|&delimiter| has_columns(sample, delimiter));
    let of_columns = delimiters.find_map(|delimiter| {
        remark(Choice::Columns(delimiter), &|line| texts(line, delimiter).len() > 1)
    });
    let of_lines =
        || remark(Choice::Colons, &has_heading).or_else(|| remark(Choice::Spaces, &is_run));
    of_columns.or_else(|| of_lines().filter(|_| sample.len() > 1))
}

/// Whether the second column could as well hold clues as more words.
fn has_columns(sample: Sample, delimiter: char) -> bool {
    let rows: Vec<Vec<&str>> = sample
        .iter()
        .map(|(line, _)| texts(cells::without_marks(line, false), delimiter))
        .collect();
    let seconds: Vec<&str> = rows.iter().filter_map(|row| row.get(1).copied()).collect();
    let has_counts =
        mostly(sample, |line| line.split(delimiter).any(|cell| !cell.is_empty() && is_count(cell)));
    // Beside counts, a column of a few values gives the words' kinds.
    let is_kinds =
        has_counts && seconds.iter().collect::<HashSet<_>>().len() <= rows.len().div_ceil(2);
    if is_kinds || mostly(sample, |line| split_clue(line).is_some()) {
        return false;
    } else if delimiter == '\t' {
        let is_one_row_of_words = matches!(&rows[..], [only] if only.len() > 2);
        return !is_one_row_of_words
            && 2 * seconds.iter().filter(|cell| word_count(cell) == 1).count() > rows.len();
    }
    // People type a space after a comma, and as many words on a line as come to mind.
    let is_typed = mostly(sample, |line| line.contains(&format!("{delimiter} ")));
    let widths: HashSet<usize> =
        sample.iter().map(|(line, _)| line.split(delimiter).count()).collect();
    rows.len() > 1 && widths.len() == 1 && (!is_typed || widths.contains(&2))
}
