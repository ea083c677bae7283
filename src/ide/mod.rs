//! Editor features, one a file. Each is a plain function from an analysis, or from the source
//! alone, to plain data with byte offsets. None knows of LSP.

mod add_lines;
pub mod board_mark;
pub mod code_actions;
pub mod code_lens;
pub mod completion;
#[cfg(any(test, fuzzing))]
pub mod exercise;
pub mod generation;
pub mod hover;
pub mod inlay_hints;
pub mod links;
pub mod navigation;
pub mod outline;
pub mod prose;
pub mod report;
mod retile;
pub mod semantic_tokens;
mod setting_docs;
#[cfg(test)]
mod tests;
mod word_table;

/// Work that a code action or lens asks the server to do. Boards are numbered from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Task {
    ShowReport {
        board: usize,
    },
    /// Insert a rolled board after this one, or at the end.
    Roll {
        after: Option<usize>,
    },
    Fill {
        board: usize,
    },
    Improve {
        board: usize,
    },
}

impl Task {
    pub fn board(self) -> Option<usize> {
        match self {
            Self::Roll { after } => after,
            Self::ShowReport { board } | Self::Fill { board } | Self::Improve { board } => {
                Some(board)
            }
        }
    }

    pub fn on_board(self, board: usize) -> Self {
        match self {
            Self::ShowReport { .. } => Self::ShowReport { board },
            Self::Roll { .. } => Self::Roll { after: Some(board) },
            Self::Fill { .. } => Self::Fill { board },
            Self::Improve { .. } => Self::Improve { board },
        }
    }
}
