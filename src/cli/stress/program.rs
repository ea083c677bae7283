//! Runs the user's program once, and leaves nothing of it running.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::ExitStatus;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use process_wrap::std::{ChildWrapper, CommandWrap};

pub struct Program<'a> {
    pub command: &'a [OsString],
    pub time_limit: Duration,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Exited(ExitStatus),
    TimedOut,
    EndlessOutput,
    /// Its result was no longer wanted.
    Abandoned,
}

pub struct Run {
    pub ending: Ending,
    pub output: String,
    /// The end of what it wrote to standard error.
    pub errors: String,
}

/// The longest right answer has about 400 KB. Standard error may hold a solution's own tracing.
const MOST_OUTPUT: u64 = 4 << 20;
const MOST_ERRORS: u64 = 64 << 20;
const ERRORS_KEPT: u64 = 2_000;
const SHORTEST_PAUSE: Duration = Duration::from_micros(200);

impl Program<'_> {
    pub fn run(&self, input: &str, is_abandoned: &dyn Fn() -> bool) -> Result<Run> {
        // Unlike pipes, files block neither side, whatever the program reads, writes or leaves open.
        let file = || tempfile::tempfile().context("cannot make a temporary file");
        let (mut stdin, stdout, stderr) = (file()?, file()?, file()?);
        stdin.write_all(input.as_bytes())?;
        stdin.rewind()?;
        let mut command = CommandWrap::with_new(&self.command[0], |_| {});
        command
            .command_mut()
            .args(&self.command[1..])
            .stdin(stdin)
            .stdout(stdout.try_clone()?)
            .stderr(stderr.try_clone()?);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(own_process_group()).wrap(process_wrap::std::JobObject);
        let mut child = command.spawn().with_context(|| self.cannot_start())?;
        let ending = self.watch(&mut *child, [&stdout, &stderr], is_abandoned);
        // This also ends whatever it started, and fails only if all of that has ended already.
        child.start_kill().ok();
        // On Windows, `wait` would wait for a notice from the job that `try_wait` may have taken.
        while child.try_wait()?.is_none() {
            std::thread::sleep(SHORTEST_PAUSE);
        }
        let errors_from = stderr.metadata()?.len().saturating_sub(ERRORS_KEPT);
        Ok(Run { ending: ending?, output: read(stdout, 0)?, errors: read(stderr, errors_from)? })
    }

    fn watch(
        &self,
        child: &mut dyn ChildWrapper,
        [stdout, stderr]: [&File; 2],
        is_abandoned: &dyn Fn() -> bool,
    ) -> io::Result<Ending> {
        let started = Instant::now();
        loop {
            let status = child.try_wait()?;
            if stdout.metadata()?.len() > MOST_OUTPUT || stderr.metadata()?.len() > MOST_ERRORS {
                return Ok(Ending::EndlessOutput);
            } else if is_abandoned() {
                // Even if it has ended, since whatever interrupted this program may have ended it.
                return Ok(Ending::Abandoned);
            } else if let Some(status) = status {
                return Ok(Ending::Exited(status));
            } else if started.elapsed() > self.time_limit {
                return Ok(Ending::TimedOut);
            }
            std::thread::sleep(
                (started.elapsed() / 16).clamp(SHORTEST_PAUSE, Duration::from_millis(5)),
            );
        }
    }

    fn cannot_start(&self) -> String {
        let name = self.command[0].to_string_lossy();
        let advice = if name.contains(' ') {
            " (no shell is used, so give each argument on its own)"
        } else if !name.contains(std::path::is_separator) && std::path::Path::new(&*name).is_file()
        {
            " (for a file in this folder, begin its name with ./)"
        } else {
            ""
        };
        format!("cannot start {name}{advice}")
    }
}

/// Ctrl+C would otherwise end the program too, which would look like its crash.
#[cfg(windows)]
fn own_process_group() -> process_wrap::std::CreationFlags {
    const CREATE_NEW_PROCESS_GROUP: u32 = 0x200;
    let mut flags = process_wrap::std::CreationFlags(Default::default());
    flags.0.0 = CREATE_NEW_PROCESS_GROUP;
    flags
}

fn read(mut file: File, from: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.seek(io::SeekFrom::Start(from))?;
    file.take(MOST_OUTPUT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
