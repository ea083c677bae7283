//! The protocol's framing, read so that no bad message can end the server or swallow the next.

use std::io::{self, BufRead, Read};

use serde_json::Value;

use crate::base::limits;

#[derive(Debug, PartialEq, Eq)]
pub enum Frame {
    Body(Vec<u8>),
    /// A header has announced more than the limit. The length is not trusted.
    TooLarge,
    /// The start and the end of what followed such a header.
    Skipped(String),
}

pub struct FrameReader<R> {
    input: R,
    length: Option<usize>,
    is_skipping: bool,
}

/// How much of each end of a line is kept. A skipped body is one enormous line.
const LINE_END_BYTES: usize = 4_096;

impl<R: BufRead> FrameReader<R> {
    pub fn new(input: R) -> Self {
        Self { input, length: None, is_skipping: false }
    }

    /// `None` at the end of input.
    pub fn next_frame(&mut self) -> io::Result<Option<Frame>> {
        while let Some(line) = self.next_line()? {
            if !line.trim().is_empty() {
                // The header may be glued to the end of a body that was skipped or cut short.
                let lower = line.to_ascii_lowercase();
                let digits = lower.rsplit_once("content-length:").map(|(_, digits)| digits.trim());
                let digits = digits.filter(|digits| {
                    !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())
                });
                self.length =
                    digits.map(|digits| digits.parse().unwrap_or(usize::MAX)).or(self.length);
                if std::mem::take(&mut self.is_skipping) {
                    return Ok(Some(Frame::Skipped(line)));
                }
            } else if let Some(length) = self.length.take() {
                self.is_skipping = length > limits::FRAME_BYTES;
                if self.is_skipping {
                    return Ok(Some(Frame::TooLarge));
                }
                let mut body = Vec::with_capacity(length);
                let is_whole =
                    self.input.by_ref().take(length as u64).read_to_end(&mut body)? == length;
                return Ok(is_whole.then_some(Frame::Body(body)));
            }
        }
        Ok(None)
    }

    fn next_line(&mut self) -> io::Result<Option<String>> {
        let mut line = Vec::new();
        while !line.ends_with(b"\n") {
            if self.input.by_ref().take(1 << 16).read_until(b'\n', &mut line)? == 0 {
                return Ok(None);
            }
            if line.len() > 2 * LINE_END_BYTES {
                line.drain(LINE_END_BYTES..line.len() - LINE_END_BYTES);
            }
        }
        Ok(Some(String::from_utf8_lossy(&line).into_owned()))
    }
}

/// Bad text inside good JSON becomes U+FFFD: one stray byte in a buffer must not lose its edit.
pub fn parse_body(body: &[u8]) -> serde_json::Result<Value> {
    serde_json::from_slice(body)
        .or_else(|_| serde_json::from_str(&replace_lone_surrogates(&String::from_utf8_lossy(body))))
}

fn replace_lone_surrogates(json: &str) -> String {
    let unit_at =
        |at: usize| u16::from_str_radix(json.get(at..at + 6)?.strip_prefix("\\u")?, 16).ok();
    let mut mended = String::with_capacity(json.len());
    let mut copied = 0;
    let mut at = 0;
    while let Some(found) = json.as_bytes().get(at..).and_then(|rest| memchr::memchr(b'\\', rest)) {
        at += found;
        at += match (unit_at(at), unit_at(at + 6)) {
            (Some(0xD800..=0xDBFF), Some(0xDC00..=0xDFFF)) => 12,
            (Some(0xD800..=0xDFFF), _) => {
                mended.extend([&json[copied..at], "\u{FFFD}"]);
                copied = at + 6;
                6
            }
            _ => 2,
        };
    }
    mended + &json[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;

    fn frames(input: &[u8]) -> Vec<Frame> {
        let mut reader = FrameReader::new(input);
        std::iter::from_fn(|| reader.next_frame().unwrap()).collect()
    }

    #[test]
    fn reads_headers_in_any_case_and_order() {
        let input = b"Content-Type: a\r\ncontent-length:2\r\n\r\n{}Content-Length: 1\nX: y\n\n1Content-Length: 9\r\n\r\ncut";
        assert_eq!(frames(input), [Frame::Body(b"{}".into()), Frame::Body(b"1".into())]);
    }

    #[test]
    fn finds_the_next_header_after_a_huge_length() {
        let input = b"Content-Length: 99999999999999999999999\r\n\r\n{}Content-Length: 1\r\n\r\n1";
        let skipped = Frame::Skipped("{}Content-Length: 1\r\n".to_owned());
        assert_eq!(frames(input), [Frame::TooLarge, skipped, Frame::Body(b"1".into())]);
    }

    #[test]
    fn replaces_only_the_bad_text() {
        let parsed = parse_body(b"[\"\\ud800a\\ud83d\\ude00\\\\ud800\\udc00\xff\"]").unwrap();
        assert_eq!(parsed[0], "\u{FFFD}a\u{1F600}\\ud800\u{FFFD}\u{FFFD}");
    }
}
