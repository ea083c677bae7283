//! Where a subcommand's result goes: the file after `-o`, or standard output.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::input::has_read;
use crate::files::Destination;

#[derive(clap::Args)]
pub struct OutputArguments {
    /// Write to this file [default: standard output]
    #[arg(short = 'o', long = "output", value_name = "FILE")]
    pub path: Option<PathBuf>,
    /// Replace that file if it exists
    #[arg(long, requires = "path")]
    force: bool,
}

#[derive(Default)]
pub struct Output(Option<(PathBuf, Destination)>);

impl OutputArguments {
    /// Fails now for all that can be foreseen, so the inputs have to be read first. An old file that
    /// `is_replaceable` needs no `--force`.
    pub fn prepare(&self, is_replaceable: fn(&Path) -> bool) -> Result<Output> {
        let Some(path) = &self.path else { return Ok(Output::default()) };
        ensure!(
            !has_read(path),
            "-o would write over {}, which is one of the inputs",
            path.display()
        );
        let destination = Destination::new(path).with_context(|| cannot_write(path))?;
        ensure!(
            self.force || !destination.has_content() || is_replaceable(path),
            "{} exists already; choose another name, or pass --force to replace it",
            path.display()
        );
        Ok(Output(Some((path.clone(), destination))))
    }
}

impl Output {
    pub fn replaces_a_file(&self) -> bool {
        self.0.as_ref().is_some_and(|(_, destination)| destination.has_content())
    }

    pub fn write(self, content: impl AsRef<[u8]>, out: &mut impl Write) -> Result<()> {
        let Some((path, destination)) = self.0 else { return Ok(out.write_all(content.as_ref())?) };
        destination.write(content.as_ref(), b"\n").with_context(|| cannot_write(&path))
    }
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
