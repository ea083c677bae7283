//! The words that stand in more than one place of a word search.

use super::places::line_name;
use super::{FoundWord, ScoredBoard};
use crate::control::Cancellable;
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::Tracer;
use crate::engine::lines::{self, Line};
use crate::span::Span;
use crate::wording::{quoted, series};

const MOST_NAMED: usize = 3;
/// The words among which one is looked for that has the repeated word inside it.
const MOST_HOSTS: usize = 1_000;

pub fn faults(scored: ScoredBoard) -> Cancellable<Vec<Diagnostic>> {
    let (written, analysis) = (scored.written, scored.written.analysis);
    // A ? is a tile that has yet to be chosen, and so repeats nothing.
    let tracer = Tracer::new(written.read().board.without_wildcards(), written.rules().movement);
    let words = scored.hidden_words()?;
    let mut faults = Vec::new();
    for (word, span) in &words {
        analysis.control.check()?;
        let places: Vec<Line> = lines::places(&tracer, word.key).take(MOST_NAMED + 1).collect();
        if places.len() < 2 {
            continue;
        }
        let name = |place: &Line| {
            let holds = |host: &&FoundWord| {
                host.length > word.length
                    && lines::places(&tracer, host.key).any(|line| place.lies_in(&line))
            };
            match words.iter().map(|(host, _)| host).take(MOST_HOSTS).find(holds) {
                Some(host) => format!("inside {}", quoted(host.spelling)),
                None => line_name(tracer.board(), place),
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
