//! What the server offers.

use lsp_types::{InitializeResult, ServerInfo};
use serde_json::json;

use super::abilities::ClientAbilities;
use super::{command_format, to_lsp};

/// Written as JSON, which is far shorter than the types and reads like the specification.
pub fn of_server(client: &ClientAbilities) -> InitializeResult {
    let code_actions = if client.has_action_literals {
        json!({ "codeActionKinds": ["quickfix", "refactor"] })
    } else {
        json!(true)
    };
    let capabilities = serde_json::from_value(json!({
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
        "codeLensProvider": {},
        "executeCommandProvider": { "commands": command_format::ALL },
        "semanticTokensProvider": {
            "legend": { "tokenTypes": to_lsp::TOKEN_TYPES, "tokenModifiers": [] },
            "full": true,
            "range": true,
        },
        "workspace": { "workspaceFolders": { "supported": true, "changeNotifications": true } },
    }))
    .expect("the capabilities are valid");
    let version = Some(env!("CARGO_PKG_VERSION").to_owned());
    InitializeResult {
        capabilities,
        server_info: Some(ServerInfo { name: "boggle-lsp".to_owned(), version }),
    }
}
