//! Analyses for tests and fuzzers, with a few word lists in place of a file system.

use std::sync::{Arc, LazyLock};

use super::{Analysis, DictionaryCache, Included, ListError, Lists, Options, ParsedText, Scope};
use crate::diagnostic::Code;
use crate::engine::Folding;
use crate::syntax::ListFile;

#[derive(Default)]
struct Fixtures(DictionaryCache);

impl Lists for Fixtures {
    /// A stand-in, small enough for snapshots and for thousands of random documents.
    fn english(&self, folding: &Folding) -> Arc<ListFile> {
        static PLAIN: LazyLock<Arc<ListFile>> = LazyLock::new(|| english(&Folding::default()));
        fn english(folding: &Folding) -> Arc<ListFile> {
            let words =
                "act at ate cat cats coat cot dog eat east quit sat scat sea seat set taco tea";
            Arc::new(ListFile::parse(&words.replace(' ', "\n"), folding).unwrap())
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
    })
}

/// Each board's result, each player's, and then each diagnostic with the text that it underlines.
pub fn summarize(analysis: &Analysis) -> String {
    let diagnostics = analysis
        .describe(&analysis.findings(Scope::All))
        .into_iter()
        .filter(|found| found.code != Code::DeadTile);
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

pub fn results(analysis: &Analysis) -> String {
    let mut lines = String::new();
    for board in 0..analysis.board_count() {
        let Some(tally) = analysis.tally(board) else {
            lines += "error\n";
            continue;
        };
        let words: Vec<&str> =
            analysis.ranked_words(board).into_iter().map(|word| analysis.spelling(word)).collect();
        lines += &format!(
            "{}: {}\n",
            tally.score,
            if words.is_empty() { "-".to_owned() } else { words.join(" ") }
        );
        for player in analysis.round(board).map_or(&[][..], |round| &round.players) {
            lines += &format!("  {}\n", crate::render::summary::player(player, tally));
        }
    }
    lines
}
