//! Snapshots of the actions at the cursor.

use expect_test::Expect;

use super::{Action, Effect, code_actions};
use crate::analysis::Analysis;
use crate::analysis::testing::{snapshot, try_out};
use crate::base::{Edit, Span};

/// The quick fixes if there are any, and else the other actions, each with the text that it gives.
#[track_caller]
pub fn check(texts: &[&str], expected: Expect) {
    snapshot::check(texts, actions, expected);
}

fn actions(analysis: &Analysis, offset: usize) -> String {
    let describe = |action: Action| match action.effect {
        Effect::Edits(edits) => {
            format!(
                "{}\n    {}\n",
                action.title,
                Edit::apply_all(&edits, analysis.text()).replace('\n', "⏎")
            )
        }
        Effect::Task(task) => format!("{}: {task:?}\n", action.title),
    };
    let all = code_actions(analysis, &try_out, Span::at(offset)).unwrap();
    let has_fixes = all.iter().any(|action| action.fixes.is_some());
    all.into_iter().filter(|action| action.fixes.is_some() == has_fixes).map(describe).collect()
}
