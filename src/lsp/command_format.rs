//! The commands as they travel to the client and back. Their names and arguments are public.

use lsp_types::{Command, TextEdit, Url};
use serde::{Deserialize, Serialize};
use serde_json::json;

use crate::ide::Task;
use crate::ide::board_mark::BoardMark;
use crate::page::View;

const SHOW_REPORT: &str = "boggle.showReport";
const ROLL: &str = "boggle.rollBoard";
const FILL: &str = "boggle.fillBoard";
const IMPROVE: &str = "boggle.improveBoard";
const PLAY: &str = "boggle.play";
const PRINT_WORKSHEETS: &str = "boggle.printWorksheets";
const PRINT_ANSWERS: &str = "boggle.printAnswers";
pub const CANCEL: &str = "boggle.cancel";
const APPLY_EDITS: &str = "boggle.applyEdits";
pub const ALL: [&str; 9] =
    [SHOW_REPORT, ROLL, FILL, IMPROVE, CANCEL, APPLY_EDITS, PLAY, PRINT_WORKSHEETS, PRINT_ANSWERS];

pub const OUTDATED: &str =
    "The text has changed since that was offered, so nothing was done. Try it again.";

/// The one argument of a command.
#[derive(Serialize, Deserialize)]
pub struct Argument {
    pub uri: Url,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub board: Option<usize>,
    /// Outranks `board`, which is only right for the text that the command was made for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub mark: Option<BoardMark>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub version: Option<i32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub edits: Vec<TextEdit>,
}

pub fn for_task(title: &str, task: Task, uri: &Url, mark: Option<BoardMark>) -> Command {
    let name = match task {
        Task::ShowReport(_) => SHOW_REPORT,
        Task::Roll(_) => ROLL,
        Task::Fill(_) => FILL,
        Task::Improve(_) => IMPROVE,
        Task::OpenPage(View::Game) => PLAY,
        Task::OpenPage(View::Worksheets) => PRINT_WORKSHEETS,
        Task::OpenPage(View::Answers) => PRINT_ANSWERS,
    };
    let argument = Argument {
        uri: uri.clone(),
        board: task.board().map(|board| board.index()),
        mark,
        version: None,
        edits: Vec::new(),
    };
    Command::new(title.to_owned(), name.to_owned(), Some(vec![json!(argument)]))
}

/// A quick fix for a client whose code actions can only be commands.
pub fn for_edits(title: &str, edits: Vec<TextEdit>, uri: &Url, version: i32) -> Command {
    let argument =
        Argument { uri: uri.clone(), board: None, mark: None, version: Some(version), edits };
    Command::new(title.to_owned(), APPLY_EDITS.to_owned(), Some(vec![json!(argument)]))
}

/// `None` for the commands that are not tasks.
pub fn task(name: &str, argument: &Argument) -> Option<Task<usize>> {
    let board = argument.board.unwrap_or(0);
    match name {
        SHOW_REPORT => Some(Task::ShowReport(board)),
        ROLL => Some(Task::Roll(argument.board)),
        FILL => Some(Task::Fill(board)),
        IMPROVE => Some(Task::Improve(board)),
        PLAY => Some(Task::OpenPage(View::Game)),
        PRINT_WORKSHEETS => Some(Task::OpenPage(View::Worksheets)),
        PRINT_ANSWERS => Some(Task::OpenPage(View::Answers)),
        _ => None,
    }
}
