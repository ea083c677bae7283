//! Each board's result, reused from the previous analysis when nothing that decides it has changed.

use std::collections::HashMap;
use std::sync::{Arc, OnceLock};

use super::{Analysis, Game, Options};
use crate::engine::symbols::{self, Symbol};
use crate::engine::{
    self, Budget, Dictionary, Path, Paths, Rules, Tally, Tile, TileUse, Trace, Tracer, WordId,
    WordList,
};
use crate::parallel;
use crate::span::Span;
use crate::syntax::{BoardReader, BoardText};

#[derive(Clone, Debug, Default)]
pub struct Outcome {
    /// `None` when an error leaves the board without a score.
    tally: Option<Tally>,
    is_readable: bool,
    details: OnceLock<Arc<Details>>,
}

/// Worked out on request, and shared with later analyses for as long as the outcome is.
#[derive(Debug, Default)]
struct Details {
    words: OnceLock<Arc<[WordId]>>,
    dead_tiles: OnceLock<Vec<u32>>,
    excluded: OnceLock<Option<Paths>>,
}

/// A board without errors, read and ready for questions.
#[derive(Debug)]
pub struct OpenBoard<'a> {
    pub index: usize,
    /// Where each tile is written.
    pub tiles: Vec<Span>,
    pub tracer: Tracer,
    analysis: &'a Analysis,
}

/// With more boards than this, their words take less time to find again than memory to keep.
const MOST_BOARDS_WITH_WORDS: usize = 4_096;

impl Analysis {
    pub fn board_count(&self) -> usize {
        self.outcomes.len()
    }

    pub fn tally(&self, board: usize) -> Option<Tally> {
        self.outcomes[board].tally
    }

    pub fn is_readable(&self, board: usize) -> bool {
        self.outcomes[board].is_readable
    }

    /// Whether a word that was not found is certainly on no board.
    pub fn is_fully_searched(&self) -> bool {
        !self.outcomes.is_empty()
            && self.outcomes.iter().all(|outcome| outcome.tally.is_some_and(|tally| tally.complete))
    }

    pub fn game(&self, board: usize) -> &Game {
        self.config.of_section(self.syntax().boards[board].section)
    }

    pub fn rules(&self, board: usize) -> &Rules {
        &self.game(board).rules
    }

