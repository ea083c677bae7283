//! Hands each request to the function that answers it.

use std::sync::Arc;
use std::time::Duration;

use lsp_types::{CodeActionParams, Range, Url};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::documents::{Query, Work};
use super::{Phase, Server};
use crate::base::Cancellable;
use crate::lsp::abilities::ClientAbilities;
use crate::lsp::answers::Solved;
use crate::lsp::capabilities;
use crate::lsp::document::Document;
use crate::lsp::message::{Error, Reply, read};

/// After this, a board that is waiting to be filled is offered just that.
const WAIT_FOR_ALL_ACTIONS: Duration = Duration::from_millis(12);
/// Polling works in every editor and for a file anywhere, which watching does not.
const POLL: Duration = Duration::from_millis(250);

impl Server {
    pub(super) fn take_request(&mut self, id: Value, method: &str, params: Value) {
        self.pending.insert(id.clone(), None);
        let reply = match (self.phase, method) {
            (Phase::Starting, "initialize") => Ok(Some(self.initialize(&params))),
            (Phase::Starting, _) => {
                Err(Error::new(Error::NOT_INITIALIZED, "Server not initialized"))
            }
            (Phase::ShutDown, _) | (_, "initialize") => {
                Err(Error::new(Error::INVALID_REQUEST, "Invalid request"))
            }
            (_, "shutdown") => {
                self.phase = Phase::ShutDown;
                self.cancel_progress(None);
                Ok(Some(Value::Null))
            }
            (_, "workspace/executeCommand") => self.execute(&params).map(|()| Some(Value::Null)),
            (_, "boggle/newPuzzle") => self.new_puzzle(id.clone(), &params).map(|()| None),
            (_, "inlayHint/resolve") if !self.is_open(&params["data"]["uri"]) => Ok(Some(params)),
            _ => self.ask_document(id.clone(), method, &params).map(|()| None),
        };
        if let Some(reply) = reply.transpose() {
            self.reply(id, reply);
        }
    }

    fn initialize(&mut self, params: &Value) -> Value {
        (self.phase, self.client) = (Phase::Serving, ClientAbilities::new(params));
        self.workspace = super::notifications::folders(&params["workspaceFolders"]);
        self.workspace.extend(read::<Url>(&params["rootUri"]));
        self.apply_settings(&params["initializationOptions"]);
        self.poll();
        capabilities::of_server(&self.client)
    }

    fn poll(&mut self) {
        self.check_all_files();
        self.after(POLL, Self::poll);
    }

    fn is_open(&self, uri: &Value) -> bool {
        read(uri).is_ok_and(|uri| self.documents.contains_key(&uri))
    }

