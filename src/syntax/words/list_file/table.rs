//! A list from a spreadsheet: its header, if it has one, and its rows.

use super::cells::{
    begins_in_capitals, is_count, is_prose, mostly, split_clue, texts, without_marks, word_count,
};
use super::entry::{Choice, Entry, Remark};
use crate::base::Span;
use crate::engine::Folding;
use crate::syntax::lines::{Line, trim, unquote};

/// The names that a header may have for its columns, the most telling first.
const WORDS: &[&str] = &[
    "word",
    "words",
    "headword",
    "spelling",
    "lemma",
    "term",
    "entry",
    "wort",
    "mot",
    "palabra",
    "parola",
    "woord",
    "palavra",
    "answer",
    "phrase",
    "vocabulary",
    "front",
];
const CLUES: &[&str] = &[
    "meaning",
    "definition",
    "description",
    "gloss",
    "translation",
    "clue",
    "clues",
    "hint",
    "question",
    "back",
    "definición",
    "pista",
    "définition",
    "indice",
    "bedeutung",
    "hinweis",
];
const GROUPS: &[&str] = &[
    "theme", "topic", "week", "list", "group", "unit", "lesson", "category", "set", "chapter",
    "puzzle", "tema", "semana", "thème", "semaine", "thema", "woche",
];
const OTHERS: &[&str] = &[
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
    "sentence",
    "example",
    "notes",
];
/// A title may stand above the header.
const MOST_LINES_ABOVE: usize = 4;

pub struct Table {
    /// Where its first row starts in the text, and that line's number.
    start: usize,
    number: usize,
    delimiter: u8,
    header: Option<Header>,
}

struct Header {
    /// Each column of words, with the name of its group if it has one of its own.
    words: Vec<(usize, String)>,
    clue: Option<usize>,
    /// The column of the groups, with its name, which makes `3` into `Week 3`.
    group: Option<(usize, String)>,
}

pub fn names_words(name: &str) -> bool {
    WORDS[..2]
        .iter()
        .chain(&["term", "terms", "palabra", "wort"])
        .any(|own| own.eq_ignore_ascii_case(name))
}

impl Table {
    pub fn with_header(text: &str, sample: &[(&str, usize)], folding: &Folding) -> Option<Self> {
        sample.iter().take(MOST_LINES_ABOVE).enumerate().find_map(|(above, &(line, number))| {
            let whole = Line::around(text, Span::locate(line, text).start()).whole;
            let delimiter = whole.of(text).chars().find(|c| matches!(c, ',' | ';' | '\t' | '|'))?;
            let next = sample.get(above + 1).map_or("", |next| next.0);
            let header = Header::read(whole.of(text), delimiter, next, folding)?;
            // Under other rows, a few words could look like a header by chance.
            let is_plain = header.clue.is_some()
                || sample[..above]
                    .iter()
                    .all(|(line, _)| texts(line, delimiter).len() < 2 || line.contains(", "));
            let is_only_line = next.is_empty() && (header.clue.is_none() || line.contains(", "));
            (is_plain && !is_only_line).then_some(Self {
                start: whole.start(),
                number,
                delimiter: delimiter as u8,
                header: Some(header),
            })
        })
    }

    /// A table without a header, in which a word is followed by its clue.
    pub fn with_clues(text: &str, sample: &[(&str, usize)]) -> Option<Self> {
        let &(first, number) = sample.first()?;
        let has_clue = |line: &str, delimiter| match &texts(line, delimiter)[..] {
            [word, rest @ ..] => {
                let word = without_marks(word, false);
                let is_entry = word_count(word) <= 4
                    && !word.contains([',', '\t'])
                    && split_clue(word).is_none();
                is_entry
                    && !(begins_in_capitals(word) && word.contains(char::is_lowercase))
                    && rest.iter().any(|cell| is_prose(cell))
            }
            [] => false,
        };
        let parts_clues = |&delimiter: &char| {
            // Some words may lack a clue. One typed line with a long phrase is still a line of words.
            let rows: Vec<_> = sample
                .iter()
                .copied()
                .filter(|(line, _)| texts(line, delimiter).len() > 1)
                .collect();
            let is_typed = matches!(rows[..], [(only, _)] if (only.contains(", ") && !only.contains(['"', ';'])) || texts(only, delimiter).len() > 2 || (sample.len() == 1 && only.contains("; ")));
            let has_other_clues =
                mostly(sample, |line| line.contains('\t') || split_clue(line).is_some());
            !is_typed
                && !has_other_clues
                && !rows.is_empty()
                && !mostly(&rows, |line| !has_clue(line, delimiter))
        };
        let delimiter = [',', ';'].into_iter().filter(parts_clues).max_by_key(|&delimiter| {
            sample.iter().filter(|(line, _)| texts(line, delimiter).len() > 1).count()
        })?;
        Some(Self {
            start: Line::around(text, Span::locate(first, text).start()).whole.start(),
            number,
            delimiter: delimiter as u8,
            header: None,
        })
    }

