//! Work-done progress for work that turns out to be long.

use std::sync::Arc;
use std::time::Duration;

use serde_json::{Value, json};

use super::Server;
use crate::base::Control;

pub struct Progress {
    token: Value,
    control: Arc<Control>,
    is_cancellable: bool,
    /// `None` until it is shown. The protocol asks for a percentage that never falls.
    percentage: Option<u32>,
}

const DELAY: Duration = Duration::from_millis(250);
const REFRESH: Duration = Duration::from_millis(200);

impl Server {
    /// Returns the number by which to end it. `token` is the client's own, or `null`.
    pub(super) fn track(
        &mut self,
        title: &'static str,
        control: &Arc<Control>,
        is_cancellable: bool,
        token: Value,
    ) -> u64 {
        let (id, is_given) = (self.number(), !token.is_null());
        let token = if is_given { token } else { format!("boggle-lsp/{id}").into() };
        let (create, control) = (json!({ "token": token }), Arc::clone(control));
        self.progress.insert(id, Progress { token, control, is_cancellable, percentage: None });
        self.after(DELAY, move |server| {
            if is_given {
                server.report(id, title);
            } else if server.client.shows_progress && server.progress.contains_key(&id) {
                server.ask("window/workDoneProgress/create", create, move |server, reply| {
                    reply.into_iter().for_each(|_| server.report(id, title))
                });
            }
        });
        id
    }

    fn report(&mut self, id: u64, title: &'static str) {
        let Some(own) = self.progress.get_mut(&id) else { return };
        let kind = if own.percentage.is_some() { "report" } else { "begin" };
        own.percentage = own.percentage.max(Some(own.control.percent()));
        let mut value = json!({ "kind": kind, "title": title, "cancellable": own.is_cancellable, "percentage": own.percentage });
        if let Some(status) = Some(own.control.status()).filter(|status| !status.is_empty()) {
            value["message"] = status.into();
        }
        if let Some(board) = own.control.take_board() {
            value["board"] = board;
        }
        let params = json!({ "token": own.token, "value": value });
        self.notify("$/progress", params);
        self.after(REFRESH, move |server| server.report(id, title));
    }

    pub(super) fn end_progress(&mut self, id: u64) {
        if let Some(own) = self.progress.remove(&id).filter(|own| own.percentage.is_some()) {
            self.notify("$/progress", json!({ "token": own.token, "value": { "kind": "end" } }));
        }
    }

    /// Cancels the work with this token, or with none all that a user may cancel.
    pub(super) fn cancel_progress(&self, token: Option<&Value>) {
        let is_meant =
            |own: &&Progress| own.is_cancellable && token.is_none_or(|token| *token == own.token);
        self.progress.values().filter(is_meant).for_each(|own| own.control.cancel());
    }
}
