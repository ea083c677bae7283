//! The requests that are this server's own. Their names and fields are public.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value, json};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{Position, TextDocumentIdentifier};

use super::session::Session;
use super::to_lsp;
use crate::ide;
use crate::page::{self, Options, Permission, View};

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
    #[serde(default)]
    allow_outside_lists: bool,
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
    let options = Options {
        allows_rude_words: params.allow_rude,
        allows_outside_lists: params.allow_outside_lists,
        ..page_options(params.view)
    };
    session
        .query_latest(&params.text_document.uri, move |analysis, _| {
            Ok(Some(match page::publish(analysis, options)? {
                Ok(page) => json!({ "html": page.html, "warnings": page.notes }),
                Err(refusal) => {
                    let needs = |permission| refusal.needs == Some(permission);
json!({ "refusal": refusal.reason, "rude": needs(Permission::RudeWords), "outside": needs(Permission::OutsideLists) })
                }
            }))
        })
        .await
}

pub fn page_options(view: View) -> Options {
    Options { view, prints_at_once: view != View::Game, ..Options::default() }
}
