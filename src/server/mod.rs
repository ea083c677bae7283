//! The native host of the language server: tokio's loop and threads, the standard streams and the disk.

mod computer;
pub mod frames;
mod process;
mod streams;
mod temporary_files;

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::time::Duration;

use tokio::sync::mpsc;
use tokio::time::{Instant, sleep, sleep_until};
use tower_lsp::lsp_types::MessageType;

use self::computer::Computer;
use self::streams::Incoming;
use crate::base::limits;
use crate::lsp::{Error, Job, Message, Output, Server};

/// How long the last answers may take once the client has said goodbye.
const GRACE: Duration = Duration::from_millis(300);

/// Serves until `exit` or the end of input. Returns whether the client had asked to shut down.
pub fn serve(allows_network_paths: bool) -> std::io::Result<bool> {
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_all()
        .max_blocking_threads(64)
        .build()?;
    let computer = Arc::new(Computer::new(allows_network_paths));
    let was_shut_down = runtime.block_on(run(&computer));
    computer.delete_files();
    // Waiting for searches that are still under way would outlast the editor.
    runtime.shutdown_background();
    Ok(was_shut_down)
}

async fn run(computer: &Arc<Computer>) -> bool {
    let mut server = Server::new(computer.clone());
    let (mut incoming, (outgoing, mut writer_ended)) = (streams::read(), streams::write());
    let (finish, mut finished) = mpsc::unbounded_channel();
    let mut told_to_stop = std::pin::pin!(process::stop_signal());
    let (mut editor, mut end) = (None, None);
    loop {
        let wait = server.tick().unwrap_or(Duration::MAX);
        for output in server.take_output() {
            match output {
                Output::Message(message) => drop(outgoing.send(message)),
                Output::Job(job) => start(job, finish.clone()),
            }
        }
        if end.is_some() && !server.owes_replies() {
            break;
        }
        let next = tokio::select! {
            next = incoming.recv(), if end.is_none() => next,
            () = &mut told_to_stop, if end.is_none() => None,
            Some(job) = finished.recv() => {
                guarded(|| server.finish(job));
                continue;
            }
            () = sleep(wait) => match editor.is_none_or(process::is_running) {
                true => continue,
                false => None,
            },
            () = sleep_until(end.unwrap_or_else(Instant::now)), if end.is_some() => break,
            _ = &mut writer_ended => return false,
        };
        match next {
            Some(Incoming::Message(message)) if message.method.as_deref() != Some("exit") => {
                // A process that cannot be seen at the start is in another container, or on another machine.
                let named =
                    message.params["processId"].as_u64().filter(|&id| process::is_running(id));
                editor = editor.or(named);
                pass_on(message, &mut server, computer);
            }
            Some(Incoming::Refused(reply)) => drop(outgoing.send(reply)),
            Some(Incoming::TooLarge) => {
                let most = limits::FRAME_BYTES >> 20;
                let message = format!(
                    "boggle-lsp skipped a message of more than {most} MiB, which is the limit (limit-exceeded)"
                );
                tracing::error!(message);
                server.tell(MessageType::ERROR, &message);
            }
            Some(Incoming::Skipped(ends)) => server.lose_document_named_in(&ends),
            Some(Incoming::Message(_)) | None => end = end.or(Some(Instant::now() + GRACE)),
        }
    }
    drop(outgoing);
    tokio::time::timeout(GRACE, writer_ended).await.ok();
    server.is_shut_down()
}

fn pass_on(message: Message, server: &mut Server, computer: &Computer) {
    let request = message.method.as_ref().map(|_| message.id.clone());
    tracing::debug!(method = message.method, id = %message.id, "received");
    if !guarded(|| server.receive(message)) {
        server.reply(request.unwrap_or_default(), Err(Error::internal()));
    }
    if server.is_shut_down() {
        computer.delete_files();
    }
}

fn start(Job { id, work, .. }: Job, finish: mpsc::UnboundedSender<u64>) {
    tokio::task::spawn_blocking(move || {
        guarded(work);
        finish.send(id)
    });
}

/// Returns false after a panic, which fails only this piece of work.
fn guarded(work: impl FnOnce()) -> bool {
    catch_unwind(AssertUnwindSafe(work))
        .inspect_err(|_| tracing::error!("some work panicked"))
        .is_ok()
}
