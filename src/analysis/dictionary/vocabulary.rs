//! The dictionary of a document, and where each of its words comes from.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::board_words::BoardWords;
use super::cache::{Author, Dictionaries, Ingredient, Ingredients, Repeat, RudeLists};
use super::ranking::Ranking;
use crate::analysis::{Included, Language};
use crate::base::{Diagnostic, Span};
use crate::engine::letter_sets::OWN_LETTERS;
use crate::engine::{
    BuiltInWords, Dictionary, Folding, GameKind, GradedWords, Symbol, WordId, WordList, letters,
    symbols,
};
use crate::syntax::Note;
use crate::syntax::{ListFile, ListRole, Skip, WordRun};

#[derive(Debug)]
pub struct Vocabulary {
    /// In the order of the document, which decides how a word is spelled.
    pub sources: Vec<WordSource>,
    pub bonus_sources: Vec<WordSource>,

    pub exclusions: Vec<WordSource>,
    pub rude: RudeLists,
    /// As the document names it, or its lists show it.
    pub language: Option<String>,
    pub ranking: Option<Arc<Ranking>>,
    /// It is held so that the next analysis finds it loaded.
    pub ranking_list: Option<Arc<ListFile>>,
    pub problems: Vec<Diagnostic>,
    pub built_in: &'static dyn BuiltInWords,
    /// The built-in words of its language, if that is not English.
    pub graded: Option<&'static GradedWords>,
    /// It is worth saying which list a word came from.
    pub has_several_lists: bool,
    /// It is the built-in list only because the document names no other.
    pub is_implied: bool,
    /// With all that the document lists, whichever games its boards play.
    pub dictionaries: Option<Arc<Dictionaries>>,
    pub boards: BoardWords,
}

/// A stretch of written words or an included list.
#[derive(Debug)]
pub struct WordSource {
    pub origin: Origin,
    pub role: ListRole,
    /// The words, or the value of the setting. Empty for a list that the document does not name.
    pub span: Span,
    /// The number of its first word among the dictionary's entries.
    pub first_entry: usize,
}

#[derive(Debug)]
pub enum Origin {
    Written(Arc<WordRun>),
    Included(Included),
}

/// A word written in the dictionary.
#[derive(Clone, Copy, Debug)]
pub struct ListedWord<'a> {
    pub span: Span,
    /// Its number among the dictionary's entries.
    pub entry: usize,
    /// `None` if it is excluded or a bonus word, or the dictionary failed to load.
    pub word: Option<WordId>,
    list: &'a WordList,
    index: usize,
}

impl Vocabulary {
    pub fn dictionary(&self) -> Option<&Dictionary> {
        self.dictionaries.as_ref().map(|dictionaries| &dictionaries.required)
    }

    /// Whether it failed to load since a browser could not fetch the words of its language.
    pub fn awaits_its_words(&self) -> bool {
        let language = Language::or_english(self.language.as_deref());
        self.dictionaries.is_none() && self.graded.is_none() && language != Language::ENGLISH
    }

    /// `None` when the document has no source of bonus words.
    pub fn bonus(&self) -> Option<&Dictionary> {
        self.dictionaries.as_ref()?.bonus.as_ref()
    }

    /// The lists as a game of this kind reads them, or with `None` as the document does.
    pub fn ingredients(&self, kind: Option<GameKind>, skip: Skip) -> Ingredients {
        // In a word search, the built-in list counts only where it is asked for.
        let has_lists = !(self.is_implied && kind.is_some_and(|kind| !kind.game().implies_english));
        let has_phrases = kind.is_none_or(|kind| kind.game().has_phrases);
        let of = |roles: &[ListRole]| {
            let sources =
                self.all_sources().filter(|source| has_lists && roles.contains(&source.role));
            let lists = sources.map(|source| source.ingredient(has_phrases, skip));
            lists.filter(|list| list.words.len() > 0).collect()
        };
        Ingredients {
            added: of(&[ListRole::Adds]),
            excluded: of(&[ListRole::Excludes]),
            bonus: of(&[ListRole::AddsBonus, ListRole::MakesBonus]),
            made_bonus: of(&[ListRole::MakesBonus]),
            rude: self.rude.clone(),
            skip,
            claimed: Vec::new(),
            compounds: Vec::new(),
        }
    }

