//! Reads a document's runs of words, taking over what it can from the previous analysis.

use std::collections::HashMap;
use std::sync::Arc;

use super::{Analysis, Config, ParsedText};
use crate::span::Span;
use crate::syntax::{WordRun, WordStyle};

pub struct RunReader<'a> {
    parsed: &'a ParsedText,
    config: &'a Config,
    old_by_start: HashMap<usize, OldRun<'a>>,
    /// By their text's length, since hashing a long run's text would cost as much as reading it.
    old_by_length: HashMap<usize, Vec<OldRun<'a>>>,
}

#[derive(Clone, Copy)]
struct OldRun<'a> {
    text: &'a str,
    run: &'a Arc<WordRun>,
}

/// Of old runs with the right length.
const MOST_COMPARED: usize = 64;

impl<'a> RunReader<'a> {
    pub fn new(parsed: &'a ParsedText, config: &'a Config, previous: Option<&'a Analysis>) -> Self {
        let mut reader =
            Self { parsed, config, old_by_start: HashMap::new(), old_by_length: HashMap::new() };
        let Some(previous) =
            previous.filter(|previous| previous.config.word_style == config.word_style)
        else {
            return reader;
        };
        for source in previous.vocabulary.all_sources() {
            let Some(run) = source.run() else { continue };
            let old = OldRun { text: source.span.of(previous.text()), run };
            reader.old_by_start.insert(source.span.start(), old);
            reader.old_by_length.entry(old.text.len()).or_default().push(old);
        }
        reader
    }

    /// An unchanged run is the very same one, and one that was edited is read only where it differs.
    pub fn read(&self, span: Span) -> Arc<WordRun> {
        let text = span.of(&self.parsed.text);
        let (style, folding) = (self.config.word_style, &self.config.folding);
        let mut alike =
            self.old_by_length.get(&text.len()).into_iter().flatten().take(MOST_COMPARED);
        if let Some(unchanged) = alike.find(|old| old.text == text) {
            return Arc::clone(unchanged.run);
        }
        Arc::new(match self.old_by_start.get(&span.start()) {
            Some(old) if style == WordStyle::Plain => old.run.reread(old.text, text, folding),
            _ => WordRun::read(text, style, folding),
        })
    }
}
