//! The files of each document. They arrive later than they are asked for, so work that lacked one
//! is thrown away and done again.

use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::ErrorKind;
use std::path::{Component, Path, PathBuf};
use std::sync::{Arc, Mutex};

use lsp_types::Url;

use crate::base::lock;
use crate::loading::{ReadError, Store};
use crate::lsp::Files;

/// A document's URI, and a path as it writes it. A folder's ends in `/`, and it holds a name on each line.
type Name = (String, String);

#[derive(Default)]
pub struct Shelves {
    /// `None` while one is on its way.
    pub files: HashMap<Name, Option<Arc<Fetched>>>,
    /// If the present job has lacked any, those that nobody has asked for yet.
    pub lacking: Option<Vec<Name>>,
}

/// One document's view of them.
pub struct Shelf {
    pub uri: Url,
    pub all: Arc<Mutex<Shelves>>,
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
    ) -> Arc<Self> {
        let hash =
            |bytes| BuildHasherDefault::<DefaultHasher>::new().hash_one((name, bytes, is_outside));
        Arc::new(Self { version: bytes.as_ref().map(hash), bytes, is_outside, refusal })
    }
}

impl Shelf {
    fn get(&self, path: &Path) -> Option<Arc<Fetched>> {
        let name = (self.uri.to_string(), path.to_string_lossy().into_owned());
        let Shelves { files, lacking } = &mut *lock(&self.all);
        let is_new = !files.contains_key(&name);
        let file = files.entry(name.clone()).or_default().clone();
        if file.is_none() {
            lacking.get_or_insert_default().extend(is_new.then_some(name));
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
        match self.get(path).as_deref() {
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

impl Files for Shelf {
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
