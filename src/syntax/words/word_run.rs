//! A stretch of words written in the document.

use std::ops::Range;
use std::sync::Arc;

use super::phrases;
use super::split::split_words;
use crate::base::{Code, Diagnostic, Phrase, Span, limits, phrase, quoted};
use crate::engine::{BadWord, Folding, Sieve, WordList, is_word, letters};
use crate::syntax::judges::json_tokens::{JsonKind, tokens, unescape};

/// Spans are relative to the run's own text, so an edit elsewhere leaves it valid.
#[derive(Debug, Default)]
pub struct WordRun {
    pub words: Arc<WordList>,
    /// Where each of `words` begins.
    starts: Vec<u32>,
    /// The places of those that are not as long as their spelling, which have JSON's escapes.
    respelled: Vec<Span>,
    pub rejected: Vec<(Span, BadWord)>,
    /// What a game without phrases reads here, if that is something else than `words`.
    pub without_phrases: Option<Arc<WordList>>,
    /// How many more words it had before a sieve.
    pub sieved_out: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WordStyle {
    Plain,
    /// As plain, but an entry may be a phrase.
    Phrases,
    /// The strings of a JSON array.
    Json,
}

impl WordRun {
    pub fn read(text: &str, style: WordStyle, folding: &Folding) -> Self {
        let mut run = Builder::for_text(text);
        match style {
            WordStyle::Plain => run.read_plain(text, folding),
            WordStyle::Phrases => {
                for span in phrases::split(text, Span::whole(text)) {
                    run.push(
                        &phrases::joined(span.of(text), folding),
                        span.of(text),
                        span,
                        folding,
                    );
                }
                let (own, plain) = (run.finish(), Self::read(text, WordStyle::Plain, folding));
                let is_same = plain.spans().eq(own.spans());
                return Self { without_phrases: (!is_same).then_some(plain.words), ..own };
            }
            WordStyle::Json => {
                for token in
                    tokens(text, Span::whole(text)).filter(|token| token.kind == JsonKind::Text)
                {
                    let word = unescape(token.inner.of(text));
                    run.push(&word, &word, token.inner, folding);
                }
            }
        }
        run.finish()
    }

    /// Without the words that are on no board. Keeping them would cost more than reading them did.
    pub fn through(self, sieve: &Sieve) -> Self {
        let kept = sieve.entries(&self.words);
        let words = self.words.only(&kept);
        let starts = kept.iter().map(|&entry| self.starts[entry]).collect();
        Self { words: Arc::new(words), starts, sieved_out: self.starts.len() - kept.len(), ..self }
    }

    /// Where one of `words` is written.
    #[inline]
    pub fn span(&self, entry: usize) -> Span {
        let start = self.starts[entry] as usize;
        match self.respelled.binary_search_by_key(&start, |span| span.start()) {
            Ok(at) => self.respelled[at],
            Err(_) => Span::new(start, start + self.words.spelling_range(entry).len()),
        }
    }

    fn spans(&self) -> impl Iterator<Item = Span> {
        (0..self.starts.len()).map(|entry| self.span(entry))
    }

    /// The words that meet the offsets from `start` to `end`.
    pub fn entries_in(&self, start: usize, end: usize) -> Range<usize> {
        let begun_by = |offset: usize| self.starts.partition_point(|&own| own as usize <= offset);
        let first = begun_by(start);
        let reaches_in = first > 0 && self.span(first - 1).end() >= start;
        first - usize::from(reaches_in)..begun_by(end)
    }

    /// The diagnostic for an entry that is no word.
    pub fn complaint(text: &str, span: Span, reason: BadWord) -> Diagnostic {
        let shown = quoted(span.of(text));
        let code = if reason == BadWord::TooLong { Code::LimitExceeded } else { Code::InvalidWord };
        let cause = why_no_word(span.of(text), reason);
        Diagnostic::new(code, span, format!("{shown} is left out: {cause}"))
    }
}

pub fn why_no_word(entry: &str, reason: BadWord) -> Phrase {
    if reason == BadWord::TooLong {
        return phrase!("it has more than {} letters, which is the limit", limits::WORD_LETTERS);
    }
    // Where a phrase is refused, its spaces and hyphens are not the cause.
    let odd = || letters(entry).filter(|letter| !is_word(letter));
    match odd()
        .find(|_| !entry.contains(' '))
        .or_else(|| odd().find(|odd| !phrases::joined(odd, &Folding::default()).is_empty()))
    {
        Some("'" | "’") => phrase!("an apostrophe is not a letter"),
        Some(odd) => phrase!("{} is not a letter", quoted(odd)),
        None => phrase!("it is empty"),
    }
}

struct Builder {
    words: WordList,
    run: WordRun,
}

impl Builder {
    fn for_text(text: &str) -> Self {
        // Most lists have a word to a line. Room that is not used would still cost the pages round it.
        let most = memchr::memchr_iter(b'\n', text.as_bytes()).count() + 1;
        let run = WordRun { starts: Vec::with_capacity(most), ..WordRun::default() };
        Self { words: WordList::with_capacity(most, text.len() + 32 - most), run }
    }

    fn read_plain(&mut self, text: &str, folding: &Folding) {
        let note = |word: Range<usize>| self.run.starts.push(word.start as u32);
        let rest = self.words.push_plain(text, folding, note);
        for span in split_words(text, Span::new(rest, text.len())) {
            self.push(span.of(text), span.of(text), span, folding);
        }
    }

    #[inline]
    fn push(&mut self, word: &str, shown: &str, span: Span, folding: &Folding) {
        match self.words.push_as(word, shown, folding) {
            Ok(()) => {
                self.run.starts.push(span.start() as u32);
                self.run.respelled.extend((span.len() != shown.len()).then_some(span));
            }
            Err(reason) => self.run.rejected.push((span, reason)),
        }
    }

    fn finish(self) -> WordRun {
        WordRun { words: Arc::new(self.words), ..self.run }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn words_are_found_where_they_are_written() {
        for (text, style, written) in [
            (
                r#" cat "sea lion" 4 o'clock,é"#,
                WordStyle::Phrases,
                ["cat", "sea lion", "o'clock", "é"],
            ),
            (
                r#"["c\u0061t","4","a", "\u00e9","é"]"#,
                WordStyle::Json,
                [r"c\u0061t", "a", r"\u00e9", "é"],
            ),
            (
                "cat\ndog\r\nbird 4 éléphanteau\n",
                WordStyle::Plain,
                ["cat", "dog", "bird", "éléphanteau"],
            ),
        ] {
            let run = WordRun::read(text, style, &Folding::default());
            assert_eq!(Vec::from_iter(run.spans().map(|span| span.of(text))), written);
            for start in 0..=text.len() {
                for end in start..=text.len() {
                    let meeting = (0..4).filter(|&at| run.span(at).meets(Span::new(start, end)));
                    assert!(run.entries_in(start, end).eq(meeting), "{start}..{end} of {text}");
                }
            }
        }
    }
}
