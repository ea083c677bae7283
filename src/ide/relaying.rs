//! Lays the setter's words out again on some boards, each at its own size if they fit.

use std::time::Duration;

use super::file_edits::require_words;
use super::generation::{self, Made};
use crate::analysis::ScoredBoard;
use crate::base::{Cancellable, Edit, quoted};
use crate::engine::{Board, Dictionary, Offence, Symbol, symbols};
use crate::games::making::needs::word_refusal;
use crate::generate::{HiddenWord, Request, again, distinct};

/// For more words round the hidden ones, on all the boards together.
const POLISH: Duration = Duration::from_secs(2);

#[derive(Clone, Copy)]
pub enum Words<'a> {
    /// All that any board could have.
    All,
    /// As many as the board has room for.
    Fitting,
    /// One takes the place of another, which then must not be on the board.
    Swapping { old: &'a [Symbol], new: &'a HiddenWord<'a> },
}

#[derive(Default)]
pub struct Laid {
    pub edits: Vec<Edit>,
    /// The first board that changed its size or its holes.
    pub reshaped: Option<Board>,
    /// In quotes.
    pub left_out: Vec<String>,
}

/// The error says which board could not be laid.
pub fn lay_all<'a>(
    boards: &[ScoredBoard<'a>],
    words: Words<'a>,
) -> Cancellable<Result<Laid, String>> {
    let (mut laid, mut needed) = (Laid::default(), Vec::new());
    // The copies of one puzzle start from the size at which the first was laid.
    let mut last: (Vec<Vec<Symbol>>, Vec<_>, usize) = Default::default();
    let banned = match words {
        Words::Swapping { old, .. } => Dictionary::of_keys([old]).ok(),
        _ => None,
    };
    for &board in boards {
        let (written, control) = (board.written, &board.written.analysis.control);
        let failure = || format!("no way was found to lay the words of {}", written.title());
        let Some(request) = Request::for_board(board, written.id.index() as u64) else {
            return Ok(Err(failure()));
        };
        let mut request = generation::with_own_words(board, request);
        (request.polish, request.count) = (POLISH, boards.len() as u32);
        if let Words::Swapping { old, new } = words {
            swap(&mut request, old, new, banned.as_ref());
        }
        let all = request.hidden.clone();
        let has_role = |word: &HiddenWord| request.roles.of(&word.key).is_some();
        let is_kept = |word: &&HiddenWord| {
            has_role(word)
                || matches!(words, Words::Swapping { .. })
                || word_refusal(&request, &word.key).is_none()
        };
        request.hidden = all.iter().filter(is_kept).cloned().collect();
        let mut templates = again::templates(&request);
        if matches!(words, Words::Fitting) {
            request.leave_out_spare_words();
            templates.truncate(1);
        }
        let (keys, own) =
            (Vec::from_iter(request.keys().map(<[_]>::to_vec)), request.template.emptied());
        let first =
            if (&keys, &own.tiles) == (&last.0, &last.1) { last.2.min(templates.len()) } else { 0 };
        let found = again::lay(&request, &templates[first..], control);
        control.check()?;
        let Some((number, new)) = found else { return Ok(Err(failure())) };
        let spare = Vec::from_iter(all.iter().filter(|word| !keys.contains(&word.key)));
        if first + number > 0 {
            laid.reshaped.get_or_insert_with(|| new.clone());
        }
        let made = Made {
            board: new,
            left_out: spare.iter().map(|word| word.key.clone()).collect(),
            ..Made::default()
        };
        let Some(edits) = generation::replacement(written, &made) else {
            return Ok(Err(failure()));
        };
        laid.edits.extend(edits);
        for name in spare.iter().map(|word| quoted(word.spelling)) {
            laid.left_out.extend((!laid.left_out.contains(&name)).then_some(name));
        }
        let is_lacking =
            |word: &HiddenWord| !written.game().has_own_words && board.look_up(&word.key).is_none();
        needed.extend(request.hidden.into_iter().filter(is_lacking));
        last = (keys, own.tiles, first + number);
    }
    if let Some(analysis) = boards.first().map(|board| board.written.analysis) {
        // Where the dictionary section writes the old word, the new one takes its place.
        if let Words::Swapping { old, new } = words
            && analysis.vocabulary.listing_of(old).is_some()
        {
            needed.retain(|word| word.key != new.key);
        }
        laid.edits.extend(require_words(analysis, needed));
    }
    laid.edits.sort_by_key(|edit| edit.span);
    Ok(Ok(laid))
}

fn swap<'a>(
    request: &mut Request<'a>,
    old: &[Symbol],
    new: &HiddenWord<'a>,
    banned: Option<&'a Dictionary>,
) {
    let swapped = |word: &HiddenWord<'a>| if word.key == old { new.clone() } else { word.clone() };
    request.hidden = distinct(request.hidden.iter().map(swapped).collect());
    request
        .roles
        .0
        .iter_mut()
        .filter(|(_, key)| key == old)
        .for_each(|(_, key)| key.clone_from(&new.key));
    // Inside a word that stays, it cannot be avoided.
    let backwards =
        Vec::from_iter(symbols::letters(old)).into_iter().rev().collect::<Vec<_>>().concat();
    let mut hosts = request.keys().chain(request.message.iter().map(|message| &message.key[..]));
    let is_inside =
        hosts.any(|host| host.windows(old.len()).any(|part| part == old || part == backwards));
    drop(hosts);
    request
        .unwanted
        .lists
        .extend(banned.filter(|_| !is_inside).map(|words| (Offence::Excluded, words)));
}
