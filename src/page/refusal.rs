//! Why a document gets no page.

use super::words::Words;
use crate::analysis::{Analysis, ScoredBoard, describe, first_error};
use crate::base::{Cancellable, Phrase, Span, limits, phrase};
use crate::syntax::Find;
use crate::syntax::lines::lines;

#[derive(Debug)]
pub struct Refusal {
    pub reason: Phrase,
    /// The permission that would lift it.
    pub needs: Option<Permission>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Permission {
    RudeWords,
    OutsideLists,
}

impl Refusal {
    pub(super) fn new(reason: Phrase) -> Self {
        Self { reason, needs: None }
    }
}

pub fn of_document(analysis: &Analysis) -> Cancellable<Option<Refusal>> {
    let reason = match past_limit(analysis) {
        None => describe_first_error(analysis)?,
        reason => reason,
    };
    Ok(reason.map(Refusal::new))
}

pub fn of_board(
    board: ScoredBoard,
    words: &Words,
    allows_rude: bool,
) -> Cancellable<Option<Refusal>> {
    let (title, forbidden) = (board.written.titled(), board.written.game().forbids);
    let tiles = board.written.read().board;
    let for_rude_words = |reason| Ok(Some(Refusal { reason, needs: Some(Permission::RudeWords) }));
    let mut is_known =
        board.tally.complete && board.bonus().is_none_or(|bonus| bonus.tally.complete);
    if !forbidden.is_empty() && !allows_rude {
        let sightings = board.sightings()?;
        is_known &= sightings.complete;
        if let Some(rude) =
            sightings.found.iter().find(|sighting| forbidden.contains(&sighting.offence))
        {
            let (row, column) = tiles.place(rude.path[0] as usize);
            return for_rude_words(phrase!(
                "a rude word can be read on {}, from row {}, column {}; in an editor, one quick fix on that tile removes them all",
                title,
                row + 1,
                column + 1
            ));
        }
    }
    let reason = if board.is_unfilled() {
        phrase!("{} still has ? tiles; in an editor, the action Fill chooses their letters", title)
    } else if !is_known {
        phrase!("not all the words of {} are known", title)
    } else if !words.to_find.is_empty() {
        return Ok(None);
    } else if words.left_out > 0 {
        return for_rude_words(phrase!("{} has only rude words to find", title));
    } else if board.written.settings().page.find == Some(Find::Claimed) {
        phrase!("find is claimed, but {} has no words = line that claims any", title)
    } else {
        phrase!("{} has no words to find", title)
    };
    Ok(Some(Refusal::new(reason)))
}

fn past_limit(analysis: &Analysis) -> Option<Phrase> {
    if analysis.boards().len() > limits::PAGE_BOARDS {
        return Some(phrase!("a page holds at most {} boards", limits::PAGE_BOARDS));
    }
    let mut words = 0;
    for board in analysis.boards().filter_map(|board| board.scored()) {
        if board.written.read().tiles.len() > limits::PAGE_TILES {
            let (board, limit) = (board.written.titled(), limits::PAGE_TILES);
            return Some(phrase!(
                "{} has more than {} tiles, which is a page's limit",
                board,
                limit
            ));
        }
        words += board.tally.count + board.bonus().map_or(0, |bonus| bonus.tally.count);
        if words as usize > limits::PAGE_WORDS {
            return Some(phrase!("a page holds at most {} words", limits::PAGE_WORDS));
        }
    }
    None
}

fn describe_first_error(analysis: &Analysis) -> Cancellable<Option<Phrase>> {
    let Some(error) = describe(analysis, first_error(analysis)?.as_slice())?.pop() else {
        return Ok((analysis.boards().len() == 0).then(|| phrase!("the file has no board")));
    };
    let text = analysis.text();
    let earlier =
        lines(text, Span::whole(text)).filter(|line| line.whole.end() < error.span.start());
    Ok(Some(phrase!("line {} has an error: {}", earlier.count() + 1, error.message)))
}
