//! What an editor draws beside the text: the board at the cursor, its words, and one tile's choices.
//! The fields are public, and `docs/editors.md` describes them.

use std::collections::{HashMap, HashSet};

use serde::Serialize;

use super::retile::retile;
use super::tile_change::Outcome;
use crate::analysis::{
    Analysis, FoundWord, OpenBoard, ScoredBoard, WrittenBoard, letter_scores, summary,
};
use crate::base::{Cancellable, Edit, Span, limits};
use crate::engine::{Budget, Change, Face, Mark, Path, Tile};
use crate::render::picture::Pictured;
use crate::render::{Drawing, grid};
use crate::syntax::with_mark;

/// `Edits` is the form in which a change of the text is given.
#[derive(Debug, Serialize)]
pub struct Preview<Edits> {
    pub index: usize,
    pub heading: String,
    pub summary: String,
    #[serde(flatten)]
    pub picture: Pictured,
    pub words: Vec<Word>,
    pub tile: Option<ChosenTile<Edits>>,
}

#[derive(Debug, Serialize)]
pub struct Word {
    pub word: String,
    pub length: usize,
    pub points: u64,
    pub path: Option<Path>,
    pub bonus: bool,
    pub claimed: bool,
    /// Whether some path of it uses the chosen tile. `None` if that is not known.
    #[serde(rename = "usesTile")]
    pub uses_tile: Option<bool>,
}

#[derive(Debug, Serialize)]
pub struct ChosenTile<Edits> {
    pub cell: usize,
    #[serde(skip)]
    pub span: Span,
    pub letters: Vec<Letter<Edits>>,
    /// The bonus squares that it could be, and a hole. The one that it is can be taken off.
    pub marks: Vec<MarkChoice<Edits>>,
    /// Why there are no letters, if there are none.
    pub note: Option<&'static str>,
}

#[derive(Debug, Serialize)]
pub struct Letter<Edits> {
    pub letter: String,
    pub score: u64,
    pub gain: i64,
    /// The written and claimed words that would leave the board, as a phrase.
    pub loses: Option<String>,
    pub edits: Edits,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct MarkChoice<Edits> {
    pub name: &'static str,
    pub is_set: bool,
    pub edits: Edits,
}

/// Of the required words, and again of the bonus words. The longest are kept.
const MOST_WORDS: usize = 5_000;

/// `None` when the document has no board.
pub fn preview<Edits>(
    analysis: &Analysis,
    offset: usize,
    cell: Option<usize>,
    convert: impl Fn(&[Edit]) -> Edits,
) -> Cancellable<Option<Preview<Edits>>> {
    let Some(board) = board_near(analysis, offset) else { return Ok(None) };
    let mut preview = Preview {
        index: board.id.index(),
        heading: board.heading(),
        summary: board.scored().map_or_else(|| summary::no_score(board), summary::board),
        picture: Pictured::default(),
        words: Vec::new(),
        tile: None,
    };
    let Some(drawing) = draw(board) else {
        preview.summary +=
            &format!(" · not drawn, since it has more than {} tiles", limits::PAGE_TILES);
        return Ok(Some(preview));
    };
    let cell = cell.filter(|&cell| drawing.tiles.get(cell).is_some_and(Option::is_some));
    preview.picture = Pictured::new(drawing, board.game().look);
    if let Some(scored) = board.scored() {
        preview.words = words(scored, false, cell)?;
        if let Some(bonus) = scored.bonus() {
            preview.words.extend(words(bonus, true, cell)?);
        }
        preview.tile = cell.map(|cell| choose(scored, cell, convert)).transpose()?;
    }
    Ok(Some(preview))
}

/// The board that the cursor is in, or whose heading or claims it is on, or else the nearest above.
fn board_near(analysis: &Analysis, offset: usize) -> Option<WrittenBoard<'_>> {
    let syntax = analysis.syntax();
    let first_of_section = syntax.section_at(offset).and_then(|section| section.boards.get(0));
    let board = syntax.board_before(offset).max(first_of_section).or(syntax.board_ids().get(0));
    board.map(|board| analysis.board(board))
}

/// The rows as far as they are typed, with holes for what the short ones lack.
fn draw(board: WrittenBoard) -> Option<Drawing> {
    let read = board.read();
    let columns = read.widths().max().unwrap_or(0);
    if columns.saturating_mul(read.rows.len()) > limits::PAGE_TILES {
        return None;
    }
    let mut typed = 0..;
    let cells = read.widths().flat_map(|width| (0..columns).map(move |column| column < width));
    let cells = cells.map(|is_typed| is_typed.then(|| typed.next()).flatten());
    let folding = &board.analysis.config.folding;
    Some(Drawing::of_cells(&read.board, cells, columns, folding, board.rules()))
}

fn words(board: ScoredBoard, bonus: bool, cell: Option<usize>) -> Cancellable<Vec<Word>> {
    let mut paths: HashMap<_, _> = board.paths()?.found.into_iter().collect();
    let using = match cell {
        Some(cell) => board.tile_use()?.map(|mut tiles| tiles.using.swap_remove(cell)),
        None => None,
    };
    let claims = board.written.round().into_iter().flat_map(|round| &round.claims);
    let claimed: HashSet<_> = claims.map(|claim| &claim.key[..]).collect();
    let describe = |word: FoundWord| Word {
        word: word.spelling.to_owned(),
        length: word.length,
        points: word.points,
        path: paths.remove(&word.id),
        bonus,
        claimed: claimed.contains(word.key),
        uses_tile: using.as_ref().map(|using| using.binary_search(&word.id).is_ok()),
    };
    Ok(board.words()?.into_iter().take(MOST_WORDS).map(describe).collect())
}

