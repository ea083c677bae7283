//! The command line: one file a subcommand.

mod check;
mod convert;
mod fmt;
mod generate;
mod input;
mod output;
mod progress;
mod publish;
mod records;
mod report;
mod show;
mod solve;
mod stress;

use std::io::{self, BufWriter, Write};
use std::process::ExitCode;

use anyhow::{Result, bail};
use clap::{CommandFactory, Parser, Subcommand};

use crate::base::{printable, printable_json, series};
use crate::engine::Kernel;

const EXAMPLES: &str = "\
Examples:
  boggle-lsp solve puzzle.boggle            score, longest word and word count
  echo pers/latg/sine/ters | boggle-lsp solve --words -
  boggle-lsp check puzzle.boggle            why a word cannot be formed
  boggle-lsp show puzzle.boggle --word snow
  boggle-lsp generate --contains winter,snow,frost
  boggle-lsp publish puzzle.boggle -o puzzle.html
  boggle-lsp stress --rules contest -- ./solution

With no subcommand it serves the Language Server Protocol on standard input and output.
Exit codes: 0 all is well, 1 the input has errors, 2 bad usage or an unreadable file.";

/// A language server, solver and generator for Boggle and other word-grid puzzles
#[derive(Parser)]
#[command(name = "boggle-lsp", version, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
struct Arguments {
    /// Serve the Language Server Protocol (the default)
    #[arg(long)]
    stdio: bool,
    /// The editor's process, which some clients pass; `initialize` names it too
    #[arg(long = "clientProcessId", hide = true)]
    client_process_id: Option<u32>,
    #[command(flatten)]
    network: input::Network,
    #[command(subcommand)]
    command: Option<Command>,
}

#[derive(Subcommand)]
enum Command {
    /// Print each board's score, longest word and word count
    Solve(solve::Arguments),
    /// Print the diagnostics
    Check(check::Arguments),
    /// Tidy files in place
    Fmt(fmt::Arguments),
    /// Draw boards in the terminal, or as a picture
    Show(show::Arguments),
    /// Write one web page on which the puzzle is played or printed
    Publish(publish::Arguments),
    /// Write a puzzle in another form
    Convert(convert::Arguments),
    /// Make boards: roll dice, hide words, or search for the best
    Generate(Box<generate::Arguments>),
    /// Find the smallest input on which a contest solution fails
    Stress(stress::Arguments),
    /// Print the completion script for a shell
    #[command(
        after_help = "Example:\n  boggle-lsp completions bash > ~/.local/share/bash-completion/completions/boggle-lsp"
    )]
    Completions { shell: clap_complete::Shell },
    /// Print the licences of this program, its word lists and its libraries
    Licenses,
}

/// The exit codes. The worst that any file earns is the command's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Status {
    Fine = 0,
    InputHasErrors = 1,
    Unusable = 2,
}

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    tracing_subscriber::fmt()
        .with_env_filter(tracing_subscriber::EnvFilter::from_default_env())
        .with_writer(io::stderr)
        .init();
    let status = select_kernel().and_then(|()| match arguments.command {
        Some(command) => run_command(command),
        None => Ok(if crate::server::serve(arguments.network.allow_network_paths)? {
            Status::Fine
        } else {
            Status::InputHasErrors
        }),
    });
    ExitCode::from(status.unwrap_or_else(|error| {
        if error
            .downcast_ref::<io::Error>()
            .is_some_and(|error| error.kind() == io::ErrorKind::BrokenPipe)
        {
            return Status::Fine;
        }
        complain(&format!("{error:#}"));
        Status::Unusable
    }) as u8)
}

fn run_command(command: Command) -> Result<Status> {
    let out = &mut BufWriter::with_capacity(1 << 16, io::stdout().lock());
    let status = match command {
        Command::Solve(arguments) => solve::run(&arguments, out),
        Command::Check(arguments) => check::run(&arguments, out),
        Command::Fmt(arguments) => fmt::run(&arguments, out),
        Command::Show(arguments) => show::run(&arguments, out),
        Command::Publish(arguments) => publish::run(&arguments, out),
        Command::Convert(arguments) => convert::run(&arguments, out),
        Command::Generate(arguments) => generate::run(&arguments, out),
        Command::Stress(arguments) => return stress::run(&arguments, out),
        Command::Licenses => {
            out.write_all(include_bytes!("notices.txt"))?;
            Ok(Status::Fine)
        }
        Command::Completions { shell } => {
            // clap_complete panics when it cannot write, as on a closed pipe.
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "boggle-lsp", &mut script);
            out.write_all(&script)?;
            Ok(Status::Fine)
        }
    }?;
    out.flush()?;
    Ok(status)
}

fn select_kernel() -> Result<()> {
    match std::env::var(Kernel::VARIABLE) {
        Ok(name) if !name.is_empty() && !Kernel::select(&name) => {
            let names: Vec<&str> = Kernel::available().into_iter().map(Kernel::name).collect();
            bail!(
                "{} is {name}, but this processor runs {}",
                Kernel::VARIABLE,
                series(&names, "or")
            )
        }
        _ => Ok(()),
    }
}

fn complain(message: &str) {
    tell("error", message);
}

/// A line on standard error. If that is closed there is nobody left to tell.
fn tell(level: &str, message: &str) {
    writeln!(io::stderr(), "{level}: {}", printable(message)).ok();
}

/// Whether to write colours to a stream, by its kind and by `NO_COLOR` and `CLICOLOR_FORCE`.
/// This also switches colours on in a Windows console, and says no for one too old to have them.
fn has_color(stream: impl anstream::stream::RawStream) -> bool {
    anstream::AutoStream::auto(stream).current_choice() == anstream::ColorChoice::AlwaysAnsi
}

/// JSON in which no character of a user's text can act on a terminal.
fn json(value: &impl serde::Serialize) -> String {
    printable_json(serde_json::to_string(value).expect("the records have only string keys"))
}
