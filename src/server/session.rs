//! The open documents, and the scheduling of their analyses and diagnostics.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex, OnceLock, Weak};
use std::time::Duration;

use tokio::sync::Notify;
use tokio::time::Instant;
use tower_lsp::Client;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{MessageType, TextDocumentContentChangeEvent, Url};

use super::progress::Progress;
use super::revision::{Analyzer, Need, Revision, Settled, in_background, is_superseded};
use super::temporary_files::TemporaryFiles;
use crate::base::{Cancellable, limits, lock};
use crate::files::Folder;
use crate::loading::Library;
use crate::lsp::abilities::ClientAbilities;
use crate::lsp::answers::Solved;
use crate::lsp::document::{Document, DocumentState};

pub struct Session {
    pub client: Client,
    pub abilities: OnceLock<ClientAbilities>,
    pub shows_word_hints: AtomicBool,
    pub is_shut_down: AtomicBool,
    pub workspace: Mutex<Vec<PathBuf>>,
    pub progress: Progress,
    pub reports: TemporaryFiles,
    pub pages: TemporaryFiles,
    /// By URI as the client spells it.
    documents: Mutex<HashMap<Url, Open>>,
    pub library: Arc<Library>,
    editor_gone: Notify,
    /// By a flag on the command line.
    allows_network_paths: bool,
}

struct Open {
    revision: Arc<Revision>,
    analyzer: Arc<Analyzer>,
    /// The editor has said that the save under way is its own idea.
    is_auto_saving: bool,
}

/// Why a document is analysed.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Cause {
    Edit,
    /// Something that the client does not know of, so it has to be told to ask for hints again.
    Outside,
}

const LARGE_DOCUMENT: usize = 1 << 18;
const HEAD_START_FOR_HINTS: Duration = Duration::from_millis(25);
/// Polling works in every editor and for a file anywhere, which watching does not.
const POLL: Duration = Duration::from_millis(250);

impl Session {
    pub fn new(client: Client, allows_network_paths: bool) -> Self {
        Self {
            client,
            abilities: OnceLock::new(),
            shows_word_hints: true.into(),
            is_shut_down: false.into(),
            workspace: Mutex::default(),
            progress: Progress::default(),
            reports: TemporaryFiles::default(),
            pages: TemporaryFiles::for_browsers(),
            documents: Mutex::default(),
            library: Arc::default(),
            editor_gone: Notify::new(),
            allows_network_paths,
        }
    }

    pub fn abilities(&self) -> ClientAbilities {
        self.abilities.get().copied().unwrap_or_default()
    }

    pub fn has_documents(&self) -> bool {
        !lock(&self.documents).is_empty()
    }

    pub fn open(self: &Arc<Self>, uri: Url, version: i32, text: &str) {
        self.revise(DocumentState::new(uri, version, text), Cause::Edit);
    }

    pub fn change(
        self: &Arc<Self>,
        uri: &Url,
        version: i32,
        changes: &[TextDocumentContentChangeEvent],
    ) {
        let Some(state) = self.revision(uri).map(|revision| revision.document.state.clone()) else {
            return tracing::warn!(%uri, "ignored a change to a document that is not open");
        };
        self.revise(state.changed(version, changes), Cause::Edit);
    }

    pub fn expect_save(&self, uri: &Url, is_asked_for: bool) {
        if let Some(document) = lock(&self.documents).get_mut(uri) {
            document.is_auto_saving = !is_asked_for;
        }
    }

    /// When the user saves, what was only unfinished while it was being typed counts as meant.
    pub fn save(self: &Arc<Self>, uri: &Url) {
        let is_auto_save = lock(&self.documents)
            .get_mut(uri)
            .is_some_and(|document| std::mem::take(&mut document.is_auto_saving));
        if let Some(revision) =
            self.revision(uri).filter(|revision| revision.document.is_calm() && !is_auto_save)
        {
            self.revise(
                DocumentState { is_being_typed: false, ..revision.document.state.clone() },
                Cause::Outside,
            );
        }
    }

    pub async fn close(&self, uri: Url) {
        let Some(document) = lock(&self.documents).remove(&uri) else { return };
        document.revision.retire();
        self.client.publish_diagnostics(uri, Vec::new(), None).await;
    }

