//! Gets an edit into a document that someone may be typing in, and only onto the text it is for.

use std::sync::Arc;
use std::time::Duration;

use tokio::time::{sleep_until, timeout};
use tower_lsp::lsp_types::{TextEdit, Url};

use super::revision::Need;
use super::revision::{Revision, is_superseded};
use super::session::Session;
use crate::analysis::Analysis;
use crate::base::{Control, Edit};
use crate::lsp::{commands, to_lsp};

/// A client that cannot refuse an outdated edit gets one only after a pause this long, which is
/// several times what Neovim holds a change back for.
const PAUSE: Duration = Duration::from_millis(600);
/// A refusal with no change within this time was not caused by typing.
const TIME_TO_SEND_A_CHANGE: Duration = Duration::from_millis(1_500);

/// Offers the client the edits that `edits_for` makes for the latest text, until it takes them.
/// The error is for the user.
pub async fn deliver(
    session: &Arc<Session>,
    uri: &Url,
    control: &Control,
    edits_for: impl Fn(&Analysis) -> Result<Vec<Edit>, String> + Clone + Send + 'static,
) -> Result<(), String> {
    while let Some(revision) = session.revision(uri) {
        if !session.abilities().has_versioned_edits {
            sleep_until(revision.changed_at + PAUSE).await;
        }
        let edits_for = edits_for.clone();
        let edits = session.query_revision(Arc::clone(&revision), Need::All, move |solved| {
            Ok(edits_for(solved.analysis)
                .map(|edits| to_lsp::text_edits(&edits, solved.document.text())))
        });
        let edits = edits.await;
        if control.is_cancelled() {
            break;
        } else if is_superseded(&edits) || revision.control.is_cancelled() {
            continue;
        }
        let Err(refusal) = apply(session, &revision, edits.map_err(|error| error.message)??).await
        else {
            break;
        };
        if timeout(TIME_TO_SEND_A_CHANGE, revision.replaced()).await.is_err() {
            return Err(refusal);
        }
    }
    Ok(())
}

/// One try, with edits made for `revision`.
pub async fn apply(
    session: &Session,
    revision: &Revision,
    edits: Vec<TextEdit>,
) -> Result<(), String> {
    let edit = to_lsp::workspace_edit(edits, &revision.document);
    commands::applied(
        session.client.apply_edit(edit).await.map_err(|error| error.message.into_owned()),
    )
}
