//! `check`: every diagnostic, for people or as JSON.

use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde::Serialize;

use super::input::{Inputs, Overrides};
use super::report::{self, Locator};
use super::{Status, has_color};
use crate::analysis::{Finding, Scope, findings};
use crate::base::{Code, Severity};
use crate::page;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  boggle-lsp check puzzle.boggle\n  boggle-lsp check --deny excluded-word --allow dead-tile week.boggle\n  boggle-lsp check --deny-warnings --format json *.boggle"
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
    /// Treat diagnostics with this code as errors; repeatable
    #[arg(long, value_name = "CODE", value_parser = code_parser(), value_delimiter = ',', hide_possible_values = true)]
    deny: Vec<Code>,
    /// Leave out diagnostics with this code; repeatable
    #[arg(long, value_name = "CODE", value_parser = code_parser(), value_delimiter = ',', hide_possible_values = true)]
    allow: Vec<Code>,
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
    if let Some(code) = arguments.deny.iter().find(|code| arguments.allow.contains(code)) {
        bail!("{} is given to both --deny and --allow", code.name());
    }
    let inputs = Inputs::new(&arguments.overrides)?;
    let is_json = arguments.format == Format::Json;
    if is_json {
        write!(out, "{{\"diagnostics\": [")?;
    }
    let mut separator = "";
    let status = inputs.each(&arguments.files, |input| {
        let mut findings = findings(&input.analysis, Scope::All)?;
        if let Some(misfit) = page::misfit(&input.analysis)?.map(|found| found.diagnostic) {
            let at = findings.partition_point(|finding| finding.span.start() < misfit.span.start());
            findings.insert(at, Finding::ready(&misfit));
        }
        findings.retain(|finding| !arguments.allow.contains(&finding.code));
        for finding in findings.iter_mut().filter(|finding| arguments.deny.contains(&finding.code))
        {
            finding.severity = Severity::Error;
        }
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
            report::write(input, &findings, has_color(io::stdout()), out)?;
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

fn code_parser() -> impl TypedValueParser<Value = Code> {
    PossibleValuesParser::new(Code::all().map(Code::name))
        .try_map(|name| Code::all().find(|code| code.name() == name).ok_or("unknown code"))
}
