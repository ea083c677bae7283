//! Writes a report or a page, and has the client open it or says where it is.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tower_lsp::lsp_types::{MessageActionItem, MessageType, ShowDocumentParams, Url};

use super::revision::Need;
use super::revision::in_background;
use super::session::Session;
use crate::analysis::Analysis;
use crate::base::Cancellable;
use crate::ide::board_mark::BoardMark;
use crate::lsp::commands::{self, Outcome};
use crate::lsp::own_requests::page_options;
use crate::page::{self, Options, Page, Permission, Refusal, View};

pub async fn report(session: &Arc<Session>, uri: &Url, mark: BoardMark) -> Outcome {
    let writer = Arc::clone(session);
    let written = session.query_latest(uri, Need::All, move |solved| {
        write_report(&writer, solved.analysis, mark).map(Some)
    });
    let Some(path) = written.await.map_err(|error| error.message)?.transpose()? else {
        return Ok(());
    };
    if !show(session, &path, false).await {
        let message = format!("The report is in {}", path.display());
        session.client.show_message(MessageType::INFO, message).await;
    }
    Ok(())
}

pub async fn page(session: &Arc<Session>, uri: &Url, view: View) -> Outcome {
    let mut options = page_options(view);
    let mut made = make_page(session, uri, options).await?;
    if let Some(Err(Refusal { reason, needs: Some(Permission::OutsideLists) })) = &made {
        let yes =
            MessageActionItem { title: "Use Them".to_owned(), properties: Default::default() };
        let no = MessageActionItem { title: "Cancel".to_owned(), ..yes.clone() };
        let question = format!("There is no page yet: {reason}. Use those words?");
        let choices = Some(vec![no, yes.clone()]);
        // A client that cannot ask is told the refusal.
        match session.client.show_message_request(MessageType::WARNING, question, choices).await {
            Ok(Some(choice)) if choice.title == yes.title => options.allows_outside_lists = true,
            Ok(_) => return Ok(()),
            Err(_) => {}
        }
        made = make_page(session, uri, options).await?;
    }
    let Some(made) = made else { return Ok(()) };
    let Page { html, notes } =
        made.map_err(|refusal| format!("There is no page yet: {}.", refusal.reason))?;
    let stem = match view {
        View::Game => "puzzle",
        View::Worksheets => "worksheets",
        View::Answers => "answers",
    };
    let writer = Arc::clone(session);
    let written = in_background(move || {
        Ok(writer.pages.write(|number| format!("{stem}-{number}.html"), &html))
    });
    let path = written
        .await
        .map_err(|error| error.message)?
        .map_err(|error| format!("The page could not be written: {error}"))?;
    // Said even if a browser opens, since the file is what the user hands on.
    let mut message = format!("The page is in {} until the editor closes.", path.display());
    message.extend(notes.iter().map(|note| format!(" Note that {note}.")));
    // The browser is asked for first, since Neovim waits for a key after a long message.
    futures::join!(
        show(session, &path, true),
        session.client.show_message(MessageType::INFO, message)
    );
    Ok(())
}

/// `None` if the document has been closed.
async fn make_page(
    session: &Arc<Session>,
    uri: &Url,
    options: Options,
) -> Outcome<Option<Result<Page, Refusal>>> {
    let made = session.query_latest(uri, Need::All, move |solved| {
        page::publish(solved.analysis, options).map(Some)
    });
    made.await.map_err(|error| error.message.into_owned())
}

fn write_report(
    session: &Session,
    analysis: &Analysis,
    mark: BoardMark,
) -> Cancellable<Outcome<PathBuf>> {
    Ok(commands::report(analysis, mark)?.and_then(|(board, report)| {
        let written =
            session.reports.write(|number| format!("report-{number}-board-{board}.txt"), &report);
        written.map_err(|error| format!("The report could not be written: {error}"))
    }))
}

/// Whether the client opened the file.
async fn show(session: &Session, path: &Path, is_external: bool) -> bool {
    let Some(uri) = Url::from_file_path(path).ok().filter(|_| session.abilities().shows_documents)
    else {
        return false;
    };
    let external = is_external.then_some(true);
    let params = ShowDocumentParams { uri, external, take_focus: Some(true), selection: None };
    session.client.show_document(params).await == Ok(true)
}
