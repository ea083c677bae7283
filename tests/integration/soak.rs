//! Random edits and requests over many documents. Every request has to be answered, and every
//! set of hints has to equal that of the same text opened afresh.

use std::collections::VecDeque;
use std::process::Command;

use rand::prelude::*;
use rand_pcg::Pcg64Mcg;
use serde_json::json;

use crate::client::{BINARY, Client, everything, full_capabilities, range};

const DOCUMENTS: usize = 20;
const MOST_MIB: f64 = 128.0;
const STARTS: [&str; 4] = [
    "rules = boggle\n[dictionary]\ncat, sea, east\nquit\n[board Sky]\nC A T\nS E Qu\nwords = cat, tea\n",
    "pers\nlatg\nsine\nters\n",
    "3\nCAT\nSEAT\nDOG\n\n1\nCATS\nSEAT\nXDOG\nXXXX\n",
    "{\"board\": [[\"c\",\"a\"],\n[\"s\",\"t\"]],\n\"words\": [\"cat\", \"act\"]}",
];
const TYPED: [&str; 16] = [
    "",
    "",
    "a",
    "E",
    "s",
    "T",
    "t",
    " ",
    "\n",
    "\r\n",
    "😀",
    "é",
    "#",
    "?",
    "[board]\n",
    "words = sat",
];
const REQUESTS: [&str; 12] = [
    "hover",
    "completion",
    "definition",
    "references",
    "documentHighlight",
    "codeAction",
    "codeLens",
    "documentSymbol",
    "documentLink",
    "foldingRange",
    "formatting",
    "semanticTokens/full",
];

/// The byte offset of a position, worked out apart from the server's way.
fn offset(text: &str, (line, column): (usize, usize)) -> usize {
    let Some(content) = text.split('\n').nth(line) else { return text.len() };
    let mut units = 0;
    let fitting = content.trim_end_matches('\r').chars().take_while(|c| {
        units += c.len_utf16();
        units <= column
    });
    content.as_ptr() as usize - text.as_ptr() as usize + fitting.map(char::len_utf8).sum::<usize>()
}

/// Prints the server's memory after each tenth of the steps, where the system tells.
fn soak(steps: usize) {
    // With calm typing, a half-typed row is meant to differ from the same text opened afresh.
    let options = json!({ "capabilities": full_capabilities(), "initializationOptions": { "calmTyping": false } });
    // glibc keeps freed memory in up to eight pools for each core, which would hide a leak.
    let mut client = Client::spawn(Command::new(BINARY).env("MALLOC_ARENA_MAX", "1"));
    client.initialize(options);
    let mut random = Pcg64Mcg::seed_from_u64(6);
    let mut texts: [Option<String>; DOCUMENTS] = Default::default();
    let (mut waiting, mut memory, mut comparisons) = (VecDeque::new(), Vec::new(), 0);
    for step in 1..=steps {
        let index = random.random_range(0..DOCUMENTS);
        let (uri, place) =
            (format!("untitled:{index}"), (random.random_range(0..10), random.random_range(0..14)));
        match (&mut texts[index], random.random_range(0..100)) {
            (closed @ None, _) => {
                client.open(&uri, closed.insert(STARTS.choose(&mut random).unwrap().to_string()))
            }
            (open, 0..4) => {
                *open = None;
                client.close(&uri);
            }
            (Some(text), 4..50) => {
                let (end, typed) = (
                    (place.0, place.1 + random.random_range(0..2)),
                    TYPED.choose(&mut random).unwrap(),
                );
                text.replace_range(offset(text, place)..offset(text, end), typed);
                client.change(&uri, step + 1, range(place, end), typed);
            }
            (Some(text), 50..62) => {
                let mut hints = |uri: &str, text: Option<&str>| {
                    text.inspect(|text| client.open(uri, text));
                    client.request(
                        "textDocument/inlayHint",
                        json!({ "textDocument": { "uri": uri }, "range": everything() }),
                    )
                };
                assert_eq!(hints(&uri, None), hints("untitled:fresh", Some(text)), "{text:?}");
                client.close("untitled:fresh");
                comparisons += 1;
            }
            _ => waiting.push_back(client.ask(
                &format!("textDocument/{}", REQUESTS.choose(&mut random).unwrap()),
                Client::params_at(&uri, place.0, place.1),
            )),
        }
        while waiting.len() > if step == steps { 0 } else { 8 } {
            let reply = client.reply_to(waiting.pop_front().unwrap());
            assert!(reply["error"].is_null() || reply["error"]["code"] == -32801, "{reply}");
        }
        client.inbox.retain(|message| message["method"].is_null());
        memory.extend((step % (steps / 10) == 0).then(|| client.memory("VmRSS")).flatten());
    }
    assert!(client.inbox.is_empty(), "answered twice: {:?}", client.inbox);
    eprintln!(
        "{steps} steps, {comparisons} comparisons with a fresh document, MiB after each tenth: {memory:.0?}"
    );
    assert!(memory.iter().all(|&used| used < MOST_MIB), "{memory:?}");
}

#[test]
fn short_soak() {
    soak(1_500);
}

#[test]
#[ignore = "takes minutes; prints the server's memory"]
fn long_soak() {
    soak(100_000);
}
