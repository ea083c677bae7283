//! Changes of tiles, each with what it costs: those that make a word fit, and those that score more.

use std::cmp::Reverse;
use std::time::{Duration, Instant};

use crate::analysis::{Analysis, OpenBoard, WordAt, better_letters};
use crate::diagnostic::Fix;
use crate::engine::symbols::{self, Symbol};
use crate::engine::{self, Change, Face, WordId};
use crate::ide::retile::retile;
use crate::render::grid;
use crate::span::{Edit, Span};
use crate::wording::{plural, some_of};

/// One or two tiles changed on one board.
struct Candidate<'a> {
    open: &'a OpenBoard<'a>,
    changes: Vec<Change<'a>>,
    /// How many words use those tiles now, which bounds how many can be lost.
    at_risk: usize,
}

/// A candidate that was tried.
struct Trial<'a> {
    candidate: Candidate<'a>,
    edits: Vec<Edit>,
    /// Listed or claimed words that leave this board, and how many of them are then lost altogether.
    lost: Vec<WordId>,
    lost_for_good: usize,
    gained: Vec<WordId>,
    /// The new score, if words of an included list come or go, which are too many to name.
    score: Option<u64>,
}

const MOST_FIXES: usize = 4;
/// A trial solves the changed board, so their number falls as boards grow.
const TILES_TO_TRY: usize = 40_000;
/// Only boards that are slow to solve at all, such as those full of wildcards, come near this.
const PATIENCE: Duration = Duration::from_secs(1);

pub fn fixes(analysis: &Analysis, word: WordAt) -> Vec<Fix> {
    let length = symbols::letters(word.key()).count();
    let is_suitable = |&board: &usize| {
        analysis.rules(board).min_length <= length
            && analysis.syntax().boards[board].rows.len() <= TILES_TO_TRY
            && !analysis.was_played(board)
    };
    let boards = super::boards_for(analysis, word).filter(is_suitable);
    let open: Vec<OpenBoard> = boards.filter_map(|board| analysis.open_board(board)).collect();
    let is_listed = listed_words(analysis);

    let mut candidates: Vec<Candidate> =
        open.iter().flat_map(|open| candidates(analysis, open, word.key(), &is_listed)).collect();
    candidates.sort_by_key(|candidate| (candidate.size(), candidate.at_risk));
    let (started, mut tiles_tried, mut trials) = (Instant::now(), 0, Vec::<Trial>::new());
    let mut has_harmless = false;
    for candidate in candidates {
        tiles_tried += candidate.open.tiles.len();
        let is_needless = has_harmless
            && trials.last().is_some_and(|last| {
                last.candidate.size() < candidate.size() && !candidate.is_swap()
            });
        if tiles_tried > TILES_TO_TRY
            || is_needless
            || (!trials.is_empty() && started.elapsed() > PATIENCE)
        {
            break;
        }
        trials.extend(Trial::new(analysis, candidate, word.key(), &is_listed));
        has_harmless |= trials.last().is_some_and(|trial| trial.lost.is_empty());
    }
    trials.sort_by_key(|trial| {
        (
            trial.lost_for_good,
            trial.lost.len(),
            trial.candidate.size(),
            Reverse((trial.gained.len(), trial.score)),
        )
    });
    // After the best, the best of each other size, so that there is a real choice.
    let mut sizes_seen = [false; 3];
    let (leaders, others): (Vec<Trial>, Vec<Trial>) = trials
        .into_iter()
        .partition(|trial| !std::mem::replace(&mut sizes_seen[trial.candidate.size()], true));
    leaders
        .into_iter()
        .chain(others)
        .take(MOST_FIXES)
        .map(|trial| Fix::new(trial.title(analysis), trial.edits))
        .collect()
}

/// A change to each of the best letters for the tile at `offset`.
pub fn better_letter_fixes(analysis: &Analysis, board: usize, offset: usize) -> Vec<Fix> {
    let Some((open, (_, Some(cell)))) = analysis.open_board(board).zip(analysis.tile_at(offset))
    else {
        return Vec::new();
    };
    let is_listed = listed_words(analysis);
    let mut fixes = Vec::new();
    for better in better_letters(analysis, &open, cell).unwrap_or_default() {
        let changes = vec![Change { cell, letters: better.letters }];
        let candidate = Candidate { open: &open, changes, at_risk: 0 };
        if let Some(trial) = Trial::new(analysis, candidate, &[], &is_listed) {
            let trial = Trial { score: Some(better.score), ..trial };
            fixes.push(Fix::new(trial.title(analysis), trial.edits));
        }
    }
    fixes
}

/// For each word of the dictionary, whether the document writes it out.
fn listed_words(analysis: &Analysis) -> Vec<bool> {
    let mut is_listed = vec![false; analysis.dictionary().map_or(0, |dictionary| dictionary.len())];
    for listed in analysis.vocabulary.listed_in(Span::whole(analysis.text())) {
        if let Some(word) = listed.word {
            is_listed[word as usize] = true;
        }
    }
    is_listed
}

