//! A board that has a result. Every feature that shows words or points reads them from here.

use std::cell::LazyCell;
use std::cmp::Reverse;
use std::sync::Arc;

use super::outcomes::BoardResult;
use super::vocabulary::WordSource;
use super::{Claim, OpenBoard, Round, WrittenBoard};
use crate::control::{Cancellable, Control};
use crate::engine::symbols::Symbol;
use crate::engine::{self, Dictionary, Paths, Tally, TileUse, WordId};

#[derive(Clone, Copy, Debug)]
pub struct ScoredBoard<'a> {
    pub written: WrittenBoard<'a>,
    pub tally: Tally,
    pub dictionary: &'a Dictionary,
    /// It stands for the board's bonus words, and not its required ones.
    is_bonus: bool,
    result: &'a BoardResult,
}

/// A word that counts on some board.
#[derive(Clone, Copy, Debug)]
pub struct FoundWord<'a> {
    pub id: WordId,
    /// As it is shown, which may be masked.
    pub spelling: &'a str,
    pub is_masked: bool,
    pub key: &'a [Symbol],
    pub length: usize,
    pub points: u64,
    /// The first list that has a required word, when the dictionary has several.
    pub list: Option<&'a str>,
}

impl<'a> WrittenBoard<'a> {
    /// `None` when an error leaves the board without a score.
    pub fn scored(self) -> Option<ScoredBoard<'a>> {
        let result = self.analysis.outcomes[self.id.index()].result()?;
        let dictionary = self.analysis.vocabulary.dictionary()?;
        Some(ScoredBoard {
            written: self,
            tally: result.tally,
            dictionary,
            is_bonus: false,
            result,
        })
    }
}

impl<'a> ScoredBoard<'a> {
    pub fn open(self) -> OpenBoard<'a> {
        OpenBoard::read_by(self.written, self.written.reader())
    }

    pub fn longest(self) -> Option<&'a str> {
        self.tally.longest.map(|word| self.spelling(word))
    }

    /// The same board with its bonus words in place of the required ones, if the document has any.
    pub fn bonus(self) -> Option<Self> {
        let result = self.result.bonus.as_deref()?;
        let dictionary = self.written.analysis.vocabulary.bonus()?;
        Some(Self { tally: result.tally, dictionary, is_bonus: true, result, ..self })
    }

    /// The bonus words that were found, longest first.
    pub fn bonus_words(self) -> Cancellable<Vec<FoundWord<'a>>> {
        self.bonus().map_or(Ok(Vec::new()), Self::words)
    }

    /// The good claims on lines without a name, in order and spelled as they are there.
    pub fn hidden_words(self) -> Vec<FoundWord<'a>> {
        let word = |claim: &Claim| {
            let board = if claim.is_bonus { self.bonus()? } else { self };
            let word = board.word(board.dictionary.find(&claim.key)?)?;
            Some(FoundWord { spelling: claim.span.of(self.written.analysis.text()), ..word })
        };
        self.written.round().into_iter().flat_map(Round::hidden).filter_map(word).collect()
    }

    /// A word as it is shown, which may be masked.
    pub fn spelling(self, word: WordId) -> &'a str {
        self.mask(word).unwrap_or(self.dictionary.spelling(word))
    }

    pub fn mask(self, word: WordId) -> Option<&'static str> {
        let analysis = self.written.analysis;
        let vocabulary = &analysis.vocabulary;
        let sources = if self.is_bonus { &vocabulary.bonus_sources } else { &vocabulary.sources };
        let source = WordSource::of_entry(sources, self.dictionary.first_entry(word));
        source.is_built_in().then(|| analysis.mask(self.dictionary.spelling(word)))?
    }

    /// The words that were found, in ascending order.
    pub fn word_ids(self) -> Cancellable<Arc<[WordId]>> {
        self.result.words(self.written.analysis.puzzle(), self.written.id, self.dictionary)
    }

    /// The words that were found, longest first.
    pub fn words(self) -> Cancellable<Vec<FoundWord<'a>>> {
        Ok(self.ranked(&self.word_ids()?))
    }

    /// Some words that are in ascending order, sorted so that the longest come first.
    pub fn ranked(self, words: &[WordId]) -> Vec<FoundWord<'a>> {
        let mut words: Vec<FoundWord> = words.iter().filter_map(|&word| self.word(word)).collect();
        words.sort_by_key(|word| Reverse(word.length));
        words
    }

    /// `None` for a word that is too short to count here.
    pub fn word(self, id: WordId) -> Option<FoundWord<'a>> {
        let length = self.dictionary.length(id);
        let mask = self.mask(id);
        let list = || self.written.analysis.vocabulary.list_of(self.dictionary.first_entry(id));
        Some(FoundWord {
            id,
            spelling: mask.unwrap_or(self.dictionary.spelling(id)),
            is_masked: mask.is_some(),
            key: self.dictionary.key(id),
            length,
            points: self.written.rules().scoring.worth(length)?,
            list: if self.is_bonus { None } else { list() },
        })
    }

    /// A path for each word that has one within the budget.
    pub fn paths(self) -> Cancellable<Paths> {
        engine::find_paths(self.dictionary, &self.open().tracer, self.min_length(), self.control())
    }

    /// The cells that no word uses, as far as that is certain.
    pub fn dead_tiles(self) -> Cancellable<&'a [u32]> {
        let find = || {
            let dead = engine::dead_tiles(
                self.dictionary,
                &self.open().tracer,
                self.min_length(),
                self.control(),
            )?;
            Ok(dead.unwrap_or_default())
        };
        Ok(self.result.details().dead_tiles.get_or_try_init(find)?)
    }

    /// The excluded words that can be traced, however short, unless a claim forgives them.
    /// `None` when no word is excluded.
    pub fn excluded(self) -> Cancellable<Option<Paths>> {
        let Some(excluded) = self.written.analysis.vocabulary.excluded() else { return Ok(None) };
        let open = LazyCell::new(|| self.open());
        let find = || engine::find_paths(excluded.dictionary, &open.tracer, 1, self.control());
        let traced = self.result.details().excluded.get_or_try_init(find)?;
        let found = match self.written.round().filter(|_| !traced.found.is_empty()) {
            Some(round) => {
                let claimed: Vec<_> = round.claims.iter().map(|claim| &claim.key[..]).collect();
                excluded.unforgiven(traced, &open.tracer, &claimed)
            }
            None => traced.found.clone(),
        };
        Ok(Some(Paths { found, complete: traced.complete }))
    }

    /// `None` when the board has too many paths to follow.
    pub fn tile_use(self) -> Cancellable<Option<TileUse>> {
        TileUse::new(self.dictionary, &self.open().tracer, self.min_length(), self.control())
    }

    fn min_length(self) -> usize {
        self.written.rules().scoring.min_length
    }

    fn control(self) -> &'a Control {
        &self.written.analysis.control
    }
}
