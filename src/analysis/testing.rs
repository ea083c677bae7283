//! Analyses for tests and fuzzers, with a few word lists in place of a file system.

use std::sync::{Arc, LazyLock};

use super::{
    Analysis, BuiltInWords, DictionaryCache, Included, ListError, Lists, Options, ParsedText,
    Scope, describe, findings,
};
use crate::diagnostic::{Code, Diagnostic};
use crate::engine::Folding;
use crate::syntax::ListFile;

#[derive(Default)]
struct Fixtures(DictionaryCache);

/// A stand-in for the built-in list, small enough for snapshots and for thousands of random documents.
#[derive(Debug)]
struct SmallEnglish;

const WORDS: &str = "act at ate cat cats coat cot dog eat east quit sat scat sea seat set taco tea";

impl BuiltInWords for SmallEnglish {
    fn has(&self, word: &str) -> bool {
        WORDS.split(' ').any(|own| own == word)
    }

    fn of_length(&self, length: usize) -> Vec<&'static str> {
        WORDS.split(' ').filter(|word| word.len() == length).collect()
    }
}

impl Lists for Fixtures {
    fn built_in_words(&self) -> &'static dyn BuiltInWords {
        &SmallEnglish
    }

    fn english(&self, folding: &Folding) -> Arc<ListFile> {
        static PLAIN: LazyLock<Arc<ListFile>> = LazyLock::new(|| english(&Folding::default()));
        fn english(folding: &Folding) -> Arc<ListFile> {
            Arc::new(ListFile::from_words(WORDS.split(' '), 0, folding))
        }
        if *folding == Folding::default() { Arc::clone(&PLAIN) } else { english(folding) }
    }

    fn file(&self, written: &str, folding: &Folding) -> Result<Included, ListError> {
        let text = match written {
            "pets.txt" | "my #1 pets.txt" => "3\nCat/S\ndog 12\nguinea pig\n",
            "french.txt" => "été\nécole\n",
            "prose.txt" => "It was a dark night.\nRain fell.\nEnd\n",
            _ => {
                return Err(ListError {
                    code: Code::UnreadableInclude,
                    cause: "there is no such file".to_owned(),
                });
            }
        };
        Ok(Included {
            name: written.to_owned(),
            path: Some(written.into()),
            list: Arc::new(ListFile::parse(text, folding).unwrap()),
        })
    }

    fn cache(&self) -> &DictionaryCache {
        &self.0
    }
}

pub fn analyze(text: &str) -> Analysis {
    reanalyze(text, None)
}

pub fn reanalyze(text: &str, previous: Option<&Analysis>) -> Analysis {
    analyze_parsed(ParsedText::new(text.to_owned()), previous)
}

pub fn analyze_parsed(parsed: Arc<ParsedText>, previous: Option<&Analysis>) -> Analysis {
    thread_local!(static FIXTURES: Fixtures = Fixtures::default());
    FIXTURES.with(|lists| {
        Analysis::new(parsed, lists, Options { previous, ..Options::default() }, Arc::default())
            .unwrap()
    })
}

/// Each board's result, each player's, and then each diagnostic with the text that it underlines.
pub fn summarize(analysis: &Analysis) -> String {
    let diagnostics =
        diagnostics(analysis).into_iter().filter(|found| found.code != Code::DeadTile);
    let lines = diagnostics.map(|found| {
        format!(
            "{}[{}] `{}`: {}\n",
            found.severity.name(),
            found.code.name(),
            found.span.of(analysis.text()).escape_debug(),
            found.message
        )
    });
    results(analysis) + &lines.collect::<String>()
}

pub fn diagnostics(analysis: &Analysis) -> Vec<Diagnostic> {
    describe(analysis, &findings(analysis, Scope::All).unwrap()).unwrap()
}

pub fn results(analysis: &Analysis) -> String {
    let mut lines = String::new();
    for board in analysis.boards() {
        let Some(scored) = board.scored() else {
            lines += "error\n";
            continue;
        };
        let words: Vec<&str> = scored.words().unwrap().iter().map(|word| word.spelling).collect();
        let words = if words.is_empty() { "-".to_owned() } else { words.join(" ") };
        lines += &format!("{}: {words}\n", scored.tally.score);
        for player in board.round().map_or(&[][..], |round| &round.players) {
            lines += &format!("  {}\n", crate::render::summary::player(player, scored.tally));
        }
    }
    lines
}
