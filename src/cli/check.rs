//! `check`: every diagnostic, for people or as JSON.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;

use super::input::{Inputs, Overrides};
use super::report::{self, Locator};
use super::{Status, has_color};
use crate::analysis::{Scope, findings};
use crate::diagnostic::Severity;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  boggle-lsp check puzzle.boggle\n  boggle-lsp check --deny-warnings --format json *.boggle"
)]
pub struct Arguments {
    /// Documents to check; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    /// Exit with 1 on warnings too
    #[arg(long)]
    deny_warnings: bool,
    #[command(flatten)]
    overrides: Overrides,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

#[derive(Serialize)]
struct Record<'a> {
    file: &'a str,
    line: usize,
    column: usize,
    end_line: usize,
    end_column: usize,
    severity: &'a str,
    code: &'a str,
    message: &'a str,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Status> {
    let inputs = Inputs::new(&arguments.overrides)?;
    let is_json = arguments.format == Format::Json;
    if is_json {
        write!(out, "{{\"diagnostics\": [")?;
    }
    let mut separator = "";
    let status = inputs.each(&arguments.files, |input| {
        let findings = findings(&input.analysis, Scope::All)?;
        if is_json {
            let mut locator = Locator::new(input.analysis.text());
            report::each_diagnostic(input, &findings, |diagnostic| {
                let (line, column) = locator.locate(diagnostic.span.start());
                let (end_line, end_column) = locator.locate(diagnostic.span.end());
                let record = Record {
                    file: &input.name,
                    line,
                    column,
                    end_line,
                    end_column,
                    severity: diagnostic.severity.name(),
                    code: diagnostic.code.name(),
                    message: &diagnostic.message,
                };
                write!(
                    out,
                    "{}\n  {}",
                    std::mem::replace(&mut separator, ","),
                    super::json(&record)
                )
            })?;
        } else {
            report::write(input, &findings, has_color(&io::stdout()), out)?;
        }
        Ok(report::status(
            &findings,
            if arguments.deny_warnings { Severity::Warning } else { Severity::Error },
        ))
    })?;
    if is_json {
        writeln!(out, "\n]}}")?;
    }
    Ok(status)
}
