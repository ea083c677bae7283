//! New tiles for a board that a document has already: at its own size if the words fit, and else at another.

use super::{Request, Shape};
use crate::base::{Control, limits};
use crate::engine::{Board, Tile};

/// The request's own template first. There is no clock in this, so it is the same on every machine.
pub fn templates(request: &Request) -> Vec<Board> {
    let (own, game) = (request.template.emptied(), request.rules.kind.game());
    let others = match game.least_side {
        None => (game.exact_boards)(request),
        Some(least_side) => {
            // The usual size has room to spare, so those a little below it are worth a try.
            let lacking = least_side(request).saturating_sub(own.width.max(own.height()));
            let first = (lacking.saturating_sub(2)).max(1);
            let mut larger =
                Vec::from_iter([0, 1, 2, 3, 5, 8, 13].map(|more| grown(&own, first + more)));
            larger.dedup_by_key(|board| board.width);
            larger
        }
    };
    [own]
        .into_iter()
        .chain(others)
        .filter(|board| board.tiles.len() <= limits::PAGE_TILES)
        .collect()
}

/// The first of the templates on which a fixed amount of work lays the words, by its number, and the board.
pub fn lay(request: &Request, templates: &[Board], control: &Control) -> Option<(usize, Board)> {
    templates.iter().enumerate().find_map(|(number, template)| {
        let request = Request { template: template.clone(), ..request.clone() };
        let board = (request.rules.kind.game().maker)(&request).ok()?.quickly(control)?;
        Some((number, board))
    })
}

/// With so many more rows and columns, and the same outline.
fn grown(board: &Board, more: usize) -> Board {
    if let Some((shape, rows)) = Shape::of(board) {
        // The middle column stays.
        let more = more.next_multiple_of(2);
        return shape.board(rows + more, board.width + more);
    }
    let (rows, columns) = (board.height() + more, board.width + more);
    let mut larger = Board::blank(rows, columns);
    for (cell, tile) in larger.tiles.iter_mut().enumerate() {
        let scaled = |at: usize, new: usize, old: usize| (2 * at + 1) * old / (2 * new);
        let (row, column) = (
            scaled(cell / columns, rows, board.height()),
            scaled(cell % columns, columns, board.width),
        );
        if board.tiles[row * board.width + column] == Tile::HOLE {
            *tile = Tile::HOLE;
        }
    }
    larger
}
