//! An open document, which is analysed when something first needs that.

use std::sync::Arc;

use super::shelf::Shelf;
use crate::analysis::Analysis;
use crate::base::Control;
use crate::loading::{IncludeLoader, Library};
use crate::lsp::abilities::ClientAbilities;
use crate::lsp::answers::Solved;
use crate::lsp::document::{Document, DocumentState};

pub struct Open {
    pub document: Document,
    pub shelf: Shelf,
    pub has_published: bool,
    /// It may be of an earlier text, and then only saves work.
    analysis: Option<Arc<Analysis>>,
    is_analyzed: bool,
}

impl Open {
    pub fn new(state: DocumentState, client: ClientAbilities) -> Self {
        let shelf = Shelf::new(state.uri.clone());
        let document = Document::new(state, client);
        Self { document, shelf, has_published: false, analysis: None, is_analyzed: false }
    }

    pub fn revise(&mut self, change: impl FnOnce(DocumentState) -> DocumentState) {
        self.document = Document::new(change(self.document.state.clone()), self.document.client);
        (self.is_analyzed, self.has_published) = (false, false);
    }

    /// `None` until the files have arrived.
    pub fn analysis(&mut self, library: &Library) -> Option<Arc<Analysis>> {
        if !self.is_analyzed && !self.shelf.is_waiting() {
            let control = Arc::new(Control::default());
            let lists = IncludeLoader { library, store: &self.shelf, control: &control };
            let analysis = self.document.analyze(
                &lists,
                self.analysis.as_deref(),
                false,
                Arc::clone(&control),
            );
            self.is_analyzed = !self.shelf.is_waiting();
            if self.is_analyzed {
                self.analysis = Some(Arc::new(analysis.expect("nothing cancels it")));
            }
        }
        self.analysis.clone().filter(|_| self.is_analyzed)
    }

    /// `None` if a file has to arrive first.
    pub fn ask<T>(&mut self, library: &Library, question: impl FnOnce(Solved) -> T) -> Option<T> {
        let analysis = self.analysis(library).filter(|_| !self.shelf.is_waiting())?;
        let answer =
            question(Solved { document: &self.document, analysis: &analysis, files: &self.shelf });
        (!self.shelf.is_waiting()).then_some(answer)
    }
}
