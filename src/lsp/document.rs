//! One version of an open document, and its analysis.

use std::sync::{Arc, OnceLock};

use lsp_types::{TextDocumentContentChangeEvent, Url};

use super::abilities::ClientAbilities;
use super::positions::{Cursor, Text};
use crate::analysis::{Analysis, Lists, Options, ParsedText};
use crate::base::{Cancellable, Control, limits};

pub struct Document {
    pub state: DocumentState,
    pub client: ClientAbilities,
    parsed: OnceLock<Arc<ParsedText>>,
}

/// What the client has said about a document.
#[derive(Clone)]
pub struct DocumentState {
    pub uri: Url,
    pub version: i32,
    pub text: Text,
    pub last_edit: usize,
    /// The text has not been saved since the last edit.
    pub is_being_typed: bool,
    /// A change was too large to read, so `text` is no longer what the user sees.
    pub is_lost: bool,
}

impl DocumentState {
    pub fn new(uri: Url, version: i32, text: &str) -> Self {
        Self {
            uri,
            version,
            text: Text(text.into()),
            last_edit: 0,
            is_being_typed: false,
            is_lost: false,
        }
    }

    pub fn changed(mut self, version: i32, changes: &[TextDocumentContentChangeEvent]) -> Self {
        for change in changes {
            self.last_edit = self.text.apply(change);
            self.is_lost &= change.range.is_some();
        }
        Self { version, is_being_typed: true, ..self }
    }
}

impl Document {
    pub fn new(state: DocumentState, client: ClientAbilities) -> Self {
        Self { state, client, parsed: OnceLock::new() }
    }

    pub fn text(&self) -> &Text {
        &self.state.text
    }

    pub fn cursor(&self) -> Cursor<'_> {
        Cursor::new(self.text(), &self.parsed().text)
    }

    pub fn is_calm(&self) -> bool {
        self.state.is_being_typed && self.client.wants_calm_typing
    }

    pub fn typing_at(&self) -> Option<usize> {
        self.is_calm().then_some(self.state.last_edit)
    }

    pub fn parsed(&self) -> &Arc<ParsedText> {
        self.parsed.get_or_init(|| {
            if self.state.is_lost || self.text().0.len_bytes() > limits::FILE_BYTES {
                return ParsedText::too_large();
            }
            ParsedText::while_typing(String::from(&self.text().0), self.typing_at())
        })
    }

    pub fn analyze(
        &self,
        lists: &dyn Lists,
        previous: Option<&Analysis>,
        control: Arc<Control>,
    ) -> Cancellable<Analysis> {
        let options = Options {
            previous,
            masks_rude_words: self.client.masks_rude_words,
            ..Options::default()
        };
        Analysis::new(Arc::clone(self.parsed()), lists, options, control)
    }
}
