//! Places on a board, as a message names them.

use crate::engine::Board;
use crate::engine::lines::Line;
use crate::wording::some_of;

/// `row 3, column 2`.
pub fn cell_name(board: &Board, cell: u32) -> String {
    let (row, column) = board.place(cell as usize);
    format!("row {}, column {}", row + 1, column + 1)
}

/// `A (row 1, column 2), T (row 2, column 2) and 3 more`.
pub fn some_tiles(board: &Board, cells: &[u32]) -> String {
    let name =
        |&cell: &u32| format!("{} ({})", board.face(cell as usize).text(), cell_name(board, cell));
    some_of(&cells.iter().take(5).map(name).collect::<Vec<_>>(), cells.len())
}

/// `from row 3, column 2 going east`.
pub fn line_name(board: &Board, line: &Line) -> String {
    format!("from {} going {}", cell_name(board, line.cells[0]), line.direction.name())
}

/// `row 3 has WINTFR, from column 2`.
pub fn line_reading(board: &Board, line: &Line) -> String {
    let letters: String = line.cells.iter().map(|&cell| board.face(cell as usize).text()).collect();
    let (row, column) = board.place(line.cells[0] as usize);
    let (row, column, way) = (row + 1, column + 1, line.direction.name());
    match line.direction.offset() {
        (0, _) => format!("row {row} has {letters}, from column {column} going {way}"),
        (_, 0) => format!("column {column} has {letters}, from row {row} going {way}"),
        _ => format!("a diagonal has {letters}, {}", line_name(board, line)),
    }
}
