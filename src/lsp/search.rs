//! A search for new boards. It takes and gives only data, so a host may run it in another worker.

use std::sync::Arc;

use lsp_types::Url;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::command_format::OUTDATED;
use super::host::Host;
use super::new_puzzle::NewPuzzleParams;
use crate::analysis::{Analysis, Lists, Options, ParsedText};
use crate::base::{Cancellable, Control};
use crate::generate::{TimeLimit, USUAL_TIME};
use crate::ide::board_mark::BoardMark;
use crate::ide::{Task, generation};

#[derive(Serialize, Deserialize)]
pub struct Order {
    /// Lists are looked for beside this.
    pub uri: Url,
    pub seed: u32,
    pub wanted: Wanted,
}

#[derive(Serialize, Deserialize)]
pub enum Wanted {
    Puzzle(Box<NewPuzzleParams>),
    /// It gives a `Result` of [`generation::Made`] or of what to tell the user.
    Board {
        text: String,
        typing_at: Option<usize>,
        task: Task<BoardMark>,
    },
}

impl Order {
    pub fn run(
        &self,
        host: &dyn Host,
        lists: &dyn Lists,
        previous: Option<&Analysis>,
        control: &Arc<Control>,
    ) -> Cancellable<Value> {
        let (text, typing_at, task) = match &self.wanted {
            Wanted::Board { text, typing_at, task } => (text, typing_at, task),
            Wanted::Puzzle(params) => {
                let order = params.fields.order(self.seed).expect("it was checked when it came");
                return Ok(params.make(order, lists, &|| host.time(), control));
            }
        };
        let options = Options { previous, ..Options::default() };
        let parsed = ParsedText::while_typing(text.clone(), *typing_at);
        let analysis = Analysis::new(parsed, lists, options, Arc::clone(control))?;
        // The analysis has left the progress at its end.
        control.begin(1);
        let limit = TimeLimit { clock: &|| host.time(), end: host.time() + USUAL_TIME, control };
        let task = task.map_board(|mark| mark.find(&analysis.parsed)).ok_or(OUTDATED.to_owned());
        Ok(json!(task.and_then(|task| generation::make_board(
            &analysis,
            task,
            self.seed.into(),
            limit
        ))))
    }
}