    pub fn all_sources(&self) -> impl Iterator<Item = &WordSource> {
        self.sources.iter().chain(&self.bonus_sources).chain(&self.exclusions)
    }

    /// The folding without accents, but with the letters that its language counts as its own.
    /// Where nothing tells the language, that is each one whose own letters the words all have.
    pub fn without_accents(&self, folding: &Folding) -> Folding {
        let alphabet = self.dictionary().map_or(&[][..], Dictionary::alphabet);
        let is_used =
            |letter: &str| alphabet.iter().any(|own| symbols::decode(own) == letter.to_uppercase());
        let fits = |(code, own): &(&str, &str)| match &self.language {
            Some(language) => language == code,
            None => letters(own).all(is_used),
        };
        let kept = OWN_LETTERS.into_iter().filter(fits).flat_map(|(_, own)| own.chars());
        folding.without_accents(&String::from_iter(BTreeSet::from_iter(kept)))
    }

    pub fn is_excluded(&self, key: &[Symbol]) -> bool {
        self.dictionaries.as_ref().is_some_and(|dictionaries| dictionaries.excludes(key))
    }

    /// The written words that meet `span`, in order.
    pub fn listed_in(&self, span: Span) -> impl Iterator<Item = ListedWord<'_>> {
        self.listed_where(span, |_| true)
    }

    /// Those of them whose word `is_wanted`. The others take far less time than a filter would give them.
    pub fn listed_where(
        &self,
        span: Span,
        is_wanted: impl Fn(Option<WordId>) -> bool + Copy,
    ) -> impl Iterator<Item = ListedWord<'_>> {
        let meeting = self.sources.iter().filter(move |source| source.span.meets(span));
        meeting.filter_map(|source| Some((source, source.run()?))).flat_map(move |(source, run)| {
            let base = source.span.start();
            let entries = run.entries_in(span.start().saturating_sub(base), span.end() - base);
            let dictionary = self.dictionary().filter(|_| !entries.is_empty());
            let mut words =
                dictionary.map(|all| all.words_from(source.first_entry + entries.start));
            entries.filter_map(move |index| {
                let word = words.as_mut().and_then(|words| words.next()?);
                is_wanted(word).then(|| ListedWord::new(source, run, index, word))
            })
        })
    }

    /// Where the dictionary section writes any of these words, in order.
    pub fn listings_of(&self, words: &[WordId]) -> impl Iterator<Item = ListedWord<'_>> + use<'_> {
        let entries_of = |&word| {
            let entries = self.dictionary().into_iter().flat_map(move |all| all.entries_of(word));
            entries.map(move |entry| (entry, word))
        };
        let mut entries: Vec<(usize, WordId)> = words.iter().flat_map(entries_of).collect();
        entries.sort_unstable();
        entries.into_iter().filter_map(|(entry, word)| {
            let source = self.source_of(entry);
            Some(ListedWord::new(source, source.run()?, entry - source.first_entry, Some(word)))
        })
    }

    /// The list that is named by the path at `span`.
    pub fn list_at(&self, span: Span) -> Option<&Included> {
        self.lists().find(|(named_at, _)| *named_at == span).map(|(_, list)| list)
    }

    /// Each included or excluded list that the document names, with the place of its path.
    pub fn lists(&self) -> impl Iterator<Item = (Span, &Included)> {
        self.all_sources().filter_map(|source| match &source.origin {
            Origin::Included(included) if !source.span.is_empty() => Some((source.span, included)),
            _ => None,
        })
    }

    /// What the first list that explains the word says of it.
    pub fn note(&self, key: &[Symbol]) -> Option<&Note> {
        self.all_sources().find_map(|source| source.included()?.list.note(key))
    }

    pub fn has_listed_words(&self) -> bool {
        self.sources.iter().filter_map(WordSource::run).any(|run| run.words.len() > 0)
    }

    /// Where a required word is first written, if it is.
    pub fn listing_of(&self, key: &[Symbol]) -> Option<ListedWord<'_>> {
        self.listings_of(&[self.dictionary()?.find(key)?]).next()
    }

    /// Where an entry is written, unless it came from a list.
    pub fn span_of_entry(&self, entry: usize) -> Option<Span> {
        let source = self.source_of(entry);
        Some(source.run()?.span(entry - source.first_entry).moved(source.span.start() as isize))
    }

    /// Each written entry that repeats an earlier written one, in order.
    pub fn repeats(&self) -> &[Repeat] {
        let Some(dictionaries) = self.dictionaries.as_ref().filter(|_| self.has_listed_words())
        else {
            return &[];
        };
        dictionaries.repeats.get_or_init(|| {
            let mut repeats = Vec::new();
            for run in dictionaries.required.repeated_entries() {
                let mut written =
                    run.into_iter().filter(|&entry| self.source_of(entry).run().is_some());
                if let Some(first) = written.next() {
                    repeats.extend(written.map(|entry| Repeat { entry, first_entry: first }));
                }
            }
            repeats.sort_unstable();
            repeats
        })
    }

    /// The names of the lists in the document's order, when there are several.
    pub fn list_names(&self) -> Option<Vec<&str>> {
        let mut names = self.has_several_lists.then(Vec::new)?;
        for source in &self.sources {
            let has_words = source.run().is_none_or(|run| run.words.len() > 0);
            if has_words && !names.contains(&source.name()) {
                names.push(source.name());
            }
        }
        Some(names)
    }

    /// The name of the first list that has a word, when there are several.
    pub fn list_of(&self, key: &[Symbol]) -> Option<&str> {
        let dictionary = self.dictionary().filter(|_| self.has_several_lists)?;
        Some(self.source_of(dictionary.first_entry(dictionary.find(key)?)).name())
    }

    pub fn shares_dictionary_with(&self, other: &Self) -> bool {
        self.dictionaries.as_ref().map(Arc::as_ptr) == other.dictionaries.as_ref().map(Arc::as_ptr)
    }

    fn source_of(&self, entry: usize) -> &WordSource {
        &self.sources[self.sources.partition_point(|source| source.first_entry <= entry) - 1]
    }
}

