//! Offers, in place of a word, one that is spelled much the same and is on the board.

use std::cmp::Reverse;

use crate::analysis::{Analysis, OpenBoard, WordAt};
use crate::base::{Cancellable, Edit, Fix, quoted};
use crate::engine::{Symbol, symbols};
use crate::syntax::{phrases, with_quotes};

const MOST_SUGGESTIONS: usize = 3;

pub fn fixes(analysis: &Analysis, word: WordAt) -> Cancellable<Vec<Fix>> {
    let vocabulary = &analysis.vocabulary;
    let Some(dictionary) = vocabulary.dictionary() else { return Ok(Vec::new()) };
    let written = word.span().of(analysis.text());
    let folded = symbols::decode(word.key());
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
    let scored = boards.iter().filter_map(|board| board.scored());
    for board in scored.flat_map(|board| std::iter::once(board).chain(board.bonus())) {
        for &id in board.word_ids()?.iter() {
            let edits = distance(board.dictionary.key(id)).filter(|_| board.mask(id).is_none());
            near.extend(edits.map(|edits| (edits, board.spelling(id))));
        }
    }
    // A list of one's own is unlikely to hold the right spelling too, but English may.
    if matches!(word, WordAt::Listed(_))
        && written.is_ascii()
        && analysis.config.folding.ascii_is_plain()
    {
        let open: Vec<OpenBoard> = boards.iter().filter_map(|board| board.open()).collect();
        let lengths = written.len().saturating_sub(most_edits)..=written.len() + most_edits;
        let mut key = Vec::new();
        for english in lengths.flat_map(|length| vocabulary.built_in.of_length(length)) {
            key.clear();
            key.extend(english.bytes().map(symbols::ascii));
            let Some(edits) = distance(&key) else { continue };
            if dictionary.find(&key).is_some()
                || vocabulary.is_excluded(&key)
                || analysis.mask(english).is_some()
            {
                continue;
            }
            for open in
                open.iter().filter(|open| key.len() >= open.written.rules().scoring.min_length)
            {
                near.extend(open.path(&key)?.map(|_| (edits, english)));
            }
        }
    }
    // A letter left out is a commoner slip than a wrong or an extra one.
    near.sort_unstable_by_key(|&(edits, spelling)| (edits, Reverse(spelling.len()), spelling));
    near.dedup();
    let best = near.iter().take(MOST_SUGGESTIONS);
    Ok(best.map(|(_, spelling)| replace(analysis, word, spelling)).collect())
}

pub fn replace(analysis: &Analysis, word: WordAt, spelling: &str) -> Fix {
    let is_upper_case = word.span().of(analysis.text()).chars().all(char::is_uppercase)
        && spelling.is_ascii()
        && analysis.config.folding.ascii_is_plain();
    let spelling = if is_upper_case { spelling.to_ascii_uppercase() } else { spelling.to_owned() };
    let is_quoted = with_quotes(analysis.text(), word.span()) != word.span();
    let entry = if is_quoted { spelling.as_str().into() } else { phrases::as_entry(&spelling) };
    Fix::new(format!("Replace with {}", quoted(&spelling)), vec![Edit::replace(word.span(), entry)])
}

fn mask(key: &[Symbol]) -> u32 {
    key.iter().fold(0, |mask, symbol| mask | 1 << symbol)
}
