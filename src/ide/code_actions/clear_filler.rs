//! Rids a document's word searches of the rude and excluded words that can be read in them.

use crate::analysis::{Analysis, FoundWord, ScoredBoard, WrittenBoard};
use crate::base::{Cancellable, Fix, limits, plural};
use crate::engine::Board;

use crate::generate::Request;
use crate::ide::retile::retile;

/// One fix for all the boards, since a class set has many. `asked_on` has to be among them.
pub fn fix(analysis: &Analysis, asked_on: WrittenBoard) -> Cancellable<Option<Fix>> {
    let can_change =
        |board: &WrittenBoard| board.game().clear_filler.is_some() && !board.was_played();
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
    let Some((request, clear)) =
        Request::for_board(scored, 0).zip(scored.written.game().clear_filler)
    else {
        return Ok(None);
    };
    if request.template.tiles.len() > limits::PAGE_TILES || scored.sightings()?.found.is_empty() {
        return Ok(None);
    }
    clear(request.keeping(scored, &words_to_keep(scored)?)?, &scored.written.analysis.control)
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
                    rules = word-search⏎[board]⏎CAT⏎TSS⏎words = cat⏎[board]⏎DOGXDOO⏎XXXXSSC⏎words = dog
                ---
                Move 1 word and change the filler, so that nothing rude or excluded can be read
                    rules = word-search⏎ITEASEA⏎XEJYSDM⏎words = teas, sea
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
