//! Solves a document's boards, except those whose results the previous analysis already has.
//!
//! A board's result follows from its text, its rules, the dictionary and, in some games, its claims. So
//! while the dictionary is the very same one, a board takes over the outcome of an earlier twin.
//!
//! Outcomes hold no positions, which is why a board may move. They share their
//! [`Details`] too, so what was worked out for one analysis serves the next.

use std::sync::{Arc, Mutex};

use once_cell::sync::OnceCell;

use super::contents::Contents;
use super::twins::find_twins;
use crate::base::{Cancellable, Control, parallel};
use crate::engine::{
    self, BestPaths, Board, Budget, Dictionary, Rules, Scores, Sightings, Symbol, Tally, Tracer,
    WordId,
};
use crate::games::{Arrangement, Checked};
use crate::syntax::{BoardId, BoardText};

#[derive(Clone, Debug)]
pub enum Outcome {
    /// The board has errors of its own.
    Unreadable,
    /// An error in the settings or the dictionary leaves it without a score.
    Withheld,
    Scored(BoardResult),
}

#[derive(Clone, Debug)]
pub struct BoardResult {
    pub tally: Tally,
    /// The same for the bonus words, if the document has any.
    pub bonus: Option<Arc<Self>>,
    details: OnceCell<Arc<Details>>,
}

/// Worked out on request.
#[derive(Debug, Default)]
pub struct Details {
    words: OnceCell<Arc<[WordId]>>,
    best_paths: OnceCell<BestPaths>,
    pub dead_tiles: OnceCell<Vec<u32>>,
    pub sightings: OnceCell<Sightings>,
    /// Those that were left when these words were last wanted.
    pub unforgiven: Mutex<Option<(Vec<Vec<Symbol>>, Sightings)>>,
    pub own_words: OnceCell<Option<Box<OwnWords>>>,
    pub arrangement: OnceCell<Arrangement>,
    pub checked: OnceCell<Checked>,
}

/// The words of a board whose claims add to the dictionary.
#[derive(Debug)]
pub struct OwnWords {
    pub dictionary: Dictionary,
    pub bonus: Option<Dictionary>,
    pub result: BoardResult,
    /// Of the document's words it has only those on the board, so it cannot score another board.
    pub is_partial: bool,
}

/// With more boards than this, their words take less time to find again than memory to keep.
const MOST_BOARDS_WITH_WORDS: usize = 4_096;

pub fn solve_all(
    contents: Contents,
    earlier: Option<(Contents, &[Outcome])>,
    totals_only: bool,
) -> Cancellable<Vec<Outcome>> {
    let boards = contents.parsed.syntax.board_ids();
    let keeps_words = !totals_only && boards.len() <= MOST_BOARDS_WITH_WORDS;
    let Some((old, old_outcomes)) = earlier else {
        return solve_each(contents, &boards.collect::<Vec<_>>(), keeps_words);
    };
    let twins = find_twins(contents, old);
    let unchanged = |board: BoardId| {
        let twin = twins[board.index()]?;
        let [own, of_twin] = [contents.dictionary_for(board), old.dictionary_for(twin)];
        let is_same = old.vocabulary.shares_dictionary_with(contents.vocabulary)
            && own.map(std::ptr::from_ref) == of_twin.map(std::ptr::from_ref);
        is_same.then(|| &old_outcomes[twin.index()])
    };
    let kept: Vec<Option<&Outcome>> = boards.clone().map(unchanged).collect();
    let changed: Vec<BoardId> = boards.filter(|board| kept[board.index()].is_none()).collect();
    let mut solved = solve_each(contents, &changed, keeps_words)?.into_iter();
    Ok(kept.into_iter().filter_map(|own| own.cloned().or_else(|| solved.next())).collect())
}

