//! Fixes for a word that differs from the board or from the dictionary only in its accents.

use super::{boards_for, near_spelling, settings};
use crate::analysis::{Analysis, WordAt};
use crate::diagnostic::Fix;
use crate::engine::{WordId, symbols};
use crate::syntax::Key;

/// The dictionary's own spellings of a claimed word. One that the board has only without its
/// accents comes with the setting that allows that.
pub fn respellings(analysis: &Analysis, word: WordAt) -> Vec<Fix> {
    let WordAt::Claimed(round, _) = word else { return Vec::new() };
    let (found, mut fixes) = (analysis.words(round.board), Vec::new());
    for other in alike_words(analysis, word) {
        let replace = near_spelling::replace(analysis, word, analysis.spelling(other));
        if analysis.dictionary().is_some_and(|dictionary| dictionary.key(other) == word.key()) {
            continue;
        } else if found.binary_search(&other).is_ok() {
            fixes.push(replace);
        } else if let Some(ignore) = ignore_accents(analysis, word) {
            let title = format!("{} and set accents = ignore", replace.title);
            fixes.push(Fix::new(title, [ignore.edits, replace.edits].concat()));
        }
    }
    fixes
}

/// `accents = ignore`, if that alone makes the word count.
pub fn fixes(analysis: &Analysis, word: WordAt) -> Option<Fix> {
    let is_word = matches!(word, WordAt::Listed(_)) || !alike_words(analysis, word).is_empty();
    ignore_accents(analysis, word).filter(|_| is_word)
}

fn ignore_accents(analysis: &Analysis, word: WordAt) -> Option<Fix> {
    let written = word.span().of(analysis.text());
    let mut boards = boards_for(analysis, word).filter_map(|board| analysis.open_board(board));
    if !boards.any(|open| open.has_without_accents(written)) {
        return None;
    }
    let edit = settings::set(analysis, None, Key::Accents, "ignore")?;
    Some(Fix::new("Set accents = ignore", vec![edit]))
}

/// The dictionary's words that are this one but for their accents.
fn alike_words(analysis: &Analysis, word: WordAt) -> Vec<WordId> {
    let Some(dictionary) = analysis.dictionary() else { return Vec::new() };
    let folding = analysis.config.folding.without_accents();
    let bare = folding.fold(word.span().of(analysis.text()));
    let length = symbols::letters(word.key()).count();
    // Folding is slow, and a letter from A to Z that differs rules out nearly every word first.
    let may_match = |key: &[u8]| {
        let mut pairs = symbols::letters(key).zip(crate::engine::letters(&bare));
        pairs.all(|(own, bare)| own.len() > 1 || own[0] == symbols::ascii(bare.as_bytes()[0]))
    };
    let is_alike = |&other: &WordId| {
        dictionary.length(other) == length
            && may_match(dictionary.key(other))
            && folding.fold(dictionary.spelling(other)) == bare
    };
    (0..dictionary.len() as WordId).filter(is_alike).collect()
}
