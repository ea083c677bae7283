//! A puzzle whose heading, grid and words cannot share a page, and the setting that would let them.

use super::leaves::Leaves;
use crate::analysis::{Analysis, WrittenBoard};
use crate::base::{Cancellable, Code, Diagnostic, Phrase, Phrases, limits, phrase};
use crate::page::offer::Offer;
use crate::render::Paper;
use crate::syntax::{Bank, Definition, PAPER_SIZES, PAPERS, Print, table};

/// A setting with its value.
type Remedy = (&'static Definition, String);

pub struct Overflow {
    pub diagnostic: Diagnostic,
    /// The diagnostic's message, which names the first remedy.
    pub reason: Phrase,
    pub remedies: Vec<Remedy>,
}

/// For the first such board of a file that is meant for paper.
pub fn misfit(analysis: &Analysis) -> Cancellable<Option<Overflow>> {
    let (print, boards) = (analysis.config.print, analysis.boards().len());
    let is_for_paper = print != Print::default()
        || analysis.rounds.iter().any(|round| round.of_setter().next().is_some());
    if !is_for_paper || boards > limits::PAGE_BOARDS {
        return Ok(None);
    }
    let (phrases, fonts) =
        (Phrases::of(analysis.vocabulary.language.as_deref()), &analysis.fonts());
    let (mut offers, mut last) = (Vec::new(), None);
    for board in analysis.boards().filter_map(WrittenBoard::scored) {
        let (tiles, text) = (board.written.read().board, analysis.text());
        let settings = board.written.section().settings.iter().map(|own| own.span.of(text));
        // The copies of a class set fit alike. A board that is too large by itself has an error.
        let name_length = board.written.name().map(str::len);
        let own = Some((tiles.width, tiles.height(), name_length, Vec::from_iter(settings)));
        let is_too_large = tiles.tiles.len() > limits::PAGE_TILES
            || Paper(print).refusal((tiles.height(), tiles.width), boards).is_some();
        if own != last && !is_too_large && board.tally.complete && !board.is_unfilled() {
            offers.push(Offer::new(board, phrases, true)?);
        }
        last = own;
    }
    let title = analysis.config.title.as_deref().unwrap_or(phrases.say("Word puzzle"));
    let first_misfit = |offers: &[Offer], print: Print| {
        let leaves =
            Leaves { offers, title, phrases, print, fonts, pages: Paper(print).pages_for(boards) };
        leaves.sheets().map(Result::err)
    };
    let Some(board) = first_misfit(&offers, print)?.map(|index| offers[index].written()) else {
        return Ok(None);
    };
    let fewer = (1..print.per_page.unwrap_or(1)).rev().map(|count| {
        (Print { per_page: Some(count), ..print }, &table::PER_PAGE, count.to_string())
    });
    let papers = PAPERS.iter().zip(PAPER_SIZES).take(2).map(|(&name, size)| {
        (Print { paper: Some(size), ..print }, &table::PAPER, name.to_owned())
    });
    let smaller = print
        .is_large
        .then(|| (Print { is_large: false, ..print }, &table::LARGE_PRINT, "no".to_owned()));
    let mut remedies: Vec<Remedy> = Vec::new();
    for (other, setting, value) in fewer.chain(papers).chain(smaller) {
        let is_new = remedies.iter().all(|(own, _)| *own != setting);
        if is_new && first_misfit(&offers, other)?.is_none() {
            remedies.push((setting, value));
        }
    }
    if offers.iter().any(|offer| offer.bank.has_clues()) {
        offers.iter_mut().for_each(|offer| offer.bank = Bank::Words);
        remedies.extend(
            first_misfit(&offers, print)?.is_none().then(|| (&table::BANK, "words".to_owned())),
        );
    }
    let advice = match remedies.first() {
        Some((setting, value)) if *setting == &table::PER_PAGE => {
            phrase!("they do with per-page = {}", &value[..])
        }
        Some((setting, value)) if *setting == &table::PAPER => {
            phrase!("they do with paper = {}", &value[..])
        }
        Some((setting, _)) if *setting == &table::BANK => phrase!("they do with bank = words"),
        Some(_) => phrase!("they do with large-print = no"),
        None => phrase!("give it fewer words or shorter clues"),
    };
    let reason = if print.per_page > Some(1) {
        phrase!(
            "the heading, the grid and the words of {} do not fit their share of a page; {}",
            board.titled(),
            advice
        )
    } else {
        phrase!(
            "the heading, the grid and the words of {} do not fit one page; {}",
            board.titled(),
            advice
        )
    };
    let diagnostic = Diagnostic::new(Code::DoesNotFit, board.first_line(), reason.to_string());
    Ok(Some(Overflow { diagnostic, reason, remedies }))
}
