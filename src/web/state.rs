//! The open documents and the requests that wait, and what each message does to them.

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use lsp_types::{DidChangeTextDocumentParams, DidOpenTextDocumentParams, InitializeParams, Url};
use serde_json::{Value, from_value, json};

use super::open::Open;
use super::outside::{self, Error};
use crate::analysis::Analysis;
use crate::ide::{Task, generation};
use crate::loading::Library;
use crate::lsp::abilities::{ClientAbilities, loosen_initialize, word_hints_in};
use crate::lsp::capabilities;
use crate::lsp::commands::{self, Outcome};
use crate::lsp::document::DocumentState;

#[derive(Default)]
pub struct State {
    pub client: ClientAbilities,
    pub hides_word_hints: bool,
    pub documents: HashMap<Url, Open>,
    pub library: Library,
    pub requests: VecDeque<Request>,
    pub delivery: Option<Delivery>,
    requests_sent: u64,
}

pub struct Request {
    pub id: Value,
    pub method: String,
    pub params: Value,
    /// The document that it is about, with the version that it had.
    pub about: Option<(Url, i32)>,
}

/// A new board on its way into a document that someone may be typing in.
pub struct Delivery {
    /// Of the command, which is answered at the end.
    pub id: Value,
    pub uri: Url,
    pub then: Arc<Analysis>,
    pub task: Task,
    pub made: generation::Made,
    /// The request that offered it, and the version that it was for.
    pub offer: Option<(Value, i32)>,
    pub reply: Option<Outcome>,
}

impl State {
    pub fn receive(&mut self, mut message: Value) {
        let (id, params) = (message["id"].take(), message["params"].take());
        let Some(method) = message["method"].as_str() else { return self.take_reply(&id, message) };
        let named = params.pointer("/textDocument/uri").or(params.pointer("/data/uri"));
        let uri = named.and_then(Value::as_str).and_then(|uri| Url::parse(uri).ok());
        if method == "initialize" {
            outside::reply(&id, self.initialize(params).map_err(Error::invalid_params));
        } else if !id.is_null() {
            let about = uri.and_then(|uri| Some((uri.clone(), self.version_of(&uri)?)));
            self.requests.push_back(Request { id, method: method.to_owned(), params, about });
        } else if let Err(error) = self.take_notification(method, uri, params) {
            outside::log(&format!("{method}: {error}"));
        }
    }

    pub fn version_of(&self, uri: &Url) -> Option<i32> {
        self.documents.get(uri).map(|open| open.document.state.version)
    }

    /// Returns the request's id.
    pub fn ask_client(&mut self, method: &str, params: Option<Value>) -> Value {
        self.requests_sent += 1;
        let mut request = json!({ "id": self.requests_sent, "method": method });
        params.into_iter().for_each(|params| request["params"] = params);
        outside::send(request);
        self.requests_sent.into()
    }

    pub fn publish_next(&mut self) -> bool {
        for (uri, open) in self.documents.iter_mut().filter(|(_, open)| !open.has_published) {
            if let Some(Ok(diagnostics)) = open.ask(&self.library, |solved| solved.diagnostics()) {
                open.has_published = true;
                publish(
                    json!({ "uri": uri, "version": open.document.state.version, "diagnostics": diagnostics }),
                );
                return true;
            }
        }
        false
    }

    fn initialize(&mut self, mut params: Value) -> serde_json::Result<Value> {
        self.hides_word_hints = word_hints_in(&params["initializationOptions"]) == Some(false);
        loosen_initialize(&mut params);
        self.client = ClientAbilities::new(&from_value::<InitializeParams>(params)?);
        Ok(json!(capabilities::of_server(&self.client)))
    }

    fn take_notification(
        &mut self,
        method: &str,
        uri: Option<Url>,
        params: Value,
    ) -> serde_json::Result<()> {
        match (method, uri.as_ref().and_then(|uri| self.documents.get_mut(uri))) {
            ("textDocument/didOpen", _) => {
                let item = from_value::<DidOpenTextDocumentParams>(params)?.text_document;
                let state = DocumentState::new(item.uri.clone(), item.version, &item.text);
                self.documents.insert(item.uri, Open::new(state, self.client));
            }
            ("textDocument/didChange", Some(open)) => {
                let change: DidChangeTextDocumentParams = from_value(params)?;
                open.revise(|state| {
                    state.changed(change.text_document.version, &change.content_changes)
                });
            }
            // Saving says that unfinished text is meant, unless it is the editor's own idea.
            ("textDocument/willSave", Some(open))
                if params["reason"] == 1 && open.document.is_calm() =>
            {
                open.revise(|state| DocumentState { is_being_typed: false, ..state });
                self.refresh();
            }
            ("textDocument/didClose", Some(_)) => {
                self.documents.retain(|own, _| Some(own) != uri.as_ref());
                publish(json!({ "uri": uri, "diagnostics": [] }));
            }
            ("workspace/didChangeWatchedFiles", _) => {
                for open in self.documents.values_mut() {
                    open.shelf.forget();
                    open.revise(|state| state);
                }
                self.refresh();
            }
            ("workspace/didChangeConfiguration", _) => {
                self.hides_word_hints = word_hints_in(&params["settings"])
                    .map_or(self.hides_word_hints, |shown| !shown);
                self.refresh();
            }
            ("$/cancelRequest", _) => {
                let at = self.requests.iter().position(|request| request.id == params["id"]);
                if let Some(request) = at.and_then(|at| self.requests.remove(at)) {
                    outside::reply(&request.id, Err(Error::cancelled()));
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn take_reply(&mut self, id: &Value, mut message: Value) {
        let is_offered =
            |delivery: &&mut Delivery| delivery.offer.as_ref().is_some_and(|offer| offer.0 == *id);
        if let Some(delivery) = self.delivery.as_mut().filter(is_offered) {
            let error = message["error"]["message"].as_str().unwrap_or_default().to_owned();
            delivery.reply =
                Some(commands::applied(from_value(message["result"].take()).or(Err(error))));
        }
    }

    fn refresh(&mut self) {
        if self.client.refreshes_hints {
            self.ask_client("workspace/inlayHint/refresh", None);
        }
    }
}

fn publish(params: Value) {
    outside::notify("textDocument/publishDiagnostics", params);
}
