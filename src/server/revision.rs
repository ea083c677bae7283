//! One version of one document, and the analysis that requests against it wait for.

use std::sync::{Arc, OnceLock};

use tokio::sync::watch;
use tokio::time::Instant;
use tower_lsp::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp::lsp_types::Url;

use super::positions::Text;
use crate::analysis::{Analysis, Options, ParsedText, Typing, diagnostics_near};
use crate::base::control::{Cancellable, Cancelled, Control};
use crate::base::diagnostic::Diagnostic;
use crate::base::limits;
use crate::files::{Folder, IncludeLoader, Library, Stamp};

pub struct Revision {
    pub state: DocumentState,
    pub folder: Folder,
    masks_rude_words: bool,
    /// Cancelled when a newer revision replaces this one, or the document is closed.
    pub control: Arc<Control>,
    parsed: OnceLock<Arc<ParsedText>>,
    settled: watch::Sender<Option<Result<Arc<Settled>>>>,
    is_replaced: watch::Sender<bool>,
    /// Held during a look at the included files, so that a stuck disk ties up only one thread.
    disk: Arc<tokio::sync::Mutex<()>>,
}

/// What the client has said about a document.
#[derive(Clone)]
pub struct DocumentState {
    pub uri: Url,
    pub version: i32,
    pub text: Text,
    pub last_edit: usize,
    pub changed_at: Instant,
    /// The client wants calm typing, and the text has not been saved since the last edit.
    pub is_being_typed: bool,
    /// A change was too large to read, so `text` is no longer what the user sees.
    pub is_lost: bool,
}

pub struct Settled {
    pub analysis: Analysis,
    /// The included files as they were when read.
    stamps: Vec<Stamp>,
}

/// Analyses one document's revisions, each with the help of the last that was finished.
pub struct Analyzer {
    previous: Option<Arc<Settled>>,
    /// Allocators keep freed memory for the thread that had it, so on changing threads the peak
    /// would be several analyses higher.
    thread: Option<rayon::ThreadPool>,
}

impl DocumentState {
    pub fn has_text_of(&self, other: &Self) -> bool {
        (self.version, self.changed_at) == (other.version, other.changed_at)
    }
}

impl Default for Analyzer {
    fn default() -> Self {
        Self { previous: None, thread: rayon::ThreadPoolBuilder::new().num_threads(1).build().ok() }
    }
}

impl Analyzer {
    /// Blocks while solving.
    pub fn analyze(&mut self, revision: &Revision, library: &Library) -> Cancellable<Arc<Settled>> {
        // It is out during the work, so that after a panic the next analysis starts afresh.
        let previous = self.previous.take();
        let work = || revision.analyze(library, previous.as_deref());
        let outcome = self.thread.as_ref().map_or_else(work, |thread| thread.install(work));
        self.previous = outcome.clone().ok().or(previous);
        outcome
    }
}

impl Revision {
    pub fn new(state: DocumentState, folder: Folder, masks_rude_words: bool) -> Arc<Self> {
        Arc::new(Self {
            state,
            folder,
            masks_rude_words,
            control: Arc::default(),
            parsed: OnceLock::new(),
            settled: watch::Sender::new(None),
            is_replaced: watch::Sender::new(false),
            disk: Arc::default(),
        })
    }

    pub fn text(&self) -> &Text {
        &self.state.text
    }

    /// Blocks while parsing.
    pub fn parsed(&self) -> &Arc<ParsedText> {
        self.parsed.get_or_init(|| {
            let rope = &self.text().0;
            if self.state.is_lost || rope.len_bytes() > limits::FILE_BYTES {
                ParsedText::too_large()
            } else if self.state.is_being_typed {
                ParsedText::while_typing(rope.into(), self.state.last_edit)
            } else {
                ParsedText::new(rope.into())
            }
        })
    }

    fn analyze(&self, library: &Library, previous: Option<&Settled>) -> Cancellable<Arc<Settled>> {
        self.control.check()?;
        // The tests of recovery need a panic, and a correct server has none to offer.
        #[cfg(debug_assertions)]
        if let Ok(trigger) = std::env::var("BOGGLE_LSP_TEST_PANIC") {
            assert!(!self.parsed().text.contains(&trigger), "panicking on request");
        }
        let loader = IncludeLoader::new(library, &self.folder, &self.control);
        let options = Options {
            previous: previous.map(|previous| &previous.analysis),
            masks_rude_words: self.masks_rude_words,
            ..Options::default()
        };
        let analysis =
            Analysis::new(Arc::clone(self.parsed()), &loader, options, Arc::clone(&self.control))?;
        Ok(Arc::new(Settled { analysis, stamps: loader.into_stamps() }))
    }

    pub fn settle(&self, outcome: Result<Arc<Settled>>) {
        self.settled.send_replace(Some(outcome));
    }

    pub async fn settled(&self) -> Result<Arc<Settled>> {
        let outcome = self
            .settled
            .subscribe()
            .wait_for(Option::is_some)
            .await
            .ok()
            .and_then(|outcome| outcome.clone());
        outcome.unwrap_or_else(|| Err(Error::internal_error()))
    }

    /// For when a newer revision takes its place, or the document is closed.
    pub fn retire(&self) {
        self.control.cancel();
        self.is_replaced.send_replace(true);
    }

    pub async fn replaced(&self) {
        self.is_replaced.subscribe().wait_for(|&is_replaced| is_replaced).await.ok();
    }

    /// Whether an included file has changed since the analysis read it.
    pub async fn is_outdated(&self) -> bool {
        let settled = match &*self.settled.borrow() {
            Some(Ok(settled)) if !settled.stamps.is_empty() => Arc::clone(settled),
            _ => return false,
        };
        let looking = Arc::clone(&self.disk).lock_owned().await;
        let look = in_background(move || {
            let _looking = looking;
            Ok(!settled.stamps.iter().all(Stamp::is_current))
        });
        look.await.unwrap_or(false)
    }

    pub fn is_waiting_for_disk(&self) -> bool {
        self.disk.try_lock().is_err()
    }

    /// Blocks while searching.
    pub fn diagnostics(&self, analysis: &Analysis, most: usize) -> Cancellable<Vec<Diagnostic>> {
        let cursor = self.state.last_edit;
        let names_in = |folder: &str| self.folder.names_in(folder);
        let typing = self
            .state
            .is_being_typed
            .then(|| Typing::at(analysis, cursor, &names_in))
            .transpose()?;
        diagnostics_near(analysis, cursor, most, typing.as_ref())
    }
}

/// Runs `work` off the protocol thread. A panic or a cancellation fails only this call.
pub async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> Cancellable<T> + Send + 'static,
) -> Result<T> {
    match tokio::task::spawn_blocking(work).await {
        Ok(Ok(answer)) => Ok(answer),
        Ok(Err(Cancelled)) => Err(Error::content_modified()),
        Err(_) => {
            tracing::error!("background work panicked");
            let message = "boggle-lsp met a fault of its own; its log has the details".into();
            Err(Error { message, ..Error::internal_error() })
        }
    }
}

pub fn is_superseded<T>(result: &Result<T>) -> bool {
    result.as_ref().is_err_and(|error| error.code == ErrorCode::ContentModified)
}
