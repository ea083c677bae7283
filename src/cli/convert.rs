//! `convert`: the same puzzle in another form, or the reason why that form cannot hold it.

use std::io::Write;
use std::path::PathBuf;

use anyhow::Result;

use super::input::{Inputs, Network, OutsideLists, Overrides};
use super::{Status, complain, report, tell};
use crate::analysis::{Analysis, BoardSettings, Scope, WrittenBoard, findings};
use crate::base::{Code, Edit, Span, plural, quoted};
use crate::engine::{Board, Preset, Rules, WordId, symbols};
use crate::ide::format;
use crate::judge::{Case, Judge, Rows};
use crate::page::Shareable;
use crate::render::grid;
use crate::syntax::Form;
use crate::syntax::lines::lines;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  boggle-lsp convert case.json --to boggle > case.boggle\n  boggle-lsp convert puzzle.boggle --to contest --rules contest"
)]
pub struct Arguments {
    /// The document; `-` is standard input
    file: PathBuf,
    #[arg(long, value_enum)]
    to: Target,
    /// Read the document under these rules, as when the target has its own
    #[arg(long, value_name = "NAME", value_parser = super::input::preset_parser(), ignore_case = true)]
    rules: Option<Preset>,
    #[command(flatten)]
    outside: OutsideLists,
    #[command(flatten)]
    network: Network,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Target {
    /// A document with sections
    Boggle,
    /// Baekjoon 9202 input
    Contest,
    /// A LeetCode 212 case, as JSON
    Leetcode,
}

/// Why the target cannot hold the puzzle.
type Refusal = String;

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Status> {
    let input = Inputs::new(&Overrides {
        rules: arguments.rules,
        network: arguments.network,
        ..Overrides::default()
    })?
    .open(&arguments.file, None)?;
    let analysis = &input.analysis;
    report::misreadings(&input)?;
    // A search that was cut short is no reason to refuse, since the text was read in full.
    let findings = findings(analysis, Scope::Misreadings)?;
    let is_misread = findings.iter().any(|finding| finding.code == Code::LimitExceeded)
        || analysis.boards().any(|board| board.scored().is_none())
        || analysis
            .syntax()
            .problems
            .iter()
            .any(|problem| problem.severity == crate::base::Severity::Error);
    // Only a judge's form writes the lists out.
    let shareable = Shareable::new(analysis, arguments.outside.allow_outside_lists)
        .map_err(|refusal| refusal.reason.to_string() + OutsideLists::ADVICE);
    let converted = match arguments.to {
        _ if is_misread => Err("it has errors".to_owned()),
        Target::Boggle => to_boggle(analysis, arguments.rules.is_some()),
        Target::Contest => shareable.and_then(to_contest),
        Target::Leetcode => shareable.and_then(to_leetcode),
    };
    match converted {
        Ok(text) => out.write_all(text.as_bytes())?,
        Err(reason) => {
            complain(&format!("cannot convert {}: {reason}", input.name));
            return Ok(Status::InputHasErrors);
        }
    }
    let is_rewritten = arguments.to != Target::Boggle
        || matches!(analysis.syntax().form, Form::Contest | Form::LeetCode);
    let has_comments =
        lines(analysis.text(), Span::whole(analysis.text())).any(|line| line.comment.is_some());
    if is_rewritten
        && (has_comments || analysis.syntax().sections.iter().any(|section| section.name.is_some()))
    {
        tell("note", "comments and board names are left out");
    }
    if is_rewritten && analysis.vocabulary.bonus().is_some() {
        tell("note", "bonus words are left out");
    }
    Ok(Status::Fine)
}

fn to_boggle(analysis: &Analysis, has_forced_rules: bool) -> Result<String, Refusal> {
    if matches!(analysis.syntax().form, Form::Sections | Form::BareBoards) {
        if has_forced_rules {
            return Err("it is in that form already, so set its rules in the file".to_owned());
        }
        return Ok(Edit::apply_all(&format::format(&analysis.parsed), analysis.text()));
    }
    let mut text = format!("rules = {}\n\n[dictionary]\n", analysis.config.file.preset.name());
    for listed in analysis.vocabulary.listed_in(Span::whole(analysis.text())) {
        text.extend([listed.spelling(), "\n"]);
    }
    for board in analysis.boards() {
        text.extend([
            "\n[board]\n",
            &grid::as_source(&board.read().board, &analysis.config.folding),
        ]);
    }
    Ok(text)
}

fn to_contest(document: Shareable) -> Result<String, Refusal> {
    let analysis = document.analysis();
    let boards = plain_boards(analysis, Preset::Contest)?;
    for (written, board) in analysis.boards().zip(&boards) {
        if (board.len(), board[0].len()) != (4, 4) {
            let title = written.title();
            return Err(format!(
                "{title} is {} by {}, and a contest board is 4 by 4",
                board.len(),
                board[0].len()
            ));
        }
    }
    Ok(case_for(Judge::Contest, boards, document)?.input())
}

fn to_leetcode(document: Shareable) -> Result<String, Refusal> {
    let analysis = document.analysis();
    if analysis.boards().len() != 1 {
        return Err(format!(
            "it has {}, and a LeetCode case has one",
            plural(analysis.boards().len(), "board")
        ));
    }
    let boards = plain_boards(analysis, Preset::LeetCode)?;
    let [board, words] = case_for(Judge::Leetcode, boards, document)?.json_arrays();
    Ok(format!("{{\"board\": {board}, \"words\": {words}}}\n"))
}

fn case_for(judge: Judge, boards: Vec<Rows>, document: Shareable) -> Result<Case, Refusal> {
    let case = Case { judge, words: plain_words(document)?, boards };
    if case.is_too_large() {
        tell("note", &format!("this is past the judge's limits: {}", judge.limits_in_words()));
    }
    Ok(case)
}

/// Each board's rows, if it is played by the judge's rules and has only the tiles A to Z.
fn plain_boards(analysis: &Analysis, judge: Preset) -> Result<Vec<Rows>, Refusal> {
    let plain_board = |written: WrittenBoard| {
        let (title, game) = (written.title(), written.settings());
        let board: Board = written.read().board;
        // What a Q means is checked by the tiles.
        let rules = Rules { q_is_qu: false, ..game.rules.clone() };
        if rules.kind != judge.rules().kind {
            return Err(format!(
                "{title} is played by {} rules, which that form cannot hold",
                game.preset.name()
            ));
        } else if rules != judge.rules() {
            let differences =
                BoardSettings { rules, ..BoardSettings::of(judge) }.changes().join(", ");
            let advice = if game.preset == judge {
                String::new()
            } else {
                format!("; to convert it under those, add --rules {}", judge.name())
            };
            return Err(format!(
                "{title} is played with {differences}, unlike {} rules{advice}",
                judge.name()
            ));
        }
        if written.has_claims() {
            return Err(format!("{title} has claimed words, which that form has no place for"));
        }
        if let Some(&odd) = board.tiles.iter().find(|tile| tile.plain_symbol().is_none()) {
            return Err(format!(
                "{title} has the tile {}, and that form has only the letters A to Z",
                quoted(&board.face_of(odd).text())
            ));
        }
        Ok(board
            .tiles
            .chunks(board.width)
            .map(|row| {
                row.iter().flat_map(|&tile| board.face_of(tile).text().into_bytes()).collect()
            })
            .collect())
    };
    analysis.boards().map(plain_board).collect()
}

/// The dictionary in upper case and in the order it was written, if all of it is A to Z.
fn plain_words(document: Shareable) -> Result<Vec<String>, Refusal> {
    let dictionary =
        document.analysis().vocabulary.dictionary().ok_or("its dictionary failed to load")?;
    let mut words: Vec<WordId> = dictionary.words().collect();
    words.sort_unstable_by_key(|&word| dictionary.first_entry(word));
    let plain_word = |word| {
        let refusal = || {
            format!("the word {} has a letter outside A to Z", quoted(dictionary.spelling(word)))
        };
        Some(symbols::decode(dictionary.key(word)))
            .filter(|word| word.is_ascii())
            .ok_or_else(refusal)
    };
    words.into_iter().map(plain_word).collect()
}
