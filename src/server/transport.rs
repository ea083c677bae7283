//! Carries messages between the standard streams and tower-lsp's service.
//!
//! tower-lsp's own loop ends on a bad message or a panic, hangs on `exit`, and lets waiting requests
//! hold up an edit. This one takes each message in order: a notification is finished before the next
//! message is looked at, and a request is started, so that it sees the text of that moment.

use std::io::{self, Write};
use std::panic::AssertUnwindSafe;
use std::sync::{Arc, mpsc as blocking};
use std::task::Poll;
use std::time::Duration;

use futures::{FutureExt, SinkExt, StreamExt};
use serde::Deserialize;
use serde_json::{Value, json};
use tokio::sync::{mpsc, oneshot};
use tokio::task::JoinSet;
use tower_lsp::LspService;
use tower_lsp::jsonrpc::{Error, Id, Request, Response};
use tower_service::Service;

use super::frames::{Frame, FrameReader, parse_body};
use super::handlers::Handlers;
use super::session::Session;
use crate::lsp::abilities::loosen_initialize;
use crate::lsp::own_requests;

enum Incoming {
    Call(Request),
    Reply(Response),
    /// A request that cannot be read, but whose sender can be told so.
    Refused(Id, Error),
    TooLarge,
    Skipped(String),
}

enum Outgoing {
    Call(Request),
    Reply(Response),
    /// A reply whose result is JSON already.
    Written(Id, String),
}

/// A request for hints goes by this name inside, since tower-lsp fixes the result's type under the usual one.
const HINTS: &str = "boggle/hintsAsJson";

/// How long the last answers may take once the client has said goodbye.
const GRACE: Duration = Duration::from_millis(300);

/// Returns whether the client asked to shut down before the end.
pub async fn run(allows_network_paths: bool) -> bool {
    let (mut service, socket) =
        LspService::build(|client| Handlers::new(client, allows_network_paths))
            .custom_method("window/workDoneProgress/cancel", Handlers::cancel_progress)
            .custom_method(HINTS, Handlers::inlay_hints_as_json)
            .custom_method(own_requests::PREVIEW, Handlers::preview)
            .custom_method(own_requests::PAGE, Handlers::page)
            .custom_method(own_requests::PICTURE, Handlers::picture)
            .custom_method(own_requests::NEW_PUZZLE, Handlers::new_puzzle)
            .finish();
    let session: Arc<Session> = Arc::clone(service.inner().session());
    let (mut calls_to_client, mut replies_from_client) = socket.split();
    let mut incoming = spawn_reader();
    let (outgoing, mut writer_ended) = spawn_writer();
    let forwarded = outgoing.clone();
    let forwarder = tokio::spawn(async move {
        while let Some(call) = calls_to_client.next().await {
            forwarded.send(Outgoing::Call(call)).ok();
        }
    });

    let mut waiting = JoinSet::new();
    let mut told_to_stop = std::pin::pin!(stop_signal());
    loop {
        let message = tokio::select! {
            message = incoming.recv() => message,
            _ = &mut writer_ended => {
                session.end();
                return false;
            }
            () = &mut told_to_stop => None,
            () = session.editor_has_gone() => None,
        };
        while waiting.try_join_next().is_some() {}
        match message {
            None => break,
            Some(Incoming::Call(call)) if call.method() == "exit" => break,
            Some(Incoming::Call(call)) => {
                let must_finish_first =
                    call.id().is_none() || matches!(call.method(), "initialize" | "shutdown");
                let mut answer = Box::pin(answer(&mut service, call, outgoing.clone()));
                if must_finish_first {
                    answer.await;
                } else if futures::poll!(&mut answer) == Poll::Pending {
                    waiting.spawn(answer);
                }
            }
            Some(Incoming::Reply(reply)) => _ = replies_from_client.send(reply).await,
            Some(Incoming::Refused(id, error)) => {
                _ = outgoing.send(Outgoing::Reply(Response::from_error(id, error)))
            }
            Some(Incoming::TooLarge) => session.report_oversized_message().await,
            Some(Incoming::Skipped(ends)) => session.lose_document_named_in(&ends),
        }
    }
    tokio::time::timeout(GRACE, waiting.join_all()).await.ok();
    forwarder.abort();
    drop(outgoing);
    tokio::time::timeout(GRACE, writer_ended).await.ok();
    session.end()
}

/// Ends when the system asks the process to end, which must not leave the reports behind.
#[cfg(unix)]
async fn stop_signal() {
    use tokio::signal::unix::{SignalKind, signal};
    let kinds = [SignalKind::terminate(), SignalKind::hangup(), SignalKind::interrupt()];
    let mut signals = kinds.map(|kind| signal(kind).expect("these signals can be caught"));
    futures::future::select_all(signals.iter_mut().map(|signal| Box::pin(signal.recv()))).await;
}

