//! Lines, as a message names them.

use super::search::{self, Line};
use crate::engine::{Board, Movement, Symbol};
use crate::games::NearMiss;
use crate::games::places::cell_name;

pub fn near_miss(board: &Board, movement: Movement, key: &[Symbol]) -> Option<NearMiss> {
    let (line, lacking) = search::nearest(board, movement, key)?;
    let description = match lacking {
        0 => format!(
            "it runs {}, and the directions are {}",
            line_name(board, &line),
            movement.directions()
        ),
        _ => line_reading(board, &line),
    };
    Some(NearMiss { path: line.cells, lacking, description })
}

/// `from row 3, column 2 going east`.
pub fn line_name(board: &Board, line: &Line) -> String {
    format!("from {} going {}", cell_name(board, line.cells[0]), line.direction.name())
}

/// `row 3 has WINTFR, from column 2`.
fn line_reading(board: &Board, line: &Line) -> String {
    let letters: String = line.cells.iter().map(|&cell| board.face(cell as usize).text()).collect();
    let (row, column) = board.place(line.cells[0] as usize);
    let (row, column, way) = (row + 1, column + 1, line.direction.name());
    match line.direction.offset() {
        (0, _) => format!("row {row} has {letters}, from column {column} going {way}"),
        (_, 0) => format!("column {column} has {letters}, from row {row} going {way}"),
        _ => format!("a diagonal has {letters}, {}", line_name(board, line)),
    }
}
