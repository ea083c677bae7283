//! `solve`: each board's result, as the contest prints it, as JSON, or as LeetCode's answer.

use std::fmt::Write as _;
use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::input::{Inputs, Overrides};
use super::records::BoardRecord;
use super::report::{self, Locator};
use super::{Status, complain, json, tell};
use crate::analysis::{Analysis, Standings, WrittenBoard, summary};
use crate::base::{excerpt, parallel, printable};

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
    /// Print each named player's total and then each round's points, best first
    #[arg(long, conflicts_with_all = ["words", "format"])]
    players: bool,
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

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Status> {
    let mut inputs = Inputs::new(&arguments.overrides)?;
    // Several files can share the whole dictionary.
    inputs.may_sieve = arguments.files.len() == 1;
    if arguments.players {
        return write_standings(&inputs, &arguments.files, out);
    }
    let is_json = arguments.format == Format::Json;
    if is_json {
        write!(out, "{{\"boards\": [")?;
    }
    let mut boards_before = 0;
    let status = inputs.each(&arguments.files, |input| {
        let status = report::misreadings(input)?;
        let analysis = &input.analysis;
        let locator = is_json.then(|| Locator::new(analysis.text()));
        let boards_a_piece =
            if arguments.format == Format::Text && !arguments.words { 4_096 } else { 16 };
        write_in_order(analysis, boards_a_piece, out, |board, text| {
            match (&locator, arguments.format) {
                (Some(locator), _) => {
                    let separator = if boards_before + board.id.index() == 0 { "" } else { "," };
                    Ok(write!(
                        text,
                        "{separator}\n  {}",
                        json(&BoardRecord::new(&input.name, board, locator)?)
                    )?)
                }
                (None, Format::Leetcode) => write_leetcode(board, text),
                (None, _) => write_text(board, arguments.words, text),
            }
        })?;
        boards_before += analysis.boards().len();
        Ok(status)
    })?;
    if is_json {
        writeln!(out, "\n]}}")?;
    }
    Ok(status)
}

/// The rounds of all the files make one game.
fn write_standings(inputs: &Inputs, files: &[PathBuf], out: &mut impl Write) -> Result<Status> {
    let mut standings = Standings::default();
    let status = inputs.each(files, |input| {
        standings.add(&input.analysis);
        report::misreadings(input)
    })?;
    if status == Status::Unusable || standings.has_unscored_round {
        complain("there are no standings, because a round has no score");
        return Ok(status.max(Status::InputHasErrors));
    }
    if standings.rounds == 0 {
        tell("warning", "no player is named; write each one's words as words Ann = cat, dog");
    }
    for player in standings.ranked() {
        write!(out, "{} {}", printable(&player.name), player.total)?;
        for round in 0..standings.rounds {
            write!(out, " {}", player.points_in(round))?;
        }
        writeln!(out, "{}", if player.is_unsettled { " incomplete" } else { "" })?;
    }
    Ok(status)
}

/// Renders boards on all cores, a bounded number at a time.
fn write_in_order(
    analysis: &Analysis,
    boards_a_piece: usize,
    out: &mut impl Write,
    render: impl Fn(WrittenBoard, &mut String) -> Result<()> + Sync,
) -> Result<()> {
    const PIECES_AT_A_TIME: usize = 64;
    let starts: Vec<usize> = (0..analysis.boards().len()).step_by(boards_a_piece).collect();
    for starts in starts.chunks(PIECES_AT_A_TIME) {
        let pieces = parallel::map(starts.len(), starts.len() > 4, |(), piece| -> Result<String> {
            let mut text = String::new();
            for board in analysis.syntax().board_ids().skip(starts[piece]).take(boards_a_piece) {
                render(analysis.board(board), &mut text)?;
            }
            Ok(text)
        });
        for piece in pieces {
            out.write_all(piece?.as_bytes())?;
        }
    }
    Ok(())
}

fn write_leetcode(board: WrittenBoard, text: &mut String) -> Result<()> {
    let Some(scored) = board.scored() else { return Ok(writeln!(text, "null")?) };
    let spell = |&word| board.as_word(scored.dictionary.spelling(word));
    let words: Vec<_> = scored.word_ids()?.iter().map(spell).collect();
    Ok(writeln!(text, "{}", json(&words))?)
}

fn write_text(board: WrittenBoard, with_words: bool, text: &mut String) -> Result<()> {
    let Some(scored) = board.scored() else { return Ok(writeln!(text, "error")?) };
    let tally = scored.tally;
    // Spaces part the fields, so a phrase loses its own.
    let longest = scored.longest().map_or("-".into(), |word| board.as_word(word));
    write!(text, "{} {longest} {}", tally.score, tally.count)?;
    text.push_str(if tally.complete { "\n" } else { " incomplete\n" });
    if !with_words {
        return Ok(());
    }
    for word in scored.words()? {
        writeln!(text, "  {} {}", board.as_word(word.spelling), word.points)?;
    }
    for word in scored.bonus_words()? {
        writeln!(text, "  {} {} bonus", board.as_word(word.spelling), word.points)?;
    }
    for player in board.round().map_or(&[][..], |round| &round.players) {
        let name = player
            .name
            .map_or(String::new(), |name| format!(" {}", excerpt(name.of(board.analysis.text()))));
        writeln!(text, "  words{name}: {}", summary::player(player, tally))?;
    }
    Ok(())
}