#[cfg(windows)]
async fn stop_signal() {
    use tokio::signal::windows::{ctrl_break, ctrl_c, ctrl_close};
    let (Ok(mut interrupt), Ok(mut pause), Ok(mut close)) = (ctrl_c(), ctrl_break(), ctrl_close())
    else {
        return std::future::pending().await;
    };
    tokio::select! {
        _ = interrupt.recv() => {}
        _ = pause.recv() => {}
        _ = close.recv() => {}
    }
}

fn answer(
    service: &mut LspService<Handlers>,
    call: Request,
    outgoing: blocking::Sender<Outgoing>,
) -> impl Future<Output = ()> + use<> {
    let (id, method) = (call.id().cloned(), call.method().to_owned());
    tracing::debug!(method, ?id, "received");
    let handled = AssertUnwindSafe(service.call(call)).catch_unwind();
    async move {
        let reply = match handled.await {
            Ok(Ok(Some(reply))) => Some(reply),
            // tower-lsp leaves an unknown `$/` request, or a notification with an id, unanswered.
            Ok(_) => id.map(|id| Response::from_error(id, Error::method_not_found())),
            Err(_) => {
                tracing::error!(method, "the handler panicked");
                id.map(|id| Response::from_error(id, Error::internal_error()))
            }
        };
        let Some((id, result)) = reply.map(Response::into_parts) else { return };
        let reply = match result {
            Ok(Value::String(json)) if method == HINTS => Outgoing::Written(id, json),
            result => Outgoing::Reply(Response::from_parts(id, result)),
        };
        outgoing.send(reply).ok();
    }
}

fn spawn_reader() -> mpsc::Receiver<Incoming> {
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
fn spawn_writer() -> (blocking::Sender<Outgoing>, oneshot::Receiver<()>) {
    let (sender, messages) = blocking::channel::<Outgoing>();
    let (running, ended) = oneshot::channel();
    std::thread::spawn(move || {
        let _running = running;
        let mut output = io::stdout().lock();
        messages.into_iter().try_for_each(|message| -> io::Result<()> {
            let body = match message {
                Outgoing::Call(call) => serde_json::to_string(&call)?,
                Outgoing::Reply(reply) => serde_json::to_string(&reply)?,
                Outgoing::Written(id, result) => {
                    format!(r#"{{"jsonrpc":"2.0","id":{},"result":{result}}}"#, json!(id))
                }
            };
            write!(output, "Content-Length: {}\r\n\r\n{body}", body.len())?;
            output.flush()
        })
    });
    (sender, ended)
}

/// What has no id is logged and skipped, since Neovim throws on a reply whose id is null.
fn decode(body: Vec<u8>) -> Option<Incoming> {
    #[derive(Deserialize)]
    struct Envelope {
        id: Id,
        #[serde(rename = "method")]
        _method: serde::de::IgnoredAny,
    }
    let mut message = match parse_body(&body) {
        Ok(Value::Object(message)) => message,
        other => {
            tracing::error!(
                error = other.err().map(|error| error.to_string()),
                "skipped a message that is not a JSON object"
            );
            let envelope: Envelope = serde_json::from_slice(&body).ok()?;
            return (envelope.id != Id::Null)
                .then(|| Incoming::Refused(envelope.id, Error::parse_error()));
        }
    };
    drop(body);
    let id = message.get("id").and_then(|id| Id::deserialize(id).ok()).filter(|id| *id != Id::Null);
    let Some(method) = message.remove("method") else {
        if !message.contains_key("error") {
            message.entry("result").or_insert(Value::Null);
        }
        return serde_json::from_value(message.into()).ok().map(Incoming::Reply);
    };
    let (Value::String(method), true) = (method, message.get("jsonrpc") == Some(&json!("2.0")))
    else {
        tracing::error!("skipped a message that is not JSON-RPC 2.0");
        return Some(Incoming::Refused(id?, Error::invalid_request()));
    };
    // Clients differ on how to send no parameters, and tower-lsp takes only one way for each method.
    let mut params = match method.as_str() {
        "shutdown" => None,
        "initialized" => Some(json!({})),
        _ => message.remove("params").filter(|params| !params.is_null()),
    };
    if let Some(params) = params.as_mut().filter(|_| method == "initialize") {
        loosen_initialize(params);
    }
    let call =
        Request::build(if method == "textDocument/inlayHint" { HINTS.to_owned() } else { method });
    let call = if let Some(params) = params { call.params(params) } else { call };
    Some(Incoming::Call(if let Some(id) = id { call.id(id) } else { call }.finish()))
}
