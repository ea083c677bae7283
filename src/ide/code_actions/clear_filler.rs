//! Rids a document's word searches of the rude and excluded words that can be read in them.

use crate::analysis::{Analysis, FoundWord, ScoredBoard, WrittenBoard};
use crate::control::Cancellable;
use crate::diagnostic::Fix;
use crate::engine::{Board, Dictionary, Kind, Offence, Sighting, Tile, WordId, lines};
use crate::generate::{HiddenWord, Request, lay_out_quickly};
use crate::ide::retile::retile;
use crate::limits;
use crate::wording::plural;

/// Of one word. A word search with more has worse faults.
const MOST_PLACES: usize = 50;

/// One fix for all the boards, since a class set has many. `asked_on` has to be among them.
pub fn fix(analysis: &Analysis, asked_on: WrittenBoard) -> Cancellable<Option<Fix>> {
    let can_change =
        |board: &WrittenBoard| board.rules().kind == Kind::WordSearch && !board.was_played();
    if !can_change(&asked_on) {
        return Ok(None);
    }
    let others =
        analysis.boards().take(limits::PAGE_BOARDS).filter(|board| board.id != asked_on.id);
    let (mut edits, mut boards, mut tiles, mut moved) = (Vec::new(), 0, 0, 0);
    for board in [asked_on].into_iter().chain(others.filter(can_change)) {
        let mended = board.scored().map(mend).transpose()?.flatten().zip(board.open());
        let change = mended.and_then(|((new, words), open)| {
            let differing = new.faces().zip(open.board().faces()).filter(|(new, old)| new != old);
            Some((retile(&open, &new)?, differing.count(), words))
        });
        match change {
            Some((own, differing, words)) => {
                edits.extend(own);
                (boards, tiles, moved) = (boards + 1, tiles + differing, moved + words);
            }
            None if board.id == asked_on.id => return Ok(None),
            None => {}
        }
    }
    edits.sort_by_key(|edit| edit.span);
    let what = match moved {
        0 => format!("Change {}", plural(tiles, "filler tile")),
        _ => format!("Move {} and change the filler", plural(moved, "word")),
    };
    let on = if boards > 1 { format!(" on {boards} boards") } else { String::new() };
    Ok(Some(Fix::new(format!("{what}{on}, so that nothing rude or excluded can be read"), edits)))
}

/// The new board, and how many words had to move. `None` if it needs no change, or none was found.
fn mend(scored: ScoredBoard) -> Cancellable<Option<(Board, usize)>> {
    let control = &scored.written.analysis.control;
    let Some(mut request) = Request::for_board(scored, 0) else { return Ok(None) };
    let board = request.template.clone();
    if board.tiles.len() > limits::PAGE_TILES || scored.sightings()?.found.is_empty() {
        return Ok(None);
    }
    let words = words_to_keep(scored)?;
    let Ok(kept) = Dictionary::of_keys(words.iter().map(|word| word.key)) else { return Ok(None) };
    let mut users: Vec<Vec<WordId>> = vec![Vec::new(); board.tiles.len()];
    for (word, places) in
        lines::places(&kept, &board, request.rules.movement, MOST_PLACES, control)?.0
    {
        places
            .iter()
            .flat_map(|line| &line.cells)
            .for_each(|&cell| users[cell as usize].push(word));
    }

    // Each fault loses the tile that the fewest words need, which is nearly always filler.
    request.unwanted = scored.avoided()?;
    let mut moved: Vec<WordId> = Vec::new();
    for Sighting { offence, path, .. } in
        request.unwanted.paths_on(&board, request.rules, |_| true, control)?.found
    {
        let cells = path.iter().map(|&cell| cell as usize);
        let cell = cells.clone().min_by_key(|&cell| users[cell].len()).expect("a path has cells");
        let is_mended = cells.clone().any(|cell| request.template.tiles[cell] == Tile::WILDCARD);
        if !is_mended && (offence != Offence::Unseemly || users[cell].is_empty()) {
            request.template.tiles[cell] = Tile::WILDCARD;
            moved.extend(&users[cell]);
        }
    }
    moved.sort_unstable();
    moved.dedup();
    // A word that has to move needs room.
    for (tile, users) in request.template.tiles.iter_mut().zip(&users) {
        if !moved.is_empty() && *tile != Tile::HOLE && users.iter().all(|word| moved.contains(word))
        {
            *tile = Tile::WILDCARD;
        }
    }

    let hidden = |word: &FoundWord<'_>| HiddenWord { spelling: "", key: word.key.to_vec() };
    request.hidden = words.iter().map(hidden).collect();
    let Some(mut new) = lay_out_quickly(&request, control) else {
        return control.check().map(|()| None);
    };
    let is_unfilled = |cell: &usize| board.tiles[*cell] == Tile::WILDCARD && moved.is_empty();
    (0..board.tiles.len()).filter(is_unfilled).for_each(|cell| new.tiles[cell] = Tile::WILDCARD);
    Ok(Some((new, moved.len())))
}

fn words_to_keep(scored: ScoredBoard<'_>) -> Cancellable<Vec<FoundWord<'_>>> {
    let mut words = match scored.asks_for_all()? {
        true => scored.words()?,
        false => scored.hidden_words()?.into_iter().map(|(word, _)| word).collect(),
    };
    words.retain(|word| !scored.is_rude(word.key));
    Ok(words)
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::ide::code_actions::testing::check;

    #[test]
    fn one_fix_clears_every_board() {
        check(
            &[
                "rules = word-search\n[board]\nCAT\n$0ASS\nwords = cat\n[board]\nDOGXPOO\nXXXXSSA\nwords = dog",
                "rules = word-search\nTE$0ASSEA\nXXXXXXX\nwords = teas, sea",
                "skip = rude\n$0AS/SX",
            ],
            expect![[r#"
                Change 3 filler tiles on 2 boards, so that nothing rude or excluded can be read
                    rules = word-search⏎[board]⏎CAT⏎KSS⏎words = cat⏎[board]⏎DOGXKOO⏎XXXXSSE⏎words = dog
                ---
                Move 1 word and change the filler, so that nothing rude or excluded can be read
                    rules = word-search⏎ATEASEA⏎YAEYPAS⏎words = teas, sea
                ---
                Show all the words: ShowReport(BoardId(0))
                Improve this board's score: Improve(BoardId(0))
                Insert a rolled board: Roll(Some(BoardId(0)))
                Play in a browser: OpenPage(Game)
                Print worksheets: OpenPage(Worksheets)
                Print answers: OpenPage(Answers)
            "#]],
        );
    }
}
