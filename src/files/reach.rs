//! Which lists a document may pass on to others without asking.

use std::fs;
use std::path::{Path, PathBuf};

/// Only an administrator can put a file or a link in these.
const SYSTEM_FOLDERS: [&str; 8] = [
    "/usr/share/dict",
    "/usr/share/hunspell",
    "/usr/share/myspell",
    "/usr/local/share/dict",
    "/usr/local/share/hunspell",
    "/opt/homebrew/share/hunspell",
    "/Library/Spelling",
    "/System/Library/Spelling",
];

/// Where the file really is, unless that is in plain view under one of `folders` or a system one.
pub fn outside<'a>(file: &Path, folders: impl Iterator<Item = &'a PathBuf>) -> Option<PathBuf> {
    let Ok(real) = fs::canonicalize(file) else { return Some(file.to_owned()) };
    let parent = file.parent().and_then(|parent| fs::canonicalize(parent).ok()).unwrap_or_default();
    let mut system = SYSTEM_FOLDERS.iter().filter_map(|folder| fs::canonicalize(folder).ok());
    let home = std::env::home_dir().and_then(|home| fs::canonicalize(home).ok());
    let is_in_view = |folder: PathBuf| {
        // The folders in the home folder hold all that a person has, and no one project.
        let holds_home = home.as_ref().is_some_and(|home| home.starts_with(&folder));
        // A program that is started from a desktop may have the root as its folder.
        folder.parent().is_some()
            && real.starts_with(&folder)
            && (!holds_home || real.parent() == Some(&folder))
            && !real.ancestors().take_while(|&part| part != folder).any(is_hidden)
    };
    let is_allowed = system.any(|folder| parent.starts_with(folder))
        || folders.filter_map(|folder| fs::canonicalize(folder).ok()).any(is_in_view);
    (!is_allowed).then_some(real)
}

fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
        || fs::metadata(path).is_ok_and(|file| is_marked_hidden(&file))
}

/// As `AppData` is.
#[cfg(windows)]
fn is_marked_hidden(file: &fs::Metadata) -> bool {
    const FILE_ATTRIBUTE_HIDDEN: u32 = 2;
    std::os::windows::fs::MetadataExt::file_attributes(file) & FILE_ATTRIBUTE_HIDDEN != 0
}

/// As `Library` is.
#[cfg(target_os = "macos")]
fn is_marked_hidden(file: &fs::Metadata) -> bool {
    const UF_HIDDEN: u32 = 0x8000;
    std::os::macos::fs::MetadataExt::st_flags(file) & UF_HIDDEN != 0
}

#[cfg(not(any(windows, target_os = "macos")))]
fn is_marked_hidden(_: &fs::Metadata) -> bool {
    false
}
