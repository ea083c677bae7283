//! Hands each request to the function that answers it.

use lsp_types::*;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::commands;
use super::outside::{self, Error};
use super::state::{Request, State};
use crate::base::Cancellable;
use crate::lsp::answers::Solved;
use crate::lsp::own_requests::{NEW_PUZZLE, PAGE, PICTURE, PREVIEW};

/// Answers the first request that waits for no file.
pub fn answer_next(state: &mut State) -> bool {
    for at in 0..state.requests.len() {
        let request = state.requests.remove(at).expect("it is within the length");
        if try_to_answer(state, &request) {
            return true;
        }
        state.requests.insert(at, request);
    }
    false
}

fn try_to_answer(state: &mut State, request: &Request) -> bool {
    let is_outdated = |(uri, version): &(Url, i32)| {
        let takes_latest = matches!(&*request.method, "textDocument/inlayHint" | PAGE);
        state.version_of(uri).is_none_or(|now| now != *version && !takes_latest)
    };
    let answer = match (&*request.method, &request.about) {
        ("workspace/executeCommand", _) => return commands::execute(state, request),
        (NEW_PUZZLE, _) => Some(commands::new_puzzle(state, request)),
        ("inlayHint/resolve", None) => Some(Ok(request.params.clone())),
        (_, None) => Some(Ok(Value::Null)),
        (_, Some(about)) if is_outdated(about) => Some(Err(Error::content_modified())),
        (_, Some((uri, _))) => {
            let open = state.documents.get_mut(uri).expect("it is open");
            open.ask(&state.library, |solved| answer(solved, request, !state.hides_word_hints))
        }
    };
    answer.map(|answer| outside::reply(&request.id, answer)).is_some()
}

fn answer(solved: Solved, request: &Request, shows_word_hints: bool) -> Result<Value, Error> {
    let (document, params) = (solved.document, &request.params);
    let (position, range) = (&params["position"], &params["range"]);
    match request.method.trim_start_matches("textDocument/") {
        "inlayHint" => result(solved.inlay_hints(read(range)?, shows_word_hints)),
        "inlayHint/resolve" => result(solved.with_tooltip(read(params)?)),
        "hover" => result(solved.hover(read(position)?)),
        "completion" => result(solved.completion(read(position)?)),
        "documentHighlight" => result(solved.highlights(read(position)?)),
        "definition" => result(solved.definition(read(position)?)),
        "references" => result(solved.references(read(position)?)),
        "codeAction" => result(solved.code_actions(&read(params)?)),
        "codeLens" => result(solved.code_lenses()),
        "documentLink" => result(solved.links()),
        "documentSymbol" => result(solved.symbols()),
        "foldingRange" => Ok(json!(document.folds())),
        "semanticTokens/full" | "semanticTokens/range" => Ok(json!(document.tokens(read(range)?))),
        "formatting" => Ok(json!(document.formatting())),
        PREVIEW => result(solved.preview(&read(params)?)),
        PICTURE => result(solved.picture(&read(params)?)),
        PAGE => result(solved.page(&read(params)?)),
        _ => Err(Error::unknown_method(&request.method)),
    }
}

fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Error> {
    T::deserialize(value).map_err(Error::invalid_params)
}

fn result(answer: Cancellable<impl Serialize>) -> Result<Value, Error> {
    answer.map(|answer| json!(answer)).or(Err(Error::cancelled()))
}
