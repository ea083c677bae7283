//! Work that a code action or a lens asks the server to do.

use crate::page::View;
use crate::syntax::BoardId;

/// `Board` is how the board is named: by its id, except on the way to the client and back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum Task<Board = BoardId> {
    ShowReport(Board),
    /// Insert a rolled board after this one, or at the end.
    Roll(Option<Board>),
    Fill(Board),
    Improve(Board),
    /// Write the whole document as a page, and open it.
    OpenPage(View),
}

impl<Board> Task<Board> {
    pub fn board(self) -> Option<Board> {
        match self {
            Self::OpenPage(_) => None,
            Self::Roll(after) => after,
            Self::ShowReport(board) | Self::Fill(board) | Self::Improve(board) => Some(board),
        }
    }

    /// Whether it ends in an edit, and not in something to look at.
    pub fn edits_text(self) -> bool {
        !matches!(self, Self::ShowReport(_) | Self::OpenPage(_))
    }

    /// The same task with its board named another way. `None` if `rename` finds no such board.
    pub fn map_board<Other>(
        self,
        rename: impl FnOnce(Board) -> Option<Other>,
    ) -> Option<Task<Other>> {
        Some(match self {
            Self::ShowReport(board) => Task::ShowReport(rename(board)?),
            Self::OpenPage(view) => Task::OpenPage(view),
            Self::Roll(None) => Task::Roll(None),
            Self::Roll(Some(after)) => Task::Roll(Some(rename(after)?)),
            Self::Fill(board) => Task::Fill(rename(board)?),
            Self::Improve(board) => Task::Improve(rename(board)?),
        })
    }
}