    pub fn read(&self, text: &str, take: &mut impl FnMut(Entry)) -> Option<Remark> {
        let mut reader = csv::ReaderBuilder::new()
            .delimiter(self.delimiter)
            // Where tabs part the fields, a quote is as a rule just a character.
            .quoting(self.delimiter != b'\t')
            .flexible(true)
            .has_headers(self.header.is_some())
            .from_reader(&text.as_bytes()[self.start..]);
        let (mut group, mut first_column) = (String::new(), None);
        let mut rows = reader.records().flatten().peekable();
        while let Some(row) = rows.next() {
            let cell = |column| unquote(trim(row.get(column).unwrap_or_default()));
            // Markdown draws a rule under its header.
            if row.iter().all(|cell| trim(cell).chars().all(|c| "-:".contains(c)))
                || cell(0).starts_with("# ")
            {
                continue;
            }
            let place = row.position().map(|at| ("line", self.number + at.line() as usize - 1));
            let mut texts = (0..row.len()).map(cell).filter(|cell| !is_count(cell));
            if rows.peek().is_none()
                && row.len() > 1
                && matches!((texts.next(), texts.next()), (Some("Total"), None))
            {
                return Some(Remark::new(Choice::Total, ("Total", place?.1)));
            }
            let Some(header) = &self.header else {
                let column = *first_column.get_or_insert_with(|| {
                    (0..row.len()).find(|&at| !is_count(cell(at))).unwrap_or(0)
                });
                let word = without_marks(cell(column), false);
                let cells = row.iter().skip(column + 1).filter(|cell| !is_count(trim(cell)));
                let clue = cells.collect::<Vec<_>>().join(&char::from(self.delimiter).to_string());
                take(Entry { word, clue: unquote(trim(&clue)), group: "", place });
                continue;
            };
            // A group's name often stands only beside its first word.
            if let Some((column, unit)) =
                header.group.as_ref().filter(|(at, _)| !cell(*at).is_empty())
            {
                let name = cell(*column);
                group = if is_count(name) { format!("{unit} {name}") } else { name.to_owned() };
            }
            let clue = header.clue.map_or("", cell);
            for (column, own_group) in &header.words {
                let is_missing = header.words.len() == 1 && !clue.is_empty();
                if !cell(*column).is_empty() || is_missing {
                    let group = if own_group.is_empty() { &group } else { own_group };
                    take(Entry { word: without_marks(cell(*column), false), clue, group, place });
                }
            }
        }
        None
    }
}

impl Header {
    fn read(line: &str, delimiter: char, next: &str, folding: &Folding) -> Option<Self> {
        let written: Vec<&str> = line.split(delimiter).map(|name| unquote(trim(name))).collect();
        let names: Vec<String> = written.iter().map(|name| name.to_lowercase()).collect();
        // `word`, a tab and `a unit of language` is an entry, and so is `word,12`.
        if names.iter().any(|name| {
            word_count(name) > 3
                || (is_prose(name) && word_count(name) == 2)
                || (is_count(name) && !name.is_empty())
        }) {
            return None;
        }
        let stems: Vec<&str> = names
            .iter()
            .map(|name| name.trim_end_matches(|c: char| c.is_ascii_digit() || c == ' '))
            .collect();
        let columns = |known: &[&str]| -> Vec<usize> {
            let with = |test: &dyn Fn(&str) -> bool| {
                (0..stems.len()).filter(|&at| test(stems[at])).collect::<Vec<_>>()
            };
            let exact = known.iter().map(|known| with(&|stem| stem == *known));
            let by_last_word = known.iter().take(6).map(|known| {
                with(&|stem| !is_prose(stem) && stem.rsplit(' ').next() == Some(known))
            });
            exact.chain(by_last_word).find(|found| !found.is_empty()).unwrap_or_default()
        };
        let (words, clues, groups) = (columns(WORDS), columns(CLUES), columns(GROUPS));
        let clue = clues.first().copied();
        let group = groups.first().map(|&column| {
            let mut name = written[column].chars();
            (column, name.next().into_iter().flat_map(char::to_uppercase).chain(name).collect())
        });
        let filled = names.iter().filter(|name| !name.is_empty()).count();
        if words.is_empty() && groups.len() == filled && filled > 1 {
            let words =
                groups.into_iter().map(|column| (column, written[column].to_owned())).collect();
            return Some(Self { words, clue: None, group: None });
        } else if words.is_empty() {
            // As in `Animal,Clue`, where the one column that has no known name holds the words.
            let is_known = |stem: &str| {
                stem.is_empty() || [CLUES, GROUPS, OTHERS].iter().any(|known| known.contains(&stem))
            };
            let word = stems
                .iter()
                .position(|stem| !is_known(stem))
                .filter(|&word| clue > Some(word) && !line.contains(", "))?;
            return Some(Self { words: vec![(word, String::new())], clue, group });
        }
        // Otherwise it may be a line of words, one of which is `word`.
        let is_table =
            clue.or(groups.first().copied()).or(columns(OTHERS).first().copied()).is_some()
                || words.len() > 1
                || (delimiter != ',' && next.contains(delimiter))
                || next
                    .split(delimiter)
                    .any(|cell| (is_count(trim(cell)) && !cell.is_empty()) || is_prose(trim(cell)))
                || names.iter().any(|name| !name.is_empty() && !folding.is_word(name));
        let has_rows = next.contains(delimiter) || words[0] == 0;
        let words = words.into_iter().map(|column| (column, String::new())).collect();
        (is_table && has_rows).then_some(Self { words, clue, group })
    }
}
