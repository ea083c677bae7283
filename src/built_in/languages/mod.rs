//! The built-in words of the languages other than English.
//!
//! A list has its credits, and then its easy words, its other common ones and the rest, with empty lines between.

use std::collections::HashSet;
use std::sync::OnceLock;

use super::rude;
use crate::analysis::{Language, Languages};
use crate::engine::GradedWords;

/// In the order of [`Language::ALL`]. A browser fetches only the one that it needs.
#[cfg(not(target_family = "wasm"))]
const TEXTS: &[&str] = &[
    include_str!("es.txt"),
    include_str!("fr.txt"),
    include_str!("de.txt"),
    include_str!("it.txt"),
    include_str!("nl.txt"),
    include_str!("pt.txt"),
];
#[cfg(target_family = "wasm")]
const TEXTS: &[&str] = &[];

/// `fetch` gets a list that is not part of the program.
pub fn graded<E>(
    language: &Language,
    fetch: impl FnOnce() -> Result<String, E>,
) -> Result<&'static GradedWords, E> {
    static READ: [OnceLock<GradedWords>; Language::ALL.len() - 1] = [const { OnceLock::new() }; _];
    let at = Language::ALL[1..].iter().position(|own| own == language).expect("it is not English");
    if let Some(words) = READ[at].get() {
        return Ok(words);
    }
    let text = TEXTS.get(at).map_or_else(|| fetch().map(|text| &*text.leak()), |&text| Ok(text))?;
    Ok(READ[at].get_or_init(|| read(text, language)))
}

/// The rude words are left out, so that no editor has to mask them.
fn read(text: &'static str, language: &Language) -> GradedWords {
    let rude = rude::forms(Languages::among(&[language.code]));
    let rude: HashSet<&str> = rude.lines().collect();
    let mut lines = text.lines().skip_while(|line| line.starts_with('#')).skip(1);
    GradedWords::new(std::array::from_fn(|_| {
        let level = lines.by_ref().take_while(|line| !line.is_empty());
        level.filter(|word| !rude.contains(&word.to_lowercase()[..])).collect()
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn levels_have_everyday_words_and_no_name_abbreviation_loan_or_grim_word() {
        for (code, easy, common, never, rude) in [
            (
                "es",
                "casa perro niño árbol",
                "rana conejo",
                "juan madrid dni web show asesinato",
                "puta",
            ),
            (
                "fr",
                "maison chien école",
                "grenouille lapins",
                "marc paris sncf cool week meurtre",
                "merde",
            ),
            (
                "de",
                "Haus Hund groß Straße",
                "Frosch Igel",
                "Peter Berlin ADAC Show Team Mord",
                "Arsch",
            ),
            (
                "it",
                "casa cane scuola città",
                "rana coniglio",
                "marco roma rai show online omicidio",
                "cazzo",
            ),
            ("nl", "huis hond groot", "kikker konijn", "jan amsterdam bijv show cool moord", "kut"),
            (
                "pt",
                "casa escola árvore",
                "sapo coelho maçã",
                "pedro lisboa cpf show site homicídio",
                "merda",
            ),
        ] {
            let words = graded(Language::of(code).unwrap(), || Err(())).unwrap();
            let level =
                |word: &str| (0..3).find(|&level| words.down_to(level).any(|own| own == word));
            assert_eq!(easy.split(' ').find(|word| level(word) != Some(0)), None);
            assert_eq!(common.split(' ').find(|word| level(word).is_none_or(|own| own > 1)), None);
            assert_eq!(never.split(' ').find(|word| level(word).is_some_and(|own| own < 2)), None);
            assert_eq!((level(rude), words.down_to(2).count() > 80_000), (None, true), "{code}");
        }
    }
}
