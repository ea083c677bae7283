//! `solve`: each board's result, as the contest prints it, as JSON, or as LeetCode's answer.

use std::collections::BTreeMap;
use std::fmt::Write as _;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;
use serde::Serialize;

use super::input::{Input, Inputs, Overrides};
use super::report::{self, Locator};
use super::{Status, json};
use crate::analysis::{Analysis, Claim, Round, Verdict};
use crate::parallel;
use crate::render::summary;
use crate::wording::excerpt;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  boggle-lsp solve - < contest.in\n  boggle-lsp solve --format leetcode case.json\n  boggle-lsp solve --words --rules big --dictionary words.txt boards.txt"
)]
pub struct Arguments {
    /// Documents to solve; `-` is standard input
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// List each board's words with their points, and each player's result
    #[arg(long)]
    words: bool,
    #[arg(long, value_enum, default_value_t = Format::Text)]
    format: Format,
    #[command(flatten)]
    overrides: Overrides,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Format {
    /// SCORE LONGEST COUNT, a line a board
    Text,
    /// Every word with its points and path
    Json,
    /// A JSON array of words, a line a board
    Leetcode,
}

#[derive(Serialize)]
struct BoardRecord<'a> {
    file: &'a str,
    line: usize,
    name: Option<&'a str>,
    rows: Option<Vec<Vec<String>>>,
    score: Option<u64>,
    longest: Option<&'a str>,
    count: Option<u32>,
    complete: Option<bool>,
    words: Option<Vec<WordRecord<'a>>>,
    claims: Option<Vec<ClaimRecord<'a>>>,
    #[serde(skip_serializing_if = "Option::is_none")]
    lists: Option<Vec<ListRecord<'a>>>,
}

#[derive(Serialize)]
struct WordRecord<'a> {
    word: &'a str,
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
}

#[derive(Serialize)]
struct ListRecord<'a> {
    name: &'a str,
    count: usize,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Status> {
    let inputs = Inputs::new(&arguments.overrides)?;
    let is_json = arguments.format == Format::Json;
    if is_json {
        write!(out, "{{\"boards\": [")?;
    }
    let mut boards_before = 0;
    let status = inputs.each(&arguments.files, |input| {
        let status = report::misreadings(input);
        let analysis = &input.analysis;
        let locator = is_json.then(|| Locator::new(analysis.text()));
        let boards_a_piece =
            if arguments.format == Format::Text && !arguments.words { 4_096 } else { 16 };
        write_in_order(analysis.board_count(), boards_a_piece, out, |board, text| {
            match (&locator, arguments.format) {
                (Some(locator), _) => {
                    text.push_str(if boards_before + board == 0 { "\n  " } else { ",\n  " });
                    text.push_str(&json(&board_record(input, board, locator)));
                }
                (None, Format::Leetcode) => {
                    let words = analysis.tally(board).map(|_| analysis.words(board));
                    text.push_str(&json(&words.map(|words| {
                        words.iter().map(|&word| analysis.spelling(word)).collect::<Vec<_>>()
                    })));
                    text.push('\n');
                }
                (None, _) => write_text(analysis, board, arguments.words, text)
                    .expect("a String takes any text"),
            }
        })?;
        boards_before += analysis.board_count();
        Ok(status)
    })?;
    if is_json {
        writeln!(out, "\n]}}")?;
    }
    Ok(status)
}

/// Renders boards on all cores, a bounded number at a time.
fn write_in_order(
    boards: usize,
    boards_a_piece: usize,
    out: &mut impl Write,
    render: impl Fn(usize, &mut String) + Sync,
) -> std::io::Result<()> {
    const PIECES_AT_A_TIME: usize = 64;
    let starts: Vec<usize> = (0..boards).step_by(boards_a_piece).collect();
    starts.chunks(PIECES_AT_A_TIME).try_for_each(|starts| {
        let pieces = parallel::map(starts.len(), starts.len() > 4, |(), piece| {
            let mut text = String::new();
            (starts[piece]..boards).take(boards_a_piece).for_each(|board| render(board, &mut text));
            text
        });
        pieces.iter().try_for_each(|piece| out.write_all(piece.as_bytes()))
    })
}

