//! Gets a new board into a document that someone may be typing in, and only onto the text it is for.

use std::sync::Arc;
use std::time::Duration;

use lsp_types::{MessageType, Url};
use serde_json::{Value, json};

use super::Server;
use super::documents::Query;
use crate::base::Control;
use crate::ide::Task;
use crate::ide::board_mark::BoardMark;
use crate::ide::generation::{self, Made};
use crate::lsp::answers::Solved;
use crate::lsp::message::{Error, Reply, read};
use crate::lsp::search::Wanted;
use crate::lsp::to_lsp;

struct Delivery {
    uri: Url,
    task: Task<BoardMark>,
    made: Arc<Made>,
    control: Arc<Control>,
    progress: u64,
}

/// A client that cannot refuse an outdated edit gets one only after a pause this long, which is
/// several times what Neovim holds a change back for.
const PAUSE: Duration = Duration::from_millis(600);
/// A refusal with no change within this time was not caused by typing.
const TIME_TO_SEND_A_CHANGE: Duration = Duration::from_millis(1_500);
const CHANGED: &str = "The board or its words changed meanwhile, so the text was left as it is.";

impl Server {
    pub(super) fn make_board(&mut self, uri: Url, task: Task<BoardMark>) {
        let Some(document) = self.documents.get(&uri).map(|open| &open.revision.document) else {
            return;
        };
        let wanted = Wanted::Board {
            text: document.text().0.to_string(),
            typing_at: document.typing_at(),
            task,
        };
        let title = match task {
            Task::Improve(_) => "Improving the board",
            Task::Fill(_) => "Filling the board",
            _ => "Rolling a board",
        };
        let control = Arc::default();
        let progress = self.track(title, &control, true, Value::Null);
        self.search(uri.clone(), wanted, Arc::clone(&control), move |server, made| {
            let delivery = Delivery { uri, task, made: Arc::default(), control, progress };
            match made.and_then(|made| read(&made)).unwrap_or_else(|fault| Err(fault.message)) {
                Ok(made) => server.deliver(Delivery { made: Arc::new(made), ..delivery }),
                Err(refusal) => server.conclude(delivery, Err(refusal)),
            }
        });
    }

    /// Offers the client the edits for the latest text, until it takes them.
    fn deliver(&mut self, delivery: Delivery) {
        let Some(open) =
            self.documents.get(&delivery.uri).filter(|_| !delivery.control.is_cancelled())
        else {
            return self.end_progress(delivery.progress);
        };
        let (edit, wait) = (open.edit, (open.edited_at + PAUSE).saturating_sub(self.host.time()));
        if !self.client.has_versioned_edits && !wait.is_zero() {
            return self.after(wait, |server| server.deliver(delivery));
        }
        let (uri, task, made) = (delivery.uri.clone(), delivery.task, Arc::clone(&delivery.made));
        let work = Arc::new(move |Solved { analysis, document, .. }: Solved| {
            let edits = generation::edits(analysis, task, &made);
            Ok(json!(edits.map(|edits| to_lsp::workspace_edit(
                to_lsp::text_edits(&edits, document.text()),
                document
            ))))
        });
        let then = Box::new(move |server: &mut Self, change: Reply| match change {
            _ if server.edit_of(&delivery.uri) != Some(edit) || delivery.control.is_cancelled() => {
                server.deliver(delivery)
            }
            Err(fault) => server.conclude(delivery, Err(fault.message)),
            Ok(Value::Null) => server.conclude(delivery, Err(CHANGED.to_owned())),
            Ok(change) => server.apply(change, move |server, outcome| match outcome {
                Ok(()) => server.conclude(delivery, Ok(())),
                Err(refusal) => server.await_change(delivery, edit, refusal, TIME_TO_SEND_A_CHANGE),
            }),
        });
        self.query(&uri, Query { edit: Some(edit), request: None, work, then });
    }

    fn await_change(&mut self, delivery: Delivery, edit: u64, refusal: String, left: Duration) {
        const STEP: Duration = Duration::from_millis(20);
        match left.checked_sub(STEP) {
            _ if self.edit_of(&delivery.uri) != Some(edit) => self.deliver(delivery),
            Some(left) => {
                self.after(STEP, move |server| server.await_change(delivery, edit, refusal, left))
            }
            None => self.conclude(delivery, Err(refusal)),
        }
    }

    fn conclude(&mut self, delivery: Delivery, outcome: Result<(), String>) {
        self.end_progress(delivery.progress);
        match (outcome, &delivery.made.note) {
            _ if delivery.control.is_cancelled() => {}
            (Err(refusal), _) => self.warn(&refusal),
            (Ok(()), note) => note.iter().for_each(|note| self.tell(MessageType::INFO, note)),
        }
    }

    /// One try. The error is for the user.
    pub(super) fn apply(
        &mut self,
        edit: Value,
        then: impl FnOnce(&mut Self, Result<(), String>) + 'static,
    ) {
        self.ask("workspace/applyEdit", json!({ "edit": edit }), |server, reply| {
            let reason = match reply {
                Ok(reply) if reply["applied"] == true => return then(server, Ok(())),
                Ok(reply) => read(&reply["failureReason"]).ok(),
                Err(Error { message, .. }) => Some(message),
            };
            let ending =
                reason.map_or(", and gave no reason.".to_owned(), |reason| format!(": {reason}"));
            then(server, Err(format!("The editor did not take the edit{ending}")));
        });
    }
}
