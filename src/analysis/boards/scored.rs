//! A board that has a result. Every feature that shows words or points reads them from here.

use std::collections::HashSet;
use std::sync::Arc;

use crate::analysis::dictionary::cache::Author;
use crate::analysis::results::outcomes::{BoardResult, Details, OwnWords};
use crate::analysis::{Dictionaries, ListedWord, OpenBoard, Round, WrittenBoard};
use crate::base::{Cancellable, Control, Span};
use crate::engine::{self, Dictionary, Paths, Scores, Symbol, Tally, Tile, TileUse, WordId};
use crate::syntax::Find;

#[derive(Clone, Copy, Debug)]
pub struct ScoredBoard<'a> {
    pub written: WrittenBoard<'a>,
    pub tally: Tally,
    pub dictionary: &'a Dictionary,
    /// All that the board is played with, apart from the words that its own game adds.
    pub dictionaries: &'a Dictionaries,
    /// It stands for the board's bonus words, and not its required ones.
    is_bonus: bool,
    result: &'a BoardResult,
    own_words: Option<&'a OwnWords>,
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
        let dictionaries = self.analysis.contents().words_for(self.id)?;
        let own_words = result.known_details().and_then(|known| known.own_words.get()?.as_deref());
        let (dictionary, result) = match own_words {
            Some(own) => (&own.dictionary, &own.result),
            None => (&dictionaries.required, result),
        };
        Some(ScoredBoard {
            written: self,
            tally: result.tally,
            dictionary,
            dictionaries,
            is_bonus: false,
            result,
            own_words,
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
        let shared = || self.dictionaries.bonus.as_ref();
        let dictionary = self.own_words.map_or_else(shared, |own| own.bonus.as_ref())?;
        Some(Self { tally: result.tally, dictionary, is_bonus: true, result, ..self })
    }

    /// The bonus words that were found, longest first.
    pub fn bonus_words(self) -> Cancellable<Vec<FoundWord<'a>>> {
        self.bonus().map_or(Ok(Vec::new()), Self::words)
    }

    /// The words that the setter hid and the board has, each as and where it is written: the claims
    /// on lines without a name, and in a word search also the words written in the dictionary.
    pub fn hidden_words(self) -> Cancellable<Vec<(FoundWord<'a>, Span)>> {
        let analysis = self.written.analysis;
        let mut words = Vec::new();
        for claim in self.written.round().into_iter().flat_map(Round::hidden) {
            let board = if claim.is_bonus { self.bonus() } else { Some(self) };
            if let Some((board, word)) =
                board.and_then(|board| Some((board, board.dictionary.find(&claim.key)?)))
            {
                let spelling = claim.span.of(analysis.text());
                let found = board.word(board.scores()?, word);
                words.extend(found.map(|word| (FoundWord { spelling, ..word }, claim.span)));
            }
        }
        if self.written.game().hides_written_words && analysis.vocabulary.has_listed_words() {
            let ids: HashSet<WordId> = words.iter().map(|(word, _)| word.id).collect();
            let others = self.words()?.into_iter().filter(|word| !ids.contains(&word.id));
            words.extend(others.filter_map(|word| {
                let listed = analysis.vocabulary.listing_of(word.key)?;
                Some((FoundWord { spelling: listed.spelling(), ..word }, listed.span))
            }));
        }
        Ok(words)
    }

    /// Whether a player has to find all the required words, and not just the hidden ones.
    pub fn asks_for_all(self) -> Cancellable<bool> {
        Ok(match self.written.settings().page.find {
            Some(find) => find == Find::All,
            None => self.hidden_words()?.is_empty(),
        })
    }

    /// Among a setter's own words, a `?` is no wildcard, and only waits to be filled.
    pub fn is_unfilled(self) -> bool {
        self.written.game().has_own_words
            && self.written.read().board.tiles.contains(&Tile::WILDCARD)
    }

    /// Whether it is a rude word that the setter did not ask for.
    pub fn is_rude(self, key: &[Symbol]) -> bool {
        self.dictionaries.rude.find(key).is_some()
    }

    /// Whether a word was found, as a required or a bonus word.
    pub fn has(self, key: &[Symbol]) -> Cancellable<bool> {
        let Some((board, word)) = self.look_up(key) else { return Ok(false) };
        Ok(board.word_ids()?.binary_search(&word).is_ok())
    }

    /// Whether `dictionary` has all that would count if the tiles were changed.
    pub fn can_score_others(self) -> bool {
        self.own_words.is_none_or(|own| !own.is_partial)
    }

    /// A word as it is shown, which may be masked.
    pub fn spelling(self, word: WordId) -> &'a str {
        self.mask(word).unwrap_or(self.dictionary.spelling(word))
    }

    pub fn mask(self, word: WordId) -> Option<&'static str> {
        let analysis = self.written.analysis;
        if self.own_words.is_some() {
            return analysis.mask(self.dictionary.spelling(word));
        }
        let made_from = &self.dictionaries.made_from;
        let lists = if self.is_bonus { &made_from.bonus } else { &made_from.added };
        let first = self.dictionary.lists_with(word).min()?;
        (lists.get(first)?.author == Author::BuiltIn)
            .then(|| analysis.mask(self.dictionary.spelling(word)))?
    }

    /// The words that were found, in ascending order.
    pub fn word_ids(self) -> Cancellable<Arc<[WordId]>> {
        self.result.words(self.written.analysis.contents(), self.written.id, self.dictionary)
    }

    /// The words that were found, longest first, or best first if letters have values.
    pub fn words(self) -> Cancellable<Vec<FoundWord<'a>>> {
        self.first_of(&self.word_ids()?, usize::MAX)
    }

    /// The first `most` of some words, in that order.
    pub fn first_of(self, words: &[WordId], most: usize) -> Cancellable<Vec<FoundWord<'a>>> {
        let scores = self.scores()?;
        Ok(scores.first_of(words, most).filter_map(|word| self.word(scores, word)).collect())
    }

    /// `None` for a written word that cannot count here.
    pub fn points_of(self, listed: ListedWord) -> Cancellable<Option<u64>> {
        let is_shared = self
            .written
            .analysis
            .vocabulary
            .dictionary()
            .is_some_and(|all| std::ptr::eq(all, self.dictionary));
        let known = listed.word.filter(|_| is_shared).map(|word| (self, word));
        let Some((board, word)) = known.or_else(|| self.look_up(listed.key())) else {
            return Ok(None);
        };
        Ok(board.scores()?.points(word))
    }

    pub fn scores(self) -> Cancellable<Scores<'a>> {
        self.result.scores(self.written.analysis.contents(), self.written.id, self.dictionary)
    }

    /// `None` for a word that is too short to count here.
    fn word(self, scores: Scores, id: WordId) -> Option<FoundWord<'a>> {
        let length = self.dictionary.length(id);
        let mask = self.mask(id);
        let list = || self.written.analysis.vocabulary.list_of(self.dictionary.key(id));
        Some(FoundWord {
            id,
            spelling: mask.unwrap_or_else(|| self.dictionary.spelling(id)),
            is_masked: mask.is_some(),
            key: self.dictionary.key(id),
            length,
            points: scores.points(id)?,
            list: if self.is_bonus { None } else { list() },
        })
    }

    /// A word of the board's dictionaries, with the board that has it as a required word or as a bonus.
    pub fn look_up(self, key: &[Symbol]) -> Option<(Self, WordId)> {
        [Some(self), self.bonus()]
            .into_iter()
            .flatten()
            .find_map(|board| Some((board, board.dictionary.find(key)?)))
    }

    /// A path for each word that has one within the budget.
    pub fn paths(self) -> Cancellable<Paths> {
        let tracer = self.open().tracer;
        let mut paths =
            engine::find_paths(self.dictionary, &tracer, self.min_length(), self.control())?;
        let (scores, given) = (self.scores()?, self.written.given_paths()?);
        for (word, path) in &mut paths.found {
            given(self.dictionary.key(*word))
                .or(scores.path(*word))
                .inspect(|&own| path.clone_from(own));
        }
        Ok(paths)
    }

    /// The cells that no word uses, as far as that is certain. A word search is meant to have some.
    pub fn dead_tiles(self) -> Cancellable<&'a [u32]> {
        let find = || {
            match (self.written.game().has_own_words, self.arranged_use()) {
                (false, _) => {}
                (_, None) => return Ok(Vec::new()),
                (_, Some(tiles)) => {
                    let board = self.written.read().board;
                    let is_left = |&cell: &u32| {
                        tiles.using[cell as usize].is_empty()
                            && board.tiles[cell as usize] != Tile::HOLE
                    };
                    return Ok((0..board.tiles.len() as u32).filter(is_left).collect());
                }
            }
            let tracer = self.open().tracer;
            let dead =
                engine::dead_tiles(self.dictionary, &tracer, self.min_length(), self.control())?;
            Ok(dead.unwrap_or_default())
        };
        Ok(self.details().dead_tiles.get_or_try_init(find)?)
    }

    /// `None` when the board has too many paths to follow.
    pub fn tile_use(self) -> Cancellable<Option<TileUse>> {
        if let Some(tiles) = self.arranged_use() {
            return Ok(Some(tiles));
        }
        TileUse::new(self.dictionary, &self.open().tracer, self.min_length(), self.control())
    }

    /// An arranged word uses only the tiles that it was given.
    fn arranged_use(self) -> Option<TileUse> {
        let arranged = self.written.arrangement().filter(|_| !self.is_bonus)?.paths.as_ref()?;
        let placed = arranged
            .iter()
            .filter_map(|(key, path)| Some((self.dictionary.find(key)?, path.clone())));
        let mut paths: Vec<_> = placed.collect();
        paths.sort_unstable();
        Some(TileUse::of_paths(self.written.read().tiles.len(), &paths))
    }

    pub fn details(self) -> &'a Details {
        self.result.details()
    }

    fn min_length(self) -> usize {
        self.written.rules().scoring.min_length
    }

    fn control(self) -> &'a Control {
        &self.written.analysis.control
    }
}
