//! A document as one self-contained web page, to play or to print.
//!
//! The rules stay on this side. The page's script gets each cell's neighbours and every answer as
//! data, in the form that `script/types.js` describes.

mod html;
mod offer;
mod paper;
mod phrases;
mod puzzle;
mod refusal;
mod typing;
mod words;

use self::html::Data;
pub use self::html::{PIXELS_A_POINT, View, is_page};
use self::offer::Offer;
use self::paper::Leaves;
pub use self::paper::alone;
use self::phrases::Phrases;
use self::puzzle::Puzzle;
pub use self::refusal::{Permission, Refusal, of_document as refusal_of_document};
use crate::analysis::{Analysis, WrittenBoard};
use crate::base::{Cancellable, plural};
use crate::render::Block;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub view: View,
    pub is_lower_case: bool,
    pub allows_rude_words: bool,
    pub allows_outside_lists: bool,
    /// The setter is trying it out, so later days are offered too.
    pub offers_all_days: bool,
    /// The browser's print dialog opens as soon as the page does.
    pub prints_at_once: bool,
}

#[derive(Debug)]
pub struct Page {
    pub html: String,
    pub notes: Vec<String>,
}

pub fn publish(analysis: &Analysis, options: Options) -> Cancellable<Result<Page, Refusal>> {
    if let Some(refusal) = refusal::of_document(analysis)? {
        return Ok(Err(refusal));
    }
    let allows_rude = options.allows_rude_words || analysis.config.skip.allows_rude();
    let (phrases, mut offers) = (&Phrases::of(analysis.config.folding.language()), Vec::new());
    for board in analysis.boards() {
        match offer(board, phrases, allows_rude)? {
            Ok(offer) => offers.push(offer),
            Err(refusal) => return Ok(Err(refusal)),
        }
    }
    if let Some(refusal) = refusal::of_lists(analysis).filter(|_| !options.allows_outside_lists) {
        return Ok(Err(refusal));
    }
    let left_out: usize = offers.iter().map(|offer| offer.words.left_out).sum();
    let note = (left_out > 0).then(|| {
        let words = plural(left_out, "rude word");
        format!("the page leaves out {words}, so it counts fewer than the file does; with skip = rude they agree")
    });
    let (title, print) = (
        analysis.config.title.as_deref().unwrap_or(phrases.say("Word puzzle")),
        analysis.config.print,
    );
    let leaves = Leaves { offers: &offers, title, phrases, print };
    let leaves =
        if options.view == View::Answers { leaves.answers()? } else { leaves.puzzles()? };
    let playable = if options.view == View::Game { &offers[..] } else { &[] };
    let data = Data {
        title,
        language: analysis.config.folding.language(),
        view: options.view,
        lower_case: options.is_lower_case,
        prints_at_once: options.prints_at_once,
        offers_all_days: options.offers_all_days,
        is_right_to_left: analysis.config.folding.is_right_to_left(),
        phrases,
        folds: typing::folds(&analysis.config, playable),
        finals: typing::finals(&analysis.config),
        puzzles: playable.iter().map(Puzzle::new).collect::<Cancellable<_>>()?,
    };
    Ok(Ok(Page { html: html::write(&data, &leaves, print), notes: note.into_iter().collect() }))
}

/// One board with its list, or its key, to paste into a document.
pub fn picture(board: WrittenBoard, is_key: bool) -> Cancellable<Result<Block, Refusal>> {
    let config = &board.analysis.config;
    match offer(board, &Phrases::of(config.folding.language()), config.skip.allows_rude())? {
        Ok(offer) => paper::to_paste(&offer, is_key).map(Ok),
        Err(refusal) => Ok(Err(refusal)),
    }
}

fn offer<'a>(
    board: WrittenBoard<'a>,
    phrases: &'a Phrases,
    allows_rude: bool,
) -> Cancellable<Result<Offer<'a>, Refusal>> {
    let Some(scored) = board.scored() else {
        return Ok(Err(Refusal::new(format!("{} has no score", board.title()))));
    };
    let offer = Offer::new(scored, phrases, allows_rude)?;
    Ok(refusal::of_board(scored, &offer.words, allows_rude)?.map_or(Ok(offer), Err))
}
