//! What a document prints as a whole: its worksheets, its key, or a book with the pages round its puzzles.

use super::content::{self, Content};
use super::fit;
use super::keys;
use super::leaves::{Leaves, Misfit};
use super::part::Part;
use crate::base::Cancellable;
use crate::render::{Block, Paper, Type};

impl Leaves<'_> {
    pub fn worksheets_or_book(&self) -> Cancellable<Result<Vec<Block>, Misfit>> {
        let sheets = match self.sheets()? {
            Ok(sheets) if self.print.is_book => sheets,
            other => return Ok(other.map(|sheets| self.with_sheets(Vec::new(), sheets))),
        };
        let front = self.front();
        let first_page = front.len() + 1;
        let mut pages = self.with_sheets(front, sheets);
        pages.push(self.title_page(pages.len(), self.phrases.say("Solutions"), &[]));
        keys::add(self, &mut pages, Some(first_page), "")?;
        // A wider margin can only add pages, so this ends.
        match Paper(self.print).gutter(pages.len()) > Paper(self.print).gutter(self.pages) {
            true => Self { pages: pages.len(), ..*self }.worksheets_or_book(),
            false => Ok(Ok(pages)),
        }
    }

    pub fn answers(&self) -> Cancellable<Vec<Block>> {
        let (mut pages, first_page) =
            (Vec::new(), self.print.is_book.then(|| self.front().len() + 1));
        keys::add(self, &mut pages, first_page, &self.phrases.with("Answers: {}", self.title))?;
        Ok(pages)
    }

    /// The pages before the first puzzle, which is on the right.
    fn front(&self) -> Vec<Block> {
        let (phrases, author) =
            (self.phrases, self.offers[0].written().analysis.config.author.as_deref());
        let count = phrases.with("{} puzzle|{} puzzles", self.offers.len());
        let mut pages = vec![self.title_page(0, self.title, &[&count, author.unwrap_or_default()])];
        let room = self.room(1, &[13.0, 12.0, 11.0]);
        let notice = [
            self.title,
            &format!("© {}", author.unwrap_or(self.title)),
            phrases.say("All rights reserved."),
        ];
        let plain = Type::new(self.fonts, room.types[room.types.len() - 1]);
        let notice = Block::stack(notice.iter().flat_map(|line| plain.lines(line, room.width)));
        pages.push(
            self.page(1, &Block::stack([Block::empty(0.0, room.height - notice.height), notice])),
        );

        let under = |heading: &str, items, foot| {
            let head = vec![Part::Heading(heading.to_owned(), 1.6)];
            fit::spread(&Content { head, items, foot, ..Content::default() }, room)
        };
        let how_to = Part::Text(content::instructions(&self.offers[0], true));
        self.add_pages(
            &mut pages,
            &under(phrases.say("How to play"), Vec::new(), vec![how_to]),
            1,
            "",
        );
        let has_names = self.offers.iter().any(|offer| offer.written().name().is_some());
        let contents = |first_page: usize| {
            let page = |index: usize| first_page + index / self.per_page();
            let entries = self
                .offers
                .iter()
                .enumerate()
                .map(|(index, offer)| Part::Entry(self.heading(offer), page(index)));
            let solutions =
                Part::Entry(phrases.say("Solutions").to_owned(), page(self.offers.len() - 1) + 1);
            if has_names {
                under(phrases.say("Contents"), entries.chain([solutions]).collect(), Vec::new())
            } else {
                Vec::new()
            }
        };
        let all = (pages.len() + contents(0).len()).next_multiple_of(2);
        self.add_pages(&mut pages, &contents(all + 1), 1, "");
        if pages.len() < all {
            let lines = vec![Part::Line(String::new()); (room.height / 45.0) as usize];
            self.add_pages(&mut pages, &under(phrases.say("Notes"), Vec::new(), lines), 1, "");
        }
        pages
    }

    fn title_page(&self, index: usize, title: &str, below: &[&str]) -> Block {
        let ((width, height), plain) =
            (Paper(self.print).slot(1, self.pages), Type::new(self.fonts, 18.0).centred());
        let mut lines = plain
            .sized(if title.chars().count() > 40 { 22.0 } else { 34.0 })
            .bold()
            .lines(title, width);
        for text in below {
            lines.push(Block::empty(0.0, 18.0));
            lines.extend(plain.lines(text, width));
        }
        let text = Block::stack(lines);
        self.page(index, &Block::stack([Block::empty(0.0, (height - text.height) / 3.0), text]))
    }
}
