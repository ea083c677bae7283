//! From the features' plain data to the protocol's types.

use std::collections::HashMap;

use tower_lsp::lsp_types as lsp;

use super::abilities::ClientAbilities;
use super::command_format;
use super::positions::{Cursor, Text};
use super::revision::Revision;
use crate::base::diagnostic::{Code, Diagnostic, Severity};
use crate::base::span::{Edit, Span};
use crate::ide::board_mark::BoardMark;
use crate::ide::code_actions::{Action, Effect};
use crate::ide::code_lens::Lens;
use crate::ide::completion::{Completions, ItemKind};
use crate::ide::inlay_hints::Hint;
use crate::ide::outline::Symbol;
use crate::ide::prose::{Prose, Style};
use crate::ide::{Task, semantic_tokens};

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

pub fn diagnostic(
    diagnostic: &Diagnostic,
    revision: &Revision,
    client: &ClientAbilities,
) -> lsp::Diagnostic {
    let first = diagnostic.first.filter(|_| client.has_related_information);
    lsp::Diagnostic {
        range: revision.text().range(diagnostic.span),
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
                location: location(first, revision),
                message: "the first".to_owned(),
            }]
        }),
        tags: (diagnostic.code == Code::DeadTile && client.has_unnecessary_tag)
            .then(|| vec![lsp::DiagnosticTag::UNNECESSARY]),
        ..lsp::Diagnostic::default()
    }
}

pub fn location(span: Span, revision: &Revision) -> lsp::Location {
    lsp::Location::new(revision.state.uri.clone(), revision.text().range(span))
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

pub fn completions(
    completions: Completions,
    text: &Text,
    client: &ClientAbilities,
) -> lsp::CompletionList {
    let range = text.range(completions.span);
    let usable = completions
        .items
        .into_iter()
        .filter(|item| client.has_snippets || item.kind != ItemKind::Snippet);
    let items = usable.enumerate().map(|(rank, item)| lsp::CompletionItem {
        kind: Some(match item.kind {
            ItemKind::Section => lsp::CompletionItemKind::KEYWORD,
            ItemKind::Snippet => lsp::CompletionItemKind::SNIPPET,
            ItemKind::Setting => lsp::CompletionItemKind::PROPERTY,
            ItemKind::Value => lsp::CompletionItemKind::VALUE,
            ItemKind::Folder if client.has_folder_kind => lsp::CompletionItemKind::FOLDER,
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
pub fn symbols(
    symbols: Vec<Symbol>,
    revision: &Revision,
    client: &ClientAbilities,
) -> lsp::DocumentSymbolResponse {
    let kind = |symbol: &Symbol| {
        if symbol.is_board { lsp::SymbolKind::ARRAY } else { lsp::SymbolKind::NAMESPACE }
    };
    let (symbols, text) = (symbols.into_iter(), revision.text());
    if client.has_symbol_tree {
        let nested = symbols.map(|symbol| {
            let kind = kind(&symbol);
            let range = text.range(symbol.span);
            let selection_range = text.range(symbol.focus);
            lsp::DocumentSymbol {
                name: symbol.name,
                detail: symbol.detail,
                kind,
                range,
                selection_range,
                tags: None,
                deprecated: None,
                children: None,
            }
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
            location: location(symbol.span, revision),
            tags: None,
            deprecated: None,
            container_name: None,
        }
    });
    lsp::DocumentSymbolResponse::Flat(flat.collect())
}

pub fn semantic_tokens(
    tokens: &[(Span, semantic_tokens::TokenKind)],
    text: &str,
) -> lsp::SemanticTokens {
    let mut cursor = Cursor::new(text);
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
pub fn workspace_edit(
    edits: Vec<lsp::TextEdit>,
    revision: &Revision,
    client: &ClientAbilities,
) -> lsp::WorkspaceEdit {
    let uri = revision.state.uri.clone();
    let changes =
        (!client.has_versioned_edits).then(|| HashMap::from([(uri.clone(), edits.clone())]));
    let text_document =
        lsp::OptionalVersionedTextDocumentIdentifier::new(uri, revision.state.version);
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
pub fn code_action(
    action: Action,
    revision: &Revision,
    client: &ClientAbilities,
) -> Option<lsp::CodeActionOrCommand> {
    let (edit, command) = match &action.effect {
        Effect::Edits(edits) if client.has_action_literals => {
            (Some(workspace_edit(text_edits(edits, revision.text()), revision, client)), None)
        }
        Effect::Edits(edits) if client.applies_edits => (
            None,
            Some(command_format::for_edits(
                &action.title,
                text_edits(edits, revision.text()),
                &revision.state.uri,
                revision.state.version,
            )),
        ),
        Effect::Edits(_) => return None,
        Effect::Task(task) => {
            let mark = task.board().map(|board| BoardMark::new(revision.parsed(), board));
            (None, Some(command(&action.title, *task, mark, revision, client)?))
        }
    };
    if !client.has_action_literals {
        return command.map(lsp::CodeActionOrCommand::Command);
    }
    Some(lsp::CodeActionOrCommand::CodeAction(lsp::CodeAction {
        kind: Some(action_kind(&action)),
        diagnostics: action.fixes.map(|fixed| vec![diagnostic(&fixed, revision, client)]),
        is_preferred: (action.is_preferred && client.has_preferred_actions).then_some(true),
        title: action.title,
        edit,
        command,
        ..lsp::CodeAction::default()
    }))
}

pub fn code_lenses(
    lenses: Vec<Lens>,
    revision: &Revision,
    client: &ClientAbilities,
) -> Vec<lsp::CodeLens> {
    let boards: Vec<_> = lenses.iter().filter_map(|lens| lens.task.board()).collect();
    let marks = BoardMark::of_each(revision.parsed(), &boards);
    let convert = |(lens, mark): (Lens, BoardMark)| {
        let command = command(lens.title, lens.task, Some(mark), revision, client)?;
        Some(lsp::CodeLens {
            range: revision.text().range(lens.span),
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
    revision: &Revision,
    client: &ClientAbilities,
) -> Option<lsp::Command> {
    let is_possible = if task.edits_text() {
        client.applies_edits
    } else {
        // A client that cannot open the file is told where it is.
        client.shows_documents || client.has_action_literals
    };
    is_possible.then(|| command_format::for_task(title, task, &revision.state.uri, mark))
}
