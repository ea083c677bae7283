//! The files of one document. They arrive later than they are asked for, so work that lacked one
//! is thrown away and done again.

use std::cell::RefCell;
use std::collections::{HashMap, HashSet};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};

use lsp_types::Url;
use serde_json::json;

use super::outside;
use crate::base::limits;
use crate::loading::{ReadError, Store};
use crate::lsp::document::Surroundings;

pub struct Shelf {
    uri: Url,
    /// By the path as it is written. A folder's ends in `/`, and it holds a name on each line.
    files: HashMap<String, Fetched>,
    awaited: RefCell<HashSet<String>>,
}

pub struct Fetched {
    bytes: Option<Vec<u8>>,
    version: Option<u64>,
    /// The document's folder does not vouch for it, though its path looks harmless.
    is_outside: bool,
    refusal: Option<String>,
}

impl Fetched {
    pub fn new(
        name: &str,
        bytes: Option<Vec<u8>>,
        is_outside: bool,
        refusal: Option<String>,
    ) -> Self {
        let hash = |bytes| BuildHasherDefault::<DefaultHasher>::new().hash_one((name, bytes));
        Self { version: bytes.as_ref().map(hash), bytes, is_outside, refusal }
    }
}

impl Shelf {
    pub fn new(uri: Url) -> Self {
        Self { uri, files: HashMap::new(), awaited: RefCell::default() }
    }

    pub fn put(&mut self, name: String, file: Fetched) {
        self.awaited.get_mut().remove(&name);
        self.files.insert(name, file);
    }

    pub fn forget(&mut self) {
        self.files.clear();
    }

    pub fn is_waiting(&self) -> bool {
        !self.awaited.borrow().is_empty()
    }

    fn get(&self, path: &Path) -> Option<&Fetched> {
        let name = path.to_string_lossy();
        let file = self.files.get(&*name);
        if file.is_none() && self.awaited.borrow_mut().insert(name.to_string()) {
            let need = json!({ "uri": self.uri, "name": name, "mostBytes": limits::FILE_BYTES });
            outside::notify("boggle/needFile", need);
        }
        file
    }
}

impl Store for Shelf {
    fn resolve(&self, written: &str) -> Result<PathBuf, &'static str> {
        Ok(written.into())
    }

    fn version(&self, path: &Path) -> Option<u64> {
        self.get(path)?.version
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, ReadError> {
        match self.get(path) {
            Some(Fetched { refusal: Some(cause), .. }) => Err(ReadError::OutOfReach(cause.clone())),
            Some(Fetched { bytes: Some(bytes), .. }) => Ok(bytes.clone()),
            _ => Err(ReadError::Io(ErrorKind::NotFound.into())),
        }
    }

    fn outside(&self, list: &Path) -> Option<PathBuf> {
        let parts = list.to_string_lossy().replace('\\', "/");
        let is_in_view = |part| match part {
            Component::Normal(name) => !name.as_encoded_bytes().starts_with(b"."),
            other => other == Component::CurDir,
        };
        let is_outside = self.get(list).is_some_and(|file| file.is_outside);
        (is_outside || !Path::new(&parts).components().all(is_in_view)).then(|| list.to_owned())
    }
}

impl Surroundings for Shelf {
    fn names_in(&self, written: &str) -> Vec<String> {
        let listing = self.read(Path::new(if written.is_empty() { "./" } else { written }));
        String::from_utf8_lossy(&listing.unwrap_or_default()).lines().map(str::to_owned).collect()
    }

    fn link_to(&self, list: &Path) -> Option<Url> {
        let (mut link, list) = (self.uri.clone(), list.to_str()?);
        if list.starts_with('/') {
            link.set_path("/");
        }
        link.path_segments_mut().ok()?.pop();
        for part in list.trim_start_matches('/').split('/') {
            let mut segments = link.path_segments_mut().ok()?;
            if part == ".." {
                segments.pop()
            } else {
                segments.push(part)
            };
        }
        Some(link)
    }
}
