//! What a worker lends to the server: a way out for messages, a clock and random numbers.

use std::sync::{Arc, Mutex};
use std::time::Duration;

use lsp_types::Url;
use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

use super::shelf::{Shelf, Shelves};
use crate::base::{Control, lock};
use crate::lsp::{Files, Host, Kept, Message};

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_name = sendFromServer)]
    fn send_text(message: &str);
    #[wasm_bindgen(js_namespace = performance)]
    fn now() -> f64;
    #[wasm_bindgen(js_namespace = Math)]
    fn random() -> f64;
    #[wasm_bindgen(js_namespace = console, js_name = error)]
    pub fn log(message: &str);
}

#[derive(Default)]
pub struct Worker {
    pub shelves: Arc<Mutex<Shelves>>,
    /// The search that this worker does for another, and when it last reported on it.
    pub search: Mutex<Option<(Value, Arc<Control>, f64)>>,
}

const MILLISECONDS_BETWEEN_REPORTS: f64 = 100.0;

pub fn send(message: &Message) {
    send_text(&serde_json::to_string(message).expect("its keys are strings"));
}

impl Host for Worker {
    fn files(&self, document: &Url, _: &[Url], _: bool) -> Arc<dyn Files> {
        Arc::new(Shelf { uri: document.clone(), all: Arc::clone(&self.shelves) })
    }

    /// Searches often look at the clock, which is the only chance to report on them.
    fn time(&self) -> Duration {
        if let Some((job, control, reported)) = &mut *lock(&self.search)
            && now() > *reported + MILLISECONDS_BETWEEN_REPORTS
        {
            *reported = now();
            let (percent, status, board) =
                (control.percent(), control.status(), control.take_board());
            let step = json!({ "job": job, "percent": percent, "status": status, "board": board });
            send(&Message::call("boggle/searchStep", step));
        }
        Duration::from_secs_f64(now() / 1000.0)
    }

    fn seed(&self) -> u32 {
        (random() * f64::from(u32::MAX)) as u32
    }

    fn log(&self, message: &str) {
        log(message);
    }

    fn keep(&self, _: &dyn Fn(usize) -> String, _: &[u8]) -> Option<Kept> {
        None
    }
}
