//! How a program failed on a case, and the report of it.

use std::fmt::Write;
use std::time::Duration;

use super::program::{Ending, Run};
use crate::base::{plural, printable};
use crate::judge::{Answer, Case, likely_mistakes};

pub struct Failure {
    pub case: Case,
    pub kind: FailureKind,
    run: Run,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FailureKind {
    WrongAnswer,
    Unreadable,
    Crash,
    TimeOut,
    EndlessOutput,
}

const MOST_LINES: usize = 30;
const MOST_CHARACTERS: usize = 300;

impl Failure {
    /// `None` if the answer is right, or the run was abandoned.
    pub fn of(case: Case, run: Run) -> Option<Self> {
        let kind = match run.ending {
            Ending::Abandoned => return None,
            Ending::TimedOut => FailureKind::TimeOut,
            Ending::EndlessOutput => FailureKind::EndlessOutput,
            Ending::Exited(status) if !status.success() => FailureKind::Crash,
            Ending::Exited(_) => match Answer::read(case.judge, &run.output) {
                Some(answer) if answer == Answer::to(&case) => return None,
                Some(_) => FailureKind::WrongAnswer,
                None => FailureKind::Unreadable,
            },
        };
        Some(Self { case, kind, run })
    }

    pub fn name(&self, time_limit: Duration) -> String {
        match (self.kind, self.run.ending) {
            (FailureKind::Crash, Ending::Exited(status)) => format!("a crash ({status})"),
            (FailureKind::TimeOut, _) => format!("a time-out after {} s", time_limit.as_secs_f64()),
            (FailureKind::EndlessOutput, _) => "endless output".to_owned(),
            (FailureKind::Unreadable, _) => "output that is not a JSON array of strings".to_owned(),
            (FailureKind::WrongAnswer | FailureKind::Crash, _) => "a wrong answer".to_owned(),
        }
    }

    /// `2 words and 2 boards`.
    pub fn size(&self) -> String {
        let Case { words, boards, .. } = &self.case;
        let boards = match &boards[..] {
            [only] => format!("a board of {} by {}", only.len(), only[0].len()),
            _ => plural(boards.len(), "board"),
        };
        format!("{} and {boards}", plural(words.len(), "word"))
    }

    /// `first` is the failure that this one was shrunk from.
    pub fn report(&self, first: &Self) -> String {
        let mut text =
            block("expected", &Answer::to(&self.case).text()) + &block("actual", &self.run.output);
        if !self.run.errors.trim().is_empty() {
            text += &block("its standard error", &self.run.errors);
        }
        let wrong =
            [self, first].into_iter().filter(|failure| failure.kind == FailureKind::WrongAnswer);
        let answers: Vec<_> = wrong
            .filter_map(|failure| {
                Some((&failure.case, Answer::read(failure.case.judge, &failure.run.output)?))
            })
            .collect();
        let mistakes = likely_mistakes(&answers);
        if !mistakes.is_empty() {
            writeln!(text, "likely mistake: this is the answer if {}", mistakes.join(", or if "))
                .ok();
        }
        text
    }
}

fn block(title: &str, text: &str) -> String {
    let mut block = format!("{title}:\n");
    let mut lines = text.trim_end().lines();
    for line in lines.by_ref().take(MOST_LINES) {
        let shown = &line[..line.floor_char_boundary(MOST_CHARACTERS)];
        writeln!(
            block,
            "  {}{}",
            printable(shown),
            if shown.len() < line.len() { "…" } else { "" }
        )
        .ok();
    }
    match lines.count() {
        0 if text.trim().is_empty() => block + "  (nothing)\n",
        0 => block,
        more => format!("{block}  and {}\n", plural(more, "more line")),
    }
}
