//! Fixes for a word that differs from the board or from the dictionary only in its accents.

use super::{boards_for, near_spelling};
use crate::analysis::{Analysis, WordAt};
use crate::base::{Cancellable, Fix};
use crate::engine::{Folding, Symbol, WordId, symbols};
use crate::ide::file_edits;
use crate::syntax::table;

/// The dictionary's own spellings of a claimed word. One that the board has only without its
/// accents comes with the setting that allows that.
pub fn respellings(analysis: &Analysis, word: WordAt) -> Cancellable<Vec<Fix>> {
    let WordAt::Claimed(round, _) = word else { return Ok(Vec::new()) };
    let Some(board) = analysis.board(round.board).scored() else { return Ok(Vec::new()) };
    let Some(dictionary) = analysis.vocabulary.dictionary() else { return Ok(Vec::new()) };
    let mut fixes = Vec::new();
    for other in alike_words(analysis, word, &analysis.config.folding.without_accents("")) {
        let replace = near_spelling::replace(analysis, word, dictionary.spelling(other));
        if dictionary.key(other) == word.key() {
            continue;
        } else if board.has(dictionary.key(other))? {
            fixes.push(replace);
        } else if let Some(ignore) = ignore_accents(analysis, dictionary.key(other), word)? {
            let title = format!("{} and {}", replace.title, ignore.title.replacen('S', "s", 1));
            fixes.push(Fix::new(title, [ignore.edits, replace.edits].concat()));
        }
    }
    Ok(fixes)
}

/// `accents = ignore`, if that alone makes the word count.
pub fn fix(analysis: &Analysis, word: WordAt) -> Cancellable<Option<Fix>> {
    let folding = analysis.vocabulary.without_accents(&analysis.config.folding);
    let is_word =
        matches!(word, WordAt::Listed(_)) || !alike_words(analysis, word, &folding).is_empty();
    if is_word { ignore_accents(analysis, word.key(), word) } else { Ok(None) }
}

/// If a board on which `word` is wanted would then have `key`.
fn ignore_accents(analysis: &Analysis, key: &[Symbol], word: WordAt) -> Cancellable<Option<Fix>> {
    let folding = analysis.vocabulary.without_accents(&analysis.config.folding);
    for open in boards_for(analysis, word).into_iter().filter_map(|board| board.open()) {
        if open.has_when_folded(key, &folding)? {
            let value = folding.accents();
            let edit = file_edits::set(analysis, None, &table::ACCENTS, &value);
            return Ok(edit.map(|edit| Fix::new(format!("Set accents = {value}"), vec![edit])));
        }
    }
    Ok(None)
}

/// The dictionary's words that are this one but for the accents that `folding` ignores.
fn alike_words(analysis: &Analysis, word: WordAt, folding: &Folding) -> Vec<WordId> {
    let Some(dictionary) = analysis.vocabulary.dictionary() else { return Vec::new() };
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
    dictionary.words().filter(is_alike).collect()
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::ide::code_actions::testing::check;

    #[test]
    fn a_setting_that_stands_in_a_words_way() {
        check(
            &[
                "[dictionary]\ninclude = french.txt\n[board]\nETE\nwords = $0été",
                "[dictionary]\ninclude = french.txt\n[board]\nECO/XEL\nwords = $0ecole",
                "[dictionary]\ninclude = french.txt\n[board]\nÉCO/XEL\nwords Ann = $0ecole",
                "accents = keep\n[dictionary]\n$0été\n[board]\nETE",
                "XQX/XUX/XIT\nwords Ann = $0quit",
            ],
            expect![[r#"
                Set accents = ignore
                    accents = ignore⏎[dictionary]⏎include = french.txt⏎[board]⏎ETE⏎words = été
                Change E (row 1, column 1) to É and E (row 1, column 3) to É: loses nothing
                    [dictionary]⏎include = french.txt⏎[board]⏎ÉTÉ⏎words = été
                Remove "été"
                    [dictionary]⏎include = french.txt⏎[board]⏎ETE⏎words =
                ---
                Replace with "école" and set accents = ignore
                    accents = ignore⏎[dictionary]⏎include = french.txt⏎[board]⏎ECO/XEL⏎words = école
                Set accents = ignore
                    accents = ignore⏎[dictionary]⏎include = french.txt⏎[board]⏎ECO/XEL⏎words = ecole
                Add "ecole" to the dictionary
                    [dictionary]⏎include = french.txt⏎ecole⏎[board]⏎ECO/XEL⏎words = ecole
                Remove "ecole"
                    [dictionary]⏎include = french.txt⏎[board]⏎ECO/XEL⏎words =
                ---
                Replace with "école"
                    [dictionary]⏎include = french.txt⏎[board]⏎ÉCO/XEL⏎words Ann = école
                Remove "ecole"
                    [dictionary]⏎include = french.txt⏎[board]⏎ÉCO/XEL⏎words Ann =
                Set accents = ignore
                    accents = ignore⏎[dictionary]⏎include = french.txt⏎[board]⏎ÉCO/XEL⏎words Ann = ecole
                ---
                Set accents = ignore
                    accents = ignore⏎[dictionary]⏎été⏎[board]⏎ETE
                Change E (row 1, column 1) to É and E (row 1, column 3) to É: loses nothing
                    accents = keep⏎[dictionary]⏎été⏎[board]⏎ÉTÉ
                Remove "été"
                    accents = keep⏎[dictionary]⏎[board]⏎ETE
                ---
                Remove "quit"
                    XQX/XUX/XIT⏎words Ann =
                Set q = q, so that Q is one letter
                    q = q⏎XQX/XUX/XIT⏎words Ann = quit
            "#]],
        );
    }

    #[test]
    fn the_letters_of_a_language_are_kept() {
        check(
            &[
                "[dictionary]\naño, $0león\n[board]\nLE/NO",
                "language = sv\n[dictionary]\n$0idé\n[board]\nID/XE",
                "language = es\n[dictionary]\n$0año\n[board]\nAN/XO",
            ],
            expect![[r#"
                Set accents = ignore except ñ
                    accents = ignore except ñ⏎[dictionary]⏎año, león⏎[board]⏎LE/NO
                Change O (row 2, column 2) to Ó: loses nothing
                    [dictionary]⏎año, león⏎[board]⏎LE/NÓ
                Remove "león"
                    [dictionary]⏎año⏎[board]⏎LE/NO
                Remove all 2 unformable words
                    [dictionary]⏎[board]⏎LE/NO
                ---
                Set accents = ignore except ä å ö
                    accents = ignore except ä å ö⏎language = sv⏎[dictionary]⏎idé⏎[board]⏎ID/XE
                Change X (row 2, column 1) to É: loses nothing
                    language = sv⏎[dictionary]⏎idé⏎[board]⏎ID/ÉE
                Change E (row 2, column 2) to É: loses nothing
                    language = sv⏎[dictionary]⏎idé⏎[board]⏎ID/XÉ
                Remove "idé"
                    language = sv⏎[dictionary]⏎[board]⏎ID/XE
                ---
                Change N (row 1, column 2) to Ñ: loses nothing
                    language = es⏎[dictionary]⏎año⏎[board]⏎AÑ/XO
                Change X (row 2, column 1) to Ñ: loses nothing
                    language = es⏎[dictionary]⏎año⏎[board]⏎AN/ÑO
                Remove "año"
                    language = es⏎[dictionary]⏎[board]⏎AN/XO
            "#]],
        );
    }
}
