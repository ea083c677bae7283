//! Carries out the commands behind code actions and lenses. Each is answered at once, and what
//! comes of it is a message or an edit.

use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use lsp_types::{MessageType, Url};
use serde_json::{Value, json};

use super::Server;
use super::documents::Query;
use crate::analysis::{ParsedText, summary};
use crate::base::Cancellable;
use crate::ide::board_mark::BoardMark;
use crate::ide::{Task, report};
use crate::lsp::answers::Solved;
use crate::lsp::command_format::{self, ALL, Argument, CANCEL, OUTDATED};
use crate::lsp::host::Kept;
use crate::lsp::message::{Error, Reply, read};
use crate::lsp::own_requests::PageParams;
use crate::lsp::to_lsp;
use crate::page::View;

impl Server {
    pub(super) fn execute(&mut self, params: &Value) -> Reply<()> {
        let name = params["command"].as_str().unwrap_or_default();
        let refuse = |cause: String| Err(Error::invalid_params(cause));
        if name == CANCEL {
            self.cancel_progress(None);
            return Ok(());
        } else if !ALL.contains(&name) {
            return refuse(format!("unknown command {name}"));
        }
        let argument: Argument = match read(&params["arguments"][0]) {
            Ok(argument) => argument,
            Err(error) => {
                return refuse(format!(
                    "{name} takes an object with uri and board: {}",
                    error.message
                ));
            }
        };
        let (task, Argument { uri, mark, version, edits, .. }) =
            (command_format::task(name, &argument), argument);
        let Some(open) = self.documents.get(&uri) else {
            return refuse(format!("{uri} is not open"));
        };
        let revision = Arc::clone(&open.revision);
        match task {
            _ if task.is_none_or(Task::edits_text) && !self.client.applies_edits => {
                return refuse(format!("{name} needs a client with workspace/applyEdit"));
            }
            None if version != Some(revision.document.state.version) => self.warn(OUTDATED),
            None => self.apply(
                json!(to_lsp::workspace_edit(edits, &revision.document)),
                |server, outcome| {
                    outcome.err().into_iter().for_each(|refusal| server.warn(&refusal))
                },
            ),
            Some(task) => self.run(
                move || Ok(marked(task, mark, revision.document.parsed())),
                move |server, task| match task {
                    Ok(Some(Task::ShowReport(mark))) => server.open_report(&uri, mark),
                    Ok(Some(Task::OpenPage(view))) => server.open_page(uri, view, false),
                    Ok(Some(task)) => server.make_board(uri, task),
                    Ok(None) => server.warn("The document has no board with that number."),
                    Err(error) => server.warn(&error.message),
                },
            ),
        }
        Ok(())
    }

    pub(super) fn warn(&mut self, message: &str) {
        self.tell(MessageType::WARNING, message);
    }

    /// Works on the latest text. `then` is not called if the document is closed, or the user is told of a fault.
    fn with_latest(
        &mut self,
        uri: &Url,
        work: impl Fn(Solved) -> Cancellable<Value> + Send + Sync + 'static,
        then: impl FnOnce(&mut Self, Value) + 'static,
    ) {
        let then = Box::new(|server: &mut Self, reply: Reply| match reply {
            Ok(Value::Null) => {}
            Ok(answer) => then(server, answer),
            Err(error) => server.warn(&error.message),
        });
        self.query(uri, Query { edit: None, request: None, work: Arc::new(work), then });
    }

    fn open_report(&mut self, uri: &Url, mark: BoardMark) {
        let write = move |Solved { analysis, .. }: Solved| {
            let Some(board) = mark.find(&analysis.parsed).map(|board| analysis.board(board)) else {
                return Ok(json!({ "refusal": OUTDATED }));
            };
            Ok(match board.scored() {
                Some(scored) => {
                    json!({ "text": report::report(scored)?, "board": board.id.index() + 1 })
                }
                None => {
                    json!({ "refusal": format!("There is no report yet: the board has {}.", summary::no_score(board)) })
                }
            })
        };
        self.with_latest(uri, write, |server, report| {
            if let Some(refusal) = report["refusal"].as_str() {
                return server.warn(refusal);
            }
            let ending = format!("-board-{}.txt", report["board"]);
            server.keep(
                "report",
                ending,
                report["text"].as_str().unwrap_or_default().into(),
                move |server, kept| match kept {
                    None => server.notify("boggle/report", report),
                    Some(Err(error)) => {
                        server.warn(&format!("The report could not be written: {error}"))
                    }
                    Some(Ok((uri, path))) => server.show(json!({ "uri": uri }), move |server| {
                        server.tell(MessageType::INFO, &format!("The report is in {path}"))
                    }),
                },
            );
        });
    }

