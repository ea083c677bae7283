//! Reads a document's runs of words, taking over what it can from the previous analysis.
//!
//! A long stretch of words is cut into runs at line ends. An edit then leaves all but one of them the
//! very same, which is how a dictionary tells what has changed.

use std::collections::HashMap;
use std::sync::Arc;

use crate::analysis::{Analysis, Config, ParsedText};
use crate::base::{Span, common_ends, parallel};
use crate::engine::Sieve;
use crate::syntax::lines::Line;
use crate::syntax::{WordRun, WordStyle};

pub struct RunReader<'a> {
    text: &'a str,
    config: &'a Config,
    /// The long runs before and after the edit, where they stand now, in order.
    untouched: Vec<(Span, &'a Arc<WordRun>)>,
    /// By their text's length, since hashing a run's text would cost as much as reading it.
    old_by_length: HashMap<usize, Vec<(&'a str, &'a Arc<WordRun>)>>,
}

/// Tests have small documents, and want them cut too.
const RUN_BYTES: usize = if cfg!(test) { 8 } else { 8_192 };
/// Of old runs with the right length.
const MOST_COMPARED: usize = 64;

impl<'a> RunReader<'a> {
    pub fn new(parsed: &'a ParsedText, config: &'a Config, previous: Option<&'a Analysis>) -> Self {
        let text = &parsed.text[..];
        let mut reader =
            Self { text, config, untouched: Vec::new(), old_by_length: HashMap::new() };
        let Some(previous) =
            previous.filter(|previous| previous.config.word_style == config.word_style)
        else {
            return reader;
        };
        let old_text = previous.text();
        let (same_start, same_end) = common_ends(old_text.as_bytes(), text.as_bytes());
        let same_end = same_end.min(old_text.len().min(text.len()) - same_start);
        for source in previous.vocabulary.all_sources() {
            let Some(run) = source.run() else { continue };
            let span = source.span;
            reader.old_by_length.entry(span.len()).or_default().push((span.of(old_text), run));
            if span.len() < RUN_BYTES / 2 {
                continue;
            } else if span.end() <= same_start {
                reader.untouched.push((span, run));
            } else if span.start() >= old_text.len() - same_end {
                reader
                    .untouched
                    .push((span.moved(text.len() as isize - old_text.len() as isize), run));
            }
        }
        reader.untouched.sort_unstable_by_key(|(span, _)| *span);
        reader
    }

    /// The runs that make up a stretch of words. There is at least one.
    pub fn read(&self, stretch: Span, sieve: Option<&Sieve>) -> Vec<(Span, Arc<WordRun>)> {
        let (mut runs, mut at) = (Vec::new(), stretch.start());
        let first = self.untouched.partition_point(|(span, _)| span.start() < at);
        let inside =
            self.untouched[first..].iter().take_while(|(span, _)| span.end() <= stretch.end());
        let is_cut = |offset: usize| {
            let is_line_start = self.config.word_style != WordStyle::Json
                && self.text[..offset].ends_with(['\n', '\r']);
            is_line_start || offset == stretch.start() || offset == stretch.end()
        };
        for &(span, run) in inside.filter(|(span, _)| is_cut(span.start()) && is_cut(span.end())) {
            self.read_afresh(Span::new(at, span.start()), sieve, &mut runs);
            runs.push((span, Arc::clone(run)));
            at = span.end();
        }
        self.read_afresh(Span::new(at, stretch.end()), sieve, &mut runs);
        runs.extend(runs.is_empty().then(|| (stretch, Arc::default())));
        runs
    }

    fn read_afresh(
        &self,
        stretch: Span,
        sieve: Option<&Sieve>,
        runs: &mut Vec<(Span, Arc<WordRun>)>,
    ) {
        let (style, mut start, mut spans) = (self.config.word_style, stretch.start(), Vec::new());
        while start < stretch.end() {
            let is_last = stretch.end() - start < 2 * RUN_BYTES || style == WordStyle::Json;
            let cut =
                || Line::around(self.text, self.text.floor_char_boundary(start + RUN_BYTES)).next;
            let end = if is_last { stretch.end() } else { cut().min(stretch.end()) };
            spans.push(Span::new(std::mem::replace(&mut start, end), end));
        }
        runs.extend(parallel::map(spans.len(), stretch.len() > 1 << 20, |(), at| {
            let text = spans[at].of(self.text);
            let mut alike =
                self.old_by_length.get(&text.len()).into_iter().flatten().take(MOST_COMPARED);
            let read = || WordRun::read(text, style, &self.config.folding);
            let run = match (alike.find(|(old, _)| *old == text), sieve) {
                (Some((_, unchanged)), _) => Arc::clone(unchanged),
                (None, Some(sieve)) => Arc::new(read().through(sieve)),
                (None, None) => Arc::new(read()),
            };
            (spans[at], run)
        }));
    }
}
