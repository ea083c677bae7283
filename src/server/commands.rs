//! The commands behind code actions and lenses. Their names and arguments are public.

use std::path::PathBuf;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
use serde_json::json;
use tempfile::TempDir;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{
    Command, ExecuteCommandParams, MessageType, ShowDocumentParams, TextEdit, Url,
};

use super::revision::{Revision, Settled, in_background};
use super::session::Session;
use super::to_lsp;
use crate::control::Control;
use crate::generate::Patience;
use crate::ide::{Task, generation, report};
use crate::lock;

const SHOW_REPORT: &str = "boggle.showReport";
const ROLL: &str = "boggle.rollBoard";
const FILL: &str = "boggle.fillBoard";
const IMPROVE: &str = "boggle.improveBoard";
const CANCEL: &str = "boggle.cancel";
const APPLY_EDITS: &str = "boggle.applyEdits";
pub const ALL: [&str; 6] = [SHOW_REPORT, ROLL, FILL, IMPROVE, CANCEL, APPLY_EDITS];

const SEARCH_TIME: Duration = Duration::from_secs(10);
/// Improving always uses all its time, with somebody waiting.
const IMPROVE_TIME: Duration = Duration::from_secs(3);
const CHANGED: &str = "The text changed meanwhile, so it was left as it is.";

/// The one argument of a command.
#[derive(Serialize, Deserialize)]
struct Argument {
    uri: Url,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    board: Option<usize>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    version: Option<i32>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    edits: Vec<TextEdit>,
}

/// The folder of report files, and how many there are. It is private to the user.
#[derive(Default)]
pub struct Reports(Mutex<(Option<TempDir>, usize)>);

pub fn for_task(title: &str, task: Task, revision: &Revision) -> Command {
    let (name, board) = match task {
        Task::ShowReport { board } => (SHOW_REPORT, Some(board)),
        Task::Roll { after } => (ROLL, after),
        Task::Fill { board } => (FILL, Some(board)),
        Task::Improve { board } => (IMPROVE, Some(board)),
    };
    command(
        title,
        name,
        &Argument { uri: revision.state.uri.clone(), board, version: None, edits: Vec::new() },
    )
}

/// A quick fix for a client whose code actions can only be commands.
pub fn for_edits(title: &str, edits: Vec<TextEdit>, revision: &Revision) -> Command {
    let state = &revision.state;
    command(
        title,
        APPLY_EDITS,
        &Argument { uri: state.uri.clone(), board: None, version: Some(state.version), edits },
    )
}

/// Returns at once. The work goes on in a task of its own, which no cancelled request can drop
/// while the client still owes it a reply.
pub fn execute(session: &Arc<Session>, params: ExecuteCommandParams) -> Result<()> {
    let name = params.command.as_str();
    if name == CANCEL {
        session.progress.cancel(None);
        return Ok(());
    } else if !ALL.contains(&name) {
        return Err(Error::invalid_params(format!("unknown command {name}")));
    } else if name != SHOW_REPORT && !session.abilities().applies_edits {
        return Err(Error::invalid_params(format!(
            "{name} needs a client with workspace/applyEdit"
        )));
    }
    let argument: Argument = serde_json::from_value(
        params.arguments.into_iter().next().unwrap_or_default(),
    )
    .map_err(|error| {
        Error::invalid_params(format!("{name} takes an object with uri and board: {error}"))
    })?;
    let revision = session
        .current(&argument.uri)
        .ok_or_else(|| Error::invalid_params(format!("{} is not open", argument.uri)))?;
    let board = argument.board.unwrap_or(0);
    let task = match name {
        SHOW_REPORT => Some(Task::ShowReport { board }),
        ROLL => Some(Task::Roll { after: argument.board }),
        FILL => Some(Task::Fill { board }),
        IMPROVE => Some(Task::Improve { board }),
        _ => None,
    };
    let session = Arc::clone(session);
    tokio::spawn(async move {
        let outcome = match task {
            Some(Task::ShowReport { board }) => show_report(&session, &argument.uri, board).await,
            Some(task) => generate(&session, &revision, task).await,
            None if argument.version == Some(revision.state.version) => {
                apply(&session, &revision, argument.edits).await
            }
            None => Err(CHANGED.to_owned()),
        };
        if let Err(message) = outcome {
            session.client.show_message(MessageType::WARNING, message).await;
        }
    });
    Ok(())
}

