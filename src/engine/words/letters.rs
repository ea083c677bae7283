//! What a letter is, and the form in which words and tiles are compared.

use icu_casemap::CaseMapper;
use icu_locale_core::LanguageIdentifier;
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;
use unicode_segmentation::UnicodeSegmentation;

const APOSTROPHES: [char; 3] = ['\'', '’', 'ʼ'];

/// What a document says about its letters.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Alphabet {
    pub language: LanguageIdentifier,
    /// `None` keeps accents; `Some` ignores them, except on these letters.
    pub ignore_accents_except: Option<String>,
    /// Letters that are read as others.
    pub folds: Vec<(char, String)>,
    /// Characters that count as letters too.
    pub extra_letters: String,
}

/// How text becomes comparable: NFC upper case in the file's language, with some letters replaced,
/// and perhaps without accents.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Folding {
    alphabet: Alphabet,
    /// The alphabet's folds in upper case, in order.
    folds: Vec<(char, String)>,
    /// When accents are ignored, the folded letters that keep theirs.
    kept_accents: Option<Vec<String>>,
    ascii_is_plain: bool,
}

impl Default for Alphabet {
    fn default() -> Self {
        Self {
            language: LanguageIdentifier::UNKNOWN,
            ignore_accents_except: None,
            folds: Vec::new(),
            extra_letters: String::new(),
        }
    }
}

impl Default for Folding {
    fn default() -> Self {
        Self::new(Alphabet::default())
    }
}

impl Folding {
    pub fn new(alphabet: Alphabet) -> Self {
        let mut folding =
            Self { alphabet, folds: Vec::new(), kept_accents: None, ascii_is_plain: false };
        let in_capitals = |(from, to): &(char, String)| {
            // `ß` is `SS` already, and needs no fold.
            Some((folding.upper(&from.to_string()).parse().ok()?, folding.upper(to)))
        };
        let mut folds: Vec<(char, String)> =
            folding.alphabet.folds.iter().filter_map(in_capitals).collect();
        // Keyboards and word processors differ in which apostrophe they type.
        if folding.alphabet.extra_letters.contains(APOSTROPHES) {
            folding.alphabet.extra_letters.extend(APOSTROPHES);
            folds.extend(APOSTROPHES[1..].iter().map(|&other| (other, "'".to_owned())));
        }
        folds.sort_by_key(|(from, _)| *from);
        folds.dedup_by_key(|(from, _)| *from);
        folding.folds = folds;
        let small: String = ('a'..='z').collect();
        folding.ascii_is_plain = folding.fold(&small) == small.to_ascii_uppercase();
        folding.kept_accents = (folding.alphabet.ignore_accents_except.as_ref())
            .map(|kept| letters(&folding.upper(kept)).map(str::to_owned).collect());
        folding
    }

    /// The code of the document's language, if it names one.
    pub fn language(&self) -> Option<&str> {
        Some(self.alphabet.language.language.as_str()).filter(|&code| code != "und")
    }

    pub fn is_right_to_left(&self) -> bool {
        const LANGUAGES: [&str; 11] =
            ["ar", "ckb", "dv", "fa", "he", "iw", "ps", "sd", "ug", "ur", "yi"];
        self.language().is_some_and(|code| LANGUAGES.contains(&code))
    }

    /// Whether the text is one or more of this document's letters and nothing else.
    pub fn is_word(&self, text: &str) -> bool {
        let text = text.trim_start_matches(is_invisible);
        let is_letter = |c: char| {
            c.is_alphabetic() || continues_letter(c) || self.alphabet.extra_letters.contains(c)
        };
        !text.starts_with(continues_letter) && !text.is_empty() && text.chars().all(is_letter)
    }

    /// Whether `a` to `z` fold to `A` to `Z`, which lets callers skip [`Self::fold`]. Not in Turkish.
    pub fn ascii_is_plain(&self) -> bool {
        self.ascii_is_plain
    }

    /// Whether each [`simple_capital`] is what its letter folds to.
    pub fn only_capitalises(&self) -> bool {
        self.ascii_is_plain && self.folds.is_empty() && self.kept_accents.is_none()
    }

