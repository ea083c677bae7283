//! The pages with the answers.

use super::content::{self, KeyForm};
use super::fit::{self, Room};
use super::leaves::Leaves;
use super::part::Part;
use crate::base::Cancellable;
use crate::page::offer::Offer;
use crate::render::{Block, Paper};

const TYPES: [f32; 6] = [12.0, 11.0, 10.0, 9.0, 8.0, Paper::LEAST_TYPE];

/// Adds the keys. In a book, `first_page` is the number of the first puzzle's page.
pub fn add(
    leaves: &Leaves,
    pages: &mut Vec<Block>,
    first_page: Option<usize>,
    title: &str,
) -> Cancellable<()> {
    use KeyForm::{List, Paragraph, WithoutClues};
    let (offers, count) = (leaves.offers, leaves.offers.len());
    let key =
        |offer: &Offer, form| content::key(offer, vec![heading(leaves, offer, first_page)], form);
    let room = |per_page| match leaves.print.is_book {
        true => Room { types: &TYPES, least_tile: Paper::LEAST_TILE, ..leaves.room(per_page, &[]) },
        false => leaves.room(per_page, &TYPES[..4]),
    };
    // A book has its clues a few pages back, while a teacher's key stands alone.
    let mut choices = match leaves.print.is_book {
        true => vec![
            (List, 4),
            (Paragraph, 4),
            (WithoutClues, 4),
            (List, 2),
            (Paragraph, 2),
            (WithoutClues, 2),
        ],
        false => {
            vec![(List, 6), (List, 4), (List, 2), (Paragraph, 6), (Paragraph, 4), (Paragraph, 2)]
        }
    };
    choices.retain(|&(_, per_page)| leaves.print.is_book || (count > 1 && per_page < count + 2));
    // Each page takes as many as can be read, so one long key does not spread out the others.
    let mut done = 0;
    while done < count {
        let mut page = None;
        for &(form, per_page) in &choices {
            let keys = offers[done..].iter().take(per_page).map(|offer| key(offer, form));
            let fitted =
                keys.map(|key| Ok(fit::together(&key?, room(per_page)).map(|fitted| fitted.block)));
            page = fitted.collect::<Cancellable<Option<Vec<_>>>>()?.zip(Some(per_page));
            if page.is_some() {
                break;
            }
        }
        let (blocks, per_page) = match page {
            Some(page) => page,
            None => (fit::spread(&key(&offers[done], List)?, room(1)), 1),
        };
        leaves.add_pages(pages, &blocks, per_page, title);
        done += per_page;
    }
    Ok(())
}

fn heading(leaves: &Leaves, offer: &Offer, first_page: Option<usize>) -> Part {
    let mut heading = leaves.heading(offer);
    let page = first_page.map(|first| first + offer.written().id.index() / leaves.per_page());
    heading.extend(page.map(|page| format!(" ({})", leaves.phrases.with("page {}", page))));
    heading.extend((!offer.mark.is_empty()).then(|| format!(" \u{a0}{}", offer.mark)));
    Part::Heading(heading, 1.15)
}
