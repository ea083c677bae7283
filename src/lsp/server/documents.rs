//! The open documents: each has one analysis for each revision, and queries that wait for it.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use lsp_types::Url;
use serde_json::{Value, json};

use super::{Phase, Server, Then};
use crate::analysis::Analysis;
use crate::base::{Cancellable, Control};
use crate::loading::{IncludeLoader, Library};
use crate::lsp::answers::Solved;
use crate::lsp::document::{Document, DocumentState};
use crate::lsp::host::Files;
use crate::lsp::message::{Error, Reply};

pub struct Open {
    pub revision: Arc<Revision>,
    /// A new number for each change of the text, which a revision need not be.
    pub edit: u64,
    pub edited_at: Duration,
    /// The editor has said that the save under way is its own idea.
    pub is_auto_saving: bool,
    /// The last analysis to be finished, of any revision. It saves the next one work.
    pub last: Option<Arc<Settled>>,
    /// Analyses take turns, so this may be an earlier revision, which has been cancelled.
    analyzing: Option<Arc<Revision>>,
    stage: Stage,
    waiting: Vec<Query>,
}

pub struct Revision {
    pub document: Document,
    files: Arc<dyn Files>,
    library: Arc<Library>,
    /// Cancelled when a newer revision replaces this one, or the document is closed.
    control: Arc<Control>,
    /// The client does not know of its cause, and has to be told to ask for hints again.
    is_unforeseen: bool,
}

pub struct Settled {
    pub analysis: Analysis,
    /// Of each file that was asked for, just before it was read.
    versions: Vec<(PathBuf, Option<u64>)>,
}

#[derive(Clone)]
enum Stage {
    Unsettled,
    Settled(Reply<Arc<Settled>>),
    /// One look at the files at a time, so that a stuck disk ties up only one thread.
    Checking,
}

pub struct Query {
    /// The text that it is about. Without one, it starts again whenever an edit overtakes it.
    pub edit: Option<u64>,
    /// It is dropped once this request has a reply.
    pub request: Option<Value>,
    pub work: Work,
    /// It gets `null` for a document that is not open.
    pub then: Then<Reply>,
}

pub type Work = Arc<dyn Fn(Solved) -> Cancellable<Value> + Send + Sync>;

impl Open {
    pub fn state(&self) -> DocumentState {
        self.revision.document.state.clone()
    }

    pub fn is_unsettled(&self) -> bool {
        matches!(self.stage, Stage::Unsettled)
    }
}

impl Server {
    /// Makes `state` the document's newest revision. Unless it `is_edit`, the text is the same.
    pub(super) fn revise(&mut self, state: DocumentState, is_edit: bool) {
        let uri = state.uri.clone();
        let revision = Arc::new(Revision {
            files: self.host.files(&uri, &self.workspace, self.client.allows_network_paths),
            library: Arc::clone(&self.library),
            document: Document::new(state, self.client),
            control: Arc::default(),
            is_unforeseen: !is_edit,
        });
        let (edit, edited_at, stage) = (self.number(), self.host.time(), Stage::Unsettled);
        let mut open = match self.documents.remove(&uri) {
            Some(old) => {
                old.revision.control.cancel();
                if is_edit {
                    Open { revision, stage, edit, edited_at, ..old }
                } else {
                    Open { revision, stage, ..old }
                }
            }
            None => {
                let (is_auto_saving, last, analyzing, waiting) = Default::default();
                Open { revision, edit, edited_at, is_auto_saving, last, analyzing, stage, waiting }
            }
        };
        let waiting = std::mem::take(&mut open.waiting);
        self.documents.insert(uri.clone(), open);
        waiting.into_iter().for_each(|query| self.query(&uri, query));
        self.analyze(uri);
    }

    pub(super) fn close(&mut self, uri: &Url) {
        let Some(open) = self.documents.remove(uri) else { return };
        open.revision.control.cancel();
        open.waiting.into_iter().for_each(|query| self.query(uri, query));
        self.notify("textDocument/publishDiagnostics", json!({ "uri": uri, "diagnostics": [] }));
    }

    pub(super) fn edit_of(&self, uri: &Url) -> Option<u64> {
        self.documents.get(uri).map(|open| open.edit)
    }

    pub(super) fn query(&mut self, uri: &Url, query: Query) {
        match self.documents.get_mut(uri) {
            None => (query.then)(self, Ok(Value::Null)),
            Some(open) if query.edit.is_some_and(|edit| edit != open.edit) => {
                (query.then)(self, Err(Error::content_modified()))
            }
            Some(open) => {
                open.waiting.push(query);
                self.check_files(uri);
            }
        }
    }