fn choose<Edits>(
    board: ScoredBoard,
    cell: usize,
    convert: impl Fn(&[Edit]) -> Edits,
) -> Cancellable<ChosenTile<Edits>> {
    let (analysis, open) = (board.written.analysis, board.open());
    let span = with_mark(analysis.text(), open.tiles[cell]);
    let mut tile = ChosenTile { cell, span, letters: Vec::new(), marks: Vec::new(), note: None };
    if board.written.was_played() {
        tile.note = Some("Named players have played this board, so its tiles are kept.");
        return Ok(tile);
    }
    tile.marks = marks(&open, cell, &convert);
    let Some(scores) = letter_scores(board, cell)? else {
        tile.note = Some("Trying every letter on this board would take too long.");
        return Ok(tile);
    };
    let budget = &mut Budget::for_board(&analysis.control);
    for choice in scores {
        let changes = vec![Change { cell, letters: choice.letters }];
        let Some(outcome) = Outcome::of(board, &open, changes, &[], budget)? else {
            continue;
        };
        tile.letters.push(Letter {
            letter: grid::label(Face::Letters(choice.letters), &analysis.config.folding),
            score: choice.score,
            gain: choice.score as i64 - board.tally.score as i64,
            loses: (!outcome.lost.is_empty()).then(|| outcome.names(&outcome.lost)),
            edits: convert(&outcome.edits),
        });
    }
    Ok(tile)
}

fn marks<Edits>(
    open: &OpenBoard,
    cell: usize,
    convert: impl Fn(&[Edit]) -> Edits,
) -> Vec<MarkChoice<Edits>> {
    let offered = Mark::ALL.into_iter().filter(|_| open.written.rules().scoring.values.is_some());
    let choice = |mark: Option<Mark>| {
        let (mut board, is_set) = (open.board().clone(), mark == Some(open.board().mark(cell)));
        board.set_mark(cell, mark.filter(|_| !is_set).unwrap_or_default());
        if mark.is_none() {
            board.tiles[cell] = Tile::HOLE;
        }
        let edits = convert(&retile(open, &board)?);
        Some(MarkChoice { name: mark.map_or("Hole", Mark::name), is_set, edits })
    };
    offered.map(Some).chain([None]).filter_map(choice).collect()
}

#[cfg(test)]
mod tests {
    use expect_test::expect;

    use super::*;
    use crate::analysis::testing::snapshot::check;

    fn shown(analysis: &Analysis, offset: usize) -> String {
        let changed = |edits: &[Edit]| Edit::apply_all(edits, analysis.text());
        let Some(preview) = preview(analysis, offset, Some(0), changed).unwrap() else {
            return "nothing".to_owned();
        };
        let tiles: Vec<&str> = preview
            .picture
            .drawing
            .tiles
            .iter()
            .map(|tile| tile.as_deref().unwrap_or("."))
            .collect();
        let mut lines = vec![preview.heading, preview.summary, tiles.join(" ")];
        lines.extend(preview.words.iter().map(|word| serde_json::to_string(word).unwrap()));
        if let Some(tile) = preview.tile {
            lines.extend(tile.note.map(str::to_owned));
            lines.extend(tile.letters.iter().take(2).map(|letter| format!("{letter:?}")));
        }
        lines.join("\n")
    }

    #[test]
    fn shows_the_board_at_the_cursor() {
        check(
            &[
                "[dictionary]\ncat bat\nbonus = at\n[board]\nxy\n[board$0 Sky]\nca\nt.\nwords = cat",
                "cats\nqu$0",
                "ca\nt.\nwords Ann = cat",
                "[dictionary]\ncat",
            ],
            shown,
            expect![[r#"
                Sky
                1 pt · cat · 1 word · 1 bonus
                C A T .
                {"word":"cat","length":3,"points":1,"path":[0,1,2],"bonus":false,"claimed":true,"usesTile":true}
                {"word":"at","length":2,"points":0,"path":[1,2],"bonus":true,"claimed":false,"usesTile":false}
                Letter { letter: "A", score: 0, gain: -1, loses: Some("cat"), edits: "[dictionary]\ncat bat\nbonus = at\n[board]\nxy\n[board Sky]\naa\nt.\nwords = cat" }
                Letter { letter: "B", score: 1, gain: 0, loses: Some("cat"), edits: "[dictionary]\ncat bat\nbonus = at\n[board]\nxy\n[board Sky]\nba\nt.\nwords = cat" }
                ---
                Board 1
                no score until the board is finished (row 2 has 2 of 4 tiles)
                C A T S Qu U . .
                ---
                Board 1
                2 pts · act · 2 words
                C A T .
                {"word":"act","length":3,"points":1,"path":[1,0,2],"bonus":false,"claimed":false,"usesTile":true}
                {"word":"cat","length":3,"points":1,"path":[0,1,2],"bonus":false,"claimed":true,"usesTile":true}
                Named players have played this board, so its tiles are kept.
                ---
                nothing
            "#]],
        );
    }
}