    /// Answers from the analysis of the text as it is now. `None` for a document that is not open.
    pub async fn query<T: Send + 'static>(
        self: &Arc<Self>,
        uri: &Url,
        work: impl FnOnce(Solved) -> Cancellable<Option<T>> + Send + 'static,
    ) -> Result<Option<T>> {
        let Some(revision) = self.revision(uri) else { return Ok(None) };
        self.query_revision(revision, Need::All, work).await
    }

    pub async fn query_revision<T: Send + 'static>(
        self: &Arc<Self>,
        revision: Arc<Revision>,
        need: Need,
        work: impl FnOnce(Solved) -> Cancellable<T> + Send + 'static,
    ) -> Result<T> {
        let revision = self.with_current_lists(revision).await?;
        let settled = revision.settled(need).await?;
        in_background(move || work(revision.solved(&settled))).await
    }

    /// Like [`Self::query`], but starts again with the newer text whenever an edit overtakes it.
    pub async fn query_latest<T: Send + 'static>(
        self: &Arc<Self>,
        uri: &Url,
        need: Need,
        work: impl FnOnce(Solved) -> Cancellable<Option<T>> + Clone + Send + 'static,
    ) -> Result<Option<T>> {
        while let Some(revision) = self.revision(uri) {
            let answer = self.query_revision(Arc::clone(&revision), need, work.clone()).await;
            let is_same_text = self.revision(uri).is_some_and(|now| now.has_text_of(&revision));
            if !is_superseded(&answer) && is_same_text {
                return answer;
            }
        }
        Ok(None)
    }

    /// The first analysis to be finished of the text as it is now, or of a later one.
    pub async fn latest(self: &Arc<Self>, uri: &Url) -> Result<Option<Arc<Settled>>> {
        while let Some(revision) = self.revision(uri) {
            let settled =
                async { self.with_current_lists(revision).await?.settled(Need::All).await }.await;
            if !is_superseded(&settled) {
                return settled.map(Some);
            }
        }
        Ok(None)
    }

    /// The revision, or a new one of the same text if an included file has changed since it was read.
    async fn with_current_lists(
        self: &Arc<Self>,
        revision: Arc<Revision>,
    ) -> Result<Arc<Revision>> {
        if !revision.is_outdated().await {
            return Ok(revision);
        }
        match self.revision(&revision.document.state.uri) {
            Some(now) if Arc::ptr_eq(&now, &revision) => {
                Ok(self.revise(now.document.state.clone(), Cause::Outside))
            }
            Some(now) if now.has_text_of(&revision) => Ok(now),
            _ => Err(Error::content_modified()),
        }
    }

    /// Answers from the text alone, without waiting for a search.
    pub async fn query_parsed<T: Send + 'static>(
        &self,
        uri: &Url,
        work: impl FnOnce(&Document) -> T + Send + 'static,
    ) -> Result<Option<T>> {
        let Some(revision) = self.revision(uri) else { return Ok(None) };
        in_background(move || Ok(Some(work(&revision.document)))).await
    }

    pub fn reload_changed_lists(self: &Arc<Self>) {
        for revision in self.revisions() {
            if revision.folder != self.folder_of(&revision.document.state.uri) {
                self.revise(revision.document.state.clone(), Cause::Outside);
            } else if !revision.is_waiting_for_disk() {
                let session = Arc::clone(self);
                tokio::spawn(async move { session.with_current_lists(revision).await.is_ok() });
            }
        }
    }

    /// Keeps an eye on the included files, and on the editor's process.
    pub fn start_watching(self: &Arc<Self>, editor: Option<u32>) {
        // A process that cannot be seen at the start is in another container, or on another machine.
        let session = Arc::clone(self);
        let editor = editor.filter(|&id| is_running(id));
        tokio::spawn(async move {
            while editor.is_none_or(is_running) {
                tokio::time::sleep(POLL).await;
                session.reload_changed_lists();
            }
            session.editor_gone.notify_one();
        });
    }

    pub async fn editor_has_gone(&self) {
        self.editor_gone.notified().await;
    }

    /// Asks the client to fetch hints and lenses again. The replies are of no interest.
    pub fn refresh(&self) {
        let abilities = self.abilities();
        let for_hints = self.client.clone();
        let for_lenses = self.client.clone();
        if abilities.refreshes_hints {
            tokio::spawn(async move { for_hints.inlay_hint_refresh().await });
        }
        if abilities.refreshes_lenses {
            tokio::spawn(async move { for_lenses.code_lens_refresh().await });
        }
    }

    pub async fn report_oversized_message(&self) {
        let message = format!(
            "boggle-lsp skipped a message of more than {} MiB, which is the limit (limit-exceeded)",
            limits::FRAME_BYTES >> 20
        );
        tracing::error!(message);
        if self.abilities.get().is_some() {
            self.client.show_message(MessageType::ERROR, message).await;
        }
    }

    /// Stops showing figures for a document whose change was in a skipped message.
    pub fn lose_document_named_in(self: &Arc<Self>, message: &str) {
        let message = message.replace("\\/", "/");
        for revision in self.revisions() {
            if message.contains("textDocument/didChange")
                && message.contains(&format!("\"{}\"", revision.document.state.uri))
            {
                self.revise(
                    DocumentState { is_lost: true, ..revision.document.state.clone() },
                    Cause::Outside,
                );
            }
        }
    }

    /// Tidies up, and returns whether the client had asked to shut down.
    pub fn end(&self) -> bool {
        self.delete_files();
        self.is_shut_down.load(Relaxed)
    }

    pub fn delete_files(&self) {
        self.reports.delete();
        self.pages.delete();
    }

    pub fn revision(&self, uri: &Url) -> Option<Arc<Revision>> {
        lock(&self.documents).get(uri).map(|document| Arc::clone(&document.revision))
    }

    fn revisions(&self) -> Vec<Arc<Revision>> {
        lock(&self.documents).values().map(|document| Arc::clone(&document.revision)).collect()
    }

    fn folder_of(&self, uri: &Url) -> Folder {
        // An unsaved buffer's URI has no parent. That of a `git:` document is its file's own folder.
        let own = uri.to_file_path().ok().and_then(|path| Some(path.parent()?.to_owned()));
        let working = lock(&self.workspace).clone();
        Folder {
            path: own.or_else(|| working.first().cloned()),
            working,
            is_guess: !matches!(uri.scheme(), "file" | "untitled"),
            allows_network: self.allows_network_paths || self.abilities().allows_network_paths,
        }
    }

    /// Makes `state` the document's newest revision, and starts its analysis.
    fn revise(self: &Arc<Self>, state: DocumentState, cause: Cause) -> Arc<Revision> {
        let (uri, folder) = (state.uri.clone(), self.folder_of(&state.uri));

        let mut documents = lock(&self.documents);
        let replaced = documents.remove(&uri).inspect(|replaced| replaced.revision.retire());
        let is_same_text = replaced.as_ref().filter(|_| cause == Cause::Outside);
        let changed_at = is_same_text.map_or_else(Instant::now, |same| same.revision.changed_at);
        let revision = Revision::new(Document::new(state, self.abilities()), changed_at, folder);
        let is_auto_saving = replaced.as_ref().is_some_and(|replaced| replaced.is_auto_saving);
        let analyzer = replaced.map(|replaced| replaced.analyzer).unwrap_or_default();
        documents.insert(
            uri,
            Open {
                revision: Arc::clone(&revision),
                analyzer: Arc::clone(&analyzer),
                is_auto_saving,
            },
        );
        tokio::spawn(Arc::clone(self).settle(Arc::clone(&revision), analyzer, cause));
        revision
    }

    async fn settle(
        self: Arc<Self>,
        revision: Arc<Revision>,
        analyzer: Arc<Analyzer>,
        cause: Cause,
    ) {
        let _progress = self.progress.track(
            &self.client,
            &self.abilities(),
            "Solving",
            &revision.control,
            false,
        );
        let outcome = analyzer.analyze(&revision, &self.library).await;
        revision.settle(outcome.clone());
        if is_superseded(&outcome) {
            return;
        }
        if cause == Cause::Outside || revision.has_early_hints() {
            self.refresh();
        }
        if revision.has_early_hints() {
            tokio::spawn(Arc::clone(&self).repeat_refresh(Arc::downgrade(&revision)));
        }
        // Hints are asked for right after an edit, and should not have to share a core with this.
        if revision.document.text().0.len_bytes() > LARGE_DOCUMENT {
            tokio::time::sleep(HEAD_START_FOR_HINTS).await;
        }
        let reported = Arc::clone(&revision);
        let diagnostics = in_background(move || {
            outcome.map_or(Ok(Vec::new()), |settled| reported.solved(&settled).diagnostics())
        });
        let diagnostics = diagnostics.await.unwrap_or_default();
        if !revision.control.is_cancelled() && !self.is_shut_down.load(Relaxed) {
            self.client
                .publish_diagnostics(
                    revision.document.state.uri.clone(),
                    diagnostics,
                    Some(revision.document.state.version),
                )
                .await;
        }
    }

    /// VS Code only listens for a refresh once it has taken in its first hints, which may be just now.
    /// It is asked no more once it has asked again, since a refresh can lose a tooltip that is on its way.
    async fn repeat_refresh(self: Arc<Self>, revision: Weak<Revision>) {
        for seconds in [1, 4] {
            tokio::time::sleep(Duration::from_secs(seconds)).await;
            let is_waiting = revision.upgrade().is_some_and(|own| own.has_early_hints());
            if is_waiting && !self.is_shut_down.load(Relaxed) {
                self.refresh();
            }
        }
    }
}

#[cfg(unix)]
fn is_running(process: u32) -> bool {
    let process = i32::try_from(process).ok().and_then(rustix::process::Pid::from_raw);
    process.is_some_and(|process| {
        rustix::process::test_kill_process(process) != Err(rustix::io::Errno::SRCH)
    })
}

/// Elsewhere, the end of standard input is what tells of the editor's end.
#[cfg(not(unix))]
fn is_running(_: u32) -> bool {
    false
}
