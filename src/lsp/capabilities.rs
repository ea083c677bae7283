//! What the server offers.

use serde_json::{Value, json};

use super::abilities::ClientAbilities;
use super::{command_format, to_lsp};

/// Written as JSON, which is far shorter than the types and reads like the specification.
pub fn of_server(client: &ClientAbilities) -> Value {
    let code_actions = if client.has_action_literals {
        json!({ "codeActionKinds": ["quickfix", "refactor"] })
    } else {
        json!(true)
    };
    let capabilities = json!({
        "positionEncoding": "utf-16",
        "textDocumentSync": { "openClose": true, "change": 2, "willSave": true, "save": true },
        "hoverProvider": true,
        "inlayHintProvider": { "resolveProvider": true },
        "completionProvider": { "triggerCharacters": ["[", "=", "/", ",", ":"] },
        "definitionProvider": true,
        "referencesProvider": true,
        "documentHighlightProvider": true,
        "documentSymbolProvider": true,
        "documentLinkProvider": {},
        "documentFormattingProvider": true,
        "foldingRangeProvider": true,
        "codeActionProvider": code_actions,
        "renameProvider": { "prepareProvider": true },
        "codeLensProvider": {},
        "executeCommandProvider": { "commands": command_format::ALL },
        "semanticTokensProvider": {
            "legend": { "tokenTypes": to_lsp::TOKEN_TYPES, "tokenModifiers": [] },
            "full": true,
            "range": true,
        },
        "workspace": { "workspaceFolders": { "supported": true, "changeNotifications": true } },
    });
    let about = json!({ "name": "boggle-lsp", "version": env!("CARGO_PKG_VERSION") });
    json!({ "capabilities": capabilities, "serverInfo": about })
}
