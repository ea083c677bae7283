//! Offers, in place of a word, one that is spelled much the same and is on the board.

use std::cmp::Reverse;

use crate::analysis::{Analysis, OpenBoard, WordAt};
use crate::diagnostic::Fix;
use crate::engine::symbols::{self, Symbol};
use crate::span::Edit;
use crate::syntax::ListFile;
use crate::wording::quoted;

const MOST_SUGGESTIONS: usize = 3;

pub fn fixes(analysis: &Analysis, word: WordAt) -> Vec<Fix> {
    let Some(dictionary) = analysis.dictionary() else { return Vec::new() };
    let (written, folded) = (word.span().of(analysis.text()), symbols::decode(word.key()));
    let most_edits = if folded.chars().count() <= 4 { 1 } else { 2 };
    let own_symbols = mask(word.key());
    let distance = |key: &[Symbol]| {
        // An edit changes few of the symbols that a word has, which rules most out at a glance.
        let is_plausible = (mask(key) | own_symbols) & !symbols::ASCII_BITS != 0
            || (mask(key) ^ own_symbols).count_ones() as usize <= 2 * most_edits;
        is_plausible
            .then(|| strsim::osa_distance(&folded, &symbols::decode(key)))
            .filter(|edits| (1..=most_edits).contains(edits))
    };
    let boards = super::boards_for(analysis, word);
    let mut near: Vec<(usize, &str)> = Vec::new();
    for found in boards.clone().map(|board| analysis.words(board)) {
        near.extend(
            found
                .iter()
                .filter_map(|&id| Some((distance(dictionary.key(id))?, dictionary.spelling(id)))),
        );
    }
    // A list of one's own is unlikely to hold the right spelling too, but English may.
    if matches!(word, WordAt::Listed(_))
        && written.is_ascii()
        && analysis.config.folding.ascii_is_plain()
    {
        let open: Vec<OpenBoard> = boards.filter_map(|board| analysis.open_board(board)).collect();
        let mut key = Vec::new();
        for english in (written.len().saturating_sub(most_edits)..=written.len() + most_edits)
            .flat_map(ListFile::english_words)
        {
            key.clear();
            key.extend(english.bytes().map(symbols::ascii));
            let has_word = |open: &OpenBoard| {
                key.len() >= analysis.rules(open.index).min_length && open.path(&key).is_some()
            };
            let is_new =
                || dictionary.find(&key).is_none() && !analysis.vocabulary.is_excluded(&key);
            near.extend(
                distance(&key)
                    .filter(|_| is_new() && open.iter().any(has_word))
                    .map(|edits| (edits, english)),
            );
        }
    }
    // A letter left out is a commoner slip than a wrong or an extra one.
    near.sort_unstable_by_key(|&(edits, spelling)| (edits, Reverse(spelling.len()), spelling));
    near.dedup();
    let best = near.iter().take(MOST_SUGGESTIONS);
    best.map(|(_, spelling)| replace(analysis, word, spelling)).collect()
}

pub fn replace(analysis: &Analysis, word: WordAt, spelling: &str) -> Fix {
    let is_upper_case = word.span().of(analysis.text()).chars().all(char::is_uppercase)
        && spelling.is_ascii()
        && analysis.config.folding.ascii_is_plain();
    let spelling = if is_upper_case { spelling.to_ascii_uppercase() } else { spelling.to_owned() };
    Fix::new(
        format!("Replace with {}", quoted(&spelling)),
        vec![Edit::replace(word.span(), spelling)],
    )
}

fn mask(key: &[Symbol]) -> u32 {
    key.iter().fold(0, |mask, symbol| mask | 1 << symbol)
}
