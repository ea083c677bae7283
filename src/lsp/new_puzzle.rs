//! The request behind New Puzzle. Its fields are public.

use std::collections::BTreeMap;
use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use crate::analysis::{Analysis, Lists, Options, ParsedText};
use crate::base::{Control, quoted};
use crate::engine::Preset;
use crate::generate::{ListToHide, Order, Plan, Report, Shape, USUAL_TIME, read_day, read_size};
use crate::syntax::list_file::Role;
use crate::syntax::table;

/// A blank field of a form counts as left out.
#[derive(Default, Serialize, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct NewPuzzleParams {
    rules: String,
    words: String,
    /// The roles of the list's columns, as in `group,word,clue`.
    columns: String,
    words_per_puzzle: Option<NonZeroUsize>,
    spangram: String,
    size: String,
    shape: String,
    from: String,
    /// Any that may stand at the top of a file, by name.
    settings: BTreeMap<String, String>,
    count: Option<u32>,
    sample: bool,
    seed: Option<u32>,
}

const MOST_BOARDS: u32 = 200;
const TIME_A_FURTHER_BOARD: Duration = Duration::from_secs(2);

impl NewPuzzleParams {
    /// The error names a field whose value is not allowed.
    pub fn order(&self, random_seed: u32) -> Result<Order, String> {
        let rules = Preset::named(&self.rules)
            .ok_or(format!("rules takes one of {}", Preset::NAMES.join(", ")))?;
        let count = Some(self.count.unwrap_or(1)).filter(|count| (1..=MOST_BOARDS).contains(count));
        let count = count.ok_or(format!("count takes a number from 1 to {MOST_BOARDS}"))?;
        let mut settings = Vec::new();
        for (name, value) in &self.settings {
            let definition = table::from_outside(name)
                .ok_or(format!("{} is no setting for the top of a file", quoted(name)))?;
            if let Some(value) = given(value) {
                settings.push((definition, definition.checked(value)?));
            }
        }
        let shape = given(&self.shape).map(|name| {
            Shape::named(name).ok_or(format!("shape takes one of {}", Shape::NAMES.join(", ")))
        });
        let roles = given(&self.columns).map(Role::list).transpose()?.unwrap_or_default();
        let words = ListToHide::read("the list", &self.words, &roles)
            .map_err(|cause| format!("words cannot be read: {cause}"))?;
        let spangram =
            given(&self.spangram).filter(|_| rules.rules().kind.game().takes(&table::SPANGRAM));
        Ok(Order {
            settings,
            size: given(&self.size)
                .map(read_size)
                .transpose()
                .map_err(|cause| format!("size: {cause}"))?,
            shape: shape.transpose()?,
            first_day: given(&self.from)
                .map(read_day)
                .transpose()
                .map_err(|cause| format!("from: {cause}"))?,
            is_sample: self.sample,
            lists: vec![words],
            words_per_puzzle: self.words_per_puzzle.map(usize::from),
            roles: Vec::from_iter(spangram.map(|word| (&table::SPANGRAM, word.to_owned()))),
            fits_min_length: true,
            count,
            time: Some(USUAL_TIME + TIME_A_FURTHER_BOARD * (count - 1)),
            rules,
            seed: self.seed.unwrap_or(random_seed).into(),
            ..Order::default()
        })
    }
}

fn given(field: &str) -> Option<&str> {
    Some(field.trim()).filter(|value| !value.is_empty())
}

pub fn make(
    order: &Order,
    lists: &dyn Lists,
    clock: &(dyn Fn() -> Duration + Sync),
    control: &Arc<Control>,
) -> Value {
    let analyze = |head: &str, previous: Option<&Analysis>| {
        let options = Options { previous, ..Options::default() };
        Analysis::new(ParsedText::new(head.to_owned()), lists, options, Arc::clone(control))
    };
    let mut report = Report::default();
    let made = Plan::new(order, &analyze, &mut report).and_then(|plan| {
        let made = plan.make(clock, control);
        report.notes.extend(made.notes);
        made.failure.map_or(Ok((made.text, made.first_board)), Err)
    });
    let mut reply =
        json!({ "notes": report.notes, "lists": report.topics, "table": report.lists.first() });
    match made {
        Ok((text, board)) => (reply["text"], reply["board"]) = (json!(text), json!(board)),
        Err(failure) => reply["refusal"] = json!(failure.reason),
    }
    reply
}
