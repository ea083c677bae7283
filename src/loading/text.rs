//! Bytes to text, and back in the same encoding.

use std::{fmt, io};

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::base::{Span, limits, quoted};
use crate::syntax::lines::lines;

#[derive(Debug)]
pub struct TextFile {
    pub text: String,
    /// The encoding that a byte-order mark named.
    marked: Option<&'static Encoding>,
}

#[derive(Debug)]
pub enum ReadError {
    Io(io::Error),
    /// The host says why it will not fetch the file.
    OutOfReach(String),
    TooLarge,
    NotUtf8 {
        line: usize,
        is_nul: bool,
    },
    /// The `.dic` beside a Hunspell `.aff` file cannot be read.
    Stems {
        name: String,
        error: Box<Self>,
    },
    UnknownEncoding(String),
    TooManyForms,
    Workbook,
}

impl TextFile {
    pub fn decode(bytes: &[u8]) -> Result<Self, ReadError> {
        let (text, _, is_malformed) = UTF_8.decode(bytes);
        // No text has a NUL, but UTF-16 without its mark decodes to plenty.
        let bad_byte = if is_malformed {
            text.find(char::REPLACEMENT_CHARACTER)
        } else {
            memchr::memchr(0, text.as_bytes())
        };
        match bad_byte {
            Some(at) => Err(ReadError::NotUtf8 {
                is_nul: !is_malformed,
                line: lines(&text, Span::whole(&text))
                    .take_while(|line| line.whole.start() <= at)
                    .count(),
            }),
            None => Ok(Self {
                text: text.into_owned(),
                marked: Encoding::for_bom(bytes).map(|(encoding, _)| encoding),
            }),
        }
    }

    pub fn line_feed(&self) -> &'static [u8] {
        match self.marked {
            Some(encoding) if encoding == UTF_16LE => b"\n\0",
            Some(encoding) if encoding == UTF_16BE => b"\0\n",
            _ => b"\n",
        }
    }

    /// Other text, as the bytes of this file's encoding.
    pub fn encode(&self, text: &str) -> Vec<u8> {
        let marked = || std::iter::once(0xFEFF).chain(text.encode_utf16());
        match self.marked {
            Some(encoding) if encoding == UTF_16LE => marked().flat_map(u16::to_le_bytes).collect(),
            Some(encoding) if encoding == UTF_16BE => marked().flat_map(u16::to_be_bytes).collect(),
            Some(_) => ["\u{FEFF}", text].concat().into(),
            None => text.into(),
        }
    }
}

impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        Self::Io(error)
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Io(error) if error.kind() == io::ErrorKind::NotFound => {
                f.write_str("there is no such file")
            }
            Self::Io(error) => error.fmt(f),
            Self::OutOfReach(cause) => f.write_str(cause),
            Self::TooLarge => {
                write!(f, "it is larger than {} MiB, which is the limit", limits::FILE_BYTES >> 20)
            }
            Self::NotUtf8 { line, is_nul } => {
                let fault = if *is_nul { "has a NUL character" } else { "is not UTF-8" };
                write!(
                    f,
                    "line {line} {fault}; save the file as UTF-8, or unpack it if it is compressed"
                )
            }
            Self::Stems { name, error } => {
                write!(f, "its words have to be beside it in {name}, but {error}")
            }
            Self::UnknownEncoding(name) => {
                write!(f, "its SET line names the unknown encoding {}", quoted(name))
            }
            Self::Workbook => f.write_str(
                "a workbook can give words to hide, but not a dictionary; save it as CSV UTF-8",
            ),
            Self::TooManyForms => write!(
                f,
                "this language has more than {} word forms or {} MiB of them, which is the limit; include its .dic for the stems alone, or a plain word list",
                limits::HUNSPELL_FORMS,
                limits::DICTIONARY_BYTES >> 20
            ),
        }
    }
}

impl std::error::Error for ReadError {}
