//! The edits that turn a written board into another, in the style it is written in if it keeps its size.

use crate::analysis::{OpenBoard, WrittenBoard};
use crate::base::{Edit, Span};
use crate::engine::{Board, Face, Mark, Tile};
use crate::render::grid;
use crate::syntax::lines::{line_end, lines};
use crate::syntax::{BoardReader, Layout, tiles, with_mark};

/// `None` if the board's form cannot hold the new tiles.
pub fn retile(open: &OpenBoard, board: &Board) -> Option<Vec<Edit>> {
    let text = open.written.analysis.text();
    let folding = &open.written.analysis.config.folding;
    if (board.width, board.height()) != (open.board().width, open.board().height()) {
        return Some(rewrite(open.written, board));
    }
    let is_lower_case = open
        .tiles
        .iter()
        .find_map(|tile| tile.of(text).chars().find(|c| c.is_alphabetic()))
        .is_some_and(char::is_lowercase);
    let written = |cell: usize| {
        // Where Q means Qu, the lone letter is right in a packed row of either case.
        let is_lone_q =
            board.tiles[cell] == Tile::QU && open.written.rules().q_is_qu && is_lower_case;
        let label = if is_lone_q { "Q".to_owned() } else { grid::label(board.face(cell), folding) };
        if is_lower_case { folding.lower(&label) } else { label }
    };
    let changed =
        (0..board.tiles.len()).filter(|&cell| tile_at(board, cell) != tile_at(open.board(), cell));
    let edit = |cell: usize| match board.mark(cell) == open.board().mark(cell) {
        true => Edit::replace(open.tiles[cell], written(cell)),
        false => Edit::replace(
            with_mark(text, open.tiles[cell]),
            grid::marked_label(board, cell, folding),
        ),
    };
    let in_place: Vec<Edit> = changed.map(edit).collect();
    if reads_as(open.written, &in_place, board) {
        return Some(in_place);
    }
    // A packed row cannot hold `Th`, but the same row with spaces can.
    let rows = open.written.read().rows;
    let labels = grid::labels(board, folding);
    let spaced: Vec<Edit> = rows
        .into_iter()
        .zip(grid::align(&labels, board.width, " "))
        .map(|(row, text)| Edit::replace(row, text))
        .collect();
    (open.written.syntax().layout != Layout::Json && reads_as(open.written, &spaced, board))
        .then_some(spaced)
}

/// Replaces the rows, and any line that gives their size.
pub fn rewrite(written: WrittenBoard, board: &Board) -> Vec<Edit> {
    let (text, syntax) = (written.analysis.text(), written.syntax());
    let above = lines(text, Span::new(syntax.span.start(), syntax.rows.start()));
    let sizes = above.filter(|line| tiles::size_line(line.content.of(text)).is_some());
    let rows = grid::as_source(board, &written.analysis.config.folding);
    let rows = Edit::replace(syntax.rows, rows.trim_end().replace('\n', line_end(text)));
    sizes.map(|line| Edit::delete(line.with_line_end())).chain([rows]).collect()
}

fn reads_as(written: WrittenBoard, edits: &[Edit], board: &Board) -> bool {
    let syntax = written.syntax();
    let back = -(syntax.span.start() as isize);
    let local: Vec<Edit> =
        edits.iter().map(|edit| Edit::replace(edit.span.moved(back), &edit.text)).collect();
    let text = Edit::apply_all(&local, syntax.span.of(written.analysis.text()));
    let read = BoardReader { text: &text, ..written.reader() }.read_alone(syntax.layout);
    read.problems.is_empty()
        && read.board.tiles.len() == board.tiles.len()
        && (0..board.tiles.len()).all(|cell| tile_at(&read.board, cell) == tile_at(board, cell))
}

fn tile_at(board: &Board, cell: usize) -> (Face<'_>, Mark) {
    (board.face(cell), board.mark(cell))
}