    pub fn reader(&self, board: usize) -> BoardReader<'_> {
        BoardReader {
            text: self.text(),
            folding: &self.config.folding,
            q_is_qu: self.rules(board).q_is_qu,
        }
    }

    pub fn read_board(&self, board: usize) -> BoardText {
        self.reader(board).read(&self.syntax().boards[board])
    }

    /// `None` when the board has errors of its own.
    pub fn open_board(&self, index: usize) -> Option<OpenBoard<'_>> {
        let read = self.is_readable(index).then(|| self.read_board(index))?;
        Some(OpenBoard {
            index,
            tiles: read.tiles,
            tracer: Tracer::new(read.board, self.rules(index)),
            analysis: self,
        })
    }

    /// The words found on a board, in ascending order.
    pub fn words(&self, board: usize) -> Arc<[WordId]> {
        let find = || {
            let Some(dictionary) = self.scoring_dictionary(board) else { return Arc::default() };
            let (_, words) = engine::solve_with_words(
                dictionary,
                &self.read_board(board).board,
                self.rules(board),
                &self.control,
            );
            self.control.unwind_if_cancelled();
            words.into()
        };
        if self.board_count() > MOST_BOARDS_WITH_WORDS {
            find()
        } else {
            Arc::clone(self.details(board).words.get_or_init(find))
        }
    }

    /// The same, longest first.
    pub fn ranked_words(&self, board: usize) -> Vec<WordId> {
        let mut words = self.words(board).to_vec();
        self.rank(&mut words);
        words
    }

    /// Sorts words that are in ascending order so that the longest come first.
    pub fn rank(&self, words: &mut [WordId]) {
        if let Some(dictionary) = self.dictionary() {
            words.sort_by_cached_key(|&word| std::cmp::Reverse(dictionary.length(word)));
        }
    }

    pub fn spelling(&self, word: WordId) -> &str {
        self.dictionary().map_or("", |dictionary| dictionary.spelling(word))
    }

    pub fn points(&self, board: usize, word: WordId) -> u64 {
        self.dictionary()
            .map_or(0, |dictionary| self.rules(board).points.of(dictionary.length(word)))
    }

    /// The cells that no word uses, as far as that is certain.
    pub fn dead_tiles(&self, board: usize) -> &[u32] {
        self.details(board).dead_tiles.get_or_init(|| {
            let dead = self.ask(board, |dictionary, open| {
                engine::dead_tiles(
                    dictionary,
                    &open.tracer,
                    self.rules(board).min_length,
                    &self.control,
                )
            });
            dead.flatten().unwrap_or_default()
        })
    }

    /// The excluded words that can be traced on a board, however short.
    /// `None` when no word is excluded, or the board has no score.
    pub fn excluded_on(&self, board: usize) -> Option<&Paths> {
        let excluded = self.vocabulary.excluded()?;
        let paths = self.details(board).excluded.get_or_init(|| {
            let rules = Rules { min_length: 1, ..self.rules(board).clone() };
            self.ask(board, |_, open| {
                engine::find_paths(excluded, &open.tracer, &rules, &self.control)
            })
        });
        paths.as_ref()
    }

    /// A path for each word of the board that has one within the budget, in ascending order of word.
    pub fn paths(&self, board: usize) -> Vec<(WordId, Path)> {
        let paths = self.ask(board, |dictionary, open| {
            engine::find_paths(dictionary, &open.tracer, self.rules(board), &self.control)
        });
        paths.unwrap_or_default().found
    }

    /// `None` when the board has no score, or too many paths to follow.
    pub fn tile_use(&self, board: usize) -> Option<TileUse> {
        self.ask(board, |dictionary, open| {
            TileUse::new(dictionary, &open.tracer, self.rules(board).min_length, &self.control)
        })?
    }

    /// The board whose rows the cursor is in, and the cell if it is on a tile.
    pub fn tile_at(&self, offset: usize) -> Option<(usize, Option<usize>)> {
        let board = self.syntax().boards_in(Span::at(offset)).next()?;
        Some((
            board,
            self.is_readable(board).then(|| self.read_board(board).cell_at(offset)).flatten(),
        ))
    }

    pub(super) fn solve_boards(&self, options: Options) -> Vec<Outcome> {
        let boards = &self.syntax().boards;
        let keeps_words = !options.totals_only && boards.len() <= MOST_BOARDS_WITH_WORDS;
        let solve_all = |count: usize, board_at: &(dyn Fn(usize) -> usize + Sync)| {
            // Reporting every small board would have the threads fight over the counter.
            let stride = count.div_ceil(1_000).max(1);
            let bytes: usize = (0..count.min(64)).map(|at| boards[board_at(at)].span.len()).sum();
            self.control.begin(count);
            parallel::map(count, count > 64 || (count > 1 && bytes > 20_000), |read, at| {
                let outcome = self.solve_board(board_at(at), keeps_words, read);
                if at % stride == 0 {
                    self.control.finish_parts(stride);
                }
                outcome
            })
        };
        let Some(previous) = options
            .previous
            .filter(|previous| previous.vocabulary.shares_dictionary_with(&self.vocabulary))
        else {
            return solve_all(boards.len(), &|board| board);
        };
        let earlier = self.match_boards(previous);
        let changed: Vec<usize> =
            (0..boards.len()).filter(|&board| earlier[board].is_none()).collect();
        let mut solved = solve_all(changed.len(), &|at| changed[at]).into_iter();
        earlier
            .iter()
            .filter_map(|&old| {
                old.map(|old| previous.outcomes[old as usize].clone()).or_else(|| solved.next())
            })
            .collect()
    }

    /// For each board, one of `previous` with the same text and rules.
    fn match_boards(&self, previous: &Self) -> Vec<Option<u32>> {
        fn identity(analysis: &Analysis, board: usize) -> impl Eq + std::hash::Hash {
            let syntax = &analysis.syntax().boards[board];
            (
                syntax.span.of(analysis.text()),
                syntax.layout,
                analysis.may_score(board),
                analysis.rules(board),
            )
        }
        let (count, old_count) = (self.syntax().boards.len(), previous.board_count());
        let is_same = |new: usize, old: usize| identity(self, new) == identity(previous, old);
        // An edit leaves the boards before and after it in order, so only those between are hashed.
        let head = (0..count.min(old_count)).take_while(|&board| is_same(board, board)).count();
        let tail = (1..=count.min(old_count) - head)
            .take_while(|back| is_same(count - back, old_count - back))
            .count();
        let between: HashMap<_, usize> =
            (head..old_count - tail).map(|old| (identity(previous, old), old)).collect();
        let moved = (head..count - tail).map(|board| between.get(&identity(self, board)).copied());
        let matches =
            (0..head).map(Some).chain(moved).chain((old_count - tail..old_count).map(Some));
        matches.map(|old| old.map(|old| old as u32)).collect()
    }

    fn solve_board(&self, board: usize, keeps_words: bool, read: &mut BoardText) -> Outcome {
        self.reader(board).read_into(&self.syntax().boards[board], read);
        let mut outcome = Outcome { is_readable: read.problems.is_empty(), ..Outcome::default() };
        match self.dictionary().filter(|_| outcome.is_readable && self.may_score(board)) {
            Some(dictionary) if keeps_words => {
                let (tally, words) = engine::solve_with_words(
                    dictionary,
                    &read.board,
                    self.rules(board),
                    &self.control,
                );
                outcome.tally = Some(tally);
                outcome.details = Arc::new(Details {
                    words: Arc::<[_]>::from(words).into(),
                    ..Details::default()
                })
                .into();
            }
            Some(dictionary) => {
                outcome.tally =
                    Some(engine::solve(dictionary, &read.board, self.rules(board), &self.control))
            }
            None => {}
        }
        self.control.unwind_if_cancelled();
        outcome
    }

    fn may_score(&self, board: usize) -> bool {
        !self.config.is_broken && !self.syntax().section_of(board).is_broken
    }

    fn scoring_dictionary(&self, board: usize) -> Option<&Dictionary> {
        self.tally(board).and(self.dictionary())
    }

    /// Runs a search on a board that has a score.
    fn ask<T>(&self, board: usize, search: impl FnOnce(&Dictionary, &OpenBoard) -> T) -> Option<T> {
        let answer = search(self.scoring_dictionary(board)?, &self.open_board(board)?);
        self.control.unwind_if_cancelled();
        Some(answer)
    }

    fn details(&self, board: usize) -> &Details {
        self.outcomes[board].details.get_or_init(Arc::default)
    }
}

