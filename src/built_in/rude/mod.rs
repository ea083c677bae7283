//! The rude words of each language, with their inflected forms.
//!
//! A line is a word, or a stem and its endings, of which `-` is none at all. `@name = endings` names a set of
//! endings for the lines below it, and `ando+@name` puts each of a set after another ending.

use std::collections::HashMap;

use crate::analysis::{Language, Languages};

/// In the order of [`Language::ALL`].
pub const LISTS: [&str; 7] = [
    include_str!("en.txt"),
    include_str!("es.txt"),
    include_str!("fr.txt"),
    include_str!("de.txt"),
    include_str!("it.txt"),
    include_str!("nl.txt"),
    include_str!("pt.txt"),
];

/// One to a line.
pub fn forms(languages: Languages) -> String {
    let mut forms = String::new();
    for (list, _) in LISTS.iter().zip(Language::ALL).filter(|(_, own)| languages.has(own.code)) {
        let mut sets = HashMap::new();
        for line in list.lines().filter(|line| !line.is_empty() && !line.starts_with('#')) {
            if let Some((name, endings)) = line.split_once(" = ") {
                sets.insert(name, expand(endings, &sets));
                continue;
            }
            let (stem, endings) = line.split_once(' ').unwrap_or((line, "-"));
            expand(endings, &sets).iter().for_each(|ending| forms.extend([stem, ending, "\n"]));
        }
    }
    forms
}

fn expand(endings: &str, sets: &HashMap<&str, Vec<String>>) -> Vec<String> {
    let add = |starts: Vec<String>, part: &str| {
        let plain = [part.trim_start_matches('-').to_owned()];
        let ends = sets.get(part).map_or(&plain[..], Vec::as_slice);
        starts
            .iter()
            .flat_map(|start| ends.iter().map(move |end| format!("{start}{end}")))
            .collect()
    };
    endings.split(' ').flat_map(|ending| ending.split('+').fold(vec![String::new()], add)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::is_word;

    #[test]
    fn each_language_has_its_own_words_in_their_forms() {
        for (code, rude, harmless) in [
            (
                "es",
                "puta putas putos cabronas jodieron follando cagá jodé jódete",
                "dick con pan año",
            ),
            ("fr", "merde salopes connards enculé niquaient", "retard dick chat baie"),
            ("de", "arsch ärsche hure huren gefickt wichsern", "dick die bad schwanz"),
            ("it", "cazzo cazzi stronze puttane fottuto", "casa con retard"),
            ("nl", "kut kutten neuken geneukt klootzakken", "dik die kunt"),
            ("pt", "caralho putas foderam merdas", "com ano retard"),
        ] {
            let all = forms(Languages::among(&[code.to_owned()]));
            let has = |word: &str| all.lines().any(|own| own == word);
            assert!(all.lines().all(is_word), "{code}");
            assert_eq!(rude.split(' ').find(|word| !has(word)), None, "{code}");
            assert_eq!(harmless.split(' ').find(|word| has(word)), None, "{code}");
        }
    }
}
