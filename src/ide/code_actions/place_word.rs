//! Puts a missing word into a word search, over letters that are only filling.

use crate::analysis::{Analysis, ScoredBoard, WordAt};
use crate::base::{Cancellable, Fix, quoted};
use crate::engine::{Board, Symbol, symbols};

use crate::generate::{MOST_TILES, Request};
use crate::ide::retile::retile;

pub fn fix(analysis: &Analysis, word: WordAt) -> Cancellable<Option<Fix>> {
    let boards = super::boards_for(analysis, word).into_iter();
    let searches = boards.filter(|board| board.game().place_word.is_some() && !board.was_played());
    for scored in searches.filter_map(|board| board.scored()) {
        let open = scored.open();
        let Some((board, line)) = place(scored, word.key())? else { continue };
        let on = if analysis.boards().len() > 1 {
            format!(" on {}", scored.written.title())
        } else {
            String::new()
        };
        let name = quoted(word.span().of(analysis.text()));
        let title = format!("Place {name} {line}{on}, changing no other word");
        return Ok(retile(&open, &board).map(|edits| Fix::new(title, edits)));
    }
    Ok(None)
}

fn place(scored: ScoredBoard, key: &[Symbol]) -> Cancellable<Option<(Board, String)>> {
    let Some((request, place_word)) =
        Request::for_board(scored, 0).zip(scored.written.game().place_word)
    else {
        return Ok(None);
    };
    if request.template.tiles.len() > MOST_TILES
        || symbols::letters(key).count() < request.rules.scoring.min_length
    {
        return Ok(None);
    }
    let hidden = scored.hidden_words()?;
    let words = if hidden.is_empty() {
        scored.words()?
    } else {
        hidden.into_iter().map(|(word, _)| word).collect()
    };
    place_word(&request.keeping(scored, &words)?, key, &scored.written.analysis.control)
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::ide::code_actions::testing::check;

    #[test]
    fn a_typo_is_mended_or_the_word_is_placed() {
        check(
            &[
                "rules = word-search\nWINTFR\nXXXXXX\nwords = $0winter",
                "rules = word-search\ndirections = E\nCATXX\nXXXXX\nwords = cat, $0zebu",
            ],
            expect![[r#"
                Change F (row 1, column 5) to E: loses nothing
                    rules = word-search⏎WINTER⏎XXXXXX⏎words = winter
                Lay all the words out again
                    rules = word-search⏎AIARVW⏎RETNIW⏎words = winter
                Remove "winter"
                    rules = word-search⏎WINTFR⏎XXXXXX⏎words =
                ---
                Place "zebu" from row 2, column 1 going east, changing no other word
                    rules = word-search⏎directions = E⏎CATXX⏎ZEBUX⏎words = cat, zebu
                Lay all the words out again
                    rules = word-search⏎directions = E⏎TBCAT⏎YZEBU⏎words = cat, zebu
                Remove "zebu"
                    rules = word-search⏎directions = E⏎CATXX⏎XXXXX⏎words = cat
            "#]],
        );
    }
}
