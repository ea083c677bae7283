//! A board without errors, read and ready to be asked for single words.

use crate::analysis::WrittenBoard;
use crate::base::{Cancellable, Span};
use crate::engine::{Board, Budget, Folding, Path, Symbol, Tile, Trace, Tracer, symbols};
use crate::syntax::{BoardReader, with_mark};

#[derive(Debug)]
pub struct OpenBoard<'a> {
    pub written: WrittenBoard<'a>,
    /// Where each tile is written.
    pub tiles: Vec<Span>,
    pub tracer: Tracer,
}

impl<'a> WrittenBoard<'a> {
    /// `None` when the board has errors of its own.
    pub fn open(self) -> Option<OpenBoard<'a>> {
        self.is_readable().then(|| OpenBoard::read_by(self, self.reader()))
    }
}

impl<'a> OpenBoard<'a> {
    pub fn read_by(written: WrittenBoard<'a>, reader: BoardReader) -> Self {
        let read = reader.read(written.syntax());
        Self {
            written,
            tiles: read.tiles,
            tracer: Tracer::new(read.board, written.rules().movement),
        }
    }

    pub fn board(&self) -> &Board {
        self.tracer.board()
    }

    /// The cell whose tile the cursor is on or just after.
    pub fn cell_at(&self, offset: usize) -> Option<usize> {
        let cell = self.tiles.partition_point(|tile| tile.start() <= offset).checked_sub(1)?;
        with_mark(self.written.analysis.text(), self.tiles[cell]).touches(offset).then_some(cell)
    }

    pub fn trace(&self, key: &[Symbol]) -> Cancellable<Trace> {
        if key.is_empty() {
            return Ok(Trace::Absent);
        } else if let Some(path) = self.written.own_path(key)? {
            return Ok(Trace::Found(path.clone()));
        }
        self.tracer.trace(key, &mut Budget::new(Budget::WORD, &self.written.analysis.control))
    }

    pub fn path(&self, key: &[Symbol]) -> Cancellable<Option<Path>> {
        Ok(match self.trace(key)? {
            Trace::Found(path) => Some(path),
            Trace::Absent | Trace::Unknown => None,
        })
    }

    /// Whether the board would have the word if a lone Q were not read as Qu.
    pub fn has_with_plain_q(&self, key: &[Symbol]) -> Cancellable<bool> {
        if !key.contains(&symbols::Q) || !self.board().tiles.contains(&Tile::QU) {
            return Ok(false);
        }
        let reader = BoardReader { q_is_qu: false, ..self.written.reader() };
        Ok(Self::read_by(self.written, reader).path(key)?.is_some())
    }

    /// Whether the board would have the word if both were folded so.
    pub fn has_when_folded(&self, key: &[Symbol], folding: &Folding) -> Cancellable<bool> {
        let key = symbols::refold(key, folding);
        let reader = BoardReader { folding, ..self.written.reader() };
        Ok(Self::read_by(self.written, reader).path(&key)?.is_some())
    }
}
