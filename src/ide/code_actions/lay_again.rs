//! Mends a word search or a Strands whose words do not lie as they should.

use std::collections::HashSet;

use crate::analysis::{ScoredBoard, WordAt};
use crate::base::{Cancellable, Fix, limits, plural, quoted, some_of};
use crate::engine::{Board, Symbol, Tile, all_paths};
use crate::generate::Request;
use crate::ide::add_lines::after_last_line;
use crate::ide::generation::{self, Made};

/// The gentlest come first.
pub fn fixes(board: ScoredBoard, repeated: Option<WordAt>) -> Cancellable<Vec<Fix>> {
    let (written, analysis) = (board.written, board.written.analysis);
    let request =
        Request::for_board(board, 0).filter(|own| own.template.tiles.len() <= limits::PAGE_TILES);
    let Some(mut request) = request.filter(|_| !written.was_played()) else {
        return Ok(Vec::new());
    };
    let mut fixes = Vec::from_iter(claim_left_over_word(board)?);
    let chosen = generation::choose_own_words(board, &mut request);
    let lay = |template: Board| {
        let request = Request { template, ..request.clone() };
        let new = (written.game().maker)(&request).ok()?.quickly(&analysis.control)?;
        generation::replacement(written, &Made { board: new, ..chosen.clone() })
    };
    if let Some(word) = repeated
        && let Some(edits) = without_repeats(board, word.key())?.and_then(lay)
    {
        let (tiles, word) =
            (plural(edits.len(), "filler tile"), quoted(word.span().of(analysis.text())));
        fixes.push(Fix::new(format!("Change {tiles}, so that {word} stands in one place"), edits));
    }
    let blank = request.template.emptied();
    let spare = written
        .round()
        .into_iter()
        .flat_map(|round| round.of_setter())
        .filter(|claim| chosen.left_out.contains(&claim.key));
    let names: Vec<String> = spare.map(|claim| quoted(claim.span.of(analysis.text()))).collect();
    let without = if names.is_empty() {
        String::new()
    } else {
        format!(", without {}", some_of(&names[..names.len().min(5)], names.len()))
    };
    fixes.extend(
        lay(blank).map(|edits| Fix::new(format!("Lay all the words out again{without}"), edits)),
    );
    analysis.control.check().map(|()| fixes)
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
