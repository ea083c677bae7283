//! A board as `solve --format json` prints it. The keys are public.

use std::borrow::Cow;
use std::collections::HashMap;

use serde::Serialize;

use super::report::Locator;
use crate::analysis::{Claim, FoundWord, OpenBoard, Round, ScoredBoard, Verdict, WrittenBoard};
use crate::base::Cancellable;
use crate::engine::Board;

#[derive(Default, Serialize)]
pub struct BoardRecord<'a> {
    file: &'a str,
    line: usize,
    name: Option<&'a str>,
    rows: Option<Vec<Vec<String>>>,
    score: Option<u64>,
    longest: Option<Cow<'a, str>>,
    count: Option<u32>,
    complete: Option<bool>,
    words: Option<Vec<WordRecord<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bonus: Option<Vec<WordRecord<'a>>>,
    claims: Option<Vec<ClaimRecord<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lists: Option<Vec<ListRecord<'a>>>,
}

#[derive(Serialize)]
struct WordRecord<'a> {
    word: Cow<'a, str>,
    points: u64,
    path: Option<Vec<(usize, usize)>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    list: Option<&'a str>,
}

#[derive(Serialize)]
struct ClaimRecord<'a> {
    word: &'a str,
    player: Option<&'a str>,
    status: &'static str,
    points: u64,
    path: Option<Vec<(usize, usize)>>,
}

#[derive(Serialize)]
struct ListRecord<'a> {
    name: &'a str,
    count: usize,
}

impl<'a> BoardRecord<'a> {
    pub fn new(file: &'a str, board: WrittenBoard<'a>, locator: &Locator) -> Cancellable<Self> {
        let line = locator.line(board.syntax().rows.start());
        let mut record = Self { file, line, name: board.name(), ..Self::default() };
        if !board.is_readable() {
            return Ok(record);
        }
        let tiles = board.read().board;
        let rows = tiles.tiles.chunks(tiles.width);
        record.rows = Some(
            rows.map(|row| row.iter().map(|&tile| tiles.face_of(tile).text()).collect()).collect(),
        );
        let Some(scored) = board.scored() else { return Ok(record) };
        let words = scored.words()?;
        let list = |name| ListRecord {
            name,
            count: words.iter().filter(|word| word.list == Some(name)).count(),
        };
        let mut claims = Vec::new();
        if let Some(round) = board.round() {
            let open = scored.open();
            for claim in &round.claims {
                claims.push(ClaimRecord::new(&open, round, claim)?);
            }
        }
        Ok(Self {
            score: Some(scored.tally.score),
            longest: scored.longest().map(|word| board.as_word(word)),
            count: Some(scored.tally.count),
            complete: Some(scored.tally.complete),
            words: Some(word_records(scored, &words, &tiles)?),
            bonus: scored
                .bonus()
                .map(|bonus| word_records(bonus, &bonus.words()?, &tiles))
                .transpose()?,
            claims: Some(claims),
            lists: board
                .analysis
                .vocabulary
                .list_names()
                .map(|names| names.into_iter().map(list).collect()),
            ..record
        })
    }
}

fn word_records<'a>(
    scored: ScoredBoard,
    words: &[FoundWord<'a>],
    tiles: &Board,
) -> Cancellable<Vec<WordRecord<'a>>> {
    let paths: HashMap<_, _> = scored.paths()?.found.into_iter().collect();
    let record = |word: &FoundWord<'a>| WordRecord {
        word: scored.written.as_word(word.spelling),
        points: word.points,
        path: paths
            .get(&word.id)
            .map(|path| path.iter().map(|&cell| tiles.place(cell as usize)).collect()),
        list: word.list,
    };
    Ok(words.iter().map(record).collect())
}

impl<'a> ClaimRecord<'a> {
    fn new(open: &OpenBoard<'a>, round: &Round, claim: &Claim) -> Cancellable<Self> {
        let text = open.written.analysis.text();
        let is_absent = matches!(claim.verdict, Verdict::Unformable | Verdict::Unsettled);
        let path = if is_absent { None } else { open.path(&claim.key)? };
        let path =
            path.map(|path| path.iter().map(|&cell| open.board().place(cell as usize)).collect());
        let status = match claim.verdict {
            Verdict::Scores(_) => "ok",
            Verdict::Shared(_) => "shared",
            Verdict::Repeated(_) => "duplicate",
            Verdict::NoWord(_) => "invalid",
            Verdict::Short => "short",
            Verdict::Unformable => "unformable",
            Verdict::Unknown => "unknown",
            Verdict::Unsettled | Verdict::Unjudged => "unsettled",
        };
        let player = round.player_of(claim).name.map(|name| name.of(text));
        Ok(Self { word: claim.span.of(text), player, status, points: claim.points, path })
    }
}
