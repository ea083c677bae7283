//! A document as one self-contained web page, to play or to print.
//!
//! The rules stay on this side. The page's script gets each cell's neighbours and every answer as
//! data, in the form that `script/types.js` describes.

mod html;
mod puzzle;
mod words;

use serde::{Deserialize, Serialize};

use self::puzzle::Puzzle;
use self::words::Words;
use crate::analysis::{Analysis, RudeWords, ScoredBoard, describe, first_error};
use crate::control::Cancellable;
use crate::limits;
use crate::render::summary;
use crate::span::Span;
use crate::syntax::lines::lines;
use crate::wording::plural;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum View {
    /// It prints as the worksheets.
    #[default]
    Game,
    Worksheets,
    Answers,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub view: View,
    pub has_no_word_bank: bool,
    pub is_lower_case: bool,
    pub allows_rude_words: bool,
    /// The browser's print dialog opens as soon as the page does.
    pub prints_at_once: bool,
}

#[derive(Debug)]
pub struct Page {
    pub html: String,
    pub warnings: Vec<String>,
}

/// Why there is no page.
#[derive(Debug)]
pub struct Refusal {
    pub reason: String,
    /// Allowing rude words would lift it.
    pub is_for_rude_words: bool,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Data<'a> {
    title: &'a str,
    language: Option<&'a str>,
    view: View,
    word_bank: bool,
    lower_case: bool,
    prints_at_once: bool,
    puzzles: Vec<Puzzle>,
}

pub fn publish(analysis: &Analysis, options: Options) -> Cancellable<Result<Page, Refusal>> {
    let refuse = |reason| Ok(Err(Refusal { reason, is_for_rude_words: false }));
    if let Some(reason) = past_limit(analysis) {
        return refuse(reason);
    }
    if let Some(reason) = describe_first_error(analysis)? {
        return refuse(reason);
    }
    let rude = RudeWords::new(analysis);
    let mut puzzles = Vec::new();
    let mut with_rude_answers = Vec::new();
    let mut with_rude_traces = Vec::new();
    for (number, board) in (1..).zip(analysis.boards()) {
        let Some(board) = board.scored().filter(|&board| is_fully_searched(board)) else {
            return refuse(format!("not all the words of {} are known", board.title()));
        };
        let mut words = Words::of(board)?;
        if words.to_find.is_empty() {
            return refuse(words::why_none(board));
        }
        let open = board.open();
        if !options.allows_rude_words {
            words.bonus.retain(|word| !rude.has(word.key));
            let keys: Vec<_> = words.hidden.iter().map(|word| word.key).collect();
            if words.to_find.iter().any(|word| rude.has(word.key)) {
                with_rude_answers.push(number);
            } else if rude.are_on(&open, &keys)? {
                with_rude_traces.push(number);
            }
        }
        puzzles.push(Puzzle::new(&open, &words)?);
    }
    if let Some(boards) = summary::rude_boards(&with_rude_answers) {
        let reason = format!(
            "{boards} that a player would have to find; write skip = rude at the top of the file to leave such words out"
        );
        return Ok(Err(Refusal { reason, is_for_rude_words: true }));
    }
    let warning = summary::rude_boards(&with_rude_traces).map(|boards| {
        format!("{boards}, which a player could trace though the page takes none; with skip = rude, the editor and check show where")
    });
    let data = Data {
        title: analysis.config.title.as_deref().unwrap_or("Word puzzle"),
        language: analysis.config.folding.language(),
        view: options.view,
        word_bank: !options.has_no_word_bank,
        lower_case: options.is_lower_case,
        prints_at_once: options.prints_at_once,
        puzzles,
    };
    Ok(Ok(Page { html: html::write(data.title, &data), warnings: warning.into_iter().collect() }))
}

fn is_fully_searched(board: ScoredBoard) -> bool {
    board.tally.complete && board.bonus().is_none_or(|bonus| bonus.tally.complete)
}

fn past_limit(analysis: &Analysis) -> Option<String> {
    if analysis.boards().len() > limits::PAGE_BOARDS {
        return Some(format!("a page holds at most {}", plural(limits::PAGE_BOARDS, "board")));
    }
    let mut words = 0;
    for board in analysis.boards().filter_map(|board| board.scored()) {
        if board.written.read().tiles.len() > limits::PAGE_TILES {
            let (board, limit) = (board.written.title(), limits::PAGE_TILES);
            return Some(format!("{board} has more than {limit} tiles, which is a page's limit"));
        }
        words += board.tally.count + board.bonus().map_or(0, |bonus| bonus.tally.count);
        if words as usize > limits::PAGE_WORDS {
            return Some(format!("a page holds at most {}", plural(limits::PAGE_WORDS, "word")));
        }
    }
    None
}

fn describe_first_error(analysis: &Analysis) -> Cancellable<Option<String>> {
    let Some(error) = describe(analysis, first_error(analysis)?.as_slice())?.pop() else {
        return Ok((analysis.boards().len() == 0).then(|| "the file has no board".to_owned()));
    };
    let text = analysis.text();
    let earlier =
        lines(text, Span::whole(text)).filter(|line| line.whole.end() < error.span.start());
    Ok(Some(format!("line {} has an error: {}", earlier.count() + 1, error.message)))
}
