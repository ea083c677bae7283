//! `publish`: a document as one web page, to play or to print.

use std::io::Write;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::input::{Inputs, Overrides};
use super::output::OutputArguments;
use super::{Status, complain, report, tell};
use crate::files::open_text;
use crate::page::{self, Options, Permission, View};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  boggle-lsp publish week.boggle -o week.html
  boggle-lsp publish spelling.boggle --lower-case --no-word-bank -o sheets.html
  boggle-lsp publish spelling.boggle --answers -o key.html")]
pub struct Arguments {
    /// The document; `-` is standard input
    file: PathBuf,
    #[command(flatten)]
    output: OutputArguments,
    /// Write the answer key in place of the game
    #[arg(long)]
    answers: bool,
    /// List the words to find on the worksheets [default: for claimed words and word searches]
    #[arg(long, conflicts_with = "no_word_bank")]
    word_bank: bool,
    /// Print numbered lines on the worksheets in place of the words to find
    #[arg(long)]
    no_word_bank: bool,
    /// Show the tiles and the words in lower case
    #[arg(long)]
    lower_case: bool,
    /// Let the page take rude words, and a word search spell them
    #[arg(long)]
    allow_rude: bool,
    /// Let the page draw on lists that are hidden, or outside the document's folder and the current one
    #[arg(long)]
    allow_outside_lists: bool,
    #[command(flatten)]
    overrides: Overrides,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> Result<Status> {
    let input = Inputs::new(&arguments.overrides)?.open(&arguments.file, None)?;
    let lists = input.analysis.vocabulary.lists().filter_map(|(_, list)| list.path.as_deref());
    let named = arguments
        .overrides
        .dictionary
        .iter()
        .chain(&arguments.overrides.frequency_list)
        .chain([&arguments.file])
        .map(PathBuf::as_path);
    let output = arguments.output.prepare(lists.chain(named), is_page)?;
    if report::faults_of_puzzle(&input)? != Status::Fine {
        complain("nothing was published, because the file has errors");
        return Ok(Status::InputHasErrors);
    }
    let options = Options {
        view: if arguments.answers { View::Answers } else { View::Game },
        word_bank: (arguments.word_bank || arguments.no_word_bank).then_some(arguments.word_bank),
        is_lower_case: arguments.lower_case,
        allows_rude_words: arguments.allow_rude,
        allows_outside_lists: arguments.allow_outside_lists,
        prints_at_once: false,
    };
    let page = match page::publish(&input.analysis, options)? {
        Ok(page) => page,
        Err(refusal) => {
            let way_out = match refusal.needs {
                Some(Permission::RudeWords) => "; to publish it as it is, pass --allow-rude",
                Some(Permission::OutsideLists) => {
                    "; if that is what you want, pass --allow-outside-lists"
                }
                None => "",
            };
            complain(&format!("nothing was published: {}{way_out}", refusal.reason));
            return Ok(Status::InputHasErrors);
        }
    };
    output.write(&page.html, out)?;
    page.notes.iter().for_each(|note| tell("note", note));
    Ok(Status::Fine)
}

fn is_page(path: &Path) -> bool {
    open_text(path).is_ok_and(|file| page::is_page(&file.text))
}