fn candidates<'a>(
    analysis: &'a Analysis,
    open: &'a OpenBoard<'a>,
    key: &'a [Symbol],
    is_listed: &[bool],
) -> Vec<Candidate<'a>> {
    let all = engine::near_misses(&open.tracer, key, analysis.rules(open.index));
    let tile_use = (!all.is_empty()).then(|| analysis.tile_use(open.index)).flatten();
    let claimed = analysis.round(open.index).map(|round| round.good_words()).unwrap_or_default();
    let matters =
        |word: &&WordId| is_listed[**word as usize] || claimed.binary_search(word).is_ok();
    let risks: Vec<usize> = tile_use
        .iter()
        .flat_map(|tiles| &tiles.using)
        .map(|words| words.iter().filter(matters).count())
        .collect();
    let candidate = |changes: Vec<Change<'a>>| Candidate {
        open,
        at_risk: changes.iter().filter_map(|change| risks.get(change.cell)).sum(),
        changes,
    };
    all.into_iter().map(candidate).collect()
}

impl Candidate<'_> {
    fn is_swap(&self) -> bool {
        let is_now = |cell: usize, letters| self.open.board().face(cell) == Face::Letters(letters);
        matches!(&self.changes[..], [a, b] if is_now(a.cell, b.letters) && is_now(b.cell, a.letters))
    }

    /// 0 for one tile, 1 for a swap, 2 for any other two.
    fn size(&self) -> usize {
        2 * (self.changes.len() - 1) - usize::from(self.is_swap())
    }
}

impl<'a> Trial<'a> {
    fn new(
        analysis: &Analysis,
        candidate: Candidate<'a>,
        key: &[Symbol],
        is_listed: &[bool],
    ) -> Option<Self> {
        let (index, dictionary) = (candidate.open.index, analysis.dictionary()?);
        let mut board = candidate.open.board().clone();
        for change in &candidate.changes {
            board.tiles[change.cell] = board.tile_of(change.letters);
        }
        let edits = retile(analysis, candidate.open, &board)?;
        let (tally, after) = Some(engine::solve_with_words(
            dictionary,
            &board,
            analysis.rules(index),
            analysis.control(),
        ))
        .filter(|(tally, _)| tally.complete)?;
        analysis.control().unwind_if_cancelled();
        let before = analysis.words(index);
        let is_claimed = |word: WordId| {
            analysis.round(index).is_some_and(|round| {
                round.claims.iter().any(|claim| dictionary.key(word) == claim.key)
            })
        };
        let only_in = |these: &[WordId], those: &[WordId]| -> Vec<WordId> {
            let differing = these.iter().copied().filter(|word| those.binary_search(word).is_err());
            differing
                .filter(|&word| {
                    (is_listed[word as usize] || is_claimed(word)) && dictionary.key(word) != key
                })
                .collect()
        };
        let (lost, gained) = (only_in(&before, &after), only_in(&after, &before));
        let is_only_here =
            |word| analysis.occurrences().of(word).is_none_or(|boards| boards.count == 1);
        let lost_for_good =
            lost.iter().filter(|&&word| is_claimed(word) || is_only_here(word)).count();
        let differing = before.iter().chain(&after).filter(|word| {
            before.binary_search(word).is_err() || after.binary_search(word).is_err()
        });
        let named = lost.len() + gained.len() + usize::from(dictionary.find(key).is_some());
        let score = (differing.count() > named).then_some(tally.score);
        Some(Self { candidate, edits, lost, lost_for_good, gained, score })
    }

    fn title(&self, analysis: &Analysis) -> String {
        let (open, folding) = (self.candidate.open, &analysis.config.folding);
        let tile = |change: &Change| {
            let (row, column) = open.board().place(change.cell);
            format!(
                "{} (row {}, column {})",
                grid::label(open.board().face(change.cell), folding),
                row + 1,
                column + 1
            )
        };
        let changed = |change: &Change| {
            format!("{} to {}", tile(change), grid::label(Face::Letters(change.letters), folding))
        };
        let what = match &self.candidate.changes[..] {
            [a, b] if self.candidate.is_swap() => format!("Swap {} and {}", tile(a), tile(b)),
            changes => {
                format!("Change {}", changes.iter().map(changed).collect::<Vec<_>>().join(" and "))
            }
        };
        let named = |words: &[WordId]| {
            some_of(
                &words.iter().take(3).map(|&word| analysis.spelling(word)).collect::<Vec<_>>(),
                words.len(),
            )
        };
        let place = if analysis.board_count() > 1 {
            format!(" on {}", analysis.parsed.board_title(open.index))
        } else {
            String::new()
        };
        let lost = match (self.lost.is_empty(), self.score) {
            (true, None) => "nothing".to_owned(),
            (true, Some(_)) => "no listed word".to_owned(),
            (false, _) => named(&self.lost),
        };
        let scores = analysis.tally(open.index).zip(self.score);
        let score = scores.map_or(String::new(), |(before, after)| {
            format!("; {} → {}", before.score, plural(after, "pt"))
        });
        let gained = if self.gained.is_empty() {
            String::new()
        } else {
            format!("; gains {}", named(&self.gained))
        };
        format!("{what}{place}: loses {lost}{gained}{score}")
    }
}
