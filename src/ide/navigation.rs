//! From a word to its tiles, and from a tile to its words.

use crate::analysis::{Analysis, WordAt, WrittenBoard};
use crate::base::{Cancellable, Span};
use crate::engine::WordId;
use crate::syntax::BoardId;

const MOST_BOARDS: usize = 1_000;

/// The tiles of the word under the cursor, on each board that has it.
pub fn highlights(analysis: &Analysis, offset: usize) -> Cancellable<Vec<Span>> {
    let Some(word) = analysis.word_at(offset) else { return Ok(Vec::new()) };
    let mut tiles = paths(analysis, word, &own_boards(analysis, word, MOST_BOARDS)?)?.concat();
    tiles.sort_unstable();
    tiles.dedup();
    Ok(tiles)
}

/// The first tile of the word, on the first board that has it.
pub fn definition(analysis: &Analysis, offset: usize) -> Cancellable<Option<Span>> {
    let Some(word) = analysis.word_at(offset) else { return Ok(None) };
    Ok(paths(analysis, word, &own_boards(analysis, word, 1)?)?.first().map(|path| path[0]))
}

/// From a word, its first tile on each board. From a tile, the listed and claimed words that use it.
pub fn references(analysis: &Analysis, offset: usize) -> Cancellable<Vec<Span>> {
    let Some(word) = analysis.word_at(offset) else { return words_using_tile(analysis, offset) };
    let boards =
        match analysis.vocabulary.dictionary().and_then(|dictionary| dictionary.find(word.key())) {
            Some(id) if analysis.occurrences()?.of(id).is_some() => {
                boards_with(analysis, id, MOST_BOARDS)?
            }
            _ => own_boards(analysis, word, MOST_BOARDS)?,
        };
    Ok(paths(analysis, word, &boards)?.iter().map(|path| path[0]).collect())
}

fn own_boards(analysis: &Analysis, word: WordAt, most: usize) -> Cancellable<Vec<BoardId>> {
    match word {
        WordAt::Claimed(round, _) => Ok(vec![round.board]),
        WordAt::Listed(listed) => {
            listed.word.map_or(Ok(Vec::new()), |id| boards_with(analysis, id, most))
        }
    }
}

fn boards_with(analysis: &Analysis, word: WordId, most: usize) -> Cancellable<Vec<BoardId>> {
    let Some(known) = analysis.occurrences()?.of(word) else { return Ok(Vec::new()) };
    let mut boards: Vec<BoardId> = known.first().iter().copied().take(most).collect();
    let Some(key) = analysis.vocabulary.dictionary().map(|words| words.key(word)) else {
        return Ok(boards);
    };
    let passed = boards.last().map_or(0, |last| last.index() + 1);
    for board in analysis.boards().skip(passed).filter_map(WrittenBoard::scored) {
        if boards.len() == known.count.min(most) {
            break;
        } else if board.has(key)? {
            boards.push(board.written.id);
        }
    }
    Ok(boards)
}

fn paths(analysis: &Analysis, word: WordAt, boards: &[BoardId]) -> Cancellable<Vec<Vec<Span>>> {
    let mut paths = Vec::new();
    for open in boards.iter().filter_map(|&board| analysis.board(board).open()) {
        if let Some(path) = open.path(word.key())? {
            paths.push(path.iter().map(|&cell| open.tiles[cell as usize]).collect());
        }
    }
    Ok(paths)
}

fn words_using_tile(analysis: &Analysis, offset: usize) -> Cancellable<Vec<Span>> {
    let Some(board) = analysis.board_at(offset).and_then(WrittenBoard::scored) else {
        return Ok(Vec::new());
    };
    let Some((cell, tiles)) = board.open().cell_at(offset).zip(board.tile_use()?) else {
        return Ok(Vec::new());
    };
    let uses_tile = |word: Option<WordId>| {
        word.is_some_and(|word| tiles.using[cell].binary_search(&word).is_ok())
    };
    let listed = analysis.vocabulary.listed_in(Span::whole(analysis.text()));
    let mut spans: Vec<Span> = listed
        .filter(|listed| uses_tile(board.dictionary.find(listed.key())))
        .map(|listed| listed.span)
        .collect();
    for claim in board.written.round().into_iter().flat_map(|round| &round.claims) {
        if uses_tile(claim.required_word()) {
            spans.push(claim.span);
        }
    }
    Ok(spans)
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use super::*;
    use crate::analysis::testing::snapshot::{PUZZLE, check, marked};

    #[test]
    fn between_words_and_tiles() {
        let cursor = PUZZLE.replace("cats, at", "cats, a$0t");
        check(
            &[&cursor],
            |analysis, offset| marked(analysis, highlights(analysis, offset).unwrap()),
            expect![[r#"
            [dictionary]
            include = pets.txt
            cats, at # ours

            [board Sky]
            C ‹A›
            ‹T› S
            words = cat

            [board]
            ‹A›‹T›/XX
            XX/XX
        "#]],
        );
        check(
            &["CA/TS\nwords = s$0at"],
            |analysis, offset| marked(analysis, definition(analysis, offset).unwrap()),
            expect![[r#"
            CA/T‹S›
            words = sat
        "#]],
        );
        check(
            &[&cursor, &PUZZLE.replace("C A", "$0C A")],
            |analysis, offset| marked(analysis, references(analysis, offset).unwrap()),
            expect![[r#"
            [dictionary]
            include = pets.txt
            cats, at # ours

            [board Sky]
            C ‹A›
            T S
            words = cat

            [board]
            ‹A›T/XX
            XX/XX
            ---
            [dictionary]
            include = pets.txt
            ‹cats›, at # ours

            [board Sky]
            C A
            T S
            words = ‹cat›

            [board]
            AT/XX
            XX/XX
        "#]],
        );
    }
}
