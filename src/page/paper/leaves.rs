//! Whole printed pages: worksheets, the key, or a book.

use super::content;
use super::fit::{self, Room};
use super::part::Part;
use crate::base::Cancellable;
use crate::page::offer::Offer;
use crate::page::phrases::Phrases;
use crate::render::{Block, Paper, Type};
use crate::syntax::Print;

pub struct Leaves<'a> {
    pub offers: &'a [Offer<'a>],
    pub title: &'a str,
    pub phrases: &'a Phrases,
    pub print: Print,
}

/// A puzzle's share of a page, with the puzzle's index.
type Slot = (usize, Block);

const KEYS_TO_A_PAGE: [usize; 3] = [6, 4, 2];

impl Leaves<'_> {
    /// The worksheets, or the book.
    pub fn puzzles(&self, with_solutions: bool) -> Cancellable<Vec<Block>> {
        let sheets = self.sheets()?;
        let mut pages = Vec::from_iter(self.print.is_book.then(|| self.title_page()));
        let blocks: Vec<Block> = sheets.iter().map(|(_, block)| block.clone()).collect();
        self.add_pages(&mut pages, &blocks, self.per_page(), "");
        if with_solutions {
            pages.push(self.centred_page(pages.len(), self.phrases.say("Solutions"), ""));
            self.add_keys(&mut pages, &sheets, "")?;
        }
        Ok(pages)
    }

    pub fn answers(&self) -> Cancellable<Vec<Block>> {
        let sheets = if self.print.is_book { self.sheets()? } else { Vec::new() };
        let mut pages = Vec::new();
        self.add_keys(&mut pages, &sheets, &self.phrases.with("Answers: {}", self.title))?;
        Ok(pages)
    }

    fn per_page(&self) -> usize {
        self.print.per_page.unwrap_or(1)
    }

    fn heading(&self, offer: &Offer) -> String {
        match offer.written().name() {
            Some(_) if self.print.is_book => {
                format!("{}. {}", offer.written().id.index() + 1, offer.heading())
            }
            _ => offer.heading(),
        }
    }

    fn sheets(&self) -> Cancellable<Vec<Slot>> {
        let (room, mut slots) =
            (self.room(self.per_page(), &[13.0, 12.0, 11.0, 10.0, 9.0]), Vec::new());
        for (index, offer) in self.offers.iter().enumerate() {
            let mut head = vec![Part::Heading(self.heading(offer), 1.6)];
            if !self.print.is_book {
                let is_needed = offer.written().name().is_some() || self.offers.len() > 1;
                head = vec![Part::Heading(self.title.to_owned(), 1.7)];
                head.extend(is_needed.then(|| Part::Heading(offer.heading(), 1.1)));
                head.push(Part::Line(self.phrases.say("Name").to_owned()));
            }
            let blocks = fit::spread(&content::sheet(offer, head)?, room);
            slots.extend(
                blocks
                    .into_iter()
                    .map(|block| (index, block.of_class(&format!("sheet puzzle-{index}")))),
            );
        }
        Ok(slots)
    }

    /// Each page takes as many as can be read, so one long key does not spread out the others.
    fn add_keys(&self, pages: &mut Vec<Block>, sheets: &[Slot], foot: &str) -> Cancellable<()> {
        let room = |per_page| self.room(per_page, &[12.0, 11.0, 10.0, 9.0]);
        let keys = |runs_on| -> Cancellable<Vec<_>> {
            let key = |offer| content::key(offer, vec![self.key_heading(offer, sheets)], runs_on);
            self.offers.iter().map(key).collect()
        };
        let (forms, count, mut done) = ([keys(false)?, keys(true)?], self.offers.len(), 0);
        let choices =
            KEYS_TO_A_PAGE.into_iter().filter(|&per_page| count > 1 && per_page < count + 2);
        while done < count {
            let shared = forms.iter().find_map(|keys| {
                choices.clone().find_map(|per_page| {
                    let blocks = keys[done..]
                        .iter()
                        .take(per_page)
                        .map(|key| fit::together(key, room(per_page)));
                    Some((blocks.collect::<Option<Vec<_>>>()?, per_page))
                })
            });
            let (blocks, per_page) =
                shared.unwrap_or_else(|| (fit::spread(&forms[0][done], room(1)), 1));
            self.add_pages(pages, &blocks, per_page, foot);
            done += per_page;
        }
        Ok(())
    }

    fn key_heading(&self, offer: &Offer, sheets: &[Slot]) -> Part {
        let mut heading = self.heading(offer);
        if self.print.is_book {
            // The title page is the first.
            let page = 2 + sheets.partition_point(|&(own, _)| own < offer.written().id.index())
                / self.per_page();
            heading += &format!(" ({})", self.phrases.with("page {}", page));
        }
        Part::Heading(heading, 1.15)
    }

    fn room(&self, per_page: usize, types: &'static [f32]) -> Room {
        let (width, height) = Paper(self.print).slot(per_page, self.offers.len());
        match self.print.is_large {
            true => Room {
                width,
                height,
                types: &[18.0, Paper::LARGE_TYPE],
                least_tile: Paper::LARGE_TILE,
            },
            false => Room { width, height, types, least_tile: 14.0 },
        }
    }

    /// Without a `foot`, a book's page has its number there.
    fn add_pages(&self, pages: &mut Vec<Block>, slots: &[Block], per_page: usize, foot: &str) {
        let ((width, height), (columns, _)) =
            (Paper(self.print).slot(per_page, self.offers.len()), Paper::grid(per_page));
        for slots in slots.chunks(per_page) {
            let (whole_width, whole_height) = Paper(self.print).slot(1, self.offers.len());
            let mut area = Block::default();
            for (at, block) in slots.iter().enumerate() {
                let (column, row) = ((at % columns) as f32, (at / columns) as f32);
                area.put(column * (width + Paper::GAP), row * (height + Paper::GAP), block);
            }
            let number = (pages.len() + 1).to_string();
            let foot = if foot.is_empty() && self.print.is_book { &number } else { foot };
            let foot_type = Type::plain(if self.print.is_large { Paper::LARGE_TYPE } else { 10.0 });
            let line = foot_type.centred().lines(foot, whole_width).swap_remove(0);
            area.put(0.0, whole_height + Paper::GAP - line.height, &line);
            pages.push(self.page(pages.len(), &area));
        }
    }

    fn title_page(&self) -> Block {
        self.centred_page(
            0,
            self.title,
            &self.phrases.count(self.offers.len(), "1 puzzle", "{} puzzles"),
        )
    }

    fn centred_page(&self, index: usize, title: &str, below: &str) -> Block {
        let (width, height) = Paper(self.print).slot(1, self.offers.len());
        let mut lines = Type::bold(if title.chars().count() > 40 { 22.0 } else { 34.0 })
            .centred()
            .lines(title, width);
        lines.push(Block::empty(0.0, 18.0));
        lines.extend(Type::plain(18.0).centred().lines(below, width));
        let text = Block::stack(lines);
        self.page(index, &Block::stack([Block::empty(0.0, (height - text.height) / 3.0), text]))
    }

    /// The first page is on the right of its spread, so its spine is on its left.
    fn page(&self, index: usize, area: &Block) -> Block {
        let (width, height) = Paper(self.print).size();
        let left = if index.is_multiple_of(2) {
            Paper(self.print).gutter(self.offers.len())
        } else {
            Paper::MARGIN
        };
        let mut page = Block::default();
        page.put(left, Paper::MARGIN, area);
        Block { width, height, ..page }
    }
}
