//! Tests against the real binary.

#![expect(clippy::disallowed_methods, reason = "it waits for, or times, another process")]

mod changing;
mod cli;
#[path = "../support/client.rs"]
mod client;
mod commands;
mod editing;
mod features;
mod files;
mod form;
mod games;
mod generate;
mod generated_files;
mod languages;
mod limits;
mod lists;
mod native;
mod new_puzzle;
mod outputs;
mod outside_data;
mod outside_lists;
mod paper;
mod protocol;
mod publishing;
mod rude_words;
mod saved_files;
mod soak;
mod typing;
mod values;
mod words;
mod workbooks;

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};

use serde_json::Value;

const URI: &str = "untitled:puzzle";

#[derive(Debug)]
struct Run {
    code: i32,
    stdout: String,
    stderr: String,
}

fn run(arguments: &[&str], input: impl AsRef<[u8]>) -> Run {
    run_command(Command::new(client::BINARY).args(arguments), input.as_ref())
}

fn run_command(command: &mut Command, input: &[u8]) -> Run {
    let mut process = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that refuses its arguments or its input stops reading.
    process.stdin.take().unwrap().write_all(input).ok();
    let output = process.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        code: output.status.code().expect("no signal"),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

impl Run {
    #[track_caller]
    fn output(self) -> String {
        assert_eq!(self.code, 0, "{self:?}");
        self.stdout
    }

    fn json(&self) -> Value {
        serde_json::from_str(&self.stdout).unwrap()
    }

    #[track_caller]
    fn fails(&self, code: i32, message: &str) {
        assert!(self.code == code && self.stderr.contains(message), "{self:?}");
    }
}

fn write(folder: &Path, name: &str, content: impl AsRef<[u8]>) -> String {
    std::fs::write(folder.join(name), content).unwrap();
    folder.join(name).to_str().unwrap().to_owned()
}

fn codes(diagnostics: &[Value]) -> Vec<&str> {
    diagnostics
        .iter()
        .map(|diagnostic| diagnostic["code"].as_str().unwrap())
        .filter(|&code| code != "dead-tile")
        .collect()
}

/// A board whose search runs to the end of its budget. Four rooms meet at one tile, so a path can
/// visit only two, and the search sees that the word is longer only as it tries each path.
fn exponential_board() -> String {
    let rooms = "AAAAA.AAAAA\n".repeat(4);
    format!("[dictionary]\naaa\n{}\n[board]\n{rooms}.....A.....\n{rooms}", "a".repeat(45))
}

fn opened(mut client: client::Client, text: &str) -> client::Client {
    client.open(URI, text);
    client
}

/// The text after the edits of a code action or of `workspace/applyEdit`. It has to be ASCII.
fn edited(text: &str, edit: &Value) -> String {
    let starts: Vec<usize> =
        [0].into_iter().chain(text.match_indices('\n').map(|(at, _)| at + 1)).collect();
    let offset = |at: &Value| {
        starts[at["line"].as_u64().unwrap() as usize] + at["character"].as_u64().unwrap() as usize
    };
    let mut text = text.to_owned();
    for change in edit["documentChanges"][0]["edits"].as_array().unwrap().iter().rev() {
        let range = offset(&change["range"]["start"])..offset(&change["range"]["end"]);
        text.replace_range(range, change["newText"].as_str().unwrap());
    }
    text
}
