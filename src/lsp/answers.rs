//! One thin function for each standard method: convert, call a feature, convert back.

use std::sync::Arc;

use lsp_types::*;
use serde_json::json;

use super::document::Document;
use super::host::Files;
use super::to_lsp;
use crate::analysis::{Analysis, Options, ParsedText, Typing, diagnostics_near};
use crate::base::{Cancellable, Span};
use crate::ide::code_actions::{Action, code_actions, fill_before_search};
use crate::ide::{self, navigation, rename};
use crate::loading::{IncludeLoader, Library};
use crate::page;

/// A document with its analysis.
#[derive(Clone, Copy)]
pub struct Solved<'a> {
    pub document: &'a Document,
    pub analysis: &'a Analysis,
    pub files: &'a dyn Files,
    pub library: &'a Library,
}

pub type Answer<T> = Cancellable<Option<T>>;

/// VS Code stops underlining here.
const MOST_DIAGNOSTICS: usize = 500;

impl Solved<'_> {
    pub fn diagnostics(self) -> Cancellable<Vec<Diagnostic>> {
        let (document, cursor) = (self.document, self.document.state.last_edit);
        let names_in = |folder: &str| self.files.names_in(folder);
        let typing =
            document.is_calm().then(|| Typing::at(self.analysis, cursor, &names_in)).transpose()?;
        let mut found = diagnostics_near(self.analysis, cursor, MOST_DIAGNOSTICS, typing.as_ref())?;
        found.extend(page::misfit(self.analysis)?.map(|misfit| misfit.diagnostic));
        Ok(found.iter().map(|found| to_lsp::diagnostic(found, document)).collect())
    }

    pub fn inlay_hints(self, range: Range, shows_word_hints: bool) -> Answer<Vec<InlayHint>> {
        self.hints(range, shows_word_hints, !self.document.client.asks_for_tooltips).map(Some)
    }

    /// It stays without one if the text has changed under it.
    pub fn with_tooltip(self, hint: &InlayHint) -> Cancellable<InlayHint> {
        let now = self.hints(Range::new(hint.position, hint.position), false, true)?;
        let is_same = |own: &InlayHint| json!(own.label) == json!(hint.label);
        Ok(InlayHint {
            tooltip: now.into_iter().find(is_same).and_then(|own| own.tooltip),
            ..hint.clone()
        })
    }

    fn hints(
        self,
        range: Range,
        dictionary_words: bool,
        tooltips: bool,
    ) -> Cancellable<Vec<InlayHint>> {
        let Document { client, state, .. } = self.document;
        let wanted = ide::inlay_hints::Wanted {
            dictionary_words,
            unfinished_boards: client.wants_calm_typing,
            tooltips,
        };
        let hints = ide::inlay_hints::inlay_hints(self.analysis, state.text.span(range), wanted)?;
        let (cursor, style) = (&mut self.document.cursor(), client.prose_style());
        let convert = |hint: ide::inlay_hints::Hint| {
            let data = (hint.has_words && !tooltips).then(|| json!({ "uri": state.uri }));
            InlayHint { data, ..to_lsp::inlay_hint(hint, cursor, style) }
        };
        Ok(hints.into_iter().map(convert).collect())
    }

    pub fn hover(self, position: Position) -> Answer<Hover> {
        let Some(offset) = self.offset(position) else { return Ok(None) };
        Ok(ide::hover::hover(self.analysis, offset)?.map(|hover| Hover {
            contents: HoverContents::Markup(to_lsp::markup(
                &hover.prose,
                self.document.client.prose_style(),
            )),
            range: Some(self.document.text().range(hover.span)),
        }))
    }

    pub fn completion(self, position: Position) -> Answer<CompletionResponse> {
        let Some(offset) = self.offset(position) else { return Ok(None) };
        let found = ide::completion::completions(self.analysis, offset, &|folder| {
            self.files.names_in(folder)
        })?;
        Ok(found.map(|found| to_lsp::completions(found, self.document).into()))
    }

    pub fn highlights(self, position: Position) -> Answer<Vec<DocumentHighlight>> {
        let Some(offset) = self.offset(position) else { return Ok(None) };
        let highlight = |span| DocumentHighlight {
            range: self.document.text().range(span),
            kind: Some(DocumentHighlightKind::WRITE),
        };
        Ok(Some(
            navigation::highlights(self.analysis, offset)?.into_iter().map(highlight).collect(),
        ))
    }

    pub fn definition(self, position: Position) -> Answer<GotoDefinitionResponse> {
        let Some(offset) = self.offset(position) else { return Ok(None) };
        Ok(navigation::definition(self.analysis, offset)?
            .map(|tile| to_lsp::location(tile, self.document).into()))
    }

    pub fn references(self, position: Position) -> Answer<Vec<Location>> {
        let Some(offset) = self.offset(position) else { return Ok(None) };
        let spans = navigation::references(self.analysis, offset)?;
        Ok(Some(spans.into_iter().map(|span| to_lsp::location(span, self.document)).collect()))
    }

    pub fn code_actions(self, params: &CodeActionParams) -> Answer<CodeActionResponse> {
        let control = &self.analysis.control;
        let lists = IncludeLoader::new(self.library, self.files, control);
        let analyze = |text: &str, previous: Option<&Analysis>| {
            let options = Options { previous, ..Options::default() };
            Analysis::new(ParsedText::new(text.to_owned()), &lists, options, Arc::clone(control))
        };
        let actions =
            code_actions(self.analysis, &analyze, self.document.text().span(params.range))?;
        Ok(Some(wanted_actions(actions, params, self.document)))
    }

    pub fn prepare_rename(self, position: Position) -> Answer<Range> {
        let Some(offset) = self.offset(position) else { return Ok(None) };
        Ok(rename::target(self.analysis, offset)?.map(|(span, _)| self.document.text().range(span)))
    }

    /// The error is for the user.
    pub fn rename(self, params: &RenameParams) -> Cancellable<Result<WorkspaceEdit, String>> {
        let offset = self.offset(params.text_document_position.position);
        let Some((_, key)) =
            offset.map(|at| rename::target(self.analysis, at)).transpose()?.flatten()
        else {
            return Ok(Err("Only a word to hide can be renamed.".to_owned()));
        };
        Ok(rename::rename(self.analysis, &key, &params.new_name)?.map(|edits| {
            to_lsp::workspace_edit(to_lsp::text_edits(&edits, self.document.text()), self.document)
        }))
    }

    pub fn code_lenses(self) -> Answer<Vec<CodeLens>> {
        Ok(Some(to_lsp::code_lenses(ide::code_lens::code_lenses(self.analysis), self.document)))
    }

    pub fn links(self) -> Answer<Vec<DocumentLink>> {
        let links = ide::links::links(self.analysis).into_iter().filter_map(|(span, path)| {
            let (range, target) = (self.document.text().range(span), self.files.link_to(path)?);
            Some(DocumentLink { range, target: Some(target), tooltip: None, data: None })
        });
        Ok(Some(links.collect()))
    }

    pub fn symbols(self) -> Answer<DocumentSymbolResponse> {
        Ok(Some(to_lsp::symbols(ide::outline::symbols(self.analysis), self.document)))
    }

    /// `None` for a document that is past the limit, and so has no text in its analysis.
    fn offset(self, position: Position) -> Option<usize> {
        (!self.analysis.syntax().sections.is_empty()).then(|| self.document.text().offset(position))
    }
}

