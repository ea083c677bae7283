//! Starts the searches for new boards.

use std::sync::Arc;

use lsp_types::Url;
use serde_json::{Value, json};

use super::{Job, Output, Server, Slot};
use crate::base::{Control, Phrases, lock};
use crate::loading::IncludeLoader;
use crate::lsp::message::{Error, Reply, read};
use crate::lsp::new_puzzle::NewPuzzleParams;
use crate::lsp::search::{Order, Wanted};

/// A job that another server can do, with [`Server::search_for_another`].
pub struct Search {
    order: Arc<Order>,
    /// The host passes progress in, and ends the work once this is cancelled.
    pub control: Arc<Control>,
    slot: Slot<Value>,
}

impl Search {
    pub fn order(&self) -> Value {
        json!(*self.order)
    }

    /// `null` stands for a search that failed.
    pub fn set_result(&self, result: Value) {
        *lock(&self.slot) =
            self.control.check().err().map(Err).or((!result.is_null()).then_some(Ok(result)));
    }
}

impl Server {
    pub(super) fn new_puzzle(&mut self, id: Value, params: &Value) -> Reply<()> {
        let (wanted, control): (NewPuzzleParams, Arc<Control>) = (read(params)?, Arc::default());
        let phrases = Phrases::of(wanted.locale.as_deref());
        wanted.fields.order(0).map_err(|cause| Error::invalid_params(phrases.tell(&cause)))?;
        self.pending.insert(id.clone(), Some(Arc::clone(&control)));
        let token = params.get("workDoneToken").cloned();
        let progress = token.map(|token| self.track("Making the puzzle", &control, false, token));
        let uri = wanted.base.as_ref().map(|base| base.uri.clone());
        let uri = uri.unwrap_or_else(|| Url::parse("untitled:new").expect("it is valid"));
        self.search(uri, Wanted::Puzzle(wanted.into()), control, move |server, made| {
            progress.into_iter().for_each(|progress| server.end_progress(progress));
            server.reply(id, made);
        });
        Ok(())
    }

    pub(super) fn search(
        &mut self,
        uri: Url,
        wanted: Wanted,
        control: Arc<Control>,
        then: impl FnOnce(&mut Self, Reply) + 'static,
    ) {
        let job = self.search_job(Order { uri, seed: self.host.seed(), wanted }, control, then);
        self.output.push(Output::Job(job));
    }

    /// The job for a [`Search::order`]. `done` gets the result.
    pub fn search_for_another(
        &mut self,
        order: &Value,
        control: Arc<Control>,
        done: impl FnOnce(Value) + 'static,
    ) -> Option<Job> {
        Some(self.search_job(read(order).ok()?, control, |_, made| done(made.unwrap_or_default())))
    }

    fn search_job(
        &mut self,
        order: Order,
        control: Arc<Control>,
        then: impl FnOnce(&mut Self, Reply) + 'static,
    ) -> Job {
        let files = self.host.files(&order.uri, &self.workspace, self.client.allows_network_paths);
        let last = self.documents.get(&order.uri).and_then(|open| open.last.clone());
        let (host, library, order) =
            (Arc::clone(&self.host), Arc::clone(&self.library), Arc::new(order));
        let search = Search {
            order: Arc::clone(&order),
            control: Arc::clone(&control),
            slot: Slot::default(),
        };
        let work = move || {
            let lists = IncludeLoader::new(&library, &*files, &control);
            order.run(&*host, &lists, last.as_ref().map(|last| &last.analysis), &control)
        };
        let job = self.job(Arc::clone(&search.slot), work, then);
        Job { search: Some(search), ..job }
    }
}
