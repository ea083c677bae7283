//! Reads files and streams, up to the limit.

use std::fs;
use std::io::Read;
use std::path::Path;

use super::check_is_regular;
use crate::base::limits;
use crate::loading::{ReadError, TextFile};

pub fn open_text(path: &Path) -> Result<TextFile, ReadError> {
    TextFile::decode(&read_bytes(path)?)
}

pub fn read_text(source: impl Read) -> Result<TextFile, ReadError> {
    TextFile::decode(&read_to_limit(source, 0)?)
}

pub fn read_regular(path: &Path) -> Result<Vec<u8>, ReadError> {
    check_is_regular(path)?;
    read_bytes(path)
}

pub fn read_bytes(path: &Path) -> Result<Vec<u8>, ReadError> {
    let file = fs::File::open(path)?;
    let size = file.metadata()?.len();
    if size > limits::FILE_BYTES as u64 {
        return Err(ReadError::TooLarge);
    }
    read_to_limit(file, size as usize)
}

fn read_to_limit(source: impl Read, expected_size: usize) -> Result<Vec<u8>, ReadError> {
    let mut bytes = Vec::with_capacity(expected_size + 1);
    let size = source.take(limits::FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if size > limits::FILE_BYTES { Err(ReadError::TooLarge) } else { Ok(bytes) }
}
