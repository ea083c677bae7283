//! What a letter is, and the form in which words and tiles are compared.

use icu_casemap::CaseMapper;
use icu_locale_core::LanguageIdentifier;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// How text becomes comparable: NFC upper case in the file's language, perhaps without accents.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Folding {
    language: LanguageIdentifier,
    /// When accents are ignored, the folded letters that keep theirs.
    kept_accents: Option<Vec<String>>,
    ascii_is_plain: bool,
}

impl Default for Folding {
    fn default() -> Self {
        Self::new(LanguageIdentifier::UNKNOWN, None)
    }
}

impl Folding {
    /// `ignore_accents_except` is `None` to keep all accents.
    pub fn new(language: LanguageIdentifier, ignore_accents_except: Option<&str>) -> Self {
        let mut folding = Self { language, kept_accents: None, ascii_is_plain: false };
        folding.ascii_is_plain = folding.fold("i") == "I";
        folding.kept_accents = ignore_accents_except
            .map(|kept| letters(&folding.fold(kept)).map(str::to_owned).collect());
        folding
    }

    /// Whether `a` to `z` fold to `A` to `Z`, which lets callers skip [`Self::fold`]. Not in Turkish.
    pub fn ascii_is_plain(&self) -> bool {
        self.ascii_is_plain
    }

    pub fn fold(&self, text: &str) -> String {
        // The capital sharp s is its own upper case, but has to equal the small one's `SS`.
        let composed: String = text.nfc().map(|c| if c == 'ẞ' { 'ß' } else { c }).collect();
        let upper: String =
            CaseMapper::new().uppercase_to_string(&composed, &self.language).nfc().collect();
        let Some(kept) = &self.kept_accents else { return upper };
        let mut bare = String::with_capacity(upper.len());
        for letter in letters(&upper) {
            if letter.is_ascii() || kept.iter().any(|kept| kept == letter) {
                bare.push_str(letter);
            } else {
                bare.extend(letter.nfd().filter(|&c| !is_accent(c)).nfc());
            }
        }
        bare
    }

    /// The same language with no accents at all.
    pub fn without_accents(&self) -> Self {
        Self::new(self.language.clone(), Some(""))
    }

    pub fn lower(&self, text: &str) -> String {
        CaseMapper::new().lowercase_to_string(text, &self.language).into_owned()
    }
}

/// Splits text into letters: a character with its marks, or a Hangul syllable written as jamo.
pub fn letters(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        let mut chars = rest.char_indices();
        chars.next()?;
        let end = chars.find(|&(_, c)| !continues_letter(c)).map_or(rest.len(), |(at, _)| at);
        let (letter, after) = rest.split_at(end);
        rest = after;
        Some(letter)
    })
}

/// Whether the text is one or more letters and nothing else.
pub fn is_word(text: &str) -> bool {
    !text.starts_with(continues_letter)
        && !text.is_empty()
        && text.chars().all(|c| c.is_alphabetic() || continues_letter(c))
}

pub(super) fn continues_letter(c: char) -> bool {
    let is_vowel_or_final_jamo = matches!(c, '\u{1160}'..='\u{11FF}' | '\u{D7B0}'..='\u{D7FF}');
    !c.is_ascii() && (is_combining_mark(c) || is_vowel_or_final_jamo)
}

/// Marks that writers leave out. Indic vowel signs and kana voicing marks are not among them.
fn is_accent(c: char) -> bool {
    let is_general =
        matches!(c, '\u{300}'..='\u{36F}' | '\u{1AB0}'..='\u{1AFF}' | '\u{1DC0}'..='\u{1DFF}');
    let is_hebrew_or_arabic_point = matches!(c, '\u{591}'..='\u{5C7}' | '\u{64B}'..='\u{652}');
    is_general || is_hebrew_or_arabic_point
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folds_to_composed_upper_case() {
        let fold = |text| Folding::default().fold(text);
        assert_eq!([fold("fuß"), fold("FUẞ"), fold("e\u{301}te\u{301}")], ["FUSS", "FUSS", "ÉTÉ"]);
    }

    #[test]
    fn ignoring_accents_leaves_exceptions_and_other_scripts_whole() {
        let folding = Folding::new(LanguageIdentifier::UNKNOWN, Some("n\u{303}"));
        assert_eq!(folding.fold("élèveaño한글がकि"), "ELEVEAÑO한글がकि");
    }

    #[test]
    fn turkish_has_two_letters_i() {
        let folding = Folding::new("tr".parse().unwrap(), None);
        assert_eq!([folding.fold("sıra"), folding.fold("sira")], ["SIRA", "SİRA"]);
        assert!(!folding.ascii_is_plain());
    }

    #[test]
    fn marks_and_jamo_belong_to_their_letter() {
        let text = "e\u{323}\u{301}\u{1112}\u{1161}\u{11AB}x";
        let expected = ["e\u{323}\u{301}", "\u{1112}\u{1161}\u{11AB}", "x"];
        assert_eq!(letters(text).collect::<Vec<_>>(), expected);
    }
}
