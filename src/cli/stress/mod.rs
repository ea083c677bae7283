//! `stress`: runs a contest solution until it fails, and shrinks that case.

mod failure;
mod program;

use std::ffi::OsString;

use std::io::{self, Write};
use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Result, bail, ensure};

use self::failure::{Failure, FailureKind};
use self::program::Program;
use super::input::parse_seconds;
use super::output::OutputArguments;
use super::{Status, progress, tell};
use crate::base::{Control, parallel, plural};
use crate::judge::{self, Case, Judge, Size, Trial};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  boggle-lsp stress --rules contest -- ./solution
  boggle-lsp stress --rules leetcode -o failing.boggle -- python3 run.py

Exit codes: 0 nothing differed, 1 something did, 2 the program cannot be started or the run was interrupted.")]
pub struct Arguments {
    /// The judge whose input the program reads
    #[arg(long, value_enum, value_name = "NAME", ignore_case = true)]
    rules: Judge,
    #[command(flatten)]
    output: OutputArguments,
    /// How many cases to try
    #[arg(long, value_name = "N", default_value_t = 200, value_parser = clap::value_parser!(u32).range(1..))]
    cases: u32,
    /// Gives the same cases again [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// How long one run of the program may take
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = parse_seconds)]
    time_limit: Duration,
    /// The program and its arguments; no shell is used
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
}

/// Shrinking ends after this many runs, or after this time.
const MOST_TRIALS: usize = 1_000;
const TIME_TO_SHRINK: Duration = Duration::from_secs(60);
/// A case that is too slow gets little clearer for being just small enough to be.
const TIME_TO_SHRINK_A_TIME_OUT: Duration = Duration::from_secs(2);

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Status> {
    ensure!(!arguments.time_limit.is_zero(), "--time-limit has to be more than 0");
    arguments.command.iter().map(Path::new).for_each(super::input::count_as_read);
    let output = arguments.output.prepare(|_| false)?;
    let seed = arguments.seed.unwrap_or_else(|| rand::random::<u32>().into());
    let (cases, time_limit) = (arguments.cases as usize, arguments.time_limit);
    let program = Program { command: &arguments.command, time_limit };
    let control = Arc::new(Control::default());
    let on_interrupt = Arc::clone(&control);
    ctrlc::set_handler(move || on_interrupt.cancel())?;

    let case =
        |number| judge::random_case(arguments.rules, Size::of_case(number, cases), seed, number);
    let first =
        progress::show("Testing", &control, || first_failure(&program, cases, case, &control))?;
    let repeat = format!("--seed {seed} --cases {cases}");
    let Some((number, first)) = first else {
        if control.is_cancelled() {
            bail!("interrupted before any case had failed ({repeat})");
        }
        tell("ok", &format!("nothing differed in {} ({repeat})", plural(cases, "case")));
        return Ok(Status::Fine);
    };
    tell(
        "failed",
        &format!(
            "{} on case {}, which has {} ({repeat})",
            first.name(time_limit),
            number + 1,
            first.size()
        ),
    );
    let smaller = progress::show("Shrinking", &control, || shrink(&program, &first, &control))?;
    let smallest = smaller.as_ref().unwrap_or(&first);
    tell("smallest", &format!("{} with {}", smallest.name(time_limit), smallest.size()));
    write!(io::stderr(), "{}", smallest.report(&first)).ok();

    let input = smallest.case.input();
    if let Some(path) = &arguments.output.path {
        match output.write(&input, out) {
            Ok(()) => {
                tell("note", &format!("the input is in {}", path.display()));
                return Ok(Status::InputHasErrors);
            }
            Err(error) => tell("warning", &format!("{error:#}; the input goes to standard output")),
        }
    }
    // A reader that stops early must not turn the failure into a pass.
    out.write_all(input.as_bytes()).and_then(|()| out.flush()).ok();
    Ok(Status::InputHasErrors)
}

/// The failure with the lowest number, so that the cores make no difference.
fn first_failure(
    program: &Program,
    cases: usize,
    case: impl Fn(usize) -> Case + Sync + Send,
    control: &Control,
) -> Result<Option<(usize, Failure)>> {
    let (next, end) = (AtomicUsize::new(0), AtomicUsize::new(cases));
    control.begin(cases);
    let work = |_: &mut (), _| -> Result<Option<(usize, Failure)>> {
        loop {
            let number = next.fetch_add(1, Relaxed);
            let is_abandoned = || number >= end.load(Relaxed) || control.is_cancelled();
            if is_abandoned() {
                return Ok(None);
            }
            control.set_status(format!("case {} of {cases}", number + 1));
            let case = case(number);
            let run =
                program.run(&case.input(), &is_abandoned).inspect_err(|_| end.store(0, Relaxed))?;
            if let Some(failure) = Failure::of(case, run) {
                end.fetch_min(number, Relaxed);
                return Ok(Some((number, failure)));
            }
            control.finish_parts(1);
        }
    };
    let failures: Result<Vec<_>> =
        parallel::map(rayon::current_num_threads(), true, work).into_iter().collect();
    Ok(failures?.into_iter().flatten().min_by_key(|(number, _)| *number))
}

/// The smallest failure of the same kind, if there is a smaller one.
fn shrink(program: &Program, first: &Failure, control: &Control) -> Result<Option<Failure>> {
    let time =
        if first.kind == FailureKind::TimeOut { TIME_TO_SHRINK_A_TIME_OUT } else { TIME_TO_SHRINK };
    let (started, mut trials) = (Instant::now(), 0);
    let mut smallest = Ok(None);
    control.begin(MOST_TRIALS);
    judge::shrink(first.case.clone(), &mut |case| {
        if trials == MOST_TRIALS || started.elapsed() > time || control.is_cancelled() {
            return Trial::GiveUp;
        }
        trials += 1;
        control.finish_parts(1);
        let failure = match program.run(&case.input(), &|| control.is_cancelled()) {
            Ok(run) => Failure::of(case.clone(), run),
            Err(error) => {
                smallest = Err(error);
                return Trial::GiveUp;
            }
        };
        let Some(failure) = failure.filter(|failure| failure.kind == first.kind) else {
            return Trial::DoesNotFail;
        };
        control.set_status(failure.size());
        smallest = Ok(Some(failure));
        Trial::StillFails
    });
    smallest
}
