//! Diagnostics as a compiler prints them, and the lines and columns that they need.

use std::io::{self, Write};

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use anyhow::Result;

use super::input::Input;
use super::{Status, has_color, tell};
use crate::analysis::{Finding, Scope, describe_each, findings};
use crate::base::{Diagnostic, Severity, Span, is_unprintable, printable};
use crate::syntax::lines::{Line, lines};

/// Turns offsets into lines and columns, both from 1. Columns count characters.
pub struct Locator<'a> {
    text: &'a str,
    line_starts: Vec<usize>,
    /// The last offset asked for and its column, so that a very long line is counted only once.
    last: (usize, usize),
}

/// A longer line is not quoted.
const LONGEST_EXCERPT: usize = 1_000;

impl<'a> Locator<'a> {
    pub fn new(text: &'a str) -> Self {
        let after_line_ends = lines(text, Span::whole(text))
            .filter(|line| line.next > line.whole.end())
            .map(|line| line.next);
        Self {
            text,
            line_starts: std::iter::once(0).chain(after_line_ends).collect(),
            last: (0, 1),
        }
    }

    pub fn line(&self, offset: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= offset)
    }

    pub fn locate(&mut self, offset: usize) -> (usize, usize) {
        let line = self.line(offset);
        let (from, column) = if self.line(self.last.0) == line {
            self.last
        } else {
            (self.line_starts[line - 1], 1)
        };
        let between = self.text[from.min(offset)..from.max(offset)].chars().count();
        self.last = (offset, if offset >= from { column + between } else { column - between });
        (line, self.last.1)
    }
}

/// Gives each finding's diagnostic to `handle`, writing a bounded number at a time.
pub fn each_diagnostic(
    input: &Input,
    findings: &[Finding],
    mut handle: impl FnMut(&Diagnostic) -> io::Result<()>,
) -> Result<()> {
    for part in describe_each(&input.analysis, findings) {
        part?.iter().try_for_each(&mut handle)?;
    }
    Ok(())
}

pub fn status(findings: &[Finding], failing: Severity) -> Status {
    if findings.iter().any(|finding| finding.severity <= failing) {
        Status::InputHasErrors
    } else {
        Status::Fine
    }
}

/// Prints the errors, and the warnings that the input may have been misread, on standard error.
pub fn misreadings(input: &Input) -> Result<Status> {
    show(input, findings(&input.analysis, Scope::Misreadings)?)
}

/// The same without the wrong words of named players, which are no fault of the puzzle.
pub fn faults_of_puzzle(input: &Input) -> Result<Status> {
    let mut findings = findings(&input.analysis, Scope::Misreadings)?;
    findings.retain(|finding| !finding.is_players);
    show(input, findings)
}

fn show(input: &Input, findings: Vec<Finding>) -> Result<Status> {
    if findings.is_empty() && input.analysis.boards().len() == 0 {
        tell("warning", &format!("{} has no board", input.name));
    }
    write(input, &findings, has_color(io::stderr()), &mut io::BufWriter::new(io::stderr())).ok();
    Ok(status(&findings, Severity::Error))
}

pub fn write(input: &Input, findings: &[Finding], color: bool, out: &mut impl Write) -> Result<()> {
    if findings.is_empty() {
        return Ok(());
    }
    let renderer = if color { Renderer::styled() } else { Renderer::plain() };
    let mut locator = Locator::new(input.analysis.text());
    let path = printable(&input.name);
    each_diagnostic(input, findings, |diagnostic| {
        writeln!(out, "{}\n", renderer.render(&[group(diagnostic, &path, &mut locator)]))
    })
}

fn group<'a>(diagnostic: &'a Diagnostic, path: &'a str, locator: &mut Locator) -> Group<'a> {
    let level = match diagnostic.severity {
        Severity::Error => Level::ERROR,
        Severity::Warning => Level::WARNING,
        Severity::Information => Level::INFO,
        Severity::Hint => Level::HELP,
    };
    let title = level
        .with_name(diagnostic.severity.name())
        .primary_title(&diagnostic.message)
        .id(diagnostic.code.name());
    let (line, column) = locator.locate(diagnostic.span.start());
    let line_start = locator.line_starts[line - 1];
    let next_start = locator.line_starts.get(line).copied().unwrap_or(locator.text.len());
    let mut group = if next_start - line_start > LONGEST_EXCERPT {
        title.element(Origin::path(path).line(line).char_column(column))
    } else {
        let whole = Line::around(locator.text, line_start).whole;
        let visible = |text: &str| text.replace(|c| c != '\t' && is_unprintable(c), "\u{FFFD}");
        let position =
            |offset: usize| visible(&locator.text[line_start..offset.min(whole.end())]).len();
        let underline = AnnotationKind::Primary
            .span(position(diagnostic.span.start())..position(diagnostic.span.end()));
        title.element(
            Snippet::source(visible(whole.of(locator.text)))
                .line_start(line)
                .path(path)
                .annotation(underline),
        )
    };
    if let Some(first) = diagnostic.first {
        group = group.element(
            Level::NOTE.message(format!("the first is on line {}", locator.line(first.start()))),
        );
    }
    group
}
