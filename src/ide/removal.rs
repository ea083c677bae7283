//! Takes words out of a list, and leaves it tidy and valid in whatever form it has.

use crate::analysis::Analysis;
use crate::base::{Edit, Span};
use crate::syntax::lines::{Line, is_separator, number};
use crate::syntax::{Form, with_quotes};

/// `words` are in order.
pub fn remove(analysis: &Analysis, words: &[Span]) -> Vec<Edit> {
    let (text, form) = (analysis.text(), analysis.syntax().form);
    // In JSON the commas matter and the lines do not.
    let is_gap = |c: char| is_separator(c) && (form == Form::LeetCode || (c != '\n' && c != '\r'));
    let runs = merge(words.iter().map(|&word| with_quotes(text, word)), |between| {
        between.of(text).chars().all(is_gap)
    });
    let cuts = runs.into_iter().map(|run| {
        let before = text[..run.start()].trim_end_matches(is_gap);
        let after = text[run.end()..].trim_start_matches(is_gap);
        let next = text.len() - after.len();
        let begins_line = before.is_empty() || before.ends_with(['\n', '\r']);
        match after.chars().next() {
            None | Some('\n' | '\r') if begins_line => Span::new(
                before.len(),
                text.len().min(next + 1 + usize::from(after.starts_with("\r\n"))),
            ),
            None | Some('\n' | '\r') => Span::new(before.len(), next),
            Some(']') if form == Form::LeetCode => Span::new(before.len(), run.end()),
            Some('#') if !begins_line => Span::new(before.len(), run.end()),
            Some(_) => Span::new(run.start(), next),
        }
    });
    let mut edits: Vec<Edit> = merge(cuts, Span::is_empty).into_iter().map(Edit::delete).collect();
    if let Some(count) = analysis
        .syntax()
        .sections
        .first()
        .and_then(|words| words.heading)
        .filter(|_| form == Form::Contest)
    {
        let runs = analysis.vocabulary.sources.iter().filter_map(|source| source.run());
        let left =
            runs.map(|run| run.words.len() + run.rejected.len()).sum::<usize>() - words.len();
        edits.extend(
            (number(count.of(text)) != Some(left)).then(|| Edit::replace(count, left.to_string())),
        );
    }
    edits
}

pub fn remove_line(text: &str, part: Span) -> Edit {
    Edit::delete(Line::around(text, part.start()).with_line_end())
}

fn merge(spans: impl Iterator<Item = Span>, joins: impl Fn(Span) -> bool) -> Vec<Span> {
    let mut merged: Vec<Span> = Vec::new();
    for span in spans {
        match merged.last_mut() {
            Some(last) if joins(Span::new(last.end().min(span.start()), span.start())) => {
                *last = last.through(span)
            }
            _ => merged.push(span),
        }
    }
    merged
}
