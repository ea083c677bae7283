//! Analyses for tests and fuzzers, with a few word lists in place of a file system.

#[cfg(test)]
pub mod random_text;
#[cfg(test)]
pub mod snapshot;

use std::sync::{Arc, LazyLock};

use super::{
    Analysis, BuiltInList, DictionaryCache, Included, Language, ListError, Lists, Options,
    ParsedText, Scope, describe, findings,
};
use crate::base::{Cancellable, Code, Diagnostic};
use crate::engine::{BuiltInWords, Folding, GradedWords, RudeWord};
use crate::syntax::ListFile;

#[derive(Default)]
struct Fixtures(DictionaryCache);

/// A stand-in for the built-in list, small enough for snapshots and for thousands of random documents.
#[derive(Debug)]
struct SmallEnglish;

const WORDS: &str =
    "act ass at ate cat cats class coat cot dog eat east quit sat scat sea seat set taco tea";

impl BuiltInWords for SmallEnglish {
    fn has(&self, word: &str) -> bool {
        WORDS.split(' ').any(|own| own == word)
    }

    fn of_length(&self, length: usize) -> Vec<&'static str> {
        WORDS.split(' ').filter(|word| word.len() == length).collect()
    }

    fn level(&self, word: &str) -> Option<u8> {
        (word == "class").then_some(0)
    }

    fn rude(&self, word: &str) -> Option<&'static RudeWord> {
        static RUDE: LazyLock<RudeWord> = LazyLock::new(|| RudeWord::new("ass"));
        (word == RUDE.word).then_some(&RUDE)
    }
}

impl Lists for Fixtures {
    fn text(&self, _: &str) -> Result<String, String> {
        Err("there is no such file".to_owned())
    }

    fn bytes(&self, written: &str) -> Result<Vec<u8>, String> {
        self.text(written).map(Vec::from)
    }

    fn built_in_words(&self) -> &'static dyn BuiltInWords {
        &SmallEnglish
    }

    fn built_in(&self, list: BuiltInList, folding: &Folding) -> Arc<ListFile> {
        static PLAIN: LazyLock<Arc<ListFile>> = LazyLock::new(|| load(WORDS, &Folding::default()));
        static RUDE: LazyLock<Arc<ListFile>> = LazyLock::new(|| load("ass", &Folding::default()));
        static UNSEEMLY: LazyLock<Arc<ListFile>> =
            LazyLock::new(|| load("poo", &Folding::default()));
        fn load(words: &str, folding: &Folding) -> Arc<ListFile> {
            Arc::new(ListFile::from_words(words.split(' '), 0, folding))
        }
        let is_plain =
            [Folding::default(), Folding::default().without_accents("")].contains(folding);
        match list {
            BuiltInList::All if is_plain => Arc::clone(&PLAIN),
            BuiltInList::All => load(WORDS, folding),
            BuiltInList::Common => load("act at cat cats class dog sat", folding),
            BuiltInList::Easy => load("at cat cats dog sat", folding),
            BuiltInList::Graded(words, level) => {
                load(&Vec::from_iter(words.down_to(level)).join(" "), folding)
            }
            BuiltInList::Rude(_) if is_plain => Arc::clone(&RUDE),
            BuiltInList::Unseemly(_) if is_plain => Arc::clone(&UNSEEMLY),
            BuiltInList::Rude(_) => load("ass", folding),
            BuiltInList::Unseemly(_) => load("poo", folding),
        }
    }

    fn graded(&self, _: &'static Language) -> Result<&'static GradedWords, ListError> {
        static WORDS: LazyLock<GradedWords> = LazyLock::new(|| {
            GradedWords::new([vec!["año", "casa"], vec!["acá", "sacar"], vec!["asa"]])
        });
        Ok(&WORDS)
    }

    fn has_file(&self, _: &str) -> bool {
        false
    }

    fn file(&self, written: &str, folding: &Folding) -> Result<Included, ListError> {
        let text = match written {
            "pets.txt" | "my #1 pets.txt" => "3\nCat/S\ndog 12\nguinea pig\n",
            "cases.txt" => "cat\nCats\nSAT\nact\n",
            "capitals.txt" => "CAT\nSAT\n",
            "french.txt" => "été\nécole\n",
            "prose.txt" => "It was a dark night.\nRain fell.\nEnd\n",
            _ => {
                return Err(ListError {
                    code: Code::UnreadableInclude,
                    cause: "there is no such file".to_owned(),
                });
            }
        };
        let list = Arc::new(ListFile::parse(text, folding).unwrap());
        Ok(Included::new(written.to_owned(), Some(written.into()), list))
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

/// For a feature that tries its edits out.
pub fn try_out(text: &str, previous: Option<&Analysis>) -> Cancellable<Analysis> {
    Ok(reanalyze(text, previous))
}

pub fn analyze_parsed(parsed: Arc<ParsedText>, previous: Option<&Analysis>) -> Analysis {
    analyze_with(parsed, Options { previous, ..Options::default() })
}

#[cfg(test)]
pub fn analyze_sieved(text: &str) -> Analysis {
    analyze_with(
        ParsedText::new(text.to_owned()),
        Options { may_sieve: true, ..Options::default() },
    )
}

fn analyze_with(parsed: Arc<ParsedText>, options: Options) -> Analysis {
    thread_local!(static FIXTURES: Fixtures = Fixtures::default());
    FIXTURES.with(|lists| Analysis::new(parsed, lists, options, Arc::default()).unwrap())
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
        let bonus: Vec<&str> =
            scored.bonus_words().unwrap().iter().map(|word| word.spelling).collect();
        lines.extend((!bonus.is_empty()).then(|| format!("  bonus: {}\n", bonus.join(" "))));
        for player in board.round().map_or(&[][..], |round| &round.players) {
            lines += &format!("  {}\n", crate::analysis::summary::player(player, scored.tally));
        }
    }
    lines
}
