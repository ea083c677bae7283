//! A headless editor: it starts the real binary and speaks JSON-RPC to it.

use std::collections::VecDeque;
use std::io::{BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use serde_json::{Value, json};

pub const BINARY: &str = env!("CARGO_BIN_EXE_boggle-lsp");
/// Only keeps a failing test from hanging; it measures nothing.
const PATIENCE: Duration = Duration::from_secs(120);

pub struct Client {
    pub process: Child,
    /// What has arrived and not been asked for yet.
    pub inbox: VecDeque<Value>,
    /// When the last byte came of the message that was last received, which is before it was parsed.
    pub last_arrival: Instant,
    messages: Receiver<(Instant, Value)>,
    last_id: u64,
}

/// The native server, or with `BOGGLE_TEST_WASM` set the one that the studio's build has made.
pub fn server() -> Command {
    if std::env::var_os("BOGGLE_TEST_WASM").is_none() {
        return Command::new(BINARY);
    }
    let mut node = Command::new("node");
    node.current_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/editors/web"));
    node.args(["--import", "tsx", "test/stdio.ts"]);
    node
}

pub fn full_capabilities() -> Value {
    json!({
        "textDocument": {
            "hover": { "contentFormat": ["markdown", "plaintext"] },
            "publishDiagnostics": { "relatedInformation": true, "tagSupport": { "valueSet": [1] } },
            "documentSymbol": { "hierarchicalDocumentSymbolSupport": true },
            "codeAction": { "codeActionLiteralSupport": { "codeActionKind": { "valueSet": [] } } },
        },
        "workspace": { "applyEdit": true, "workspaceEdit": { "documentChanges": true }, "inlayHint": { "refreshSupport": true } },
        "window": { "showDocument": { "support": true }, "workDoneProgress": true },
    })
}

pub fn range(start: (usize, usize), end: (usize, usize)) -> Value {
    json!({ "start": { "line": start.0, "character": start.1 }, "end": { "line": end.0, "character": end.1 } })
}

pub fn everything() -> Value {
    range((0, 0), (i32::MAX as usize, 0))
}

impl Client {
    pub fn new() -> Self {
        Self::initialized(json!({ "capabilities": full_capabilities() }))
    }

    pub fn initialized(params: Value) -> Self {
        let mut client = Self::spawn(&mut server());
        client.initialize(params);
        client
    }

    pub fn spawn(command: &mut Command) -> Self {
        let mut process = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(process.stdout.take().unwrap());
        let (sender, messages) = channel();
        std::thread::spawn(move || {
            let mut header = String::new();
            while output.read_line(&mut header).is_ok_and(|read| read > 0) {
                let length: usize = header
                    .strip_prefix("Content-Length: ")
                    .expect("only protocol on standard output")
                    .trim()
                    .parse()
                    .unwrap();
                let mut body = vec![0; 2 + length];
                if output.read_exact(&mut body).is_err()
                    || sender
                        .send((Instant::now(), serde_json::from_slice(&body).unwrap()))
                        .is_err()
                {
                    break;
                }
                header.clear();
            }
        });
        Self { process, inbox: VecDeque::new(), last_arrival: Instant::now(), messages, last_id: 0 }
    }

    pub fn initialize(&mut self, params: Value) -> Value {
        let result = self.request("initialize", params);
        self.notify("initialized", json!({}));
        result
    }

    pub fn send_bytes(&mut self, bytes: &[u8]) {
        self.process.stdin.as_mut().unwrap().write_all(bytes).unwrap();
    }

    pub fn send_body(&mut self, body: &[u8]) {
        self.send_bytes(
            &[format!("Content-Length: {}\r\n\r\n", body.len()).as_bytes(), body].concat(),
        );
    }

    pub fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = "2.0".into();
        self.send_body(message.to_string().as_bytes());
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(json!({ "method": method, "params": params }));
    }

    /// Sends a request without waiting, and returns its id.
    pub fn ask(&mut self, method: &str, params: Value) -> u64 {
        self.last_id += 1;
        self.send(json!({ "id": self.last_id, "method": method, "params": params }));
        self.last_id
    }

    pub fn reply_to(&mut self, id: u64) -> Value {
        self.take(|message| message["id"] == id && message["method"].is_null())
    }

    #[track_caller]
    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let id = self.ask(method, params);
        let mut reply = self.reply_to(id);
        assert!(reply["error"].is_null(), "{method}: {reply}");
        reply["result"].take()
    }

    /// The first message that is `wanted`, whether it has arrived or is still to come.
    pub fn take(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        if let Some(index) = self.inbox.iter().position(&wanted) {
            return self.inbox.remove(index).unwrap();
        }
        loop {
            let (arrival, message) =
                self.messages.recv_timeout(PATIENCE).expect("the server should have sent more");
            self.last_arrival = arrival;
            if wanted(&message) {
                return message;
            }
            self.inbox.push_back(message);
        }
    }

    /// Answers the server's next request with this method, and returns its parameters.
    pub fn answer(&mut self, method: &str, result: Value) -> Value {
        let mut request = self.take(|message| message["method"] == method);
        self.send(json!({ "id": request["id"], "result": result }));
        request["params"].take()
    }

    pub fn open(&mut self, uri: &str, text: &str) {
        self.notify("textDocument/didOpen", json!({ "textDocument": { "uri": uri, "languageId": "boggle", "version": 1, "text": text } }));
    }

    pub fn change(&mut self, uri: &str, version: usize, range: Value, text: &str) {
        let changes = json!([{ "range": range, "text": text }]);
        self.notify("textDocument/didChange", json!({ "textDocument": { "uri": uri, "version": version }, "contentChanges": changes }));
    }

    pub fn close(&mut self, uri: &str) {
        self.notify("textDocument/didClose", json!({ "textDocument": { "uri": uri } }));
    }

    /// Parameters that suit any request about a document.
    pub fn params_at(uri: &str, line: usize, character: usize) -> Value {
        json!({
            "textDocument": { "uri": uri },
            "position": { "line": line, "character": character },
            "range": range((line, character), (line, character)),
            "context": { "diagnostics": [], "includeDeclaration": true, "triggerKind": 1 },
            "options": { "tabSize": 2, "insertSpaces": true },
        })
    }

    #[track_caller]
    pub fn at(&mut self, method: &str, uri: &str, line: usize, character: usize) -> Value {
        self.request(&format!("textDocument/{method}"), Self::params_at(uri, line, character))
    }

    #[track_caller]
    pub fn hints(&mut self, uri: &str) -> Vec<String> {
        labels(&self.request(
            "textDocument/inlayHint",
            json!({ "textDocument": { "uri": uri }, "range": everything() }),
        ))
    }

    pub fn diagnostics(&mut self, uri: &str, version: Option<usize>) -> Vec<Value> {
        let mut published = self.take(|message| {
            let params = &message["params"];
            message["method"] == "textDocument/publishDiagnostics"
                && params["uri"] == uri
                && params["version"] == json!(version)
        });
        serde_json::from_value(published["params"]["diagnostics"].take()).unwrap()
    }

    pub fn exit_code(&mut self) -> Option<i32> {
        let started = Instant::now();
        while self.process.try_wait().unwrap().is_none() {
            assert!(started.elapsed() < PATIENCE, "the server should have exited");
            std::thread::sleep(Duration::from_millis(10));
        }
        self.process.wait().unwrap().code()
    }

    /// A figure from Linux's `/proc/PID/status`, in MiB.
    pub fn memory(&self, field: &str) -> Option<f64> {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.process.id())).ok()?;
        let kilobytes: f64 = status
            .lines()
            .find(|line| line.starts_with(field))?
            .split_whitespace()
            .nth(1)?
            .parse()
            .ok()?;
        Some(kilobytes / 1024.0)
    }
}

pub fn labels(hints: &Value) -> Vec<String> {
    hints
        .as_array()
        .unwrap()
        .iter()
        .map(|hint| hint["label"].as_str().unwrap().to_owned())
        .collect()
}

impl Drop for Client {
    fn drop(&mut self) {
        self.process.kill().ok();
        self.process.wait().ok();
    }
}