impl Reports {
    pub fn delete(&self) {
        lock(&self.0).0 = None;
    }

    /// Each report is a new file, since an editor may not reload one that it has open.
    fn write(&self, board: usize, text: &str) -> std::io::Result<PathBuf> {
        let (folder, count) = &mut *lock(&self.0);
        let folder = match folder {
            Some(folder) => folder,
            None => folder.insert(TempDir::with_prefix("boggle-lsp-")?),
        };
        *count += 1;
        let path = folder.path().join(format!("report-{count}-board-{}.txt", board + 1));
        std::fs::write(&path, text)?;
        Ok(path)
    }
}

/// What to tell the user when a command does not succeed.
type Outcome = std::result::Result<(), String>;

fn command(title: &str, name: &str, argument: &Argument) -> Command {
    Command::new(title.to_owned(), name.to_owned(), Some(vec![json!(argument)]))
}

async fn show_report(session: &Arc<Session>, uri: &Url, board: usize) -> Outcome {
    let writer = Arc::clone(session);
    let written = session.query_latest(uri, move |analysis, _| {
        Some(writer.reports.write(
            board,
            &(board < analysis.board_count()).then(|| report::report(analysis, board))??,
        ))
    });
    let written = written
        .await
        .map_err(|error| error.message)?
        .ok_or("That board has no score, and so no report.")?;
    let path = written.map_err(|error| format!("The report could not be written: {error}"))?;
    let where_it_is = || format!("The report is in {}", path.display());
    let uri = Url::from_file_path(&path)
        .ok()
        .filter(|_| session.abilities().shows_documents)
        .ok_or_else(where_it_is)?;
    let shown = session
        .client
        .show_document(ShowDocumentParams {
            uri,
            external: None,
            take_focus: Some(true),
            selection: None,
        })
        .await;
    if shown == Ok(true) { Ok(()) } else { Err(where_it_is()) }
}

async fn generate(session: &Arc<Session>, revision: &Revision, task: Task) -> Outcome {
    let then: Arc<Settled> = revision.settled().await.map_err(|_| CHANGED)?;
    let (title, time) = match task {
        Task::Improve { .. } => ("Improving the board", IMPROVE_TIME),
        Task::Fill { .. } => ("Filling the board", SEARCH_TIME),
        _ => ("Rolling a board", SEARCH_TIME),
    };
    let control = Arc::new(Control::default());
    let progress = session.progress.track(session, title, &control, true);
    let (searched, searching) = (Arc::clone(&then), Arc::clone(&control));
    let made = in_background(move || {
        generation::make_board(
            &searched.analysis,
            task,
            rand::random(),
            Patience { deadline: Instant::now() + time, control: &searching },
        )
    });
    let made = made.await;
    drop(progress);
    if control.is_cancelled() {
        return Ok(());
    }
    let board = made.map_err(|error| error.message)??;
    let uri = &revision.state.uri;
    let edits = session.query_latest(uri, move |now, revision| {
        Some(to_lsp::text_edits(
            &generation::edits(&then.analysis, now, task, &board)?,
            revision.text(),
        ))
    });
    // Nothing is awaited between the answer and the edit, so this is the revision that it is for.
    match (edits.await.map_err(|error| error.message)?, session.current(uri)) {
        (Some(edits), Some(revision)) => apply(session, &revision, edits).await,
        (None, Some(_)) => Err(CHANGED.to_owned()),
        (_, None) => Ok(()),
    }
}

async fn apply(session: &Session, revision: &Revision, edits: Vec<TextEdit>) -> Outcome {
    let reply = session
        .client
        .apply_edit(to_lsp::workspace_edit(edits, revision, &session.abilities()))
        .await;
    if reply.is_ok_and(|reply| reply.applied) { Ok(()) } else { Err(CHANGED.to_owned()) }
}
