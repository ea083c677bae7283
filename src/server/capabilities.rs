//! What the server offers, and what the client can take.

use serde_json::{Value, json};
use tower_lsp::lsp_types::{InitializeParams, ServerCapabilities};

use super::{commands, to_lsp};
use crate::ide::prose::Style;

/// The default is a client with no optional capabilities.
#[derive(Clone, Copy, Debug, Default)]
pub struct ClientAbilities {
    pub reads_markdown: bool,
    pub shows_pictures: bool,
    pub has_related_information: bool,
    pub has_unnecessary_tag: bool,
    pub has_symbol_tree: bool,
    pub has_folder_kind: bool,
    pub has_action_literals: bool,
    pub has_preferred_actions: bool,
    pub has_versioned_edits: bool,
    pub applies_edits: bool,
    pub shows_documents: bool,
    pub shows_progress: bool,
    pub refreshes_hints: bool,
    pub refreshes_lenses: bool,
    pub answers_configuration: bool,
    pub most_folds: Option<usize>,
}

impl ClientAbilities {
    pub fn new(params: &InitializeParams) -> Self {
        let capabilities = json!(params.capabilities);
        let get = |path: &str| capabilities.pointer(path).unwrap_or(&Value::Null);
        let is_on = |path: &str| get(path) == true;
        let lists = |path: &str, value: u32| {
            get(path).as_array().is_some_and(|values| values.contains(&value.into()))
        };
        Self {
            reads_markdown: get("/textDocument/hover/contentFormat/0") == "markdown",
            shows_pictures: params
                .initialization_options
                .as_ref()
                .is_some_and(|options| options["hoverPictures"] == true),
            has_related_information: is_on("/textDocument/publishDiagnostics/relatedInformation"),
            has_unnecessary_tag: lists("/textDocument/publishDiagnostics/tagSupport/valueSet", 1),
            has_symbol_tree: is_on(
                "/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport",
            ),
            has_folder_kind: get("/textDocument/completion/completionItemKind/valueSet").is_array(),
            has_action_literals: get("/textDocument/codeAction/codeActionLiteralSupport")
                .is_object(),
            has_preferred_actions: is_on("/textDocument/codeAction/isPreferredSupport"),
            has_versioned_edits: is_on("/workspace/workspaceEdit/documentChanges"),
            applies_edits: is_on("/workspace/applyEdit"),
            shows_documents: is_on("/window/showDocument/support"),
            shows_progress: is_on("/window/workDoneProgress"),
            refreshes_hints: is_on("/workspace/inlayHint/refreshSupport"),
            refreshes_lenses: is_on("/workspace/codeLens/refreshSupport"),
            answers_configuration: is_on("/workspace/configuration"),
            most_folds: get("/textDocument/foldingRange/rangeLimit")
                .as_u64()
                .map(|most| most as usize),
        }
    }

    pub fn prose_style(&self) -> Style {
        match (self.reads_markdown, self.shows_pictures) {
            (false, _) => Style::Plain,
            (true, false) => Style::Markdown,
            (true, true) => Style::MarkdownWithPictures,
        }
    }
}

/// Written as JSON, which is far shorter than the types and reads like the specification.
pub fn of_server(client: &ClientAbilities) -> ServerCapabilities {
    let code_actions = if client.has_action_literals {
        json!({ "codeActionKinds": ["quickfix", "refactor"] })
    } else {
        json!(true)
    };
    serde_json::from_value(json!({
        "positionEncoding": "utf-16",
        "textDocumentSync": { "openClose": true, "change": 2 },
        "hoverProvider": true,
        "inlayHintProvider": true,
        "completionProvider": { "triggerCharacters": ["[", "=", "/", ","] },
        "definitionProvider": true,
        "referencesProvider": true,
        "documentHighlightProvider": true,
        "documentSymbolProvider": true,
        "documentLinkProvider": {},
        "documentFormattingProvider": true,
        "foldingRangeProvider": true,
        "codeActionProvider": code_actions,
        "codeLensProvider": {},
        "executeCommandProvider": { "commands": commands::ALL },
        "semanticTokensProvider": {
            "legend": { "tokenTypes": to_lsp::TOKEN_TYPES, "tokenModifiers": [] },
            "full": true,
            "range": true,
        },
        "workspace": { "workspaceFolders": { "supported": true, "changeNotifications": true } },
    }))
    .expect("the capabilities are valid")
}
