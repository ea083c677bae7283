//! Changes one of the setter's words on every board that has it.

use super::relaying::{Words, lay_all};
use crate::analysis::{Analysis, Round, WordAt, WrittenBoard};
use crate::base::{Cancellable, Edit, Span, limits, quoted};
use crate::engine::{Symbol, Tile, WordList};
use crate::games::making::needs::word_refusal;
use crate::generate::{HiddenWord, Request};
use crate::syntax::lines::{trim, unquote};
use crate::syntax::{phrases, why_no_word, with_quotes};

/// The word at the cursor, as a claim, a clue or the dictionary section writes it, and its key.
pub fn target(analysis: &Analysis, offset: usize) -> Cancellable<Option<(Span, Vec<Symbol>)>> {
    let written = analysis.word_at(offset).filter(|word| !word.is_players());
    let of_clue = || {
        let board = analysis.board(analysis.syntax().section_at(offset)?.boards.only()?);
        board
            .clue_lines()
            .find_map(|(clue, key)| Some((clue.about.filter(|word| word.touches(offset))?, key)))
    };
    let found = written.map(|word: WordAt| (word.span(), word.key().to_vec())).or_else(of_clue);
    let Some((span, key)) = found.filter(|(_, key)| !key.is_empty()) else { return Ok(None) };
    Ok((!boards_with(analysis, &key, &[])?.is_empty()).then_some((span, key)))
}

/// The edits, or what to tell the user.
pub fn rename(
    analysis: &Analysis,
    old: &[Symbol],
    spelling: &str,
) -> Cancellable<Result<Vec<Edit>, String>> {
    let (text, spelling) = (analysis.text(), unquote(trim(spelling)));
    let key_of = |word: &str| WordList::key_of(word, &analysis.config.folding).map(|(key, _)| key);
    let cannot =
        |reason: String| Ok(Err(format!("{} cannot be hidden: {reason}.", quoted(spelling))));
    let key = match key_of(&analysis.config.as_word_of_any_board(spelling)) {
        Ok(_)
            if spelling.contains(['\r', '\n', '\t'])
                || (spelling.contains(',') && !phrases::is_exclamation(spelling)) =>
        {
            return cannot("it has to be one word or phrase".to_owned());
        }
        Ok(key) => key,
        Err(reason) => return cannot(why_no_word(spelling, reason).to_string()),
    };
    let (boards, new) = (boards_with(analysis, old, &key)?, HiddenWord { spelling, key });
    if boards.len() > limits::PAGE_BOARDS {
        return Ok(Err(format!(
            "It is on more than {} boards, which is the limit.",
            limits::PAGE_BOARDS
        )));
    }
    let entry = |span: Span| Edit::replace(with_quotes(text, span), phrases::as_entry(spelling));
    let listed = analysis.vocabulary.listed_in(Span::whole(text)).filter(|word| word.key() == old);
    let (mut edits, mut to_lay) = (Vec::from_iter(listed.map(|word| entry(word.span))), Vec::new());
    for board in boards {
        let claims = board.round().into_iter().flat_map(|round| &round.claims);
        let has = |key: &[Symbol]| claims.clone().any(|claim| claim.key == key);
        let scored = board.scored();
        let refusal = scored.and_then(|own| word_refusal(&Request::for_board(own, 0)?, &new.key));
        if let Err(reason) = key_of(&board.as_word(spelling)) {
            return cannot(why_no_word(spelling, reason).to_string());
        } else if new.key != old && has(old) && has(&new.key) {
            return cannot(format!("{} has it already", board.title()));
        } else if let Some(reason) = refusal {
            return cannot(reason.to_string());
        }
        edits
            .extend(claims.clone().filter(|claim| claim.key == old).map(|claim| entry(claim.span)));
        let clues =
            board.clue_lines().filter(|(_, key)| key == old).filter_map(|(clue, _)| clue.about);
        edits.extend(clues.map(|word| Edit::replace(word, spelling)));
        let is_filled = || !board.read().board.tiles.contains(&Tile::WILDCARD);
        to_lay.extend(scored.filter(|_| new.key != old && is_filled()));
    }
    Ok(match lay_all(&to_lay, Words::Swapping { old, new: &new })? {
        Err(reason) => cannot(reason)?,
        Ok(laid) => {
            edits.extend(laid.edits);
            edits.sort_by_key(|edit| edit.span);
            Ok(edits)
        }
    })
}

/// Those for which `old` is a word to hide, and those that claim `new` but lack it, since their word was
/// changed by hand. The tiles of a board that was played are a matter of record.
fn boards_with<'a>(
    analysis: &'a Analysis,
    old: &[Symbol],
    new: &[Symbol],
) -> Cancellable<Vec<WrittenBoard<'a>>> {
    let (mut boards, is_listed) = (Vec::new(), analysis.vocabulary.listing_of(old).is_some());
    for board in analysis.boards().filter(|board| !board.was_played()) {
        let mut claims = board.round().into_iter().flat_map(Round::of_setter);
        let is_claimed =
            claims.any(|claim| claim.key == old || (claim.key == new && !claim.is_good()));
        let hider = board.scored().filter(|_| is_listed && board.game().hides_written_words);
        if is_claimed || hider.map(|own| own.has(old)).transpose()? == Some(true) {
            boards.push(board);
        }
    }
    Ok(boards)
}
