//! The lists on this computer, as one analysis sees them.

use std::cell::RefCell;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::folder::NOT_A_FILE;
use super::{Folder, Stamp, read_regular};
use crate::loading::{ReadError, Store};

pub struct Disk<'a> {
    folder: &'a Folder,
    /// Every file that was asked for, as it was just before reading.
    stamps: RefCell<Vec<Stamp>>,
}

impl<'a> Disk<'a> {
    pub fn new(folder: &'a Folder) -> Self {
        Self { folder, stamps: RefCell::default() }
    }

    pub fn into_stamps(self) -> Vec<Stamp> {
        self.stamps.into_inner()
    }
}

impl Store for Disk<'_> {
    fn resolve(&self, written: &str) -> Result<PathBuf, &'static str> {
        self.folder.resolve(written)
    }

    fn version(&self, path: &Path) -> Option<u64> {
        let stamp = Stamp::of(path);
        let version = stamp.version();
        self.stamps.borrow_mut().push(stamp);
        version
    }

    fn read(&self, path: &Path) -> Result<Vec<u8>, ReadError> {
        read_regular(path).map_err(|error| match error {
            ReadError::Io(error) if error.kind() == ErrorKind::NotFound && self.folder.is_guess => {
                ReadError::OutOfReach(NOT_A_FILE.to_owned())
            }
            _ => error,
        })
    }

    fn outside(&self, list: &Path) -> Option<PathBuf> {
        self.folder.outside(list)
    }
}
