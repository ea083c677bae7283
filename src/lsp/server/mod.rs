//! The one server of both hosts. Messages and finished jobs go in, and messages and jobs come out.
//!
//! Nothing here blocks or searches: all such work is a [`Job`]. Whatever has to wait, for a job, a
//! reply or a time, leaves a closure that is called when that has come.

mod commands;
mod delivery;
mod documents;
mod notifications;
mod progress;
mod requests;
#[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "threads need no other server"))]
mod searches;

use std::collections::HashMap;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use lsp_types::{MessageType, Url};
use serde_json::{Value, json};

use self::documents::Open;
use self::progress::Progress;
pub use self::searches::Search;
use super::abilities::ClientAbilities;
use super::host::Host;
use super::message::{Error, Message, Reply};
use crate::base::{Cancellable, Control, lock};
use crate::loading::Library;

pub struct Server {
    host: Arc<dyn Host>,
    library: Arc<Library>,
    phase: Phase,
    client: ClientAbilities,
    shows_word_hints: bool,
    workspace: Vec<Url>,
    /// By URI as the client spells it.
    documents: HashMap<Url, Open>,
    /// The client's requests that have no reply yet, each with what cancelling it has to stop.
    pending: HashMap<Value, Option<Arc<Control>>>,
    progress: HashMap<u64, Progress>,
    jobs: HashMap<u64, Then<()>>,
    asked: HashMap<u64, Then<Reply>>,
    timers: Vec<(Duration, Then<()>)>,
    numbers_given: u64,
    output: Vec<Output>,
}

type Then<T> = Box<dyn FnOnce(&mut Server, T)>;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    Starting,
    Serving,
    ShutDown,
}

pub enum Output {
    Message(Message),
    Job(Job),
}

/// The host calls `work` on any thread, and then [`Server::finish`], even after a panic. It may
/// call `work` again first, if a file was not at hand.
pub struct Job {
    pub id: u64,
    pub work: Box<dyn Fn() + Send>,
    /// For work that can take many seconds, a way to have it done elsewhere instead.
    #[cfg_attr(not(target_family = "wasm"), expect(dead_code, reason = "any thread will do"))]
    pub search: Option<Search>,
}

/// Where a job leaves its result.
type Slot<T> = Arc<Mutex<Option<Cancellable<T>>>>;

impl Server {
    pub fn new(host: Arc<dyn Host>) -> Self {
        Self {
            host,
            library: Arc::default(),
            phase: Phase::Starting,
            client: ClientAbilities::default(),
            shows_word_hints: true,
            workspace: Vec::new(),
            documents: HashMap::new(),
            pending: HashMap::new(),
            progress: HashMap::new(),
            jobs: HashMap::new(),
            asked: HashMap::new(),
            timers: Vec::new(),
            numbers_given: 0,
            output: Vec::new(),
        }
    }

    pub fn receive(&mut self, Message { id, method, params, result, error }: Message) {
        match method {
            Some(method) if id.is_null() => self.take_notification(&method, params),
            Some(method) => self.take_request(id, &method, params),
            None => {
                if let Some(then) = id.as_u64().and_then(|id| self.asked.remove(&id)) {
                    then(self, error.map_or(Ok(result.unwrap_or_default()), Err));
                }
            }
        }
    }

    pub fn finish(&mut self, job: u64) {
        if let Some(then) = self.jobs.remove(&job) {
            then(self, ());
        }
    }

    /// Does what is due, and returns how long it is until the next thing will be.
    pub fn tick(&mut self) -> Option<Duration> {
        let now = self.host.time();
        let due: Vec<_> = self.timers.extract_if(.., |(time, _)| *time <= now).collect();
        due.into_iter().for_each(|(_, then)| then(self, ()));
        self.timers.iter().map(|(time, _)| time.saturating_sub(now)).min()
    }

    pub fn take_output(&mut self) -> Vec<Output> {
        std::mem::take(&mut self.output)
    }

    pub fn owes_replies(&self) -> bool {
        !self.pending.is_empty()
    }

    pub fn is_shut_down(&self) -> bool {
        self.phase == Phase::ShutDown
    }

    /// Only the first reply to a request is sent.
    pub fn reply(&mut self, id: Value, reply: Reply) {
        if self.pending.remove(&id).is_some() {
            self.output.push(Output::Message(Message::reply(id, reply)));
        }
    }

    fn notify(&mut self, method: &str, params: Value) {
        self.output.push(Output::Message(Message::call(method, params)));
    }

    pub fn tell(&mut self, kind: MessageType, message: &str) {
        if self.phase != Phase::Starting {
            self.notify("window/showMessage", json!({ "type": kind, "message": message }));
        }
    }

    fn ask(&mut self, method: &str, params: Value, then: impl FnOnce(&mut Self, Reply) + 'static) {
        let id = self.number();
        self.asked.insert(id, Box::new(then));
        self.output
            .push(Output::Message(Message { id: id.into(), ..Message::call(method, params) }));
    }

    fn after(&mut self, wait: Duration, then: impl FnOnce(&mut Self) + 'static) {
        self.timers.push((self.host.time() + wait, Box::new(|server, ()| then(server))));
    }

    fn run<T: Send + 'static>(
        &mut self,
        work: impl Fn() -> Cancellable<T> + Send + 'static,
        then: impl FnOnce(&mut Self, Reply<T>) + 'static,
    ) {
        let job = self.job(Slot::default(), work, then);
        self.output.push(Output::Job(job));
    }

    fn job<T: Send + 'static>(
        &mut self,
        slot: Slot<T>,
        work: impl Fn() -> Cancellable<T> + Send + 'static,
        then: impl FnOnce(&mut Self, Reply<T>) + 'static,
    ) -> Job {
        let (id, filled) = (self.number(), Arc::clone(&slot));
        let finish = move |server: &mut Self, ()| {
            let result = lock(&filled).take().ok_or_else(Error::internal);
            then(server, result.and_then(|result| result.or(Err(Error::content_modified()))));
        };
        self.jobs.insert(id, Box::new(finish));
        Job { id, work: Box::new(move || *lock(&slot) = Some(work())), search: None }
    }

    fn number(&mut self) -> u64 {
        self.numbers_given += 1;
        self.numbers_given
    }
}
