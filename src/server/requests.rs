//! The requests that are this server's own. Their names and fields are public.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{Position, TextDocumentIdentifier};

use super::session::Session;
use super::to_lsp;
use crate::ide;
use crate::page::{self, Options, View};

pub const PREVIEW: &str = "boggle/preview";
pub const PAGE: &str = "boggle/page";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PreviewParams {
    text_document: TextDocumentIdentifier,
    position: Position,
    tile: Option<usize>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PageParams {
    text_document: TextDocumentIdentifier,
    #[serde(default)]
    view: View,
    #[serde(default)]
    allow_rude: bool,
}

pub async fn preview(session: &Arc<Session>, params: PreviewParams) -> Result<Option<Value>> {
    let PreviewParams { text_document, position, tile } = params;
    session
        .query(&text_document.uri, move |analysis, revision| {
            let text = revision.text();
            let edits = |edits: &[_]| to_lsp::text_edits(edits, text);
            let board = ide::preview::preview(analysis, text.offset(position), tile, edits)?;
            Ok(Some(json!({ "version": revision.state.version, "board": board })))
        })
        .await
}

pub async fn page(session: &Arc<Session>, params: PageParams) -> Result<Option<Value>> {
    let options = page_options(params.view, params.allow_rude);
    session
        .query_latest(&params.text_document.uri, move |analysis, _| {
            Ok(Some(match page::publish(analysis, options)? {
                Ok(page) => json!({ "html": page.html, "warnings": page.warnings }),
                Err(refusal) => {
                    json!({ "refusal": refusal.reason, "rude": refusal.is_for_rude_words })
                }
            }))
        })
        .await
}

pub fn page_options(view: View, allows_rude_words: bool) -> Options {
    Options { view, allows_rude_words, prints_at_once: view != View::Game, ..Options::default() }
}
