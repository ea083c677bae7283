//! Reads a file of words to hide.

use std::path::Path;

use anyhow::{Result, anyhow, bail};

use crate::base::{limits, plural, printable};
use crate::cli::input;
use crate::files::read_bytes;
use crate::generate::ListToHide;
use crate::loading::{ReadError, is_workbook, workbook};
use crate::syntax::list_file::Role;

/// `roles` are the columns', and may be empty.
pub fn read_list(path: &Path, roles: &[Role]) -> Result<ListToHide> {
    let name =
        if path == Path::new("-") { "standard input".into() } else { path.to_string_lossy() };
    let text = if is_workbook(path) {
        input::count_as_read(path);
        workbook::as_text(&name, &read_bytes(path)?, limits::FILE_BYTES)
            .map_err(|cause| anyhow!("{}", printable(&cause)))?
    } else {
        match input::read(path) {
            Err(ReadError::NotUtf8 { line, .. }) => bail!(
                "line {line} is not text in UTF-8; open the workbook itself, as an .xlsx or .ods file, or save it as CSV UTF-8"
            ),
            read => read?.text,
        }
    };
    let list = ListToHide::read(&name, &text, roles).map_err(|cause| anyhow!(cause))?;
    if roles.len() > list.width() {
        bail!("it has {}, and --columns names {}", plural(list.width(), "column"), roles.len());
    } else if !roles.is_empty() && !roles.contains(&Role::Word) {
        bail!("--columns names no column as word");
    }
    Ok(list)
}
