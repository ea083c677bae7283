//! Words to hide that look like slips for common ones.

use std::collections::HashSet;

use crate::analysis::{Analysis, Round};
use crate::base::{Code, Diagnostic, Span, limits, quoted};
use crate::engine::{WordList, letters, symbols};

/// Nearly every shorter word is one slip from another.
const LEAST_LETTERS: usize = 4;

/// The place of each doubtful word, where it is first claimed, and what it may stand for.
pub fn doubts(analysis: &Analysis) -> &[(Span, String)] {
    analysis.doubtful_words.get_or_init(|| {
        let (mut doubts, mut lists, mut named) = (Vec::new(), HashSet::new(), HashSet::new());
        for round in analysis.rounds.iter().take(limits::PAGE_BOARDS) {
            let claims = Vec::from_iter(Round::of_setter(round).take(limits::HIDDEN_WORDS));
            let words = Vec::from_iter(claims.iter().map(|claim| claim.span.of(analysis.text())));
            let suggested = if lists.insert(words.clone()) {
                suggestions(analysis, &words)
            } else {
                Vec::new()
            };
            for (claim, suggestion) in claims.iter().zip(suggested) {
                // Any other word has an error, with fixes of its own.
                let is_new = suggestion.is_some() && claim.is_good() && named.insert(&claim.key);
                doubts.extend(suggestion.filter(|_| is_new).map(|other| (claim.span, other)));
            }
        }
        doubts
    })
}

pub fn diagnostic(analysis: &Analysis, (span, other): &(Span, String)) -> Diagnostic {
    let word = quoted(span.of(analysis.text()));
    let message =
        format!("{word} is not in the word list, and may be a slip for {}", quoted(other));
    Diagnostic::new(Code::DoubtfulSpelling, *span, message).curable_in(*span)
}

pub fn is_listed(analysis: &Analysis, word: &str) -> bool {
    Speller::of(analysis).has(&analysis.config.folding.lower(word))
}

/// For each word of one list, the common word that it may be a slip for.
pub fn suggestions(analysis: &Analysis, words: &[&str]) -> Vec<Option<String>> {
    let (folding, mut suggestions) = (&analysis.config.folding, vec![None; words.len()]);
    let speller = Speller::of(analysis);
    let singles = Vec::from_iter((0..words.len()).filter(|&at| folding.is_word(words[at])));
    let (known, unknown): (Vec<usize>, Vec<usize>) =
        singles.iter().partition(|&&at| speller.has(&folding.lower(words[at])));
    // A capital shows a name, unless the list gives its ordinary words one too.
    let has_capital = |at: &usize| words[*at].starts_with(char::is_uppercase);
    let are_capitals_usual =
        singles.iter().all(has_capital) && 4 * known.len() >= 3 * singles.len();
    let mut strangers = 0;
    for at in unknown.into_iter().filter(|at| are_capitals_usual || !has_capital(at)) {
        let word = folding.lower(words[at]);
        let slips =
            slips(&word, &speller.alphabet).filter(|_| letters(&word).count() >= LEAST_LETTERS);
        let common = slips.filter_map(|(kind, other)| Some((kind, speller.common(other)?)));
        suggestions[at] = common.min().map(|(_, (_, other))| in_case_of(words[at], &other));
        strangers += usize::from(suggestions[at].is_none());
        // The list is in another language.
        if strangers > known.len() {
            return vec![None; words.len()];
        }
    }
    suggestions
}

/// All that is one slip from a word. The commoner the kind of slip, the lower its number.
pub fn slips<'a>(word: &'a str, alphabet: &'a [String]) -> impl Iterator<Item = (u8, String)> + 'a {
    let own = Vec::from_iter(letters(word));
    (0..=own.len()).flat_map(move |at| {
        let with =
            |middle: &str, end: usize| [&own[..at].concat(), middle, &own[end..].concat()].concat();
        let mut near = Vec::from_iter(alphabet.iter().map(|letter| (1, with(letter, at))));
        near.extend(own.get(at + 1).map(|next| (0, with(&[*next, own[at]].concat(), at + 2))));
        near.extend(own.get(at).map(|_| (2, with("", at + 1))));
        let changed = alphabet.iter().filter(|_| at < own.len() && own.len() > LEAST_LETTERS);
        near.extend(changed.map(|letter| (3, with(letter, at + 1))));
        near
    })
}

fn in_case_of(model: &str, word: &str) -> String {
    let (first, rest) = word.split_at(word.chars().next().map_or(0, char::len_utf8));
    match (model.starts_with(char::is_uppercase), model.contains(char::is_lowercase)) {
        (true, true) => first.to_uppercase() + rest,
        (true, false) => word.to_uppercase(),
        (false, _) => word.to_owned(),
    }
}

/// The language's list: the built-in one, or those that the document includes.
struct Speller<'a> {
    analysis: &'a Analysis,
    is_english: bool,
    alphabet: Vec<String>,
}

impl<'a> Speller<'a> {
    fn of(analysis: &'a Analysis) -> Self {
        let vocabulary = &analysis.vocabulary;
        let is_english = vocabulary.language.as_deref().is_none_or(|code| code == "en");
        let alphabet =
            match vocabulary.dictionary().filter(|_| !is_english && vocabulary.graded.is_none()) {
                Some(words) => words
                    .alphabet()
                    .iter()
                    .map(|letter| analysis.config.folding.lower(&symbols::decode(letter)))
                    .collect(),
                None => ('a'..='z').map(String::from).collect(),
            };
        Self { analysis, is_english, alphabet }
    }

    fn has(&self, word: &str) -> bool {
        (self.is_english && self.analysis.vocabulary.built_in.has(word))
            || self.analysis.vocabulary.graded.is_some_and(|words| words.find(word).is_some())
            || self.in_lists(word).is_some()
    }

    /// The level of a word that is common, and its spelling.
    fn common(&self, word: String) -> Option<(u8, String)> {
        let vocabulary = &self.analysis.vocabulary;
        match vocabulary.graded {
            Some(words) => words
                .find(&word)
                .filter(|&(level, _)| level < 2)
                .map(|(level, own)| (level, own.to_owned())),
            None if self.is_english => Some((vocabulary.built_in.level(&word)?, word)),
            None => (self.in_lists(&word)? == 0).then_some((0, word)),
        }
    }

    /// 0 if an included list requires it, and 1 if it is a bonus word.
    fn in_lists(&self, word: &str) -> Option<u8> {
        let vocabulary = &self.analysis.vocabulary;
        let (key, _) = WordList::key_of(word, &self.analysis.config.folding).ok()?;
        let is_required =
            vocabulary.dictionary()?.find(&key).is_some() && vocabulary.listing_of(&key).is_none();
        let is_bonus = || vocabulary.bonus()?.find(&key).map(|_| 1);
        is_required.then_some(0).or_else(is_bonus)
    }
}
