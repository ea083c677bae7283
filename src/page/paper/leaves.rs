//! Whole printed pages, and the puzzles' sheets on them.

use std::collections::HashMap;

use super::content::{self, Content};
use super::fit::{self, Fitted, Room};
use super::part::Part;
use crate::base::{Cancellable, Phrases};
use crate::page::offer::Offer;
use crate::render::{Block, Fonts, Paper, Type};
use crate::syntax::Print;

#[derive(Clone, Copy)]
pub struct Leaves<'a> {
    pub offers: &'a [Offer<'a>],
    pub title: &'a str,
    pub phrases: Phrases,
    pub print: Print,
    pub fonts: &'a Fonts<'a>,
    /// How many a book has, which decides its margin at the spine.
    pub pages: usize,
}

/// The index of a puzzle that does not fit its share of a page.
pub type Misfit = usize;

impl<'a> Leaves<'a> {
    /// For the page with the game, which has to be made whatever it prints.
    pub fn fitting_somehow(&self) -> Cancellable<Vec<Block>> {
        let mut sheets = Vec::new();
        for offer in self.offers {
            let content = self.content(offer)?;
            let fitted = self.fit(&content).map(|fitted| fitted.block);
            sheets.push(
                fitted
                    .unwrap_or_else(|| fit::shrunk(&content, self.room(self.per_page(), &[11.0]))),
            );
        }
        Ok(self.with_sheets(Vec::new(), sheets))
    }

    /// Each puzzle has its heading, its grid and its words on one page.
    pub fn sheets(&self) -> Cancellable<Result<Vec<Block>, Misfit>> {
        let mut fitted = Vec::new();
        for (index, offer) in self.offers.iter().enumerate() {
            let content = self.content(offer)?;
            let Some(own) = self.fit(&content) else { return Ok(Err(index)) };
            fitted.push((content, own));
        }
        // In a book, grids of one size are drawn alike.
        let size_of = |offer: &Offer| (offer.open.board().width, offer.open.tiles.len());
        let mut least: HashMap<_, (f32, f32)> = HashMap::new();
        for (offer, (_, own)) in self.offers.iter().zip(&fitted).filter(|_| self.print.is_book) {
            let (size, tile) = least.entry(size_of(offer)).or_insert((own.size, own.tile));
            (*size, *tile) = (size.min(own.size), tile.min(own.tile));
        }
        let alike = |(offer, (content, own)): (&Offer, (Content, Fitted))| {
            let other = least.get(&size_of(offer)).filter(|&&least| least != (own.size, own.tile));
            let again = other.and_then(|&(size, largest_tile)| {
                let room =
                    Room { types: &[size], least_tile: 0.0, ..self.room(self.per_page(), &[]) };
                fit::together(&Content { largest_tile, ..content }, room)
            });
            again.unwrap_or(own).block
        };
        Ok(Ok(self.offers.iter().zip(fitted).map(alike).collect()))
    }

    /// The pages so far, and then those of the sheets.
    pub fn with_sheets(&self, mut pages: Vec<Block>, mut sheets: Vec<Block>) -> Vec<Block> {
        let (width, height) = Paper(self.print).slot(self.per_page(), self.pages);
        let small = Type::new(self.fonts, 8.0);
        for (index, (sheet, offer)) in sheets.iter_mut().zip(self.offers).enumerate() {
            if !offer.mark.is_empty() {
                let own = small.width(&offer.mark);
                sheet.put(
                    width - own,
                    height + 2.0,
                    &Block::stack(small.lines(&offer.mark, 2.0 * own)),
                );
            }
            *sheet = std::mem::take(sheet).of_class(&format!("sheet puzzle-{index}"));
        }
        self.add_pages(&mut pages, &sheets, self.per_page(), "");
        pages
    }

    pub fn per_page(&self) -> usize {
        self.print.per_page.unwrap_or(1)
    }

    pub fn heading(&self, offer: &Offer) -> String {
        match offer.written().name() {
            Some(_) if self.print.is_book => {
                format!("{}. {}", offer.written().id.index() + 1, offer.heading())
            }
            _ => offer.heading(),
        }
    }