    pub fn fold(&self, text: &str) -> String {
        let mut upper = self.upper(text);
        let fold_of = |c: char| self.folds.binary_search_by_key(&c, |(from, _)| *from).ok();
        if !self.folds.is_empty() && upper.contains(|c| fold_of(c).is_some()) {
            for c in std::mem::take(&mut upper).chars() {
                match fold_of(c) {
                    Some(at) => upper.push_str(&self.folds[at].1),
                    None => upper.push(c),
                }
            }
        }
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

    /// The same with no accents, except on the letters that are `kept`, as far as it keeps them now.
    pub fn without_accents(&self, kept: &str) -> Self {
        let is_kept = |letter: &&str| self.fold(letter) == self.upper(letter);
        let ignore_accents_except = Some(letters(kept).filter(is_kept).collect());
        Self::new(Alphabet { ignore_accents_except, ..self.alphabet.clone() })
    }

    /// The value of the setting `accents` that gives this folding.
    pub fn accents(&self) -> String {
        match self.alphabet.ignore_accents_except.as_deref() {
            None => "keep".to_owned(),
            Some("") => "ignore".to_owned(),
            Some(kept) => format!("ignore except {}", Vec::from_iter(letters(kept)).join(" ")),
        }
    }

    pub fn lower(&self, text: &str) -> String {
        CaseMapper::new().lowercase_to_string(text, &self.alphabet.language).into_owned()
    }

    fn upper(&self, text: &str) -> String {
        if self.ascii_is_plain && text.chars().all(is_simple) {
            return text.to_uppercase();
        }
        // The capital sharp s is its own upper case, but has to equal the small one's `SS`.
        let visible = text.chars().filter(|&c| !is_invisible(c));
        let composed: String = visible.nfc().map(|c| if c == 'ẞ' { 'ß' } else { c }).collect();
        CaseMapper::new().uppercase_to_string(&composed, &self.alphabet.language).nfc().collect()
    }
}

/// A letter's capital, if that is one character whatever stands beside it.
pub fn simple_capital(c: char) -> Option<char> {
    c.to_uppercase().to_string().parse().ok().filter(|_| is_simple(c) && c.is_alphabetic())
}

/// These have no marks and the same capitals in every language but a few, where `i` differs too.
fn is_simple(c: char) -> bool {
    matches!(c, ' '..='~' | 'À'..='ň' | 'Ŋ'..='ž' | 'Ѐ'..='џ')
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

/// Splits text into what a reader takes for single signs. A conjunct such as `क्ष` is one, of two letters.
pub fn clusters(text: &str) -> impl Iterator<Item = &str> {
    let mut rest = text;
    std::iter::from_fn(move || {
        // A soft hyphen belongs to the letter before it, and so a cluster ends only where a letter does.
        let least = rest.graphemes(true).next()?.len();
        let mut ends = letters(rest)
            .scan(0, |end, letter| Some(*end + letter.len()).inspect(|&next| *end = next));
        let (cluster, after) = rest.split_at(ends.find(|&end| end >= least)?);
        rest = after;
        Some(cluster)
    })
}

/// Whether the text is one or more letters and nothing else.
pub fn is_word(text: &str) -> bool {
    !text.starts_with(continues_letter)
        && !text.is_empty()
        && text.chars().all(|c| c.is_alphabetic() || continues_letter(c))
}

pub fn continues_letter(c: char) -> bool {
    let is_vowel_or_final_jamo = matches!(c, '\u{1160}'..='\u{11FF}' | '\u{D7B0}'..='\u{D7FF}');
    !c.is_ascii() && (is_combining_mark(c) || is_vowel_or_final_jamo || is_invisible(c))
}

/// The soft hyphen and the joiners, which only steer how a word is set.
pub fn is_invisible(c: char) -> bool {
    matches!(c, '\u{AD}' | '\u{200C}' | '\u{200D}' | '\u{2060}')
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
        let folding = Folding::new(Alphabet {
            ignore_accents_except: Some("n\u{303}".to_owned()),
            ..Alphabet::default()
        });
        assert_eq!(folding.fold("élèveaño한글がकि"), "ELEVEAÑO한글がकि");
    }

    #[test]
    fn turkish_has_two_letters_i() {
        let folding =
            Folding::new(Alphabet { language: "tr".parse().unwrap(), ..Alphabet::default() });
        assert_eq!([folding.fold("sıra"), folding.fold("sira")], ["SIRA", "SİRA"]);
        assert!(!folding.ascii_is_plain());
    }

    #[test]
    fn the_quick_way_to_capitals_agrees_with_the_full_one() {
        for language in ["und", "de", "el", "lt", "nl", "hy", "az"] {
            let quick = Folding::new(Alphabet {
                language: language.parse().unwrap(),
                ..Alphabet::default()
            });
            let full = Folding { ascii_is_plain: false, ..quick.clone() };
            for word in (' '..='\u{500}').map(|c| format!("i{c}j")) {
                assert_eq!(quick.fold(&word), full.fold(&word), "{language}");
            }
        }
    }

    #[test]
    fn a_conjunct_is_one_cluster() {
        assert_eq!(Vec::from_iter(clusters("कक्षाa\u{AD}b")), ["क", "क्षा", "a\u{AD}", "b"]);
    }

    #[test]
    fn marks_and_jamo_belong_to_their_letter() {
        let text = "e\u{323}\u{301}\u{1112}\u{1161}\u{11AB}x";
        let expected = ["e\u{323}\u{301}", "\u{1112}\u{1161}\u{11AB}", "x"];
        assert_eq!(letters(text).collect::<Vec<_>>(), expected);
    }
}
