//! Carries out the commands behind code actions and lenses.

use std::sync::Arc;
use std::time::Instant;

use serde_json::Value;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{ExecuteCommandParams, MessageType, Url};

use super::delivery::{apply, deliver};
use super::opening::{self, OUTDATED, Outcome};
use super::revision::{Revision, Settled, in_background};
use super::session::Session;
use crate::analysis::Analysis;
use crate::base::Control;
use crate::files::{Folder, IncludeLoader};
use crate::generate::{TimeLimit, USUAL_TIME};
use crate::ide::board_mark::BoardMark;
use crate::ide::{Task, generation};
use crate::lsp::command_format::{self, ALL, Argument, CANCEL};
use crate::lsp::own_requests::{self, NewPuzzleParams};

const CHANGED: &str = "The board or its words changed meanwhile, so the text was left as it is.";
/// Returns at once. The work goes on in a task of its own, which no cancelled request can drop
/// while the client still owes it a reply.
pub fn execute(session: &Arc<Session>, params: ExecuteCommandParams) -> Result<()> {
    let name = params.command.as_str();
    if name == CANCEL {
        session.progress.cancel(None);
        return Ok(());
    } else if !ALL.contains(&name) {
        return Err(Error::invalid_params(format!("unknown command {name}")));
    }
    let argument = params.arguments.into_iter().next().unwrap_or_default();
    let argument: Argument = serde_json::from_value(argument).map_err(|error| {
        Error::invalid_params(format!("{name} takes an object with uri and board: {error}"))
    })?;
    let task = command_format::task(name, &argument);
    if task.is_none_or(Task::edits_text) && !session.abilities().applies_edits {
        return Err(Error::invalid_params(format!(
            "{name} needs a client with workspace/applyEdit"
        )));
    }
    let revision = session
        .revision(&argument.uri)
        .ok_or_else(|| Error::invalid_params(format!("{} is not open", argument.uri)))?;
    let session = Arc::clone(session);
    tokio::spawn(async move {
        let outcome = match task {
            Some(task) => run(&session, revision, task, argument.mark).await,
            None if argument.version == Some(revision.document.state.version) => {
                apply(&session, &revision, argument.edits).await
            }
            None => Err(OUTDATED.to_owned()),
        };
        if let Err(message) = outcome {
            session.client.show_message(MessageType::WARNING, message).await;
        }
    });
    Ok(())
}

/// The search ends when the request is cancelled, which drops this future.
pub async fn new_puzzle(session: &Arc<Session>, params: NewPuzzleParams) -> Result<Value> {
    struct CancelOnDrop(Arc<Control>);
    impl Drop for CancelOnDrop {
        fn drop(&mut self) {
            self.0.cancel();
        }
    }
    let order = params.order(rand::random()).map_err(Error::invalid_params)?;
    let (session, control) = (Arc::clone(session), Arc::new(Control::default()));
    let _waiting = CancelOnDrop(Arc::clone(&control));
    let made = in_background(move || {
        let (folder, started) = (Folder::default(), Instant::now());
        let lists = IncludeLoader::new(&session.library, &folder, &control);
        Ok(own_requests::new_puzzle(&order, &lists, &|| started.elapsed(), &control))
    });
    made.await
}

async fn run(
    session: &Arc<Session>,
    revision: Arc<Revision>,
    task: Task<usize>,
    mark: Option<BoardMark>,
) -> Outcome {
    let uri = &revision.document.state.uri.clone();
    // A bare number means the board that has it now, and typing may go on before the work begins.
    let marking = in_background(move || {
        let parsed = revision.document.parsed();
        let mark_of = |number| Some(BoardMark::new(parsed, parsed.syntax.board_ids().get(number)?));
        let at_end = matches!(task, Task::Roll(_)).then_some(Task::Roll(None));
        Ok(task.map_board(|number| mark.or_else(|| mark_of(number))).or(at_end))
    });
    let task = marking
        .await
        .map_err(|error| error.message)?
        .ok_or("The document has no board with that number.")?;
    match task {
        Task::ShowReport(mark) => return opening::report(session, uri, mark).await,
        Task::OpenPage(view) => return opening::page(session, uri, view).await,
        Task::Roll(_) | Task::Fill(_) | Task::Improve(_) => {}
    }
    let Some(then) = session.latest(uri).await.map_err(|error| error.message)? else {
        return Ok(());
    };
    let parsed = Arc::clone(&then.analysis.parsed);
    let located = in_background(move || Ok(task.map_board(|mark| mark.find(&parsed))));
    generate(session, uri, then, located.await.map_err(|error| error.message)?.ok_or(OUTDATED)?)
        .await
}

async fn generate(session: &Arc<Session>, uri: &Url, then: Arc<Settled>, task: Task) -> Outcome {
    let title = match task {
        Task::Improve(_) => "Improving the board",
        Task::Fill(_) => "Filling the board",
        Task::Roll(_) | Task::ShowReport(_) | Task::OpenPage(_) => "Rolling a board",
    };
    let control = Arc::new(Control::default());
    let _progress =
        session.progress.track(&session.client, &session.abilities(), title, &control, true);
    let searched = Arc::clone(&then);
    let searching = Arc::clone(&control);
    let made = in_background(move || {
        let started = Instant::now();
        let clock = &|| started.elapsed();
        let limit = TimeLimit { clock, end: USUAL_TIME, control: &searching };
        Ok(generation::make_board(&searched.analysis, task, rand::random(), limit))
    });
    let made = made.await;
    if control.is_cancelled() {
        return Ok(());
    }
    let generation::Made { board, note } = made.map_err(|error| error.message)??;
    let edits_for = move |now: &Analysis| {
        generation::edits(&then.analysis, now, task, &board).ok_or(CHANGED.to_owned())
    };
    deliver(session, uri, &control, edits_for).await?;
    if let Some(note) = note.filter(|_| !control.is_cancelled()) {
        session.client.show_message(MessageType::INFO, note).await;
    }
    Ok(())
}
