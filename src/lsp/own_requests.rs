//! The requests that are this server's own. Their names and fields are public.

use base64::prelude::{BASE64_STANDARD, Engine};
use lsp_types::Position;
use serde::Deserialize;
use serde_json::{Value, json};

use super::answers::{Answer, Solved};
use super::to_lsp;
use crate::base::{Cancellable, Phrase, Phrases, limits, phrase};
use crate::ide;
use crate::page::{self, Options, Page, Permission, Refusal, Shareable, View};
use crate::render::figure::Printed;
use crate::render::{Block, Fonts};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PreviewParams {
    position: Position,
    tile: Option<usize>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct PageParams {
    pub view: View,
    pub allow_rude: bool,
    pub allow_outside_lists: bool,
    pub all_days: bool,
    /// Asks for this printed page alone, counted from 0, as a picture.
    pub sheet: Option<usize>,
    /// Asks for a PDF file, if the fonts have all its letters.
    pub pdf: bool,
    /// The language of the warnings and of a refusal.
    pub locale: Option<String>,
}

#[derive(Deserialize)]
pub struct FormParams {
    locale: Option<String>,
}

#[derive(Deserialize)]
pub struct OneBoardParams {
    board: usize,
    locale: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct PictureParams {
    /// Its index, as the preview gives it.
    board: usize,
    #[serde(default)]
    answers: bool,
    #[serde(default)]
    allow_outside_lists: bool,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct TableParams {
    typed: String,
    /// With these, the answer is the changed text.
    players: Option<Vec<ide::table::Sheet>>,
    agreed: Option<String>,
    locale: Option<String>,
}

impl Solved<'_> {
    pub fn table(self, params: &TableParams) -> Cancellable<Value> {
        let phrases = Phrases::of(params.locale.as_deref());
        let Some(sheets) = &params.players else {
            return Ok(json!(ide::table::table(self.analysis, params.typed.trim(), phrases)?));
        };
        Ok(match ide::table::with_sheets(self.analysis, sheets, params.agreed.as_deref()) {
            Ok(text) => json!({ "text": text }),
            Err(reason) => json!({ "refusal": phrases.tell(&reason) }),
        })
    }

    pub fn picture(self, params: &PictureParams) -> Answer<Value> {
        let Some(board) = self.analysis.boards().nth(params.board) else { return Ok(None) };
        let document = match page::refusal_of_document(self.analysis)? {
            Some(refusal) => Err(refusal),
            None => Shareable::new(self.analysis, params.allow_outside_lists),
        };
        let picture = match document {
            Ok(document) => page::picture(document, board.id, params.answers)?,
            Err(refusal) => Err(refusal),
        };
        let drawn = |block: Block| json!({ "svg": block.picture(page::PIXELS_A_POINT) });
        Ok(Some(picture.map_or_else(|refusal| refused(refusal, Phrases::default()), drawn)))
    }

    pub fn form(self, params: &FormParams) -> Value {
        let fields = ide::form::read(self.analysis);
        fields.map_or_else(
            |reason| json!({ "refusal": Phrases::of(params.locale.as_deref()).tell(&reason) }),
            |fields| json!({ "fields": fields }),
        )
    }

    pub fn one_board(self, params: &OneBoardParams) -> Option<Value> {
        let boards = self.analysis.boards().take(limits::PAGE_BOARDS);
        let board = boards
            .clone()
            .nth(params.board)
            .filter(|_| ide::one_board::is_possible(self.analysis))?;
        let phrases = Phrases::of(params.locale.as_deref());
        let names = Vec::from_iter(boards.map(|board| match board.name() {
            Some(_) => board.label(),
            None => phrases.with("Board {}", board.label()),
        }));
        Some(json!({ "text": ide::one_board::text(board), "names": names }))
    }

    pub fn preview(self, params: &PreviewParams) -> Answer<Value> {
        let (text, version) = (self.document.text(), self.document.state.version);
        let edits = |edits: &[_]| to_lsp::text_edits(edits, text);
        let board =
            ide::preview::preview(self.analysis, text.offset(params.position), params.tile, edits)?;
        let mut answer = json!({ "version": version, "board": board });
        if let Some(tile) = board.and_then(|board| board.tile) {
            answer["board"]["tile"]["range"] = json!(text.range(tile.span));
        }
        Ok(Some(answer))
    }

    pub fn page(self, params: &PageParams) -> Cancellable<Value> {
        let options = Options {
            view: params.view,
            allows_rude_words: params.allow_rude,
            allows_outside_lists: params.allow_outside_lists,
            offers_all_days: params.all_days,
            prints_at_once: params.view != View::Game,
        };
        let (analysis, fonts) = (self.analysis, self.analysis.fonts());
        let phrases = Phrases::of(params.locale.as_deref());
        let made = |mut page: Page| {
            let wants_pdf = params.pdf && params.view != View::Game;
            let pdf = wants_pdf.then(|| as_pdf(&page.printed(analysis)?, &fonts));
            let mut answer = match (params.sheet, pdf) {
                (Some(sheet), _) => {
                    let leaf = page.leaves.get(sheet).or(page.leaves.last());
                    let svg = leaf.map(|leaf| leaf.picture(page::PIXELS_A_POINT));
                    json!({ "svg": svg, "sheets": page.leaves.len(), "fonts": fonts.names })
                }
                (None, Some(Ok(pdf))) => pdf,
                (None, failed) => {
                    let reason = failed.and_then(Result::err);
                    page.notes.extend(reason.map(|reason| {
                        phrase!("this is a page to print and no PDF, since {}", reason)
                    }));
                    json!({ "html": page.html(analysis) })
                }
            };
            answer["warnings"] =
                json!(Vec::from_iter(page.notes.iter().map(|note| phrases.tell(note))));
            answer
        };
        Ok(page::publish(self.analysis, options)?
            .map_or_else(|refusal| refused(refusal, phrases), made))
    }
}

/// A browser's server leaves the writing to a module that is fetched when it is needed.
fn as_pdf(printed: &Printed, fonts: &Fonts) -> Result<Value, Phrase> {
    #[cfg(target_family = "wasm")]
    return Ok(json!({
        "layout": serde_json::to_string(printed).map_err(|error| error.to_string())?,
        "fonts": fonts.names,
        "ownFont": fonts.own.map(|file| BASE64_STANDARD.encode(file)),
    }));
    #[cfg(not(target_family = "wasm"))]
    Ok(
        json!({ "pdf": BASE64_STANDARD.encode(crate::render::pdf::write(printed, &fonts.files())?) }),
    )
}

fn refused(refusal: Refusal, phrases: Phrases) -> Value {
    let [rude, outside] = [Permission::RudeWords, Permission::OutsideLists]
        .map(|permission| refusal.needs == Some(permission));
    json!({ "refusal": phrases.tell(&refusal.reason), "rude": rude, "outside": outside })
}
