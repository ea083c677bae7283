//! From a word to its tiles, and from a tile to its words.

use crate::analysis::{Analysis, WordAt};
use crate::span::Span;

const MOST_BOARDS: usize = 1_000;

/// The word under the cursor, and the tiles of its path on each board that has it.
pub fn highlights(analysis: &Analysis, offset: usize) -> Vec<Span> {
    let Some(word) = analysis.word_at(offset) else { return Vec::new() };
    let mut tiles: Vec<Span> =
        paths(analysis, word, own_boards(analysis, word)).flatten().collect();
    tiles.sort_unstable();
    tiles.dedup();
    tiles
}

/// The first tile of the word, on the first board that has it.
pub fn definition(analysis: &Analysis, offset: usize) -> Option<Span> {
    let word = analysis.word_at(offset)?;
    paths(analysis, word, own_boards(analysis, word)).next().map(|path| path[0])
}

/// From a word, its first tile on each board. From a tile, the listed and claimed words that use it.
pub fn references(analysis: &Analysis, offset: usize) -> Vec<Span> {
    let Some(word) = analysis.word_at(offset) else {
        return words_using_tile(analysis, offset).unwrap_or_default();
    };
    let boards = match analysis.dictionary().and_then(|dictionary| dictionary.find(word.key())) {
        Some(id) => analysis.boards_with(id).take(MOST_BOARDS).collect(),
        None => own_boards(analysis, word),
    };
    paths(analysis, word, boards).map(|path| path[0]).collect()
}

fn own_boards(analysis: &Analysis, word: WordAt) -> Vec<usize> {
    match word {
        WordAt::Claimed(round, _) => vec![round.board],
        WordAt::Listed(listed) => listed
            .word
            .into_iter()
            .flat_map(|id| analysis.boards_with(id))
            .take(MOST_BOARDS)
            .collect(),
    }
}

fn paths<'a>(
    analysis: &'a Analysis,
    word: WordAt<'a>,
    boards: Vec<usize>,
) -> impl Iterator<Item = Vec<Span>> {
    boards.into_iter().filter_map(move |board| {
        let open = analysis.open_board(board)?;
        Some(open.path(word.key())?.iter().map(|&cell| open.tiles[cell as usize]).collect())
    })
}

fn words_using_tile(analysis: &Analysis, offset: usize) -> Option<Vec<Span>> {
    let (board, cell) = analysis.tile_at(offset)?;
    let using = analysis.tile_use(board)?.using.swap_remove(cell?);
    let listed = analysis
        .vocabulary
        .listed_in(Span::whole(analysis.text()))
        .map(|listed| (listed.span, listed.word));
    let claimed = analysis
        .round(board)
        .into_iter()
        .flat_map(|round| &round.claims)
        .map(|claim| (claim.span, claim.verdict.word()));
    let uses_tile =
        |(span, word): (Span, Option<_>)| using.binary_search(&word?).is_ok().then_some(span);
    Some(listed.chain(claimed).filter_map(uses_tile).collect())
}
