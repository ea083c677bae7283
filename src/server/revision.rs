//! One version of one document, and the analysis that requests against it wait for.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use tokio::sync::{Mutex as AsyncMutex, oneshot, watch};
use tokio::time::Instant;
use tower_lsp::jsonrpc::{Error, ErrorCode, Result};
use tower_lsp::lsp_types::Url;

use crate::analysis::Analysis;
use crate::base::{Cancellable, Cancelled, Control};
use crate::files::{Disk, Folder, Stamp};
use crate::loading::{IncludeLoader, Library};
use crate::lsp::answers::Solved;
use crate::lsp::document::{Document, Surroundings};

pub struct Revision {
    pub document: Document,
    pub changed_at: Instant,
    pub folder: Folder,
    /// Cancelled when a newer revision replaces this one, or the document is closed.
    pub control: Arc<Control>,

    settled: watch::Sender<Option<Result<Arc<Settled>>>>,
    has_early_hints: AtomicBool,
    is_replaced: watch::Sender<bool>,
    /// Held during a look at the included files, so that a stuck disk ties up only one thread.
    disk: Arc<AsyncMutex<()>>,
}

/// What a request needs of an analysis.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Need {
    /// A sieved dictionary will do.
    Hints,
    All,
}

pub struct Settled {
    pub analysis: Analysis,
    /// The included files as they were when read.
    stamps: Vec<Stamp>,
}

/// Analyses one document's revisions, each with the help of the last that was finished.
pub struct Analyzer {
    /// Its lock makes the analyses run one at a time.
    previous: AsyncMutex<Option<Arc<Settled>>>,
    /// Allocators keep freed memory for the thread that had it, so on changing threads the peak
    /// would be several analyses higher.
    thread: Option<rayon::ThreadPool>,
    /// Held while that thread sorts a whole dictionary. That cannot be cancelled, so edits go round it.
    sorting: AsyncMutex<()>,
}

impl Surroundings for Folder {
    fn names_in(&self, written: &str) -> Vec<String> {
        self.names_in(written)
    }

    fn link_to(&self, list: &Path) -> Option<Url> {
        Url::from_file_path(list).ok()
    }
}

impl Default for Analyzer {
    fn default() -> Self {
        // Without a handler, a panic there would end the process.
        let thread =
            rayon::ThreadPoolBuilder::new().num_threads(1).panic_handler(drop).build().ok();
        Self { previous: AsyncMutex::default(), thread, sorting: AsyncMutex::default() }
    }
}

impl Analyzer {
    /// A client that can be told to ask again gets its first hints from a sieved dictionary.
    pub async fn analyze(
        &self,
        revision: &Arc<Revision>,
        library: &Arc<Library>,
    ) -> Result<Arc<Settled>> {
        let work = |previous: Option<Arc<Settled>>, may_sieve, on_own_thread: bool| {
            let (revision, library) = (Arc::clone(revision), Arc::clone(library));
            let analyze = move || revision.analyze(&library, previous.as_deref(), may_sieve);
            on_thread(self.thread.as_ref().filter(|_| on_own_thread), analyze)
        };
        let mut previous = self.previous.lock().await;
        let is_free = self.sorting.try_lock().is_ok();
        let first = work(previous.clone(), revision.document.client.refreshes_hints, is_free).await;
        // After a panic the next analysis starts afresh.
        let replaced =
            (!is_superseded(&first)).then(|| std::mem::replace(&mut *previous, first.clone().ok()));
        drop(previous);
        self.thread.as_ref().inspect(|thread| thread.spawn(move || drop(replaced)));
        let first = first?;
        if !first.analysis.is_sieved() {
            return Ok(first);
        }
        revision.settled.send_replace(Some(Ok(Arc::clone(&first))));
        let _sorting = self.sorting.lock().await;
        let whole = work(Some(first), false, true).await?;
        if let Ok(mut previous) = self.previous.try_lock() {
            *previous = Some(Arc::clone(&whole));
        }
        Ok(whole)
    }
}

impl Revision {
    pub fn new(document: Document, changed_at: Instant, folder: Folder) -> Arc<Self> {
        Arc::new(Self {
            document,
            changed_at,
            folder,
            control: Arc::default(),

            settled: watch::Sender::new(None),
            has_early_hints: AtomicBool::new(false),
            is_replaced: watch::Sender::new(false),
            disk: Arc::default(),
        })
    }

    pub fn has_text_of(&self, other: &Self) -> bool {
        (self.document.state.version, self.changed_at)
            == (other.document.state.version, other.changed_at)
    }

    pub fn solved<'a>(&'a self, settled: &'a Settled) -> Solved<'a> {
        Solved { document: &self.document, analysis: &settled.analysis, files: &self.folder }
    }

    fn analyze(
        &self,
        library: &Library,
        previous: Option<&Settled>,
        may_sieve: bool,
    ) -> Cancellable<Arc<Settled>> {
        self.control.check()?;
        // The tests of recovery need a panic, and a correct server has none to offer.
        #[cfg(debug_assertions)]
        if let Ok(trigger) = std::env::var("BOGGLE_LSP_TEST_PANIC") {
            assert!(!self.document.parsed().text.contains(&trigger), "panicking on request");
        }
        let disk = Disk::new(&self.folder);
        let loader = IncludeLoader { library, store: &disk, control: &self.control };
        let previous = previous.map(|previous| &previous.analysis);
        let analysis =
            self.document.analyze(&loader, previous, may_sieve, Arc::clone(&self.control))?;
        Ok(Arc::new(Settled { analysis, stamps: disk.into_stamps() }))
    }

    pub fn settle(&self, outcome: Result<Arc<Settled>>) {
        self.settled.send_replace(Some(outcome));
    }

    pub async fn settled(&self, need: Need) -> Result<Arc<Settled>> {
        let is_sieved = |outcome: &Result<Arc<Settled>>| {
            outcome.as_ref().is_ok_and(|own| own.analysis.is_sieved())
        };
        let will_do = |outcome: &_| need == Need::Hints || !is_sieved(outcome);
        let mut changes = self.settled.subscribe();
        let outcome = changes.wait_for(|outcome| outcome.as_ref().is_some_and(will_do)).await;
        let outcome = outcome.ok().and_then(|outcome| outcome.clone());
        if need == Need::Hints {
            self.has_early_hints.store(outcome.as_ref().is_some_and(is_sieved), Relaxed);
        }
        outcome.unwrap_or_else(|| Err(Error::internal_error()))
    }

    /// Whether the hints that the client was last given are from a sieved dictionary.
    pub fn has_early_hints(&self) -> bool {
        self.has_early_hints.load(Relaxed) && !self.control.is_cancelled()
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
}

/// Runs `work` off the protocol thread. A panic or a cancellation fails only this call.
pub async fn in_background<T: Send + 'static>(
    work: impl FnOnce() -> Cancellable<T> + Send + 'static,
) -> Result<T> {
    on_thread(None, work).await
}

/// The same on a given thread, or with `None` on any.
async fn on_thread<T: Send + 'static>(
    thread: Option<&rayon::ThreadPool>,
    work: impl FnOnce() -> Cancellable<T> + Send + 'static,
) -> Result<T> {
    let (sender, outcome) = oneshot::channel();
    let work = move || drop(sender.send(work()));
    match thread {
        Some(thread) => thread.spawn(work),
        None => drop(tokio::task::spawn_blocking(work)),
    }
    match outcome.await {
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