    /// Starts the waiting queries, or a new revision if a file has changed since it was read.
    pub(super) fn check_files(&mut self, uri: &Url) {
        let Some(open) = self.documents.get_mut(uri) else { return };
        let Stage::Settled(outcome) = open.stage.clone() else { return };
        let (queries, revision) = (std::mem::take(&mut open.waiting), Arc::clone(&open.revision));
        let Some(settled) = outcome.clone().ok().filter(|own| !own.versions.is_empty()) else {
            return queries.into_iter().for_each(|query| self.start(&revision, &outcome, query));
        };
        open.stage = Stage::Checking;
        let (uri, files) = (uri.clone(), Arc::clone(&revision.files));
        let look =
            move || Ok(settled.versions.iter().all(|(path, old)| files.version(path) == *old));
        self.run(look, move |server, are_same| {
            if are_same == Ok(false) && !revision.control.is_cancelled() {
                server.revise(revision.document.state.clone(), false);
            }
            let open = server.documents.get_mut(&uri).filter(|_| !revision.control.is_cancelled());
            let Some(open) = open else {
                return queries.into_iter().for_each(|query| server.query(&uri, query));
            };
            open.stage = Stage::Settled(outcome.clone());
            if !open.waiting.is_empty() {
                server.check_files(&uri);
            }
            queries.into_iter().for_each(|query| server.start(&revision, &outcome, query));
        });
    }

    fn start(&mut self, revision: &Arc<Revision>, outcome: &Reply<Arc<Settled>>, query: Query) {
        let settled = match outcome {
            _ if query.request.as_ref().is_some_and(|id| !self.pending.contains_key(id)) => return,
            Ok(settled) => Arc::clone(settled),
            Err(fault) => return (query.then)(self, Err(fault.clone())),
        };
        let (uri, own) = (revision.document.state.uri.clone(), Arc::clone(revision));
        let (edit, work) = (self.edit_of(&uri), Arc::clone(&query.work));
        self.run(
            move || work(own.solved(&settled)),
            move |server, reply| {
                let is_overtaken = query.edit.is_none() && server.edit_of(&uri) != edit;
                if is_overtaken || reply == Err(Error::content_modified()) {
                    server.query(&uri, query)
                } else {
                    (query.then)(server, reply)
                }
            },
        );
    }

    fn analyze(&mut self, uri: Url) {
        let Some(open) = self.documents.get_mut(&uri).filter(|open| open.analyzing.is_none())
        else {
            return;
        };
        let revision = Arc::clone(open.analyzing.insert(Arc::clone(&open.revision)));
        let (own, last) = (Arc::clone(&revision), open.last.clone());
        let work = move || {
            own.control.check()?;
            let lists = IncludeLoader::new(&own.library, &*own.files, &own.control);
            let previous = last.as_ref().map(|last| &last.analysis);
            let analysis = own.document.analyze(&lists, previous, Arc::clone(&own.control))?;
            Ok(Arc::new(Settled { analysis, versions: lists.into_versions() }))
        };
        let progress = self.track("Solving", &revision.control, false, Value::Null);
        self.run(work, move |server, outcome| {
            server.end_progress(progress);
            let Some(open) = server.documents.get_mut(&uri) else { return };
            // The document may have been closed and opened again.
            if open.analyzing.take_if(|own| Arc::ptr_eq(own, &revision)).is_none() {
                return;
            }
            if outcome.as_ref().err() != Some(&Error::content_modified()) {
                // After a panic the next analysis starts afresh.
                open.last = outcome.clone().ok();
            }
            if revision.control.is_cancelled() {
                return server.analyze(uri);
            }
            open.stage = Stage::Settled(outcome.clone());
            for query in std::mem::take(&mut open.waiting) {
                server.start(&revision, &outcome, query);
            }
            server.publish(revision, outcome.ok());
        });
    }

    fn publish(&mut self, revision: Arc<Revision>, settled: Option<Arc<Settled>>) {
        if revision.is_unforeseen {
            self.refresh();
        }
        let own = Arc::clone(&revision);
        let find =
            move || settled.as_ref().map_or(Ok(Vec::new()), |all| own.solved(all).diagnostics());
        self.run(find, move |server, found| {
            let DocumentState { uri, version, .. } = &revision.document.state;
            if !revision.control.is_cancelled() && server.phase == Phase::Serving {
                let params = json!({ "uri": uri, "version": version, "diagnostics": found.unwrap_or_default() });
                server.notify("textDocument/publishDiagnostics", params);
            }
        });
    }

    /// Asks the client to fetch hints and lenses again.
    pub(super) fn refresh(&mut self) {
        for (is_able, method) in [
            (self.client.refreshes_hints, "workspace/inlayHint/refresh"),
            (self.client.refreshes_lenses, "workspace/codeLens/refresh"),
        ] {
            if is_able && self.phase == Phase::Serving {
                self.ask(method, Value::Null, |_, _| {});
            }
        }
    }
}

impl Revision {
    fn solved<'a>(&'a self, settled: &'a Settled) -> Solved<'a> {
        Solved {
            document: &self.document,
            analysis: &settled.analysis,
            files: &*self.files,
            library: &self.library,
        }
    }
}
