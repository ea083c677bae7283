//! The steps of a command that are the same in every host. An error is what to tell the user.

use lsp_types::{ApplyWorkspaceEditResponse, ExecuteCommandParams};

use super::abilities::ClientAbilities;
use super::command_format::{self, ALL, Argument};
use crate::analysis::{Analysis, ParsedText, summary};
use crate::base::Cancellable;
use crate::ide::board_mark::BoardMark;
use crate::ide::{Task, report};

pub const OUTDATED: &str =
    "The text has changed since that was offered, so nothing was done. Try it again.";
pub const CHANGED: &str =
    "The board or its words changed meanwhile, so the text was left as it is.";

pub type Outcome<T = ()> = Result<T, String>;

/// The task is `None` for the command that only carries edits.
pub fn read(
    params: ExecuteCommandParams,
    client: ClientAbilities,
) -> Outcome<(Option<Task<usize>>, Argument)> {
    let name = params.command.as_str();
    if !ALL.contains(&name) {
        return Err(format!("unknown command {name}"));
    }
    let argument = params.arguments.into_iter().next().unwrap_or_default();
    let argument: Argument = serde_json::from_value(argument)
        .map_err(|error| format!("{name} takes an object with uri and board: {error}"))?;
    let task = command_format::task(name, &argument);
    if task.is_none_or(Task::edits_text) && !client.applies_edits {
        return Err(format!("{name} needs a client with workspace/applyEdit"));
    }
    Ok((task, argument))
}

/// A bare number means the board that has it now, and typing may go on before the work begins.
pub fn marked(
    task: Task<usize>,
    mark: Option<BoardMark>,
    parsed: &ParsedText,
) -> Outcome<Task<BoardMark>> {
    let mark_of = |number| Some(BoardMark::new(parsed, parsed.syntax.board_ids().get(number)?));
    let at_end = matches!(task, Task::Roll(_)).then_some(Task::Roll(None));
    let marked = task.map_board(|number| mark.or_else(|| mark_of(number))).or(at_end);
    marked.ok_or("The document has no board with that number.".to_owned())
}

pub fn progress_title<Board>(task: &Task<Board>) -> &'static str {
    match task {
        Task::Improve(_) => "Improving the board",
        Task::Fill(_) => "Filling the board",
        Task::Roll(_) | Task::ShowReport(_) | Task::OpenPage(_) => "Rolling a board",
    }
}

/// The board's number from 1, and its report.
pub fn report(analysis: &Analysis, mark: BoardMark) -> Cancellable<Outcome<(usize, String)>> {
    let Some(board) = mark.find(&analysis.parsed).map(|board| analysis.board(board)) else {
        return Ok(Err(OUTDATED.to_owned()));
    };
    Ok(match board.scored() {
        Some(scored) => Ok((board.id.index() + 1, report::report(scored)?)),
        None => Err(format!("There is no report yet: the board has {}.", summary::no_score(board))),
    })
}

/// What the client's reply to an edit comes to. The error that it takes is the reply's own.
pub fn applied(reply: Outcome<ApplyWorkspaceEditResponse>) -> Outcome {
    let reason = match reply {
        Ok(reply) if reply.applied => return Ok(()),
        Ok(reply) => reply.failure_reason,
        Err(message) => Some(message),
    };
    Err(match reason {
        Some(reason) => format!("The editor did not take the edit: {reason}"),
        None => "The editor did not take the edit, and gave no reason.".to_owned(),
    })
}