fn solve_each(
    contents: Contents,
    boards: &[BoardId],
    keeps_words: bool,
) -> Cancellable<Vec<Outcome>> {
    // Reporting every small board would have the threads fight over the counter.
    let stride = boards.len().div_ceil(1_000).max(1);
    let bytes = || {
        boards.iter().map(|&board| contents.parsed.syntax.board(board).span.len()).sum::<usize>()
    };
    let is_heavy = boards.len() > 64 || (boards.len() > 1 && bytes() > 20_000);
    contents.control.begin(boards.len());
    parallel::try_map(boards.len(), is_heavy, |read, at| {
        let outcome = solve_one(contents, boards[at], keeps_words, read)?;
        if at % stride == 0 {
            contents.control.finish_parts(stride);
        }
        Ok(outcome)
    })
}

fn solve_one(
    contents: Contents,
    board: BoardId,
    keeps_words: bool,
    read: &mut BoardText,
) -> Cancellable<Outcome> {
    contents.control.check()?;
    contents.reader(board).read_into(contents.parsed.syntax.board(board), read);
    if !read.problems.is_empty() {
        return Ok(Outcome::Unreadable);
    }
    let Some(words) = contents.words_for(board) else { return Ok(Outcome::Withheld) };
    let rules = &contents.settings(board).rules;
    let solve = |words| BoardResult::new(words, &read.board, rules, keeps_words, contents.control);
    let (bonus, required) = (words.bonus.as_ref().map(solve).transpose()?, solve(&words.required)?);
    Ok(Outcome::Scored(BoardResult { bonus: bonus.map(Arc::new), ..required }))
}

impl Outcome {
    pub fn result(&self) -> Option<&BoardResult> {
        match self {
            Self::Scored(result) => Some(result),
            Self::Unreadable | Self::Withheld => None,
        }
    }
}

impl BoardResult {
    pub fn new(
        dictionary: &Dictionary,
        board: &Board,
        rules: &Rules,
        keeps_words: bool,
        control: &Control,
    ) -> Cancellable<Self> {
        let budget = &mut Budget::for_board(control);
        if !keeps_words {
            let tally = engine::solve(dictionary, board, rules, budget)?;
            return Ok(Self { tally, bonus: None, details: OnceCell::new() });
        }
        let (tally, words) = engine::solve_with_words(dictionary, board, rules, budget)?;
        let details = Details { words: OnceCell::with_value(words.into()), ..Details::default() };
        Ok(Self { tally, bonus: None, details: Arc::new(details).into() })
    }

    pub fn known_details(&self) -> Option<&Details> {
        self.details.get().map(Arc::as_ref)
    }

    pub fn details(&self) -> &Details {
        self.details.get_or_init(Arc::default)
    }

