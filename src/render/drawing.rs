//! What there is to draw of a board, whether as text or as a picture.

use serde::Serialize;

use crate::engine::{Board, Face, Folding, Rules, letters};
use crate::syntax::Print;

#[derive(Clone, Debug, Default, Serialize)]
pub struct Drawing {
    pub columns: usize,
    /// Row by row. A hole is `None`.
    pub tiles: Vec<Option<String>>,
    /// Each cell's mark and value, if letters have values.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub corners: Vec<(&'static str, u32)>,
}

impl Drawing {
    pub fn of(board: &Board, folding: &Folding, rules: &Rules) -> Self {
        Self::of_cells(board, (0..board.tiles.len()).map(Some), board.width, folding, rules)
    }

    /// Some of a board's cells, in rows of their own. `None` leaves a hole.
    pub fn of_cells(
        board: &Board,
        cells: impl Iterator<Item = Option<usize>>,
        columns: usize,
        folding: &Folding,
        rules: &Rules,
    ) -> Self {
        let mut drawing = Self { columns, ..Self::default() };
        for cell in cells {
            let face = cell.map_or(Face::Hole, |cell| board.face(cell));
            drawing.tiles.push((face != Face::Hole).then(|| label(face, folding)));
            if let Some(value) = rules.scoring.value(face) {
                let mark = cell.map_or("", |cell| board.mark(cell).name());
                drawing.corners.push((mark, value));
            }
        }
        drawing
    }

    /// With small letters, if the paper is to have those.
    pub fn into_printed(mut self, print: Print, folding: &Folding) -> Self {
        let tiles = self.tiles.iter_mut().flatten().filter(|_| print.is_lower_case);
        tiles.for_each(|tile| *tile = folding.lower(tile));
        self
    }

    /// The cells that are no holes, with their labels.
    pub fn labels(&self) -> impl Iterator<Item = (usize, &str)> {
        self.tiles.iter().enumerate().filter_map(|(cell, tile)| Some((cell, tile.as_deref()?)))
    }

    pub fn mark(&self, cell: usize) -> &'static str {
        self.corners.get(cell).map_or("", |&(mark, _)| mark)
    }

    /// As it would stand in a file: `Qu`, `E:DL` or `.`.
    pub fn written(&self, cell: usize) -> String {
        match (&self.tiles[cell], self.mark(cell)) {
            (None, _) => ".".to_owned(),
            (Some(label), "") => label.clone(),
            (Some(label), mark) => format!("{label}:{mark}"),
        }
    }
}

/// A tile as it is printed on a die: `A`, `Qu`, `Th`.
pub fn label(face: Face, folding: &Folding) -> String {
    let text = face.text();
    let (first, rest) = text.split_at(letters(&text).next().map_or(0, str::len));
    if rest.is_empty() { text } else { format!("{first}{}", folding.lower(rest)) }
}
