//! Carries out the commands behind code actions and lenses.

use std::sync::Arc;
use std::time::Instant;

use serde_json::Value;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{ExecuteCommandParams, MessageType, Url};

use super::delivery::{apply, deliver};
use super::opening;
use super::revision::{Revision, Settled, in_background};
use super::session::Session;
use crate::analysis::Analysis;
use crate::base::Control;
use crate::files::{Disk, Folder};
use crate::generate::{TimeLimit, USUAL_TIME};
use crate::ide::board_mark::BoardMark;
use crate::ide::{Task, generation};
use crate::loading::IncludeLoader;
use crate::lsp::command_format::CANCEL;
use crate::lsp::commands::{self, CHANGED, OUTDATED, Outcome};
use crate::lsp::new_puzzle::{self, NewPuzzleParams};

/// Returns at once. The work goes on in a task of its own, which no cancelled request can drop
/// while the client still owes it a reply.
pub fn execute(session: &Arc<Session>, params: ExecuteCommandParams) -> Result<()> {
    if params.command == CANCEL {
        session.progress.cancel(None);
        return Ok(());
    }
    let (task, argument) =
        commands::read(params, session.abilities()).map_err(Error::invalid_params)?;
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
        let lists = IncludeLoader {
            library: &session.library,
            store: &Disk::new(&folder),
            control: &control,
        };
        Ok(new_puzzle::make(&order, &lists, &|| started.elapsed(), &control))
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
    let marking =
        in_background(move || Ok(commands::marked(task, mark, revision.document.parsed())));
    let task = marking.await.map_err(|error| error.message)??;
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
    let title = commands::progress_title(&task);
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
    let made = made.map_err(|error| error.message)??;
    let note = made.note.clone();
    let edits_for = move |now: &Analysis| {
        generation::edits(&then.analysis, now, task, &made).ok_or(CHANGED.to_owned())
    };
    deliver(session, uri, &control, edits_for).await?;
    if let Some(note) = note.filter(|_| !control.is_cancelled()) {
        session.client.show_message(MessageType::INFO, note).await;
    }
    Ok(())
}
