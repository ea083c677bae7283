//! `publish`: a document as one web page, to play or to print.

use std::fs;
use std::io::Write;
use std::path::PathBuf;

use anyhow::{Context, Result, ensure};

use super::input::{Input, Inputs, Overrides};
use super::{Status, complain, report, tell};
use crate::page::{self, Options, View};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  boggle-lsp publish week.boggle -o week.html
  boggle-lsp publish spelling.boggle --lower-case --no-word-bank -o sheets.html
  boggle-lsp publish spelling.boggle --answers -o key.html")]
pub struct Arguments {
    /// The document; `-` is standard input
    file: PathBuf,
    /// Write the page to this file [default: standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write the answer key in place of the game
    #[arg(long)]
    answers: bool,
    /// Print numbered lines on the worksheets in place of the words to find
    #[arg(long)]
    no_word_bank: bool,
    /// Show the tiles and the words in lower case
    #[arg(long)]
    lower_case: bool,
    /// Publish even if rude words are among the answers
    #[arg(long)]
    allow_rude: bool,
    #[command(flatten)]
    overrides: Overrides,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Status> {
    let input = Inputs::new(&arguments.overrides)?.open(&arguments.file, None)?;
    check_output(arguments, &input)?;
    if report::misreadings(&input)? != Status::Fine {
        complain("nothing was published, because the file has errors");
        return Ok(Status::InputHasErrors);
    }
    let options = Options {
        view: if arguments.answers { View::Answers } else { View::Game },
        has_no_word_bank: arguments.no_word_bank,
        is_lower_case: arguments.lower_case,
        allows_rude_words: arguments.allow_rude,
        prints_at_once: false,
    };
    let page = match page::publish(&input.analysis, options)? {
        Ok(page) => page,
        Err(refusal) => {
            let way_out = if refusal.is_for_rude_words { ", or pass --allow-rude" } else { "" };
            complain(&format!("nothing was published: {}{way_out}", refusal.reason));
            return Ok(Status::InputHasErrors);
        }
    };
    page.warnings.iter().for_each(|warning| tell("warning", warning));
    match &arguments.output {
        Some(path) => fs::write(path, page.html)
            .with_context(|| format!("cannot write {}", path.display()))?,
        None => out.write_all(page.html.as_bytes())?,
    }
    Ok(Status::Fine)
}

/// A slip of the shell's completion must not cost the puzzle or one of its lists.
fn check_output(arguments: &Arguments, input: &Input) -> Result<()> {
    let Some(Ok(output)) = arguments.output.as_ref().map(fs::canonicalize) else { return Ok(()) };
    let lists = input.analysis.vocabulary.lists().filter_map(|(_, list)| list.path.as_ref());
    for source in lists.chain([&arguments.file]).chain(&arguments.overrides.dictionary) {
        let is_same = fs::canonicalize(source).is_ok_and(|source| source == output);
        ensure!(!is_same, "-o would write over {}, which the page is made from", source.display());
    }
    Ok(())
}
