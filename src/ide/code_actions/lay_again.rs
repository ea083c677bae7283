//! Mends a board whose words do not lie as they should.

use std::collections::HashSet;

use crate::analysis::{ScoredBoard, WordAt};
use crate::base::{Cancellable, Fix, limits, plural, quoted, some_of};
use crate::engine::{Board, Symbol, Tile, all_paths};
use crate::generate::{Request, again};
use crate::ide::add_lines::after_last_line;
use crate::ide::generation::with_own_words;
use crate::ide::relaying::{Laid, Words, lay_all};
use crate::ide::retile::retile;

/// Those that leave the words where they are.
pub fn gentle_fixes(board: ScoredBoard, repeated: Option<WordAt>) -> Cancellable<Vec<Fix>> {
    let (written, analysis) = (board.written, board.written.analysis);
    let request =
        Request::for_board(board, 0).filter(|own| own.template.tiles.len() <= limits::PAGE_TILES);
    let Some(request) = request.filter(|_| !written.was_played()) else {
        return Ok(Vec::new());
    };
    let mut fixes = Vec::from_iter(claim_left_over_word(board)?);
    if let Some(word) = repeated
        && let Some(template) = without_repeats(board, word.key())?
        && let Some((_, new)) =
            again::lay(&with_own_words(board, request), &[template], &analysis.control)
        && let Some(edits) = retile(&board.open(), &new)
    {
        let (tiles, word) =
            (plural(edits.len(), "filler tile"), quoted(word.span().of(analysis.text())));
        fixes.push(Fix::new(format!("Change {tiles}, so that {word} stands in one place"), edits));
    }
    analysis.control.check().map(|()| fixes)
}

/// Each with whether it keeps all the words. If the boards have to change their size for that, a
/// second one leaves out the words for which they have no room.
pub fn fixes(boards: &[ScoredBoard]) -> Cancellable<Vec<(Fix, bool)>> {
    let all = lay_all(boards, Words::All)?.ok();
    let may_choose = boards.iter().all(|board| board.written.game().choose_words.is_some());
    let fewer = match may_choose && all.as_ref().is_none_or(|all| all.reshaped.is_some()) {
        true => lay_all(boards, Words::Fitting)?.ok(),
        false => None,
    };
    let fix = |Laid { edits, reshaped, left_out }| {
        let mut title = "Lay all the words out again".to_owned();
        title.extend((boards.len() > 1).then(|| format!(" on {} boards", boards.len())));
        title.extend(reshaped.map(|board: Board| {
            let holes = board.tiles.len() - board.tile_count();
            let had_holes = boards[0].open().board().tiles.contains(&Tile::HOLE) && !may_choose;
            let with = if holes == 0 || had_holes {
                String::new()
            } else {
                format!(" with {}", plural(holes, "hole"))
            };
            format!(", at {}x{}{with}", board.height(), board.width)
        }));
        let named = some_of(&left_out[..left_out.len().min(5)], left_out.len());
        title.extend((!left_out.is_empty()).then(|| format!(", without {named}")));
        (Fix::new(title, edits), left_out.is_empty())
    };
    Ok(all.into_iter().chain(fewer).filter(|laid| !laid.edits.is_empty()).map(fix).collect())
}

/// The board with a `?` for one filler tile of each other place of the word.
fn without_repeats(board: ScoredBoard, key: &[Symbol]) -> Cancellable<Option<Board>> {
    let (open, mut used) = (board.open(), HashSet::new());
    for (word, _) in board.hidden_words()? {
        used.extend(open.path(word.key)?.into_iter().flatten());
    }
    let mut template = open.board().clone();
    for path in all_paths(&open.tracer, key, |_| true).unwrap_or_default() {
        if let Some(&cell) = path.iter().find(|cell| !used.contains(cell)) {
            template.tiles[cell as usize] = Tile::WILDCARD;
        }
    }
    Ok(template.tiles.contains(&Tile::WILDCARD).then_some(template))
}

/// The setter of a Strands may just have forgotten a word.
fn claim_left_over_word(board: ScoredBoard) -> Cancellable<Option<Fix>> {
    let (left, open, written) = (board.dead_tiles()?, board.open(), board.written);
    let fills =
        |path: &Vec<u32>| path.len() == left.len() && path.iter().all(|cell| left.contains(cell));
    let mut words = board
        .bonus_words()?
        .into_iter()
        .filter(|word| word.length == left.len() && !word.is_masked);
    let word = words.find(|word| {
        all_paths(&open.tracer, word.key, |_| true).is_some_and(|paths| paths.iter().any(fills))
    });
    Ok(word.map(|word| {
        let line = after_last_line(
            written.analysis.text(),
            written.section().span,
            &[format!("words = {}", crate::syntax::phrases::as_entry(word.spelling))],
        );
        Fix::new(
            format!("Claim {}, which the tiles that are left over spell", quoted(word.spelling)),
            vec![line],
        )
    }))
}
