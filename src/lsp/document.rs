//! One version of an open document, and its analysis and diagnostics.

use std::path::Path;
use std::sync::{Arc, Mutex, OnceLock};

use lsp_types::{TextDocumentContentChangeEvent, Url};

use super::abilities::ClientAbilities;
use super::positions::{Cursor, Text};
use crate::analysis::{Analysis, Lists, Options, ParsedText};
use crate::base::{Cancellable, Control, limits, lock};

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
    pub copies: Arc<Copies>,
}

/// The last two versions that were parsed. A new one takes over the buffer of one that is out of use,
/// so an edit does not copy the whole text.
#[derive(Default)]
pub struct Copies(Mutex<Vec<(Text, Arc<ParsedText>)>>);

/// The files round a document.
pub trait Surroundings {
    /// The names that a path as far as `written` could go on with, with `/` after those of folders.
    fn names_in(&self, written: &str) -> Vec<String>;
    fn link_to(&self, list: &Path) -> Option<Url>;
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
            copies: Arc::default(),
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

impl Copies {
    fn parse(&self, text: &Text, parse: impl FnOnce(String) -> Arc<ParsedText>) -> Arc<ParsedText> {
        let free =
            lock(&self.0).extract_if(.., |(_, parsed)| Arc::strong_count(parsed) == 1).next();
        let free =
            free.and_then(|(earlier, parsed)| Some((earlier, Arc::into_inner(parsed)?.text)));
        let parsed = parse(match free {
            Some((earlier, mut copy)) => {
                text.update(&earlier, &mut copy);
                copy
            }
            None => String::from(&text.0),
        });
        let mut copies = lock(&self.0);
        copies.insert(0, (text.clone(), Arc::clone(&parsed)));
        copies.truncate(2);
        parsed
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

    pub fn parsed(&self) -> &Arc<ParsedText> {
        self.parsed.get_or_init(|| {
            let DocumentState { text, copies, last_edit, is_lost, .. } = &self.state;
            if *is_lost || text.0.len_bytes() > limits::FILE_BYTES {
                ParsedText::too_large()
            } else if self.is_calm() {
                copies.parse(text, |text| ParsedText::while_typing(text, *last_edit))
            } else {
                copies.parse(text, ParsedText::new)
            }
        })
    }

    pub fn analyze(
        &self,
        lists: &dyn Lists,
        previous: Option<&Analysis>,
        may_sieve: bool,
        control: Arc<Control>,
    ) -> Cancellable<Analysis> {
        let options = Options {
            previous,
            may_sieve,
            masks_rude_words: self.client.masks_rude_words,
            ..Options::default()
        };
        Analysis::new(Arc::clone(self.parsed()), lists, options, control)
    }
}
