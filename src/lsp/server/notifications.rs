//! What each of the client's notifications does.

use lsp_types::{DidChangeTextDocumentParams, DidOpenTextDocumentParams, Url};
use serde_json::{Value, from_value, json};

use super::{Phase, Server};
use crate::lsp::document::DocumentState;
use crate::lsp::message::{Error, read};

pub fn folders(list: &Value) -> Vec<Url> {
    list.as_array().into_iter().flatten().flat_map(|folder| read(&folder["uri"])).collect()
}

impl Server {
    pub(super) fn take_notification(&mut self, method: &str, params: Value) {
        if method == "$/cancelRequest" {
            self.pending.get(&params["id"]).into_iter().flatten().for_each(|work| work.cancel());
            self.reply(params["id"].clone(), Err(Error::new(Error::CANCELLED, "Canceled")));
        } else if self.phase == Phase::Serving
            && let Err(error) = self.obey(method, params)
        {
            self.host.log(&format!("{method}: {error}"));
        }
    }

    fn obey(&mut self, method: &str, params: Value) -> serde_json::Result<()> {
        let uri = read::<Url>(&params["textDocument"]["uri"]).ok();
        match (method, uri.as_ref().and_then(|uri| self.documents.get_mut(uri))) {
            ("textDocument/didOpen", _) => {
                let item = from_value::<DidOpenTextDocumentParams>(params)?.text_document;
                self.revise(DocumentState::new(item.uri, item.version, &item.text), true);
            }
            ("textDocument/didChange", Some(open)) => {
                let change: DidChangeTextDocumentParams = from_value(params)?;
                let state =
                    open.state().changed(change.text_document.version, &change.content_changes);
                self.revise(state, true);
            }
            ("textDocument/willSave", Some(open)) => open.is_auto_saving = params["reason"] != 1,
            ("textDocument/didSave", Some(open)) => {
                // When the user saves, what was only unfinished while it was being typed counts as meant.
                if !std::mem::take(&mut open.is_auto_saving) && open.revision.document.is_calm() {
                    let state = DocumentState { is_being_typed: false, ..open.state() };
                    self.revise(state, false);
                }
                self.check_all_files();
            }
            ("textDocument/didClose", _) => uri.iter().for_each(|uri| self.close(uri)),
            ("workspace/didChangeWatchedFiles", _) => self.check_all_files(),
            ("workspace/didChangeWorkspaceFolders", _) => {
                let removed = folders(&params["event"]["removed"]);
                self.workspace.retain(|folder| !removed.contains(folder));
                self.workspace.extend(folders(&params["event"]["added"]));
                self.states().into_iter().for_each(|state| self.revise(state, false));
            }
            // A client that sends no settings means "ask me".
            ("workspace/didChangeConfiguration", _)
                if params["settings"].as_object().is_some_and(|all| !all.is_empty()) =>
            {
                self.apply_settings(&params["settings"])
            }
            ("initialized" | "workspace/didChangeConfiguration", _)
                if self.client.answers_configuration =>
            {
                let items = json!({ "items": [{ "section": "boggle" }] });
                self.ask("workspace/configuration", items, |server, settings| {
                    server.apply_settings(&settings.unwrap_or_default()[0])
                });
            }
            ("window/workDoneProgress/cancel", _) => self.cancel_progress(Some(&params["token"])),
            _ => {}
        }
        Ok(())
    }

    /// Takes them with or without their section's name round them, since clients do both.
    pub(super) fn apply_settings(&mut self, settings: &Value) {
        if let Some(shown) = settings.get("boggle").unwrap_or(settings)["wordHints"].as_bool()
            && std::mem::replace(&mut self.shows_word_hints, shown) != shown
            && !self.documents.is_empty()
        {
            self.refresh();
        }
    }

    pub(super) fn check_all_files(&mut self) {
        self.states().iter().for_each(|state| self.check_files(&state.uri));
    }

    /// Stops showing figures for a document whose change was too large to read. `ends` are those of the message.
    pub fn lose_document_named_in(&mut self, ends: &str) {
        let ends = ends.replace("\\/", "/");
        for state in self.states() {
            if ends.contains("textDocument/didChange")
                && ends.contains(&format!("\"{}\"", state.uri))
            {
                self.revise(DocumentState { is_lost: true, ..state }, false);
            }
        }
    }

    fn states(&self) -> Vec<DocumentState> {
        self.documents.values().map(|open| open.state()).collect()
    }
}
