//! Tries a change of one or two tiles, and says what it loses and gains.

use super::retile::retile;
use crate::analysis::{OpenBoard, ScoredBoard};
use crate::base::{Cancellable, Edit, Fix, plural, some_of};
use crate::engine::{self, Board, Budget, Change, Face, Symbol, WordId};
use crate::games::places::cell_name;
use crate::render::grid;

pub struct Outcome<'a> {
    pub scored: ScoredBoard<'a>,
    pub before: &'a Board,
    pub changes: Vec<Change<'a>>,
    pub edits: Vec<Edit>,
    /// Written or claimed words that leave this board, and how many of them are then lost altogether.
    pub lost: Vec<WordId>,
    pub lost_for_good: usize,
    pub gained: Vec<WordId>,
    /// The new score, if words of an included list come or go, which are too many to name.
    pub score: Option<u64>,
}

/// Whether the dictionary section writes the word out, which shows that its author cares for it.
pub fn is_written(board: ScoredBoard, word: WordId) -> bool {
    board.written.analysis.vocabulary.listing_of(board.dictionary.key(word)).is_some()
}

pub fn changed(board: &Board, changes: &[Change]) -> Board {
    let mut board = board.clone();
    for change in changes {
        board.tiles[change.cell] = board.tile_of(change.letters);
    }
    board
}

pub fn is_swap(board: &Board, changes: &[Change]) -> bool {
    let is_now = |cell: usize, letters| board.face(cell) == Face::Letters(letters);
    matches!(changes, [a, b] if is_now(a.cell, b.letters) && is_now(b.cell, a.letters))
}

impl<'a> Outcome<'a> {
    /// `wanted` is the word that the change is for, which is not named among the gains. `None` if the
    /// board's form cannot hold the new tiles, or the search is cut short.
    pub fn of(
        scored: ScoredBoard<'a>,
        open: &'a OpenBoard,
        changes: Vec<Change<'a>>,
        wanted: &[Symbol],
        budget: &mut Budget,
    ) -> Cancellable<Option<Self>> {
        let dictionary = scored.dictionary;
        let board = changed(open.board(), &changes);
        let Some(edits) = retile(open, &board) else { return Ok(None) };
        let (tally, after) =
            engine::solve_with_words(dictionary, &board, scored.written.rules(), budget)?;
        if !tally.complete {
            return Ok(None);
        }
        let before = scored.word_ids()?;
        let claims = scored.written.round().map_or(&[][..], |round| &round.claims);
        let is_claimed =
            |word: WordId| claims.iter().any(|claim| dictionary.key(word) == claim.key);
        let is_named = |&word: &WordId| {
            (is_written(scored, word) || is_claimed(word)) && dictionary.key(word) != wanted
        };
        let mut lost = only_in(&before, &after);
        let mut gained = only_in(&after, &before);
        let differing = lost.len() + gained.len();
        lost.retain(is_named);
        gained.retain(is_named);
        let named = lost.len() + gained.len() + usize::from(dictionary.find(wanted).is_some());

        let mut lost_for_good = 0;
        for &word in &lost {
            let analysis = scored.written.analysis;
            let shared =
                analysis.vocabulary.dictionary().and_then(|all| all.find(dictionary.key(word)));
            let boards = shared
                .map(|word| analysis.occurrences().map(|all| all.of(word)))
                .transpose()?
                .flatten();
            lost_for_good +=
                usize::from(is_claimed(word) || boards.is_none_or(|boards| boards.count == 1));
        }
        let score = (differing > named && scored.can_score_others()).then_some(tally.score);
        Ok(Some(Self {
            scored,
            before: open.board(),
            changes,
            edits,
            lost,
            lost_for_good,
            gained,
            score,
        }))
    }

    pub fn into_fix(self) -> Fix {
        let analysis = self.scored.written.analysis;
        let label = |face| grid::label(face, &analysis.config.folding);
        let tile = |change: &Change| {
            let place = cell_name(self.before, change.cell as u32);
            format!("{} ({place})", label(self.before.face(change.cell)))
        };
        let changed = |change: &Change<'a>| {
            format!("{} to {}", tile(change), label(Face::Letters(change.letters)))
        };
        let mut title = match &self.changes[..] {
            [a, b] if is_swap(self.before, &self.changes) => {
                format!("Swap {} and {}", tile(a), tile(b))
            }
            changes => {
                format!("Change {}", changes.iter().map(changed).collect::<Vec<_>>().join(" and "))
            }
        };
        if analysis.boards().len() > 1 {
            title += &format!(" on {}", self.scored.written.title());
        }
        title += &match (self.lost.is_empty(), self.score) {
            (true, None) => ": loses nothing".to_owned(),
            (true, Some(_)) => ": loses no listed word".to_owned(),
            (false, _) => format!(": loses {}", self.names(&self.lost)),
        };
        if !self.gained.is_empty() {
            title += &format!("; gains {}", self.names(&self.gained));
        }
        if let Some(score) = self.score {
            title += &format!("; {} → {}", self.scored.tally.score, plural(score, "pt"));
        }
        Fix::new(title, self.edits)
    }

    pub fn names(&self, words: &[WordId]) -> String {
        let first: Vec<&str> =
            words.iter().take(3).map(|&word| self.scored.spelling(word)).collect();
        some_of(&first, words.len())
    }
}

fn only_in(these: &[WordId], those: &[WordId]) -> Vec<WordId> {
    these.iter().copied().filter(|word| those.binary_search(word).is_err()).collect()
}