    fn content(&self, offer: &Offer) -> Cancellable<Content> {
        let mut head = vec![Part::Heading(self.heading(offer), 1.6)];
        if !self.print.is_book {
            let is_needed =
                offer.written().name().is_some() || offer.written().analysis.boards().len() > 1;
            head = vec![Part::Heading(self.title.to_owned(), 1.7)];
            head.extend(is_needed.then(|| Part::Heading(offer.heading(), 1.1)));
            head.push(Part::Line(self.phrases.say("Name").to_owned()));
        }
        // A book gives its first puzzle's instructions once, at the front.
        let general = |offer| content::instructions(offer, true);
        if !self.print.is_book || general(offer) != general(&self.offers[0]) {
            head.extend([Part::Space, Part::Text(content::instructions(offer, false))]);
        }
        content::sheet(offer, head)
    }

    fn fit(&self, content: &Content) -> Option<Fitted> {
        let room = self.room(self.per_page(), &[13.0, 12.0, 11.0, 10.0, 9.0]);
        let smallest =
            Room { types: &[8.0, Paper::LEAST_TYPE], least_tile: Paper::LEAST_TILE, ..room };
        match self.print.is_large {
            true => fit::together(content, room),
            // A board that is too large for its share could have a page of its own.
            false if self.per_page() > 1 => {
                fit::together(content, room).or_else(|| fit::together(content, smallest))
            }
            false => {
                fit::together(content, room).or_else(|| fit::with_any_board(content, smallest))
            }
        }
    }

    /// Large print has sizes of its own in place of the `types`.
    pub fn room(&self, per_page: usize, types: &'a [f32]) -> Room<'a> {
        let ((width, height), fonts) = (Paper(self.print).slot(per_page, self.pages), self.fonts);
        match self.print.is_large {
            true => Room {
                width,
                height,
                fonts,
                types: &[18.0, Paper::LARGE_TYPE],
                least_tile: Paper::LARGE_TILE,
            },
            false => Room { width, height, fonts, types, least_tile: 14.0 },
        }
    }

    /// A `title` stands in the top margin. A book's page has its number at the foot.
    pub fn add_pages(&self, pages: &mut Vec<Block>, slots: &[Block], per_page: usize, title: &str) {
        let ((width, height), (columns, _)) =
            (Paper(self.print).slot(per_page, self.pages), Paper::grid(per_page));
        let (whole_width, whole_height) = Paper(self.print).slot(1, self.pages);
        let plain =
            Type::new(self.fonts, if self.print.is_large { Paper::LARGE_TYPE } else { 10.0 })
                .centred();
        for slots in slots.chunks(per_page) {
            let mut area = Block::default();
            let top = if title.is_empty() { 0.0 } else { Paper::GAP };
            if !title.is_empty() {
                area.put(
                    0.0,
                    0.0,
                    &plain
                        .sized(plain.size.max(12.0))
                        .bold()
                        .lines(title, whole_width)
                        .swap_remove(0),
                );
            }
            for (at, block) in slots.iter().enumerate() {
                let (column, row) = ((at % columns) as f32, (at / columns) as f32);
                area.put(column * (width + Paper::GAP), top + row * (height + Paper::GAP), block);
            }
            if self.print.is_book && title.is_empty() {
                let line = plain.lines(&(pages.len() + 1).to_string(), whole_width).swap_remove(0);
                area.put(0.0, whole_height + Paper::GAP - line.height, &line);
            }
            pages.push(self.page(pages.len(), &area));
        }
    }

    /// The first page is on the right of its spread, so its spine is on its left.
    pub fn page(&self, index: usize, area: &Block) -> Block {
        let (width, height) = Paper(self.print).size();
        let left = if index.is_multiple_of(2) {
            Paper(self.print).gutter(self.pages)
        } else {
            Paper::MARGIN
        };
        let mut page = Block::default();
        page.put(left, Paper::MARGIN, area);
        Block { width, height, ..page }
    }
}
