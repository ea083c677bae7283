//! One thin handler for each method: convert, call a feature, convert back.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use serde_json::Value;
use tokio::time::timeout;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::*;
use tower_lsp::{Client, LanguageServer};

use super::abilities::ClientAbilities;
use super::positions::Cursor;
use super::revision::{Revision, in_background};
use super::session::Session;
use super::{capabilities, commands, requests, to_lsp};
use crate::analysis::Analysis;
use crate::base::control::Cancellable;
use crate::base::lock::lock;
use crate::base::span::Span;
use crate::ide::code_actions::{Action, code_actions, fill_before_search};
use crate::ide::{self, navigation};

/// After this, a board that is waiting to be filled is offered just that.
const WAIT_FOR_ALL_ACTIONS: std::time::Duration = std::time::Duration::from_millis(12);

pub struct Handlers(Arc<Session>);

impl Handlers {
    pub fn new(client: Client, allows_network_paths: bool) -> Self {
        Self(Arc::new(Session::new(client, allows_network_paths)))
    }

    pub fn session(&self) -> &Arc<Session> {
        &self.0
    }

    pub async fn cancel_progress(&self, params: WorkDoneProgressCancelParams) {
        self.0.progress.cancel(Some(&params.token));
    }

    pub async fn preview(&self, params: requests::PreviewParams) -> Result<Option<Value>> {
        requests::preview(&self.0, params).await
    }

    pub async fn page(&self, params: requests::PageParams) -> Result<Option<Value>> {
        requests::page(&self.0, params).await
    }

    async fn query<T: Send + 'static>(
        &self,
        document: TextDocumentIdentifier,
        work: impl FnOnce(&Analysis, &Revision, &ClientAbilities) -> Cancellable<Option<T>>
        + Send
        + 'static,
    ) -> Result<Option<T>> {
        let abilities = self.0.abilities();
        self.0
            .query(&document.uri, move |analysis, revision| work(analysis, revision, &abilities))
            .await
    }

    async fn query_at<T: Send + 'static>(
        &self,
        place: TextDocumentPositionParams,
        work: impl FnOnce(&Analysis, usize, &Revision, &ClientAbilities) -> Cancellable<Option<T>>
        + Send
        + 'static,
    ) -> Result<Option<T>> {
        self.query(place.text_document, move |analysis, revision, client| {
            // A document that is past the limit has no text in its analysis.
            if analysis.syntax().sections.is_empty() {
                return Ok(None);
            }
            work(analysis, revision.text().offset(place.position), revision, client)
        })
        .await
    }

    async fn tokens(
        &self,
        document: TextDocumentIdentifier,
        range: Option<Range>,
    ) -> Result<Option<SemanticTokens>> {
        self.0
            .query_parsed(&document.uri, move |revision| {
                let (parsed, text) = (revision.parsed(), revision.text());
                let range = range.map_or(Span::whole(&parsed.text), |range| text.span(range));
                to_lsp::semantic_tokens(
                    &ide::semantic_tokens::semantic_tokens(parsed, range),
                    &parsed.text,
                )
            })
            .await
    }

    /// In a task of its own, since a notification's handler must not wait for the client.
    fn fetch_settings(&self) {
        let session = Arc::clone(&self.0);
        if session.abilities().answers_configuration {
            tokio::spawn(async move {
                let item =
                    ConfigurationItem { scope_uri: None, section: Some("boggle".to_owned()) };
                for settings in session.client.configuration(vec![item]).await.unwrap_or_default() {
                    apply_settings(&session, &settings);
                }
            });
        }
    }
}

/// Takes the settings with or without their section's name round them, since clients do both.
fn apply_settings(session: &Session, settings: &Value) {
    if let Some(shown) = settings.get("boggle").unwrap_or(settings)["wordHints"].as_bool()
        && session.shows_word_hints.swap(shown, Relaxed) != shown
        && session.has_documents()
    {
        session.refresh();
    }
}

#[tower_lsp::async_trait]
impl LanguageServer for Handlers {
    async fn initialize(&self, params: InitializeParams) -> Result<InitializeResult> {
        let session = &self.0;
        session.abilities.get_or_init(|| ClientAbilities::new(&params));
        let folders = params
            .workspace_folders
            .into_iter()
            .flatten()
            .map(|folder| folder.uri)
            .chain(params.root_uri);
        *lock(&session.workspace) = folders.filter_map(|uri| uri.to_file_path().ok()).collect();
        apply_settings(session, &params.initialization_options.unwrap_or_default());
        session.start_watching(params.process_id);
        Ok(InitializeResult {
            capabilities: capabilities::of_server(&session.abilities()),
            server_info: Some(ServerInfo {
                name: "boggle-lsp".to_owned(),
                version: Some(env!("CARGO_PKG_VERSION").to_owned()),
            }),
        })
    }

