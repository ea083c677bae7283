//! Questions about the built-in lists.

use std::collections::HashMap;
use std::hash::{Hash, Hasher};
use std::sync::OnceLock;

use super::letters::Folding;

/// The English list in lower case, for questions that are not worth loading it for.
pub trait BuiltInWords: std::fmt::Debug + Sync {
    fn has(&self, word: &str) -> bool;
    fn of_length(&self, length: usize) -> Vec<&'static str>;
    /// 0 for an easy word, and 1 for another common one.
    fn level(&self, word: &str) -> Option<u8>;

    fn rude(&self, word: &str) -> Option<&'static RudeWord>;
}

#[derive(Debug)]
pub struct RudeWord {
    pub word: &'static str,
    /// Its first letter, and a star for each of the others.
    pub masked: String,
}

impl RudeWord {
    pub fn new(word: &'static str) -> Self {
        Self { word, masked: Self::mask(word) }
    }

    pub fn mask(word: &str) -> String {
        word.char_indices().map(|(at, c)| if at == 0 { c } else { '*' }).collect()
    }
}

/// The built-in words of another language, which has only one of these.
#[derive(Debug)]
pub struct GradedWords {
    /// The easy words, the other common ones, and the rest.
    levels: [Vec<&'static str>; 3],
    /// By their capitals without accents, each with its level.
    index: OnceLock<(Folding, HashMap<String, LevelAndWord>)>,
}

type LevelAndWord = (u8, &'static str);

impl GradedWords {
    pub fn new(levels: [Vec<&'static str>; 3]) -> Self {
        Self { levels, index: OnceLock::new() }
    }

    pub fn down_to(&self, level: usize) -> impl Iterator<Item = &'static str> {
        self.levels[..=level].iter().flatten().copied()
    }

    /// The level and the spelling of a word, whatever its accents and its capitals.
    pub fn find(&self, word: &str) -> Option<(u8, &'static str)> {
        let (bare, words) = self.index.get_or_init(|| {
            let bare = Folding::default().without_accents("");
            let graded = (0..3)
                .zip(&self.levels)
                .flat_map(|(level, words)| words.iter().map(move |&word| (level, word)));
            // Of two spellings, the more common one stays.
            let words = graded.rev().map(|entry| (bare.fold(entry.1), entry)).collect();
            (bare, words)
        });
        words.get(&bare.fold(word)).copied()
    }
}

impl PartialEq for GradedWords {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl Eq for GradedWords {}

impl Hash for GradedWords {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self, state);
    }
}
