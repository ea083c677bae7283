//! What the page's script needs to compare typed text exactly as the engine does, and to show it.

use std::collections::{BTreeMap, BTreeSet};

use super::offer::Offer;
use crate::analysis::Config;
use crate::engine::{letter_sets, letters, symbols};

/// What each letter or mark is compared as, where that is not its capital. Those that no tile or word has
/// are left out.
pub fn folds(config: &Config, offers: &[Offer]) -> BTreeMap<String, String> {
    let words =
        || offers.iter().flat_map(|offer| offer.words.to_find.iter().chain(&offer.words.bonus));
    let mut used: BTreeSet<char> =
        words().flat_map(|word| symbols::decode(word.key).chars().collect::<Vec<_>>()).collect();
    used.extend(
        offers
            .iter()
            .flat_map(|offer| offer.open.board().faces())
            .flat_map(|face| face.text().chars().collect::<Vec<_>>()),
    );
    let written: BTreeSet<&str> = words().flat_map(|word| letters(word.spelling)).collect();
    // The scripts that have capitals or accents, the kana, and the ligatures.
    let characters = ('!'..='\u{30FF}').chain('\u{FB00}'..='\u{FB4F}').map(String::from);
    let carrier = config.folding.fold("x");
    let pair = |typed: String| {
        // A mark has to have a letter to sit on.
        let is_dropped =
            config.folding.fold(&config.as_word_of_any_board(&format!("x{typed}"))) == carrier;
        let folded = if is_dropped { String::new() } else { config.folding.fold(&typed) };
        (folded != typed.to_uppercase() && folded.chars().all(|c| used.contains(&c)))
            .then_some((typed, folded))
    };
    characters.chain(written.into_iter().map(str::to_owned)).filter_map(pair).collect()
}

/// For a Hebrew letter, its form at the end of a word, if the tiles do not have that.
pub fn finals(config: &Config) -> BTreeMap<String, char> {
    let pairs = letter_sets::named("hebrew").into_iter().flatten();
    pairs
        .filter(|(last, plain)| config.folding.fold(&last.to_string()) == *plain)
        .map(|(last, plain)| (plain, last))
        .collect()
}