fn write_text(
    analysis: &Analysis,
    board: usize,
    with_words: bool,
    text: &mut String,
) -> std::fmt::Result {
    let Some(tally) = analysis.tally(board) else { return writeln!(text, "error") };
    let longest = tally.longest.map_or("-", |word| analysis.spelling(word));
    write!(text, "{} {longest} {}", tally.score, tally.count)?;
    text.push_str(if tally.complete { "\n" } else { " incomplete\n" });
    if !with_words {
        return Ok(());
    }
    for word in analysis.ranked_words(board) {
        writeln!(text, "  {} {}", analysis.spelling(word), analysis.points(board, word))?;
    }
    for player in analysis.round(board).map_or(&[][..], |round| &round.players) {
        let name = player
            .name
            .map_or(String::new(), |name| format!(" {}", excerpt(name.of(analysis.text()))));
        writeln!(text, "  words{name}: {}", summary::player(player, tally))?;
    }
    Ok(())
}

fn board_record<'a>(input: &'a Input, board: usize, locator: &Locator) -> BoardRecord<'a> {
    let analysis = &input.analysis;
    let (tally, read) = (
        analysis.tally(board),
        analysis.is_readable(board).then(|| analysis.read_board(board).board),
    );
    let has_several_lists = analysis.vocabulary.has_several_lists();
    let words = tally.and(read.as_ref()).map(|read| {
        let mut paths: BTreeMap<_, _> = analysis.paths(board).into_iter().collect();
        let record = |word| WordRecord {
            word: analysis.spelling(word),
            points: analysis.points(board, word),
            path: paths
                .remove(&word)
                .map(|path| path.iter().map(|&cell| read.place(cell as usize)).collect()),
            list: has_several_lists.then(|| analysis.vocabulary.list_of(word)),
        };
        analysis.ranked_words(board).into_iter().map(record).collect()
    });
    let claims = analysis
        .round(board)
        .into_iter()
        .flat_map(|round| round.claims.iter().map(|claim| claim_record(analysis, round, claim)));
    let lists = tally.and_then(|_| analysis.vocabulary.count_by_list(&analysis.words(board)));
    BoardRecord {
        file: &input.name,
        line: locator.line(analysis.syntax().boards[board].rows.start()),
        name: analysis.syntax().section_of(board).name.map(|name| name.of(analysis.text())),
        rows: read.map(|read| {
            read.tiles
                .chunks(read.width)
                .map(|row| row.iter().map(|&tile| read.face_of(tile).text()).collect())
                .collect()
        }),
        score: tally.map(|tally| tally.score),
        longest: tally.and_then(|tally| tally.longest).map(|word| analysis.spelling(word)),
        count: tally.map(|tally| tally.count),
        complete: tally.map(|tally| tally.complete),
        words,
        claims: tally.map(|_| claims.collect()),
        lists: lists.map(|lists| {
            lists.into_iter().map(|(name, count)| ListRecord { name, count }).collect()
        }),
    }
}

fn claim_record<'a>(analysis: &'a Analysis, round: &Round, claim: &Claim) -> ClaimRecord<'a> {
    let (status, points) = match claim.verdict {
        Verdict::Scores(word) => ("ok", analysis.points(round.board, word)),
        Verdict::Shared(_) => ("shared", 0),
        Verdict::Repeated(_) => ("duplicate", 0),
        Verdict::NoWord(_) => ("invalid", 0),
        Verdict::Short => ("short", 0),
        Verdict::Unformable => ("unformable", 0),
        Verdict::Unknown => ("unknown", 0),
        Verdict::Unsettled | Verdict::Unjudged => ("unsettled", 0),
    };
    let player = round.players[claim.player].name.map(|name| name.of(analysis.text()));
    ClaimRecord { word: claim.span.of(analysis.text()), player, status, points }
}