    async fn initialized(&self, _: InitializedParams) {
        self.fetch_settings();
    }

    async fn shutdown(&self) -> Result<()> {
        self.0.is_shut_down.store(true, Relaxed);
        self.0.progress.cancel(None);
        self.0.delete_files();
        Ok(())
    }

    async fn did_change_configuration(&self, params: DidChangeConfigurationParams) {
        apply_settings(&self.0, &params.settings);
        // A client that sends no settings means "ask me".
        if params.settings.as_object().is_none_or(|settings| settings.is_empty()) {
            self.fetch_settings();
        }
    }

    async fn did_change_workspace_folders(&self, params: DidChangeWorkspaceFoldersParams) {
        let paths = |folders: Vec<WorkspaceFolder>| {
            folders
                .into_iter()
                .filter_map(|folder| folder.uri.to_file_path().ok())
                .collect::<Vec<_>>()
        };
        let added = paths(params.event.added);
        let removed = paths(params.event.removed);
        lock(&self.0.workspace).retain(|folder| !removed.contains(folder));
        lock(&self.0.workspace).extend(added);
        self.0.reload_changed_lists();
    }

    async fn did_change_watched_files(&self, _: DidChangeWatchedFilesParams) {
        self.0.reload_changed_lists();
    }

    async fn will_save(&self, params: WillSaveTextDocumentParams) {
        self.0.expect_save(
            &params.text_document.uri,
            params.reason == TextDocumentSaveReason::MANUAL,
        );
    }

    async fn did_save(&self, params: DidSaveTextDocumentParams) {
        self.0.save(&params.text_document.uri);
        self.0.reload_changed_lists();
    }

    async fn did_open(&self, params: DidOpenTextDocumentParams) {
        let document = params.text_document;
        self.0.open(document.uri, document.version, &document.text);
    }

    async fn did_change(&self, params: DidChangeTextDocumentParams) {
        self.0.change(
            &params.text_document.uri,
            params.text_document.version,
            &params.content_changes,
        );
    }

    async fn did_close(&self, params: DidCloseTextDocumentParams) {
        self.0.close(params.text_document.uri).await;
    }

    async fn inlay_hint(&self, params: InlayHintParams) -> Result<Option<Vec<InlayHint>>> {
        let style = self.0.abilities().prose_style();
        let wanted = ide::inlay_hints::Wanted {
            dictionary_words: self.0.shows_word_hints.load(Relaxed),
            unfinished_boards: self.0.abilities().wants_calm_typing,
        };
        // Helix shows whatever it is answered and cannot be told to ask again, so it gets the latest.
        let hints = move |analysis: &Analysis, revision: &Revision| {
            let hints = ide::inlay_hints::inlay_hints(
                analysis,
                revision.text().span(params.range),
                wanted,
            )?;
            let cursor = &mut Cursor::new(analysis.text());
            Ok(Some(
                hints.into_iter().map(|hint| to_lsp::inlay_hint(hint, cursor, style)).collect(),
            ))
        };
        self.0.query_latest(&params.text_document.uri, hints).await
    }

    async fn hover(&self, params: HoverParams) -> Result<Option<Hover>> {
        self.query_at(params.text_document_position_params, |analysis, offset, revision, client| {
            Ok(ide::hover::hover(analysis, offset)?.map(|hover| Hover {
                contents: HoverContents::Markup(to_lsp::markup(&hover.prose, client.prose_style())),
                range: Some(revision.text().range(hover.span)),
            }))
        })
        .await
    }

    async fn completion(&self, params: CompletionParams) -> Result<Option<CompletionResponse>> {
        self.query_at(params.text_document_position, |analysis, offset, revision, client| {
            let names_in = |folder: &str| revision.folder.names_in(folder);
            let found = ide::completion::completions(analysis, offset, &names_in)?;
            Ok(found.map(|found| to_lsp::completions(found, revision.text(), client).into()))
        })
        .await
    }

    async fn document_highlight(
        &self,
        params: DocumentHighlightParams,
    ) -> Result<Option<Vec<DocumentHighlight>>> {
        self.query_at(params.text_document_position_params, |analysis, offset, revision, _| {
            let highlight = |span| DocumentHighlight {
                range: revision.text().range(span),
                kind: Some(DocumentHighlightKind::WRITE),
            };
            Ok(Some(navigation::highlights(analysis, offset)?.into_iter().map(highlight).collect()))
        })
        .await
    }