    fn open_page(&mut self, uri: Url, view: View, allow_outside_lists: bool) {
        let params = PageParams {
            view,
            allow_outside_lists,
            all_days: true,
            pdf: true,
            ..PageParams::default()
        };
        let work = move |solved: Solved| solved.page(&params);
        self.with_latest(&uri.clone(), work, move |server, page| {
            let Some(reason) = page["refusal"].as_str() else {
                let stem = match view {
                    View::Game => "puzzle",
                    View::Worksheets => "worksheets",
                    View::Answers => "answers",
                };
                let notes = read(&page["warnings"]).unwrap_or_default();
                let (ending, content) = match page["pdf"].as_str() {
                    Some(pdf) => (".pdf", BASE64_STANDARD.decode(pdf).unwrap_or_default()),
                    None => (".html", page["html"].as_str().unwrap_or_default().into()),
                };
                return server.keep(stem, ending.to_owned(), content, |server, kept| {
                    server.show_page(kept, notes)
                });
            };
            let refusal = format!("There is no page yet: {reason}.");
            if page["outside"] != true {
                return server.warn(&refusal);
            }
            let (message, actions) = (
                format!("{refusal} Use those words?"),
                json!([{ "title": "Cancel" }, { "title": "Use Them" }]),
            );
            let question =
                json!({ "type": MessageType::WARNING, "message": message, "actions": actions });
            server.ask("window/showMessageRequest", question, move |server, choice| match choice {
                Ok(choice) if choice["title"] == "Use Them" => server.open_page(uri, view, true),
                Ok(_) => {}
                // A client that cannot ask is told the refusal.
                Err(_) => server.warn(&refusal),
            });
        });
    }

    fn show_page(&mut self, kept: Option<Kept>, notes: Vec<String>) {
        let (uri, path) = match kept.unwrap_or(Err("this server has no files".to_owned())) {
            Ok(kept) => kept,
            Err(error) => return self.warn(&format!("The page could not be written: {error}")),
        };
        // The browser is asked for first, since Neovim waits for a key after a long message.
        self.show(json!({ "uri": uri, "external": true }), |_| {});
        // Said even if a browser opens, since the file is what the user hands on.
        let mut message = format!("The page is in {path} until the editor closes.");
        message.extend(notes.iter().map(|note| format!(" Note that {note}.")));
        self.tell(MessageType::INFO, &message);
    }

    fn keep(
        &mut self,
        stem: &'static str,
        ending: String,
        content: Vec<u8>,
        then: impl FnOnce(&mut Self, Option<Kept>) + 'static,
    ) {
        let (host, name) =
            (Arc::clone(&self.host), move |number| format!("{stem}-{number}{ending}"));
        self.run(
            move || Ok(host.keep(&name, &content)),
            |server, kept| then(server, kept.unwrap_or_else(|fault| Some(Err(fault.message)))),
        );
    }

    fn show(&mut self, mut params: Value, otherwise: impl FnOnce(&mut Self) + 'static) {
        if !self.client.shows_documents {
            return otherwise(self);
        }
        params["takeFocus"] = true.into();
        self.ask("window/showDocument", params, |server, reply| {
            if !reply.is_ok_and(|reply| reply["success"] == true) {
                otherwise(server);
            }
        });
    }
}

/// A bare number means the board that has it now, and typing may go on before the work begins.
fn marked(
    task: Task<usize>,
    mark: Option<BoardMark>,
    parsed: &ParsedText,
) -> Option<Task<BoardMark>> {
    let mark_of = |number| Some(BoardMark::new(parsed, parsed.syntax.board_ids().get(number)?));
    let at_end = matches!(task, Task::Roll(_)).then_some(Task::Roll(None));
    task.map_board(|number| mark.or_else(|| mark_of(number))).or(at_end)
}
