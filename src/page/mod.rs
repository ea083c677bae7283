//! A document as one self-contained web page, to play or to print.
//!
//! The rules stay on this side. The page's script gets each cell's neighbours and every answer as
//! data, in the form that `script/types.js` describes.

mod html;
mod puzzle;
mod refusal;
mod words;

use serde::{Deserialize, Serialize};

pub use self::html::is_page;
use self::puzzle::Puzzle;
pub use self::refusal::{Permission, Refusal};
use self::words::Words;
use crate::analysis::Analysis;
use crate::base::{Cancellable, plural};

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
    /// `None` gives a bank only where it gives no puzzle away.
    pub word_bank: Option<bool>,
    pub is_lower_case: bool,
    pub allows_rude_words: bool,
    pub allows_outside_lists: bool,
    /// The browser's print dialog opens as soon as the page does.
    pub prints_at_once: bool,
}

#[derive(Debug)]
pub struct Page {
    pub html: String,
    pub notes: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Data<'a> {
    title: &'a str,
    language: Option<&'a str>,
    view: View,
    lower_case: bool,
    prints_at_once: bool,
    puzzles: Vec<Puzzle>,
}

pub fn publish(analysis: &Analysis, options: Options) -> Cancellable<Result<Page, Refusal>> {
    if let Some(refusal) = refusal::of_document(analysis)? {
        return Ok(Err(refusal));
    }
    let allows_rude = options.allows_rude_words || analysis.config.skip.allows_rude();
    let (mut puzzles, mut left_out) = (Vec::new(), 0);
    for board in analysis.boards() {
        let Some(board) = board.scored() else {
            return Ok(Err(Refusal::new(format!("{} has no score", board.title()))));
        };
        let words = Words::of(board, allows_rude)?;
        if let Some(refusal) = refusal::of_board(board, &words, allows_rude)? {
            return Ok(Err(refusal));
        }
        left_out += words.left_out;
        puzzles.push(Puzzle::new(&board.open(), &words, options.word_bank)?);
    }
    if let Some(refusal) = refusal::of_lists(analysis).filter(|_| !options.allows_outside_lists) {
        return Ok(Err(refusal));
    }
    let note = (left_out > 0).then(|| {
        let words = plural(left_out, "rude word");
        format!("the page leaves out {words}, so it counts fewer than the file does; with skip = rude they agree")
    });
    let data = Data {
        title: analysis.config.title.as_deref().unwrap_or("Word puzzle"),
        language: analysis.config.folding.language(),
        view: options.view,

        lower_case: options.is_lower_case,
        prints_at_once: options.prints_at_once,
        puzzles,
    };
    Ok(Ok(Page { html: html::write(data.title, &data), notes: note.into_iter().collect() }))
}
