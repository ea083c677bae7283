//! Words whose capitals come out wrong unless the file names their language.

use crate::analysis::{Analysis, Language, Round};
use crate::base::{Code, Diagnostic, Phrase, limits, phrase, quoted};
use crate::engine::{Alphabet, Folding};

pub struct Doubt {
    /// The index of the first such word.
    word: usize,
    pub language: &'static str,
    pub reason: Phrase,
}

/// Any language that is not built in was named on purpose, so its words are not doubted.
pub fn doubt<'a>(words: impl Iterator<Item = &'a str> + Clone, folding: &Folding) -> Option<Doubt> {
    if folding.language().is_some_and(|code| Language::of(code).is_none()) {
        return None;
    }
    let (language, reason) =
        match words.clone().filter(|word| !word.is_ascii()).find_map(shown_by)? {
            "el" => ("el", "{} becomes {} in capitals, but in Greek it is {}; set language = el"),
            other => {
                (other, "{} becomes {} in capitals, but in Turkish it is {}; set language = tr")
            }
        };
    let right = Folding::new(Alphabet { language: language.parse().ok()?, ..Alphabet::default() });
    let is_wrong = |(_, word): &(usize, &str)| folding.fold(word) != right.fold(word);
    let (word, text) = words.enumerate().find(is_wrong)?;
    let [now, wanted] = [folding, &right].map(|folding| quoted(&folding.fold(text)));
    Some(Doubt { word, language, reason: phrase!(reason, quoted(text), now, wanted) })
}

/// For the setter's words, with the language that they need.
pub fn diagnostic(analysis: &Analysis) -> Option<(Diagnostic, &'static str)> {
    let claims = analysis.rounds.iter().flat_map(Round::of_setter).take(limits::HIDDEN_WORDS);
    let spans = Vec::from_iter(claims.map(|claim| claim.span));
    let doubt = doubt(spans.iter().map(|span| span.of(analysis.text())), &analysis.config.folding)?;
    Some((
        Diagnostic::new(Code::OtherLanguage, spans[doubt.word], doubt.reason.to_string()),
        doubt.language,
    ))
}

fn shown_by(word: &str) -> Option<&'static str> {
    // French and Portuguese have ç only before a, o and u.
    let is_turkish = word.contains(['ı', 'İ', 'ğ', 'Ğ', 'ş', 'Ş'])
        || ["çe", "çi", "çü", "çö"].iter().any(|start| word.to_lowercase().contains(start));
    if word.contains(|c| matches!(c, 'Ά'..='ώ')) {
        Some("el")
    } else {
        is_turkish.then_some("tr")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_letters_that_show_a_language_raise_a_doubt() {
        let reason = |words: &str| {
            doubt(words.split(' '), &Folding::default()).map(|doubt| doubt.reason.to_string())
        };
        assert_eq!(
            reason("kedi çiçek").unwrap(),
            r#""kedi" becomes "KEDI" in capitals, but in Turkish it is "KEDİ"; set language = tr"#
        );
        assert!(
            reason("γάτα").unwrap().contains(r#""ΓΆΤΑ" in capitals, but in Greek it is "ΓΑΤΑ""#)
        );
        assert_eq!(["garçon ici", "maçã rio", "kuş", "ΓΑΤΑ"].map(reason), [None, None, None, None]);
    }
}
