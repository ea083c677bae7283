//! The requests that are this server's own. Their names and fields are public.

use std::cell::RefCell;
use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use lsp_types::{Position, TextDocumentIdentifier};

use super::answers::{Answer, Solved};
use super::to_lsp;
use crate::analysis::{Analysis, Lists, ParsedText};
use crate::base::Control;
use crate::engine::Preset;
use crate::generate::{ListToHide, Order, Plan, USUAL_TIME};
use crate::ide;
use crate::page::{self, Options, Permission, View};

pub const PREVIEW: &str = "boggle/preview";
pub const PAGE: &str = "boggle/page";
pub const NEW_PUZZLE: &str = "boggle/newPuzzle";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PreviewParams {
    pub text_document: TextDocumentIdentifier,
    position: Position,
    tile: Option<usize>,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PageParams {
    pub text_document: TextDocumentIdentifier,
    #[serde(default)]
    view: View,
    #[serde(default)]
    allow_rude: bool,
    #[serde(default)]
    allow_outside_lists: bool,
}

#[derive(Deserialize)]
pub struct NewPuzzleParams {
    rules: String,
    #[serde(default)]
    words: String,
    spangram: Option<String>,
    count: Option<u32>,
    seed: Option<u32>,
}

const MOST_NEW_BOARDS: u32 = 200;
const TIME_A_FURTHER_BOARD: Duration = Duration::from_secs(2);

impl Solved<'_> {
    pub fn preview(self, params: &PreviewParams) -> Answer<Value> {
        let (text, version) = (self.document.text(), self.document.state.version);
        let edits = |edits: &[_]| to_lsp::text_edits(edits, text);
        let board =
            ide::preview::preview(self.analysis, text.offset(params.position), params.tile, edits)?;
        Ok(Some(json!({ "version": version, "board": board })))
    }

    pub fn page(self, params: &PageParams) -> Answer<Value> {
        let options = Options {
            allows_rude_words: params.allow_rude,
            allows_outside_lists: params.allow_outside_lists,
            ..page_options(params.view)
        };
        Ok(Some(match page::publish(self.analysis, options)? {
            Ok(page) => json!({ "html": page.html, "warnings": page.notes }),
            Err(refusal) => {
                let [rude, outside] = [Permission::RudeWords, Permission::OutsideLists]
                    .map(|permission| refusal.needs == Some(permission));
                json!({ "refusal": refusal.reason, "rude": rude, "outside": outside })
            }
        }))
    }
}

impl NewPuzzleParams {
    /// The error names a field whose value is not allowed.
    pub fn order(self, random_seed: u32) -> Result<Order, String> {
        let rules = Preset::named(&self.rules)
            .ok_or(format!("rules takes one of {}", Preset::NAMES.join(", ")))?;
        let count =
            Some(self.count.unwrap_or(1)).filter(|count| (1..=MOST_NEW_BOARDS).contains(count));
        let count = count.ok_or(format!("count takes a number from 1 to {MOST_NEW_BOARDS}"))?;
        let has_spangram = |word: &String| {
            !word.trim().is_empty()
                && rules.rules().kind.game().takes(&crate::syntax::table::SPANGRAM)
        };
        Ok(Order {
            lists: vec![
                ListToHide::read("the list", &self.words)
                    .map_err(|cause| format!("words cannot be read: {cause}"))?,
            ],
            spangram: self.spangram.filter(has_spangram),
            fits_min_length: true,
            count,
            time: Some(USUAL_TIME + TIME_A_FURTHER_BOARD * (count - 1)),
            rules,
            seed: self.seed.unwrap_or(random_seed).into(),
            ..Order::default()
        })
    }
}

pub fn new_puzzle(
    order: &Order,
    lists: &dyn Lists,
    clock: &(dyn Fn() -> Duration + Sync),
    control: &Arc<Control>,
) -> Value {
    let analyze = |head: &str, previous: Option<&Analysis>| {
        let options = crate::analysis::Options { previous, ..Default::default() };
        Analysis::new(ParsedText::new(head.to_owned()), lists, options, Arc::clone(control))
    };
    let notes = RefCell::new(Vec::new());
    let plan = Plan::new(order, &analyze, &|note| notes.borrow_mut().push(note.to_owned()));
    let mut notes = notes.into_inner();
    let text = plan.and_then(|plan| {
        let made = plan.make(clock, control);
        notes.extend(made.notes);
        made.failure.map_or(Ok(made.text), Err)
    });
    match text {
        Ok(text) => json!({ "text": text, "notes": notes }),
        Err(failure) => json!({ "refusal": failure.reason, "notes": notes }),
    }
}

pub fn page_options(view: View) -> Options {
    Options { view, prints_at_once: view != View::Game, ..Options::default() }
}