    fn ask_document(&mut self, id: Value, method: &str, params: &Value) -> Reply<()> {
        let (position, range, all) = (&params["position"], &params["range"], params);
        let word_hints = self.shows_word_hints;
        let uri = params.pointer("/data/uri").unwrap_or(&params["textDocument"]["uri"]);
        let work = match method {
            "textDocument/inlayHint" => {
                with(range, move |own, &range| own.inlay_hints(range, word_hints))
            }
            "inlayHint/resolve" => with(all, |own, hint| own.with_tooltip(hint)),
            "textDocument/hover" => with(position, |own, &at| own.hover(at)),
            "textDocument/completion" => with(position, |own, &at| own.completion(at)),
            "textDocument/documentHighlight" => with(position, |own, &at| own.highlights(at)),
            "textDocument/definition" => with(position, |own, &at| own.definition(at)),
            "textDocument/references" => with(position, |own, &at| own.references(at)),
            "textDocument/codeAction" => {
                self.offer_fill_early(id.clone(), read(all)?);
                with(all, |own, params| own.code_actions(params))
            }
            "textDocument/prepareRename" => with(position, |own, &at| own.prepare_rename(at)),
            "textDocument/rename" => with(all, |own, params| own.rename(params)),
            "textDocument/codeLens" => with(&Value::Null, |own, &()| own.code_lenses()),
            "textDocument/documentLink" => with(&Value::Null, |own, &()| own.links()),
            "textDocument/documentSymbol" => with(&Value::Null, |own, &()| own.symbols()),
            "boggle/preview" => with(all, |own, params| own.preview(params)),
            "boggle/picture" => with(all, |own, params| own.picture(params)),
            "boggle/form" => with(all, |own, params| Ok(own.form(params))),
            "boggle/oneBoard" => with(all, |own, params| Ok(own.one_board(params))),
            "boggle/table" => with(all, |own, params| own.table(params)),
            "boggle/page" => with(all, |own, params| own.page(params)),
            "textDocument/foldingRange" => return self.ask_text(id, uri, |own| json!(own.folds())),
            "textDocument/formatting" => {
                return self.ask_text(id, uri, |own| json!(own.formatting()));
            }
            "textDocument/semanticTokens/full" => {
                return self.ask_text(id, uri, |own| json!(own.tokens(None)));
            }
            "textDocument/semanticTokens/range" => {
                let range: Range = read(range)?;
                return self.ask_text(id, uri, move |own| json!(own.tokens(Some(range))));
            }
            _ => Err(Error::new(Error::UNKNOWN_METHOD, format!("unknown method {method}"))),
        }?;
        // Helix shows whatever hints it is answered and cannot be told to ask again, so it gets the latest.
        // VS Code would drop its lenses for a moment, and the text would jump.
        let takes_latest = matches!(
            method,
            "textDocument/inlayHint"
                | "inlayHint/resolve"
                | "textDocument/codeLens"
                | "boggle/page"
        );
        let uri = read(uri)?;
        let (edit, request) = (self.edit_of(&uri).filter(|_| !takes_latest), Some(id.clone()));
        let may_fail = method == "textDocument/rename";
        let then = Box::new(move |server: &mut Self, reply: Reply| {
            server.reply(id, if may_fail { reply.and_then(unless_failed) } else { reply })
        });
        self.query(&uri, Query { edit, request, work, then });
        Ok(())
    }

    /// Answers from the text alone, without waiting for a search.
    fn ask_text(
        &mut self,
        id: Value,
        uri: &Value,
        answer: impl Fn(&Document) -> Value + Send + 'static,
    ) -> Reply<()> {
        let revision = self.documents.get(&read(uri)?).map(|open| Arc::clone(&open.revision));
        let work = move || Ok(json!(revision.as_ref().map(|own| answer(&own.document))));
        self.run(work, |server, reply| server.reply(id, reply));
        Ok(())
    }

    fn offer_fill_early(&mut self, id: Value, params: CodeActionParams) {
        let edit = self.edit_of(&params.text_document.uri);
        self.after(WAIT_FOR_ALL_ACTIONS, move |server| {
            let open = server.documents.get(&params.text_document.uri);
            let Some(open) = open.filter(|open| open.is_unsettled() && Some(open.edit) == edit)
            else {
                return;
            };
            let revision = Arc::clone(&open.revision);
            server.run(
                move || Ok(revision.document.early_code_actions(&params)),
                |server, early| match early {
                    Ok(actions) if !actions.is_empty() => server.reply(id, Ok(json!(actions))),
                    _ => {}
                },
            );
        });
    }
}

/// For an answer that is a `Result`, whose error is for the user.
fn unless_failed(answer: Value) -> Reply {
    let result: Option<Result<Value, String>> = read(&answer)?;
    result.unwrap_or(Ok(Value::Null)).map_err(|reason| Error::new(Error::FAILED, reason))
}

/// The work of answering with these parameters.
fn with<Params: DeserializeOwned + Send + Sync + 'static, T: Serialize>(
    params: &Value,
    answer: impl Fn(Solved, &Params) -> Cancellable<T> + Send + Sync + 'static,
) -> Reply<Work> {
    let params = read(params)?;
    Ok(Arc::new(move |solved| answer(solved, &params).map(|answer| json!(answer))))
}