impl OpenBoard<'_> {
    pub fn board(&self) -> &engine::Board {
        self.tracer.board()
    }

    pub fn trace(&self, key: &[Symbol]) -> Trace {
        if key.is_empty() {
            return Trace::Absent;
        }
        let trace = self.tracer.trace(key, &mut Budget::new(Budget::WORD, self.analysis.control()));
        self.analysis.control.unwind_if_cancelled();
        trace
    }

    /// Whether the board would have the word if a lone Q were not read as Qu.
    pub fn has_with_plain_q(&self, key: &[Symbol]) -> bool {
        key.contains(&symbols::Q)
            && self.board().tiles.contains(&Tile::QU)
            && self.has_if_read_by(
                BoardReader { q_is_qu: false, ..self.analysis.reader(self.index) },
                key,
            )
    }

    /// Whether the board would have the word if accents were ignored.
    pub fn has_without_accents(&self, word: &str) -> bool {
        let folding = &self.analysis.config.folding.without_accents();
        let reader = BoardReader { folding, ..self.analysis.reader(self.index) };
        WordList::key_of(word, folding).is_ok_and(|(key, _)| self.has_if_read_by(reader, &key))
    }

    fn has_if_read_by(&self, reader: BoardReader, key: &[Symbol]) -> bool {
        let board = reader.read(&self.analysis.syntax().boards[self.index]).board;
        let tracer = Tracer::new(board, self.analysis.rules(self.index));
        OpenBoard { tracer, tiles: Vec::new(), ..*self }.path(key).is_some()
    }

    pub fn path(&self, key: &[Symbol]) -> Option<Path> {
        match self.trace(key) {
            Trace::Found(path) => Some(path),
            Trace::Absent | Trace::Unknown => None,
        }
    }
}
