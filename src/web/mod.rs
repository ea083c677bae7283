//! The host of the language server as WebAssembly, on the one thread of a worker.
//!
//! `editors/shared/server` hands it each message and lets it work in between. That also fetches the
//! files that this asks for, and passes each search to another worker, since a search cannot be interrupted.

mod shelf;
mod worker;

use std::collections::{HashMap, VecDeque};
use std::sync::Arc;

use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use self::shelf::Fetched;
use self::worker::{Worker, log, send};
use crate::base::{Control, limits, lock};
use crate::lsp::{self, Job, Message, Output, Search};

#[wasm_bindgen]
pub struct Server {
    server: lsp::Server,
    worker: Arc<Worker>,
    jobs: VecDeque<Job>,
    /// These lacked a file, and are run again when one arrives.
    parked: Vec<Job>,
    /// By job, those that other workers have.
    searches: HashMap<u64, Search>,
}

#[wasm_bindgen]
impl Server {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        std::panic::set_hook(Box::new(|panic| log(&panic.to_string())));
        let (worker, jobs, parked, searches): (Arc<Worker>, _, _, _) = Default::default();
        Self { server: lsp::Server::new(worker.clone()), worker, jobs, parked, searches }
    }

    /// Takes one JSON-RPC message, and does no long work.
    pub fn receive(&mut self, message: &str) {
        let message: Message = match serde_json::from_str(message) {
            Ok(message) => message,
            Err(error) => return log(&format!("a message is not JSON-RPC: {error}")),
        };
        let (params, job) = (&message.params, message.params["job"].as_u64().unwrap_or(0));
        match message.method.as_deref().unwrap_or_default() {
            "boggle/search" => self.search(job.into(), &params["order"]),
            "boggle/searchStep" => {
                self.searches.get(&job).into_iter().for_each(|Search { control, .. }| {
                    control.report_within_part(params["percent"].as_u64().unwrap_or(0), 100);
                    control.set_status(params["status"].as_str().unwrap_or_default().to_owned());
                    if !params["board"].is_null() {
                        control.offer_board(|| params["board"].clone());
                    }
                })
            }
            "boggle/searchDone" => self.end_search(job, params["result"].clone()),
            "workspace/didChangeWatchedFiles" => lock(&self.worker.shelves).files.clear(),
            "textDocument/didClose" => lock(&self.worker.shelves)
                .files
                .retain(|(uri, _), _| params["textDocument"]["uri"] != *uri),
            _ => {}
        }
        self.server.receive(message);
    }

    /// Takes a file that `boggle/needFile` asked for. Without `bytes` or a `refusal`, there is no such file.
    pub fn supply(
        &mut self,
        uri: String,
        name: String,
        bytes: Option<Vec<u8>>,
        is_outside: bool,
        refusal: Option<String>,
    ) {
        let fetched = Fetched::new(&name, bytes, is_outside, refusal);
        lock(&self.worker.shelves).files.insert((uri, name), Some(fetched));
        self.jobs.extend(self.parked.drain(..));
    }

    /// Does one job, so that newer messages can come between. Returns the milliseconds until there is more to do.
    pub fn work(&mut self) -> Option<f64> {
        self.pass_on();
        if let Some(job) = self.jobs.pop_front() {
            (job.work)();
            let lacking = std::mem::take(&mut lock(&self.worker.shelves).lacking);
            for (uri, name) in lacking.iter().flatten() {
                send(&Message::call(
                    "boggle/needFile",
                    json!({ "uri": uri, "name": name, "mostBytes": limits::FILE_BYTES }),
                ));
            }
            if lacking.is_some() { self.parked.push(job) } else { self.server.finish(job.id) }
        }
        let cancelled = self.searches.iter().find(|(_, search)| search.control.is_cancelled());
        if let Some(job) = cancelled.map(|(&job, _)| job) {
            self.end_search(job, Value::Null);
        }
        let wait = self.server.tick();
        self.pass_on();
        if self.jobs.is_empty() { wait.map(|wait| 1000.0 * wait.as_secs_f64()) } else { Some(0.0) }
    }

    fn pass_on(&mut self) {
        for output in self.server.take_output() {
            match output {
                Output::Message(message) => send(&message),
                Output::Job(Job { id, search: Some(search), .. }) => {
                    send(&Message::call(
                        "boggle/search",
                        json!({ "job": id, "order": search.order() }),
                    ));
                    self.searches.insert(id, search);
                }
                Output::Job(job) => self.jobs.push_back(job),
            }
        }
    }

    fn search(&mut self, job: Value, order: &Value) {
        let control = Arc::<Control>::default();
        *lock(&self.worker.search) = Some((job.clone(), Arc::clone(&control), 0.0));
        let done = move |result| {
            send(&Message::call("boggle/searchDone", json!({ "job": job, "result": result })))
        };
        self.jobs.extend(self.server.search_for_another(order, control, done));
    }

    fn end_search(&mut self, job: u64, result: Value) {
        if let Some(search) = self.searches.remove(&job) {
            send(&Message::call("boggle/endSearch", json!({ "job": job })));
            search.set_result(result);
            self.server.finish(job);
        }
    }
}