impl WordSource {
    fn ingredient(&self, has_phrases: bool, skip: Skip) -> Ingredient {
        let plain = match &self.origin {
            _ if has_phrases => None,
            Origin::Written(run) => run.without_phrases.clone(),
            Origin::Included(included) => {
                let skip = if self.role == ListRole::Excludes || self.is_built_in() {
                    Skip::default()
                } else {
                    skip
                };
                included.has_phrases.then(|| included.list.words_for(skip, false))
            }
        };
        let author = match self.origin {
            Origin::Written(_) => Author::Setter,
            _ if self.is_english() => Author::BuiltIn,
            Origin::Included(_) => Author::File,
        };
        Ingredient { words: plain.unwrap_or_else(|| Arc::clone(self.words())), author }
    }

    pub fn is_built_in(&self) -> bool {
        matches!(&self.origin, Origin::Included(included) if included.path.is_none())
    }

    pub fn is_english(&self) -> bool {
        self.included().is_some_and(|list| list.built_in == Some(Language::ENGLISH))
    }

    pub fn included(&self) -> Option<&Included> {
        if let Origin::Included(included) = &self.origin { Some(included) } else { None }
    }

    pub fn run(&self) -> Option<&Arc<WordRun>> {
        match &self.origin {
            Origin::Written(run) => Some(run),
            Origin::Included(_) => None,
        }
    }

    pub fn words(&self) -> &Arc<WordList> {
        match &self.origin {
            Origin::Written(run) => &run.words,
            Origin::Included(included) => &included.words,
        }
    }

    fn name(&self) -> &str {
        match &self.origin {
            Origin::Written(_) => "this file",
            Origin::Included(included) => &included.name,
        }
    }
}

impl<'a> ListedWord<'a> {
    fn new(source: &WordSource, run: &'a WordRun, index: usize, word: Option<WordId>) -> Self {
        let span = run.span(index).moved(source.span.start() as isize);
        Self { span, entry: source.first_entry + index, word, list: &run.words, index }
    }

    pub fn key(self) -> &'a [Symbol] {
        self.list.key(self.index)
    }

    pub fn spelling(self) -> &'a str {
        self.list.spelling(self.index)
    }

    pub fn length(self) -> usize {
        self.list.length(self.index)
    }
}
