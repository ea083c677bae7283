//! Hands each of tower-lsp's methods to the session, and each question about a document to [`Solved`].

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;

use serde_json::Value;
use tokio::time::timeout;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::*;
use tower_lsp::{Client, LanguageServer};

use super::commands;
use super::revision::{Need, in_background};
use super::session::Session;
use crate::base::lock;
use crate::lsp::abilities::{ClientAbilities, word_hints_in};
use crate::lsp::answers::{Answer, Solved};
use crate::lsp::{capabilities, new_puzzle, own_requests};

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

    /// The reply is written out here, since tower-lsp would first make a tree of values of each hint.
    pub async fn inlay_hints_as_json(&self, params: InlayHintParams) -> Result<String> {
        let shows_word_hints = self.0.shows_word_hints.load(Relaxed);
        // Helix shows whatever it is answered and cannot be told to ask again, so it gets the latest.
        let json = self.0.query_latest(&params.text_document.uri, Need::Hints, move |solved| {
            Ok(serde_json::to_string(&solved.inlay_hints(params.range, shows_word_hints)?).ok())
        });
        Ok(json.await?.unwrap_or_else(|| "null".to_owned()))
    }

    pub async fn preview(&self, params: own_requests::PreviewParams) -> Result<Option<Value>> {
        self.0.query(&params.text_document.uri.clone(), move |solved| solved.preview(&params)).await
    }

    pub async fn page(&self, params: own_requests::PageParams) -> Result<Option<Value>> {
        self.0
            .query_latest(&params.text_document.uri.clone(), Need::All, move |solved| {
                solved.page(&params)
            })
            .await
    }

    pub async fn picture(&self, params: own_requests::PictureParams) -> Result<Option<Value>> {
        self.0.query(&params.text_document.uri.clone(), move |solved| solved.picture(&params)).await
    }

    pub async fn new_puzzle(&self, params: new_puzzle::NewPuzzleParams) -> Result<Value> {
        commands::new_puzzle(&self.0, params).await
    }

    async fn at<T: Send + 'static>(
        &self,
        place: TextDocumentPositionParams,
        answer: fn(Solved, Position) -> Answer<T>,
    ) -> Result<Option<T>> {
        self.0.query(&place.text_document.uri, move |solved| answer(solved, place.position)).await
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

fn apply_settings(session: &Session, settings: &Value) {
    if let Some(shown) = word_hints_in(settings)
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
        Ok(capabilities::of_server(&session.abilities()))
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

    async fn inlay_hint_resolve(&self, hint: InlayHint) -> Result<InlayHint> {
        let Some(uri) = hint.data.as_ref().and_then(|data| data["uri"].as_str()?.parse().ok())
        else {
            return Ok(hint);
        };
        let asked = hint.clone();
        let found = self
            .0
            .query_latest(&uri, Need::All, move |solved| solved.with_tooltip(asked).map(Some));
        Ok(found.await?.unwrap_or(hint))
    }

    async fn hover(&self, params: HoverParams) -> Result<Option<Hover>> {
        self.at(params.text_document_position_params, |solved, at| solved.hover(at)).await
    }

    async fn completion(&self, params: CompletionParams) -> Result<Option<CompletionResponse>> {
        self.at(params.text_document_position, |solved, at| solved.completion(at)).await
    }

    async fn document_highlight(
        &self,
        params: DocumentHighlightParams,
    ) -> Result<Option<Vec<DocumentHighlight>>> {
        self.at(params.text_document_position_params, |solved, at| solved.highlights(at)).await
    }

    async fn goto_definition(
        &self,
        params: GotoDefinitionParams,
    ) -> Result<Option<GotoDefinitionResponse>> {
        self.at(params.text_document_position_params, |solved, at| solved.definition(at)).await
    }

    async fn references(&self, params: ReferenceParams) -> Result<Option<Vec<Location>>> {
        self.at(params.text_document_position, |solved, at| solved.references(at)).await
    }

    async fn code_action(&self, params: CodeActionParams) -> Result<Option<CodeActionResponse>> {
        let uri = &params.text_document.uri.clone();
        if let Some(revision) = self.0.revision(uri)
            && timeout(WAIT_FOR_ALL_ACTIONS, revision.settled(Need::All)).await.is_err()
        {
            let params = params.clone();
            let early =
                in_background(move || Ok(revision.document.early_code_actions(&params))).await?;
            if !early.is_empty() {
                return Ok(Some(early));
            }
        }
        self.0.query(uri, move |solved| solved.code_actions(&params)).await
    }

    async fn code_lens(&self, params: CodeLensParams) -> Result<Option<Vec<CodeLens>>> {
        self.0.query(&params.text_document.uri, |solved| solved.code_lenses()).await
    }

    async fn document_link(&self, params: DocumentLinkParams) -> Result<Option<Vec<DocumentLink>>> {
        self.0.query(&params.text_document.uri, |solved| solved.links()).await
    }

    async fn document_symbol(
        &self,
        params: DocumentSymbolParams,
    ) -> Result<Option<DocumentSymbolResponse>> {
        self.0.query(&params.text_document.uri, |solved| solved.symbols()).await
    }

    async fn folding_range(&self, params: FoldingRangeParams) -> Result<Option<Vec<FoldingRange>>> {
        self.0.query_parsed(&params.text_document.uri, |document| document.folds()).await
    }

    async fn semantic_tokens_full(
        &self,
        params: SemanticTokensParams,
    ) -> Result<Option<SemanticTokensResult>> {
        self.0
            .query_parsed(&params.text_document.uri, |document| document.tokens(None).into())
            .await
    }

    async fn semantic_tokens_range(
        &self,
        params: SemanticTokensRangeParams,
    ) -> Result<Option<SemanticTokensRangeResult>> {
        self.0
            .query_parsed(&params.text_document.uri, move |document| {
                document.tokens(Some(params.range)).into()
            })
            .await
    }

    async fn formatting(&self, params: DocumentFormattingParams) -> Result<Option<Vec<TextEdit>>> {
        self.0.query_parsed(&params.text_document.uri, |document| document.formatting()).await
    }

    async fn execute_command(&self, params: ExecuteCommandParams) -> Result<Option<Value>> {
        commands::execute(&self.0, params).map(|()| None)
    }
}
