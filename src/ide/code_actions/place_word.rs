//! Puts a missing word into a word search, over letters that are only filling.

use crate::analysis::places::line_name;
use crate::analysis::{Analysis, ScoredBoard, WordAt};
use crate::control::Cancellable;
use crate::diagnostic::Fix;
use crate::engine::lines::{self, Line};
use crate::engine::symbols::{self, Symbol};
use crate::engine::{Board, Dictionary, Face, Kind};
use crate::generate::{MOST_TILES, split_into_tiles};
use crate::ide::retile::retile;
use crate::wording::quoted;

const MOST_TRIES: usize = 50;

pub fn fix(analysis: &Analysis, word: WordAt) -> Cancellable<Option<Fix>> {
    let boards = super::boards_for(analysis, word).into_iter();
    let searches =
        boards.filter(|board| board.rules().kind == Kind::WordSearch && !board.was_played());
    for scored in searches.filter_map(|board| board.scored()) {
        let open = scored.open();
        let Some((line, board)) = place(scored, open.board(), word.key())? else { continue };
        let on = if analysis.boards().len() > 1 {
            format!(" on {}", scored.written.title())
        } else {
            String::new()
        };
        let name = quoted(word.span().of(analysis.text()));
        let title =
            format!("Place {name} {}{on}, changing no other word", line_name(&board, &line));
        return Ok(retile(&open, &board).map(|edits| Fix::new(title, edits)));
    }
    Ok(None)
}

/// The line that changes fewest tiles, and adds no repeat and no unwanted word, with the new board.
fn place(scored: ScoredBoard, board: &Board, key: &[Symbol]) -> Cancellable<Option<(Line, Board)>> {
    let (analysis, rules) = (scored.written.analysis, scored.written.rules());
    let letters: Vec<&[Symbol]> = split_into_tiles(key, rules.q_is_qu).collect();
    if board.tiles.len() > MOST_TILES
        || letters.concat() != key
        || symbols::letters(key).count() < rules.scoring.min_length
        || letters.iter().any(|letter| letter.len() > u8::MAX.into())
    {
        return Ok(None);
    }
    let hidden = scored.hidden_words()?;
    let words = if hidden.is_empty() {
        scored.words()?
    } else {
        hidden.into_iter().map(|(word, _)| word).collect()
    };
    let Ok(words) = Dictionary::of_keys(words.iter().map(|word| word.key).chain([key])) else {
        return Ok(None);
    };
    let places_on = |board: &Board| -> Cancellable<Vec<Line>> {
        let (places, _) =
            lines::places(&words, board, rules.movement, MOST_TRIES, &analysis.control)?;
        Ok(places.into_values().flatten().collect())
    };
    let (places, mut unwanted) = (places_on(board)?, scored.avoided()?);
    unwanted.wanted.push(key);
    let mut is_used = vec![false; board.tiles.len()];
    places.iter().flat_map(|line| &line.cells).for_each(|&cell| is_used[cell as usize] = true);

    let changes = |line: &Line| -> Vec<(usize, &[Symbol])> {
        let pairs = line.cells.iter().map(|&cell| cell as usize).zip(letters.iter().copied());
        pairs.filter(|&(cell, letter)| board.face(cell) != Face::Letters(letter)).collect()
    };
    let all = lines::of_length(board, rules.movement, letters.len());
    let mut free: Vec<Line> =
        all.filter(|line| changes(line).iter().all(|&(cell, _)| !is_used[cell])).collect();
    free.sort_by_cached_key(|line| changes(line).len());
    for line in free.into_iter().take(MOST_TRIES) {
        analysis.control.check()?;
        let mut changed = board.clone();
        for (cell, letter) in changes(&line) {
            changed.tiles[cell] = changed.tile_of(letter);
        }
        if places_on(&changed)?.len() == places.len() + 1
            && scored.is_clean_change(&unwanted, board, &changed)?
        {
            return Ok(Some((line, changed)));
        }
    }
    Ok(None)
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
                Remove "winter"
                    rules = word-search⏎WINTFR⏎XXXXXX⏎words =
                ---
                Place "zebu" from row 2, column 1 going east, changing no other word
                    rules = word-search⏎directions = E⏎CATXX⏎ZEBUX⏎words = cat, zebu
                Remove "zebu"
                    rules = word-search⏎directions = E⏎CATXX⏎XXXXX⏎words = cat
            "#]],
        );
    }
}
