//! The words that stand in more than one place of a word search.

use std::collections::HashMap;

use super::ScoredBoard;
use super::places::line_name;
use crate::control::Cancellable;
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::Dictionary;
use crate::engine::lines::{self, Line};
use crate::span::Span;
use crate::wording::{quoted, series};

const MOST_NAMED: usize = 3;

pub fn faults(scored: ScoredBoard) -> Cancellable<Vec<Diagnostic>> {
    let (written, analysis) = (scored.written, scored.written.analysis);
    let (board, words) = (written.read().board, scored.hidden_words()?);
    let Ok(hidden) = Dictionary::of_keys(words.iter().map(|(word, _)| word.key)) else {
        return Ok(Vec::new());
    };
    let (all, is_complete) = lines::places(
        &hidden,
        &board,
        written.rules().movement,
        MOST_NAMED + 1,
        &analysis.control,
    )?;
    let places_of =
        |key| hidden.find(key).and_then(|word| all.get(&word)).map_or(&[][..], |own| own);
    let mut through: HashMap<u32, Vec<(usize, &Line)>> = HashMap::new();
    for (index, (word, _)) in words.iter().enumerate() {
        for line in places_of(word.key) {
            line.cells
                .iter()
                .for_each(|&cell| through.entry(cell).or_default().push((index, line)));
        }
    }
    let mut faults = Vec::new();
    if !is_complete {
        let message =
            "the search for repeated words reached its limit on work, so some may not be reported";
        faults.push(Diagnostic::new(Code::SearchIncomplete, written.first_line(), message));
    }
    for (word, span) in &words {
        let places = places_of(word.key);
        if places.len() < 2 {
            continue;
        }
        let name = |place: &Line| {
            let holds = |&&(host, line): &&(usize, &Line)| {
                words[host].0.length > word.length && place.lies_in(line)
            };
            match through[&place.cells[0]].iter().find(holds) {
                Some(&(host, _)) => format!("inside {}", quoted(words[host].0.spelling)),
                None => line_name(&board, place),
            }
        };
        let mut names: Vec<String> = places.iter().take(MOST_NAMED).map(name).collect();
        names.extend((places.len() > MOST_NAMED).then(|| "elsewhere".to_owned()));
        let on = if analysis.boards().len() > 1 {
            format!(" of {}", written.title())
        } else {
            String::new()
        };
        let message = format!(
            "{} stands in more than one place{on}: {}",
            quoted(word.spelling),
            series(&names, "and")
        );
        faults.push(
            Diagnostic::new(Code::RepeatedWord, *span, message).curable_in(Span::at(span.end())),
        );
    }
    Ok(faults)
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use crate::analysis::snapshot::check_results;

    #[test]
    fn a_word_has_one_place() {
        check_results(
            &[
                "rules = word-search\nCATAC\nwords = cat",
                "rules = word-search\nLEVEL\nwords = level",
                "rules = word-search\nRAINBOW\nwords = rain, rainbow",
                "rules = word-search\n[dictionary]\nrain, rainbow\n[board]\nRAINBOW\nXXXNIAR",
                "rules = word-search\nCAT??\nwords = cat",
            ],
            expect![[r#"
                1: cat
                  1 of 1 pt · 1 of 1 word
                warning[repeated-word] `cat`: "cat" stands in more than one place: from row 1, column 1 going east and from row 1, column 5 going west
                ---
                1: level
                  1 of 1 pt · 1 of 1 word
                ---
                2: rainbow rain
                  2 of 2 pts · 2 of 2 words
                ---
                2: rainbow rain
                warning[repeated-word] `rain`: "rain" stands in more than one place: inside "rainbow" and from row 2, column 7 going west
                ---
                1: cat
                  1 of 1 pt · 1 of 1 word
            "#]],
        );
    }
}