    async fn goto_definition(
        &self,
        params: GotoDefinitionParams,
    ) -> Result<Option<GotoDefinitionResponse>> {
        self.query_at(params.text_document_position_params, |analysis, offset, revision, _| {
            Ok(navigation::definition(analysis, offset)?
                .map(|tile| to_lsp::location(tile, revision).into()))
        })
        .await
    }

    async fn references(&self, params: ReferenceParams) -> Result<Option<Vec<Location>>> {
        self.query_at(params.text_document_position, |analysis, offset, revision, _| {
            let spans = navigation::references(analysis, offset)?;
            Ok(Some(spans.into_iter().map(|span| to_lsp::location(span, revision)).collect()))
        })
        .await
    }

    async fn code_action(&self, params: CodeActionParams) -> Result<Option<CodeActionResponse>> {
        let only = params.context.only;
        let is_wanted = move |kind: &CodeActionKind| {
            only.as_ref()
                .is_none_or(|only| only.contains(kind) || only.contains(&CodeActionKind::EMPTY))
        };
        let (range, client) = (params.range, self.0.abilities());
        let convert = move |mut actions: Vec<Action>, revision: &Revision| {
            actions.retain(|action| is_wanted(&to_lsp::action_kind(action)));
            actions
                .into_iter()
                .filter_map(|action| to_lsp::code_action(action, revision, &client))
                .collect::<Vec<_>>()
        };
        if let Some(revision) = self.0.revision(&params.text_document.uri)
            && timeout(WAIT_FOR_ALL_ACTIONS, revision.settled()).await.is_err()
        {
            let convert = convert.clone();
            let early = in_background(move || {
                let fill =
                    fill_before_search(revision.parsed(), revision.text().offset(range.start));
                Ok(convert(Vec::from_iter(fill), &revision))
            });
            if let early @ [_, ..] = &early.await?[..] {
                return Ok(Some(early.to_vec()));
            }
        }
        self.query(params.text_document, move |analysis, revision, _| {
            Ok(Some(convert(code_actions(analysis, revision.text().span(range))?, revision)))
        })
        .await
    }

    async fn code_lens(&self, params: CodeLensParams) -> Result<Option<Vec<CodeLens>>> {
        self.query(params.text_document, |analysis, revision, client| {
            Ok(Some(to_lsp::code_lenses(ide::code_lens::code_lenses(analysis), revision, client)))
        })
        .await
    }

    async fn document_link(&self, params: DocumentLinkParams) -> Result<Option<Vec<DocumentLink>>> {
        self.query(params.text_document, |analysis, revision, _| {
            let links = ide::links::links(analysis).into_iter().filter_map(|(span, path)| {
                Some(DocumentLink {
                    range: revision.text().range(span),
                    target: Some(Url::from_file_path(path).ok()?),
                    tooltip: None,
                    data: None,
                })
            });
            Ok(Some(links.collect()))
        })
        .await
    }

    async fn document_symbol(
        &self,
        params: DocumentSymbolParams,
    ) -> Result<Option<DocumentSymbolResponse>> {
        self.query(params.text_document, |analysis, revision, client| {
            Ok(Some(to_lsp::symbols(ide::outline::symbols(analysis), revision, client)))
        })
        .await
    }

    async fn folding_range(&self, params: FoldingRangeParams) -> Result<Option<Vec<FoldingRange>>> {
        let most = self.0.abilities().most_folds.unwrap_or(usize::MAX);
        self.0
            .query_parsed(&params.text_document.uri, move |revision| {
                let ranges = ide::outline::folds(revision.parsed())
                    .into_iter()
                    .take(most)
                    .map(|span| revision.text().range(span));
                ranges
                    .map(|range| FoldingRange {
                        start_line: range.start.line,
                        end_line: range.end.line,
                        ..FoldingRange::default()
                    })
                    .collect()
            })
            .await
    }

    async fn semantic_tokens_full(
        &self,
        params: SemanticTokensParams,
    ) -> Result<Option<SemanticTokensResult>> {
        Ok(self.tokens(params.text_document, None).await?.map(Into::into))
    }

    async fn semantic_tokens_range(
        &self,
        params: SemanticTokensRangeParams,
    ) -> Result<Option<SemanticTokensRangeResult>> {
        Ok(self.tokens(params.text_document, Some(params.range)).await?.map(Into::into))
    }

    async fn formatting(&self, params: DocumentFormattingParams) -> Result<Option<Vec<TextEdit>>> {
        let edits = |revision: &Revision| {
            to_lsp::text_edits(&crate::ide::format::format(revision.parsed()), revision.text())
        };
        self.0.query_parsed(&params.text_document.uri, edits).await
    }

    async fn execute_command(&self, params: ExecuteCommandParams) -> Result<Option<Value>> {
        commands::execute(&self.0, params).map(|()| None)
    }
}
