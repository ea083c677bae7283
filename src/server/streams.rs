//! Reads and writes tower-lsp's JSON-RPC messages on the standard streams, each on a thread of its own.
//!
//! tower-lsp's own loop is not used. It ends on a bad message or a panic, hangs on `exit`, and lets
//! waiting requests hold up an edit.

use std::io::{self, Write};
use std::sync::mpsc as blocking;

use serde::Deserialize;
use serde::de::IgnoredAny;
use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};
use tower_lsp::jsonrpc::{self, Id, Request, Response};

use super::frames::{Frame, FrameReader, parse_body};
use crate::lsp::{Error, Message};

pub enum Incoming {
    Message(Message),
    /// The reply to a request that cannot be read.
    Refused(Message),
    TooLarge,
    Skipped(String),
}

pub fn read() -> mpsc::Receiver<Incoming> {
    let (sender, receiver) = mpsc::channel(16);
    std::thread::spawn(move || {
        let mut frames = FrameReader::new(io::stdin().lock());
        while let Ok(Some(frame)) = frames.next_frame() {
            let message = match frame {
                Frame::Body(body) => decode(body),
                Frame::TooLarge => Some(Incoming::TooLarge),
                Frame::Skipped(ends) => Some(Incoming::Skipped(ends)),
            };
            if message.is_some_and(|message| sender.blocking_send(message).is_err()) {
                break;
            }
        }
    });
    receiver
}

/// The receiver is closed when the thread ends: all is written, or the output is closed.
pub fn write() -> (blocking::Sender<Message>, oneshot::Receiver<()>) {
    let (sender, messages) = blocking::channel();
    let (running, ended) = oneshot::channel();
    std::thread::spawn(move || {
        let (_running, mut output) = (running, io::stdout().lock());
        messages.into_iter().try_for_each(|message| -> io::Result<()> {
            let body = encode(message)?;
            write!(output, "Content-Length: {}\r\n\r\n{body}", body.len())?;
            output.flush()
        })
    });
    (sender, ended)
}

fn encode(Message { id, method, params, result, error }: Message) -> serde_json::Result<String> {
    let id = Id::deserialize(id)?;
    let Some(method) = method else {
        let error = error.map(|own| jsonrpc::Error {
            code: own.code.into(),
            message: own.message.into(),
            data: None,
        });
        return serde_json::to_string(&Response::from_parts(
            id,
            error.map_or(Ok(result.unwrap_or_default()), Err),
        ));
    };
    let call = Request::build(method);
    let call = if params.is_null() { call } else { call.params(params) };
    serde_json::to_string(&if id == Id::Null { call } else { call.id(id) }.finish())
}

/// What has no id is logged and skipped, since Neovim throws on a reply whose id is null.
fn decode(body: Vec<u8>) -> Option<Incoming> {
    #[derive(Deserialize)]
    struct Envelope {
        id: Id,
        #[serde(rename = "method")]
        _method: IgnoredAny,
    }
    let fault = match parse_body(&body) {
        Ok(message) if message.get("method").is_none() => {
            return serde_json::from_value(message).ok().map(Incoming::Message);
        }
        Ok(message) => match serde_json::from_value(message).map(Request::into_parts) {
            Ok((method, id, params)) => {
                let call = Message::call(&method, params.unwrap_or(Value::Null));
                return Some(Incoming::Message(Message { id: json!(id), ..call }));
            }
            Err(_) => jsonrpc::Error::invalid_request(),
        },
        Err(_) => jsonrpc::Error::parse_error(),
    };
    tracing::error!("skipped a message: {fault}");
    let id = serde_json::from_slice::<Envelope>(&body).ok().filter(|own| own.id != Id::Null)?.id;
    Some(Incoming::Refused(Message::reply(
        json!(id),
        Err(Error::new(fault.code.code(), fault.message)),
    )))
}
