//! The request behind New Puzzle and Edit Puzzle. Its fields are public.

use std::sync::Arc;
use std::time::Duration;

use lsp_types::Url;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::analysis::{Analysis, Lists, Options, ParsedText};
use crate::base::{Control, Phrases};
use crate::generate::{Failure, Order, Plan, Report, TimeLimit};
use crate::ide::form::{self, Fields};

#[derive(Serialize, Deserialize)]
pub struct NewPuzzleParams {
    #[serde(flatten)]
    pub fields: Fields,
    /// The document to change, in place of making a new one.
    pub base: Option<Base>,
    /// The language of the notes and of a refusal.
    pub locale: Option<String>,
}

#[derive(Serialize, Deserialize)]
pub struct Base {
    /// Lists are looked for beside this.
    pub uri: Url,
    text: String,
}

impl NewPuzzleParams {
    /// `order` is what the fields stand for.
    pub fn make(
        &self,
        order: Order,
        lists: &dyn Lists,
        clock: &(dyn Fn() -> Duration + Sync),
        control: &Arc<Control>,
    ) -> Value {
        let analyze = |text: &str, previous: Option<&Analysis>| {
            let options = Options { previous, ..Options::default() };
            Analysis::new(ParsedText::new(text.to_owned()), lists, options, Arc::clone(control))
        };
        let mut report = Report::default();
        let made = match &self.base {
            None => Plan::new(&order, &analyze, &mut report).map(|plan| plan.make(clock, control)),
            Some(base) => analyze(&base.text, None).map_err(Failure::from).and_then(|old| {
                let limit = TimeLimit { clock, end: Duration::ZERO, control };
                form::revise(&old, &self.fields, order, &analyze, limit, &mut report)
            }),
        };
        let made = made.and_then(|made| {
            report.notes.extend(made.notes);
            made.failure.map_or(Ok((made.text, made.first_board)), Err)
        });
        let table = report.lists.first();
        let phrases = Phrases::of(self.locale.as_deref());
        let notes = Vec::from_iter(report.notes.iter().map(|note| phrases.tell(note)));
        let mut reply = json!({ "notes": notes, "language": report.wanted_language, "lists": report.topics, "table": table });
        match made {
            Ok((text, board)) => (reply["text"], reply["board"]) = (json!(text), json!(board)),
            Err(failure) => reply["refusal"] = json!(phrases.tell(&failure.reason)),
        }
        reply
    }
}
