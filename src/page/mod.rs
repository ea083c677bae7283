//! A document as one self-contained web page, to play or to print, or as a PDF file.
//!
//! The rules stay on this side. The page's script gets each cell's neighbours and every answer as
//! data, in the form that `script/types.js` describes.

mod html;
mod offer;
mod paper;
mod puzzle;
mod refusal;
mod shareable;
mod typing;
mod words;

use std::ops::RangeInclusive;

use self::html::Data;
pub use self::html::{PIXELS_A_POINT, View, is_page};
use self::offer::Offer;
use self::paper::Leaves;
pub use self::paper::{alone, misfit};
use self::puzzle::Puzzle;
pub use self::refusal::{Permission, Refusal, of_document as refusal_of_document};
pub use self::shareable::Shareable;
use crate::analysis::Analysis;
use crate::base::{Cancellable, Phrase, Phrases, phrase, quoted};
use crate::engine::is_invisible;
use crate::render::figure::{Printed, Text};
use crate::render::{Block, Paper};
use crate::syntax::BoardId;

const BOOK_PAGES: RangeInclusive<usize> = 24..=828;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    pub view: View,
    pub allows_rude_words: bool,
    pub allows_outside_lists: bool,
    /// The setter is trying it out, so later days are offered too.
    pub offers_all_days: bool,
    /// The browser's print dialog opens as soon as the page does.
    pub prints_at_once: bool,
}

pub struct Page {
    data: Data,
    /// What it prints.
    pub leaves: Vec<Block>,
    pub notes: Vec<Phrase>,
}

impl Page {
    pub fn html(&self, analysis: &Analysis) -> String {
        html::write(&self.data, &self.leaves, analysis.config.print)
    }

    /// What its PDF file has. The error names a letter that no font has.
    pub fn printed(&self, analysis: &Analysis) -> Result<Printed, Phrase> {
        let fonts = analysis.fonts();
        let lacking = |text: &Text| {
            text.text.chars().find(|&c| fonts.width(c, text.is_bold).is_none() && !is_invisible(c))
        };
        if let Some(c) = self.leaves.iter().find_map(|leaf| leaf.find_in_texts(&lacking)) {
            let (letter, code) = (quoted(&c.to_string()), u32::from(c));
            let code = format!("{code:04X}");
            return Err(phrase!(
                "no font has {} (U+{}); name one that does with font = PATH",
                letter,
                code
            ));
        }
        Ok(Printed {
            title: self.data.title.clone(),
            author: analysis.config.author.clone(),
            language: self.data.language.clone().unwrap_or("en".to_owned()),
            size: Paper(analysis.config.print).size(),
            pages: self.leaves.iter().map(|leaf| leaf.figures.clone()).collect(),
        })
    }
}

pub fn publish(analysis: &Analysis, options: Options) -> Cancellable<Result<Page, Refusal>> {
    if let Some(refusal) = refusal::of_document(analysis)? {
        return Ok(Err(refusal));
    }
    let document = match Shareable::new(analysis, options.allows_outside_lists) {
        Ok(document) => document,
        Err(refusal) => return Ok(Err(refusal)),
    };
    let allows_rude = options.allows_rude_words || analysis.config.skip.allows_rude();
    let (phrases, mut offers) = (Phrases::of(analysis.vocabulary.language.as_deref()), Vec::new());
    for board in analysis.boards() {
        match offer(document, board.id, phrases, allows_rude)? {
            Ok(offer) if options.view == View::Game => offers.push(offer.for_play()),
            Ok(offer) => offers.push(offer),
            Err(refusal) => return Ok(Err(refusal)),
        }
    }
    let left_out: usize = offers.iter().map(|offer| offer.words.left_out).sum();
    let note = (left_out > 0).then(|| {
        phrase!("the page leaves out {} rude word, so it counts fewer than the file does; with skip = rude they agree|the page leaves out {} rude words, so it counts fewer than the file does; with skip = rude they agree", left_out)
    });
    let title = analysis.config.title.as_deref().unwrap_or(phrases.say("Word puzzle"));
    let mut print = analysis.config.print;
    // A daily prints only the open puzzle, which then has the page to itself.
    if options.view == View::Game
        && analysis.boards().any(|board| board.settings().page.date.is_some())
    {
        print.per_page = None;
    }
    // The game's page has no solutions, so it prints no book.
    print.is_book &= options.view != View::Game;
    offer::mark_levels(&mut offers);
    let (fonts, pages) = (&analysis.fonts(), Paper(print).pages_for(offers.len()));
    let leaves = Leaves { offers: &offers, title, phrases, print, fonts, pages };
    let leaves = match options.view {
        View::Game => Ok(leaves.fitting_somehow()?),
        View::Worksheets => leaves.worksheets_or_book()?,
        View::Answers => Ok(leaves.answers()?),
    };
    let leaves = match leaves {
        Ok(leaves) => leaves,
        Err(index) => {
            let plain =
                || phrase!("{} does not fit its share of a page", offers[index].written().titled());
            return Ok(Err(Refusal::new(
                misfit(analysis)?.map_or_else(plain, |found| found.reason),
            )));
        }
    };
    let is_book = print.is_book && options.view == View::Worksheets;
    let of_length = (is_book && !BOOK_PAGES.contains(&leaves.len())).then(|| {
        let (least, most) = BOOK_PAGES.into_inner();
        phrase!(
            "the book has {} pages, and Amazon KDP prints paperbacks of {} to {}",
            leaves.len(),
            least,
            most
        )
    });
    let playable = if options.view == View::Game { &offers[..] } else { &[] };
    let data = Data {
        title: title.to_owned(),
        language: analysis.vocabulary.language.clone(),
        view: options.view,
        lower_case: print.is_lower_case,
        prints_at_once: options.prints_at_once,
        offers_all_days: options.offers_all_days,
        is_right_to_left: analysis.config.folding.is_right_to_left(),
        locale: phrases.code(),
        phrases: html::phrases_of_script(phrases),
        folds: typing::folds(&analysis.config, playable),
        finals: typing::finals(&analysis.config),
        puzzles: playable.iter().map(Puzzle::new).collect::<Cancellable<_>>()?,
    };
    Ok(Ok(Page { data, leaves, notes: note.into_iter().chain(of_length).collect() }))
}

/// One board with its list, or its key, to paste into a document.
pub fn picture(
    document: Shareable,
    board: BoardId,
    is_key: bool,
) -> Cancellable<Result<Block, Refusal>> {
    let Analysis { config, vocabulary, .. } = document.analysis();
    match offer(
        document,
        board,
        Phrases::of(vocabulary.language.as_deref()),
        config.skip.allows_rude(),
    )? {
        Ok(offer) => paper::to_paste(&offer, is_key).map(Ok),
        Err(refusal) => Ok(Err(refusal)),
    }
}

fn offer<'a>(
    document: Shareable<'a>,
    board: BoardId,
    phrases: Phrases,
    allows_rude: bool,
) -> Cancellable<Result<Offer<'a>, Refusal>> {
    let board = document.analysis().board(board);
    let Some(scored) = board.scored() else {
        return Ok(Err(Refusal::new(phrase!("{} has no score", board.titled()))));
    };
    let offer = Offer::new(scored, phrases, allows_rude)?;
    Ok(refusal::of_board(scored, &offer.words, allows_rude)?.map_or(Ok(offer), Err))
}
