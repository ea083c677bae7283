//! The words that an order asks to hide.

use std::collections::HashSet;

use crate::analysis::Analysis;
use crate::base::{Span, printable, quoted, some_of, spelled_out};
use crate::engine::Folding;
use crate::syntax::{Entry, Remark, read_entries};

use crate::engine::WordList;
use crate::generate::HiddenWord;
use crate::syntax::{phrases, split_words, why_no_word};

/// A file or some pasted text, as the reader of lists has understood it.
pub struct ListToHide {
    name: String,
    /// Each word or phrase, with its line or its number.
    entries: Vec<(String, Option<(&'static str, usize)>)>,
    remarks: Vec<Remark>,
}

impl ListToHide {
    pub fn read(name: &str, text: &str) -> Result<Self, String> {
        let mut entries = Vec::new();
        let remarks = read_entries(text, &Folding::default(), &mut |entry| {
            entries.push((entry.word.split_whitespace().collect::<Vec<_>>().join(" "), entry.place))
        })?;
        Ok(Self { name: printable(name).into_owned(), entries, remarks })
    }
}

/// A list that could be read in two ways is refused, since a wrong word would be on every sheet.
pub fn of_lists<'a>(
    lists: &'a [ListToHide],
    analysis: &Analysis,
    note: &dyn Fn(&str),
) -> Result<Vec<HiddenWord<'a>>, String> {
    let has_phrases = analysis.config.file.rules.kind.game().has_own_words;
    let mut words = Vec::new();
    for ListToHide { name, entries, remarks } in lists {
        for remark in remarks.iter().filter(|remark| remark.applies(has_phrases)) {
            if remark.is_doubt() {
                return Err(remark.message(name));
            }
            note(&remark.message(name));
        }
        let is_phrase = |entry: &str| !has_phrases && entry.contains(' ');
        if let Some((phrase, _)) = entries.iter().find(|(entry, _)| is_phrase(entry)) {
            note(&format!(
                "these rules have no phrases, so each word of {} is hidden by itself",
                quoted(phrase)
            ));
        }
        for (entry, place) in entries {
            let parts = if is_phrase(entry) {
                entry.split_whitespace().collect()
            } else {
                vec![&entry[..]]
            };
            for word in parts {
                let describe = || {
                    format!(
                        "{} of {name}",
                        Entry { word, place: *place, ..Entry::default() }.describe()
                    )
                };
                words.push(hidden(word, analysis, describe)?);
            }
        }
    }
    Ok(words)
}

pub fn read<'a>(
    lists: &'a [String],
    analysis: &Analysis,
    note: &dyn Fn(&str),
) -> Result<Vec<HiddenWord<'a>>, String> {
    let kind = analysis.config.file.rules.kind;
    let mut words = Vec::new();
    for list in lists {
        let fields: Vec<&str> = phrases::between_commas(list).collect();
        let parts: Vec<&str> =
            split_words(list, Span::whole(list)).map(|span| span.of(list)).collect();
        // Spaces alone are a plain way to part words, and commas alone are too. A mixture is in doubt.
        if !kind.game().has_own_words && (2..parts.len()).contains(&fields.len()) {
            let (count, shown) =
                (spelled_out(parts.len()), some_of(&parts[..parts.len().min(6)], parts.len()));
            note(&format!(
                "these rules have no phrases, so this is read as {count} words: {shown}"
            ));
        } else if kind.game().has_own_words && fields.len() == 1 && parts.len() > 2 {
            note(&format!(
                "{} is read as one phrase; put commas between separate words",
                quoted(fields[0])
            ));
        }
        for spelling in if kind.game().has_own_words { fields } else { parts } {
            words.push(hidden(spelling, analysis, || quoted(spelling))?);
        }
    }
    Ok(distinct(words))
}

fn hidden<'a>(
    spelling: &'a str,
    analysis: &Analysis,
    describe: impl Fn() -> String,
) -> Result<HiddenWord<'a>, String> {
    let config = &analysis.config;
    match WordList::key_of(&config.as_word(spelling, config.file.rules.kind), &config.folding) {
        Ok((key, _)) => Ok(HiddenWord { spelling, key }),
        Err(reason) => {
            Err(format!("cannot hide {}: {}", describe(), why_no_word(spelling, reason)))
        }
    }
}

pub fn distinct(mut words: Vec<HiddenWord>) -> Vec<HiddenWord> {
    let mut seen = HashSet::new();
    words.retain(|word| seen.insert(word.key.clone()));
    words
}

/// As a `words` line has it.
pub fn written(word: &HiddenWord) -> String {
    let is_one =
        split_words(word.spelling, Span::whole(word.spelling)).eq([Span::whole(word.spelling)]);
    if is_one { word.spelling.to_owned() } else { format!("\"{}\"", word.spelling) }
}
