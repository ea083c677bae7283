//! From the features' plain data to the protocol's types.

use std::collections::HashMap;

use lsp_types as lsp;

use super::command_format;
use super::document::Document;
use super::positions::{Cursor, Text};
use crate::base::{Code, Diagnostic, Edit, Severity, Span};
use crate::ide::board_mark::BoardMark;
use crate::ide::code_actions::{Action, Effect};
use crate::ide::code_lens;
use crate::ide::completion::{Completions, ItemKind};
use crate::ide::inlay_hints::Hint;
use crate::ide::outline::Symbol;
use crate::ide::prose::{Prose, Style};
use crate::ide::{Task, semantic_tokens};
use crate::syntax::BoardId;

/// In the order of [`semantic_tokens::TokenKind`].
pub const TOKEN_TYPES: [&str; 9] = [
    "comment",
    "keyword",
    "function",
    "property",
    "enumMember",
    "number",
    "string",
    "type",
    "operator",
];

pub fn diagnostic(diagnostic: &Diagnostic, document: &Document) -> lsp::Diagnostic {
    let first = diagnostic.first.filter(|_| document.client.has_related_information);
    lsp::Diagnostic {
        range: document.text().range(diagnostic.span),
        severity: Some(match diagnostic.severity {
            Severity::Error => lsp::DiagnosticSeverity::ERROR,
            Severity::Warning => lsp::DiagnosticSeverity::WARNING,
            Severity::Information => lsp::DiagnosticSeverity::INFORMATION,
            Severity::Hint => lsp::DiagnosticSeverity::HINT,
        }),
        code: Some(lsp::NumberOrString::String(diagnostic.code.name().to_owned())),
        source: Some("boggle".to_owned()),
        message: diagnostic.message.clone(),
        related_information: first.map(|first| {
            vec![lsp::DiagnosticRelatedInformation {
                location: location(first, document),
                message: "the first".to_owned(),
            }]
        }),
        tags: (diagnostic.code == Code::DeadTile && document.client.has_unnecessary_tag)
            .then(|| vec![lsp::DiagnosticTag::UNNECESSARY]),
        ..lsp::Diagnostic::default()
    }
}

pub fn location(span: Span, document: &Document) -> lsp::Location {
    lsp::Location::new(document.state.uri.clone(), document.text().range(span))
}

pub fn markup(prose: &Prose, style: Style) -> lsp::MarkupContent {
    let kind =
        if style == Style::Plain { lsp::MarkupKind::PlainText } else { lsp::MarkupKind::Markdown };
    lsp::MarkupContent { kind, value: prose.render(style) }
}

pub fn inlay_hint(hint: Hint, cursor: &mut Cursor, style: Style) -> lsp::InlayHint {
    lsp::InlayHint {
        position: cursor.position(hint.offset),
        label: hint.label.into(),
        tooltip: hint
            .tooltip
            .map(|tooltip| lsp::InlayHintTooltip::MarkupContent(markup(&tooltip, style))),
        padding_left: Some(true),
        padding_right: hint.is_before_text.then_some(true),
        kind: None,
        text_edits: None,
        data: None,
    }
}

pub fn completions(completions: Completions, document: &Document) -> lsp::CompletionList {
    let range = document.text().range(completions.span);
    let usable = completions
        .items
        .into_iter()
        .filter(|item| document.client.has_snippets || item.kind != ItemKind::Snippet);
    let items = usable.enumerate().map(|(rank, item)| lsp::CompletionItem {
        kind: Some(match item.kind {
            ItemKind::Section => lsp::CompletionItemKind::KEYWORD,
            ItemKind::Snippet => lsp::CompletionItemKind::SNIPPET,
            ItemKind::Setting => lsp::CompletionItemKind::PROPERTY,
            ItemKind::Value => lsp::CompletionItemKind::VALUE,
            ItemKind::Folder if document.client.has_folder_kind => lsp::CompletionItemKind::FOLDER,
            ItemKind::File | ItemKind::Folder => lsp::CompletionItemKind::FILE,
            ItemKind::Word => lsp::CompletionItemKind::TEXT,
        }),
        label: item.label,
        detail: item.detail,
        filter_text: item.filter,
        insert_text_format: (item.kind == ItemKind::Snippet)
            .then_some(lsp::InsertTextFormat::SNIPPET),
        sort_text: Some(format!("{rank:05}")),
        text_edit: Some(lsp::TextEdit::new(range, item.text).into()),
        ..lsp::CompletionItem::default()
    });
    lsp::CompletionList { is_incomplete: !completions.is_complete, items: items.collect() }
}

#[expect(deprecated, reason = "lsp-types has no way to leave the field `deprecated` out")]
pub fn symbols(symbols: Vec<Symbol>, document: &Document) -> lsp::DocumentSymbolResponse {
    let kind = |symbol: &Symbol| {
        if symbol.is_board { lsp::SymbolKind::ARRAY } else { lsp::SymbolKind::NAMESPACE }
    };
    let (symbols, text) = (symbols.into_iter(), document.text());
    if document.client.has_symbol_tree {
        let nested = symbols.map(|symbol| lsp::DocumentSymbol {
            kind: kind(&symbol),
            range: text.range(symbol.span),
            selection_range: text.range(symbol.focus),
            name: symbol.name,
            detail: symbol.detail,
            tags: None,
            deprecated: None,
            children: None,
        });
        return lsp::DocumentSymbolResponse::Nested(nested.collect());
    }
    let flat = symbols.map(|symbol| {
        let name = symbol
            .detail
            .as_ref()
            .map_or_else(|| symbol.name.clone(), |detail| format!("{}: {detail}", symbol.name));
        lsp::SymbolInformation {
            name,
            kind: kind(&symbol),
            location: location(symbol.span, document),
            tags: None,
            deprecated: None,
            container_name: None,
        }
    });
    lsp::DocumentSymbolResponse::Flat(flat.collect())
}

