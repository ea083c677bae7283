//! Commands and New Puzzle. A search holds the thread, and is cancelled by ending the worker.

use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use lsp_types::{ExecuteCommandParams, MessageType, Url};
use serde::Deserialize;
use serde_json::{Value, json};

use super::outside::{self, Error};
use super::shelf::Shelf;
use super::state::{Delivery, Request, State};
use crate::analysis::Analysis;
use crate::base::Control;
use crate::generate::{TimeLimit, USUAL_TIME};
use crate::ide::{Task, generation};
use crate::loading::IncludeLoader;
use crate::lsp::command_format::Argument;
use crate::lsp::commands::{self, CHANGED, OUTDATED, Outcome};
use crate::lsp::new_puzzle::{self, NewPuzzleParams};
use crate::lsp::to_lsp;

const MILLISECONDS_BETWEEN_REPORTS: u128 = 100;

/// Returns false if a file has to arrive first.
pub fn execute(state: &mut State, request: &Request) -> bool {
    let read =
        ExecuteCommandParams::deserialize(&request.params).map_err(|error| error.to_string());
    let (task, argument) = match read.and_then(|params| commands::read(params, state.client)) {
        Ok((Some(task), argument)) if !matches!(task, Task::OpenPage(_)) => (task, argument),
        Ok(_) => {
            return refuse(
                request,
                "this server needs a client with code action literals and boggle/page",
            );
        }
        Err(cause) => return refuse(request, &cause),
    };
    let Some(open) = state.documents.get_mut(&argument.uri) else {
        return refuse(request, &format!("{} is not open", argument.uri));
    };
    if task.edits_text() {
        report_progress(commands::progress_title(&task), &Control::default());
    }
    let Some(analysis) = open.analysis(&state.library) else { return false };
    match run(&request.id, task, argument, analysis) {
        Ok(Some(delivery)) => state.delivery = Some(delivery),
        outcome => finish(&request.id, outcome.map(|_| None)),
    }
    true
}

fn run(
    id: &Value,
    task: Task<usize>,
    argument: Argument,
    then: Arc<Analysis>,
) -> Outcome<Option<Delivery>> {
    let task = commands::marked(task, argument.mark, &then.parsed)?;
    if let Task::ShowReport(mark) = task {
        let (_, text) =
            commands::report(&then, mark).map_err(|cancelled| cancelled.to_string())??;
        outside::notify("boggle/report", json!({ "text": text }));
        return Ok(None);
    }
    let task = task.map_board(|mark| mark.find(&then.parsed)).ok_or(OUTDATED)?;
    let control = &Control::default();
    let clock = &reporting_clock(commands::progress_title(&task), control);
    let limit = TimeLimit { clock, end: USUAL_TIME, control };
    let made = generation::make_board(&then, task, outside::seed().into(), limit)?;
    Ok(Some(Delivery {
        id: id.clone(),
        uri: argument.uri,
        then,
        task,
        made,
        offer: None,
        reply: None,
    }))
}

/// Offers the new board for the latest text, until the client takes it. Returns whether it did anything.
pub fn deliver(state: &mut State) -> bool {
    let Some(mut delivery) = state.delivery.take() else { return false };
    let offered_for = delivery.offer.as_ref().map(|offer| offer.1);
    let outcome = match delivery.reply.take() {
        Some(Ok(())) => Ok(delivery.made.note),
        Some(Err(refusal)) if offered_for == state.version_of(&delivery.uri) => Err(refusal),
        reply => {
            delivery.offer = delivery.offer.filter(|_| reply.is_none());
            match offer(state, &mut delivery) {
                Ok(()) => {
                    state.delivery = Some(delivery);
                    return false;
                }
                Err(refusal) => Err(refusal),
            }
        }
    };
    finish(&delivery.id, outcome);
    true
}

fn offer(state: &mut State, delivery: &mut Delivery) -> Outcome {
    let open = state.documents.get_mut(&delivery.uri).ok_or(CHANGED)?;
    let now = delivery.offer.is_none().then(|| open.analysis(&state.library));
    let Some(now) = now.flatten() else { return Ok(()) };
    let edits =
        generation::edits(&delivery.then, &now, delivery.task, &delivery.made).ok_or(CHANGED)?;
    let edit =
        to_lsp::workspace_edit(to_lsp::text_edits(&edits, open.document.text()), &open.document);
    let version = open.document.state.version;
    let id = state.ask_client("workspace/applyEdit", Some(json!({ "edit": edit })));
    delivery.offer = Some((id, version));
    Ok(())
}

pub fn new_puzzle(state: &State, request: &Request) -> Result<Value, Error> {
    let params = NewPuzzleParams::deserialize(&request.params).map_err(Error::invalid_params)?;
    let order = params.order(outside::seed()).map_err(Error::invalid_params)?;
    let control = &Arc::new(Control::default());
    let store = &Shelf::new(Url::parse("untitled:new").expect("it is valid"));
    let lists = IncludeLoader { library: &state.library, store, control };
    Ok(new_puzzle::make(&order, &lists, &reporting_clock("Making the puzzle", control), control))
}

/// The time from now on. Searches often look at the clock, which is the only chance to report on them.
fn reporting_clock(title: &str, control: &Control) -> impl Fn() -> Duration + Sync {
    let (started, reports) = (outside::time(), AtomicU64::new(0));
    move || {
        let spent = outside::time() - started;
        let due = (spent.as_millis() / MILLISECONDS_BETWEEN_REPORTS) as u64;
        if reports.swap(due, Relaxed) != due {
            report_progress(title, control);
        }
        spent
    }
}

fn report_progress(title: &str, control: &Control) {
    let step =
        json!({ "title": title, "percentage": control.percent(), "message": control.status() });
    outside::notify("boggle/progress", step);
}

fn refuse(request: &Request, cause: &str) -> bool {
    outside::reply(&request.id, Err(Error::invalid_params(cause)));
    true
}

/// Shows the note or the error, and answers the command.
fn finish(id: &Value, outcome: Outcome<Option<String>>) {
    let kind = if outcome.is_ok() { MessageType::INFO } else { MessageType::WARNING };
    if let Some(message) = outcome.unwrap_or_else(Some) {
        outside::notify("window/showMessage", json!({ "type": kind, "message": message }));
    }
    outside::reply(id, Ok(Value::Null));
}
