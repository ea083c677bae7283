//! `fmt`: tidies files in place.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};

use super::input::{cannot_read, is_standard_input, read};
use super::{Status, complain};
use crate::analysis::ParsedText;
use crate::base::{Code, Edit, printable};
use crate::files::{Destination, check_is_regular};
use crate::ide::format::format;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  boggle-lsp fmt puzzle.boggle\n  boggle-lsp fmt --check *.boggle"
)]
pub struct Arguments {
    /// Documents to format; `-` formats standard input to standard output
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Change nothing; list the files that would change, and exit with 1 if there are any
    #[arg(long)]
    check: bool,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Status> {
    let mut worst = Status::Fine;
    for path in &arguments.files {
        let (output, status) = format_file(path, arguments.check).unwrap_or_else(|error| {
            complain(&format!("{error:#}"));
            (Vec::new(), Status::Unusable)
        });
        out.write_all(&output)?;
        worst = worst.max(status);
    }
    Ok(worst)
}

/// Returns what to print.
fn format_file(path: &Path, only_check: bool) -> Result<(Vec<u8>, Status)> {
    let cannot_write = || super::output::cannot_write(path);
    if !only_check && !is_standard_input(path) && path.exists() {
        check_is_regular(path).with_context(cannot_write)?;
    }
    let file = read(path).context(cannot_read(path))?;
    let parsed = ParsedText::new(file.text.clone());
    if let Some(refusal) =
        parsed.syntax.problems.iter().find(|problem| problem.code == Code::LimitExceeded)
    {
        bail!("cannot format {}: {}", path.display(), refusal.message);
    }
    let formatted = Edit::apply_all(&format(&parsed), &file.text);
    let changes = formatted != file.text;
    if only_check && changes {
        return Ok((
            format!("{}\n", printable(&path.to_string_lossy())).into(),
            Status::InputHasErrors,
        ));
    } else if !only_check && is_standard_input(path) {
        return Ok((file.encode(&formatted), Status::Fine));
    } else if changes {
        Destination::new(path)
            .and_then(|own| own.write(&file.encode(&formatted), file.line_feed()))
            .with_context(cannot_write)?;
    }
    Ok((Vec::new(), Status::Fine))
}
