//! A path from the command line, as a generated document has to write it.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, bail};

use crate::analysis::Language;
use crate::base::is_unprintable;
use crate::cli::input::{built_in, cannot_read};

/// A relative path is made relative to the `document`, if it is known where that goes. Any other is absolute.
pub fn written_path(list: &Path, document: Option<&Path>) -> Result<String> {
    if let Some(language) = built_in(list) {
        return Ok(language.list.to_owned());
    }
    fs::metadata(list).with_context(|| cannot_read(list))?;
    let mut path = std::path::absolute(list)?;
    if let Some(document) = document.filter(|_| list.is_relative()) {
        let name = path.file_name().unwrap_or_default();
        let to_list = pathdiff::diff_paths(real_folder(list)?, real_folder(document)?);
        // No relative path leads from one Windows drive to another.
        if let Some(folder) = to_list.filter(|folder| folder.is_relative()) {
            path = folder.join(name);
        }
    }
    let text = path.to_string_lossy();
    // Forward slashes work on every system, so the file can be shared.
    let text =
        if path.is_relative() { text.replace(std::path::MAIN_SEPARATOR, "/") } else { text.into() };
    let quote = if text.contains('"') { '\'' } else { '"' };
    if path.to_str().is_none() || text.contains(|c| c == quote || is_unprintable(c)) {
        bail!("the path {} cannot be written in a document; rename the file", list.display());
    }
    // These would be read as a built-in list and as the home folder.
    let is_special = Language::of_list(&text).is_some() || text.starts_with("~/");
    let text = if is_special { format!("./{text}") } else { text };
    Ok(if text.contains([' ', '#', ',', ';']) { format!("{quote}{text}{quote}") } else { text })
}

/// With links followed, since `..` leaves the real folder and not the link's.
fn real_folder(file: &Path) -> Result<std::path::PathBuf> {
    let absolute = std::path::absolute(file)?;
    let folder = absolute.parent().unwrap_or(&absolute);
    fs::canonicalize(folder).with_context(|| format!("cannot use the folder {}", folder.display()))
}