pub fn semantic_tokens(
    tokens: &[(Span, semantic_tokens::TokenKind)],
    cursor: &mut Cursor,
) -> lsp::SemanticTokens {
    let mut previous = lsp::Position::default();
    let data = tokens.iter().map(|&(span, kind)| {
        let lsp::Range { start, end } = cursor.range(span);
        let before = std::mem::replace(&mut previous, start);
        lsp::SemanticToken {
            delta_line: start.line - before.line,
            delta_start: start.character
                - if start.line == before.line { before.character } else { 0 },
            length: end.character - start.character,
            token_type: kind as u32,
            token_modifiers_bitset: 0,
        }
    });
    lsp::SemanticTokens { result_id: None, data: data.collect() }
}

pub fn text_edits(edits: &[Edit], text: &Text) -> Vec<lsp::TextEdit> {
    // An edit costs about a kilobyte on its way out, so very many go as one.
    const MOST_EDITS: usize = 1_000;
    if edits.len() <= MOST_EDITS {
        let convert = |edit: &Edit| lsp::TextEdit::new(text.range(edit.span), edit.text.clone());
        return edits.iter().map(convert).collect();
    }
    let start = edits.iter().map(|edit| edit.span.start()).min().unwrap_or(0);
    let end = edits.iter().map(|edit| edit.span.end()).max().unwrap_or(0);
    let changed = Edit::apply_all(edits, &String::from(text.0.byte_slice(..end)));
    vec![lsp::TextEdit::new(text.range(Span::new(start, end)), changed[start..].to_owned())]
}

/// With the version, so that the client refuses an edit to text that has changed. One that has not
/// said that it takes versions gets both forms: Neovim, for one, checks the version all the same.
pub fn workspace_edit(edits: Vec<lsp::TextEdit>, document: &Document) -> lsp::WorkspaceEdit {
    let uri = document.state.uri.clone();
    let changes = (!document.client.has_versioned_edits)
        .then(|| HashMap::from([(uri.clone(), edits.clone())]));
    let text_document =
        lsp::OptionalVersionedTextDocumentIdentifier::new(uri, document.state.version);
    let edit = lsp::TextDocumentEdit {
        text_document,
        edits: edits.into_iter().map(lsp::OneOf::Left).collect(),
    };
    lsp::WorkspaceEdit {
        changes,
        document_changes: Some(lsp::DocumentChanges::Edits(vec![edit])),
        change_annotations: None,
    }
}

pub fn action_kind(action: &Action) -> lsp::CodeActionKind {
    if action.fixes.is_some() {
        lsp::CodeActionKind::QUICKFIX
    } else {
        lsp::CodeActionKind::REFACTOR
    }
}

/// `None` if the client could not carry the action out.
pub fn code_action(action: Action, document: &Document) -> Option<lsp::CodeActionOrCommand> {
    let (edit, command) = match &action.effect {
        Effect::Edits(edits) if document.client.has_action_literals => {
            (Some(workspace_edit(text_edits(edits, document.text()), document)), None)
        }
        Effect::Edits(edits) if document.client.applies_edits => (
            None,
            Some(command_format::for_edits(
                &action.title,
                text_edits(edits, document.text()),
                &document.state.uri,
                document.state.version,
            )),
        ),
        Effect::Edits(_) => return None,
        Effect::Task(task) => {
            let mark = task.board().map(|board| BoardMark::new(document.parsed(), board));
            (None, Some(command(&action.title, *task, mark, document)?))
        }
    };
    if !document.client.has_action_literals {
        return command.map(lsp::CodeActionOrCommand::Command);
    }
    Some(lsp::CodeActionOrCommand::CodeAction(lsp::CodeAction {
        kind: Some(action_kind(&action)),
        diagnostics: action.fixes.map(|fixed| vec![diagnostic(&fixed, document)]),
        is_preferred: (action.is_preferred && document.client.has_preferred_actions)
            .then_some(true),
        title: action.title,
        edit,
        command,
        ..lsp::CodeAction::default()
    }))
}

pub fn code_lenses(lenses: Vec<(Span, BoardId)>, document: &Document) -> Vec<lsp::CodeLens> {
    let boards: Vec<_> = lenses.iter().map(|lens| lens.1).collect();
    let marks = BoardMark::of_each(document.parsed(), &boards);
    let convert = |((span, board), mark)| {
        let command = command(code_lens::TITLE, Task::ShowReport(board), Some(mark), document)?;
        Some(lsp::CodeLens {
            range: document.text().range(span),
            command: Some(command),
            data: None,
        })
    };
    lenses.into_iter().zip(marks).filter_map(convert).collect()
}

/// `None` if the client could not take the task's result.
fn command(
    title: &str,
    task: Task,
    mark: Option<BoardMark>,
    document: &Document,
) -> Option<lsp::Command> {
    let is_possible = if task.edits_text() {
        document.client.applies_edits
    } else {
        // A client that cannot open the file is told where it is.
        document.client.shows_documents || document.client.has_action_literals
    };
    is_possible.then(|| command_format::for_task(title, task, &document.state.uri, mark))
}
