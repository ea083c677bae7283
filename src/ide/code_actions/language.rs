//! Fixes for a file whose words or capitals are not those of its language.

use crate::analysis::{Analysis, Language, capitals};
use crate::base::{Diagnostic, Edit, Fix};
use crate::ide::file_edits::{new_dictionary, set};
use crate::syntax::lines::{Line, line_end};
use crate::syntax::table;

pub fn fix(analysis: &Analysis, diagnostic: &Diagnostic) -> Option<Fix> {
    match capitals::diagnostic(analysis).filter(|(own, _)| own.span == diagnostic.span) {
        Some((_, code)) => {
            // The old tiles do not tell the two letters I apart.
            let cost =
                if code == "tr" { ", after which the words have to be laid again" } else { "" };
            Some(Fix::new(
                format!("Set language = {code}{cost}"),
                vec![set(analysis, None, &table::LANGUAGE, code)?],
            ))
        }
        None => include_own_words(analysis, diagnostic),
    }
}

/// In place of the English ones, with the settings that make them fit plain tiles.
fn include_own_words(analysis: &Analysis, diagnostic: &Diagnostic) -> Option<Fix> {
    let (text, file) = (analysis.text(), analysis.syntax().file_section()?);
    let named = file.settings_for(&table::LANGUAGE).find(|own| own.span == diagnostic.span)?;
    let language = Language::of(analysis.config.folding.language()?)?;
    let usual = language.usual(&analysis.config.file.rules);
    let lacking = usual.filter(|(own, _)| file.settings_for(own).next().is_none());
    let lines = Vec::from_iter(lacking.map(|(own, value)| format!("{} = {value}", own.name())));
    let edits = if analysis.vocabulary.is_implied {
        new_dictionary(analysis, &lines, &[&format!("include = {}", language.list)])?
    } else {
        let more = String::from_iter(lines.iter().flat_map(|line| [line_end(text), line]));
        let english = analysis.vocabulary.sources.iter().filter(|source| source.is_english());
        let swaps = english.map(|source| Edit::replace(source.span, language.list));
        [Edit::insert(Line::around(text, named.span.start()).whole.end(), more)]
            .into_iter()
            .chain(swaps)
            .collect()
    };
    let with =
        if lines.is_empty() { String::new() } else { format!(", with {}", lines.join("; ")) };
    Some(Fix::new(format!("Include {} in place of english{with}", language.list), edits))
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::ide::code_actions::testing::check;

    #[test]
    fn the_words_and_the_capitals_follow_the_language() {
        check(
            &[
                "lang$0uage = es\nCA/SA",
                "lang$0uage = fr\naccents = keep\n[dictionary]\ninclude = english\n[board]\nCA/SA",
                "rules = word-search\n[board]\nΓ Ά Τ Α\nwords = γά$0τα",
            ],
            expect![[r#"
                Include spanish in place of english, with accents = ignore except ñ
                    language = es⏎rules = boggle⏎accents = ignore except ñ⏎⏎[dictionary]⏎include = spanish⏎⏎[board]⏎CA/SA
                ---
                Include french in place of english, with fold = œ oe, æ ae
                    language = fr⏎fold = œ oe, æ ae⏎accents = keep⏎[dictionary]⏎include = french⏎[board]⏎CA/SA
                ---
                Set language = el
                    rules = word-search⏎language = el⏎[board]⏎Γ Ά Τ Α⏎words = γάτα
            "#]],
        );
    }
}