    pub fn scores<'a>(
        &'a self,
        contents: Contents<'a>,
        board: BoardId,
        dictionary: &'a Dictionary,
    ) -> Cancellable<Scores<'a>> {
        let Rules { scoring, movement, .. } = &contents.settings(board).rules;
        let tracer = || Tracer::new(contents.read(board).board, *movement);
        let find = || BestPaths::new(dictionary, &tracer(), scoring, contents.control);
        let best = match scoring.goes_by_path() {
            true => self.details().best_paths.get_or_try_init(find)?,
            false => const { &BestPaths::NONE },
        };
        Ok(Scores { dictionary, scoring, best })
    }

    /// The words that were found, in ascending order.
    pub fn words(
        &self,
        contents: Contents,
        board: BoardId,
        dictionary: &Dictionary,
    ) -> Cancellable<Arc<[WordId]>> {
        let find = || {
            let budget = &mut Budget::for_board(contents.control);
            let (_, words) = engine::solve_with_words(
                dictionary,
                &contents.read(board).board,
                &contents.settings(board).rules,
                budget,
            )?;
            Ok(words.into())
        };
        if contents.parsed.syntax.boards.len() > MOST_BOARDS_WITH_WORDS {
            return find();
        }
        self.details().words.get_or_try_init(find).cloned()
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::sample::{Index, select};

    use super::*;
    use crate::analysis::testing::random_text::{offset_in, random_text};
    use crate::analysis::testing::{analyze, diagnostics, reanalyze, results};
    use crate::analysis::{Analysis, Scope, findings};
    use crate::base::{Cancelled, Edit, Span};

    const STARTS: &[&str] = &[
        "[dictionary]\ncat act\nsea, tea\n'sat' x4\nat\nas\nta\nts\nca\n[board]\nCA\nTS\n",
        "2\nCAT\nSEA\n\n1\nCATS\nSEAT\nXXXX\nXXXX\n",
        "",
    ];

    fn dictionary_line() -> impl Strategy<Value = String> {
        let word = vec(select(&["a", "b", "ж"][..]), 1..5).prop_map(|letters| letters.concat());
        (select(&["", "", "", "exclude = ", "bonus = "][..]), vec(word, 1..6))
            .prop_map(|(setting, words)| setting.to_owned() + &words.join(" "))
    }

    fn words(analysis: &Analysis, board: usize) -> Arc<[WordId]> {
        analysis.boards().nth(board).unwrap().scored().unwrap().word_ids().unwrap()
    }

    #[test]
    fn an_edit_to_one_board_keeps_the_trie_and_the_other_boards() {
        let before = analyze("[dictionary]\ncat\n[board]\nCA/TS\nAC/TX");
        let after = reanalyze("# moved\n[dictionary]\ncat\n[board]\nCA/TE\nAC/TX", Some(&before));
        assert!(after.vocabulary.shares_dictionary_with(&before.vocabulary));
        assert_eq!(
            [0, 1].map(|board| Arc::ptr_eq(&words(&before, board), &words(&after, board))),
            [false, true]
        );
    }

    #[test]
    fn a_cancelled_search_is_an_error_and_leaves_nothing_behind() {
        let cancelled = analyze("CA/TX");
        cancelled.control.cancel();
        assert_eq!(
            cancelled.boards().next().unwrap().scored().unwrap().dead_tiles(),
            Err(Cancelled)
        );
        assert_eq!(findings(&cancelled, Scope::All).err(), Some(Cancelled));
        let next = reanalyze("CA/TX", Some(&cancelled));
        assert_eq!(next.boards().next().unwrap().scored().unwrap().dead_tiles(), Ok(&[3][..]));
    }

    proptest! {
        #![proptest_config(crate::base::property::cases(400))]

        #[test]
        fn any_run_of_edits_ends_as_a_fresh_analysis_does(
            start in select(STARTS),
            edits in vec((any::<Index>(), 0..8_usize, random_text(1), prop::bool::weighted(0.7)), 1..20),
        ) {
            let mut analysis = analyze(start);
            for (place, length, typed, may_go_back) in edits {
                // Going back from most edits that break the document keeps it near ones with results.
                let text = if may_go_back && !analysis.is_fully_searched() { start } else { analysis.text() };
                let from = offset_in(text, place);
                let edit = Edit::replace(Span::new(from, text.floor_char_boundary(from + length)), typed);
                let text = Edit::apply_all(&[edit], text);
                analysis = reanalyze(&text, Some(&analysis));
                let fresh = analyze(&text);
                prop_assert_eq!(results(&analysis), results(&fresh));
                prop_assert_eq!(diagnostics(&analysis), diagnostics(&fresh));
            }
        }

        #[test]
        fn boards_follow_the_edits_of_their_dictionary(
            setting in select(&["", "wrap = yes", "min-length = 3", "reuse = yes", "values = a 1, b 4, ж 9, x 2"][..]),
            mut lines in vec(dictionary_line(), 1..12),
            edits in vec((any::<Index>(), dictionary_line()), 1..8),
        ) {
            let text = |lines: &[String]| {
                format!("{setting}\n[dictionary]\n{}\n[board]\nAB/ЖA\nA?X/BXЖ\nAb A X/B Ж A", lines.join("\n"))
            };
            let mut analysis = analyze(&text(&lines));
            for (place, line) in edits {
                *place.get_mut(&mut lines) = line;
                analysis = reanalyze(&text(&lines), Some(&analysis));
                prop_assert!(analysis.is_fully_searched());
                prop_assert_eq!(results(&analysis), results(&analyze(&text(&lines))));
            }
        }
    }
}
