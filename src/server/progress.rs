//! Work-done progress for work that turns out to be long.

use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use tokio::sync::oneshot;
use tokio::time::timeout;
use tower_lsp::lsp_types::{
    NumberOrString, ProgressParams, ProgressParamsValue, WorkDoneProgress, WorkDoneProgressBegin,
    WorkDoneProgressCreateParams, WorkDoneProgressEnd, WorkDoneProgressReport, notification,
    request,
};

use crate::base::{Control, lock};
use crate::lsp::abilities::ClientAbilities;

#[derive(Default)]
pub struct Progress {
    tokens_made: AtomicU64,
    cancellable: Mutex<HashMap<NumberOrString, Weak<Control>>>,
}

/// The progress ends when this is dropped.
pub struct Tracked(#[expect(dead_code, reason = "held only to be dropped")] oneshot::Sender<()>);

const DELAY: Duration = Duration::from_millis(250);
const REFRESH: Duration = Duration::from_millis(200);

impl Progress {
    pub fn track(
        &self,
        client: &tower_lsp::Client,
        abilities: &ClientAbilities,
        title: &'static str,
        control: &Arc<Control>,
        is_cancellable: bool,
    ) -> Tracked {
        let token = NumberOrString::String(format!(
            "boggle-lsp/{}",
            self.tokens_made.fetch_add(1, Relaxed)
        ));
        if is_cancellable {
            let mut cancellable = lock(&self.cancellable);
            cancellable.retain(|_, control| control.strong_count() > 0);
            cancellable.insert(token.clone(), Arc::downgrade(control));
        }
        let (working, finished) = oneshot::channel();
        if abilities.shows_progress {
            let begin = WorkDoneProgressBegin {
                title: title.to_owned(),
                cancellable: Some(is_cancellable),
                message: None,
                percentage: Some(0),
            };
            tokio::spawn(report(client.clone(), token, begin, Arc::clone(control), finished));
        }
        Tracked(working)
    }

    /// Cancels the work with this token, or with none all that a user may cancel.
    pub fn cancel(&self, token: Option<&NumberOrString>) {
        let cancellable = lock(&self.cancellable);
        let chosen = cancellable.iter().filter(|(own, _)| token.is_none_or(|token| token == *own));
        chosen.filter_map(|(_, control)| control.upgrade()).for_each(|control| control.cancel());
    }
}

async fn report(
    client: tower_lsp::Client,
    token: NumberOrString,
    begin: WorkDoneProgressBegin,
    control: Arc<Control>,
    mut finished: oneshot::Receiver<()>,
) {
    let create = WorkDoneProgressCreateParams { token: token.clone() };
    if timeout(DELAY, &mut finished).await.is_ok()
        || client.send_request::<request::WorkDoneProgressCreate>(create).await.is_err()
    {
        return;
    }
    let send = |value| {
        client.send_notification::<notification::Progress>(ProgressParams {
            token: token.clone(),
            value: ProgressParamsValue::WorkDone(value),
        })
    };
    let (cancellable, mut percent) = (begin.cancellable, 0);
    send(WorkDoneProgress::Begin(begin)).await;
    while timeout(REFRESH, &mut finished).await.is_err() {
        // The protocol asks for a percentage that never falls.
        percent = control.percent().max(percent);
        let message = Some(control.status()).filter(|status| !status.is_empty());
        send(WorkDoneProgress::Report(WorkDoneProgressReport {
            cancellable,
            message,
            percentage: Some(percent),
        }))
        .await;
    }
    send(WorkDoneProgress::End(WorkDoneProgressEnd::default())).await;
}
