//! A stretch of words written in the document.

use std::ops::Range;
use std::sync::Arc;

use super::json_tokens::{JsonKind, tokens, unescape};
use super::phrases;
use super::split::split_words;
use crate::base::{Code, Diagnostic, Span, limits, quoted};
use crate::engine::{BadWord, Folding, Sieve, WordList, is_word, letters};

/// Spans are relative to the run's own text, so an edit elsewhere leaves it valid.
#[derive(Debug, Default)]
pub struct WordRun {
    pub words: Arc<WordList>,
    /// Where each of `words` is written.
    pub spans: Vec<Span>,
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
                    run.push(&phrases::joined(span.of(text), folding), span, folding);
                }
                let plain = Self::read(text, WordStyle::Plain, folding);
                run.run.without_phrases = (plain.spans != run.run.spans).then_some(plain.words);
            }
            WordStyle::Json => {
                for token in
                    tokens(text, Span::whole(text)).filter(|token| token.kind == JsonKind::Text)
                {
                    run.push(&unescape(token.inner.of(text)), token.inner, folding);
                }
            }
        }
        run.finish()
    }

    /// Without the words that are on no board. Keeping them would cost more than reading them did.
    pub fn through(self, sieve: &Sieve) -> Self {
        let kept = Vec::from_iter(sieve.entries(&self.words));
        let mut words = WordList::with_capacity(kept.len(), 8 * kept.len());
        kept.iter().for_each(|&entry| words.extend_from(&self.words, entry..entry + 1));
        let spans = kept.iter().map(|&entry| self.spans[entry]).collect();
        Self { words: Arc::new(words), spans, sieved_out: self.spans.len() - kept.len(), ..self }
    }

    /// The diagnostic for an entry that is no word.
    pub fn complaint(text: &str, span: Span, reason: BadWord) -> Diagnostic {
        let shown = quoted(span.of(text));
        let code = if reason == BadWord::TooLong { Code::LimitExceeded } else { Code::InvalidWord };
        let cause = why_no_word(span.of(text), reason);
        Diagnostic::new(code, span, format!("{shown} is left out: {cause}"))
    }
}

pub fn why_no_word(entry: &str, reason: BadWord) -> String {
    if reason == BadWord::TooLong {
        return format!("it has more than {} letters, which is the limit", limits::WORD_LETTERS);
    }
    // Where a phrase is refused, its spaces and hyphens are not the cause.
    let odd = || letters(entry).filter(|letter| !is_word(letter));
    match odd().find(|_| !entry.contains(' ')).or_else(|| odd().find(|odd| !" -'’.".contains(odd)))
    {
        Some("'" | "’") => "an apostrophe is not a letter".to_owned(),
        Some(odd) => format!("{} is not a letter", quoted(odd)),
        None => "it is empty".to_owned(),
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
        let run = WordRun { spans: Vec::with_capacity(most), ..WordRun::default() };
        Self { words: WordList::with_capacity(most, text.len() + 32 - most), run }
    }

    fn read_plain(&mut self, text: &str, folding: &Folding) {
        let note = |word: Range<usize>| self.run.spans.push(Span::new(word.start, word.end));
        let rest = self.words.push_plain(text, folding, note);
        for span in split_words(text, Span::new(rest, text.len())) {
            self.push(span.of(text), span, folding);
        }
    }

    #[inline]
    fn push(&mut self, word: &str, span: Span, folding: &Folding) {
        match self.words.push(word, folding) {
            Ok(()) => self.run.spans.push(span),
            Err(reason) => self.run.rejected.push((span, reason)),
        }
    }

    fn finish(self) -> WordRun {
        WordRun { words: Arc::new(self.words), ..self.run }
    }
}
