//! The language server as WebAssembly, on the one thread of a worker.
//!
//! `editors/shared/server` hands it each message and lets it work in between. It also fetches the
//! files that this asks for, and gives each search for a board to a worker of its own.

mod commands;
mod open;
mod outside;
mod requests;
mod shelf;
mod state;

use serde_json::Value;
use wasm_bindgen::prelude::wasm_bindgen;

use self::shelf::Fetched;
use self::state::State;

#[wasm_bindgen]
pub struct Server(State);

#[wasm_bindgen]
impl Server {
    #[wasm_bindgen(constructor)]
    pub fn new() -> Self {
        std::panic::set_hook(Box::new(|panic| outside::log(&panic.to_string())));
        Self(State::default())
    }

    /// Takes one JSON-RPC message, and does no long work.
    pub fn receive(&mut self, message: &str) {
        match serde_json::from_str::<Value>(message) {
            Ok(message) => self.0.receive(message),
            Err(error) => outside::log(&format!("a message is not JSON: {error}")),
        }
    }

    /// Takes a file that `boggle/needFile` asked for. Without `bytes` or a `refusal`, there is no such file.
    pub fn supply(
        &mut self,
        uri: &str,
        name: String,
        bytes: Option<Vec<u8>>,
        is_outside: bool,
        refusal: Option<String>,
    ) {
        let mut documents = self.0.documents.iter_mut();
        if let Some((_, open)) = documents.find(|(own, _)| own.as_str() == uri) {
            let fetched = Fetched::new(&name, bytes, is_outside, refusal);
            open.shelf.put(name, fetched);
        }
    }

    /// Does one piece of work, so that newer messages can come between. Returns whether there was any.
    pub fn work(&mut self) -> bool {
        commands::deliver(&mut self.0)
            || requests::answer_next(&mut self.0)
            || self.0.publish_next()
    }
}
