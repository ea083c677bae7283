//! The words that an order asks to hide.

use std::collections::HashSet;

use crate::analysis::Analysis;
use crate::base::{Span, quoted, some_of, spelled_out};

use crate::engine::WordList;
use crate::generate::HiddenWord;
use crate::syntax::{phrases, split_words, why_no_word};

pub fn read<'a>(
    lists: &'a [String],
    analysis: &Analysis,
    note: &dyn Fn(&str),
) -> Result<Vec<HiddenWord<'a>>, String> {
    let (config, kind) = (&analysis.config, analysis.config.file.rules.kind);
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
            match WordList::key_of(&config.as_word(spelling, kind), &config.folding) {
                Ok((key, _)) => words.push(HiddenWord { spelling, key }),
                Err(reason) => {
                    return Err(format!(
                        "cannot hide {}: {}",
                        quoted(spelling),
                        why_no_word(spelling, reason)
                    ));
                }
            }
        }
    }
    Ok(distinct(words))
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
