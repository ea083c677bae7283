//! Entry points for `tests/fuzz`. They exist only in a fuzzing build, and are no part of the interface.

use tower_lsp::lsp_types::{Position, Range, TextDocumentContentChangeEvent};

use crate::analysis::testing::{analyze, reanalyze, summarize};
use crate::lsp::positions::Text;
use crate::server::frames::{Frame, FrameReader, parse_body};

pub fn parser(text: &str) {
    let offsets = [1, 2, 3, 4].map(|quarter| text.floor_char_boundary(text.len() * quarter / 4));
    crate::ide::exercise::exercise(text, &offsets);
}

pub fn frames(input: &[u8]) {
    let mut reader = FrameReader::new(input);
    while let Some(frame) = reader.next_frame().unwrap() {
        if let Frame::Body(body) = frame {
            let strict = serde_json::from_slice::<serde_json::Value>(&body).ok();
            let lenient = parse_body(&body).ok();
            assert!(strict.is_none() || strict == lenient);
        }
    }
}

/// The input is a text and then edits, with a NUL between them. An edit's first four characters are its range.
pub fn edits(input: &str) {
    let mut parts = input.split('\0');
    let start = parts.next().unwrap_or_default();
    let (mut text, mut analysis) = (Text(start.into()), analyze(start));
    for mut edit in parts.map(str::chars) {
        let mut position = || {
            Position::new(
                edit.next().map_or(0, u32::from) % 16,
                edit.next().map_or(0, u32::from) % 16,
            )
        };
        let range = Some(Range::new(position(), position()));
        text.apply(&TextDocumentContentChangeEvent {
            range,
            range_length: None,
            text: edit.collect(),
        });
        analysis = reanalyze(&text.0.to_string(), Some(&analysis));
        assert_eq!(summarize(&analysis), summarize(&analyze(analysis.text())));
    }
}
