//! Places on a board, as a message names them.

use crate::base::some_of;
use crate::engine::Board;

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
