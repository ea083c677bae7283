//! The entries in one cell of words, which in a typed list is a whole line.

use super::cells::{
    bare, begins_in_capitals, has_mark, is_figure, mostly, split_clue, without_marks,
};
use super::remark::Choice;
use super::rows::Row;
use crate::base::Span;
use crate::engine::Folding;
use crate::syntax::lines::{is_comma, is_separator, is_space, trim};
use crate::syntax::{hunspell, phrases};

pub enum Piece<'a> {
    /// With its clue, which may be empty.
    Word(&'a str, &'a str),
    Other(Choice, &'a str),
}

/// What a list's lines have in common.
pub struct Style<'a> {
    folding: &'a Folding,
    /// Among small letters, `TV set` is a phrase and not a word with its meaning.
    has_capitals: bool,
    is_marked: bool,
    /// In a spreadsheet, a count or a clue would have a cell of its own.
    is_typed: bool,
    /// Nobody makes a list of one phrase, so spaces part the words of a single line.
    pub is_one_line: bool,
    /// It begins with the number of its lines, as a Hunspell dictionary does.
    pub is_counted: bool,
}

impl<'f> Style<'f> {
    pub fn of(sample: &[Row], is_typed: bool, folding: &'f Folding) -> Self {
        let is_marked = mostly(sample, |row| has_mark(row.cell(0)));
        let in_capitals = |row: &&Row| begins_in_capitals(without_marks(row.cell(0), is_marked));
        Self {
            folding,
            has_capitals: is_typed && 2 * sample.iter().filter(in_capitals).count() >= sample.len(),
            is_marked,
            is_typed,
            is_one_line: false,
            is_counted: false,
        }
    }

    /// The word and the clue of a line that has both.
    pub fn split<'a>(&self, line: &'a str) -> Option<(&'a str, &'a str)> {
        let line = without_marks(line.trim_matches(is_separator), self.is_marked);
        let with_meaning = line.split_once(is_space).map(|(word, rest)| (word, trim(rest))).filter(
            |(word, rest)| {
                self.has_capitals
                    && begins_in_capitals(word)
                    && self.folding.is_word(word)
                    && rest.contains(char::is_lowercase)
            },
        );
        split_clue(line)
            .filter(|(word, _)| with_meaning.is_none() || !word.contains(char::is_lowercase))
            .or(with_meaning)
    }

    pub fn read<'a>(&self, cell: &'a str, take: &mut impl FnMut(Piece<'a>)) {
        // Nearly every cell is a plain word, and a list may hold millions.
        if cell.bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return take(Piece::Word(cell, ""));
        }
        for item in cell.split(['\r', '\n']).flat_map(numbered_items) {
            let plain = without_marks(item.trim_matches(is_separator), self.is_marked);
            let (words, clue) = self.split(item).unwrap_or((plain.trim_end_matches(':'), ""));
            if words.is_empty() && !clue.is_empty() {
                take(Piece::Other(Choice::NoWord, clue));
            } else if !self.is_typed || !clue.is_empty() || !self.read_one_word(words, take) {
                self.read_words(words, clue, take);
            }
        }
    }

    /// Reads a line in which one word has counts, flags or a second spelling beside it.
    fn read_one_word<'a>(&self, line: &'a str, take: &mut impl FnMut(Piece<'a>)) -> bool {
        let entry = hunspell::without_fields(line);
        let has_flags = |(stem, flags): &(&str, &str)| {
            let are_capitals =
                !flags.contains(char::is_lowercase) && stem.contains(char::is_lowercase);
            self.is_counted
                || are_capitals
                || !flags.starts_with(|c| is_space(c) || char::is_alphabetic(c))
        };
        let stem = entry.split_once('/').filter(has_flags).map_or(entry, |(stem, _)| stem);
        let fields = || stem.split(is_separator).filter(|field| !field.is_empty());
        let mut texts = fields().filter(|field| !is_figure(field));
        let (Some(word), second, None) = (texts.next(), texts.next(), texts.next()) else {
            return false;
        };
        // The numbers of `2 by 4` are no counts.
        let is_inside = !stem.starts_with(word) && !stem.ends_with(word);
        if !self.folding.is_word(bare(word))
            || (is_inside && !stem.contains(['\t', ',', ';']) && !stem.contains("  "))
            || second.is_some_and(|second| {
                stem.contains(is_comma) || !self.is_second_spelling(word, second)
            })
        {
            return false;
        }
        take(Piece::Word(bare(word), ""));
        second.into_iter().for_each(|second| take(Piece::Other(Choice::SecondSpelling, second)));
        fields()
            .filter(|field| is_figure(field))
            .for_each(|count| take(Piece::Other(Choice::Count, count)));
        if stem.len() < line.len() {
            take(Piece::Other(Choice::Flags, trim(&line[stem.len()..])));
        }
        true
    }

    fn read_words<'a>(&self, line: &'a str, clue: &'a str, take: &mut impl FnMut(Piece<'a>)) {
        let parts_words = |c| is_comma(c) || matches!(c, '\t' | '/');
        let is_phrase = line.contains(['.', '?', '!']) || !clue.is_empty();
        if phrases::is_exclamation(line) {
            take(Piece::Word(bare(line), clue));
        } else if self.is_one_line && !is_phrase && !line.contains(parts_words) {
            phrases::split(line, Span::whole(line))
                .for_each(|word| take(Piece::Word(word.of(line), "")));
        } else {
            for part in line.split(parts_words).map(bare).filter(|part| !part.is_empty()) {
                let part = without_marks(part, false);
                let (word, own) =
                    split_clue(part).filter(|_| clue.is_empty()).unwrap_or((part, clue));
                take(Piece::Word(word, own));
            }
        }
    }

    fn is_second_spelling(&self, first: &str, second: &str) -> bool {
        let is_pair = first != second
            && !second.is_ascii()
            && first.chars().count() == second.chars().count();
        is_pair && {
            let plain = self.folding.without_accents("");
            plain.fold(first) == plain.fold(second)
        }
    }
}

/// The parts of `1. because  4. beautiful`, as a page with two columns gives it.
pub fn numbered_items(line: &str) -> impl Iterator<Item = &str> {
    let is_numbered = |text: &str| {
        let rest = text.trim_start_matches(|c: char| c.is_ascii_digit());
        (1..3).contains(&(text.len() - rest.len()))
            && rest.strip_prefix(['.', ')']).is_some_and(|rest| rest.starts_with(is_space))
    };
    let mut rest = Some(line);
    std::iter::from_fn(move || {
        let line = rest.take()?;
        // A clue may have a sentence that ends in a number.
        let reach =
            split_clue(line.get(..200).unwrap_or(line)).map_or(line.len(), |(word, _)| word.len());
        let starts = line.match_indices([' ', '\t']).map(|(at, _)| at + 1);
        let next = starts
            .take_while(|&at| at < reach && is_numbered(line))
            .find(|&at| is_numbered(&line[at..]));
        rest = next.map(|at| &line[at..]);
        Some(&line[..next.unwrap_or(line.len())])
    })
}
