//! `generate`: prints a whole document with new boards.

mod arguments;
mod list;
mod written_path;

use std::io::Write;
use std::sync::Arc;
use std::time::Instant;

use anyhow::{Result, anyhow};

pub use self::arguments::Arguments;
use super::input::{Inputs, Overrides};
use super::output::Output;
use super::{Status, complain, progress, tell};
use crate::analysis::{Analysis, ParsedText};
use crate::base::Control;
use crate::files::Folder;
use crate::generate::{Failure, Plan, Report};
use crate::judge::{Size, random_case};

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Status> {
    let seed = arguments.seed.unwrap_or_else(|| rand::random::<u32>().into());
    if let Some(judge) = arguments.judge {
        let size = if arguments.largest { Size::Largest } else { Size::Small };
        arguments
            .output
            .prepare(|_| false)?
            .write(random_case(judge, size, seed, 0).input(), out)?;
        if arguments.seed.is_none() {
            tell("note", &format!("--seed {seed} gives this input again"));
        }
        return Ok(Status::Fine);
    }
    let order = arguments.order(seed)?;
    let inputs = Inputs::new(&Overrides::default())?;
    let folder = arguments.output.path.as_deref().map(Folder::of_file).unwrap_or_default();
    // Every path in it is one that the user gave.
    let folder = Folder { allows_network: true, ..folder };
    let analyze = |head: &str, previous: Option<&Analysis>| {
        inputs.analyze(ParsedText::new(head.to_owned()), &folder, previous)
    };

    let note = |message: &str| tell("note", message);
    let mut report = Report::default();
    let plan = Plan::new(&order, &analyze, &mut report);
    // A list that is refused has not been read in any one way.
    report.lists.iter().filter(|_| report.topics > 0).for_each(|list| note(&list.summary));
    report.notes.iter().for_each(|message| note(&message.to_string()));
    let plan = plan.map_err(|failure| anyhow!(with_advice(failure)))?;
    let mut output = arguments.output.prepare(|_| false)?;
    plan.warnings.iter().for_each(|warning| tell(warning.severity.name(), &warning.message));

    let control = Arc::new(Control::default());
    let on_interrupt = Arc::clone(&control);
    ctrlc::set_handler(move || on_interrupt.cancel())?;
    let started = Instant::now();
    let made = progress::show("Searching", &control, || plan.make(&|| started.elapsed(), &control));
    if let Some(text) = &made.text {
        if output.replaces_a_file() && (made.failure.is_some() || control.is_cancelled()) {
            note("the old file is kept, and the boards so far go to standard output");
            output = Output::default();
        }
        output.write(text, out)?;
    }
    made.notes.iter().for_each(|message| note(&message.to_string()));
    Ok(made.failure.map_or(Status::Fine, |failure| {
        complain(&with_advice(failure));
        Status::InputHasErrors
    }))
}

fn with_advice(failure: Failure) -> String {
    failure.reason.to_string() + &failure.advice
}
