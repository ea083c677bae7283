//! Questions about the built-in list.

/// The built-in list in lower case, for questions that are not worth loading it for.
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
