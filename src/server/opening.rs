//! Writes a report or a page, and has the client open it or says where it is.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use tower_lsp::lsp_types::{MessageType, ShowDocumentParams, Url};

use super::requests::page_options;
use super::session::Session;
use crate::analysis::Analysis;
use crate::control::Cancellable;
use crate::ide::board_mark::BoardMark;
use crate::page::{self, View};
use crate::render::summary;

pub const OUTDATED: &str =
    "The text has changed since that was offered, so nothing was done. Try it again.";

/// The error is what to tell the user.
pub type Outcome<T = ()> = Result<T, String>;

pub async fn report(session: &Arc<Session>, uri: &Url, mark: BoardMark) -> Outcome {
    let writer = Arc::clone(session);
    let written = session
        .query_latest(uri, move |analysis, _| write_report(&writer, analysis, mark).map(Some));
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
    let writer = Arc::clone(session);
    let written =
        session.query_latest(uri, move |analysis, _| write_page(&writer, analysis, view).map(Some));
    let Some((path, warnings)) = written.await.map_err(|error| error.message)?.transpose()? else {
        return Ok(());
    };
    // Said even if a browser opens, since the file is what the user hands on.
    let mut message = format!("The page is in {} until the editor closes.", path.display());
    for warning in &warnings {
        message += &format!(" Warning: {warning}.");
    }
    let level = if warnings.is_empty() { MessageType::INFO } else { MessageType::WARNING };
    session.client.show_message(level, message).await;
    show(session, &path, true).await;
    Ok(())
}

fn write_report(
    session: &Session,
    analysis: &Analysis,
    mark: BoardMark,
) -> Cancellable<Outcome<PathBuf>> {
    let Some(board) = mark.find(&analysis.parsed).map(|board| analysis.board(board)) else {
        return Ok(Err(OUTDATED.to_owned()));
    };
    let Some(scored) = board.scored() else {
        return Ok(Err(format!(
            "There is no report yet: the board has {}.",
            summary::no_score(board)
        )));
    };
    let name = |number| format!("report-{number}-board-{}.txt", board.id.index() + 1);
    let written = session.temporary_files.write(name, &crate::ide::report::report(scored)?);
    Ok(written.map_err(|error| format!("The report could not be written: {error}")))
}

fn write_page(
    session: &Session,
    analysis: &Analysis,
    view: View,
) -> Cancellable<Outcome<(PathBuf, Vec<String>)>> {
    let page = match page::publish(analysis, page_options(view, false))? {
        Ok(page) => page,
        Err(refusal) => return Ok(Err(format!("There is no page yet: {}.", refusal.reason))),
    };
    let stem = match view {
        View::Game => "puzzle",
        View::Worksheets => "worksheets",
        View::Answers => "answers",
    };
    Ok(match session.temporary_files.write(|number| format!("{stem}-{number}.html"), &page.html) {
        Ok(path) => Ok((path, page.warnings)),
        Err(error) => Err(format!("The page could not be written: {error}")),
    })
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
