//! What the client can take, and the options that it started the server with.

use serde_json::Value;

use crate::ide::prose::Style;

/// The default is for the time before `initialize`.
#[derive(Clone, Copy, Debug, Default)]
pub struct ClientAbilities {
    pub reads_markdown: bool,
    pub shows_pictures: bool,
    pub wants_calm_typing: bool,
    pub masks_rude_words: bool,
    pub allows_network_paths: bool,
    pub has_related_information: bool,
    pub has_unnecessary_tag: bool,
    pub has_symbol_tree: bool,
    pub has_folder_kind: bool,
    pub has_snippets: bool,
    pub has_action_literals: bool,
    pub has_preferred_actions: bool,
    pub has_versioned_edits: bool,
    pub applies_edits: bool,
    pub shows_documents: bool,
    pub shows_progress: bool,
    pub refreshes_hints: bool,
    pub asks_for_tooltips: bool,
    pub refreshes_lenses: bool,
    pub answers_configuration: bool,
    pub most_folds: Option<usize>,
}

impl ClientAbilities {
    /// From the parameters of `initialize`. lsp-types would refuse them all for one value that it does
    /// not know, which the specification says to ignore.
    pub fn new(params: &Value) -> Self {
        let (capabilities, options) = (&params["capabilities"], &params["initializationOptions"]);
        let get = |path: &str| capabilities.pointer(path).unwrap_or(&Value::Null);
        let is_on = |path: &str| get(path) == true;
        let list = |path: &str| get(path).as_array().into_iter().flatten();
        let first_known_format = list("/textDocument/hover/contentFormat")
            .find(|&format| format == "markdown" || format == "plaintext");
        Self {
            reads_markdown: first_known_format.is_some_and(|format| format == "markdown"),
            shows_pictures: options["hoverPictures"] == true,
            wants_calm_typing: options["calmTyping"] != false,
            masks_rude_words: options["maskRudeWords"] != false,
            allows_network_paths: options["allowNetworkPaths"] == true,
            has_related_information: is_on("/textDocument/publishDiagnostics/relatedInformation"),
            has_unnecessary_tag: list("/textDocument/publishDiagnostics/tagSupport/valueSet")
                .any(|tag| tag == 1),
            has_symbol_tree: is_on(
                "/textDocument/documentSymbol/hierarchicalDocumentSymbolSupport",
            ),
            has_folder_kind: get("/textDocument/completion/completionItemKind/valueSet").is_array(),
            has_snippets: is_on("/textDocument/completion/completionItem/snippetSupport"),
            has_action_literals: get("/textDocument/codeAction/codeActionLiteralSupport")
                .is_object(),
            has_preferred_actions: is_on("/textDocument/codeAction/isPreferredSupport"),
            has_versioned_edits: is_on("/workspace/workspaceEdit/documentChanges"),
            applies_edits: is_on("/workspace/applyEdit"),
            // Helix takes the request without saying so.
            shows_documents: is_on("/window/showDocument/support")
                || options["showDocument"] == true,
            shows_progress: is_on("/window/workDoneProgress"),
            refreshes_hints: is_on("/workspace/inlayHint/refreshSupport"),
            asks_for_tooltips: list("/textDocument/inlayHint/resolveSupport/properties")
                .any(|name| name == "tooltip"),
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