/// These need no search.
impl Document {
    pub fn early_code_actions(&self, params: &CodeActionParams) -> CodeActionResponse {
        let fill = fill_before_search(self.parsed(), self.text().offset(params.range.start));
        wanted_actions(Vec::from_iter(fill), params, self)
    }

    pub fn folds(&self) -> Vec<FoldingRange> {
        let folds = ide::outline::folds(self.parsed())
            .into_iter()
            .take(self.client.most_folds.unwrap_or(usize::MAX));
        let fold = |range: Range| FoldingRange {
            start_line: range.start.line,
            end_line: range.end.line,
            ..FoldingRange::default()
        };
        folds.map(|span| fold(self.text().range(span))).collect()
    }

    pub fn tokens(&self, range: Option<Range>) -> SemanticTokens {
        let parsed = self.parsed();
        let range = range.map_or(Span::whole(&parsed.text), |range| self.text().span(range));
        to_lsp::semantic_tokens(
            &ide::semantic_tokens::semantic_tokens(parsed, range),
            &mut self.cursor(),
        )
    }

    pub fn formatting(&self) -> Vec<TextEdit> {
        to_lsp::text_edits(&ide::format::format(self.parsed()), self.text())
    }
}

fn wanted_actions(
    actions: Vec<Action>,
    params: &CodeActionParams,
    document: &Document,
) -> CodeActionResponse {
    let is_wanted = |action: &Action| {
        params.context.only.as_ref().is_none_or(|only| {
            only.contains(&to_lsp::action_kind(action)) || only.contains(&CodeActionKind::EMPTY)
        })
    };
    actions
        .into_iter()
        .filter(is_wanted)
        .filter_map(|action| to_lsp::code_action(action, document))
        .collect()
}
