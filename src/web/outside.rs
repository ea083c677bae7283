//! What the worker lends to the server: a way out for messages, a clock and random numbers.

use std::time::Duration;

use serde_json::{Value, json};
use wasm_bindgen::prelude::wasm_bindgen;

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

pub struct Error {
    code: i32,
    message: String,
}

impl Error {
    pub fn invalid_params(message: impl ToString) -> Self {
        Self { code: -32602, message: message.to_string() }
    }

    pub fn unknown_method(method: &str) -> Self {
        Self { code: -32601, message: format!("unknown method {method}") }
    }

    pub fn cancelled() -> Self {
        Self { code: -32800, message: "Canceled".to_owned() }
    }

    pub fn content_modified() -> Self {
        Self { code: -32801, message: "Content modified".to_owned() }
    }
}

pub fn send(mut message: Value) {
    message["jsonrpc"] = "2.0".into();
    send_text(&message.to_string());
}

pub fn notify(method: &str, params: Value) {
    let mut message = json!({ "method": method });
    message["params"] = params;
    send(message);
}

pub fn reply(id: &Value, answer: Result<Value, Error>) {
    let mut message = json!({ "id": id });
    match answer {
        Ok(result) => message["result"] = result,
        Err(error) => message["error"] = json!({ "code": error.code, "message": error.message }),
    }
    send(message);
}

pub fn time() -> Duration {
    Duration::from_secs_f64(now() / 1000.0)
}

pub fn seed() -> u32 {
    (random() * f64::from(u32::MAX)) as u32
}
